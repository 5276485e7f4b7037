package sim

import (
	"fmt"
	"math"
	"slices"
)

// Building a large chunk at once would stall a frame. So a ring builds its collider from tiles, and starts on the
// chunks that its points are heading for, a tile in each update. That work is only a cache: a chunk becomes solid in the
// same update and with the same shape without it, so nothing of it is saved.

// draft is a chunk's collider in the making.
type draft struct {
	cx, cz int
	chunk  *HeightfieldChunk
	// built is the whole collider, if the game has built it already.
	built *shape
	// side is how many tiles lie along each side, stride cells apart. tiles holds those that are built.
	side, stride int
	tiles        []shapePart
	// isStuck is whether a tile has failed. It is tried again only once the chunk is needed.
	isStuck bool
}

// course is where one of a ring's points is, and the chunks that it is in and that it is heading for.
type course struct {
	x, z                       float64
	homeX, homeZ, nextX, nextZ int
}

// newDraft takes a chunk that has been checked, and keeps it.
func (w *world) newDraft(chunk *HeightfieldChunk, built *shape) *draft {
	d := &draft{chunk: chunk, built: built}
	if built == nil {
		side, block := divideUp(chunk.Cells, maxTileCells), w.config.HeightfieldBlockSize
		refine(chunk)
		// Jolt rounds the heights block by block, so two tiles agree best if their blocks line up.
		d.stride = area(divideUp(divideUp(chunk.Cells, side), block), block)
		d.side = divideUp(chunk.Cells, d.stride)
	}
	return d
}

func divideUp(whole, part int) int { return (whole + part - 1) / part }

func (d *draft) isDone() bool { return len(d.tiles) == area(d.side, d.side) }

// newDraft, addTile and finishDraft read only the config, so any goroutine may call them.
func (w *world) addTile(d *draft) error {
	// Tiles overlap by a cell, so that no ray slips between two.
	all, x, z := d.chunk.Cells, area(len(d.tiles)%d.side, d.stride), area(len(d.tiles)/d.side, d.stride)
	tile, err := w.buildPatch(d.chunk, x, z, min(d.stride+1, all))
	if err == nil {
		corner := Vec3{float64(x), 0, float64(z)}.times(d.chunk.Size / float64(all))
		d.tiles = append(d.tiles, shapePart{shape: tile, pose: Pose{corner, Quat{W: 1}}})
	}
	return err
}

// finishDraft uses a draft up.
func (w *world) finishDraft(d *draft) (*shape, error) {
	defer w.dropDraft(d)
	for !d.isDone() {
		if err := w.addTile(d); err != nil {
			return nil, err
		}
	}
	switch d.side {
	case 0:
		return d.built, nil
	case 1:
		return d.tiles[0].shape.retain(), nil
	}
	low, high := math.Inf(1), math.Inf(-1)
	for i := range d.tiles {
		low = min(low, d.tiles[i].shape.extent.low.Y)
		high = max(high, d.tiles[i].shape.extent.high.Y)
	}
	native, err := w.engine.newCompound(d.tiles, nil)
	return terrainOf(native, err, d.chunk.Size, low, high)
}

func (w *world) dropDraft(d *draft) {
	for i := 0; d != nil && i < len(d.tiles); i++ {
		w.release(d.tiles[i].shape)
	}
}

// startDraft gives nil while a chunk's samples are not ready or are bad.
func (r *ring) startDraft(cx, cz int) *draft {
	w, chunk := r.world, r.blankChunk(cx, cz)
	w.enterCallback()
	defer w.leaveCallback()
	isReady, built := r.sample(cx, cz, chunk)
	if !isReady {
		return nil
	}
	if built == nil {
		if err := r.checkSamples(fmt.Sprintf("samplesFor(%d, %d)", cx, cz), chunk); err != nil {
			w.host.ignored("samplesFor", err)
			return nil
		}
	}
	d := w.newDraft(chunk, built)
	d.cx = cx
	d.cz = cz
	r.tileCount = area(d.side, d.side)
	return d
}

func (r *ring) findDraft(cx, cz int) int {
	for i, d := range r.drafts {
		if d.cx == cx && d.cz == cz {
			return i
		}
	}
	return -1
}

// takeDraft gives nil if there is none.
func (r *ring) takeDraft(cx, cz int) *draft {
	at := r.findDraft(cx, cz)
	if at < 0 {
		return nil
	}
	d := r.drafts[at]
	r.drafts = slices.Delete(r.drafts, at, at+1)
	return d
}

func (r *ring) dropDrafts() {
	for _, d := range r.drafts {
		r.world.dropDraft(d)
	}
	r.drafts = nil
}

// reach is how far around a point it builds.
func (r *ring) reach() int {
	if r.config.BuildsPerFrame == 0 {
		return 0
	}
	return r.config.Radius
}

// follow works out where each point is heading, and drops the drafts that all have left behind.
func (r *ring) follow(points []Vec3) {
	if r.tileCount <= 1 && len(r.drafts) == 0 {
		return
	}
	r.courses = r.courses[:min(len(r.courses), len(points))]
	// Crossing a border brings a row of chunks, and each takes an update for its samples and one for each tile.
	size, updates := r.config.ChunkSize, float64(draftLead*float64(area(2*r.reach()+1, r.tileCount+1)))
	for i := range points {
		point := &points[i]
		if i == len(r.courses) {
			r.courses = append(r.courses, course{x: point.X, z: point.Z})
		}
		c := &r.courses[i]
		if !isOnMap(point) {
			continue
		}
		dx, dz := point.X-c.x, point.Z-c.z
		c.x = point.X
		c.z = point.Z
		c.homeX = r.columnOf(point)
		c.homeZ = r.rowOf(point)
		c.nextX = c.homeX
		c.nextZ = c.homeZ
		if max(math.Abs(dx), math.Abs(dz)) <= maxDraftTravel*size {
			c.nextX = floorToInt((c.x + max(-size, min(float64(dx*updates), size))) / size)
			c.nextZ = floorToInt((c.z + max(-size, min(float64(dz*updates), size))) / size)
		}
	}
	for i := len(r.drafts) - 1; i >= 0; i-- {
		if d := r.drafts[i]; !r.mayNeed(d) {
			r.world.dropDraft(r.takeDraft(d.cx, d.cz))
		}
	}
}

func (r *ring) mayNeed(d *draft) bool {
	for i := range r.courses {
		dx, dz := d.cx-r.courses[i].homeX, d.cz-r.courses[i].homeZ
		if max(dx, -dx, dz, -dz) <= r.reach()+1 {
			return true
		}
	}
	return false
}

// workAhead is for an update that has built no chunk.
func (r *ring) workAhead() {
	for left := max(r.config.BuildsPerFrame, 1); left > 0 && (r.advanceDraft() || r.addDraft()); {
		left--
	}
}

// advanceDraft reports whether there was a tile to build.
func (r *ring) advanceDraft() bool {
	for _, d := range r.drafts {
		if !d.isDone() && !d.isStuck {
			d.isStuck = r.world.addTile(d) != nil
			return true
		}
	}
	return false
}

// addDraft reports whether it found a chunk ahead whose samples are ready.
func (r *ring) addDraft() bool {
	radius := r.reach()
	for i := 0; i < len(r.courses) && r.tileCount > 1; i++ {
		c := &r.courses[i]
		homeX, homeZ, nextX, nextZ := c.homeX, c.homeZ, c.nextX, c.nextZ
		// A point that heads for a corner may cross either border first.
		for cz := min(homeZ, nextZ) - radius; cz <= max(homeZ, nextZ)+radius; cz++ {
			for cx := min(homeX, nextX) - radius; cx <= max(homeX, nextX)+radius; cx++ {
				if max(cx-homeX, homeX-cx, cz-homeZ, homeZ-cz) > radius && r.get(cx, cz) == nil && r.findDraft(cx, cz) < 0 && r.keepDraft(cx, cz) {
					return true
				}
			}
		}
	}
	return false
}

func (r *ring) keepDraft(cx, cz int) bool {
	d := r.startDraft(cx, cz)
	// The callback may itself have asked the ring for this chunk.
	if d != nil && r.get(cx, cz) == nil && r.findDraft(cx, cz) < 0 {
		// The game may use its array again.
		d.chunk.Heights = slices.Clone(d.chunk.Heights)
		r.drafts = append(r.drafts, d)
	}
	return d != nil
}
