package jolt_test

import (
	"errors"
	"math"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/joltgen/joltgen/out/go/jolt"
)

var idleListener = jolt.ContactListener{
	Accept: func(jolt.Contact) bool { return true },
	Adjust: func(_ jolt.Contact, response jolt.ContactResponse) jolt.ContactResponse { return response },
}

var meddlingListener = jolt.ContactListener{
	Accept: func(c jolt.Contact) bool { return (c.Body1.ID()+c.Body2.ID())%7 != 0 },
	Adjust: func(c jolt.Contact, response jolt.ContactResponse) jolt.ContactResponse {
		response.SurfaceVelocity.X, response.SurfaceSpin.Y = 1, 0.1
		response.InverseMassScale1, response.InverseMassScale2 = float32(c.Body1.ID()%3), float32(c.Body2.ID()%4)
		response.IsSensor = c.Body2.ID()%11 == 0
		return response
	},
}

func init() {
	register(topic{
		name: "listener",
		scene: func(world *jolt.World) ([]any, func(int) any) {
			check(world.SetContactListener(meddlingListener))
			return rainScene(world), nil
		},
		calls: []any{func() jolt.ContactListener { return meddlingListener }},
		cycle: func(world *jolt.World) {
			check(world.SetContactListener(idleListener))
			check(world.SetContactListener(jolt.ContactListener{}))
		},
	})
}

func adjusting(change func(*jolt.ContactResponse)) jolt.ContactListener {
	return jolt.ContactListener{Adjust: func(_ jolt.Contact, response jolt.ContactResponse) jolt.ContactResponse {
		change(&response)
		return response
	}}
}

// stepPanic steps a world once and returns what the step panicked with, if anything.
func stepPanic(world *jolt.World) (raised *jolt.CallbackPanic) {
	defer func() {
		if value := recover(); value != nil {
			raised = value.(*jolt.CallbackPanic)
		}
	}()
	step(world, 1)
	return nil
}

func TestOneWayPlatformWorksForEitherOrderOfIDs(t *testing.T) {
	const platformTag = 7
	for _, quality := range []jolt.MotionQuality{jolt.MotionDiscrete, jolt.MotionLinearCast} {
		world := newWorld(t)
		throw := func(x float32) jolt.Body {
			return addDie(world, jolt.Vec3{X: x}, func(s *jolt.BodySettings) { s.LinearVelocity.Y, s.MotionQuality = 30, quality })
		}
		before := throw(-2)
		addSlab(world, 3, func(s *jolt.BodySettings) { s.UserData = platformTag })
		after := throw(2)
		check(world.SetContactListener(jolt.ContactListener{Accept: func(c jolt.Contact) bool {
			if c.Body1.ID() > c.Body2.ID() {
				t.Error("Body1 has the higher id")
			}
			if c.UserData1 == platformTag {
				return c.Normal.Y > 0.5 && c.RelativeVelocity.Y < 1
			}
			return c.Normal.Y < -0.5 && c.RelativeVelocity.Y > -1
		}}))
		step(world, 480)
		wantNear(t, "the height of the die with the lower id", must(before.State()).Position.Y, 3.5, 0.03)
		wantNear(t, "the height of the die with the higher id", must(after.State()).Position.Y, 3.5, 0.03)
	}
}

func TestContactResponses(t *testing.T) {
	for _, c := range []struct {
		name   string
		change func(*jolt.ContactResponse)
		steps  int
		read   func(jolt.BodyState) float32
		want   float32
	}{
		{"a belt speeds the die up at µg", func(r *jolt.ContactResponse) { r.SurfaceVelocity.X, r.Friction = -5, 0.25 }, 60,
			func(s jolt.BodyState) float32 { return s.LinearVelocity.X }, 0.25 * 9.81},
		{"and then carries it", func(r *jolt.ContactResponse) { r.SurfaceVelocity.X = -2 }, 90,
			func(s jolt.BodyState) float32 { return s.LinearVelocity.X }, 2},
		{"a turntable turns it", func(r *jolt.ContactResponse) { r.SurfaceSpin.Y = -1 }, 90,
			func(s jolt.BodyState) float32 { return s.AngularVelocity.Y }, 1},
		{"a sensor contact lets it fall", func(r *jolt.ContactResponse) { r.IsSensor = true }, 15,
			func(s jolt.BodyState) float32 { return s.LinearVelocity.Y }, -9.81 / 4},
	} {
		world := newWorld(t)
		addSlab(world, 0)
		die := addDie(world, jolt.Vec3{Y: 0.5})
		check(world.SetContactListener(adjusting(c.change)))
		step(world, c.steps)
		wantNear(t, c.name, c.read(must(die.State())), c.want, 0.03)
	}
}

func TestImmovableBodyKeepsItsSpeed(t *testing.T) {
	world := newWorld(t, func(s *jolt.WorldSettings) { s.Gravity = jolt.Vec3{} })
	ram, hit := addDie(world, jolt.Vec3{}, func(s *jolt.BodySettings) { s.LinearVelocity.X = 2 }), addDie(world, jolt.Vec3{X: 1})
	check(world.SetContactListener(adjusting(func(r *jolt.ContactResponse) { r.InverseMassScale1, r.Restitution = 0, 1 })))
	step(world, 10)
	wantNear(t, "the ram's speed", must(ram.State()).LinearVelocity.X, 2, 0)
	wantNear(t, "the other's speed", must(hit.State()).LinearVelocity.X, 4, 0.01)
}

func TestListenerCannotMakeASensorSolid(t *testing.T) {
	world := newWorld(t)
	addSlab(world, 0, asSensor)
	die := addDie(world, jolt.Vec3{Y: 0.5})
	check(world.SetContactListener(adjusting(func(r *jolt.ContactResponse) { r.IsSensor = false })))
	step(world, 15)
	wantNear(t, "the speed", must(die.State()).LinearVelocity.Y, -9.81/4, 0.01)
}

func TestListenerLayers(t *testing.T) {
	world := newWorld(t)
	floor := addSlab(world, 0)
	addDie(world, jolt.Vec3{Y: 0.5})
	addDie(world, jolt.Vec3{Y: 1.5})
	var others []jolt.Body
	check(world.SetContactListener(jolt.ContactListener{Layers: jolt.MaskOf(jolt.LayerNonMoving), Accept: func(c jolt.Contact) bool {
		others = append(others, c.Body1)
		return true
	}}))
	if step(world, 1); len(others) != 1 || others[0] != floor {
		t.Errorf("the listener saw %v, want only the floor", others)
	}
}

func TestCallbackFindsTheWorldBusy(t *testing.T) {
	world := newWorld(t, func(s *jolt.WorldSettings) { s.Workers = 2 })
	rainScene(world)
	var calls atomic.Int32
	check(world.SetContactListener(jolt.ContactListener{Accept: func(c jolt.Contact) bool {
		if calls.Add(1) == 1 {
			runtime.GC()
		}
		for _, err := range []error{errOf(c.Body1.State()), world.RemoveBody(c.Body2), errOf(world.Step(tick)), world.SetContactListener(idleListener), world.Close()} {
			wantError(t, err, jolt.ErrBusy)
		}
		return true
	}}))
	if step(world, 30); calls.Load() == 0 {
		t.Error("the listener was never called")
	}
}

func TestPanicSurfacesAfterTheStep(t *testing.T) {
	pool := must(jolt.NewJobPool(2))
	defer pool.Close()
	broken := errors.New("broken")
	run := func(helpers func(*jolt.WorldSettings), listener jolt.ContactListener) (end jolt.BodyState, last *jolt.CallbackPanic) {
		world := newWorld(t, helpers)
		objects := rainScene(world)
		check(world.SetContactListener(listener))
		for range 30 {
			last = stepPanic(world)
		}
		check(world.SetContactListener(jolt.ContactListener{}))
		step(world, 30)
		return must(objects[40].(jolt.Body).State()), last
	}
	want, _ := run(onPool(nil), jolt.ContactListener{})
	for _, helpers := range []func(*jolt.WorldSettings){onPool(nil), onPool(pool), func(s *jolt.WorldSettings) { s.Workers = 2 }} {
		listener := adjusting(func(r *jolt.ContactResponse) { r.IsSensor = true; panic(broken) })
		listener.Accept = func(jolt.Contact) bool { panic(broken) }
		end, raised := run(helpers, listener)
		if raised == nil || !errors.Is(raised, broken) || !strings.Contains(string(raised.Stack), "listener_test.go") {
			t.Errorf("the step raised %v", raised)
		}
		if end != want {
			t.Error("the panics changed the result")
		}
	}
}

func TestBadResponseIsRefused(t *testing.T) {
	for field, change := range map[string]func(*jolt.ContactResponse){
		"Friction":          func(r *jolt.ContactResponse) { r.Friction = float32(math.NaN()) },
		"InverseMassScale2": func(r *jolt.ContactResponse) { r.InverseMassScale2 = 1e-30 },
		"SurfaceVelocity":   func(r *jolt.ContactResponse) { r.SurfaceVelocity.X = 1e9 },
	} {
		world := newWorld(t)
		addSlab(world, 0)
		die := addDie(world, jolt.Vec3{Y: 0.5})
		check(world.SetContactListener(adjusting(change)))
		var bad *jolt.ValueError
		if raised := stepPanic(world); raised == nil || !errors.As(raised, &bad) || bad.Field != "ContactResponse."+field {
			t.Errorf("%s: the step raised %v", field, raised)
		}
		wantNear(t, "the die's speed", must(die.State()).LinearVelocity.Y, 0, 0.01)
	}
}

func TestGoexitInACallbackClosesTheWorld(t *testing.T) {
	world := newWorld(t)
	addSlab(world, 0)
	addDie(world, jolt.Vec3{Y: 0.5})
	check(world.SetContactListener(adjusting(func(*jolt.ContactResponse) { runtime.Goexit() })))
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		step(world, 1)
	}()
	<-ended
	wantError(t, errOf(world.Step(tick)), jolt.ErrClosed)
}

func TestGoexitOnAWorkerEndsTheStep(t *testing.T) {
	pool := must(jolt.NewJobPool(1))
	defer pool.Close()
	for name, help := range map[string]func(*jolt.WorldSettings){"threads": func(s *jolt.WorldSettings) { s.Workers = 3 }, "pool": onPool(pool)} {
		t.Run(name, func(t *testing.T) {
			world := newWorld(t, help)
			addGround(world)
			for i := range 400 {
				addBall(world, jolt.Vec3{X: float32(i % 20 * 2), Y: 0.49, Z: float32(i / 20 * 2)})
			}
			// The first caller is held until a second has exited, so that one of the two is a worker.
			var calls atomic.Int32
			second := make(chan struct{})
			check(world.SetContactListener(adjusting(func(*jolt.ContactResponse) {
				if calls.Add(1) == 2 {
					close(second)
				}
				<-second
				runtime.Goexit()
			})))
			err := errOf(world.Step(tick))
			wantError(t, err, jolt.ErrClosed)
			wantMessage(t, err, "runtime.Goexit")
			wantError(t, errOf(world.BodyCount()), jolt.ErrClosed)
		})
	}
	if got, want := rainOn(pool, 20), rainOn(nil, 20); got != want {
		t.Error("the pool no longer gives the same results")
	}
}
