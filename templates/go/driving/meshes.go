//go:build ignore

package driving

import (
	"fmt"
	"math"
	"slices"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// MeshRequest is a mesh that waits for [World.PumpMeshQueue], since its shape takes milliseconds to build.
type MeshRequest struct {
	mesh     StaticMesh
	vertices []jolt.Vec3
	body     jolt.Body
	done     bool
	err      error
}

// Result returns the body once done. A cancelled request is done with the zero Body.
func (r *MeshRequest) Result() (body jolt.Body, done bool, err error) {
	if r == nil {
		return jolt.Body{}, true, fmt.Errorf("%w: this request was refused", ErrRemoved)
	}
	return r.body, r.done, r.err
}

// copyGeometry checks a mesh's slices and copies them, since the caller may reuse its own meanwhile.
func (r *MeshRequest) copyGeometry() error {
	positions, indices := r.mesh.Positions, r.mesh.Indices
	vertexCount := len(positions) / 3
	if len(positions)%3 != 0 || vertexCount < 3 || vertexCount > 3*maxMeshTriangles {
		return newValueError("StaticMesh.Positions", listLength(len(positions)), fmt.Sprintf("3 for each of 3 to %d vertices", 3*maxMeshTriangles))
	}
	if len(indices)%3 != 0 || len(indices) == 0 || len(indices) > 3*maxMeshTriangles {
		return newValueError("StaticMesh.Indices", listLength(len(indices)), fmt.Sprintf("3 for each of 1 to %d triangles", maxMeshTriangles))
	}
	for i, value := range positions {
		if isNear := math.Abs(float64(value)) <= maxMeshExtent; !isNear {
			return newValueError(fmt.Sprintf("StaticMesh.Positions[%d]", i), value, fmt.Sprintf("within %v m of 0", maxMeshExtent))
		}
	}
	for i, index := range indices {
		if int(index) >= vertexCount {
			return newValueError(fmt.Sprintf("StaticMesh.Indices[%d]", i), index, fmt.Sprintf("a vertex from 0 to %d", vertexCount-1))
		}
	}
	r.vertices = make([]jolt.Vec3, vertexCount)
	for i := range r.vertices {
		r.vertices[i] = jolt.Vec3{X: positions[3*i], Y: positions[3*i+1], Z: positions[3*i+2]}
	}
	r.mesh.Positions, r.mesh.Indices = nil, slices.Clone(indices)
	return nil
}

func (r *MeshRequest) buildMesh() (*jolt.Shape, error) {
	// A cached key's slices were never read, and IsCancelled may have pushed it out of the cache.
	if r.vertices == nil {
		if err := r.copyGeometry(); err != nil {
			return nil, err
		}
	}
	settings := jolt.DefaultMeshSettings()
	settings.BuildQuality = jolt.FavorBuildSpeed
	return jolt.NewMesh(r.vertices, r.mesh.Indices, settings)
}

// CreateStaticMeshQueued asks for a fixed mesh. One whose key is cached is done at once.
func (w *World) CreateStaticMeshQueued(mesh StaticMesh) (*MeshRequest, error) {
	if err := firstError(w.check(), mesh.validate()); err != nil {
		return nil, err
	}
	mesh.Friction = clonePointer(mesh.Friction)
	request := &MeshRequest{mesh: mesh}
	if w.isCached(request) {
		w.serve(request)
		return request, request.err
	}
	if err := request.copyGeometry(); err != nil {
		return nil, err
	}
	w.meshQueue = append(w.meshQueue, request)
	return request, nil
}

// PumpMeshQueue builds up to count new shapes, and returns how many requests are left.
func (w *World) PumpMeshQueue(count int) (int, error) {
	if err := firstError(w.check(), checkInteger("PumpMeshQueue.count", count, 0, math.MaxInt)); err != nil {
		return 0, err
	}
	// Requests that a cancel callback adds wait for the next pump.
	for turns := len(w.meshQueue); turns > 0 && len(w.meshQueue) > 0; turns-- {
		request := w.meshQueue[0]
		isNew := !w.isCached(request)
		if isNew && count < 1 {
			break
		}
		w.meshQueue[0], w.meshQueue = nil, w.meshQueue[1:]
		if w.serve(request) && isNew {
			count--
		}
	}
	return len(w.meshQueue), nil
}

func (w *World) isCached(request *MeshRequest) bool {
	return request.mesh.Key != "" && w.meshCache.get(request.mesh.Key) != nil
}

// serve settles a request, and returns false when it was cancelled.
func (w *World) serve(request *MeshRequest) bool {
	mesh := request.mesh
	defer func() { request.done, request.mesh, request.vertices = true, StaticMesh{}, nil }()
	if mesh.IsCancelled != nil && mesh.IsCancelled() || w.closed {
		return false
	}
	p := prop{
		recipe:  staticRecipe(Vec3{mesh.X, mesh.Y, mesh.Z}, mesh.Rotation, valueOr(mesh.Friction, w.config.StaticFriction)),
		shape:   &shapeRecipe{kind: kindOpaque},
		build:   func() (*sharedShape, error) { return share(request.buildMesh()) },
		surface: mesh.Surface,
	}
	if mesh.Key != "" {
		p.shape = &shapeRecipe{kind: kindMesh, key: mesh.Key}
		p.build = func() (*sharedShape, error) { return w.meshCache.obtain(mesh.Key, request.buildMesh) }
	}
	request.body, request.err = w.addProp(nil, p)
	return true
}
