//go:build ignore

package jolt_test

import (
	"fmt"
	"sync"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// topple drops a leaning stack of crates in a world of its own, and returns the state of the top one.
func topple(pool *jolt.JobPool) jolt.BodyState {
	settings := jolt.DefaultWorldSettings()
	settings.JobPool = pool
	world := must(jolt.NewWorld(settings))
	defer world.Close()

	cube := must(jolt.NewBox(jolt.Vec3{X: 0.5, Y: 0.5, Z: 0.5}, 0.05))
	defer cube.Close()
	body := jolt.DefaultBodySettings()
	body.MotionType = jolt.Static
	top := must(world.CreateBody(cube, body))
	body.MotionType, body.Layer = jolt.Dynamic, jolt.LayerMoving
	for range 20 {
		body.Position.X += 0.1
		body.Position.Y++
		top = must(world.CreateBody(cube, body))
	}
	for range 90 {
		must(world.Step(1.0 / 60))
	}
	return must(top.State())
}

// Three worlds step at once on one pool, and a fourth on the program's own workers. All of them end with the same
// result as a world without workers.
func Example_jobs() {
	alone := topple(nil)

	shared := must(jolt.NewJobPool(2))
	defer shared.Close()
	var matches sync.WaitGroup
	for range 3 {
		matches.Go(func() { fmt.Println("on the shared pool:", topple(shared) == alone) })
	}
	matches.Wait()

	tasks, quit := make(chan func(), 2), make(chan struct{})
	defer close(quit)
	for range 2 {
		go func() {
			for {
				select {
				case task := <-tasks:
					task()
				case <-quit:
					return
				}
			}
		}()
	}
	own := must(jolt.NewJobPoolOn(2, func(task func()) bool {
		select {
		case tasks <- task:
			return true
		default:
			return false // The workers are busy, so the step does the work itself.
		}
	}))
	defer own.Close()
	fmt.Println("on our own workers:", topple(own) == alone)
	// Output:
	// on the shared pool: true
	// on the shared pool: true
	// on the shared pool: true
	// on our own workers: true
}
