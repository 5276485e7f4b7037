package driving_test

import (
	"fmt"
	"math"
	"runtime/debug"
	"slices"
	"testing"

	"github.com/joltgen/joltgen/out/go/driving"
	"github.com/joltgen/joltgen/out/go/jolt"
)

var suv = driving.DefaultVehicleConfig()

func (y *yard) drawn(alpha float64) []driving.Pose {
	poses := y.car.AppendWheelPoses([]driving.Pose{y.car.BlendedPose(alpha)}, alpha)
	return y.trailer.AppendWheelPoses(append(poses, y.trailer.BlendedPose(alpha)), alpha)
}

func turnBetween(a, b driving.Quat) float64 {
	return 2 * math.Acos(min(1, math.Abs(a.X*b.X+a.Y*b.Y+a.Z*b.Z+a.W*b.W)))
}

func TestEachStepIsDrawnFromWhereTheLastEnded(t *testing.T) {
	y := newYard(t).hitch().drive(30, driving.Input{Throttle: 1})
	for step := range 90 {
		ended := y.drawn(1)
		y.drive(1, driving.Input{Throttle: 1, Steer: math.Copysign(1, float64(40-step))})
		start, middle, end := y.drawn(0), y.drawn(0.5), y.drawn(1)
		want(t, "poses", len(start), 8)
		for i := range start {
			wantNear(t, "the jump", distance(start[i].Position, ended[i].Position), 0, 1e-5)
			wantNear(t, "the snap", turnBetween(start[i].Rotation, ended[i].Rotation), 0, 1e-3)
			wantNear(t, "half the way", distance(middle[i].Position, start[i].Position), distance(end[i].Position, start[i].Position)/2, 1e-3)
			wantNear(t, "half the turn", turnBetween(middle[i].Rotation, start[i].Rotation), turnBetween(middle[i].Rotation, end[i].Rotation), 1e-3)
		}
	}
	check(t, y.car.Place(driving.Pose{Position: vec{X: 50, Y: 3}, Rotation: driving.Quat{W: 1}}))
	want(t, "the first frame after a teleport", y.car.BlendedPose(0).Position, vec{X: 50, Y: 3})
}

func TestDrawnWheelsTouchTheGroundAndSteerRightTowardMinusX(t *testing.T) {
	y := newYard(t).drive(180, driving.Input{}).drive(60, driving.Input{Steer: 1})
	for i, wheel := range y.car.AppendWheelPoses(nil, 1) {
		hub := vec{X: suv.HalfTrack * float64(i%2*2-1), Y: suv.WheelRadius, Z: suv.HalfWheelbase * float64(1-i/2*2)}
		wantNear(t, "the hub's error", distance(wheel.Position, hub), 0, 0.01)
		q := wheel.Rotation
		wantNear(t, "Z of the axle", 2*(q.X*q.Z-q.W*q.Y), math.Sin(suv.MaxSteer)*float64(1-i/2), 0.01)
	}
	scale, at, err := y.car.ModelTransform(0.84, 0.24)
	check(t, err)
	wantNear(t, "the model's front axle", at.Z+(0.24+0.84)*scale, suv.HalfWheelbase, 1e-9)
	want(t, "the model's height", at.Y, -suv.RestHeight)
}

func TestTelemetry(t *testing.T) {
	y := newYard(t)
	y.env.SurfaceAt = func(_, _ float64) driving.Surface { return "grass" }
	check(t, y.SetBodySurface(y.ground, "snow"))
	var gauges driving.Telemetry
	check(t, y.drive(180, driving.Input{}).car.ReadTelemetry(&gauges))
	want(t, "Asleep", y.car.Asleep(), true)
	for i, wheel := range gauges.Wheels {
		contact := y.car.WheelContacts()[i]
		want(t, "the body's own surface", wheel.Surface, "snow")
		wantNear(t, "the load", wheel.Load, suv.Mass*9.81/4, 50)
		wantNear(t, "the suspension", wheel.Suspension, 0.68, 0.02)
		wantNear(t, "the normal", wheel.Normal.Y, 1, 1e-3)
		wantNear(t, "the contact's error", distance(wheel.Point, vec{X: contact.X, Z: contact.Z}), 0, 1e-3)
	}
	check(t, y.drive(150, driving.Input{Throttle: 1, Steer: 0.3}).car.ReadTelemetry(&gauges))
	if gauges.RPM < 2*suv.MinRPM || gauges.SteerAngle < 0.1 || gauges.Wheels[1].Load <= gauges.Wheels[0].Load {
		t.Errorf("in a right turn under power: %+v", gauges)
	}
	check(t, y.drive(20, driving.Input{Handbrake: true}).car.ReadTelemetry(&gauges))
	wantNear(t, "a locked wheel's slip", gauges.Wheels[3].LongSlip, 1, 0.01)
}

func TestAFrameAllocatesNothing(t *testing.T) {
	y := newYard(t, func(c *driving.WorldConfig) { c.CollisionEvents = true }).hitch()
	ring := must(driving.NewRing(y.World, func(cx, cz int) (driving.Samples, bool) {
		return sample(func(_, _ float64) float64 { return -5 }, cx, cz, 256, 2), true
	}, driving.DefaultRingConfig()))
	must(y.CreateTrigger(trigger(0, 0, 0, 200)))
	y.env.SurfaceAt = func(_, z float64) driving.Surface { return [...]driving.Surface{"dirt", "grass"}[int(math.Abs(z))%2] }
	y.env.WaterLevelAt = func(_, _ float64) (float64, bool) { return 0.1, true }
	y.input, y.towEnv.GroundSolidAt = driving.Input{Throttle: 1}, ring.Has
	var gauges driving.Telemetry
	var poses []driving.Pose
	update := y.update
	frame := func() {
		check(t, ring.Update(1, 1), errOf(ring.Ensure(1, 1)), errOf(y.PumpRetired(64)), errOf(y.PumpMeshQueue(1)))
		alpha := must(y.Step(1.001*dt, update))
		poses = append(poses[:0], y.car.Pose(), y.car.BlendedPose(alpha), y.trailer.BlendedPose(alpha))
		poses = y.trailer.AppendWheelPoses(y.car.AppendWheelPoses(poses, alpha), alpha)
		check(t, y.car.ReadTelemetry(&gauges))
		_, _, _ = y.car.WheelContacts(), y.trailer.HitchAngle(), under(t, y.World, 0, 0)
	}
	// The ring and the reused slices fill first.
	for range 10 {
		frame()
	}
	// The race detector makes sync.Pool drop buffers at random, so there only some frames are clean.
	clean := 0
	for range 200 {
		if testing.AllocsPerRun(1, frame) == 0 {
			clean++
		}
	}
	info, _ := debug.ReadBuildInfo()
	if isRace := slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}); clean == 0 || clean < 200 && !isRace {
		t.Errorf("only %d of 200 frames allocated nothing", clean)
	}
	want(t, "still towing at speed", y.car.Towing() && y.car.Speed() > 5, true)
}

func TestInputIsClampedAndABadValueCountsAsAbsent(t *testing.T) {
	y := newYard(t).hitch().drive(10, driving.Input{Throttle: 1})
	start := must(y.AppendSnapshot(nil))
	// drive returns at an update's error, as a game's callback does.
	drive := func(input driving.Input, env driving.Env, updateDt float64) (hash uint32, err error) {
		check(t, y.Restore(start))
		y.input, y.env = input, env
		for range 20 {
			err = y.StepOnce(func(float64) error { return y.update(updateDt) })
		}
		return must(y.StateHash()), err
	}
	want(t, "the state after clamping",
		must(drive(driving.Input{Throttle: math.Inf(1), Brake: -3, Steer: -9}, driving.Env{Wetness: 7}, dt)),
		must(drive(driving.Input{Throttle: 1, Steer: -1}, driving.Env{Wetness: 1}, dt)))

	nan, input := math.NaN(), driving.Input{Throttle: 1}
	for words, c := range map[string]struct {
		steer, dtError float64
		env            driving.Env
	}{
		"Input.Steer":  {steer: nan},
		"Update.dt":    {dtError: nan},
		"Wetness":      {env: driving.Env{Wetness: nan}},
		"WaterLevelAt": {env: driving.Env{WaterLevelAt: func(_, _ float64) (float64, bool) { return nan, true }}},
		`"Ice"`:        {env: driving.Env{SurfaceAt: func(_, _ float64) driving.Surface { return "Ice" }}},
		"HeightAt":     {env: driving.Env{NoGround: true, HeightAt: func(_, _ float64) float64 { return nan }}},
	} {
		clean := must(drive(input, driving.Env{NoGround: c.env.NoGround}, dt))
		hash, err := drive(driving.Input{Throttle: 1, Steer: c.steer}, c.env, dt+c.dtError)
		wantValueError(t, err, words)
		wantIs(t, err, driving.ErrIgnored)
		want(t, "the state after a bad "+words, hash, clean)
	}
	// Outside a step, the update itself reports it, and only once.
	wantIs(t, y.car.Update(dt, driving.Input{Brake: nan}, driving.Env{}), driving.ErrIgnored)
	check(t, y.StepOnce(nil))
}

func TestABadConfigSaysWhatIsWanted(t *testing.T) {
	world := newWorld(t)
	for words, change := range map[string]func(*driving.VehicleConfig){
		"looks like degrees":  func(c *driving.VehicleConfig) { c.MaxSteer = 34 },
		"Right is 9":          func(c *driving.VehicleConfig) { c.Differentials[0].Right = 9 },
		`DefaultSurface is "`: func(c *driving.VehicleConfig) { c.DefaultSurface = "Ice" },
		"HeightAt(0, 0)":      func(c *driving.VehicleConfig) { c.HeightAt = func(_, _ float64) float64 { return math.Inf(1) } },
	} {
		config := driving.DefaultVehicleConfig()
		change(&config)
		wantValueError(t, errOf(driving.NewVehicle(world, config)), words)
	}
	want(t, "bodies", bodyCount(world), 0)
}

func TestTheFrameAfterACallbackPanickedWorks(t *testing.T) {
	y := newYard(t).drive(30, driving.Input{})
	y.env.SurfaceAt = func(_, _ float64) driving.Surface { panic(y.Close()) }
	func() {
		defer func() { wantIs(t, recover().(error), driving.ErrBusy) }()
		y.drive(1, driving.Input{})
	}()
	y.env.SurfaceAt = nil
	want(t, "moving", y.drive(30, driving.Input{Throttle: 1}).car.Speed() > 1, true)
}

func TestAParkedPairSleepsAndWakesWhenItsGroundGoes(t *testing.T) {
	y := newYard(t).hitch().drive(300, driving.Input{})
	want(t, "Asleep", y.car.Asleep() && y.trailer.Asleep(), true)
	wantNear(t, "the trailer's hub", y.trailer.AppendWheelPoses(nil, 1)[0].Position.Y, y.trailer.Config().WheelRadius, 0.01)
	check(t, y.RemoveBody(y.ground))
	want(t, "Airborne", y.drive(30, driving.Input{}).car.Airborne(), true)
}

func TestAParkedCarLeavesJoltsStepIdlingAndReturnsWhenItsBodyWakes(t *testing.T) {
	y := newYard(t).drive(120, driving.Input{Throttle: 1}).drive(900, driving.Input{Handbrake: true})
	// Jolt's state counts the steps of each vehicle that it runs.
	joltState := func() string { return string(must(y.Physics().AppendRawState(nil))) }
	before := joltState()
	y.drive(1, driving.Input{})
	want(t, "Jolt's state stands still", joltState() == before, true)
	var gauges driving.Telemetry
	check(t, y.car.ReadTelemetry(&gauges))
	wantNear(t, "RPM", gauges.RPM, y.car.Config().MinRPM, 0)
	height := y.car.Pose().Position.Y
	check(t, y.car.Body().Activate())
	for range 20 {
		check(t, y.StepOnce(nil))
	}
	wantNear(t, "its height", y.car.Pose().Position.Y, height, 0.005)
}

func TestATrailerLetsGoOfATeleportedOrClosedTractor(t *testing.T) {
	y := newYard(t).hitch().drive(120, driving.Input{Throttle: 0.5, Steer: 0.5})
	wantNear(t, "HitchAngle", y.trailer.HitchAngle(), y.trailer.Pose().Yaw()-y.car.Pose().Yaw(), 1e-9)
	want(t, "CanDetach at speed", y.trailer.CanDetach(), false)
	left := y.trailer.Pose().Position
	check(t, y.car.Reset(driving.Spawn{X: 200}, 0))
	want(t, "Attached", y.drive(1, driving.Input{}).trailer.Attached(), false)
	wantNear(t, "the trailer's jump", distance(y.trailer.Pose().Position, left), 0, 0.2)

	y.drive(60, driving.Input{})
	for _, behind := range []float64{6, 5} {
		check(t, y.trailer.Place(200, -behind, 0, nil))
		want(t, fmt.Sprintf("Attach from %v m", behind), must(y.trailer.Attach()), behind == 5)
	}
	check(t, y.car.Close(), y.StepOnce(func(dt float64) error { return y.trailer.Update(dt, y.towEnv) }))
	want(t, "Attach to a closed tractor", y.trailer.Attached() || must(y.trailer.Attach()), false)
}

func TestARestoredTrailerWaitsForItsGround(t *testing.T) {
	y := newYard(t).hitch().drive(30, driving.Input{})
	save := must(y.trailer.Save())
	check(t, y.trailer.Place(40, 40, 1, nil), y.trailer.Restore(save, nil))
	y.towEnv.GroundSolidAt = func(_, _ float64) bool { return false }
	y.drive(y.trailer.Config().PendingAttachSteps+1, driving.Input{})
	want(t, "Attached without ground", y.trailer.Attached(), false)
	wantNear(t, "its height", y.trailer.Pose().Position.Y, save.Y, 1e-6)
	y.towEnv.GroundSolidAt = nil
	want(t, "Attached", y.drive(1, driving.Input{}).trailer.Attached(), true)
}

func TestAParkedPairSleepsOnWhenItsGroundStreamsOut(t *testing.T) {
	y := newYard(t)
	flat := func(int, int) (driving.Samples, bool) {
		return driving.Samples{Heights: make([]float32, 9), Cells: 2}, true
	}
	ring := must(driving.NewRing(y.World, flat, driving.DefaultRingConfig()))
	check(t, y.RemoveBody(y.ground), ring.UpdateAll([]vec{{X: 1, Z: 1}, {X: -1, Z: 1}, {X: 1, Z: -1}, {X: -1, Z: -1}}))
	y.hitch().drive(300, driving.Input{})
	check(t, ring.Update(5000, 0), y.ShiftOrigin(500, 0), errOf(y.PumpRetired(64)))
	y.drive(30, driving.Input{})
	want(t, "Asleep", y.car.Asleep() && y.trailer.Asleep(), true)
}

func TestAParkedCarForgetsAChunkThatStreamedOut(t *testing.T) {
	y := newYard(t)
	flat := func(int, int) (driving.Samples, bool) {
		return driving.Samples{Heights: make([]float32, 9), Cells: 2}, true
	}
	ring := must(driving.NewRing(y.World, flat, driving.DefaultRingConfig()))
	check(t, y.RemoveBody(y.ground), errOf(ring.Ensure(16, 16)), y.car.Reset(driving.Spawn{X: 16, Z: 16}, 0))
	y.drive(300, driving.Input{})
	check(t, ring.Update(5000, 0), errOf(y.PumpRetired(64)))
	var gauges driving.Telemetry
	check(t, y.drive(1, driving.Input{}).car.ReadTelemetry(&gauges))
	want(t, "Grounded", gauges.Wheels[0].Grounded, false)
	// The chunk's id comes round again after this many bodies.
	for range 256 {
		check(t, y.RemoveBody(must(y.CreateDynamicBox(crate(5000, 3, 0)))))
	}
	want(t, "Asleep", y.car.Asleep(), true)
}

func TestAParkedPairsWheelsHangWhileItIsHeldUp(t *testing.T) {
	y := newYard(t).hitch().drive(300, driving.Input{})
	drops := func() (car, trailer float64) {
		return y.car.Pose().Position.Y - y.car.AppendWheelPoses(nil, 1)[0].Position.Y,
			y.trailer.Pose().Position.Y - y.trailer.AppendWheelPoses(nil, 1)[0].Position.Y
	}
	parkedCar, parkedTrailer := drops()
	check(t, y.car.Hold(3))
	y.env.NoGround = true
	y.drive(2, driving.Input{})
	car, trailer := drops()
	want(t, "the car's wheels hang", car > parkedCar+0.02, true)
	want(t, "the trailer's wheels hang", trailer > parkedTrailer+0.02, true)
}

func TestAParkedPairFallsWhenItsFloorIsRetired(t *testing.T) {
	y := newYard(t).hitch().drive(300, driving.Input{})
	check(t, y.RetireBody(y.ground), errOf(y.PumpRetired(1)))
	want(t, "Airborne", y.drive(30, driving.Input{}).car.Airborne(), true)
}

func TestAParkedCarAndTrailerRideAFerry(t *testing.T) {
	y := newYard(t)
	platform := crate(0, 2, 0)
	platform.HX, platform.HZ, platform.Mass = 6, 20, 1e4
	ferry := must(y.CreateDynamicBox(platform))
	check(t, ferry.SetMotionType(jolt.Kinematic, jolt.Activate), y.car.Place(driving.Pose{Position: vec{Y: 3.7}, Rotation: driving.Quat{W: 1}}))
	check(t, y.hitch().trailer.Detach())
	y.drive(200, driving.Input{})
	car, trailer := y.car.Pose().Position.Z, y.trailer.Pose().Position.Z
	for step := range 240 {
		check(t, ferry.SetLinearVelocity(jolt.Vec3{Z: float32(step) / 60}), y.StepOnce(y.update))
	}
	sailed := float64(must(ferry.State()).Position.Z)
	wantNear(t, "the car's trip", y.car.Pose().Position.Z-car, sailed, 0.1)
	wantNear(t, "the trailer's trip", y.trailer.Pose().Position.Z-trailer, sailed, 0.1)
}

func TestATeleportFromATurningPlatformArrivesStill(t *testing.T) {
	y := newYard(t)
	platform := crate(0, 2, 0)
	platform.HX, platform.HZ, platform.Mass = 6, 6, 1e4
	turntable := must(y.CreateDynamicBox(platform))
	check(t, turntable.SetMotionType(jolt.Kinematic, jolt.Activate), turntable.SetAngularVelocity(jolt.Vec3{Y: 0.5}))
	check(t, y.car.Place(driving.Pose{Position: vec{Y: 3.7}, Rotation: driving.Quat{W: 1}}))
	check(t, y.drive(60, driving.Input{}).car.Reset(driving.Spawn{X: 400}, 0))
	wantNear(t, "Speed", y.drive(1, driving.Input{}).car.Speed(), 0, 0.01)
}

func TestARollbackOverADetachRepeatsForAHeldTrailerWithALoad(t *testing.T) {
	y := newYard(t).hitch()
	load := crate(0, 1.4, y.trailer.Pose().Position.Z-0.5)
	load.Activate = true
	must(y.CreateDynamicBox(load))
	y.drive(25, driving.Input{}).env.NoGround = true
	for range 20 {
		before := must(y.AppendSnapshot(nil))
		hash := must(y.drive(1, driving.Input{}).StateHash())
		check(t, y.trailer.Detach(), y.Restore(before))
		want(t, "the replayed hash", must(y.drive(1, driving.Input{}).StateHash()), hash)
	}
}
