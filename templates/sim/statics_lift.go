package sim

import (
	"cmp"
	"math"
	"slices"
)

// Of two surfaces at one height, a wheel finds whichever Jolt's tree holds first, and a snapshot does not save
// that tree. So the one that should be felt is lifted a little.

func isLevel(rotation Quat) bool {
	up := rotation.inverse().turn(Vec3{0, 1, 0})
	return math.Abs(up.X)+math.Abs(up.Y)+math.Abs(up.Z) < 1+float64(2*joinAngle)
}

func (f *fixture) findFloor() float64 {
	if f.isBox() && isLevel(f.rotation) {
		return f.high.Y
	}
	placed := f.body.recipe.Shape.Placed
	if placed == nil {
		return f.low.Y
	}
	floor := f.high.Y
	for i := range placed.Boxes {
		// The top of a box that is not level reaches down to about its centre.
		box := &placed.Boxes[i]
		top := box.Y
		if rotation := box.Rotation.normalized(); isLevel(rotation) {
			top += reachIn(Quat{W: 1}, rotation, Vec3{box.HX, box.HY, box.HZ}).Y
		}
		floor = min(floor, top)
	}
	return floor
}

func (f *fixture) isFlat() bool { return f.high.Y-f.floor <= flushTolerance }

// mayBeLevel is for two that touch. It goes by bounds alone, and so errs toward yes.
func (f *fixture) mayBeLevel(other *fixture) bool {
	if max(f.floor-other.high.Y, other.floor-f.high.Y) > flushTolerance {
		return false
	}
	// A ramp only crosses a flat surface.
	return f.isFlat() == other.isFlat() || f.isFlat() && !other.isBox() || other.isFlat() && !f.isBox()
}

func (f *fixture) area() float64 { return float64((f.high.X - f.low.X) * (f.high.Z - f.low.Z)) }

func (f *fixture) wholeArea() float64 {
	if f.run != nil {
		return f.run.area
	}
	return f.area()
}

func (f *fixture) tier() int {
	switch {
	case f.body.shape.isTerrain:
		return 0
	case f.surface == "":
		return 1
	}
	return 2
}

// compareLevels puts terrain lowest and a body that names a surface highest. Of two alike, the smaller is higher.
func compareLevels(a, b *fixture) int {
	switch {
	case a.tier() != b.tier():
		return a.tier() - b.tier()
	case a.wholeArea() != b.wholeArea():
		return cmp.Compare(b.wholeArea(), a.wholeArea())
	}
	return compareIDs(a, b)
}

func (f *fixture) members() []*fixture {
	if f.run != nil {
		return slices.Clone(f.run.members)
	}
	return []*fixture{f}
}

// findLevel lists the leads that may be level with a lead, some more than once. They overlap it if isOver, and else
// meet it at a seam.
func (w *world) findLevel(lead *fixture, isOver bool) []*fixture {
	var found []*fixture
	for _, f := range lead.members() {
		for _, other := range w.findTouchingStatics(f).fixtures {
			if other.lead() != lead && (f.overlap(other) > joinGap) == isOver && f.mayBeLevel(other) {
				found = append(found, other.lead())
			}
		}
	}
	return found
}

// rankAmong is above all that should be under it and feel different, and apart from the rest of those.
func (f *fixture) rankAmong(flush []*fixture) int {
	rank := 0
	var isTaken [maxFlushRank + 1]bool
	for _, other := range flush {
		if compareLevels(other, f) < 0 {
			isTaken[other.rank] = true
			if !f.feelsLike(other) {
				rank = max(rank, other.rank+1)
			}
		}
	}
	for rank < maxFlushRank && isTaken[rank] {
		rank++
	}
	return min(rank, maxFlushRank)
}

// findShade sets it apart from those beside it, which a wheel on the seam touches too. Tiles of one size get the four
// colours of a board, and the id makes it likely that others differ as well.
func (f *fixture) findShade() int {
	isOdd := func(low, high float64) int {
		place := math.Floor((low+high)/max(float64(2*(high-low)), joinGap) + 0.25)
		return floorToInt(place - float64(2*math.Floor(float64(place/2))))
	}
	shade := isOdd(f.low.X, f.high.X) + 2*isOdd(f.low.Z, f.high.Z)
	if f.body.shape.isTerrain {
		return shade
	}
	return shade + 4*(f.body.id%slotLimit%3)
}

// liftChanged ranks the changed fixtures and their neighbours, and goes on upward for as long as ranks change.
func (w *world) liftChanged() {
	s := &w.statics
	for _, f := range slices.Clone(s.changed) {
		if f.isChanged && f.lead() == f {
			for _, other := range w.findLevel(f, true) {
				s.queue(other)
			}
			for _, other := range w.findLevel(f, false) {
				s.queue(other)
			}
		}
		f.isChanged = false
	}
	slices.SortStableFunc(s.changed, compareLevels)
	for next := 0; next < len(s.changed); next++ {
		f := s.changed[next]
		f.isQueued = false
		if f.lead() != f {
			continue
		}
		flush, before, shade := w.findLevel(f, true), f.rank, 0
		rank := f.rankAmong(flush)
		if len(w.findLevel(f, false)) > 0 {
			shade = f.findShade()
		}
		for _, member := range f.members() {
			if member.rank != rank || member.shade != shade {
				member.rank = rank
				member.shade = shade
				w.placeFixture(member)
			}
		}
		for _, other := range flush {
			if rank != before && compareLevels(f, other) < 0 {
				s.queue(other)
			}
		}
	}
}
