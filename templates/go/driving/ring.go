//go:build ignore

package driving

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// Samples are the heights of one chunk: Cells+1 along a side, in rows that run along +X.
type Samples struct {
	Heights []float32
	Cells   int

	// shape was built by preparedBy.
	shape      *jolt.Shape
	preparedBy *Ring
}

type chunkKey struct{ cx, cz int }

type missingChunk struct {
	chunkKey
	distance float64
}

// Ring keeps terrain colliders around one point or several, and nowhere else. Chunk (cx, cz)
// reaches from (cx, cz) times ChunkSize to the next.
type Ring struct {
	world       *World
	samplesFor  func(cx, cz int) (Samples, bool)
	config      RingConfig
	fingerprint uint32
	closed      bool
	// chunks keeps a retired chunk until it is destroyed.
	chunks map[chunkKey]*bodyRecord
}

// NewRing starts an empty ring. samplesFor returns false while a chunk is not ready.
func NewRing(world *World, samplesFor func(cx, cz int) (Samples, bool), config RingConfig) (*Ring, error) {
	if err := firstError(world.check(), config.Validate()); err != nil {
		return nil, err
	}
	if samplesFor == nil {
		return nil, newValueError("NewRing.samplesFor", nil, "a function")
	}
	ring := &Ring{world: world, samplesFor: samplesFor, config: config, fingerprint: fingerprint(&config), chunks: map[chunkKey]*bodyRecord{}}
	world.rings = append(world.rings, ring)
	return ring, nil
}

// Config returns the ring's config.
func (r *Ring) Config() RingConfig { return orZero(r).config }

func (r *Ring) check() error {
	if r == nil || r.world == nil {
		return fmt.Errorf("%w: this ring did not come from NewRing", ErrRemoved)
	}
	if r.closed && !r.world.closed {
		return fmt.Errorf("%w: this ring was closed", ErrRemoved)
	}
	return r.world.check()
}

// Prepare builds the collider of some samples, which is nearly all that a new chunk costs. It may
// run on any goroutine; have samplesFor return its result.
func (r *Ring) Prepare(samples Samples) (Samples, error) {
	if r == nil || r.world == nil {
		return Samples{}, r.check()
	}
	chunk := r.chunk(chunkKey{}, samples)
	err := r.world.checkChunk(chunk)
	if err == nil {
		samples.shape, err = r.world.buildHeightfield(chunk)
	}
	if err != nil {
		return Samples{}, err
	}
	samples.preparedBy = r
	return samples, nil
}

func (r *Ring) chunk(key chunkKey, samples Samples) HeightfieldChunk {
	size := r.config.ChunkSize
	return HeightfieldChunk{X: float64(float64(key.cx) * size), Z: float64(float64(key.cz) * size), Size: size, Cells: samples.Cells, Heights: samples.Heights}
}

func (r *Ring) keyOf(x, z float64) chunkKey {
	return chunkKey{int(math.Floor(x / r.config.ChunkSize)), int(math.Floor(z / r.config.ChunkSize))}
}

func (r *Ring) isLive(key chunkKey) bool {
	record := r.chunks[key]
	return record != nil && !record.retired
}

// shape returns a chunk's collider, or nil while its samples are not ready.
func (r *Ring) shape(key chunkKey) (*sharedShape, error) {
	samples, ready := r.samples(key)
	if !ready {
		return nil, nil
	}
	if samples.preparedBy == r {
		return borrow(samples.shape), nil
	}
	chunk := r.chunk(key, samples)
	if err := r.world.checkChunk(chunk); err != nil {
		return nil, fmt.Errorf("samplesFor(%d, %d): %w", key.cx, key.cz, err)
	}
	return share(r.world.buildHeightfield(chunk))
}

func (r *Ring) samples(key chunkKey) (Samples, bool) {
	defer r.world.leaveCallback()
	r.world.callbackDepth++
	return r.samplesFor(key.cx, key.cz)
}

// build makes a chunk solid, and returns whether it is.
func (r *Ring) build(key chunkKey) (bool, error) {
	w := r.world
	if record := r.chunks[key]; record != nil {
		w.revive(record)
		return true, nil
	}
	recipe := w.chunkRecipe(r.chunk(key, Samples{}))
	if err := w.checkReach(recipe.Position); err != nil {
		return false, err
	}
	shape, err := r.shape(key)
	if shape == nil {
		return r.chunks[key] != nil, err
	}
	defer shape.release()
	// The callback may itself have asked the ring for this chunk.
	if r.chunks[key] != nil {
		return true, nil
	}
	if err := w.checkRoom(recipe); err != nil {
		return false, err
	}
	record, err := w.createBody(recipe, &shapeRecipe{kind: kindChunk, chunk: key}, shape, false)
	if err != nil {
		return false, err
	}
	r.adopt(record)
	return true, nil
}

func (r *Ring) adopt(record *bodyRecord) {
	record.ring = r
	r.chunks[record.shapeRecipe.chunk] = record
}

func (r *Ring) forget(record *bodyRecord) { delete(r.chunks, record.shapeRecipe.chunk) }

// Has reports whether the chunk under a point is solid.
func (r *Ring) Has(x, z float64) bool {
	return r.check() == nil && checkMapPoint("Has", x, z) == nil && r.isLive(r.keyOf(x, z))
}

// Ensure builds the chunk under a point now, and returns whether it is solid.
func (r *Ring) Ensure(x, z float64) (bool, error) {
	if err := firstError(r.check(), checkMapPoint("Ensure", x, z)); err != nil {
		return false, err
	}
	return r.build(r.keyOf(x, z))
}

// Update builds the chunk under a point and the nearest missing ones, and retires the far ones.
// Call it once a frame.
func (r *Ring) Update(x, z float64) error { return r.UpdateAll([]Vec3{{X: x, Z: z}}) }

// UpdateAll is Update for several vehicles: a chunk stays while it is near any of them.
func (r *Ring) UpdateAll(points []Vec3) error {
	err := r.check()
	for _, point := range points {
		err = firstError(err, checkMapPoint("Update", point.X, point.Z))
	}
	if err != nil {
		return err
	}
	r.retireFarFrom(points)
	// One bad chunk must not keep the others from being built.
	for _, point := range points {
		_, failed := r.build(r.keyOf(point.X, point.Z))
		err = firstError(err, failed)
	}
	budget := r.config.BuildsPerFrame
	for _, missing := range r.missingNear(points) {
		if budget == 0 {
			break
		}
		if r.isLive(missing.chunkKey) {
			continue
		}
		built, failed := r.build(missing.chunkKey)
		if err = firstError(err, failed); built {
			budget--
		}
	}
	return err
}

// missingNear lists the unbuilt chunks within Radius of the points, nearest first.
func (r *Ring) missingNear(points []Vec3) []missingChunk {
	radius, size := r.config.Radius, r.config.ChunkSize
	var missing []missingChunk
	for _, point := range points {
		home := r.keyOf(point.X, point.Z)
		for cz := home.cz - radius; cz <= home.cz+radius; cz++ {
			for cx := home.cx - radius; cx <= home.cx+radius; cx++ {
				if key := (chunkKey{cx, cz}); !r.isLive(key) {
					middle := Vec3{X: float64(cx) + 0.5, Z: float64(cz) + 0.5}.times(size)
					missing = append(missing, missingChunk{key, middle.minus(point).levelSquared()})
				}
			}
		}
	}
	slices.SortStableFunc(missing, func(a, b missingChunk) int { return cmp.Compare(a.distance, b.distance) })
	return missing
}

func (r *Ring) retireFarFrom(points []Vec3) {
	var far []*bodyRecord
	for key, record := range r.chunks {
		isKept := func(point Vec3) bool {
			home := r.keyOf(point.X, point.Z)
			return max(key.cx-home.cx, home.cx-key.cx, key.cz-home.cz, home.cz-key.cz) <= r.config.KeepRadius
		}
		// Trying the last keeper first saves a search of all the points for each chunk.
		if record.retired || record.keeper < len(points) && isKept(points[record.keeper]) {
			continue
		}
		if i := slices.IndexFunc(points, isKept); i >= 0 {
			record.keeper = i
		} else {
			far = append(far, record)
		}
	}
	slices.SortFunc(far, byID)
	for _, record := range far {
		r.world.retire(record)
	}
}

// Remove destroys a chunk, so that it is sampled afresh when next needed.
func (r *Ring) Remove(cx, cz int) error {
	if err := r.check(); err != nil {
		return err
	}
	if record := r.chunks[chunkKey{cx, cz}]; record != nil {
		r.world.remove(record)
	}
	return r.world.result()
}

// Close destroys every chunk. A second time does nothing.
func (r *Ring) Close() error {
	if r.check() != nil {
		return nil
	}
	w := r.world
	if err := w.checkIdle("Close"); err != nil {
		return err
	}
	r.closed = true
	for record := range w.ids.all {
		if record.ring == r {
			w.remove(record)
		}
	}
	w.rings = without(w.rings, r)
	return w.result()
}
