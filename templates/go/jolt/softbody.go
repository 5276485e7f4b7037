//go:build ignore

package jolt

import (
	"fmt"
	"math"
	"slices"

	"github.com/joltgen/joltgen/out/go/internal/native"
)

const (
	minSoftEdge = 0.999e-3 // 1 mm, less the rounding of float32
	// maxSoftAcceleration, in m/s², bounds what a pressure or a force may do to a vertex.
	maxSoftAcceleration = 1e6
)

// softSurface is what Go keeps for a soft body.
type softSurface struct {
	vertices   int
	vertexMass float64
	// volume is 0 unless the surface is closed.
	volume float64
	// widestShare is the largest area over which pressure acts on a single vertex.
	widestShare float64
}

func (h SoftBody) surface() *softSurface { return h.object().state.(*softSurface) }

// Body returns the handle by which queries and events refer to the soft body. You can use it to read and move the body,
// wake it and put it to sleep. Calls that need a rigid body refuse it.
func (h SoftBody) Body() (Body, error) {
	if err := h.enter(reading, ""); err != nil {
		return Body{}, err
	}
	defer h.world.leave(reading)
	return h.object().pins[0], nil
}

func (b Body) needsRigid() error {
	if b.slot().soft {
		return invalid("Body", "soft", "a rigid body")
	}
	return nil
}

// measureSurface checks a soft body's triangles.
func measureSurface(vertices []Vec3, indices []uint32, vertexMass float32) (*softSurface, error) {
	if len(indices)%3 != 0 {
		return nil, invalid("indices", itemCount(len(indices)), "three for each triangle")
	}
	s := &softSurface{vertices: len(vertices), vertexMass: float64(vertexMass)}
	for i, index := range indices {
		if err := s.checkVertex("", int(index)); err != nil {
			return nil, within(indexed("indices", i), err)
		}
	}
	closed, err := checkSoftEdges(vertices, indices)
	if err != nil {
		return nil, err
	}
	shares, used := make([]float64, len(vertices)), make([]bool, len(vertices))
	for triangle := range slices.Chunk(indices, 3) {
		a, b, c := vertices[triangle[0]], vertices[triangle[1]], vertices[triangle[2]]
		normal := softCross(softEdge(a, b), softEdge(a, c))
		s.volume += normal.dot(softEdge(vertices[0], a)) / 6
		for _, index := range triangle {
			shares[index] += math.Sqrt(normal.lengthSquared()) / 6
			used[index] = true
		}
	}
	if i := slices.Index(used, false); i >= 0 {
		return nil, invalid(indexed("vertices", i), "in no triangle", "every vertex in one")
	}
	if s.widestShare = slices.Max(shares); !closed {
		s.volume = 0
	}
	return s, nil
}

// checkSoftEdges checks the edges of a mesh. The mesh is closed if its triangles use each edge once in each direction.
func checkSoftEdges(vertices []Vec3, indices []uint32) (closed bool, err error) {
	uses := make(map[[2]uint32]int, len(indices))
	for i, from := range indices {
		to := indices[i-i%3+(i+1)%3]
		uses[[2]uint32{from, to}]++
		if length := math.Sqrt(softEdge(vertices[from], vertices[to]).lengthSquared()); length < minSoftEdge {
			return false, invalid(indexed("indices", i), fmt.Sprintf("the start of an edge of %.2g m", length), "edges of at least 0.001 m")
		}
		if uses[[2]uint32{from, to}]+uses[[2]uint32{to, from}] > 2 {
			return false, invalid(indexed("indices", i), "the start of an edge in a third triangle", "at most two triangles on an edge")
		}
	}
	for edge := range uses {
		if uses[[2]uint32{edge[1], edge[0]}] == 0 {
			return false, nil
		}
	}
	return true, nil
}

func softEdge(from, to Vec3) Vec3 { return Vec3{to.X - from.X, to.Y - from.Y, to.Z - from.Z} }

func softCross(a, b Vec3) Vec3 { return Vec3{a.Y*b.Z - a.Z*b.Y, a.Z*b.X - a.X*b.Z, a.X*b.Y - a.Y*b.X} }

func (s *softSurface) checkVertex(field string, vertex int) error {
	if vertex < 0 || vertex >= s.vertices {
		return invalid(field, vertex, fmt.Sprintf("one of the %d vertices", s.vertices))
	}
	return nil
}

func (s *softSurface) checkPressure(field string, pressure float32) error {
	if pressure == 0 {
		return nil
	}
	if s.volume <= 0 {
		return invalid(field, pressure, "0, since the triangles do not enclose a volume, counter-clockwise seen from outside")
	}
	if most := maxSoftAcceleration * s.vertexMass * s.volume / s.widestShare; float64(pressure) > most {
		return invalid(field, pressure, fmt.Sprintf("at most %.3g Pa m³ for this surface and VertexMass", most))
	}
	return nil
}

func (w *World) checkCreateSoftBody(vertices []Vec3, indices []uint32, settings SoftBodySettings) error {
	surface, err := measureSurface(vertices, indices, settings.VertexMass)
	if err != nil {
		return err
	}
	for i, vertex := range settings.Pinned {
		if err := surface.checkVertex("", vertex); err != nil {
			return within(indexed("SoftBodySettings.Pinned", i), err)
		}
	}
	if err := surface.checkPressure("SoftBodySettings.Pressure", settings.Pressure); err != nil {
		return err
	}
	topicState[softBodies](w).measured = surface
	return w.checkRoom(1)
}

// softBodies passes the measured surface from the check hook of CreateSoftBody to its after hook.
type softBodies struct{ measured *softSurface }

func (w *World) afterCreateSoftBody(ptr native.Ptr, _ []Vec3, _ []uint32, _ SoftBodySettings) (SoftBody, error) {
	body := w.adoptBody(BodyID(native.SoftBody_BodyID(w.ptr, ptr)), Dynamic)
	body.slot().soft = true
	return SoftBody{handle: w.adopt(object{ptr: ptr, kind: "SoftBody", pins: []Body{body}, state: topicState[softBodies](w).measured})}, nil
}

func (w *World) afterRemoveSoftBody(soft SoftBody) error {
	body := soft.object().pins[0]
	w.forget(soft.handle)
	w.forgetBody(body)
	return nil
}

func (h SoftBody) checkSetPinned(vertex int, _ bool) error {
	return h.surface().checkVertex("vertex", vertex)
}

func (h SoftBody) checkSetVertexVelocity(vertex int, _ Vec3) error {
	return h.surface().checkVertex("vertex", vertex)
}

func (h SoftBody) checkSetPressure(pressure float32) error {
	return h.surface().checkPressure("pressure", pressure)
}

func (h SoftBody) checkAddForce(force Vec3) error {
	s := h.surface()
	if most := maxSoftAcceleration * s.vertexMass * float64(s.vertices); force.lengthSquared() > most*most {
		return invalid("force", force, fmt.Sprintf("a length of at most %.3g N for this body's mass", most))
	}
	return nil
}
