//go:build ignore

package jolt_test

import (
	"bytes"
	"fmt"
	"math"

	"github.com/joltgen/joltgen/out/go/jolt"
)

const (
	planetRadius = 50
	// The game's collision groups, kept as the UserData of compound children.
	solidGroup, foliageGroup = 1, 2
)

// solidsOnly lets a walker through foliage.
var solidsOnly = jolt.QueryFilter{ChildGroups: 1 << solidGroup}

// A character walks on a small planet, so its up direction changes in every tick. It goes through a bush and stops at a
// wall. A second world continues from a state saved halfway, and ends with exactly the same result.
func Example_character() {
	northPole := jolt.Vec3{Y: 1}
	first := landOnPlanet(northPole)
	defer first.world.Close()
	fmt.Println("starts:", must(first.character.State()).Ground)

	first.walk(60)
	halfway, halfwayClimb := must(first.character.AppendSavedState(nil)), first.climb
	first.walk(60)
	state := must(first.character.State())
	arc := planetRadius * math.Atan2(float64(state.Position.X), float64(state.Position.Y))
	fmt.Printf("stops after %.1f m: %v, on the surface: %t\n", arc, state.Ground, onSurface(state.Position))
	for _, contact := range must(first.character.AppendContacts(nil)) {
		if contact.HadCollision && contact.Child.Found {
			fmt.Println("against the wall:", contact.Child.UserData == solidGroup)
		}
	}

	replay := landOnPlanet(northPole)
	defer replay.world.Close()
	check(replay.character.RestoreSavedState(halfway))
	replay.climb = halfwayClimb
	replay.walk(60)
	fmt.Println("the replay is the same:", bytes.Equal(must(replay.character.AppendSavedState(nil)), must(first.character.AppendSavedState(nil))))

	for _, start := range []jolt.Vec3{{Y: -1}, {X: 1}, {X: -1}, {Z: 1}, {Z: -1}} {
		other := landOnPlanet(start)
		other.walk(30)
		state := must(other.character.State())
		walked := magnitude(plusScaled(state.Position, start, -planetRadius))
		fmt.Printf("from %v: %.1f m, %v, on the surface: %t\n", start, walked, state.Ground, onSurface(state.Position))
		check(other.world.Close())
	}
	// Output:
	// starts: OnGround
	// stops after 2.4 m: OnGround, on the surface: true
	// against the wall: true
	// the replay is the same: true
	// from {0 -1 0}: 1.0 m, OnGround, on the surface: true
	// from {1 0 0}: 1.0 m, OnGround, on the surface: true
	// from {-1 0 0}: 1.0 m, OnGround, on the surface: true
	// from {0 0 1}: 1.0 m, OnGround, on the surface: true
	// from {0 0 -1}: 1.0 m, OnGround, on the surface: true
}

type planetWalker struct {
	world     *jolt.World
	character jolt.Character
	// climb is the vertical speed, which the game keeps and not Jolt.
	climb float32
}

// landOnPlanet builds the planet, with a bush and a wall east of its north pole, and stands a character where up is given.
func landOnPlanet(up jolt.Vec3) *planetWalker {
	weightless := jolt.DefaultWorldSettings()
	weightless.Gravity = jolt.Vec3{}
	world := must(jolt.NewWorld(weightless))

	planet := must(jolt.NewSphere(planetRadius))
	defer planet.Close()
	fixed := jolt.DefaultBodySettings()
	fixed.MotionType = jolt.Static
	must(world.CreateBody(planet, fixed))

	wall, bush := must(jolt.NewBox(jolt.Vec3{X: 0.25, Y: 1.5, Z: 2}, 0.05)), must(jolt.NewCylinder(1, 0.4, 0.05))
	defer wall.Close()
	defer bush.Close()
	garden := must(jolt.NewCompound([]jolt.CompoundChild{
		{Shape: wall, Position: jolt.Vec3{Y: 1}, Rotation: jolt.Quat{W: 1}, UserData: solidGroup},
		{Shape: bush, Position: jolt.Vec3{X: -1.5, Y: 0.5}, Rotation: jolt.Quat{W: 1}, UserData: foliageGroup},
	}))
	defer garden.Close()
	sin, cos := math.Sincos(3.0 / planetRadius)
	gardenUp := jolt.Vec3{X: float32(sin), Y: float32(cos)}
	fixed.Position, fixed.Rotation = scaled(gardenUp, planetRadius), standingAlong(gardenUp)
	must(world.CreateBody(garden, fixed))

	human := must(jolt.HumanoidPreset(1.6, 0.3))
	defer human.Shape.Close()
	human.Position, human.Rotation, human.Up = scaled(up, planetRadius), standingAlong(up), up
	human.MaxSlopeAngle = math.Pi / 4
	character := must(world.CreateCharacter(human))
	check(character.RefreshContacts(solidsOnly))
	return &planetWalker{world: world, character: character}
}

// walk goes east at 2 m/s.
func (w *planetWalker) walk(ticks int) {
	const dt, gravity, speed = 1.0 / 60, 9.8, 2
	for range ticks {
		state := must(w.character.State())
		up := normalized(state.Position)
		if state.Ground == jolt.OnGround {
			w.climb = 0
		}
		w.climb -= gravity * dt

		heading := jolt.Vec3{X: 1}
		if up.X*up.X > 0.81 { // Where X points at the sky, there is no east.
			heading = jolt.Vec3{Z: 1}
		}
		forward := normalized(plusScaled(heading, up, -dotProduct(heading, up)))
		check(w.character.SetUp(up))
		check(w.character.SetRotation(standingAlong(up)))
		check(w.character.SetLinearVelocity(plusScaled(scaled(forward, speed), up, w.climb)))

		follow := jolt.DefaultCharacterUpdateSettings()
		follow.StickToFloorStepDown, follow.WalkStairsStepUp = scaled(up, -0.3), jolt.Vec3{}
		check(w.character.Update(dt, scaled(up, -gravity), follow, solidsOnly))
	}
}

func onSurface(p jolt.Vec3) bool { return math.Abs(float64(magnitude(p))-planetRadius) < 0.01 }

// standingAlong turns +Y into up. In the south it starts with half a turn about X, to keep far from a zero quaternion.
func standingAlong(up jolt.Vec3) jolt.Quat {
	if up.Y < 0 {
		length := float32(math.Sqrt(float64(2 - 2*up.Y)))
		return jolt.Quat{X: length / 2, Y: up.X / length, W: up.Z / length}
	}
	length := float32(math.Sqrt(float64(2 + 2*up.Y)))
	return jolt.Quat{X: up.Z / length, Z: -up.X / length, W: length / 2}
}

func plusScaled(a, b jolt.Vec3, by float32) jolt.Vec3 {
	return jolt.Vec3{X: a.X + b.X*by, Y: a.Y + b.Y*by, Z: a.Z + b.Z*by}
}

func scaled(v jolt.Vec3, by float32) jolt.Vec3 { return plusScaled(jolt.Vec3{}, v, by) }
func dotProduct(a, b jolt.Vec3) float32        { return a.X*b.X + a.Y*b.Y + a.Z*b.Z }
func magnitude(v jolt.Vec3) float32            { return float32(math.Sqrt(float64(dotProduct(v, v)))) }
func normalized(v jolt.Vec3) jolt.Vec3         { return scaled(v, 1/magnitude(v)) }

// A listener makes a static slab act as a moving platform. Adding GroundVelocity to its own carries the
// character along, as it would on a kinematic body.
func ExampleCharacter_SetListener() {
	const dt, walkway = 1.0 / 60, 7
	world := must(jolt.NewWorld(jolt.DefaultWorldSettings()))
	defer world.Close()
	slab := must(jolt.NewBox(jolt.Vec3{X: 2, Y: 0.5, Z: 1}, 0.05))
	defer slab.Close()
	fixed := jolt.DefaultBodySettings()
	fixed.MotionType, fixed.Position, fixed.UserData = jolt.Static, jolt.Vec3{Y: -0.5}, walkway
	must(world.CreateBody(slab, fixed))

	human := must(jolt.HumanoidPreset(1.8, 0.3))
	defer human.Shape.Close()
	rider := must(world.CreateCharacter(human))
	check(rider.SetListener(jolt.CharacterListener{
		AdjustBodyVelocity: func(touch jolt.CharacterTouch, velocity jolt.BodyVelocity) jolt.BodyVelocity {
			if touch.UserData == walkway {
				velocity.Linear.X += 1.5
			}
			return velocity
		},
		Added: func(touch jolt.CharacterTouch, response jolt.CharacterResponse) jolt.CharacterResponse {
			fmt.Println("steps on", touch.UserData)
			return response
		},
		Removed: func(touch jolt.CharacterTouch) { fmt.Println("leaves", touch.UserData) },
	}))
	check(rider.RefreshContacts(jolt.QueryFilter{}))

	gravity := must(world.Gravity())
	for tick := range 180 {
		state := must(rider.State())
		if tick == 60 {
			fmt.Printf("carried %.1f m in a second\n", state.Position.X)
		}
		velocity := state.LinearVelocity
		if state.Ground == jolt.OnGround {
			velocity = state.GroundVelocity
		}
		check(rider.SetLinearVelocity(plusScaled(velocity, gravity, dt)))
		check(rider.Update(dt, gravity, jolt.DefaultCharacterUpdateSettings(), jolt.QueryFilter{}))
	}
	// Output:
	// steps on 7
	// carried 1.5 m in a second
	// leaves 7
}
