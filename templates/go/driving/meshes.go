//go:build ignore

package driving

import (
	"fmt"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// MeshRequest is a mesh that waits for [World.PumpMeshQueue], since its shape takes milliseconds to build.
type MeshRequest struct {
	body jolt.Body
	done bool
	err  error
}

// Result returns the body once done. A cancelled request is done with the zero Body.
func (r *MeshRequest) Result() (body jolt.Body, done bool, err error) {
	if r == nil {
		return jolt.Body{}, true, fmt.Errorf("%w: this request was refused", ErrRemoved)
	}
	return r.body, r.done, r.err
}

// CreateStaticMeshQueued asks for a fixed mesh. One whose key is cached is done at once.
func (w *World) CreateStaticMeshQueued(mesh StaticMesh) (*MeshRequest, error) {
	if err := firstError(w.check(), validate("StaticMesh", &mesh)); err != nil {
		return nil, err
	}
	mesh.Friction = clonePointer(mesh.Friction)
	request := &MeshRequest{}
	finish := func(id int, err error) { *request = MeshRequest{w.engine.body(id), true, err} }
	if err := w.sim.requestMesh(&meshRequest{label: "StaticMesh", mesh: &mesh, finish: finish}); err != nil {
		return nil, err
	}
	return request, request.err
}

// PumpMeshQueue builds up to count new shapes, and returns how many requests are left.
func (w *World) PumpMeshQueue(count int) (int, error) {
	if err := firstError(w.check(), checkBudget("PumpMeshQueue.count", count)); err != nil {
		return 0, err
	}
	w.sim.pumpMeshQueue(count)
	return len(w.sim.meshQueue), nil
}
