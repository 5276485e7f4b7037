package driving_test

import (
	"testing"

	"github.com/joltgen/joltgen/out/go/driving"
	"github.com/joltgen/joltgen/out/go/jolt"
)

// These tests are of a game that sets its own contact listener on Jolt.

// listenedYard has one of everything, and a weight that swings on a light link.
type listenedYard struct {
	*yard
	box    jolt.Body
	joint  *driving.BodyJoint
	person *driving.Character
	ring   *driving.Ring
}

// hashAfter calls back at the first contact of a step, and drives on.
func hashAfter(t *testing.T, call func(y *listenedYard)) (hash uint32, panicked any) {
	y := &listenedYard{yard: newYard(t).hitch()}
	y.box, y.ring = must(y.CreateDynamicBox(crate(20, 0.5, 0))), flatRing(y.World)
	above := jolt.Body{}
	for i, mass := range []float64{1, 300} {
		link, settings := crate(30+2*float64(i), 9, 0), driving.DefaultJointSettings()
		link.Mass, link.Activate = mass, true
		settings.Type, settings.Point = driving.BodyJointTypePoint, &vec{X: link.X - 1, Y: 9}
		body := must(y.CreateDynamicBox(link))
		y.joint, above = must(y.CreateJoint(body, above, settings)), body
	}
	config := driving.DefaultCharacterConfig()
	config.Spawn.X = -10
	y.person = must(driving.NewCharacter(y.World, config))
	y.drive(5, driving.Input{Throttle: 1})

	calls := 0
	check(t, y.box.Activate(), y.Physics().SetContactListener(jolt.ContactListener{
		Adjust: func(_ jolt.Contact, response jolt.ContactResponse) jolt.ContactResponse {
			if calls++; calls == 1 {
				call(y)
			}
			return response
		},
	}))
	func() {
		defer func() { panicked = recover() }()
		check(t, y.StepOnce(y.update))
	}()
	want(t, "whether the listener ran", calls > 0, true)
	return must(y.drive(20, y.input).StateHash()), panicked
}

func TestAListenersCallsAreRefusedAndChangeNothing(t *testing.T) {
	plain, _ := hashAfter(t, func(*listenedYard) {})
	hash, panicked := hashAfter(t, func(y *listenedYard) {
		heavier := y.car.Config()
		heavier.Mass *= 2
		for _, err := range []error{
			y.car.Close(), y.car.Flip(), y.car.Reset(driving.Spawn{X: 50}, 0), y.car.Retune(heavier),
			y.car.SetDetail(driving.DetailLight), y.car.Update(y.FixedDt(), driving.Input{}, driving.Env{}),
			y.trailer.Detach(), y.trailer.Close(), y.joint.Close(), y.joint.SetMotor(nil),
			y.person.Close(), y.person.Place(driving.Spawn{}, 0), y.ring.Close(), errOf(y.ring.Ensure(0, 0)),
			y.RemoveBody(y.box), y.ApplyImpulse(y.box, down, nil), errOf(y.CreateDynamicBox(crate(0, 9, 0))),
			y.ShiftOrigin(100, 0), errOf(y.AppendSnapshot(nil)), errOf(y.StateHash()), y.StepOnce(nil), y.Close(),
		} {
			wantIs(t, err, driving.ErrBusy)
		}
	})
	want(t, "the panic", panicked, nil)
	want(t, "the hash", hash, plain)
}

func TestAListenersPanicComesAfterAWholeStep(t *testing.T) {
	plain, _ := hashAfter(t, func(*listenedYard) {})
	hash, panicked := hashAfter(t, func(*listenedYard) { panic("oops") })
	if got, ok := panicked.(*jolt.CallbackPanic); !ok || got.Value != "oops" {
		t.Errorf("the step panicked with %v", panicked)
	}
	want(t, "the hash", hash, plain)
}
