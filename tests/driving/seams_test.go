package driving_test

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/joltgen/joltgen/out/go/driving"
	"github.com/joltgen/joltgen/out/go/jolt"
)

var seamSeeds = flag.Int("seams", 2, "how many random levels TestSeamsInBothKits plays")

func yawed(yaw float64) driving.Quat { return driving.Quat{Y: math.Sin(yaw / 2), W: math.Cos(yaw / 2)} }

// extrude pulls a profile of x and y along Z. Its faces are to the left of the profile. With caps, it is a closed block.
func extrude(profile [][2]float32, half float32, hasCaps bool) []float32 {
	var positions []float32
	add := func(i int, z float32) { positions = append(positions, profile[i][0], profile[i][1], z) }
	for i := range len(profile) - 1 {
		for _, corner := range [][2]int{{0, -1}, {0, 1}, {1, 1}, {0, -1}, {1, 1}, {1, -1}} {
			add(i+corner[0], float32(corner[1])*half)
		}
	}
	for i := 2; hasCaps && i < len(profile)-1; i++ {
		for _, corner := range [][2]int{{0, -1}, {i - 1, -1}, {i, -1}, {0, 1}, {i, 1}, {i - 1, 1}} {
			add(corner[0], float32(corner[1])*half)
		}
	}
	return positions
}

func block(hx, low, high, hz float32) []float32 {
	return extrude([][2]float32{{-hx, high}, {hx, high}, {hx, low}, {-hx, low}, {-hx, high}}, hz, true)
}

func addMesh(w *driving.World, positions []float32, at vec, rotation driving.Quat) jolt.Body {
	mesh := driving.DefaultStaticMesh()
	mesh.Positions, mesh.X, mesh.Y, mesh.Z, mesh.Rotation = positions, at.X, at.Y, at.Z, rotation
	request := must(w.CreateStaticMeshQueued(mesh))
	must(w.PumpMeshQueue(1))
	body, _, err := request.Result()
	return must(body, err)
}

func addCompound(w *driving.World, boxes ...driving.StaticBox) {
	all := driving.DefaultStaticCompound()
	for _, b := range boxes {
		all.Boxes = append(all.Boxes, driving.PlacedBox{X: b.X, Y: b.Y, Z: b.Z, HX: b.HX, HY: b.HY, HZ: b.HZ, Rotation: b.Rotation})
	}
	must(w.CreateStaticCompound(all))
}

// roadTiles has the triangles of tiles that are 16 m square, with their road at height 0.
var roadTiles = map[string][]float32{
	"sheet":    extrude([][2]float32{{-8, 0}, {0, 0}, {8, 0}}, 8, false),
	"mirrored": extrude([][2]float32{{8, 0}, {0, 0}, {-8, 0}}, 8, false),
	"slab":     block(8, -0.5, 0, 8),
	"plate":    block(8, -0.04, 0, 8),
	"walled":   extrude([][2]float32{{-8, 1}, {-8, 0}, {8, 0}, {8, 1}}, 8, false),
}

func addTile(w *driving.World, kind string, z float64) {
	box := staticBox(0, -0.5, z, 8, 0.5, 8)
	switch mesh, isLevel := strings.CutSuffix(kind, " level"); {
	case isLevel:
		model := driving.NewModel()
		model.Position.Z, model.Parts = z, []*driving.ModelPart{{Positions: roadTiles[mesh]}}
		must(driving.CreateLevel(w, model, driving.LevelConfig{}))
	case roadTiles[kind] != nil:
		addMesh(w, roadTiles[kind], vec{Z: z}, yawed(0))
	case kind == "chunk":
		must(w.CreateHeightfieldChunk(flatChunk(-8, z-8, 16, 4)))
	case kind == "terrain under all":
		must(w.CreateHeightfieldChunk(flatChunk(-32, z-32, 64, 4)))
	case kind == "compound":
		addCompound(w, box)
	case kind == "wide ice":
		box.HX, box.Surface = 30, "ice"
		fallthrough
	default:
		must(w.CreateStaticBox(box))
	}
}

func TestCratesSlideFromBodyToBody(t *testing.T) {
	for _, pair := range [][2]string{
		{"sheet", "sheet"}, {"mirrored", "mirrored"}, {"slab", "slab"}, {"plate", "plate"}, {"walled", "walled"},
		{"sheet level", "sheet level"}, {"slab level", "slab level"}, {"walled level", "walled level"}, {"compound", "compound"},
		{"sheet", "box"}, {"slab", "box"}, {"sheet", "chunk"}, {"slab", "chunk"}, {"box", "chunk"}, {"box", "wide ice"},
		{"sheet", "wide ice"}, {"box", "terrain under all"}, {"slab", "terrain under all"},
	} {
		world, d := newWorld(t), dice{rand.New(rand.NewPCG(3, 4))}
		for i := range 5 {
			addTile(world, pair[i%2], float64(16*i))
		}
		// The floor between walls tapers into the next one, which lifts a body by about a centimetre.
		most := 0.2
		if strings.HasPrefix(pair[0], "walled") {
			most = 0.6
		}
		for try := range 9 {
			half, speed := [3]vec{{X: 0.5, Y: 0.5, Z: 0.5}, {X: 1, Y: 0.1, Z: 2}, {X: 0.15, Y: 0.15, Z: 0.15}}[try%3], 25+d.within(15)
			box := crate(d.within(1), half.Y+0.003, d.within(3))
			box.HX, box.HY, box.HZ, box.Rotation, box.Friction, box.Activate = half.X, half.Y, half.Z, yawed(d.within(1)), 0.001, true
			body, hop := must(world.CreateDynamicBox(box)), 0.0
			for step := range 20 + int(60*60/speed) {
				if step == 20 {
					throw(t, body, 0, 0, speed)
				}
				check(t, world.StepOnce(nil))
				hop = max(hop, float64(must(body.State()).LinearVelocity.Y))
			}
			wantNear(t, fmt.Sprint(pair, ": hop"), hop, 0, most)
			// Damping takes 3 m/s in 60 m, and friction up to 2.
			wantNear(t, fmt.Sprint(pair, ": loss"), speed-float64(must(body.State()).LinearVelocity.Z), 3.5, 1.2)
			check(t, world.RemoveBody(body))
		}
	}
}

// Each start has the front of the crate just short of the edge of a triangle.
func TestACrateThatIsThrownFromRestDoesNotHop(t *testing.T) {
	world := newWorld(t)
	must(world.CreateHeightfieldChunk(flatChunk(-32, -32, 64, 32)))
	for try := range 12 {
		box := crate(0.3, 0.5, 1.49+float64(try)/200)
		box.Friction, box.Activate = 0.001, true
		body := must(world.CreateDynamicBox(box))
		for step := range 22 {
			if step == 20 {
				throw(t, body, 0, 0, 30)
			}
			check(t, world.StepOnce(nil))
		}
		wantNear(t, "hop", float64(must(body.State()).LinearVelocity.Y), 0, 0.1)
		check(t, world.RemoveBody(body))
	}
}

// barrier is 0.9 m high, so that a chassis meets its top edge. It starts along Z, and bends toward +X if radius is positive.
func barrier(radius float64) (boxes []driving.StaticBox) {
	for i := range 30 {
		yaw := float64(2*i) / radius
		box := staticBox(radius*(1-math.Cos(yaw)), 0.45, radius*math.Sin(yaw), 0.3, 0.45, 1)
		box.Rotation = yawed(yaw)
		boxes = append(boxes, box)
	}
	return boxes
}

func TestCarScrapesAlongACurvedBarrier(t *testing.T) {
	for name, build := range map[string]func(*driving.World, float64){
		"boxes": func(w *driving.World, radius float64) {
			for _, box := range barrier(radius) {
				must(w.CreateStaticBox(box))
			}
		},
		"a compound": func(w *driving.World, radius float64) { addCompound(w, barrier(radius)...) },
		"meshes": func(w *driving.World, radius float64) {
			for _, box := range barrier(radius) {
				addMesh(w, block(0.3, -0.45, 0.45, 1), vec{X: box.X, Y: box.Y, Z: box.Z}, box.Rotation)
			}
		},
		"one mesh": func(w *driving.World, radius float64) {
			addSheet(w, 30, 3, func(i, j float64) vec {
				sin, cos := math.Sincos(2 * i / radius)
				out := radius + 0.3 - 0.6*math.Floor(j/2)
				return vec{X: radius - out*cos, Y: 0.9 * min(j, 3-j, 1), Z: out * sin}
			})
		},
	} {
		for _, radius := range []float64{-100, 300} {
			y := newLot(t, must(driving.VehiclePreset("sportsCar")))
			must(y.CreateHeightfieldChunk(flatChunk(-64, -32, 128, 8)))
			build(y.World, radius)
			height := y.drive(40, driving.Input{}).car.Pose().Position.Y
			for try := range 6 {
				angle, last, loss := 0.08+float64(try)/100, 20+2*float64(try), 0.0
				y.place(vec{X: -1.8, Y: height, Z: float64(try) / 3}, angle)
				throw(t, y.car.Body(), last*math.Sin(angle), 0, last*math.Cos(angle))
				for range 80 {
					v := must(y.drive(1, driving.Input{Throttle: 0.5, Steer: -0.2}).car.Body().State()).LinearVelocity
					speed := math.Hypot(float64(v.X), float64(v.Z))
					loss, last = max(loss, last-speed), speed
				}
				// Meeting the barrier takes up to 5 m/s in one step, and a snag over 10.
				wantNear(t, fmt.Sprint("the loss along ", name, " of radius ", radius), loss, 3, 2.5)
			}
		}
	}
}

func TestMendedBoxesAreStillThemselves(t *testing.T) {
	world, boxes := newWorld(t), barrier(50)[:3]
	var bodies []jolt.Body
	for _, box := range boxes {
		bodies = append(bodies, must(world.CreateStaticBox(box)))
	}
	middle := vec{X: boxes[1].X, Y: boxes[1].Y, Z: boxes[1].Z}
	want(t, "the box under a ray", under(t, world, middle.X, middle.Z).Body, bodies[1])
	_, isHit, err := world.CastRay(vec{X: middle.X, Y: 5, Z: middle.Z}, down, 9, bodies[1])
	check(t, err)
	want(t, "a hit inside an ignored box", isHit, false)
	inside := must(world.OverlapShape(must(world.BoxShape(0.1, 0.1, 0.1)), driving.Pose{Position: middle, Rotation: yawed(0)}, jolt.Body{}))
	want(t, "only the middle box overlaps", slices.Equal(inside, bodies[1:2]), true)
	check(t, world.RemoveBody(bodies[1]))
	want(t, "what is left of it", under(t, world, middle.X, middle.Z).Body, jolt.Body{})
}

func TestTheFreeEdgeOfAMendedFloorStopsACrate(t *testing.T) {
	for _, kind := range []string{"box", "slab", "slab level"} {
		world := newWorld(t)
		addTile(world, kind, 0)
		addTile(world, "sheet", 16)
		must(world.CreateStaticBox(staticBox(0, -1.3, 0, 50, 1, 50)))
		for _, speed := range []float64{4, 40} {
			box := crate(0, 0.2, -9)
			box.Friction = 0.001
			body := must(world.CreateDynamicBox(box))
			throw(t, body, 0, 0, speed)
			for range 20 {
				check(t, world.StepOnce(nil))
			}
			// A fast one tips over the edge.
			if v := float64(must(body.State()).LinearVelocity.Z); v > 0.6*speed {
				t.Errorf("%s: a crate at %v m/s goes on at %v", kind, speed, v)
			}
			check(t, world.RemoveBody(body))
		}
	}
}

// TestSeamsInBothKits adds and removes tiles and barriers around a car and sliding crates. After a restore, which makes them
// in another order, the same steps must follow.
func TestSeamsInBothKits(t *testing.T) {
	var scripts []script
	for seed := range uint64(*seamSeeds) {
		d := dice{rand.New(rand.NewPCG(seed, 9))}
		piece := func() []action {
			x, z, kind := 4*math.Round(d.within(1.4)), 4*math.Round(1+d.within(2.4)), d.IntN(7)
			box, scale := args{"x": x, "y": -0.5, "z": z, "hx": 2, "hy": 0.5, "hz": 2, "rotation": []any{0, 0, 0, 1}}, 0.25
			var positions []any
			name := oneOf(d, "sheet", "mirrored", "slab", "walled")
			for _, value := range roadTiles[name] {
				positions = append(positions, float64(value)*scale)
			}
			if kind >= 4 {
				b := barrier(-30)[d.IntN(8)]
				box = args{"x": b.X + 1.6, "y": b.Y, "z": b.Z, "hx": b.HX, "hy": b.HY, "hz": b.HZ, "rotation": []any{0, b.Rotation.Y, 0, b.Rotation.W}}
			}
			switch kind {
			case 0, 1:
				return []action{{Op: "mesh", Args: args{"key": name, "x": x, "z": z, "positions": positions}}, {Op: "pump", Args: args{"count": 1}}}
			case 2, 4:
				return []action{{Op: "staticCompound", Args: args{"boxes": []any{box}}}}
			}
			box["surface"] = oneOf[any](d, nil, nil, "gravel")
			return []action{{Op: "staticBox", Args: box}}
		}
		drive := action{Op: "drive", Args: args{"steps": 25, "input": args{"throttle": 1, "steer": -0.1}}}
		actions := []action{
			{Op: "world", Args: args{"collisionEvents": true}},
			{Op: "heightfield", Args: args{"x": -50, "z": -50, "size": 100, "cells": 1, "heights": []any{0, 0, 0, 0}}},
			{Op: "car", Args: args{}},
			{Op: "dynamicBox", Args: args{"y": 0.6, "z": 3, "hx": 0.5, "hy": 0.5, "hz": 0.5, "mass": 60, "friction": 0.01}},
		}
		edit := func(count int) {
			for i := range count {
				if actions = append(actions, piece()...); i%5 == 4 {
					actions = append(actions, action{Op: "remove", On: "body", At: d.IntN(3)}, action{Op: "ray", Args: args{"x": d.within(4), "z": 4}})
				}
			}
		}
		edit(30)
		actions = append(actions, drive, drive, action{Op: "snapshot"}, drive, drive)
		edit(15)
		actions = append(actions, action{Op: "shift", Args: args{"x": 30, "z": 7}}, drive, action{Op: "restore", On: "snapshot"}, drive, drive)
		scripts = append(scripts, script{fmt.Sprint("seams ", seed), actions})
	}
	for _, p := range playInBoth(t, scripts) {
		first := slices.IndexFunc(p.inGo, func(o outcome) bool { return o.Op == "snapshot" }) + 2
		for _, o := range p.inGo {
			want(t, o.Op+"'s refusal", o.Refusal, "")
		}
		want(t, p.name+": the hash of the replay", p.inGo[len(p.inGo)-1].Hash, p.inGo[first].Hash)
	}
}

func TestSeamsFollowFromTheBodiesAlone(t *testing.T) {
	world, d := newWorld(t), dice{rand.New(rand.NewPCG(5, 6))}
	var bodies []jolt.Body
	for range 40 {
		for range 5 {
			box := barrier(20)[d.IntN(12)]
			if d.IntN(3) > 0 {
				box = staticBox(2*math.Round(d.within(2)), -0.5, 2*math.Round(d.within(2)), 1, oneOf(d, 0.5, 0.5, 0.49), oneOf(d, 1.0, 1, 3))
			}
			box.Surface = oneOf[driving.Surface](d, "", "", "ice")
			bodies = append(bodies, must(world.CreateStaticBox(box)))
		}
		check(t, world.StepOnce(nil))
		for len(bodies) > 25 {
			at := d.IntN(len(bodies))
			check(t, world.RemoveBody(bodies[at]))
			bodies = slices.Delete(bodies, at, at+1)
		}
		twin := newWorld(t)
		check(t, twin.Restore(must(world.AppendSnapshot(nil))))
		// Each mend has a centre of mass of its own.
		for _, body := range bodies {
			other, _ := twin.Physics().BodyByID(body.ID())
			want(t, "centre of mass", must(other.CenterOfMass()), must(body.CenterOfMass()))
		}
		check(t, twin.Close())
	}
}
