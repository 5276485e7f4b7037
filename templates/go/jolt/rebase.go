//go:build ignore

package jolt

import "github.com/joltgen/joltgen/out/go/internal/native"

// frame is the change of coordinates of one Rebase: turn about the origin, then translate.
type frame struct {
	rotation    Quat
	translation Vec3
}

func (f frame) turns() bool { return f.rotation.X != 0 || f.rotation.Y != 0 || f.rotation.Z != 0 }

// rebaseStage orders what follows the bodies into a new frame, since the order shapes the results.
type rebaseStage int

const (
	rebaseCharacters rebaseStage = iota
	rebaseVehicles
	rebaseConstraints
	rebaseOthers
	rebaseStages
)

var rebaseHooks [rebaseStages][]func(*World, frame)

// onRebase, called from init, adds a hook to every Rebase. The hook runs with the guard held for writing, and cannot fail.
func onRebase(stage rebaseStage, hook func(*World, frame)) {
	rebaseHooks[stage] = append(rebaseHooks[stage], hook)
}

// Rebase moves the whole world into a new frame, in which a point p is at rotation*p + translation.
func (w *World) Rebase(rotation Quat, translation Vec3) error {
	if err := w.enter(writing); err != nil {
		return err
	}
	defer w.leave(writing)
	f := frame{rotation, translation}
	switch {
	case !rotation.isUnit():
		return invalid("rotation", rotation, "unit length")
	case !translation.isFinite():
		return invalid("translation", translation, "finite components")
	case !f.turns() && translation == Vec3{}:
		return nil
	}
	native.World_RebaseBodies(w.ptr, native.Quat(f.rotation), native.Vec3(f.translation))
	for _, hooks := range rebaseHooks {
		for _, hook := range hooks {
			hook(w, f)
		}
	}
	w.structure++
	return nil
}
