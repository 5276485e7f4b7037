package jolt_test

import (
	"testing"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// collide reports whether two cubes that overlap push each other apart.
func collide(world *jolt.World, first, second func(*jolt.BodySettings)) bool {
	a, b := addCube(world, first), addCube(world, second, func(s *jolt.BodySettings) { s.Position.X = 0.5 })
	step(world, 5)
	pushed := must(b.State()).Position.X > 0.6
	check(world.RemoveBody(a))
	check(world.RemoveBody(b))
	return pushed
}

func TestLayerTable(t *testing.T) {
	const last = 63
	world := newWorld(t, weightless, func(s *jolt.WorldSettings) {
		s.Layers = make([]jolt.LayerSettings, last+1)
		s.Layers[1] = jolt.LayerSettings{BroadPhase: 1, CollidesWith: []jolt.Layer{1, last}}
		s.Layers[last].BroadPhase = last
	})
	in := func(layer jolt.Layer) func(*jolt.BodySettings) { return func(s *jolt.BodySettings) { s.Layer = layer } }
	for pair, want := range map[[2]jolt.Layer]bool{{1, 1}: true, {1, last}: true, {last, 1}: true, {last, last}: false, {0, 1}: false} {
		if got := collide(world, in(pair[0]), in(pair[1])); got != want {
			t.Errorf("layers %v collide: %v", pair, got)
		}
	}

	body := addCube(world)
	check(body.SetLayer(last))
	check(body.SetUserData(1 << 40))
	hit := rayDown(world, 0, 0, jolt.QueryFilter{Layers: jolt.MaskOf(last)})
	if must(hit.Body.Layer()) != last || must(hit.Body.UserData()) != 1<<40 || rayDown(world, 0, 0, jolt.QueryFilter{Layers: jolt.MaskOf(0, 1)}).Body == body {
		t.Error("queries do not follow SetLayer")
	}
	wantMessage(t, body.SetLayer(last+1), "one of the world's 64 layers")
	bad := jolt.DefaultWorldSettings()
	bad.Layers[0].CollidesWith = []jolt.Layer{2}
	wantMessage(t, errOf(jolt.NewWorld(bad)), "Layers[0].CollidesWith[0] is 2")
}

func TestCollisionGroups(t *testing.T) {
	world := newWorld(t, weightless)
	chain := must(jolt.NewGroupFilter(3, []jolt.SubGroupPair{{A: 0, B: 1}, {A: 2, B: 1}}))
	in := func(id int, filter *jolt.GroupFilter, subGroup int) func(*jolt.BodySettings) {
		return func(s *jolt.BodySettings) { s.Group = jolt.CollisionGroup{ID: id, Filter: filter, SubGroup: subGroup} }
	}
	for name, c := range map[string]struct {
		first, second func(*jolt.BodySettings)
		want          bool
	}{
		"no groups":         {in(0, nil, 0), in(0, nil, 0), true},
		"one has no group":  {in(1, chain, 0), in(0, nil, 0), true},
		"one group":         {in(1, nil, 0), in(1, nil, 0), false},
		"two groups":        {in(1, nil, 0), in(2, nil, 0), true},
		"neighbours":        {in(1, chain, 1), in(1, chain, 2), false},
		"distant links":     {in(1, chain, 0), in(1, chain, 2), true},
		"one sub-group":     {in(1, chain, 2), in(1, chain, 2), false},
		"links of two":      {in(1, chain, 0), in(2, chain, 1), true},
		"different filters": {in(1, chain, 2), in(1, nil, 0), false},
	} {
		if got := collide(world, c.first, c.second); got != c.want {
			t.Errorf("%s collide: %v", name, got)
		}
	}
	grouped := addCube(world, in(1, chain, 0))
	chain.Close()
	if rayDown(world, 0, 0, jolt.QueryFilter{}).Body != grouped {
		t.Error("a query did not ignore the group")
	}
	wantError(t, errOf(world.CreateBody(newCube(1), crateSettings(in(1, chain, 0)))), jolt.ErrClosed)
	for _, pair := range []jolt.SubGroupPair{{A: 1, B: 1}, {A: -1}, {B: 3}} {
		wantMessage(t, errOf(jolt.NewGroupFilter(3, []jolt.SubGroupPair{pair})), "apart[0]")
	}
}

// Jolt's broad phase aborts the process when it runs out of nodes.
func TestChurnWithoutStepsInAFullWorld(t *testing.T) {
	const room = 200
	world, cube := newWorld(t, func(s *jolt.WorldSettings) { s.MaxBodies = room }), newCube(0.5)
	var bodies [room]jolt.Body
	for i := range 60 * room {
		if i >= room {
			check(world.RemoveBody(bodies[i%room]))
		}
		bodies[i%room] = must(world.CreateBody(cube, staticAt(jolt.Vec3{X: float32(2 * (i % room))})))
	}
	for i := range 61 * room {
		check(bodies[i%room].SetLayer(jolt.Layer(i / room % 2)))
	}
	wantError(t, errOf(world.CreateBody(cube, staticAt(jolt.Vec3{}))), jolt.ErrFull)
	for i, body := range bodies {
		if rayDown(world, float32(2*i), 0, jolt.QueryFilter{}).Body != body {
			t.Errorf("a ray missed body %d", i)
		}
	}
}

func TestDefaultBodiesLandOnDefaultGround(t *testing.T) {
	for name, layers := range map[string][]jolt.LayerSettings{
		"the default layers": jolt.DefaultWorldSettings().Layers,
		"one layer":          {{CollidesWith: []jolt.Layer{0}}},
		"a ghost layer 1":    {{}, {}, {BroadPhase: 1, CollidesWith: []jolt.Layer{0}}},
	} {
		world := newWorld(t, func(s *jolt.WorldSettings) { s.Layers = layers })
		ground, ball := addGround(world), must(jolt.NewSphere(0.5))
		defer ball.Close()
		var bodies []jolt.Body
		for i, motion := range []jolt.MotionType{jolt.Dynamic, jolt.Kinematic, jolt.Static} {
			settings := jolt.DefaultBodySettings()
			settings.Position, settings.MotionType, settings.AllowDynamicOrKinematic = jolt.Vec3{X: float32(3 * i), Y: 1}, motion, motion == jolt.Static
			bodies = append(bodies, must(world.CreateBody(ball, settings)))
			check(bodies[i].SetMotionType(jolt.Dynamic, jolt.Activate))
		}
		settings := jolt.DefaultSoftBodySettings()
		settings.Position = jolt.Vec3{X: -9, Y: 1}
		cloth := must(world.CreateSoftBody([]jolt.Vec3{{}, alongZ, alongX}, []uint32{0, 1, 2}, settings))
		check(ground.SetLayer(jolt.LayerAuto))
		step(world, 90)
		for _, body := range bodies {
			wantNear(t, "the ball's height with "+name, must(body.State()).Position.Y, 0.5, 0.03)
		}
		wantNear(t, "the cloth's height with "+name, must(cloth.AppendPositions(nil))[0].Y, 0, 0.05)
		if layer := must(ground.Layer()); layer != jolt.LayerNonMoving {
			t.Errorf("with %s, the ground is in layer %d", name, layer)
		}
	}
}
