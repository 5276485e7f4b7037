//go:build ignore

package jolt

import (
	"sync/atomic"

	"github.com/joltgen/joltgen/out/go/internal/native"
)

const maxPoolWorkers = 64

// pool is kept alive by its JobPool, its worlds and its running tasks, so it serves them after JobPool.Close.
type pool struct {
	shared
	// panicked holds a panic of submit until one of the pool's worlds ends a step.
	panicked atomic.Pointer[CallbackPanic]
	// exit has a signal only if submit is the user's. Once it is raised, submit is not called again.
	exit exit
}

// NewJobPool creates a pool that runs jobs on up to workers goroutines, from 1 to 64. An idle pool runs none.
func NewJobPool(workers int) (*JobPool, error) {
	return openJobPool(workers, nil, func(task func()) bool {
		go task()
		return true
	})
}

// NewJobPoolOn creates a pool that runs jobs on your own workers. When jobs are ready, the pool calls submit with a
// task. submit must either arrange for the task to run once and return true, or return false. A task returns when no
// more jobs are ready. workers, from 1 to 64, is the most tasks that can be waiting or running at a time.
//
// A step never waits for a task to start, so tasks may run late, even after the pool and its worlds are closed.
// submit is called from several goroutines and from inside tasks, so it must not wait for a free worker.
// If it panics, the next step to end in one of the pool's worlds raises a [*CallbackPanic].
func NewJobPoolOn(workers int, submit func(task func()) bool) (*JobPool, error) {
	return openJobPool(workers, make(chan struct{}), submit)
}

func openJobPool(workers int, exited chan struct{}, submit func(task func()) bool) (*JobPool, error) {
	switch err := start(); {
	case err != nil:
		return nil, err
	case workers < 1 || workers > maxPoolWorkers:
		return nil, invalid("workers", workers, "at least 1 and at most 64")
	case submit == nil:
		return nil, invalid("submit", nil, "a function")
	}
	p := &pool{exit: exit{signal: exited}}
	task := p.help
	offer := func(wanted, started *int32) {
		for *started < *wanted && !p.exit.happened.Load() && submit(task) {
			*started++
		}
	}
	callback := native.NewCallback(func(wanted, started *int32) {
		returned := false
		defer func() {
			if !returned {
				p.exit.raise()
			}
		}()
		holdPanic(&p.panicked, offer, wanted, started)
		returned = true
	})
	p.ptr = native.OpenJobPool(int32(workers), uint64(callback))
	p.free = func(ptr native.Ptr) {
		native.ReleaseJobPool(ptr)
		callback.Delete()
	}
	p.users.Store(1)

	public := newJobPool(p.ptr, &call{})
	public.ref.free, public.ref.state = func(native.Ptr) { p.release() }, p
	return public, nil
}

func (p *pool) help() {
	if p.acquire() {
		defer p.release()
		returned := false
		defer func() {
			if !returned {
				native.JobPool_LoseHelper(p.ptr)
			}
		}()
		native.JobPool_Help(p.ptr)
		returned = true
	}
}

// poolUse is a world's hold on its pool.
type poolUse struct {
	world *World
	pool  *pool
}

// usePool needs a pool that the current call holds, or none.
func (w *World) usePool(public *JobPool) {
	if ref := public.shared(); ref != nil {
		p := ref.state.(*pool)
		p.acquire()
		*topicState[poolUse](w) = poolUse{w, p}
		w.stepper.pool = p
	}
}

func (u *poolUse) afterStep() {
	if u.pool.panicked.Load() != nil {
		u.world.panicked.CompareAndSwap(nil, u.pool.panicked.Swap(nil))
	}
}

func (u *poolUse) close() { u.pool.release() }
