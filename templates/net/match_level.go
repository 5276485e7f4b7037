package netplay

import (
	"fmt"
	"slices"
	"strconv"
)

// The part of the host that builds the level.

// maxCells keeps a mistake in the rules from asking for gigabytes of heights.
const maxCells = 2048

// stream is endless ground.
type stream struct {
	chunkSize float64
	cells     int
	heightAt  func(x, z float64) float64
}

// isStarting refuses a call that comes after Start, since snapshots leave the level out.
func (h *matchHost) isStarting(call string) bool {
	if h.match.isStarted {
		h.refuse(call, "only Start may call it")
	}
	return !h.match.isStarted
}

func (h *matchHost) canSample(call string, cells int) bool {
	if cells < 1 || cells > maxCells {
		h.refuse(call, fmt.Sprintf("there are %d cells along a side, and must be from 1 to %d", cells, maxCells))
		return false
	}
	return h.isStarting(call)
}

func sample(terrain Terrain, heightAt func(x, z float64) float64) *Ground {
	side := terrain.Cells + 1
	ground := &Ground{terrain, make([]float32, product(side, side))}
	cell := float64(terrain.Size / float64(terrain.Cells))
	for i := range ground.Heights {
		column, row := float64(i%side), float64(i/side)
		height := heightAt(terrain.X+float64(column*cell), terrain.Z+float64(row*cell))
		ground.Heights[i] = float32(height)
	}
	return ground
}

func (h *matchHost) AddTerrain(t *Terrain, heightAt func(x, z float64) float64) {
	if m := h.match; h.canSample("AddTerrain", t.Cells) {
		ground := sample(Terrain{t.X, t.Z, t.Size, t.Cells, t.Surface}, heightAt)
		m.groundList = append(m.groundList, ground)
		m.physics.addGround(ground)
	}
}

func (h *matchHost) StreamTerrain(chunkSize float64, cells int, heightAt func(x, z float64) float64) {
	if m := h.match; m.stream != nil {
		h.refuse("StreamTerrain", "they had called it before")
	} else if h.canSample("StreamTerrain", cells) {
		m.stream = &stream{chunkSize, cells, heightAt}
		m.physics.openRing(chunkSize, cells, func(column, row int) []float32 { return m.Chunk(column, row).Heights })
	}
}

// Chunk samples the square of streamed terrain that starts at its column and row times the chunk size, for drawing.
// It is nil if the rules stream none.
func (m *Match) Chunk(column, row int) *Ground {
	s := m.stream
	if s == nil {
		return nil
	}
	x, z := float64(float64(column)*s.chunkSize), float64(float64(row)*s.chunkSize)
	return sample(Terrain{X: x, Z: z, Size: s.chunkSize, Cells: s.cells}, s.heightAt)
}

func (m *Match) streamAroundActors() {
	if m.stream == nil {
		return
	}
	m.points = m.points[:0]
	for _, body := range m.actorBodies() {
		m.physics.readBody(body, &m.body)
		m.points = append(m.points, m.body.Position)
	}
	m.physics.updateRing(m.points)
}

func (h *matchHost) AddMesh(given *Mesh) int {
	if !h.isStarting("AddMesh") {
		return None
	}
	m, at := h.match, &given.Pose
	pose := Pose{at.X, at.Y, at.Z, at.Yaw, at.Pitch, at.Roll}
	made := &MeshBody{None, Mesh{slices.Clone(given.Positions), slices.Clone(given.Indices), pose, given.Surface, given.Tag}}
	rotation := m.rotationOf(at.Yaw, at.Pitch, at.Roll)
	body := m.physics.addMesh(&made.Mesh, rotation, "mesh "+strconv.Itoa(len(m.meshList)))
	made.Body = body
	m.meshList = append(m.meshList, made)
	return body
}

func (h *matchHost) AddLevel(level *Level) int {
	m, at := h.match, &level.Pose
	asset := findAsset(m.game, level.Model)
	if asset == nil || len(asset.File) == 0 {
		h.refuse("AddLevel", "the game has no model named "+level.Model+"; add it with WithModel")
		return None
	}
	if !h.isStarting("AddLevel") {
		return None
	}
	rotation := m.rotationOf(at.Yaw, at.Pitch, at.Roll)
	body := m.physics.addLevel(level, asset.Model, rotation)
	m.levelList = append(m.levelList, &LevelBody{body, level.Model, Vec3{at.X, at.Y, at.Z}, *rotation})
	return body
}

func (h *matchHost) SetSurfaces(surfaceAt func(x, z float64) string) {
	if h.isStarting("SetSurfaces") {
		h.match.physics.setSurfaces(surfaceAt)
	}
}

func (h *matchHost) SetWater(levelAt func(x, z float64) float64) {
	if h.isStarting("SetWater") {
		h.match.physics.setWater(levelAt)
	}
}

func (h *matchHost) SetWetness(wetness float64) { h.match.wetness = wetness }

func (h *matchHost) AddRoute(given *Route) int {
	if !h.isStarting("AddRoute") {
		return None
	}
	route := &Route{given.Path, given.IsLoop, unsetIf(given.Speed == 0, given.Speed), unsetIf(given.Grip == 0, given.Grip)}
	h.match.physics.addRoute(route)
	h.match.routeCount++
	return h.match.routeCount - 1
}
