package driving_test

import (
	"fmt"
	"testing"

	"github.com/joltgen/joltgen/out/go/driving"
	"github.com/joltgen/joltgen/out/go/jolt"
)

func TestAMeshDoesNotTaperOverAPit(t *testing.T) {
	world := newWorld(t)
	addTile(world, "walled", 0)
	addCompound(world, staticBox(0, -0.5, 8.5, 2, 0.5, 0.5), staticBox(-5, -0.5, 15, 3, 0.5, 7), staticBox(5, -0.5, 15, 3, 0.5, 7))
	want(t, "what is in the pit", under(t, world, 0, 10.5).Body, jolt.Body{})
}

func TestARayFromBelowFindsTheTileThatItIsUnder(t *testing.T) {
	world := newWorld(t)
	for _, z := range []float64{0, 16} {
		addTile(world, "walled", z)
	}
	for _, z := range []float64{5, 7, 9, 11} {
		hit, _, err := world.CastRay(vec{Y: -2, Z: z}, vec{Y: 1}, 9, jolt.Body{})
		check(t, err)
		want(t, "the tile", hit.Body, under(t, world, 0, z).Body)
		wantNear(t, "its height", hit.Point.Y, 0, 0.001)
	}
}

func TestAShapeCastIgnoresJustOneBoxOfAWall(t *testing.T) {
	for name, radius := range map[string]float64{"joined": 1e9, "curved": 50} {
		world, boxes := newWorld(t), barrier(radius)[:3]
		var bodies []jolt.Body
		for _, box := range boxes {
			bodies = append(bodies, must(world.CreateStaticBox(box)))
		}
		for ignored := range bodies {
			for i, box := range boxes {
				from := driving.Pose{Position: vec{X: box.X, Y: 3, Z: box.Z}, Rotation: yawed(0)}
				hit, _, err := world.CastShape(must(world.BoxShape(0.1, 0.1, 0.1)), from, down, 9, bodies[ignored])
				check(t, err)
				wanted := bodies[i]
				if i == ignored {
					wanted = jolt.Body{}
				}
				want(t, fmt.Sprint("box ", i, " of a ", name, " wall, ignoring ", ignored), hit.Body, wanted)
			}
		}
	}
}

func TestACrateSlidesOverAGap(t *testing.T) {
	for _, kind := range []string{"slab", "box"} {
		world := newWorld(t)
		for i := range 5 {
			addTile(world, kind, 16.04*float64(i))
		}
		for try := range 8 {
			box := crate(0, 0.503, 0.37*float64(try))
			box.Rotation, box.Friction, box.Activate = yawed(0.2*float64(try)), 0.001, true
			body, hop := must(world.CreateDynamicBox(box)), 0.0
			throw(t, body, 0, 0, 30)
			for range 120 {
				check(t, world.StepOnce(nil))
				hop = max(hop, float64(must(body.State()).LinearVelocity.Y))
			}
			wantNear(t, kind+": hop", hop, 0, 0.2)
			check(t, world.RemoveBody(body))
		}
	}
}

func TestAThinFloorPushesOutASunkCrate(t *testing.T) {
	for _, half := range []float64{0.03, 0.1, 0.5} {
		world := newWorld(t)
		addCompound(world, staticBox(0, -half, 0, 8, half, 8), staticBox(0, -half, 16, 9, half, 8))
		box := crate(0, -0.01, 0)
		box.Activate = true
		body := must(world.CreateDynamicBox(box))
		for range 60 {
			check(t, world.StepOnce(nil))
		}
		wantNear(t, "its height", float64(must(body.State()).Position.Y), 0.5, 0.03)
	}
}

// A floor that looked at all that stands on it would take ever longer to mend, and give up at 1,024.
func TestAFloorIsMendedWhateverStandsOnIt(t *testing.T) {
	for _, kind := range []string{"slab", "box"} {
		world := newWorld(t)
		addTile(world, kind, 0)
		addTile(world, "sheet", 16)
		floor := under(t, world, 0, 0).Body
		mended := must(floor.CenterOfMass())
		for i := range 1100 {
			addMesh(world, block(0.1, 0, 1, 0.1), vec{X: 0.4*float64(i%35) - 7, Z: 0.4*float64(i/35) - 7}, yawed(0))
		}
		check(t, world.StepOnce(nil))
		// Each mend has a centre of mass of its own.
		want(t, kind+": centre of mass", must(floor.CenterOfMass()), mended)
	}
}

func TestACrateThatHitsCopiesOfOneWallRestoresTheSame(t *testing.T) {
	for try := range 30 {
		world := newWorld(t)
		var walls []jolt.Body
		for _, surface := range []driving.Surface{"", "ice", "grass"} {
			wall := staticBox(0, 0.6, 7, 4, 0.6, 0.3)
			wall.Surface = surface
			walls = append(walls, must(world.CreateStaticBox(wall)))
		}
		box := crate(0.03*float64(try), 0.6, 0)
		box.Activate = true
		throw(t, must(world.CreateDynamicBox(box)), 1, 0, 40+float64(try))
		snapshot := must(world.AppendSnapshot(nil))
		stepTimes(t, world, 20)
		hash := must(world.StateHash())
		// The wall comes back in another place in Jolt's tree.
		check(t, world.RemoveBody(walls[try%3]))
		stepTimes(t, world, 2)
		check(t, world.Restore(snapshot))
		stepTimes(t, world, 20)
		want(t, fmt.Sprint("the hash of throw ", try), must(world.StateHash()), hash)
	}
}
