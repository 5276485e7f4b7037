package driving_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/joltgen/joltgen/out/go/driving"
	"github.com/joltgen/joltgen/out/go/jolt"
)

// newTrack is a yard with room to reach a high speed.
func newTrack(t *testing.T, preset string, detail driving.Detail, rate float64) *yard {
	y := &yard{World: newWorld(t, func(c *driving.WorldConfig) { c.FixedDt = 1 / rate }), t: t}
	y.ground = must(y.CreateStaticBox(staticBox(0, -1, 0, 1000, 1, 1000)))
	config := must(driving.VehiclePreset(preset))
	config.Detail = detail
	y.car = must(driving.NewVehicle(y.World, config))
	return y.driveFor(2, driving.Input{})
}

func (y *yard) driveFor(seconds float64, input driving.Input) *yard {
	return y.drive(int(math.Round(seconds/y.FixedDt())), input)
}

func (y *yard) cruise(seconds, speed, steer float64) {
	for range int(seconds / y.FixedDt()) {
		y.drive(1, driving.Input{Throttle: speed - y.car.Speed(), Steer: steer})
	}
}

// handling measures a launch, a stop and two turns.
func (y *yard) handling() map[string]float64 {
	figures := map[string]float64{"the height at rest": y.car.Pose().Position.Y}
	figures["the speed after 2 s"] = y.driveFor(2, driving.Input{Throttle: 1}).car.Speed()
	figures["the speed after 6 s"] = y.driveFor(4, driving.Input{Throttle: 1}).car.Speed()
	speed := min(y.car.Config().TopSpeed/2, 15)
	for y.car.Speed() > speed {
		y.drive(1, driving.Input{Brake: 0.2})
	}
	y.cruise(4, speed, 0)
	from, squared := y.car.Pose().Position, y.car.Speed()*y.car.Speed()
	for y.car.Speed() > 0.5 {
		y.drive(1, driving.Input{Brake: 1})
	}
	figures["the slowing in a stop"] = squared / 2 / distance(from, y.car.Pose().Position)
	for name, turn := range map[string][2]float64{"the tightest radius": {speed / 5, 1}, "the radius of a bend": {speed, 0.2}} {
		check(y.t, y.car.Reset(driving.Spawn{}, 0))
		y.cruise(9, turn[0], turn[1])
		var way, turned float64
		for range int(2 / y.FixedDt()) {
			y.drive(1, driving.Input{Throttle: turn[0] - y.car.Speed(), Steer: turn[1]})
			way += y.car.Speed()
			turned += float64(must(y.car.Body().State()).AngularVelocity.Y)
		}
		figures[name] = way / math.Abs(turned)
	}
	return figures
}

func TestALightVehicleDrivesLikeItsFullSelf(t *testing.T) {
	for _, preset := range wheeledPresets() {
		t.Run(preset, func(t *testing.T) {
			for _, rate := range []float64{60, 120} {
				full := newTrack(t, preset, driving.DetailFull, rate).handling()
				for name, got := range newTrack(t, preset, driving.DetailLight, rate).handling() {
					if got < 0.85*full[name] || got > 1.15*full[name] {
						t.Errorf("at %.0f Hz %s is %.2f, want within 15 %% of %.2f", rate, name, got, full[name])
					}
				}
			}
		})
	}
}

// settled is the speed and the radius that an input leads to.
func (y *yard) settled(input driving.Input) (speed, radius float64) {
	check(y.t, y.car.Reset(driving.Spawn{}, 0))
	y.driveFor(9, input)
	turned, steps := 0.0, int(1/y.FixedDt())
	for range steps {
		speed += y.drive(1, input).car.Speed()
		turned += float64(must(y.car.Body().State()).AngularVelocity.Y)
	}
	return speed / float64(steps), speed / math.Abs(turned)
}

func TestALightVehicleSettlesIntoTheSameTurn(t *testing.T) {
	inputs := []driving.Input{{Throttle: 0.15, Steer: 1}, {Throttle: 0.25, Steer: 0.5}, {Throttle: 0.5, Steer: 0.2}, {Throttle: 1, Steer: 0.3}}
	for _, preset := range wheeledPresets() {
		t.Run(preset, func(t *testing.T) {
			full, light := newTrack(t, preset, driving.DetailFull, 60), newTrack(t, preset, driving.DetailLight, 60)
			for _, input := range inputs {
				speed, radius := full.settled(input)
				gotSpeed, gotRadius := light.settled(input)
				// So light a pedal does not move every vehicle.
				wantNear(t, fmt.Sprint("the speed at ", input), gotSpeed, speed, max(0.15*speed, 0.1))
				if speed > 0.5 {
					wantNear(t, fmt.Sprint("the radius at ", input), gotRadius, radius, 0.15*radius)
				}
			}
		})
	}
}

func TestALightVehicleThatSpinsItsWheelsSettlesIntoTheSameTurn(t *testing.T) {
	full, light := newTrack(t, "hatchback", driving.DetailFull, 60), newTrack(t, "hatchback", driving.DetailLight, 60)
	for _, steer := range []float64{0.5, 0.75, 1} {
		input := driving.Input{Throttle: 1, Steer: steer}
		speed, radius := full.settled(input)
		gotSpeed, gotRadius := light.settled(input)
		wantNear(t, fmt.Sprint("the speed at ", input), gotSpeed, speed, 0.15*speed)
		wantNear(t, fmt.Sprint("the radius at ", input), gotRadius, radius, 0.15*radius)
	}
	var gauges driving.Telemetry
	check(t, light.driveFor(3, driving.Input{Throttle: 0.2}).car.ReadTelemetry(&gauges))
	want(t, "the slip once it is light again", gauges.Wheels[0].LongSlip, 0)
}

func TestGroundGripsByTheFrictionThatItWasGivenLater(t *testing.T) {
	stop := func(preset string, detail driving.Detail, friction float64, isLater bool) float64 {
		y := &yard{World: newWorld(t), t: t}
		floor := staticBox(0, -1, 0, 1000, 1, 1000)
		if !isLater {
			floor.Friction = &friction
		}
		y.ground = must(y.CreateStaticBox(floor))
		config := must(driving.VehiclePreset(preset))
		config.Detail = detail
		y.car = must(driving.NewVehicle(y.World, config))
		if y.driveFor(2, driving.Input{}); isLater {
			check(t, y.SetBodyFriction(y.ground, friction))
		}
		check(t, y.car.Body().SetLinearVelocity(jolt.Vec3{Z: 20}))
		return y.driveFor(1.5, driving.Input{Brake: 1}).car.Pose().Position.Z
	}
	for _, preset := range []string{"suv", "roadster"} {
		for _, detail := range []driving.Detail{driving.DetailFull, driving.DetailLight} {
			for _, friction := range []float64{0.02, 2} {
				way := stop(preset, detail, friction, false)
				wantNear(t, fmt.Sprintln("the way of", preset, detail, friction), stop(preset, detail, friction, true), way, 0.01*way)
			}
		}
	}
}

func TestATrailerSwingsAsFarBehindALightVehicle(t *testing.T) {
	swing := func(preset string, detail driving.Detail, steer float64) (most float64) {
		y, config := newTrack(t, preset, detail, 60), driving.DefaultTrailerConfig()
		config.Mass, config.AntiRoll = 1100, 1500
		y.trailer = must(driving.NewHitch(y.World, y.car, config))
		want(t, "Attach", must(y.trailer.Attach()), true)
		for y.car.SpeedKmh() < 60 {
			y.drive(1, driving.Input{Throttle: 1})
		}
		y.driveFor(1, driving.Input{Throttle: 1, Steer: steer})
		for range 300 {
			y.drive(1, driving.Input{Brake: 1, Steer: steer})
			most = max(most, math.Abs(math.Remainder(y.car.Pose().Yaw()-y.trailer.Pose().Yaw(), 2*math.Pi)))
		}
		return most
	}
	for preset, steer := range map[string]float64{"suv": 0.35, "pickup": 0.2, "roadster": 0.2} {
		full := swing(preset, driving.DetailFull, steer)
		want(t, "a jackknife behind the "+preset, full > 1, preset == "suv")
		wantNear(t, "the swing behind the "+preset, swing(preset, driving.DetailLight, steer), full, 0.15*full)
	}
}

func TestALightLorrySleepsWhereverItParks(t *testing.T) {
	hills := func(x, z float64) float64 { return 1.5 * math.Sin(x/15) * math.Sin(z/12) }
	y := &yard{World: newWorld(t), t: t}
	ground := sample(hills, 0, 0, 256, 128)
	must(y.CreateHeightfieldChunk(driving.HeightfieldChunk{Size: 256, Cells: 128, Heights: ground.Heights}))
	config, load := must(driving.VehiclePreset("tractorUnit")), must(driving.TrailerPreset("semiTrailer"))
	config.Detail, config.HeightAt, config.Spawn, load.Mass = driving.DetailLight, hills, driving.Spawn{X: 141, Z: 38}, 32000
	y.car = must(driving.NewVehicle(y.World, config))
	y.trailer = must(driving.NewHitch(y.driveFor(2, driving.Input{}).World, y.car, load))
	want(t, "Attach", must(y.trailer.Attach()), true)
	for range 8 {
		y.driveFor(4, driving.Input{Throttle: 0.6}).driveFor(4, driving.Input{Brake: 1}).driveFor(6, driving.Input{})
		want(t, "Asleep", y.car.Asleep(), true)
	}
}

func TestASwitchOfDetailShowsNoJump(t *testing.T) {
	for _, preset := range wheeledPresets() {
		t.Run(preset, func(t *testing.T) {
			y := newTrack(t, preset, driving.DetailFull, 60)
			config := y.car.Config()
			speed := min(config.TopSpeed/2, 12)
			y.cruise(9, speed, 0.15)
			height := y.car.Pose().Position.Y
			for _, detail := range []driving.Detail{driving.DetailLight, driving.DetailFull, driving.DetailLight} {
				check(t, y.car.SetDetail(detail))
				want(t, "Detail", y.car.Config().Detail, detail)
				for range 40 {
					velocity, hub := y.car.Velocity(), y.car.AppendWheelPoses(nil, 1)[0].Position.Y
					y.drive(1, driving.Input{Throttle: speed - y.car.Speed(), Steer: 0.15})
					wantNear(t, "the change of velocity in a step", distance(velocity, y.car.Velocity()), 0, 0.15)
					wantNear(t, "the height", y.car.Pose().Position.Y, height, 0.02*config.WheelRadius)
					wantNear(t, "a hub's height", y.car.AppendWheelPoses(nil, 1)[0].Position.Y, hub, 0.02*config.WheelRadius)
					want(t, "Airborne", y.car.Airborne(), false)
				}
			}
		})
	}
}

func TestALightVehicleShowsItsOwnWheelsAndAllocatesNothing(t *testing.T) {
	y := newTrack(t, "suv", driving.DetailLight, 60).driveFor(3, driving.Input{Throttle: 0.3})
	var gauges driving.Telemetry
	check(t, y.car.ReadTelemetry(&gauges))
	weight := 0.0
	for _, wheel := range gauges.Wheels {
		weight += wheel.Load
		want(t, "the ground", wheel.Body, y.ground)
		// Jolt's wheels always slip a little under power.
		want(t, "LongSlip", wheel.LongSlip, 0)
		wantNear(t, "the rim's speed", wheel.SpinRate*y.car.Config().WheelRadius, y.car.Speed(), 0.3)
	}
	wantNear(t, "the weight", weight, 2000*9.81, 200)
	update := y.update
	wantNoAllocation(t, func() { _ = y.StepOnce(update) })

	wantValueError(t, y.car.SetDetail("low"), `"full" or "light"`)
	want(t, "Detail", y.car.Detail(), driving.DetailLight)
	y.driveFor(6, driving.Input{Brake: 1}).driveFor(2, driving.Input{})
	want(t, "Asleep", y.car.Asleep(), true)
	check(t, y.RemoveBody(y.ground))
	want(t, "Airborne", y.driveFor(0.5, driving.Input{}).car.Airborne(), true)
}

func TestALightVehicleStaysLightThroughARetuneAndARollback(t *testing.T) {
	for _, name := range []string{"suv", "roadster"} {
		y := newTrack(t, name, driving.DetailLight, 60).driveFor(2, driving.Input{Throttle: 0.5})
		config, speed := y.car.Config(), y.car.Speed()
		before := must(y.AppendSnapshot(nil))
		config.Mass *= 1.5
		check(t, y.car.Retune(config))
		after := must(y.AppendSnapshot(nil))
		wantNear(t, "the speed", y.drive(2, driving.Input{}).car.Speed(), speed, 0.3)
		hash := must(y.driveFor(2, driving.Input{Throttle: 0.3}).StateHash())
		var gauges driving.Telemetry
		check(t, y.car.ReadTelemetry(&gauges))
		weight := 0.0
		for _, wheel := range gauges.Wheels {
			weight += wheel.Load
			want(t, "LongSlip", wheel.LongSlip, 0)
		}
		wantNear(t, "the weight", weight/config.Mass, 9.81, 0.3)
		check(t, y.Restore(before), y.Restore(after))
		want(t, "the hash", must(y.drive(2, driving.Input{}).driveFor(2, driving.Input{Throttle: 0.3}).StateHash()), hash)
	}
}

// wheeledPresets leaves out those on tracks, which cannot be light.
func wheeledPresets() []string {
	return slices.DeleteFunc(driving.VehiclePresetNames(), func(name string) bool {
		return must(driving.VehiclePreset(name)).Layout == driving.LayoutTracked
	})
}
