// Package driving_test uses the Go driving kit as a game would. Some of its tests make the same
// calls in the JS kit, and need Node.
package driving_test

import (
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/joltgen/joltgen/out/go/driving"
	"github.com/joltgen/joltgen/out/go/jolt"
)

type vec = driving.Vec3

var down = vec{Y: -1}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func errOf[T any](_ T, err error) error { return err }

func check(t testing.TB, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s is %v, want %v", what, got, wanted)
	}
}

func wantNear(t *testing.T, what string, got, wanted, tolerance float64) {
	t.Helper()
	if isNear := math.Abs(got-wanted) <= tolerance; !isNear {
		t.Errorf("%s is %v, want %v within %v", what, got, wanted, tolerance)
	}
}

func wantIs(t *testing.T, err, target error) {
	t.Helper()
	if !errors.Is(err, target) {
		t.Errorf("got %v, want %v", err, target)
	}
}

func wantValueError(t *testing.T, err error, words string) {
	t.Helper()
	var bad *driving.ValueError
	if !errors.As(err, &bad) || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want a ValueError with %q", err, words)
	}
}

func distance(a, b vec) float64 { return math.Hypot(math.Hypot(a.X-b.X, a.Y-b.Y), a.Z-b.Z) }

func sample(height driving.HeightFunc, cx, cz int, size float64, cells int) driving.Samples {
	samples := driving.Samples{Cells: cells}
	at := func(chunk, cell int) float64 { return float64((float64(chunk) + float64(cell)/float64(cells)) * size) }
	for j := range cells + 1 {
		for i := range cells + 1 {
			samples.Heights = append(samples.Heights, float32(height(at(cx, i), at(cz, j))))
		}
	}
	return samples
}

func newWorld(t *testing.T, changes ...func(*driving.WorldConfig)) *driving.World {
	config := driving.DefaultWorldConfig()
	for _, change := range changes {
		change(&config)
	}
	world := must(driving.NewWorld(config))
	t.Cleanup(func() { check(t, world.Close()) })
	return world
}

func staticBox(x, y, z, hx, hy, hz float64) driving.StaticBox {
	box := driving.DefaultStaticBox()
	box.X, box.Y, box.Z, box.HX, box.HY, box.HZ = x, y, z, hx, hy, hz
	return box
}

// crate is a loose metre cube of 20 kg.
func crate(x, y, z float64) driving.DynamicBox {
	box := driving.DefaultDynamicBox()
	box.X, box.Y, box.Z, box.HX, box.HY, box.HZ, box.Mass = x, y, z, 0.5, 0.5, 0.5, 20
	return box
}

func trigger(x, y, z, half float64) driving.Trigger {
	box := driving.DefaultTrigger()
	box.X, box.Y, box.Z, box.HX, box.HY, box.HZ = x, y, z, half, half, half
	return box
}

func bodyCount(world *driving.World) int { return must(world.Physics().BodyCount()) }

// yard is a car on a level slab whose top is at 0.
type yard struct {
	*driving.World
	t       *testing.T
	ground  jolt.Body
	car     *driving.Vehicle
	trailer *driving.Hitch
	input   driving.Input
	env     driving.Env
	towEnv  driving.TrailerEnv
	// more updates what else a test has added.
	more func(dt float64) error
}

func newYard(t *testing.T, changes ...func(*driving.WorldConfig)) *yard {
	y := &yard{World: newWorld(t, changes...), t: t}
	y.ground = must(y.CreateStaticBox(staticBox(0, -1, 0, 500, 1, 500)))
	y.car = must(driving.NewVehicle(y.World, driving.DefaultVehicleConfig()))
	return y
}

func (y *yard) hitch() *yard {
	y.drive(60, driving.Input{})
	y.trailer = must(driving.NewHitch(y.World, y.car, driving.DefaultTrailerConfig()))
	want(y.t, "Attach", must(y.trailer.Attach()), true)
	return y
}

func (y *yard) update(dt float64) error {
	if y.more != nil {
		if err := y.more(dt); err != nil {
			return err
		}
	}
	if err := y.car.Update(dt, y.input, y.env); err != nil || y.trailer == nil {
		return err
	}
	return y.trailer.Update(dt, y.towEnv)
}

func (y *yard) drive(steps int, input driving.Input) *yard {
	y.t.Helper()
	y.input = input
	for range steps {
		check(y.t, y.StepOnce(y.update))
	}
	return y
}
