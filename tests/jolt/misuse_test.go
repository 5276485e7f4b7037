package jolt_test

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"sync"
	"testing"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// callEveryMethod gives zero arguments to each method that can fail, except Close, and reports its error.
func callEveryMethod(receiver reflect.Value, report func(name string, err error)) {
	for i := range receiver.NumMethod() {
		name, method := receiver.Type().Method(i).Name, receiver.Method(i)
		t := method.Type()
		if name == "Close" || t.NumOut() == 0 || t.Out(t.NumOut()-1) != reflect.TypeFor[error]() {
			continue
		}
		var args []reflect.Value
		for j := range t.NumIn() {
			if !t.IsVariadic() || j < t.NumIn()-1 {
				args = append(args, reflect.Zero(t.In(j)))
			}
		}
		report(receiver.Type().String()+"."+name, errorAmong(method.Call(args)))
	}
}

// handlesOf builds a scene, and returns its world and one handle of each type.
func handlesOf(world *jolt.World, topic topic) []reflect.Value {
	objects, _ := topic.scene(world)
	handles, seen := []reflect.Value{reflect.ValueOf(world)}, map[reflect.Type]bool{}
	for _, object := range objects {
		if v := reflect.ValueOf(object); v.Kind() == reflect.Struct && !isPlain(v.Type()) && !seen[v.Type()] {
			handles, seen[v.Type()] = append(handles, v), true
		}
	}
	return handles
}

func TestEveryMethodRefusesAClosedWorldAndAZeroHandle(t *testing.T) {
	for _, topic := range topics {
		if topic.scene == nil {
			continue
		}
		world := newWorld(t)
		handles := handlesOf(world, topic)
		check(world.Close())
		for _, handle := range handles {
			callEveryMethod(handle, func(name string, err error) {
				if !errors.Is(err, jolt.ErrClosed) {
					t.Errorf("%s in a closed world gave %v", name, err)
				}
			})
			callEveryMethod(reflect.Zero(handle.Type()), func(name string, err error) {
				if !errors.Is(err, jolt.ErrRemoved) && !errors.Is(err, jolt.ErrClosed) {
					t.Errorf("%s on a zero handle gave %v", name, err)
				}
			})
		}
	}
}

func TestEveryMethodRefusesARemovedBody(t *testing.T) {
	world := newWorld(t)
	stale := addBall(world, jolt.Vec3{})
	check(world.RemoveBody(stale))
	// Jolt's id comes round again after 256 reuses.
	for successor := addBall(world, jolt.Vec3{}); successor.ID() != stale.ID(); successor = addBall(world, jolt.Vec3{}) {
		check(world.RemoveBody(successor))
	}
	callEveryMethod(reflect.ValueOf(stale), func(name string, err error) {
		if !errors.Is(err, jolt.ErrRemoved) {
			t.Errorf("%s gave %v", name, err)
		}
	})
}

// The race detector is what checks the guard here.
func TestEveryMethodFromManyGoroutines(t *testing.T) {
	for _, topic := range topics {
		if topic.scene == nil {
			continue
		}
		world := newWorld(t)
		handles := handlesOf(world, topic)
		var group sync.WaitGroup
		for goroutine := range 3 {
			group.Go(func() {
				random := rand.New(rand.NewPCG(uint64(goroutine), 0))
				for round := range 30 {
					callEveryMethod(handles[random.IntN(len(handles))], func(string, error) {})
					_, err := world.Step(tick)
					if goroutine == 0 && round > 20 {
						err = world.Close()
					}
					if err != nil && !errors.Is(err, jolt.ErrBusy) && !errors.Is(err, jolt.ErrClosed) {
						t.Errorf("%s: %v", topic.name, err)
					}
				}
			})
		}
		group.Wait()
	}
}

func TestAWorldOutlivesCollectedShapes(t *testing.T) {
	for _, topic := range topics {
		if topic.scene == nil {
			continue
		}
		const steps = 10
		want := play(newWorld(t), topic, steps)
		build := topic.scene
		topic.scene = func(world *jolt.World) ([]any, func(int) any) {
			_, afterStep := build(world)
			collect()
			movableShapes() // These take the memory of anything that was freed too soon.
			return nil, afterStep
		}
		wantSameRun(t, play(newWorld(t), topic, steps), want)
	}
}
