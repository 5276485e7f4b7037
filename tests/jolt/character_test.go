package jolt_test

import (
	"bytes"
	"math"
	"runtime"
	"testing"

	"github.com/joltgen/joltgen/out/go/jolt"
)

var (
	earthPull     = jolt.Vec3{Y: -9.81}
	seeEverything = jolt.QueryFilter{}
)

// addWalker adds a humanoid of 1.8 by 0.3 m that knows its ground.
func addWalker(world *jolt.World, position jolt.Vec3, changes ...func(*jolt.CharacterSettings)) jolt.Character {
	settings := must(jolt.HumanoidPreset(1.8, 0.3))
	defer settings.Shape.Close()
	settings.Position = position
	for _, change := range changes {
		change(&settings)
	}
	walker := must(world.CreateCharacter(settings))
	check(walker.RefreshContacts(seeEverything))
	return walker
}

func withInnerBody(s *jolt.CharacterSettings) {
	s.InnerBodyShape, s.InnerBodyLayer = s.Shape, jolt.LayerMoving
}

// addObstacle adds a static box, unless a change says otherwise.
func addObstacle(world *jolt.World, center, halfExtent jolt.Vec3, changes ...func(*jolt.BodySettings)) jolt.Body {
	return addCuboid(world, halfExtent, staticAt(center), changes...)
}

func addPavement(world *jolt.World) jolt.Body {
	return addObstacle(world, jolt.Vec3{Y: -0.5}, jolt.Vec3{X: 50, Y: 0.5, Z: 50})
}

// addWall has its near face at x = 2.
func addWall(world *jolt.World, changes ...func(*jolt.BodySettings)) jolt.Body {
	return addObstacle(world, jolt.Vec3{X: 2.5, Y: 1}, jolt.Vec3{X: 0.5, Y: 1, Z: 1}, changes...)
}

// stroll is the way that a game moves a character along X.
type stroll struct {
	speed  float32
	follow jolt.CharacterUpdateSettings
	filter jolt.QueryFilter
}

func strollAt(speed float32) stroll {
	return stroll{speed: speed, follow: jolt.DefaultCharacterUpdateSettings()}
}

func (s stroll) run(walker jolt.Character, ticks int) jolt.CharacterState {
	for range ticks {
		state := must(walker.State())
		velocity := jolt.Vec3{Y: state.LinearVelocity.Y}
		if state.Ground == jolt.OnGround {
			velocity = state.GroundVelocity
		}
		velocity.X += s.speed
		velocity.Y += earthPull.Y * tick
		check(walker.SetLinearVelocity(velocity))
		check(walker.Update(tick, earthPull, s.follow, s.filter))
	}
	return must(walker.State())
}

func wantGround(t *testing.T, state jolt.CharacterState, want jolt.GroundState) {
	t.Helper()
	if state.Ground != want {
		t.Errorf("the character is %v at %v, want %v", state.Ground, state.Position, want)
	}
}

func TestCharacterRestsOnItsPadding(t *testing.T) {
	world := newWorld(t)
	floor := addPavement(world)
	settings := must(jolt.HumanoidPreset(1.8, 0.3))
	settings.Position.Y = 1
	withInnerBody(&settings)
	walker := must(world.CreateCharacter(settings))
	settings.Shape.Close()
	runtime.GC()

	// Neither a step nor the gravity of an update moves it.
	step(world, 5)
	check(walker.Update(tick, earthPull, jolt.DefaultCharacterUpdateSettings(), seeEverything))
	wantNear(t, "the height without a velocity", must(walker.State()).Position.Y, 1, 0)

	state := strollAt(0).run(walker, 60)
	wantGround(t, state, jolt.OnGround)
	wantNear(t, "the feet", state.Position.Y, 0, 1e-3)
	wantNear(t, "the capsule's centre", must(must(walker.InnerBody()).State()).Position.Y, 0.9+0.02, 1e-3)
	if state.GroundBody != floor || state.GroundNormal.Y < 0.999 {
		t.Errorf("the ground is %+v", state)
	}
}

func TestCharacterSticksToTheFloorOnlyOnceItKnowsIt(t *testing.T) {
	for refreshed, want := range map[bool]float32{false: 0.3, true: 0} {
		world := newWorld(t)
		addPavement(world)
		walker := must(world.CreateCharacter(must(jolt.HumanoidPreset(1.8, 0.3))))
		wantGround(t, must(walker.State()), jolt.InAir)
		if refreshed {
			check(walker.RefreshContacts(seeEverything))
		}
		check(walker.SetPosition(jolt.Vec3{Y: 0.3}))
		check(walker.Update(tick, earthPull, jolt.DefaultCharacterUpdateSettings(), seeEverything))
		wantNear(t, "the height", must(walker.State()).Position.Y, want, 1e-3)
	}
}

func TestCharacterSticksToTheFloorDownAStep(t *testing.T) {
	for stepDown, wantFall := range map[float32]bool{0: true, -0.5: false} {
		world := newWorld(t)
		addPavement(world)
		addObstacle(world, jolt.Vec3{}, jolt.Vec3{X: 1, Y: 0.3, Z: 1})
		walker, walk, fell := addWalker(world, jolt.Vec3{Y: 0.3}), strollAt(4), false
		walk.follow.StickToFloorStepDown.Y = stepDown
		for range 60 {
			fell = walk.run(walker, 1).Ground == jolt.InAir || fell
		}
		if fell != wantFall {
			t.Errorf("with a step down of %v, falling is %t", stepDown, fell)
		}
	}
}

func TestCharacterSlopes(t *testing.T) {
	const degree = math.Pi / 180
	for _, c := range []struct {
		slope, limit float64
		want         jolt.GroundState
	}{{30, 45, jolt.OnGround}, {60, 45, jolt.OnSteepGround}, {60, 0, jolt.OnGround}, {60, 0.8, jolt.OnGround}, {30, 0.82, jolt.OnSteepGround}} {
		world := newWorld(t)
		sin, cos := math.Sincos(c.slope * degree / 2)
		addObstacle(world, jolt.Vec3{}, jolt.Vec3{X: 50, Y: 0.1, Z: 5}, func(s *jolt.BodySettings) {
			s.Rotation = jolt.Quat{Z: float32(sin), W: float32(cos)}
		})
		walker := addWalker(world, jolt.Vec3{Y: 0.6}, func(s *jolt.CharacterSettings) { s.MaxSlopeAngle = float32(c.limit * degree) })
		state := strollAt(2).run(walker, 60)
		wantGround(t, state, c.want)
		if climbed := state.Position.X > 0.1; climbed != (c.want == jolt.OnGround) {
			t.Errorf("%+v: it reached %v", c, state.Position)
		}
	}
}

func TestCharacterAgainstAWallInTheAirIsNotSupported(t *testing.T) {
	world := newWorld(t)
	addWall(world)
	wantGround(t, must(addWalker(world, jolt.Vec3{X: 1.68}).State()), jolt.NotSupported)
}

func climbsStep(t *testing.T, height, rounding, stepUp float32) bool {
	world := newWorld(t)
	addPavement(world)
	stair := addStatic(world, must(jolt.NewBox(jolt.Vec3{X: 5, Y: height / 2, Z: 2}, rounding)))
	check(stair.SetPosition(jolt.Vec3{X: 6, Y: height / 2}, jolt.DontActivate))
	walk := strollAt(2)
	walk.follow.WalkStairsStepUp.Y = stepUp
	return walk.run(addWalker(world, jolt.Vec3{}), 90).Position.X > 1.5
}

func TestCharacterWalksStairs(t *testing.T) {
	if !climbsStep(t, 0.25, 0.05, 0.4) || climbsStep(t, 0.25, 0.05, 0) {
		t.Error("a step of 0.25 m should be climbed with WalkStairsStepUp and only with it")
	}
	highest := float32(0.25)
	for highest < 1 && climbsStep(t, highest+0.01, 0.05, 0.4) {
		highest += 0.01
	}
	t.Logf("a step-up of 0.4 m climbs %.2f m", highest)
	wantNear(t, "the highest step", highest, 0.4+0.02+0.3*float32(1-math.Cos(50*math.Pi/180)), 0.05)
}

// If this fails, Jolt has become dependable on sharp edges, and the docs can drop their warning.
func TestCharacterStairsAreUnreliableOnSharpEdges(t *testing.T) {
	var refused []int
	for mm := 250; mm <= 450; mm += 2 {
		if !climbsStep(t, float32(mm)/1000, 0, 0.4) {
			refused = append(refused, mm)
		}
	}
	t.Logf("the refused heights are %v mm", refused)
	if len(refused) == 0 || len(refused) == (450-refused[0])/2+1 {
		t.Error("no step was climbed that is higher than a refused one")
	}
}

func TestCharacterContactsAndFilters(t *testing.T) {
	world := newWorld(t)
	addPavement(world)
	block := must(jolt.NewBox(jolt.Vec3{X: 0.5, Y: 1, Z: 1}, 0.05))
	settings := dynamicAt(jolt.Vec3{X: 2.5, Y: 1})
	settings.MotionType = jolt.Kinematic
	wall := must(world.CreateBody(must(jolt.NewCompound([]jolt.CompoundChild{
		{Shape: block, Position: jolt.Vec3{Z: 5}, Rotation: upright, UserData: 2},
		{Shape: block, Rotation: upright, UserData: 3},
	})), settings))

	for _, filter := range []jolt.QueryFilter{{Layers: jolt.MaskOf(jolt.LayerNonMoving)}, {ChildGroups: 1 << 2}, {Exclude: wall}} {
		walk := strollAt(2)
		walk.filter = filter
		wantNear(t, "the distance through the wall", walk.run(addWalker(world, jolt.Vec3{}), 120).Position.X, 4, 0.01)
	}

	walker := addWalker(world, jolt.Vec3{})
	wantNear(t, "the distance to the wall", strollAt(2).run(walker, 120).Position.X, 2-0.3-0.02, 0.005)
	contacts := must(walker.AppendContacts(nil))
	if len(contacts) != 2 {
		t.Fatalf("the contacts are %+v", contacts)
	}
	if c := contacts[1]; c.Body != wall || !c.HadCollision || c.Normal.X > -0.999 || c.Layer != jolt.LayerMoving ||
		c.MotionType != jolt.Kinematic || c.Child != (jolt.HitChild{Found: true, Index: 1, UserData: 3}) {
		t.Errorf("the wall's contact is %+v", c)
	}

	check(world.RemoveBody(wall))
	gone := must(walker.AppendContacts(nil))[1]
	wantError(t, errOf(gone.Body.State()), jolt.ErrRemoved)
	wantError(t, walker.RefreshContacts(jolt.QueryFilter{Exclude: wall}), jolt.ErrRemoved)
	wantNear(t, "the distance once the wall is gone", strollAt(2).run(walker, 30).Position.X, 2.68, 0.01)
}

func TestCharacterWeighsOnItsGround(t *testing.T) {
	world := newWorld(t)
	raft := addObstacle(world, jolt.Vec3{Y: -0.5}, jolt.Vec3{X: 2, Y: 0.5, Z: 2}, func(s *jolt.BodySettings) { s.MotionType, s.Mass = jolt.Dynamic, 700 })
	walker := addWalker(world, jolt.Vec3{})
	check(walker.Update(tick, jolt.Vec3{Y: -1e-30}, jolt.DefaultCharacterUpdateSettings(), seeEverything))
	check(walker.Update(tick, earthPull, jolt.DefaultCharacterUpdateSettings(), seeEverything))
	wantNear(t, "the raft's speed", must(raft.State()).LinearVelocity.Y, 70*earthPull.Y*tick/700, 1e-5)
}

func TestCharacterInnerBody(t *testing.T) {
	world := newWorld(t, func(s *jolt.WorldSettings) { s.MaxBodies = 3 })
	addPavement(world)
	blocker := addWalker(world, jolt.Vec3{X: 3}, withInnerBody)
	walker := addWalker(world, jolt.Vec3{}, withInnerBody)
	inner := must(walker.InnerBody())
	wantNear(t, "the distance to the other character", strollAt(2).run(walker, 120).Position.X, 3-0.6-0.02, 0.01)
	if hit, _, _ := world.CastRay(jolt.Ray{Origin: jolt.Vec3{Y: 1}, Direction: jolt.Vec3{X: 10}}, seeEverything); hit.Body != inner {
		t.Errorf("the ray hit %+v", hit)
	}

	settings := must(jolt.HumanoidPreset(1.8, 0.3))
	if plain := must(world.CreateCharacter(settings)); must(plain.InnerBody()) != (jolt.Body{}) {
		t.Error("a plain character has an inner body")
	}
	withInnerBody(&settings)
	wantError(t, errOf(world.CreateCharacter(settings)), jolt.ErrFull)
	wantError(t, world.RemoveBody(inner), jolt.ErrInUse)

	check(world.RemoveCharacter(blocker))
	leash := must(world.CreateConstraint(inner, addBall(world, jolt.Vec3{Y: 3}), jolt.DefaultPointConstraintSettings()))
	wantError(t, world.RemoveCharacter(walker), jolt.ErrInUse)
	check(world.RemoveConstraint(leash))
	check(world.RemoveCharacter(walker))
	wantError(t, errOf(inner.State()), jolt.ErrRemoved)
	if count := must(world.BodyCount()); count != 2 {
		t.Errorf("%d bodies are left", count)
	}
}

func TestCharacterCrouches(t *testing.T) {
	world := newWorld(t)
	addPavement(world)
	addObstacle(world, jolt.Vec3{X: 3, Y: 1.7}, jolt.Vec3{X: 1, Y: 0.5, Z: 1})
	standing, crouching := must(jolt.HumanoidPreset(1.8, 0.3)), must(jolt.HumanoidPreset(1, 0.3))
	walker := addWalker(world, jolt.Vec3{})
	become := func(s jolt.CharacterSettings) bool {
		return must(walker.SetShape(s.Shape, s.ShapeOffset, 0.05, seeEverything))
	}
	if !become(crouching) {
		t.Fatal("there was no room to crouch")
	}
	wantNear(t, "the distance under the beam", strollAt(2).run(walker, 90).Position.X, 3, 0.01)
	lifted := crouching
	lifted.ShapeOffset.Y += 0.5
	if become(standing) || become(lifted) {
		t.Error("it stood up into the beam")
	}
	wantNear(t, "the distance past the beam", strollAt(2).run(walker, 60).Position.X, 5, 0.01)
	if !become(standing) {
		t.Error("there was no room to stand")
	}
}

func TestCharacterIDsCountFromOneInEachWorld(t *testing.T) {
	for range 2 {
		world := newWorld(t)
		first, second := addWalker(world, jolt.Vec3{}), addWalker(world, jolt.Vec3{})
		if must(first.ID()) != 1 || must(second.ID()) != 2 {
			t.Error("the first ids are not 1 and 2")
		}
		check(world.RemoveCharacter(second))
		if id := must(addWalker(world, jolt.Vec3{}).ID()); id != 3 {
			t.Errorf("the third id is %d", id)
		}
	}
}

func TestCharacterRefusals(t *testing.T) {
	world := newWorld(t)
	terrain := must(jolt.NewHeightField(4, make([]float32, 16), jolt.DefaultHeightFieldSettings()))
	for message, change := range map[string]func(*jolt.CharacterSettings){
		"CharacterSettings.Shape is <nil>":      func(s *jolt.CharacterSettings) { s.Shape = nil },
		"start from DefaultCharacterSettings()": func(s *jolt.CharacterSettings) { *s = jolt.CharacterSettings{Shape: s.Shape} },
		"must be convex":                        func(s *jolt.CharacterSettings) { s.Shape = terrain },
		"shapes must be convex":                 func(s *jolt.CharacterSettings) { s.InnerBodyShape = terrain },
		"InnerBodyLayer is 9":                   func(s *jolt.CharacterSettings) { s.InnerBodyLayer = 9 },
		"MaxHits is 0":                          func(s *jolt.CharacterSettings) { s.MaxHits = 0 },
		"closed":                                func(s *jolt.CharacterSettings) { s.Shape.Close() },
	} {
		settings := must(jolt.HumanoidPreset(1.8, 0.3))
		change(&settings)
		wantMessage(t, errOf(world.CreateCharacter(settings)), message)
	}
	wantMessage(t, errOf(jolt.HumanoidPreset(0.5, 0.3)), "height is 0.5")
	wantMessage(t, errOf(jolt.HumanoidPreset(1.8, -1)), "radius is -1")

	walker, follow := addWalker(world, jolt.Vec3{}), jolt.DefaultCharacterUpdateSettings()
	if id := must(walker.ID()); id != 1 {
		t.Errorf("refused characters used up ids: the first is %d", id)
	}
	before := must(walker.AppendSavedState(nil))
	wantMessage(t, walker.Update(0, earthPull, follow, seeEverything), "dt is 0")
	wantMessage(t, walker.SetUp(jolt.Vec3{Y: 2}), "up is")
	wantMessage(t, walker.SetRotation(jolt.Quat{}), "rotation is")
	wantMessage(t, walker.SetLinearVelocity(jolt.Vec3{X: 501}), "velocity is")
	wantMessage(t, walker.SetPosition(jolt.Vec3{X: float32(math.NaN())}), "position")
	wantMessage(t, errOf(walker.SetShape(terrain, jolt.Vec3{}, 0, seeEverything)), "must be convex")
	if !bytes.Equal(before, must(walker.AppendSavedState(nil))) {
		t.Error("a refused call changed the character")
	}

	other := newWorld(t)
	wantError(t, other.RemoveCharacter(walker), jolt.ErrWrongWorld)
	wantError(t, walker.Update(tick, earthPull, follow, jolt.QueryFilter{Exclude: addPavement(other)}), jolt.ErrWrongWorld)
	check(world.RemoveCharacter(walker))
	heir := addWalker(world, jolt.Vec3{}, withInnerBody)
	for _, stale := range []jolt.Character{walker, {}} {
		wantError(t, world.RemoveCharacter(stale), jolt.ErrRemoved)
		wantError(t, stale.Update(tick, earthPull, follow, seeEverything), jolt.ErrRemoved)
		wantError(t, stale.SetListener(jolt.CharacterListener{}), jolt.ErrRemoved)
	}
	check(world.Close())
	wantError(t, errOf(heir.State()), jolt.ErrClosed)
}
