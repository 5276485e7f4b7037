package sim

import (
	"fmt"
	"math"
	"slices"
)

// meshRequest waits in a queue that each frame pumps, since a mesh takes milliseconds to build.
type meshRequest struct {
	// label starts the name of a field in an error.
	label    string
	mesh     *StaticMesh
	isCopied bool
	// finish gets the body, or an error. A request that was cancelled gets neither.
	finish func(id int, err error)
}

// copyGeometry checks a mesh's arrays and copies them, since the game may reuse its own while the request waits.
func (r *meshRequest) copyGeometry() error {
	positions, indices := r.mesh.Positions, r.mesh.Indices
	positionsName, indicesName := r.label+"."+spell("positions"), r.label+"."+spell("indices")
	vertexCount := len(positions) / 3
	if len(positions)%3 != 0 || vertexCount < 3 || vertexCount > 3*maxMeshTriangles {
		return valueError(positionsName, listText(len(positions)), fmt.Sprintf("3 for each of 3 to %d vertices", 3*maxMeshTriangles))
	}
	if len(indices) == 0 {
		indices = make([]uint32, vertexCount)
		for i := range indices {
			indices[i] = uint32(i)
		}
	}
	if len(indices)%3 != 0 || len(indices) > 3*maxMeshTriangles {
		return valueError(indicesName, listText(len(indices)), fmt.Sprintf("3 for each of 1 to %d triangles", maxMeshTriangles))
	}
	for i, value := range positions {
		if isNear := math.Abs(float64(value)) <= maxMeshExtent; !isNear {
			return valueError(fmt.Sprintf("%s[%d]", positionsName, i), value, "within "+numberText(maxMeshExtent)+" m of 0")
		}
	}
	for i, index := range indices {
		if index >= uint32(vertexCount) {
			return valueError(fmt.Sprintf("%s[%d]", indicesName, i), index, fmt.Sprintf("a vertex from 0 to %d", vertexCount-1))
		}
	}
	r.mesh.Positions = slices.Clone(positions)
	r.mesh.Indices = slices.Clone(indices)
	r.isCopied = true
	return nil
}

// requestMesh queues a mesh. One whose key is cached is served at once.
func (w *world) requestMesh(r *meshRequest) error {
	if w.isMeshCached(r) {
		w.serveMesh(r)
		return nil
	}
	err := r.copyGeometry()
	if err == nil {
		w.meshQueue = append(w.meshQueue, r)
	}
	return err
}

// pumpMeshQueue builds up to count new shapes.
func (w *world) pumpMeshQueue(count int) {
	// Requests that a cancel callback adds wait for the next pump.
	for turns := len(w.meshQueue); turns > 0 && len(w.meshQueue) > 0; turns-- {
		r := w.meshQueue[0]
		isNew := !w.isMeshCached(r)
		if isNew && count < 1 {
			break
		}
		w.meshQueue = slices.Delete(w.meshQueue, 0, 1)
		if w.serveMesh(r) && isNew {
			count--
		}
	}
}

func (w *world) isMeshCached(r *meshRequest) bool {
	return r.mesh.Key != "" && w.meshCache.get(r.mesh.Key) != nil
}

func (w *world) buildMesh(r *meshRequest) (*shape, error) {
	// A cached key's arrays were never read, and the cancel callback may have pushed it out of the cache.
	if !r.isCopied {
		if err := r.copyGeometry(); err != nil {
			return nil, err
		}
	}
	m := weld(r.mesh)
	if m.triangles.count == 0 {
		return nil, valueError(r.label+"."+spell("positions"), "without area", "at least one triangle")
	}
	s, err := w.buildSides(m.list())
	if err != nil {
		return nil, err
	}
	s.isMesh = true
	for i := range m.vertices.count {
		s.extent.include(float64(m.positions[3*i]), float64(m.positions[3*i+1]), float64(m.positions[3*i+2]))
	}
	return s, nil
}

// serveMesh finishes a request, and returns false if it was cancelled.
func (w *world) serveMesh(r *meshRequest) bool {
	mesh := r.mesh
	if mesh.IsCancelled != nil && mesh.IsCancelled() || w.isClosed {
		r.finish(noBody, nil)
		return false
	}
	recipe := w.fixedRecipe(Vec3{mesh.X, mesh.Y, mesh.Z}, mesh.Rotation, mesh.Friction)
	recipe.Shape.MeshKey = mesh.Key
	build := func() (*shape, error) {
		if mesh.Key == "" {
			return w.buildMesh(r)
		}
		return w.obtain(&w.meshCache, mesh.Key, func() (*shape, error) { return w.buildMesh(r) })
	}
	id, err := w.addProp(&prop{recipe, mesh.Surface, mesh.Tag, false, build})
	r.finish(id, err)
	return true
}
