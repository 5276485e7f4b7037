package jolt_test

import (
	"math"

	"github.com/joltgen/joltgen/out/go/jolt"
)

const fall = 9.81

var alongX, alongY, alongZ = jolt.Vec3{X: 1}, jolt.Vec3{Y: 1}, jolt.Vec3{Z: 1}

func init() {
	register(topic{
		name:  "constraints",
		scene: machineScene,
		calls: []any{
			jolt.HingeAt, jolt.SliderAt, jolt.SwingTwistAt, jolt.SixDOFAt,
			jolt.DefaultSpringSettings, jolt.DefaultMotorSettings, jolt.DefaultSixDOFAxisSettings,
			jolt.DefaultFixedConstraintSettings, jolt.DefaultPointConstraintSettings, jolt.DefaultDistanceConstraintSettings,
			jolt.DefaultHingeConstraintSettings, jolt.DefaultSliderConstraintSettings, jolt.DefaultConeConstraintSettings,
			jolt.DefaultSwingTwistConstraintSettings, jolt.DefaultSixDOFConstraintSettings, jolt.DefaultGearConstraintSettings,
			jolt.DefaultRackAndPinionConstraintSettings, jolt.DefaultPulleyConstraintSettings, circleRail,
			(*jolt.World).CreateConstraint, (*jolt.World).CreateConstraint,
		},
		cycle: func(world *jolt.World) {
			var made []jolt.Constraint
			for _, machine := range machines {
				made = append(made, machine.build(world)...)
			}
			step(world, 1)
			check(world.Rebase(upright, alongX))
			for _, constraint := range made {
				check(world.RemoveConstraint(constraint))
			}
			for _, body := range must(world.AppendBodies(nil)) {
				check(world.RemoveBody(body))
			}
		},
	})
}

// weightInertia is the moment of inertia of each kilogram of a weight.
const weightInertia = 0.4 * 0.5 * 0.5

// addWeight adds a ball of radius 0.5 that has no drag, never sleeps, and passes through posts and other weights.
func addWeight(world *jolt.World, position jolt.Vec3, mass float32, changes ...func(*jolt.BodySettings)) jolt.Body {
	shape := must(jolt.NewSphere(0.5))
	defer shape.Close()
	settings := jolt.DefaultBodySettings()
	settings.Position, settings.Mass, settings.AllowSleeping = position, mass, false
	settings.LinearDamping, settings.AngularDamping, settings.Layer = 0, 0, jolt.LayerNonMoving
	for _, change := range changes {
		change(&settings)
	}
	return must(world.CreateBody(shape, settings))
}

func floating(s *jolt.BodySettings) { s.GravityFactor = 0 }

func addPost(world *jolt.World) jolt.Body { return addStatic(world, must(jolt.NewSphere(0.1))) }

// mount joins a body to a new static post at the origin.
func mount(world *jolt.World, body jolt.Body, settings jolt.ConstraintSettings) jolt.Constraint {
	return must(world.CreateConstraint(addPost(world), body, settings))
}

func axle(world *jolt.World, wheel jolt.Body) jolt.HingeConstraint {
	return must(mount(world, wheel, jolt.HingeAt(must(wheel.State()).Position, alongZ, alongX)).AsHingeConstraint())
}

// circleRail is a loop of radius 2 in the XY plane, which starts at the bottom and heads towards +X.
func circleRail() jolt.PathConstraintSettings {
	const points, radius = 16, 2
	rail := jolt.DefaultPathConstraintSettings()
	rail.Looping = true
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / points)
		reach := 4 * math.Tan(math.Pi/2/points) * radius
		rail.Points = append(rail.Points, jolt.PathPoint{
			Position: jolt.Vec3{X: float32(radius * sin), Y: float32(-radius * cos)},
			Tangent:  jolt.Vec3{X: float32(reach * cos), Y: float32(reach * sin)},
			Normal:   alongZ,
		})
	}
	return rail
}

// overheadPulley takes bodies at x = -1 and x = 1 over points 10 m above them.
func overheadPulley(ratio float32) jolt.PulleyConstraintSettings {
	pulley := jolt.DefaultPulleyConstraintSettings()
	pulley.BodyPoint1, pulley.FixedPoint1 = jolt.Vec3{X: -1}, jolt.Vec3{X: -1, Y: 10}
	pulley.BodyPoint2, pulley.FixedPoint2, pulley.Ratio = alongX, jolt.Vec3{X: 1, Y: 10}, ratio
	return pulley
}

// gearPair returns two hinged wheels and the settings of a gear that refers to their hinges.
func gearPair(world *jolt.World, ratio float32) (small, large jolt.Body, gear jolt.GearConstraintSettings) {
	small, large, gear = addWeight(world, jolt.Vec3{}, 1), addWeight(world, alongX, 1), jolt.DefaultGearConstraintSettings()
	gear.HingeAxis1, gear.HingeAxis2, gear.Ratio = alongZ, alongZ, ratio
	gear.Hinge1, gear.Hinge2 = axle(world, small), axle(world, large)
	return small, large, gear
}

// rackPair is gearPair for a pinion and an upright rack.
func rackPair(world *jolt.World, ratio float32) (pinion, rack jolt.Body, mesh jolt.RackAndPinionConstraintSettings) {
	pinion, rack, mesh = addWeight(world, jolt.Vec3{}, 1), addWeight(world, alongX, 1), jolt.DefaultRackAndPinionConstraintSettings()
	mesh.HingeAxis, mesh.SliderAxis, mesh.Ratio = alongZ, alongY, ratio
	mesh.Hinge, mesh.Slider = axle(world, pinion), must(mount(world, rack, jolt.SliderAt(alongX, alongY, alongX)).AsSliderConstraint())
	return pinion, rack, mesh
}

// outrigger holds a weight 1 m to the side of the origin.
func outrigger(settings jolt.ConstraintSettings) func(*jolt.World) []jolt.Constraint {
	return func(world *jolt.World) []jolt.Constraint {
		return []jolt.Constraint{mount(world, addWeight(world, alongX, 2), settings)}
	}
}

// machines has each kind of constraint at work. The constraint comes first, then any that it needs.
var machines = []struct {
	kind  string
	build func(*jolt.World) []jolt.Constraint
}{
	{"Fixed", outrigger(jolt.DefaultFixedConstraintSettings())},
	{"Point", outrigger(jolt.DefaultPointConstraintSettings())},
	{"Hinge", outrigger(jolt.HingeAt(jolt.Vec3{}, alongZ, alongX))},
	{"Slider", outrigger(jolt.SliderAt(alongX, jolt.Vec3{X: 0.8, Y: 0.6}, alongZ))},
	{"Cone", func(world *jolt.World) []jolt.Constraint {
		cone := jolt.DefaultConeConstraintSettings()
		cone.HalfConeAngle = 0.5
		return outrigger(cone)(world)
	}},
	{"SwingTwist", func(world *jolt.World) []jolt.Constraint {
		joint := jolt.DefaultSwingTwistConstraintSettings()
		joint.NormalHalfConeAngle, joint.PlaneHalfConeAngle = 1, 1
		return outrigger(joint)(world)
	}},
	{"SixDOF", func(world *jolt.World) []jolt.Constraint {
		joint := jolt.DefaultSixDOFConstraintSettings()
		joint.Axes[jolt.SixDOFTranslationY].Mode = jolt.AxisFixed
		return outrigger(joint)(world)
	}},
	{"Distance", func(world *jolt.World) []jolt.Constraint {
		rod := jolt.DefaultDistanceConstraintSettings()
		rod.Point2 = alongX
		return outrigger(rod)(world)
	}},
	{"Gear", func(world *jolt.World) []jolt.Constraint {
		small, large, gear := gearPair(world, 2)
		check(gear.Hinge1.SetMotorState(jolt.MotorVelocity))
		check(gear.Hinge1.SetTargetAngularVelocity(3))
		check(gear.Hinge2.SetMaxFrictionTorque(0.1))
		return []jolt.Constraint{must(world.CreateConstraint(small, large, gear)), gear.Hinge1.Constraint, gear.Hinge2.Constraint}
	}},
	{"RackAndPinion", func(world *jolt.World) []jolt.Constraint {
		pinion, rack, mesh := rackPair(world, 5)
		return []jolt.Constraint{must(world.CreateConstraint(pinion, rack, mesh)), mesh.Hinge.Constraint, mesh.Slider.Constraint}
	}},
	{"Pulley", func(world *jolt.World) []jolt.Constraint {
		return []jolt.Constraint{must(world.CreateConstraint(addWeight(world, jolt.Vec3{X: -1}, 2), addWeight(world, alongX, 3), overheadPulley(1)))}
	}},
	{"Path", func(world *jolt.World) []jolt.Constraint {
		rail := circleRail()
		rail.Fraction, rail.RotationMode = 4, jolt.PathFollow
		return []jolt.Constraint{mount(world, addWeight(world, jolt.Vec3{X: 2}, 2), rail)}
	}},
}

func machineScene(world *jolt.World) ([]any, func(int) any) {
	var all []jolt.Constraint
	var objects []any
	for _, machine := range machines {
		c := machine.build(world)[0]
		_, body, err := c.Bodies()
		check(err)
		all, objects = append(all, c), append(objects, c, body)
	}
	objects = append(objects, must(all[2].AsHingeConstraint()), must(all[3].AsSliderConstraint()),
		must(all[4].AsConeConstraint()), must(all[5].AsSwingTwistConstraint()), must(all[6].AsSixDOFConstraint()),
		must(all[7].AsDistanceConstraint()), must(all[10].AsPulleyConstraint()), must(all[11].AsPathConstraint()))
	return objects, func(step int) any {
		if step == 60 {
			check(world.Rebase(turn(alongZ, 0.4), alongX))
		}
		var impulses []jolt.ConstraintImpulses
		for _, c := range all {
			impulses = append(impulses, must(c.Impulses()))
		}
		return impulses
	}
}
