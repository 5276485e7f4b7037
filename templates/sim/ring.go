package sim

import (
	"cmp"
	"math"
	"slices"
)

// sampler fills in the Cells and Heights of chunk (cx, cz), and returns false while they are not ready.
// It may also return a shape that is built from them already, and that needs no release.
type sampler func(cx, cz int, chunk *HeightfieldChunk) (bool, *shape)

// ring keeps terrain colliders around some points, and nowhere else. Chunk (cx, cz) reaches from
// (cx, cz) times the chunk size to the next.
type ring struct {
	world  *world
	config *RingConfig
	// tuning is the config as a snapshot stores it.
	tuning   []byte
	sample   sampler
	isClosed bool
	// columns holds the chunks by cx and then cz. A retired one stays until it is destroyed.
	columns map[int]map[int]*body
	// chunks holds the same bodies, to walk through.
	chunks []*body
	// drafts are the chunks that it expects to need. courses has an item for each point of the last update.
	drafts  []*draft
	courses []course
	// tileCount is how many tiles the last chunk that was sampled has.
	tileCount int
}

// newRing takes a config that has been checked, and keeps it.
func (w *world) newRing(config *RingConfig, sample sampler) *ring {
	r := &ring{world: w, config: config, tuning: encode(config, true), sample: sample, columns: map[int]map[int]*body{}}
	w.rings = append(w.rings, r)
	return r
}

func (r *ring) columnOf(point *Vec3) int { return floorToInt(point.X / r.config.ChunkSize) }

func (r *ring) rowOf(point *Vec3) int { return floorToInt(point.Z / r.config.ChunkSize) }

func (r *ring) get(cx, cz int) *body {
	if column, ok := r.columns[cx]; ok {
		return column[cz]
	}
	return nil
}

func (r *ring) isSolid(cx, cz int) bool {
	b := r.get(cx, cz)
	return b != nil && !b.isRetired
}

func (r *ring) adopt(b *body) {
	at := b.recipe.Shape.Chunk
	if _, ok := r.columns[at.CX]; !ok {
		r.columns[at.CX] = map[int]*body{}
	}
	r.columns[at.CX][at.CZ] = b
	r.chunks = append(r.chunks, b)
	b.ring = r
}

func (r *ring) forget(b *body) {
	at := b.recipe.Shape.Chunk
	delete(r.columns[at.CX], at.CZ)
	if len(r.columns[at.CX]) == 0 {
		delete(r.columns, at.CX)
	}
	r.chunks = slices.DeleteFunc(r.chunks, func(other *body) bool { return other == b })
}

func isOnMap(point *Vec3) bool {
	return isNumber(point.X) && isNumber(point.Z) && max(math.Abs(point.X), math.Abs(point.Z)) <= maxMapPosition
}

func (r *ring) isUsable(point *Vec3) bool {
	if !isOnMap(point) {
		r.world.host.ignored("ring", checkMapPoint("ring point", point.X, point.Z))
		return false
	}
	return true
}

func (r *ring) blankChunk(cx, cz int) *HeightfieldChunk {
	size := r.config.ChunkSize
	return &HeightfieldChunk{X: float64(float64(cx) * size), Z: float64(float64(cz) * size), Size: size}
}

// checkSamples reads only the configs, so any goroutine may call it.
func (r *ring) checkSamples(label string, chunk *HeightfieldChunk) error {
	if err := checkRecord(label, chunk); err != nil {
		return err
	}
	return checkHeights(label, chunk, &r.world.config.HeightRange)
}

// buildShape returns a chunk's collider, or nil while its samples are not ready or are bad.
func (r *ring) buildShape(cx, cz int) (*shape, error) {
	d := r.takeDraft(cx, cz)
	if d == nil {
		d = r.startDraft(cx, cz)
	}
	if d == nil {
		return nil, nil
	}
	return r.world.finishDraft(d)
}

// build makes a chunk solid if it can.
func (r *ring) build(cx, cz int) error {
	if err := r.world.checkStill(); err != nil {
		return err
	}
	w := r.world
	if b := r.get(cx, cz); b != nil {
		w.revive(b)
		return nil
	}
	recipe := w.chunkRecipe(r.blankChunk(cx, cz))
	recipe.Shape.Chunk = &chunkCoordinate{cx, cz}
	if err := w.checkReach(&recipe.Position); err != nil {
		w.host.ignored("ring reach", err)
		return nil
	}
	s, err := r.buildShape(cx, cz)
	if s == nil {
		return err
	}
	defer w.release(s)
	// The callback may itself have asked the ring for this chunk.
	if r.get(cx, cz) != nil {
		return nil
	}
	id, err := w.addProp(&prop{recipe: recipe, build: func() (*shape, error) { return s.retain(), nil }})
	if err == nil {
		r.adopt(w.bodies.get(id))
	}
	return err
}

// has reports whether the chunk under a point is solid.
func (r *ring) has(point *Vec3) bool {
	return r.isUsable(point) && r.isSolid(r.columnOf(point), r.rowOf(point))
}

// ensure builds the chunk under a point now.
func (r *ring) ensure(point *Vec3) error {
	if !r.isUsable(point) || r.has(point) {
		return nil
	}
	return r.build(r.columnOf(point), r.rowOf(point))
}

// update builds the chunk under each point and the nearest missing ones, and retires the far ones.
func (r *ring) update(given []Vec3) error {
	if err := r.world.checkStill(); err != nil {
		return err
	}
	r.follow(given)
	if r.isSettled(given) {
		r.workAhead()
		return nil
	}
	return r.settle(given)
}

func (r *ring) settle(given []Vec3) error {
	var points []Vec3
	for i := range given {
		if r.isUsable(&given[i]) {
			points = append(points, Vec3{given[i].X, 0, given[i].Z})
		}
	}
	// A bad point must not cost the vehicle that it stands for its ground.
	if len(points) == len(given) {
		r.retireFarFrom(points)
	}
	// One chunk that fails must not keep the others from being built.
	var err error
	for i := range points {
		err = either(err, r.ensure(&points[i]))
	}
	budget, changes := r.config.BuildsPerFrame, r.world.bodies.changes
	for _, missing := range r.missingNear(points) {
		if budget > 0 && !r.isSolid(missing.cx, missing.cz) {
			err = either(err, r.build(missing.cx, missing.cz))
			if r.isSolid(missing.cx, missing.cz) {
				budget--
			}
		}
	}
	if r.world.bodies.changes == changes {
		r.workAhead()
	}
	return err
}

// isSettled reports whether there is nothing to build or retire, as in most frames. It makes no garbage.
func (r *ring) isSettled(points []Vec3) bool {
	radius := r.config.Radius
	for i := range points {
		if !isOnMap(&points[i]) {
			return false
		}
		homeX, homeZ := r.columnOf(&points[i]), r.rowOf(&points[i])
		for cz := homeZ - radius; cz <= homeZ+radius; cz++ {
			for cx := homeX - radius; cx <= homeX+radius; cx++ {
				if !r.isSolid(cx, cz) {
					return false
				}
			}
		}
	}
	for _, b := range r.chunks {
		if r.isDueToRetire(b, points) {
			return false
		}
	}
	return true
}

func (r *ring) keeps(point *Vec3, at *chunkCoordinate) bool {
	dx, dz := at.CX-r.columnOf(point), at.CZ-r.rowOf(point)
	return max(dx, -dx, dz, -dz) <= r.config.KeepRadius
}

func (r *ring) isDueToRetire(b *body, points []Vec3) bool {
	// Trying the last keeper first saves a search of all the points for each chunk.
	at := b.recipe.Shape.Chunk
	if b.isRetired || b.keeper < len(points) && r.keeps(&points[b.keeper], at) {
		return false
	}
	for i := range points {
		if r.keeps(&points[i], at) {
			b.keeper = i
			return false
		}
	}
	return true
}

func (r *ring) retireFarFrom(points []Vec3) {
	var far []*body
	for _, b := range r.chunks {
		if r.isDueToRetire(b, points) {
			far = append(far, b)
		}
	}
	slices.SortStableFunc(far, func(a, b *body) int { return a.id - b.id })
	for _, b := range far {
		r.world.retire(b)
	}
}

type missingChunk struct {
	cx, cz          int
	squaredDistance float64
}

// missingNear lists the chunks within the radius of the points that are not solid, nearest first.
func (r *ring) missingNear(points []Vec3) []missingChunk {
	radius, size := r.config.Radius, r.config.ChunkSize
	var missing []missingChunk
	for i := range points {
		point := &points[i]
		homeX, homeZ := r.columnOf(point), r.rowOf(point)
		for cz := homeZ - radius; cz <= homeZ+radius; cz++ {
			for cx := homeX - radius; cx <= homeX+radius; cx++ {
				if !r.isSolid(cx, cz) {
					dx, dz := float64((float64(cx)+0.5)*size)-point.X, float64((float64(cz)+0.5)*size)-point.Z
					missing = append(missing, missingChunk{cx, cz, float64(dx*dx) + float64(dz*dz)})
				}
			}
		}
	}
	slices.SortStableFunc(missing, func(a, b missingChunk) int { return cmp.Compare(a.squaredDistance, b.squaredDistance) })
	return missing
}

// remove destroys a chunk, so that it is sampled afresh when it is next needed.
func (r *ring) remove(cx, cz int) error {
	if err := r.world.checkStill(); err != nil {
		return err
	}
	r.world.dropDraft(r.takeDraft(cx, cz))
	if b := r.get(cx, cz); b != nil {
		return r.world.removeBody(b.id, false)
	}
	return nil
}

func (r *ring) close() error {
	w := r.world
	err := w.checkIdle("dispose")
	for _, b := range r.chunks {
		err = either(err, w.checkUnused(b.id))
	}
	if err != nil {
		return err
	}
	r.isClosed = true
	r.dropDrafts()
	for _, b := range w.bodies.slots {
		if b != nil && b.ring == r {
			err = either(err, w.removeBody(b.id, false))
		}
	}
	w.rings = slices.DeleteFunc(w.rings, func(other *ring) bool { return other == r })
	return err
}
