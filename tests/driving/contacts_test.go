package driving_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/joltgen/joltgen/out/go/driving"
	"github.com/joltgen/joltgen/out/go/jolt"
)

func flatChunk(x, z, size float64, cells int) driving.HeightfieldChunk {
	return driving.HeightfieldChunk{X: x, Z: z, Size: size, Cells: cells, Heights: make([]float32, (cells+1)*(cells+1))}
}

// addSheet adds a grid of unwelded triangles. at gives each corner.
func addSheet(world *driving.World, columns, rows int, at func(i, j float64) vec) {
	mesh := driving.DefaultStaticMesh()
	for n := range columns * rows {
		for _, corner := range [][2]int{{0, 0}, {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}} {
			p := at(float64(n%columns+corner[0]), float64(n/columns+corner[1]))
			mesh.Positions = append(mesh.Positions, float32(p.X), float32(p.Y), float32(p.Z))
		}
	}
	request := must(world.CreateStaticMeshQueued(mesh))
	must(world.PumpMeshQueue(1))
	if _, _, err := request.Result(); err != nil {
		panic(err)
	}
}

func throw(t *testing.T, body jolt.Body, x, y, z float64) {
	check(t, body.Activate(), body.SetLinearVelocity(jolt.Vec3{X: float32(x), Y: float32(y), Z: float32(z)}))
}

// newLot is a car in a world with no ground yet.
func newLot(t *testing.T, config driving.VehicleConfig) *yard {
	y := &yard{World: newWorld(t), t: t}
	y.car = must(driving.NewVehicle(y.World, config))
	return y
}

func (y *yard) place(at vec, yaw float64) {
	check(y.t, y.car.Place(driving.Pose{Position: at, Rotation: driving.Quat{Y: math.Sin(yaw / 2), W: math.Cos(yaw / 2)}}))
}

// slowest is the least speed along Z in a second.
func (y *yard) slowest(input driving.Input) float64 {
	least := math.Inf(1)
	for range 60 {
		least = min(least, float64(must(y.drive(1, input).car.Body().State()).LinearVelocity.Z))
	}
	return least
}

func TestCrateSlidesOverSeams(t *testing.T) {
	for name, tile := range map[string]func(*driving.World, float64){
		"chunks": func(w *driving.World, z float64) { must(w.CreateHeightfieldChunk(flatChunk(-8, z, 16, 4))) },
		"boxes":  func(w *driving.World, z float64) { must(w.CreateStaticBox(staticBox(0, -1, z+8, 8, 1, 8))) },
	} {
		world, box := newWorld(t), crate(0.3, 0.5, 3)
		for i := range 6 {
			tile(world, float64(16*i))
		}
		box.Friction, box.Activate = 0.001, true
		body, hop := must(world.CreateDynamicBox(box)), 0.0
		for step := range 150 {
			if step == 20 {
				throw(t, body, 0, 0, 35)
			}
			check(t, world.StepOnce(nil))
			hop = max(hop, float64(must(body.State()).LinearVelocity.Y))
		}
		wantNear(t, name+": hop", hop, 0, 0.1)
		wantNear(t, name+": distance", float64(must(body.State()).Position.Z), 75, 3)
	}
}

func TestCarScrapesAlongPieces(t *testing.T) {
	piece := func(i int) driving.StaticBox { return staticBox(0.5, 1.5, float64(2*i+1), 0.5, 1.5, 1) }
	scrape := func(build func(*driving.World), angle float64) float64 {
		y := newLot(t, suv)
		must(y.CreateHeightfieldChunk(flatChunk(-64, -32, 128, 8)))
		build(y.World)
		y.place(vec{X: -1.6, Y: suv.RestHeight, Z: 5}, angle)
		throw(t, y.car.Body(), 25*math.Sin(angle), 0, 25*math.Cos(angle))
		return y.slowest(driving.Input{Throttle: 0.5, Steer: -0.05})
	}
	for name, build := range map[string]func(*driving.World){
		"boxes, some turned a quarter": func(w *driving.World) {
			for i := range 30 {
				box := piece(i * 7 % 30)
				if i%3 == 0 {
					box.HX, box.HZ, box.Rotation = box.HZ, box.HX, driving.Quat{Y: math.Sqrt2 / 2, W: math.Sqrt2 / 2}
				}
				must(w.CreateStaticBox(box))
			}
		},
		"a compound": func(w *driving.World) {
			wall := driving.DefaultStaticCompound()
			for i := range 30 {
				b := piece(i)
				wall.Boxes = append(wall.Boxes, driving.PlacedBox{X: b.X, Y: b.Y, Z: b.Z, HX: b.HX, HY: b.HY, HZ: b.HZ, Rotation: b.Rotation})
			}
			must(w.CreateStaticCompound(wall))
		},
		"triangles": func(w *driving.World) {
			addSheet(w, 30, 2, func(i, j float64) vec { return vec{Y: 1.5 * j, Z: 2 * i} })
		},
	} {
		for _, angle := range []float64{0.06, 0.1, 0.14} {
			smooth := scrape(func(w *driving.World) { must(w.CreateStaticBox(staticBox(0.5, 1.5, 30, 0.5, 1.5, 30))) }, angle)
			wantNear(t, "speed along "+name, scrape(build, angle), smooth, 1)
		}
	}
}

func TestJoinedBoxesAreStillThemselves(t *testing.T) {
	y := &yard{World: newWorld(t, func(c *driving.WorldConfig) { c.CollisionEvents = true }), t: t}
	var tiles []jolt.Body
	for i := range 5 {
		tiles = append(tiles, must(y.CreateStaticBox(staticBox(0, -1, float64(10*i-30), 5, 1, 5))))
	}
	y.car = must(driving.NewVehicle(y.World, suv))
	box := crate(0, 1, -10)
	box.Activate = true
	must(y.CreateDynamicBox(box))
	for len(y.Collisions()) == 0 {
		y.drive(1, driving.Input{})
	}
	want(t, "the tile that is hit", y.Collisions()[0].BodyA, tiles[2])
	want(t, "bodies", bodyCount(y.World), 7)
	want(t, "the tile under a ray", under(t, y.World, 3, 10).Body, tiles[4])
	_, isHit, err := y.CastRay(vec{X: 3, Y: 1, Z: 10}, down, 9, tiles[4])
	check(t, err)
	want(t, "a hit on an ignored tile", isHit, false)
	var gauges driving.Telemetry
	check(t, y.drive(400, driving.Input{}).car.ReadTelemetry(&gauges))
	want(t, "the tile under a wheel", gauges.Wheels[0].Body, tiles[3])
	want(t, "awake", must(y.car.Body().IsActive()), false)
	check(t, y.RemoveBody(tiles[3]))
	if height := y.drive(60, driving.Input{}).car.Pose().Position.Y; height > -2 {
		t.Errorf("the car is at %v over a tile that has gone", height)
	}
}

func TestHardLandingSlidesOnAMesh(t *testing.T) {
	config := must(driving.VehiclePreset("sportsCar"))
	mesh, box := newLot(t, config), newLot(t, config)
	addSheet(mesh.World, 10, 60, func(i, j float64) vec { return vec{X: i - 5, Z: j - 5} })
	must(box.CreateStaticBox(staticBox(0, -1, 25, 5, 1, 30)))
	for i := range 40 {
		land := func(y *yard) float64 {
			y.place(vec{X: float64(i) / 41, Y: 2 + float64(i)/50, Z: float64(i) / 17}, 0)
			throw(t, y.car.Body(), 0, -14-float64(i)/5, 30)
			return y.slowest(driving.Input{Throttle: 0.5})
		}
		// Two such landings differ by some m/s by chance, while a snag takes most of the speed.
		wantNear(t, "speed", land(mesh), land(box), 8)
	}
}

func TestCarDrivesALoop(t *testing.T) { driveALoop(t, suv) }

func TestMotorcycleRidesALoop(t *testing.T) { driveALoop(t, must(driving.VehiclePreset("motorcycle"))) }

func driveALoop(t *testing.T, config driving.VehicleConfig) {
	const radius = 20
	config.MaxPitchRoll, config.TopSpeed, config.MaxRPM, config.MountY = math.Pi, 84, 2*config.MaxRPM, config.MountY-0.2
	y := newLot(t, config)
	addSheet(y.World, 1, 180, func(i, j float64) vec {
		sin, cos := math.Sincos(j * math.Pi / 90)
		return vec{X: 30*i - 15, Y: radius - radius*cos, Z: radius * sin}
	})
	throw(t, y.drive(120, driving.Input{}).car.Body(), 0, 0, 42)
	highest := 0.0
	for range 200 {
		at := y.drive(1, driving.Input{Throttle: 1}).car.Pose().Position
		if highest = max(highest, at.Y); y.car.Airborne() {
			t.Fatalf("the wheels are off at %v", at)
		}
	}
	wantNear(t, "the highest point", highest, 2*radius-1, 1)
}

func TestACrateSlidesOffTheLedgeOfAMesh(t *testing.T) {
	for _, side := range []float64{1, -1} {
		world := newWorld(t)
		// A deck that ends at z = 10 in a wall. The second is mirrored.
		addSheet(world, 1, 2, func(i, j float64) vec { return vec{X: side * (20*i - 10), Y: -2 * max(j-1, 0), Z: min(20*j-10, 10)} })
		for try := range 20 {
			box, speed := crate(0, 0.5, 7+float64(try)/20), 5+float64(try)
			box.Friction = 0.001
			body := must(world.CreateDynamicBox(box))
			throw(t, body, 0, 0, speed)
			for range 45 {
				check(t, world.StepOnce(nil))
			}
			// Damping takes 3.7 %, and friction at most 0.2 m/s.
			wantNear(t, "the speed past the ledge", float64(must(body.State()).LinearVelocity.Z), 0.963*speed, 0.25)
			check(t, world.RemoveBody(body))
		}
	}
}

func TestMirroredMeshIsSolid(t *testing.T) {
	y := newLot(t, suv)
	addSheet(y.World, 4, 4, func(i, j float64) vec { return vec{X: 20 - 10*i, Z: 10*j - 20} })
	wantNear(t, "height", y.drive(120, driving.Input{}).car.Pose().Position.Y, suv.RestHeight, 0.2)
	wantNear(t, "the normal from above", under(t, y.World, 9, 8).Normal.Y, 1, 1e-6)
}

func TestCarHoldsItsLineOnHugeTriangles(t *testing.T) {
	for name, build := range map[string]func(*driving.World){
		"cells": func(w *driving.World) { must(w.CreateHeightfieldChunk(flatChunk(-2000, -2000, 4000, 2))) },
		"a quad": func(w *driving.World) {
			addSheet(w, 1, 1, func(i, j float64) vec { return vec{X: 4000*i - 2000, Z: 4000*j - 2000} })
		},
	} {
		y := newLot(t, suv)
		build(y.World)
		y.place(vec{X: 100, Y: 1, Z: -300}, 0)
		wantNear(t, "x on "+name, y.drive(120, driving.Input{}).drive(1200, driving.Input{Throttle: 0.3}).car.Pose().Position.X, 100, 0.4)
	}
}

func TestDebrisStaysAboveGround(t *testing.T) {
	y := newLot(t, suv)
	must(y.CreateHeightfieldChunk(flatChunk(-128, -128, 256, 32)))
	var props []jolt.Body
	for i := range 20 {
		box := crate(suv.HalfTrack*float64(i%2*2-1), 0.05, float64(10+i))
		box.HX, box.HY, box.HZ, box.Mass = 0.2, 0.05, 0.2, 0.05*float64(1+i*i)
		props = append(props, must(y.CreateDynamicBox(box)))
	}
	want(t, "a crate's layer", must(must(y.CreateDynamicBox(crate(9, 0.5, 0))).Layer()), driving.LayerMoving)
	want(t, "what a ray hits", under(t, y.World, suv.HalfTrack, 11).Body, props[1])
	rest := y.drive(120, driving.Input{}).car.Pose().Position.Y
	for y.car.Pose().Position.Z < 35 && y.StepCount() < 2000 {
		wantNear(t, "height", y.drive(1, driving.Input{Throttle: 0.3}).car.Pose().Position.Y, rest, 0.02)
	}
	wantNear(t, "distance", y.car.Pose().Position.Z, 35, 1)
	for _, prop := range props {
		wantNear(t, "a prop's height", float64(must(prop.State()).Position.Y), 0.05, 0.02)
	}
}

func TestSmallPropsLand(t *testing.T) {
	world := newWorld(t)
	must(world.CreateHeightfieldChunk(flatChunk(-64, -64, 128, 32)))
	var props []jolt.Body
	for i := range 30 {
		box := crate(float64(3*i-45), float64(5+2*i), 0.3)
		box.HX, box.HY, box.HZ, box.Activate = 0.1, 0.1, 0.1, true
		props = append(props, must(world.CreateDynamicBox(box)))
	}
	for range 420 {
		check(t, world.StepOnce(nil))
	}
	for _, prop := range props {
		wantNear(t, "a prop's height", float64(must(prop.State()).Position.Y), 0.1, 0.03)
	}
}

func TestFlushSlabsAreFeltInAnyOrder(t *testing.T) {
	slab := func(half float64, surface driving.Surface) func(*driving.World) {
		box := staticBox(0, -0.5, 0, half, 0.5, half)
		box.Surface = surface
		return func(w *driving.World) { must(w.CreateStaticBox(box)) }
	}
	ground := func(w *driving.World) { must(w.CreateHeightfieldChunk(flatChunk(-64, -64, 128, 4))) }
	builds := []func(*driving.World){ground, slab(40, "gravel"), slab(10, "ice")}
	for range 2 {
		y := newLot(t, suv)
		for _, build := range builds {
			build(y.World)
			y.drive(1, driving.Input{})
		}
		for z, surface := range map[float64]driving.Surface{0: "ice", 20: "gravel", 50: suv.DefaultSurface} {
			check(t, y.ShiftOrigin(z, z))
			y.place(vec{Y: 1, Z: z}, 0)
			for _, contact := range y.drive(60, driving.Input{}).car.WheelContacts() {
				want(t, "surface", contact.Surface, surface)
			}
		}
		slices.Reverse(builds)
	}
}

// TestContactsInBothKits changes a level of joined and flush bodies under a car, and replays that after a restore.
func TestContactsInBothKits(t *testing.T) {
	drive := action{Op: "drive", Args: args{"steps": 70, "input": args{"throttle": 1, "steer": -0.1}}}
	box := func(x, y, z, hx, hz float64, surface any) action {
		return action{Op: "staticBox", Args: args{"x": x, "y": y, "z": z, "hx": hx, "hy": 1, "hz": hz, "surface": surface}}
	}
	actions := []action{
		{Op: "world", Args: args{"collisionEvents": true}},
		{Op: "heightfield", Args: args{"x": -50, "z": -50, "size": 100, "cells": 1, "heights": []any{2, 2, 2, 2}}},
		{Op: "mesh", Args: args{"y": 2, "positions": []any{-90, 0, 9, 90, 0, 9, 0, 0, 20}}},
		{Op: "pump", Args: args{"count": 1}},
		{Op: "car", Args: args{"spawn": args{"y": 3}}},
		{Op: "dynamicBox", Args: args{"x": -0.8, "y": 12, "z": 7, "hx": 0.1, "hy": 0.1, "hz": 0.1, "mass": 1, "activate": true}},
		box(0, 1, 3, 9, 9, "gravel"),
	}
	for i := range 10 {
		actions = append(actions, box(0, 1, float64(2*i), 3, 1, "ice"), box(1.6, 3, float64(2*i), 0.5, 1, nil))
	}
	later := []action{
		drive,
		{Op: "remove", On: "body", At: 2},
		{Op: "paint", On: "body", At: 3, Args: args{"surface": "snow"}},
		{Op: "shift", Args: args{"x": 30, "z": 7}},
		box(1.6, 3, -2, 0.5, 1, nil),
		{Op: "ray", Args: args{"x": -2, "z": 12}},
		drive,
	}
	actions = append(actions, drive, drive, action{Op: "snapshot"}, drive)
	first := len(actions) - 1
	actions = slices.Concat(actions, later, []action{{Op: "restore", On: "snapshot"}, drive})
	for _, p := range playInBoth(t, []script{{"contacts", actions}}) {
		for _, o := range p.inGo {
			want(t, o.Op+"'s refusal", o.Refusal, "")
		}
		want(t, "the hash of the replay", p.inGo[len(actions)-1].Hash, p.inGo[first].Hash)
	}
}

func TestRestoreMendsLikeTheOriginal(t *testing.T) {
	y, d := newLot(t, suv), dice{rand.New(rand.NewPCG(1, 2))}
	y.ground = must(y.CreateStaticBox(staticBox(0, -1, 0, 200, 1, 200)))
	var boxes []jolt.Body
	for round := range 25 {
		for range 8 {
			at := y.car.Pose().Position
			box := staticBox(2*math.Round(at.X/2+d.within(2)), -1, 2*math.Round(at.Z/2+d.within(3)), 1, 1, oneOf(d, 1.0, 1, 3))
			box.Surface = oneOf[driving.Surface](d, "", "gravel", "gravel", "ice")
			boxes = append(boxes, must(y.CreateStaticBox(box)))
		}
		y.drive(3, driving.Input{Throttle: 0.3})
		for range 3 {
			at := d.IntN(len(boxes))
			check(t, y.RemoveBody(boxes[at]), y.SetBodySurface(boxes[(at+1)%len(boxes)], "gravel"))
			boxes = slices.Delete(boxes, at, at+1)
		}
		twin := &yard{World: newWorld(t), t: t}
		check(t, twin.Restore(must(y.AppendSnapshot(nil))))
		twin.car = twin.Vehicles()[0]
		for _, box := range boxes {
			other, _ := twin.Physics().BodyByID(box.ID())
			want(t, "bounds", must(other.Bounds()), must(box.Bounds()))
		}
		if must(twin.drive(20, y.input).StateHash()) != must(y.drive(20, y.input).StateHash()) {
			t.Fatalf("round %d differs", round)
		}
	}
}

func TestDroppedContactsFailTheStep(t *testing.T) {
	var scripts []script
	pairs := map[string]any{"maxBodyPairs": 16}
	// Slanting planks touch if they are wide. Narrow ones are only near each other.
	for limit, width := range map[string]float64{"maxContactConstraints": 0.2, "maxBodyPairs": 0.05} {
		actions := []action{{Op: "world", Args: args{"maxContactConstraints": 16, "maxBodyPairs": pairs[limit]}}}
		for i := range 100 {
			plank := args{"x": float64(i) / 2, "hx": width, "hy": 0.5, "hz": 5, "rotation": []any{0, 0.3827, 0, 0.9239}, "mass": 9, "activate": true}
			actions = append(actions, action{Op: "dynamicBox", Args: plank})
		}
		scripts = append(scripts, script{limit, append(actions, action{Op: "drive", Args: args{"steps": 30}})})
	}
	// The debug build asserts on dropped contacts.
	defer func(build string) { *joltBuild = build }(*joltBuild)
	*joltBuild = "release"
	for _, p := range playInBoth(t, scripts) {
		for _, outcomes := range [][]outcome{p.inGo, p.inJS} {
			if refusal := outcomes[len(outcomes)-1].Refusal; !strings.Contains(refusal, p.name[1:]+" is 16") {
				t.Errorf("%s: got %q", p.name, refusal)
			}
		}
	}
}

func TestADefaultWorldHoldsAPackedYard(t *testing.T) {
	world := newWorld(t)
	must(world.CreateHeightfieldChunk(flatChunk(-16, -16, 128, 16)))
	var crates []jolt.Body
	for i := range 5500 {
		box := crate(float64(i%80), 0.5, float64(i/80))
		box.Activate = true
		crates = append(crates, must(world.CreateDynamicBox(box)))
	}
	for range 6 {
		check(t, world.StepOnce(nil))
	}
	for _, body := range crates {
		wantNear(t, "a crate's height", float64(must(body.State()).Position.Y), 0.5, 0.02)
	}
}
