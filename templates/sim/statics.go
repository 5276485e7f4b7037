package sim

import "slices"

// Fixed bodies that touch need mending: boxes in a row are joined, other seams are hidden, and a body that is flush with
// another is lifted. All follows from which bodies there are, and not from the order that they came in, so nothing is saved.

// fixture is a fixed body that is not a trigger.
type fixture struct {
	body     *body
	rotation Quat
	// low and high are its bounds on the map. It has no top face below floor.
	low, high Vec3
	floor     float64
	// surface is the body's, as of when it was last mended.
	surface Surface
	// run is nil unless it is joined to others.
	run *run
	// bricks holds its boxes, if it is made of such. mend is nil unless it has seams.
	bricks []*brick
	mend   *mend
	// rank is how many times flushLift it is lifted, and shade how many times seamLift.
	rank, shade int
	// isChanged is whether it must be joined afresh. One that is only queued just gets its rank again.
	isQueued, isChanged, isGone bool
	// isUnmended is whether its seams must be found afresh.
	isUnmended bool
	// lackedMemory is whether it ever went without a run or a mend, which a snapshot from elsewhere may have.
	lackedMemory bool
	// neighbours holds those that it touches, or is nil if they are not known.
	neighbours *cell
	// search is the last one that found it.
	search int
}

type cell struct{ fixtures []*fixture }

func (c *cell) remove(f *fixture) {
	c.fixtures = slices.DeleteFunc(c.fixtures, func(other *fixture) bool { return other == f })
}

// statics finds fixtures by place.
type statics struct {
	// cells is a grid on the map. wide holds the fixtures that would be in too many cells.
	cells map[int32]*cell
	wide  cell
	// changed holds the fixtures that are new, or next to one that has gone.
	changed []*fixture
	search  int
	// shared holds the parts of mends by key.
	shared    map[string]*shape
	skinCount int
	// shortage is why a fixture is without its run or its mend for now, or nil.
	shortage error
}

// cellsOf gives no cells for a wide fixture. Two cells may share a key.
func (f *fixture) cellsOf() []int32 {
	var keys []int32
	if max(f.high.X-f.low.X, f.high.Z-f.low.Z) <= 4*staticCellSize {
		for x := floorToInt(float64((f.low.X - seamDepth) / staticCellSize)); float64(x)*staticCellSize <= f.high.X+seamDepth; x++ {
			for z := floorToInt(float64((f.low.Z - seamDepth) / staticCellSize)); float64(z)*staticCellSize <= f.high.Z+seamDepth; z++ {
				keys = append(keys, int32(x)*40503+int32(z))
			}
		}
	}
	return keys
}

// overlap is the least by which two fixtures' bounds overlap, seen from above. It is negative if they are apart.
func (f *fixture) overlap(other *fixture) float64 {
	return min(f.high.X-other.low.X, other.high.X-f.low.X, f.high.Z-other.low.Z, other.high.Z-f.low.Z)
}

func (f *fixture) reaches(other *fixture) bool {
	return f.high.X+seamDepth >= other.low.X && f.high.Z+seamDepth >= other.low.Z && f.high.Y+seamDepth >= other.low.Y
}

// findTouchingStatics lists the other fixtures whose bounds touch one's, in any order.
func (w *world) findTouchingStatics(f *fixture) *cell {
	if f.neighbours != nil {
		return f.neighbours
	}
	s := &w.statics
	s.search++
	var found []*fixture
	try := func(other *fixture) {
		if other != nil && other != f && other.search != s.search && f.reaches(other) && other.reaches(f) {
			other.search = s.search
			found = append(found, other)
		}
	}
	keys := f.cellsOf()
	if len(keys) == 0 {
		for _, b := range w.bodies.slots {
			if b != nil {
				try(b.fixture)
			}
		}
	}
	for _, key := range keys {
		if c := s.cells[key]; c != nil {
			for _, other := range c.fixtures {
				try(other)
			}
		}
	}
	for _, other := range s.wide.fixtures {
		try(other)
	}
	touching := &cell{slices.Clone(found)}
	if len(found) <= maxKnownNeighbours {
		f.neighbours = touching
	}
	return touching
}

// alertNeighbours is for a fixture that has come or gone.
func (w *world) alertNeighbours(f *fixture) {
	for _, other := range w.findTouchingStatics(f).fixtures {
		other.neighbours = nil
	}
}

func (w *world) addFixture(b *body) {
	s, own, rotation := &w.statics, &b.shape.extent, b.recipe.Rotation.normalized()
	if own.low.X > own.high.X {
		own = measure(&b.recipe.Shape)
	}
	offset := rotation.turn(own.low.plus(own.high).times(0.5))
	centre := b.recipe.Position.plus(offset)
	reach := reachIn(Quat{W: 1}, rotation, own.high.minus(own.low).times(0.5))
	f := &fixture{body: b, rotation: rotation, low: centre.minus(reach), high: centre.plus(reach)}
	f.floor = f.findFloor()
	b.fixture = f
	if f.isBox() {
		f.bricks = []*brick{newBrick(Pose{b.recipe.Position, rotation}, own.high)}
	} else {
		f.bricks = make([]*brick, len(b.shape.boxes))
		for i, box := range b.shape.boxes {
			f.bricks[i] = newBrick(Pose{box.pose.Position.plus(b.recipe.Position), box.pose.Rotation}, box.half)
		}
	}
	keys := f.cellsOf()
	if len(keys) == 0 {
		s.wide.fixtures = append(s.wide.fixtures, f)
	}
	for _, key := range keys {
		c := s.cells[key]
		if c == nil {
			c = &cell{}
			s.cells[key] = c
		}
		c.fixtures = append(c.fixtures, f)
	}
	s.change(f)
	w.alertNeighbours(f)
}

func (s *statics) change(f *fixture) {
	f.isChanged = true
	s.queue(f)
}

func (s *statics) queue(f *fixture) {
	if !f.isQueued {
		f.isQueued = true
		s.changed = append(s.changed, f)
	}
}

// disturb has a fixture and those around it mended afresh.
func (w *world) disturb(f *fixture) {
	w.dissolve(f.run)
	w.statics.change(f)
	for _, other := range w.findTouchingStatics(f).fixtures {
		switch {
		case other.isChanged:
		case f.mayJoin(other):
			w.statics.change(other)
		case f.mayBeLevel(other):
			w.statics.queue(other.lead())
		}
		if other.mayNeed(f) {
			w.statics.queueSeams(other.lead())
		}
	}
}

// removeFixture is for any body that Jolt has let go of.
func (w *world) removeFixture(b *body) {
	s, f := &w.statics, b.fixture
	if f == nil {
		return
	}
	f.isGone = true
	w.setMend(f, nil)
	w.disturb(f)
	w.alertNeighbours(f)
	keys := f.cellsOf()
	if len(keys) == 0 {
		s.wide.remove(f)
	}
	for _, key := range keys {
		s.cells[key].remove(f)
		if len(s.cells[key].fixtures) == 0 {
			delete(s.cells, key)
		}
	}
	// A game may add and remove bodies for long without a step.
	if len(s.changed) > 2*w.bodies.count {
		s.changed = slices.DeleteFunc(s.changed, func(other *fixture) bool { return other.isGone })
	}
}

// followSurface is for a body whose surface may have changed.
func (w *world) followSurface(b *body) {
	if b.fixture != nil && b.fixture.surface != b.surface {
		w.disturb(b.fixture)
		b.fixture.surface = b.surface
	}
}

// mendStatics comes before anything that depends on where fixed bodies are.
func (w *world) mendStatics() {
	if len(w.statics.changed) > 0 {
		w.mendChanged()
	}
}

// mendForStep refuses a step without a run or a mend, since a world with more memory would take another step.
func (w *world) mendForStep() error {
	if w.statics.shortage != nil {
		w.statics.shortage = nil
		for _, b := range w.bodies.slots {
			if b != nil && b.fixture != nil && b.fixture.lackedMemory {
				w.disturb(b.fixture)
			}
		}
	}
	w.mendStatics()
	return w.checkMended("the seams between fixed bodies cannot be mended")
}

func (w *world) checkMended(result string) error {
	if w.statics.shortage == nil {
		return nil
	}
	return failure(failureFull, result+": "+w.statics.shortage.Error())
}

// noteFailure is for a run or a mend that could not be built.
func (w *world) noteFailure(f *fixture, err error) {
	if w.engine.isOutOfMemory(err) {
		f.lackedMemory = true
		w.statics.shortage = err
	}
}

func (w *world) mendChanged() {
	s := &w.statics
	s.changed = slices.DeleteFunc(s.changed, func(f *fixture) bool { return f.isGone })
	for _, f := range s.changed {
		f.surface = f.body.surface
	}
	w.joinChanged()
	w.seamChanged()
	w.liftChanged()
	s.changed = nil
}

// placeMended comes after the origin has moved or a state was restored. Either may undo a lift, and Jolt's state
// places a body by the centre of mass of the shape that it had then.
func (w *world) placeMended() {
	for _, b := range w.bodies.slots {
		if b != nil {
			w.followSurface(b)
		}
	}
	w.mendStatics()
	for _, b := range w.bodies.slots {
		if b == nil || b.fixture == nil {
			continue
		}
		if f := b.fixture; f.rank+f.shade > 0 || f.lackedMemory || f.lead() == f && f.solid() != b.shape {
			w.placeFixture(f)
		}
	}
}

func (w *world) placeFixture(f *fixture) {
	if position := &f.body.recipe.Position; w.isInReach(position) {
		local := w.toLocal(position)
		local.Y += float64(float64(f.rank)*flushLift) + float64(float64(f.shade)*seamLift)
		// Two that overlap may share a side too. Few walls run in this direction.
		local.X += float64(float64(f.rank) * sideShift)
		local.Z += float64(float64(f.rank) * sideShift * 0.618)
		w.engine.setPosition(f.body.id, local)
	}
}
