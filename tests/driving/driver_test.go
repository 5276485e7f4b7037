package driving_test

import (
	"math"
	"runtime/debug"
	"slices"
	"testing"

	"github.com/joltgen/joltgen/out/go/driving"
)

type path = []driving.PathPoint

// road is a slab with some vehicles, each of which has a driver or stands.
type road struct {
	*driving.World
	t       *testing.T
	cars    []*driving.Vehicle
	drivers []*driving.Driver
	crashes int
}

func newRoad(t *testing.T) *road {
	r := &road{World: newWorld(t, func(c *driving.WorldConfig) { c.CollisionEvents = true }), t: t}
	must(r.CreateStaticBox(staticBox(0, -1, 0, 1000, 1, 1000)))
	return r
}

func (r *road) driver(points path, speed float64, isLoop bool) *driving.Driver {
	config := driving.DefaultDriverConfig()
	config.Path, config.Speed, config.Loop = points, speed, isLoop
	return must(driving.NewDriver(r.World, config))
}

func (r *road) add(preset string, x, z, yaw float64, driver *driving.Driver) *driving.Vehicle {
	config := must(driving.VehiclePreset(preset))
	config.Spawn, config.Yaw = driving.Spawn{X: x, Z: z}, yaw
	car := must(driving.NewVehicle(r.World, config))
	r.cars, r.drivers = append(r.cars, car), append(r.drivers, driver)
	return car
}

func (r *road) update(dt float64) error {
	for i, car := range r.cars {
		var input driving.Input
		if r.drivers[i] != nil {
			input = must(r.drivers[i].InputFor(car))
		}
		check(r.t, car.Update(dt, input, driving.Env{}))
	}
	return nil
}

// run calls each after every step, unless it is nil.
func (r *road) run(seconds int, each func()) {
	for range 60 * seconds {
		check(r.t, r.StepOnce(r.update))
		r.crashes += len(r.Collisions())
		if each != nil {
			each()
		}
	}
}

// oval has two straights along Z at x = -radius and radius, joined by half circles.
func oval(radius, halfLength float64) (points path) {
	for _, side := range []float64{1, -1} {
		for i := range 25 {
			sin, cos := math.Sincos(float64(i) * math.Pi / 24)
			points = append(points, driving.PathPoint{X: side * radius * cos, Z: side * (halfLength + radius*sin)})
		}
	}
	return points
}

func TestADriverKeepsItsLaneAndSlowsForBends(t *testing.T) {
	const radius, halfLength, speed = 30, 150, 20
	for _, preset := range driving.VehiclePresetNames() {
		t.Run(preset, func(t *testing.T) {
			r := newRoad(t)
			car := r.add(preset, radius, -halfLength, 0, r.driver(oval(radius, halfLength), speed, true))
			var off, fastest, inBend, lowest float64
			r.run(70, func() {
				at := car.Pose().Position
				past := max(0, math.Abs(at.Z)-halfLength)
				off = max(off, math.Abs(math.Hypot(at.X, past)-radius))
				fastest, lowest = max(fastest, car.Speed()), min(lowest, at.Z)
				if past > radius/2 {
					inBend = max(inBend, car.Speed())
				}
			})
			wantNear(t, "the furthest from the path", off, 0, 1)
			wantNear(t, "the speed in a bend", inBend, math.Sqrt(driving.DefaultDriverConfig().Cornering*radius), 0.9)
			wantNear(t, "the far end of the second bend", lowest, -halfLength-radius, 1)
			if fastest > speed+1 || fastest < 0.7*speed {
				t.Errorf("the top speed was %.1f, want up to %d", fastest, speed)
			}
		})
	}
}

func TestADriverTurnsRoundTakesCornersAndParksAtTheEnd(t *testing.T) {
	r := newRoad(t)
	car := r.add("hatchback", 3, 0, math.Pi, r.driver(path{{X: 0, Z: 0}, {X: 0, Z: 60}, {X: 0, Z: 60}, {X: 60, Z: 60}}, 14, false))
	r.run(45, nil)
	wantNear(t, "the distance from the end", distance(car.Pose().Position, vec{X: 60, Y: 0.8, Z: 60}), 0, 2)
	want(t, "Asleep", car.Asleep(), true)
}

func TestDriversQueueAndMoveOn(t *testing.T) {
	r := newRoad(t)
	driver := r.driver(path{{Z: -100}, {Z: 900}}, 25, false)
	r.add("suv", 3.5, 100, 0, nil)
	parked := r.add("truck", 0, 200, 0, nil)
	first, second := r.add("suv", 0, 0, 0, driver), r.add("suv", 0, -30, 0, driver)
	r.run(40, nil)
	wantNear(t, "the gap to the truck", 200-3.9-2.9-first.Pose().Position.Z, 2, 0.6)
	wantNear(t, "the gap in the queue", first.Pose().Position.Z-second.Pose().Position.Z-2*2.9, 2, 0.6)
	r.drivers[1] = r.driver(path{{Z: -100}, {Z: 900}}, 10, false)
	r.run(30, nil)
	wantNear(t, "the speed behind the truck", second.Speed(), 10, 0.5)
	wantNear(t, "the moving gap", parked.Pose().Position.Z-first.Pose().Position.Z-3.9-2.9, 2+1.2*10, 1.5)
	want(t, "crashes", r.crashes, 0)
}

func TestADriverBacksOutFromAWall(t *testing.T) {
	r := newRoad(t)
	must(r.CreateStaticBox(staticBox(12, 2, 0, 0.5, 2, 40)))
	car := r.add("suv", 8, 0, math.Pi/2, r.driver(path{{Z: -100}, {Z: 900}}, 10, false))
	hasBacked := false
	r.run(30, func() { hasBacked = hasBacked || car.FwdSpeed() < -1 })
	if at := car.Pose().Position; !hasBacked || at.Z < 100 || math.Abs(at.X) > 0.5 {
		t.Errorf("it is at %v, and backed out: %v", at, hasBacked)
	}
}

func TestTwoDriversThatBlockEachOtherGetPast(t *testing.T) {
	r := newRoad(t)
	a := r.add("suv", 0, -3.6, 0, r.driver(path{{Z: -100}, {Z: 900}}, 10, false))
	b := r.add("suv", -4.15, 1, math.Pi/2, r.driver(path{{X: -100, Z: 0.5}, {X: 900, Z: 0.5}}, 10, false))
	r.run(30, nil)
	if a.Pose().Position.Z < 50 || b.Pose().Position.X < 50 {
		t.Errorf("they are at %v and %v", a.Pose().Position, b.Pose().Position)
	}
}

func TestADriverRefusesWhatItCannotDrive(t *testing.T) {
	r, config := newRoad(t), driving.DefaultDriverConfig()
	wantValueError(t, errOf(driving.NewDriver(r.World, config)), "Path")
	config.Path = path{{X: 1}, {X: 1}}
	wantValueError(t, errOf(driving.NewDriver(r.World, config)), "all in one place")
	config.Path = path{{X: 1}, {X: math.NaN()}}
	wantValueError(t, errOf(driving.NewDriver(r.World, config)), "Path[1]")
	driver, car := r.driver(oval(30, 30), 10, true), r.add("suv", 0, 0, 0, nil)
	wantValueError(t, errOf(driver.InputFor(newYard(t).car)), "another world's")
	check(t, car.Close())
	wantIs(t, errOf(driver.InputFor(car)), driving.ErrRemoved)
}

func TestAFleetsPosesAreItsVehicles(t *testing.T) {
	r := newRoad(t)
	driver := r.driver(oval(30, 30), 10, true)
	r.add("suv", 30, 0, 0, driver)
	r.add("truck", -30, 0, math.Pi, driver)
	r.run(3, nil)
	poses := driving.AppendBlendedPoses(nil, r.cars, 0.25)
	want(t, "the poses", [2]driving.Pose(poses), [2]driving.Pose{r.cars[0].BlendedPose(0.25), r.cars[1].BlendedPose(0.25)})
}

func TestDrivingAndDrawingAFleetAllocatesNothing(t *testing.T) {
	r := newRoad(t)
	r.add("suv", 30, 0, 0, r.driver(oval(30, 30), 10, true))
	r.run(3, nil)
	poses, update := driving.AppendBlendedPoses(nil, r.cars, 0.25), r.update
	wantNoAllocation(t, func() {
		_ = r.StepOnce(update)
		poses = driving.AppendBlendedPoses(poses[:0], r.cars, 0.25)
	})
}

// wantNoAllocation holds only without the race detector, under which sync.Pool drops buffers at random.
func wantNoAllocation(t *testing.T, step func()) {
	t.Helper()
	info, _ := debug.ReadBuildInfo()
	if allocations := testing.AllocsPerRun(60, step); !slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		want(t, "allocations", allocations, 0)
	}
}
