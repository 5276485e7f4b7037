package jolt_test

import (
	"cmp"
	"fmt"
	"slices"
	"testing"

	"github.com/joltgen/joltgen/out/go/jolt"
)

var allEvents = jolt.EventSettings{ContactAdded: true, ContactPersisted: true, ContactRemoved: true, Sensors: true, Activation: true}

func init() {
	register(topic{
		name: "events",
		scene: func(world *jolt.World) ([]any, func(int) any) {
			objects := rainScene(world)
			var log eventLog
			return objects, func(int) any { return log.gather(world).byID() }
		},
		calls: []any{func() jolt.EventSettings { return allEvents }},
		cycle: func(world *jolt.World) {
			check(world.SetEvents(allEvents))
			sensor, ball := addSlab(world, 0, asSensor), addBall(world, jolt.Vec3{})
			step(world, 2)
			check(world.RemoveBody(ball))
			check(world.RemoveBody(sensor))
			check(world.SetEvents(jolt.EventSettings{}))
		},
	})
}

// eventLog holds one step's events in reused buffers.
type eventLog struct {
	contacts    []jolt.ContactEvent
	visits      []jolt.SensorEvent
	activations []jolt.ActivationEvent
}

func (l *eventLog) gather(world *jolt.World) *eventLog {
	l.contacts = must(world.AppendContactEvents(l.contacts[:0]))
	l.visits = must(world.AppendSensorEvents(l.visits[:0]))
	l.activations = must(world.AppendActivationEvents(l.activations[:0]))
	return l
}

// byID spells the events out without their world, so that two worlds' can be compared.
func (l *eventLog) byID() string {
	var text []byte
	for _, e := range l.contacts {
		text = fmt.Appendln(text, e.Kind, e.Body1.ID(), e.Body2.ID(), e.SubShape1, e.SubShape2, e.Point, e.Normal, e.RelativeVelocity, e.Depth, e.Impulse)
	}
	for _, e := range l.visits {
		text = fmt.Appendln(text, e.Sensor.ID(), e.Visitor.ID(), e.Entered)
	}
	for _, e := range l.activations {
		text = fmt.Appendln(text, e.Body.ID(), e.Active)
	}
	return string(text)
}

// recordEvents steps a world and returns the events of all the steps.
func recordEvents(world *jolt.World, steps int) (all eventLog) {
	for range steps {
		step(world, 1)
		all.contacts = must(world.AppendContactEvents(all.contacts))
		all.visits = must(world.AppendSensorEvents(all.visits))
		all.activations = must(world.AppendActivationEvents(all.activations))
	}
	return all
}

func asSensor(s *jolt.BodySettings) { s.IsSensor = true }

// addSlab adds a wide static box, 1 m thick, whose top is at the given height.
func addSlab(world *jolt.World, top float32, changes ...func(*jolt.BodySettings)) jolt.Body {
	settings := jolt.DefaultBodySettings()
	settings.MotionType, settings.Position.Y, settings.Friction = jolt.Static, top-0.5, 1
	return addCuboid(world, jolt.Vec3{X: 200, Y: 0.5, Z: 200}, settings, changes...)
}

// addDie adds a dynamic cube of 1 m and 10 kg, without damping.
func addDie(world *jolt.World, position jolt.Vec3, changes ...func(*jolt.BodySettings)) jolt.Body {
	settings := dynamicAt(position)
	settings.Mass, settings.LinearDamping, settings.AngularDamping = 10, 0, 0
	return addCuboid(world, jolt.Vec3{X: 0.5, Y: 0.5, Z: 0.5}, settings, changes...)
}

func addCuboid(world *jolt.World, halfExtent jolt.Vec3, settings jolt.BodySettings, changes ...func(*jolt.BodySettings)) jolt.Body {
	shape := must(jolt.NewBox(halfExtent, 0.05))
	defer shape.Close()
	for _, change := range changes {
		change(&settings)
	}
	return must(world.CreateBody(shape, settings))
}

// rainScene drops dice through a sensor onto each other and onto triangles. Some are fast enough to be swept.
func rainScene(world *jolt.World) []any {
	check(world.SetEvents(allEvents))
	objects := []any{addGround(world), addSlab(world, 2.5, asSensor)}
	for i := range 48 {
		objects = append(objects, addDie(world, jolt.Vec3{X: float32(i%4)*1.2 + float32(i)/50, Y: 1 + float32(i/16)*1.5, Z: float32(i/4%4) * 1.2}, func(s *jolt.BodySettings) {
			if s.Restitution = 0.3; i >= 44 {
				s.MotionQuality, s.LinearVelocity.Y = jolt.MotionLinearCast, -60
			}
		}))
	}
	return objects
}

func TestContactIsAddedPersistsAndIsRemoved(t *testing.T) {
	world := newWorld(t)
	floor, die := addSlab(world, 0), addDie(world, jolt.Vec3{Y: 1})
	check(world.SetEvents(allEvents))
	events := recordEvents(world, 40).contacts
	resting := events[len(events)-1]
	if resting.Body1 != floor || resting.Body2 != die || resting.IsSensor {
		t.Errorf("the resting contact is %+v", resting)
	}
	wantNear(t, "the impulse that carries 10 kg for a step", resting.Impulse, 10*9.81*tick, 0.02)

	check(world.RemoveBody(die))
	events = append(events, recordEvents(world, 2).contacts...)
	var kinds []jolt.ContactKind
	for _, event := range events {
		kinds = append(kinds, event.Kind)
	}
	if got, want := slices.Compact(kinds), []jolt.ContactKind{jolt.ContactAdded, jolt.ContactPersisted, jolt.ContactRemoved}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	gone := events[len(events)-1].Body2
	if gone.ID() != die.ID() {
		t.Errorf("the removal names body %v, want %v", gone.ID(), die.ID())
	}
	wantError(t, errOf(gone.State()), jolt.ErrRemoved)
}

func TestImpulseEstimateIsTheChangeOfMomentum(t *testing.T) {
	for name, change := range map[string]func(*jolt.BodySettings){
		"flat":       func(*jolt.BodySettings) {},
		"bouncing":   func(s *jolt.BodySettings) { s.Restitution = 0.5 },
		"on an edge": func(s *jolt.BodySettings) { s.Rotation, s.Position.Y = jolt.Quat{Z: 0.08715574, W: 0.9961947}, 0.57 },
	} {
		world := newWorld(t, func(s *jolt.WorldSettings) { s.Gravity = jolt.Vec3{} })
		addSlab(world, 0)
		die := addDie(world, jolt.Vec3{Y: 0.5}, func(s *jolt.BodySettings) { s.LinearVelocity.Y, s.Friction = -4, 0 }, change)
		check(world.SetEvents(jolt.EventSettings{ContactAdded: true}))
		events := recordEvents(world, 1).contacts
		if len(events) != 1 {
			t.Fatalf("%s: got %d events", name, len(events))
		}
		gained := 10 * (must(die.State()).LinearVelocity.Y + 4)
		wantNear(t, name+": the estimate", events[0].Impulse, gained, gained/50)
	}
}

func TestEventsOfOneContactComeInOrderOfTime(t *testing.T) {
	world := newWorld(t, func(s *jolt.WorldSettings) { s.Workers = 2 })
	rainScene(world)
	order := func(a, b jolt.ContactEvent) int {
		return cmp.Or(cmp.Compare(a.Body1.ID(), b.Body1.ID()), cmp.Compare(a.Body2.ID(), b.Body2.ID()),
			cmp.Compare(a.SubShape1, b.SubShape1), cmp.Compare(a.SubShape2, b.SubShape2))
	}
	touching, count := map[[4]uint32]bool{}, 0
	for range 40 {
		must(world.StepN(4*tick, 4))
		events := must(world.AppendContactEvents(nil))
		if !slices.IsSortedFunc(events, order) {
			t.Fatal("the events are not sorted")
		}
		for _, e := range events {
			key := [4]uint32{uint32(e.Body1.ID()), uint32(e.Body2.ID()), uint32(e.SubShape1), uint32(e.SubShape2)}
			if touching[key] == (e.Kind == jolt.ContactAdded) {
				t.Fatalf("%v while touching is %v", e.Kind, touching[key])
			}
			touching[key] = e.Kind != jolt.ContactRemoved
			count++
		}
	}
	if count < 1000 {
		t.Errorf("only %d events", count)
	}
}

// After a restore only Jolt's own cache knows which contacts end, so the second world shows what is right.
func TestEndedContactsAreThoseThatJoltFinds(t *testing.T) {
	own, byJolt := newWorld(t, func(s *jolt.WorldSettings) { s.Workers = 2 }), newWorld(t)
	scenes := map[*jolt.World][]any{own: rainScene(own), byJolt: rainScene(byJolt)}
	var got, want eventLog
	var earlier []byte
	ended := 0
	for i := range 500 {
		if i == 60 {
			earlier = must(own.AppendRawState(nil))
		}
		check(byJolt.RestoreRawState(must(byJolt.AppendRawState(nil))))
		for world, objects := range scenes {
			switch i {
			case 40, 45:
				check(world.SetEvents(jolt.EventSettings{ContactAdded: true, ContactRemoved: i == 45}))
			case 80:
				check(world.RestoreRawState(earlier))
			case 100:
				check(world.RemoveBody(objects[5].(jolt.Body)))
			case 480:
				check(objects[6].(jolt.Body).SetLinearVelocity(jolt.Vec3{Y: 5}))
			}
			must(world.StepN(tick, 1+i%17/16))
		}
		if got.gather(own).byID() != want.gather(byJolt).byID() {
			t.Fatalf("step %d gave\n%swant\n%s", i, got.byID(), want.byID())
		}
		for _, e := range got.contacts {
			if e.Kind == jolt.ContactRemoved {
				ended++
			}
		}
	}
	if ended < 200 {
		t.Errorf("only %d contacts ended", ended)
	}
}

func TestRecordingDoesNotChangeTheSimulation(t *testing.T) {
	run := func(events jolt.EventSettings, listener jolt.ContactListener) jolt.BodyState {
		world := newWorld(t)
		objects := rainScene(world)
		check(world.SetEvents(events))
		check(world.SetContactListener(listener))
		if got := recordEvents(world, 90); (events == jolt.EventSettings{}) && len(got.contacts)+len(got.visits) > 0 {
			t.Error("a world with events off recorded some")
		}
		return must(objects[40].(jolt.Body).State())
	}
	if plain := run(jolt.EventSettings{}, jolt.ContactListener{}); plain != run(allEvents, idleListener) {
		t.Error("events and an idle listener changed the result")
	}
}

func TestSensorHoldsASleepingVisitor(t *testing.T) {
	world := newWorld(t)
	addGround(world)
	sensor := addSlab(world, 1, asSensor)
	check(world.SetEvents(jolt.EventSettings{Sensors: true}))
	part := jolt.DefaultCompoundChild()
	part.Shape = must(jolt.NewBox(jolt.Vec3{X: 0.4, Y: 0.4, Z: 0.4}, 0))
	defer part.Shape.Close()
	other := part
	other.Position.X = 2
	pair := must(jolt.NewCompound([]jolt.CompoundChild{part, other}))
	defer pair.Close()
	visitor := must(world.CreateBody(pair, dynamicAt(jolt.Vec3{Y: 2})))

	want := func(when string, steps int, entered ...bool) {
		t.Helper()
		got := recordEvents(world, steps).visits
		if !slices.EqualFunc(got, entered, func(e jolt.SensorEvent, entered bool) bool {
			return e.Sensor == sensor && e.Visitor.ID() == visitor.ID() && e.Entered == entered
		}) {
			t.Errorf("%s: got %+v, want %v", when, got, entered)
		}
	}
	want("falling in", 120, true)
	if must(visitor.IsActive()) {
		t.Fatal("the visitor is awake")
	}
	check(visitor.Activate())
	want("waking", 5)
	check(visitor.SetLinearVelocity(jolt.Vec3{Y: 5}))
	want("jumping out and back", 180, false, true)
	check(world.RemoveBody(visitor))
	want("removed in its sleep", 2, false)
}

func TestActivationEventsCoverCallsBetweenSteps(t *testing.T) {
	world := newWorld(t)
	addSlab(world, 0)
	check(world.SetEvents(jolt.EventSettings{Activation: true}))
	lower := addDie(world, jolt.Vec3{Y: 0.5})
	want := func(steps int, events ...jolt.ActivationEvent) {
		t.Helper()
		if got := recordEvents(world, steps).activations; !slices.Equal(got, events) {
			t.Errorf("got %+v, want %+v", got, events)
		}
	}
	woke := func(b jolt.Body) jolt.ActivationEvent { return jolt.ActivationEvent{Body: b, Active: true} }
	want(60, woke(lower), jolt.ActivationEvent{Body: lower})
	check(lower.Activate())
	check(lower.Deactivate())
	upper := addDie(world, jolt.Vec3{Y: 1.5})
	want(1, woke(lower), jolt.ActivationEvent{Body: lower}, woke(lower), woke(upper))
}

func TestEventsAndListenersAllocateNothing(t *testing.T) {
	pool := must(jolt.NewJobPoolOn(1, func(task func()) bool { task(); return true }))
	defer pool.Close()
	world := newWorld(t, onPool(pool))
	rainScene(world)
	check(world.SetContactListener(idleListener))
	var start jolt.WorldState
	check(world.SaveState(&start))
	log := eventLog{make([]jolt.ContactEvent, 0, 1024), make([]jolt.SensorEvent, 0, 64), make([]jolt.ActivationEvent, 0, 64)}
	for name, read := range map[string]func(){
		"contacts":    func() { must(world.AppendContactEvents(log.contacts)) },
		"visits":      func() { must(world.AppendSensorEvents(log.visits)) },
		"activations": func() { must(world.AppendActivationEvents(log.activations)) },
	} {
		check(world.RestoreState(&start))
		if n := testing.AllocsPerRun(30, func() { step(world, 1) }) + testing.AllocsPerRun(400, read); n != 0 {
			t.Errorf("a step and a read of its %s allocate %v times", name, n)
		}
	}
}
