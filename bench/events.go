package main

import (
	"errors"

	"github.com/joltgen/joltgen/out/go/jolt"
)

var allEvents = jolt.EventSettings{ContactAdded: true, ContactPersisted: true, ContactRemoved: true, Sensors: true, Activation: true}

// dice are boxes on a floor that never sleep.
type dice struct {
	world *jolt.World

	contacts    []jolt.ContactEvent
	visits      []jolt.SensorEvent
	activations []jolt.ActivationEvent
}

func newDice(count int) *dice {
	limits := jolt.DefaultWorldSettings()
	limits.MaxContactConstraints = 32768
	d := &dice{world: must(jolt.NewWorld(limits))}
	floor, die := must(jolt.NewBox(jolt.Vec3{X: 200, Y: 0.5, Z: 200}, 0.05)), must(jolt.NewBox(jolt.Vec3{X: 0.5, Y: 0.5, Z: 0.5}, 0.05))
	defer floor.Close()
	defer die.Close()

	settings := jolt.DefaultBodySettings()
	settings.MotionType, settings.Position.Y, settings.Friction = jolt.Static, -0.5, 1
	must(d.world.CreateBody(floor, settings))
	settings = jolt.DefaultBodySettings()
	settings.Layer, settings.Mass, settings.AllowSleeping, settings.LinearDamping, settings.AngularDamping = jolt.LayerMoving, 10, false, 0, 0
	for i := range count {
		settings.Position = jolt.Vec3{X: float32(i%71) * 2, Y: 0.5, Z: float32(i/71) * 2}
		must(d.world.CreateBody(die, settings))
	}
	return d
}

// frame is a round of one step, with its events read. A step comes first, since a game does not change its settings in each.
func (d *dice) frame(wanted jolt.EventSettings) round {
	return func() float64 {
		check(d.world.SetEvents(wanted))
		d.step()
		return d.step()
	}
}

func (d *dice) step() float64 {
	start := threadTime()
	check(must(d.world.Step(1.0 / 60)).Err())
	d.contacts = must(d.world.AppendContactEvents(d.contacts[:0]))
	d.visits = must(d.world.AppendSensorEvents(d.visits[:0]))
	d.activations = must(d.world.AppendActivationEvents(d.activations[:0]))
	return threadTime() - start
}

// measureEvents takes resting boxes, whose step is the cheapest, so that the events count for most.
func measureEvents(r *run) {
	d := newDice(r.size(5000, 50))
	defer d.world.Close()
	all := d.frame(allEvents)
	interleave(60, all)
	if len(d.contacts) == 0 {
		check(errors.New("the boxes give no contact events"))
	}
	ms := interleave(r.size(101, 1), d.frame(jolt.EventSettings{}), all)
	r.add(compare("Go step, 5,000 resting boxes, all events", ms[1], "no events", ms[0]).atMost(1.10))
}
