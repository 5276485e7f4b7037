//go:build ignore

package driving

import "fmt"

// Samples are the heights of one chunk: Cells+1 along a side, in rows that run along +X.
type Samples struct {
	Heights []float32
	Cells   int

	// shape was built by preparedBy.
	shape      *shape
	preparedBy *Ring
}

// Ring keeps terrain colliders around one point or several, and nowhere else. Chunk (cx, cz)
// reaches from (cx, cz) times ChunkSize to the next.
type Ring struct {
	world *World
	sim   *ring
}

// NewRing starts an empty ring. samplesFor returns false while a chunk is not ready.
func NewRing(world *World, samplesFor func(cx, cz int) (Samples, bool), config RingConfig) (*Ring, error) {
	if err := firstError(world.check(), config.Validate()); err != nil {
		return nil, err
	}
	if samplesFor == nil {
		return nil, valueError("NewRing.samplesFor", nil, "a function")
	}
	r := &Ring{world: world}
	r.sim = world.sim.newRing(&config, func(cx, cz int, chunk *HeightfieldChunk) (bool, *shape) {
		samples, isReady := samplesFor(cx, cz)
		chunk.Cells, chunk.Heights = samples.Cells, samples.Heights
		if samples.preparedBy == r {
			lent := *samples.shape
			lent.native = borrowedShape{joltShape(lent.native)}
			return isReady, &lent
		}
		return isReady, nil
	})
	return r, nil
}

func (r *Ring) isMade() bool { return r != nil && r.sim != nil }

func (r *Ring) check() error {
	if !r.isMade() {
		return fmt.Errorf("%w: this ring did not come from NewRing", ErrRemoved)
	}
	if err := r.world.check(); err != nil || !r.sim.isClosed {
		return err
	}
	return fmt.Errorf("%w: this ring was closed", ErrRemoved)
}

// Config returns the ring's config.
func (r *Ring) Config() RingConfig {
	if !r.isMade() {
		return RingConfig{}
	}
	return *r.sim.config
}

// Prepare builds the collider of some samples, which is nearly all that a new chunk costs. It may
// run on any goroutine; have samplesFor return its result.
func (r *Ring) Prepare(samples Samples) (Samples, error) {
	if !r.isMade() {
		return Samples{}, r.check()
	}
	chunk := r.sim.blankChunk(0, 0)
	chunk.Cells, chunk.Heights = samples.Cells, samples.Heights
	if err := r.sim.checkSamples("Samples", chunk); err != nil {
		return Samples{}, err
	}
	built, err := r.world.sim.finishDraft(r.world.sim.newDraft(chunk, nil))
	if err != nil {
		return Samples{}, err
	}
	samples.shape, samples.preparedBy = built, r
	return samples, nil
}

// Has reports whether the chunk under a point is solid.
func (r *Ring) Has(x, z float64) bool {
	point := &Vec3{X: x, Z: z}
	return r.check() == nil && isOnMap(point) && r.sim.has(point)
}

// Ensure builds the chunk under a point now, and returns whether it is solid.
func (r *Ring) Ensure(x, z float64) (bool, error) {
	if err := r.check(); err != nil {
		return false, err
	}
	err := r.sim.ensure(&Vec3{X: x, Z: z})
	return r.Has(x, z), r.world.result(err)
}

// Update builds the chunk under a point and the nearest missing ones, and retires the far ones.
// Call it once a frame.
func (r *Ring) Update(x, z float64) error { return r.UpdateAll([]Vec3{{X: x, Z: z}}) }

// UpdateAll is Update for several vehicles: a chunk stays while it is near any of them.
func (r *Ring) UpdateAll(points []Vec3) error {
	if err := r.check(); err != nil {
		return err
	}
	return r.world.result(r.sim.update(points))
}

// Remove destroys a chunk, so that it is sampled afresh when next needed.
func (r *Ring) Remove(cx, cz int) error {
	if err := r.check(); err != nil {
		return err
	}
	return r.world.result(r.sim.remove(cx, cz))
}

// Close destroys every chunk. A second time does nothing.
func (r *Ring) Close() error {
	if !r.isMade() || r.sim.isClosed || r.world.sim.isClosed {
		return nil
	}
	return r.world.result(r.sim.close())
}
