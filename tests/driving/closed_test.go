package driving_test

import (
	"errors"
	"reflect"
	"testing"

	"github.com/joltgen/joltgen/out/go/driving"
	"github.com/joltgen/joltgen/out/go/jolt"
)

func levelSamples(_, _ int) (driving.Samples, bool) {
	return driving.Samples{Cells: 2, Heights: make([]float32, 9)}, true
}

// callAll calls each method with zero arguments, and hands its error, if it has one, to judge.
func callAll(t *testing.T, receiver any, judge func(method string, err error)) {
	value := reflect.ValueOf(receiver)
	for i := range value.NumMethod() {
		method, name := value.Method(i), value.Type().Method(i).Name
		if name == "Close" {
			continue
		}
		t.Run(value.Type().Elem().Name()+"."+name, func(t *testing.T) {
			defer func() {
				if problem := recover(); problem != nil {
					t.Error("panic:", problem)
				}
			}()
			var zeros []reflect.Value
			for i := range method.Type().NumIn() {
				zeros = append(zeros, reflect.Zero(method.Type().In(i)))
			}
			for _, result := range method.Call(zeros) {
				if result.Type() == reflect.TypeFor[error]() {
					err, _ := result.Interface().(error)
					judge(name, err)
				}
			}
		})
	}
}

type closer interface{ Close() error }

func everything(t *testing.T) []closer {
	y := newYard(t).hitch()
	return []closer{y.trailer, y.car, must(driving.NewRing(y.World, levelSamples, driving.DefaultRingConfig())), y.World}
}

func TestWhatIsNilZeroOrClosedGivesAnError(t *testing.T) {
	closed, orphaned := everything(t), everything(t)
	check(t, closed[0].Close(), closed[1].Close(), closed[2].Close(), orphaned[3].Close())
	for name, receivers := range map[string][]closer{
		"nil":          {(*driving.Hitch)(nil), (*driving.Vehicle)(nil), (*driving.Ring)(nil), (*driving.World)(nil)},
		"zero":         {&driving.Hitch{}, &driving.Vehicle{}, &driving.Ring{}, &driving.World{}},
		"closed":       closed[:3],
		"closed world": orphaned,
	} {
		t.Run(name, func(t *testing.T) {
			for _, receiver := range receivers {
				callAll(t, receiver, func(method string, err error) {
					// Prepare may run on any goroutine, so it cannot look at whether its ring is closed.
					if !errors.Is(err, driving.ErrClosed) && !errors.Is(err, driving.ErrRemoved) && method != "Prepare" {
						t.Errorf("%T.%s gave %v, want ErrClosed or ErrRemoved", receiver, method, err)
					}
				})
				check(t, receiver.Close())
			}
		})
	}
}

func TestZeroArgumentsAreTakenOrRefusedByName(t *testing.T) {
	for _, receiver := range everything(t) {
		callAll(t, receiver, func(method string, err error) {
			var bad *driving.ValueError
			if err != nil && !errors.As(err, &bad) && !errors.Is(err, driving.ErrRemoved) && !errors.Is(err, driving.ErrBadSnapshot) {
				t.Errorf("%T.%s gave %v", receiver, method, err)
			}
		})
	}
	var refused *driving.MeshRequest
	if body, done, err := refused.Result(); body != (jolt.Body{}) || !done || err == nil {
		t.Errorf("a nil request gave %v, %v and %v, want it done with an error", body, done, err)
	}
}

func TestConstructorsNameWhatIsMissing(t *testing.T) {
	y, other := newYard(t), newYard(t)
	wantValueError(t, errOf(driving.NewWorld(driving.WorldConfig{})), "DefaultWorldConfig()")
	wantValueError(t, errOf(driving.NewVehicle(y.World, driving.VehicleConfig{})), "DefaultVehicleConfig()")
	wantValueError(t, errOf(driving.NewHitch(y.World, y.car, driving.TrailerConfig{})), "DefaultTrailerConfig()")
	wantValueError(t, errOf(driving.NewRing(y.World, nil, driving.DefaultRingConfig())), "samplesFor")
	wantValueError(t, errOf(driving.NewHitch(y.World, nil, driving.DefaultTrailerConfig())), "tractor")
	wantValueError(t, errOf(y.CreateDynamicShape(driving.CustomShape(nil), driving.DefaultDynamicBody())), "shape")
	wantIs(t, errOf(driving.NewVehicle(nil, driving.DefaultVehicleConfig())), driving.ErrClosed)
	wantIs(t, errOf(driving.NewRing(nil, levelSamples, driving.DefaultRingConfig())), driving.ErrClosed)
	wantIs(t, errOf(driving.NewHitch(nil, y.car, driving.DefaultTrailerConfig())), driving.ErrClosed)
	wantIs(t, errOf(driving.NewHitch(y.World, other.car, driving.DefaultTrailerConfig())), driving.ErrWrongWorld)
	wantIs(t, y.RemoveBody(other.ground), driving.ErrWrongWorld)
	wantIs(t, y.RemoveBody(y.car.Body()), driving.ErrInUse)
}
