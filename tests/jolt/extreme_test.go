package jolt_test

import (
	"math"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/joltgen/joltgen/out/go/jolt"
)

func isFinite(state jolt.BodyState) bool {
	sum := float64(state.Rotation.X + state.Rotation.Y + state.Rotation.Z + state.Rotation.W)
	for _, v := range []jolt.Vec3{state.Position, state.LinearVelocity, state.AngularVelocity} {
		sum += float64(v.X) + float64(v.Y) + float64(v.Z)
	}
	return !math.IsNaN(sum) && !math.IsInf(sum, 0)
}

// numbersOf lists the float fields of a settings struct, at any depth.
func numbersOf(v reflect.Value) (numbers []reflect.Value) {
	switch {
	case v.CanFloat():
		return []reflect.Value{v}
	case v.Kind() == reflect.Array:
		for i := range v.Len() {
			numbers = append(numbers, numbersOf(v.Index(i))...)
		}
	case isPlain(v.Type()):
		for i := range v.NumField() {
			numbers = append(numbers, numbersOf(v.Field(i))...)
		}
	}
	return numbers
}

// extremeJoint joins two bodies with a few of the settings at the most extreme values that are accepted.
func extremeJoint(m maker, world *jolt.World, a, b jolt.Body, usual jolt.ConstraintSettings) []jolt.Constraint {
	settings := reflect.New(reflect.TypeOf(usual)).Elem()
	settings.Set(reflect.ValueOf(usual))
	create := func() (jolt.Constraint, error) {
		return world.CreateConstraint(a, b, settings.Interface().(jolt.ConstraintSettings))
	}
	for _, field := range []string{"NumVelocityStepsOverride", "NumPositionStepsOverride"} {
		settings.FieldByName(field).SetInt(pick(m, []int64{0, 1, 255}))
	}
	for range 20 {
		number := pick(m, numbersOf(settings))
		old := number.Float()
		number.SetFloat(pick(m, pick(m, [][]float64{extremeFloats, {1, 3, 9}})) * pick(m, []float64{1, -1}))
		if joint, err := create(); err == nil {
			check(world.RemoveConstraint(joint))
		} else {
			number.SetFloat(old)
		}
	}
	joint, err := create()
	if err != nil {
		return nil // The usual settings too may be refused for these bodies.
	}
	// Each setter of the joint's kind gets made-up values, which also starts its motors.
	for _, as := range methodsOf(reflect.ValueOf(joint), "As") {
		if kind := as.Call(nil); kind[1].IsNil() {
			for _, set := range methodsOf(kind[0], "Set") {
				arguments := make([]reflect.Value, set.Type().NumIn())
				for i := range arguments {
					arguments[i] = m.value(set.Type().In(i))
				}
				set.Call(arguments)
			}
		}
	}
	check(joint.SetEnabled(true))
	return []jolt.Constraint{joint}
}

func methodsOf(v reflect.Value, prefix string) (methods []reflect.Value) {
	for i := range v.NumMethod() {
		if strings.HasPrefix(v.Type().Method(i).Name, prefix) {
			methods = append(methods, v.Method(i))
		}
	}
	return methods
}

func TestExtremeJointsLeaveEveryBodyFinite(t *testing.T) {
	kinds := []jolt.ConstraintSettings{
		jolt.DefaultFixedConstraintSettings(), jolt.DefaultPointConstraintSettings(), jolt.DefaultDistanceConstraintSettings(),
		jolt.DefaultHingeConstraintSettings(), jolt.DefaultSliderConstraintSettings(), jolt.DefaultConeConstraintSettings(),
		jolt.DefaultSwingTwistConstraintSettings(), jolt.DefaultSixDOFConstraintSettings(), jolt.DefaultGearConstraintSettings(),
		jolt.DefaultRackAndPinionConstraintSettings(), overheadPulley(1), circleRail(),
	}
	rod := must(jolt.NewBox(jolt.Vec3{X: 0.45, Y: 0.01, Z: 0.01}, 0))
	defer rod.Close()
	for seed := range 240 {
		m := maker{Rand: rand.New(rand.NewPCG(uint64(seed), 0)), own: new(stock), foreign: new(stock), wild: true}
		world := newWorld(t, func(s *jolt.WorldSettings) { s.MaxBodies, s.MaxBodyPairs, s.MaxContactConstraints = 16, 256, 256 })
		addStatic(world, must(jolt.NewBox(jolt.Vec3{X: 50, Y: 1, Z: 50}, 0)))
		// A sleeping ball is in the chain's way, since a contact passes NaN on.
		sleeper := dynamicAt(jolt.Vec3{X: 1, Y: 1.5, Z: 0.45})
		sleeper.Activate = false
		ball := must(jolt.NewSphere(0.5))
		bodies := []jolt.Body{must(world.CreateBody(ball, sleeper))}
		ball.Close()
		for i := range 4 {
			link := dynamicAt(jolt.Vec3{X: float32(i), Y: 1.02 + m.Float32()})
			link.Mass = pick(m, []float32{0.001, 1, 1e6})
			link.Rotation, link.AngularVelocity = turn(alongY, m.Float64()), jolt.Vec3{X: 40 * m.Float32(), Z: 10}
			bodies = append(bodies, must(world.CreateBody(rod, link)))
		}
		var joints []jolt.Constraint
		for i := range 4 {
			joints = append(joints, extremeJoint(m, world, bodies[1+i], bodies[1+(i+1)%4], kinds[seed%len(kinds)])...)
		}
		dt := pick(m, []float32{1e-6, tick, tick, 1})
		for range 30 {
			must(world.Step(dt))
			for i, body := range bodies {
				if state := must(body.State()); !isFinite(state) {
					t.Fatalf("seed %d, %T: body %d is at %+v", seed, kinds[seed%len(kinds)], i, state)
				}
			}
		}
		// A body whose step is undone is left at rest, so this shows that no NaN lingers in a contact.
		for _, joint := range joints {
			check(world.RemoveConstraint(joint))
		}
		for _, body := range bodies {
			check(body.SetLinearAndAngularVelocity(jolt.Vec3{X: 5}, jolt.Vec3{}))
		}
		step(world, 1)
		for i, body := range bodies {
			if state := must(body.State()); !isFinite(state) || state.LinearVelocity == (jolt.Vec3{}) {
				t.Fatalf("seed %d: without its joints, body %d is at %+v", seed, i, state)
			}
		}
		check(world.Close())
	}
}
