//go:build ignore

package jolt_test

import (
	"fmt"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// A 10 kg ball falls through a sensor, lands and falls asleep.
func Example_events() {
	world := must(jolt.NewWorld(jolt.DefaultWorldSettings()))
	defer world.Close()
	check(world.SetEvents(jolt.EventSettings{ContactAdded: true, Sensors: true, Activation: true}))

	slab := must(jolt.NewBox(jolt.Vec3{X: 5, Y: 0.5, Z: 5}, 0.05))
	defer slab.Close()
	fixed := jolt.DefaultBodySettings()
	fixed.MotionType, fixed.Position.Y = jolt.Static, -0.5
	must(world.CreateBody(slab, fixed))
	fixed.IsSensor, fixed.Position.Y = true, 3
	must(world.CreateBody(slab, fixed))

	sphere := must(jolt.NewSphere(0.5))
	defer sphere.Close()
	ball := jolt.DefaultBodySettings()
	ball.Layer, ball.Mass, ball.Position.Y = jolt.LayerMoving, 10, 5.5
	must(world.CreateBody(sphere, ball))

	// The buffers are reused, so the loop allocates nothing once they have grown.
	var (
		contacts    []jolt.ContactEvent
		visits      []jolt.SensorEvent
		activations []jolt.ActivationEvent
	)
	for range 180 {
		must(world.Step(1.0 / 60))
		contacts = must(world.AppendContactEvents(contacts[:0]))
		visits = must(world.AppendSensorEvents(visits[:0]))
		activations = must(world.AppendActivationEvents(activations[:0]))
		for _, event := range contacts {
			if !event.IsSensor {
				fmt.Printf("landed with %.0f N s\n", event.Impulse)
			}
		}
		for _, event := range visits {
			fmt.Println("in the sensor:", event.Entered)
		}
		for _, event := range activations {
			fmt.Println("awake:", event.Active)
		}
	}
	// Output:
	// awake: true
	// in the sensor: true
	// in the sensor: false
	// landed with 99 N s
	// awake: false
}

// A crate is thrown up through a one-way platform, lands on it, and is carried off as on a conveyor belt.
func ExampleWorld_SetContactListener() {
	world := must(jolt.NewWorld(jolt.DefaultWorldSettings()))
	defer world.Close()

	slab := must(jolt.NewBox(jolt.Vec3{X: 20, Y: 0.1, Z: 2}, 0.05))
	defer slab.Close()
	fixed := jolt.DefaultBodySettings()
	fixed.MotionType, fixed.Position.Y, fixed.Friction = jolt.Static, 2, 1
	platform := must(world.CreateBody(slab, fixed))

	cube := must(jolt.NewBox(jolt.Vec3{X: 0.25, Y: 0.25, Z: 0.25}, 0.05))
	defer cube.Close()
	thrown := jolt.DefaultBodySettings()
	thrown.Layer, thrown.LinearVelocity.Y = jolt.LayerMoving, 8
	crate := must(world.CreateBody(cube, thrown))

	// Directions in a Contact run from Body1 to Body2, so they flip when the platform is the second.
	side := func(contact jolt.Contact) float32 {
		switch platform {
		case contact.Body1:
			return 1
		case contact.Body2:
			return -1
		}
		return 0
	}
	check(world.SetContactListener(jolt.ContactListener{
		Accept: func(contact jolt.Contact) bool {
			s := side(contact)
			return s == 0 || s*contact.Normal.Y > 0.5 && s*contact.RelativeVelocity.Y < 1
		},
		Adjust: func(contact jolt.Contact, response jolt.ContactResponse) jolt.ContactResponse {
			response.SurfaceVelocity.X = -2 * side(contact)
			return response
		},
	}))

	for range 180 {
		must(world.Step(1.0 / 60))
	}
	state := must(crate.State())
	fmt.Printf("%.1f m up, moving at %.1f m/s\n", state.Position.Y, state.LinearVelocity.X)
	// Output: 2.3 m up, moving at 2.0 m/s
}
