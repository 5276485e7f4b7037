//go:build ignore

package driving

import (
	"fmt"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// Origin is the map point that Jolt's own positions are measured from.
func (w *World) Origin() Vec3 { return orZero(w).origin }

// ShiftOrigin moves the origin to a map point. Jolt's positions are float32 and grow coarse far
// from it, so keep it within a few kilometres of the action. Map coordinates do not change.
func (w *World) ShiftOrigin(x, z float64) error {
	err := firstError(w.check(), checkMapPoint("ShiftOrigin", x, z), w.checkIdle("ShiftOrigin"))
	if err != nil || x == w.origin.X && z == w.origin.Z {
		return err
	}
	type move struct {
		body     jolt.Body
		position Vec3
	}
	bodies, err := w.physics.AppendBodies(nil)
	if err != nil {
		return err
	}
	moves := make([]move, len(bodies))
	for i, body := range bodies {
		state, err := body.State()
		if err != nil {
			return err
		}
		moves[i] = move{body, toMap(state.Position, w.origin)}
		// A fixed body goes by where it was put, so that shifts pile no rounding on it.
		if record := w.ids.get(body.ID()); record != nil && record.recipe.Layer != LayerMoving {
			moves[i].position = record.recipe.Position
		}
	}

	old := w.origin
	w.origin = Vec3{X: x, Z: z}
	for _, m := range moves {
		if !w.isInReach(Vec3{X: m.position.X, Z: m.position.Z}) {
			w.origin = old
			return newValueError("ShiftOrigin", Vec3{X: x, Z: z}, fmt.Sprintf("within reach of the body at %v; remove that first", m.position))
		}
	}
	for _, m := range moves {
		// One that has fallen out of the world stays lost.
		if w.isInReach(m.position) {
			w.note(m.body.SetPosition(w.toLocal(m.position), jolt.DontActivate))
		}
	}
	// A sleeping rig's position was rounded anew, and no update reads it again.
	for rig := range w.rigs {
		if !rig.isAwake() {
			rig.sense()
		}
	}
	return w.result()
}

func checkMapPoint(label string, x, z float64) error {
	if limits := inUnit("m").min(-maxMapPosition).max(maxMapPosition); limits.allow(x) && limits.allow(z) {
		return nil
	}
	return firstError(checkNumber(label+".x", x, -maxMapPosition, maxMapPosition), checkNumber(label+".z", z, -maxMapPosition, maxMapPosition))
}
