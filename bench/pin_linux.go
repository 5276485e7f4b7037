package main

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// pin keeps this goroutine, and the programs that it starts, on one core: two cores of a virtual machine can differ
// in speed by more than what is measured.
func pin() (unpin func()) {
	runtime.LockOSThread()
	var allowed, one unix.CPUSet
	check(unix.SchedGetaffinity(0, &allowed))
	core := 0
	for !allowed.IsSet(core) {
		core++
	}
	one.Set(core)
	check(unix.SchedSetaffinity(0, &one))
	return func() {
		check(unix.SchedSetaffinity(0, &allowed))
		runtime.UnlockOSThread()
	}
}
