//go:build ignore

package jolt

import (
	"encoding/binary"
	"fmt"
	"math"
)

// checkRestoreSavedState reads the bytes in the same order as CharacterVirtual::RestoreState, because Jolt does not
// check them. Ids need no check: Jolt treats an unknown id as that of a removed body.
func (Character) checkRestoreSavedState(data []byte) error {
	const minUpdate, maxUpdate, maxSpeed = 1e-4, 1, 501
	r := stateCheck{data: data}
	r.want(r.vec3().isUnit(), "up")
	r.want(r.word() <= uint32(InAir), "ground state")
	r.take(2 * 4) // The ground's body and sub-shape.
	r.vec3()      // Its point.
	r.normal()
	r.vec3() // Its velocity.
	r.vec3() // The position.
	r.want(Quat{r.float(), r.float(), r.float(), r.float()}.isUnit(), "rotation")
	r.want(r.vec3().lengthSquared() <= maxSpeed*maxSpeed, "velocity")
	dt := r.float()
	r.want(dt >= minUpdate && dt <= maxUpdate, "time step")
	r.flags(1)
	for contacts := r.word(); contacts > 0 && r.problem == ""; contacts-- {
		r.take(4) // The body.
		r.want(r.word() == math.MaxUint32, "contact with a character")
		r.take(4) // The sub-shape.
		r.vec3()  // The point.
		r.vec3()  // Its velocity.
		r.normal()
		r.normal()
		r.float() // The distance.
		r.float() // The fraction.
		r.want(r.take(1)[0] <= byte(Dynamic), "motion type")
		r.flags(4)
	}
	if r.problem == "" && len(r.data) > 0 {
		r.problem = "too long"
	}
	if r.problem != "" {
		return invalid("data", r.problem, "bytes from Character.AppendSavedState")
	}
	return nil
}

// stateCheck reads saved bytes and keeps the first problem. Past the end it reads zeros.
type stateCheck struct {
	data    []byte
	problem string
}

var zeroBytes [8]byte

func (r *stateCheck) take(n int) []byte {
	if len(r.data) < n {
		if r.problem == "" {
			r.problem = "cut short"
		}
		return zeroBytes[:n]
	}
	taken := r.data[:n]
	r.data = r.data[n:]
	return taken
}

func (r *stateCheck) want(ok bool, what string) {
	if !ok && r.problem == "" {
		r.problem = fmt.Sprintf("damaged (a bad %s)", what)
	}
}

func (r *stateCheck) word() uint32 { return binary.NativeEndian.Uint32(r.take(4)) }

func (r *stateCheck) float() float32 {
	const limit = 1e12 // Far beyond any real state, and its square is still finite.
	x := math.Float32frombits(r.word())
	r.want(x >= -limit && x <= limit, "number")
	return x
}

func (r *stateCheck) vec3() Vec3 { return Vec3{r.float(), r.float(), r.float()} }

func (r *stateCheck) normal() { r.want(r.vec3().lengthSquared() <= 1.01, "normal") }

func (r *stateCheck) flags(n int) {
	for _, flag := range r.take(n) {
		r.want(flag <= 1, "flag")
	}
}
