//go:build ignore

package jolt

import "github.com/joltgen/joltgen/out/go/internal/native"

// frame is the change of coordinates of one Rebase: turn about the origin, then translate.
type frame struct {
	rotation    Quat
	translation Vec3
}

func (f frame) turns() bool { return f.rotation.X != 0 || f.rotation.Y != 0 || f.rotation.Z != 0 }

// rebaseStage fixes the order in which other objects are rebased after the bodies, because it affects the results.
type rebaseStage int

const (
	rebaseCharacters rebaseStage = iota
	rebaseVehicles
	rebaseConstraints
	rebaseStages
)

var rebaseHooks [rebaseStages][]func(*World, frame)

// onRebase, called from init, adds a hook to every Rebase. The hook runs with the guard held for writing, and cannot fail.
func onRebase(stage rebaseStage, hook func(*World, frame)) {
	rebaseHooks[stage] = append(rebaseHooks[stage], hook)
}

// Rebase moves the whole world into a new frame, in which a point p is at rotation*p + translation. Call it to keep
// the action within a few kilometres of the origin, where float32 is precise.
//
// Poses, velocities, gravity, characters, vehicles and constraints all move. No body wakes or falls asleep, and resting
// bodies keep their contacts; an awake body starts its wait for sleep again. Queries see the new poses at once.
// Forces added since the last step do not turn, so rebase before adding a tick's forces.
//
// It refuses a rotation if any body has LockedAxes. States that were saved earlier become stale, unless the call moves
// nothing.
func (w *World) Rebase(rotation Quat, translation Vec3) error {
	return w.rebase(rotation, translation, true)
}

// TranslateObjects moves what has a place in the world and is not a body: characters, and the fixed points of pulleys.
// It is for a program that moves the bodies to a new origin itself, in place of [World.Rebase].
func (w *World) TranslateObjects(translation Vec3) error {
	return w.rebase(Quat{W: 1}, translation, false)
}

func (w *World) rebase(rotation Quat, translation Vec3, withBodies bool) error {
	if err := w.enter(writing); err != nil {
		return err
	}
	defer w.leave(writing)
	const maxShift = 4e6
	if !rotation.isUnit() {
		return invalid("rotation", rotation, "unit length")
	}
	if !(translation.lengthSquared() <= maxShift*maxShift) {
		return invalid("translation", translation, "a length of at most 4000000 m")
	}
	f := frame{rotation.Normalized(), translation}
	if !f.turns() && translation == (Vec3{}) {
		return nil
	}
	if withBodies {
		if err := native.World_RebaseBodies(w.ptr, native.Quat(f.rotation), native.Vec3(f.translation)); err != nil {
			return refusal("Rebase", err)
		}
	}
	for stage, hooks := range rebaseHooks {
		if !withBodies && rebaseStage(stage) == rebaseVehicles {
			continue
		}
		for _, hook := range hooks {
			hook(w, f)
		}
	}
	w.structure++
	return nil
}
