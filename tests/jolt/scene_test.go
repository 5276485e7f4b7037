// Package jolt_test uses the bindings as a program would.
package jolt_test

import (
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/joltgen/joltgen/out/go/jolt"
)

const tick = 1.0 / 60

var upright = jolt.Quat{W: 1}

// must unwraps a result that the test does not expect to fail.
func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func errOf[T any](_ T, err error) error { return err }

func wantError(t *testing.T, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Errorf("got %v, want %v", err, want)
	}
}

func wantMessage(t *testing.T, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Errorf("got %v, want an error with %q", err, part)
	}
}

func wantNear(t *testing.T, what string, got, want, tolerance float32) {
	t.Helper()
	if !(math.Abs(float64(got-want)) <= float64(tolerance)) {
		t.Errorf("%s is %v, want %v within %v", what, got, want, tolerance)
	}
}

func wantVec(t *testing.T, what string, got, want jolt.Vec3, tolerance float32) {
	t.Helper()
	if !(math.Hypot(math.Hypot(float64(got.X-want.X), float64(got.Y-want.Y)), float64(got.Z-want.Z)) <= float64(tolerance)) {
		t.Errorf("%s is %v, want %v within %v", what, got, want, tolerance)
	}
}

func newWorld(t testing.TB, changes ...func(*jolt.WorldSettings)) *jolt.World {
	settings := jolt.DefaultWorldSettings()
	for _, change := range changes {
		change(&settings)
	}
	world := must(jolt.NewWorld(settings))
	t.Cleanup(func() { check(world.Close()) })
	return world
}

func step(world *jolt.World, steps int) {
	for range steps {
		check(must(world.Step(tick)).Err())
	}
}

func dynamicAt(position jolt.Vec3) jolt.BodySettings {
	settings := jolt.DefaultBodySettings()
	settings.Position, settings.Layer = position, jolt.LayerMoving
	return settings
}

// addStatic puts a shape at the origin and closes it.
func addStatic(world *jolt.World, shape *jolt.Shape) jolt.Body {
	defer shape.Close()
	settings := jolt.DefaultBodySettings()
	settings.MotionType, settings.Friction = jolt.Static, 1
	return must(world.CreateBody(shape, settings))
}

// addGround adds a level heightfield at y = 0 that reaches 128 m from the origin.
func addGround(world *jolt.World) jolt.Body {
	const n = 33
	settings := jolt.DefaultHeightFieldSettings()
	settings.Offset, settings.Scale = jolt.Vec3{X: -128, Z: -128}, jolt.Vec3{X: 8, Y: 1, Z: 8}
	return addStatic(world, must(jolt.NewHeightField(n, make([]float32, n*n), settings)))
}

// addBall adds a dynamic sphere of radius 0.5.
func addBall(world *jolt.World, position jolt.Vec3) jolt.Body {
	shape := must(jolt.NewSphere(0.5))
	defer shape.Close()
	return must(world.CreateBody(shape, dynamicAt(position)))
}

func carSettings() jolt.WheeledVehicleSettings {
	settings := jolt.DefaultWheeledVehicleSettings()
	for _, at := range []jolt.Vec3{{X: 0.9, Z: 1.4}, {X: -0.9, Z: 1.4}, {X: 0.9, Z: -1.4}, {X: -0.9, Z: -1.4}} {
		wheel := jolt.DefaultWheelSettings()
		if wheel.Position = at; at.Z < 0 {
			wheel.MaxSteerAngle = 0
		}
		settings.Wheels = append(settings.Wheels, wheel)
	}
	front := jolt.DefaultDifferentialSettings()
	front.LeftWheel, front.RightWheel = 0, 1
	settings.Differentials = []jolt.DifferentialSettings{front}
	return settings
}

func addChassis(world *jolt.World, position jolt.Vec3) jolt.Body {
	shape := must(jolt.NewBox(jolt.Vec3{X: 0.9, Y: 0.2, Z: 2}, 0.05))
	defer shape.Close()
	settings := dynamicAt(position)
	settings.Mass = 1500
	return must(world.CreateBody(shape, settings))
}

func addCar(world *jolt.World, position jolt.Vec3) (jolt.Body, jolt.Vehicle) {
	chassis := addChassis(world, position)
	return chassis, must(world.CreateWheeledVehicle(chassis, carSettings()))
}
