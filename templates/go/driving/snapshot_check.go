//go:build ignore

package driving

import (
	"fmt"
	"math"
	"slices"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// Decides whether a snapshot makes sense and fits a world, before anything is changed.

func mismatch(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrSnapshotMismatch, fmt.Sprintf(format, args...))
}

func checkFamily(what string, savedCount, ownCount int, isSame func(i int) bool) error {
	if savedCount > ownCount {
		return mismatch("this world lacks %s %d of %d", what, ownCount+1, savedCount)
	}
	if savedCount < ownCount {
		return mismatch("the snapshot lacks %s %d of %d", what, savedCount+1, ownCount)
	}
	for i := range ownCount {
		if !isSame(i) {
			return mismatch("%s %d has other tuning", what, i+1)
		}
	}
	return nil
}

func checkRigFamily(what string, saved []savedRig, own []*rig) error {
	return checkFamily(what, len(saved), len(own), func(i int) bool { return saved[i].fingerprint == own[i].fingerprint })
}

func (w *World) checkFit(s *saved) error {
	if s.tuning != w.tuning {
		return mismatch("the world has other tuning")
	}
	err := firstError(
		checkFamily("ring", len(s.rings), len(w.rings), func(i int) bool { return s.rings[i] == w.rings[i].fingerprint }),
		checkRigFamily("vehicle", s.vehicles, w.vehicles),
		checkRigFamily("trailer", s.trailers, w.trailers))
	if err != nil {
		return err
	}
	w.numberRigs()
	for i, trailer := range s.trailers {
		if trailer.tractor != w.tractorNumber(w.trailers[i]) {
			return mismatch("trailer %d has another tractor", i+1)
		}
	}
	if len(s.sequences) > w.maxBodies {
		return mismatch("it needs a MaxBodies of %d, not %d", len(s.sequences), w.maxBodies)
	}
	return nil
}

func areDistinct[T comparable](items []T) bool {
	seen := make(map[T]bool, len(items))
	for _, item := range items {
		seen[item] = true
	}
	return len(seen) == len(items)
}

// rigPairs yields each rig of a world that the snapshot fits, with its saved state.
func (w *World) rigPairs(s *saved) func(yield func(*rig, *savedRig) bool) {
	return func(yield func(*rig, *savedRig) bool) {
		for i, r := range w.vehicles {
			if !yield(r, &s.vehicles[i]) {
				return
			}
		}
		for i, r := range w.trailers {
			if !yield(r, &s.trailers[i]) {
				return
			}
		}
	}
}

func (w *World) checkRigs(s *saved) error {
	var towing []uint32
	for own, saved := range w.rigPairs(s) {
		if len(saved.tyres) != len(own.wheels) {
			return badSnapshot("a wheel count is wrong")
		}
		if own.coupling != nil && saved.isHitched {
			towing = append(towing, saved.tractor)
		}
	}
	if slices.Contains(towing, 0) || !areDistinct(towing) {
		return badSnapshot("a hitch has no tractor of its own")
	}
	isMissing := func(entry savedConstraint) bool {
		if entry.owner == ofVehicle {
			return int(entry.index) >= len(s.vehicles)
		}
		return entry.owner > ofJoint || int(entry.index) >= len(s.trailers) || entry.owner == ofJoint && !s.trailers[entry.index].isHitched
	}
	if len(s.constraints) != len(s.vehicles)+len(s.trailers)+len(towing) || slices.ContainsFunc(s.constraints, isMissing) || !areDistinct(s.constraints) {
		return badSnapshot("the order of constraints is wrong")
	}
	return nil
}

func (w *World) checkIDs(s *saved) error {
	isProp := map[jolt.BodyID]bool{}
	for _, saved := range w.rigPairs(s) {
		isProp[saved.id] = false
	}
	for _, prop := range s.props {
		if isProp[prop.id] = true; int(prop.ring) > len(s.rings) {
			return badSnapshot("a ring is missing")
		}
	}
	isWrong := len(isProp) != len(s.vehicles)+len(s.trailers)+len(s.props)
	for id := range isProp {
		isWrong = isWrong || id.Index() >= len(s.sequences) || jolt.BodyID(s.sequences[id.Index()]) != id>>indexBits
	}
	if isWrong {
		return badSnapshot("a body id is wrong")
	}
	if !areDistinct(s.retired) || slices.ContainsFunc(s.retired, func(id jolt.BodyID) bool { return !isProp[id] }) {
		return badSnapshot("a retired body is missing")
	}
	for _, o := range s.overlaps {
		if _, exists := isProp[o.body]; !exists || !isProp[o.trigger] {
			return badSnapshot("a trigger is missing")
		}
	}
	return nil
}

func (w *World) checkSnapshot(s *saved) error {
	if err := w.checkFit(s); err != nil {
		return err
	}
	isCount := s.stepCount >= 0 && s.stepCount < 1<<53 && s.stepCount == math.Floor(s.stepCount)
	if !isCount || firstError(checkMapPoint("", s.origin.X, s.origin.Z), checkMapPoint("", s.steppedOrigin.X, s.steppedOrigin.Z)) != nil {
		return badSnapshot("its origin or step count is wrong")
	}
	return firstError(w.checkRigs(s), w.checkIDs(s))
}

// checkProp refuses a body that no helper would have made.
func checkProp(prop savedProp, recipe bodyRecipe, shape *shapeRecipe) error {
	isEmpty := shape.kind == kindCompound && len(shape.compound.Boxes)+len(shape.compound.Spheres) == 0 ||
		shape.kind == kindPlaced && len(shape.placed.Boxes) == 0
	suitsLayer := recipe.Layer == LayerNonMoving || shape.kind == kindBox
	if recipe.Layer == LayerMoving {
		suitsLayer = recipe.Mass >= minBodyMass && shape.kind <= kindCompound
	}
	if isEmpty || !suitsLayer || (shape.kind == kindChunk) != (prop.ring > 0) {
		return badSnapshot("body %d makes no sense", prop.id)
	}
	return nil
}
