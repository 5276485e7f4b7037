//go:build ignore

package jolt

import (
	"fmt"
	"sync/atomic"

	"github.com/joltgen/joltgen/out/go/internal/native"
)

// Step advances the world by dt seconds, from 1e-6 to 1. An error means that it did not advance.
func (w *World) Step(dt float32) (StepReport, error) { return w.StepN(dt, 1) }

// StepN advances the world by dt seconds in 1 to 4 equal collision steps, each of 1e-6 to 1 s.
// Forces, sleep and events count it as one step.
func (w *World) StepN(dt float32, collisionSteps int) (StepReport, error) {
	if err := w.enter(writing); err != nil {
		return StepReport{}, err
	}
	defer w.leave(writing)
	if ok := dt > 0 && dt <= 4; !ok {
		return StepReport{}, invalid("dt", dt, "above 0 and at most 4 s")
	}
	if collisionSteps < 1 || collisionSteps > 4 {
		return StepReport{}, invalid("collisionSteps", collisionSteps, "at least 1 and at most 4")
	}
	if each := dt / float32(collisionSteps); each < 1e-6 || each > 1 {
		return StepReport{}, invalid("dt", dt, "1e-6 to 1 s for each collision step")
	}
	raw, ok := w.stepper.step(w.ptr, dt, int32(collisionSteps))
	if !ok {
		w.ptr = 0
		return StepReport{}, fmt.Errorf("%w: a callback called runtime.Goexit in the middle of the step", ErrClosed)
	}
	w.inserted.afterStep()
	for _, topic := range w.topics {
		if topic, ok := topic.(interface{ afterStep() }); ok {
			topic.afterStep()
		}
	}
	w.resumePanic()
	return StepReport(raw), nil
}

// exit tells waiting steps that a callback ended its goroutine.
type exit struct {
	happened atomic.Bool
	signal   chan struct{}
}

func (e *exit) raise() {
	if !e.happened.Swap(true) {
		close(e.signal)
	}
}

// stepper runs the native step. After runtime.Goexit on a worker, Jolt waits for ever for that worker's job. So a step
// in which workers may run the user's code gets a goroutine of its own, which the caller can stop waiting for.
type stepper struct {
	// ownThreads and pool are the world's help, if it has any.
	ownThreads bool
	pool       *pool
	listening  bool

	// watching is set while run has the step.
	watching bool
	exit     exit
	done     chan struct{}
	// run is bound once, and reads the fields below, so that a step allocates nothing.
	run            func()
	ptr            native.Ptr
	dt             float32
	collisionSteps int32
	report         native.StepReport
}

// step reports false if the step will never end.
func (s *stepper) step(ptr native.Ptr, dt float32, collisionSteps int32) (native.StepReport, bool) {
	var submitExited chan struct{}
	if s.pool != nil && !s.pool.exit.happened.Load() {
		submitExited = s.pool.exit.signal
	}
	if submitExited == nil && (!s.listening || !s.ownThreads && s.pool == nil) {
		return native.World_StepN(ptr, dt, collisionSteps), true
	}
	if s.run == nil {
		s.exit.signal, s.done = make(chan struct{}), make(chan struct{}, 1)
		s.run = func() {
			s.report = native.World_StepN(s.ptr, s.dt, s.collisionSteps)
			s.done <- struct{}{}
		}
	}
	s.watching, s.ptr, s.dt, s.collisionSteps = true, ptr, dt, collisionSteps
	go s.run()
	select {
	case <-s.done:
		s.watching = false
		return s.report, true
	case <-s.exit.signal:
	case <-submitExited:
		s.exit.raise()
	}
	return native.StepReport{}, false
}

// callbackExited runs on a goroutine that runtime.Goexit is ending. That skips the rest of
// Jolt's call, so the native world can be neither used nor freed.
func (w *World) callbackExited() {
	if !w.stepper.watching {
		w.ptr = 0
		return
	}
	w.stepper.exit.raise()
	if w.stepper.ownThreads {
		select {} // Go ends the process if a goroutine exits on a thread that C++ started.
	}
}
