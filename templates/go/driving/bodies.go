//go:build ignore

package driving

import (
	"errors"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// create checks a record, and makes a body of it.
func create[R record](w *World, name string, options R, add func(*world, R) (int, error)) (jolt.Body, error) {
	if err := firstError(w.check(), validate(name, options)); err != nil {
		return jolt.Body{}, err
	}
	id, err := add(w.sim, options)
	return w.engine.body(id), w.result(err)
}

// CreateDynamicBox adds a loose box.
func (w *World) CreateDynamicBox(box DynamicBox) (jolt.Body, error) {
	return create(w, "DynamicBox", &box, (*world).createDynamicBox)
}

// CreateDynamicCylinder adds a loose cylinder.
func (w *World) CreateDynamicCylinder(c DynamicCylinder) (jolt.Body, error) {
	return create(w, "DynamicCylinder", &c, (*world).createDynamicCylinder)
}

// CreateStaticBox adds a fixed box.
func (w *World) CreateStaticBox(box StaticBox) (jolt.Body, error) {
	return create(w, "StaticBox", &box, (*world).createStaticBox)
}

// CreateStaticCompound adds many fixed boxes as one body, which costs far less than a body for each.
func (w *World) CreateStaticCompound(parts StaticCompound) (jolt.Body, error) {
	parts = parts.clone()
	return create(w, "StaticCompound", &parts, func(sim *world, parts *StaticCompound) (int, error) {
		if err := checkPlaced(parts); err != nil {
			return noBody, err
		}
		return sim.createStaticCompound(parts)
	})
}

// CreateTrigger adds a box that fills [World.TriggerEvents]. Wheels, rays and bodies pass through it.
func (w *World) CreateTrigger(box Trigger) (jolt.Body, error) {
	return create(w, "Trigger", &box, (*world).createTrigger)
}

// CreateHeightfieldChunk adds a square of terrain. Jolt cuts each cell from (x, z) to (x+1, z+1).
func (w *World) CreateHeightfieldChunk(chunk HeightfieldChunk) (jolt.Body, error) {
	return create(w, "HeightfieldChunk", &chunk, func(sim *world, chunk *HeightfieldChunk) (int, error) {
		return sim.createHeightfieldChunk("HeightfieldChunk", chunk)
	})
}

// find returns the id of a body of this world, which may have been made directly on Jolt.
func (w *World) find(body jolt.Body) (int, error) {
	if err := w.check(); err != nil {
		return noBody, err
	}
	if own, ok := w.engine.physics.BodyByID(body.ID()); ok && own == body {
		return idOf(body), nil
	}
	if _, err := body.IsActive(); err != nil {
		return noBody, err
	}
	return noBody, ErrWrongWorld
}

// BodyByID finds one of the kit's bodies. Ids outlast a restore; handles may not.
func (w *World) BodyByID(id jolt.BodyID) (jolt.Body, bool) {
	if w.check() != nil || w.sim.bodies.get(int(id)) == nil {
		return jolt.Body{}, false
	}
	return w.engine.physics.BodyByID(id)
}

// BodyByTag finds a body that has this tag. It searches all bodies, so keep the id if you need it often.
func (w *World) BodyByTag(tag string) (jolt.Body, bool) {
	if w.check() != nil {
		return jolt.Body{}, false
	}
	return w.BodyByID(jolt.BodyID(w.sim.bodyByTag(tag)))
}

// BodyPose is where a body is on the map. The body's own position is relative to [World.Origin], which moves.
func (w *World) BodyPose(body jolt.Body) (Pose, error) {
	id, err := w.find(body)
	if err != nil {
		return Pose{}, err
	}
	return *w.sim.readPose(id), nil
}

// BlendedBodyPose is the pose to draw a body in, for the alpha that [World.Step] returned.
func (w *World) BlendedBodyPose(body jolt.Body, alpha float64) (Pose, error) {
	id, err := w.find(body)
	if err != nil {
		return Pose{}, err
	}
	return *w.sim.blendPose(id, alpha), nil
}

// BodyTag is your own name for a body, or "" if it has none. The body of a vehicle has the vehicle's tag.
func (w *World) BodyTag(body jolt.Body) string {
	if id, err := w.find(body); err == nil && w.sim.bodies.get(id) != nil {
		return w.sim.bodies.get(id).tag
	}
	return ""
}

// SetBodyTag gives a body your own name for it, which snapshots keep.
func (w *World) SetBodyTag(body jolt.Body, tag string) error {
	id, err := w.find(body)
	if err != nil {
		return err
	}
	return w.sim.setBodyTag(id, tag)
}

// SetBodySurface says what wheels find on a body. The empty surface leaves that to SurfaceAt.
func (w *World) SetBodySurface(body jolt.Body, surface Surface) error {
	id, err := w.find(body)
	if err != nil {
		return err
	}
	return w.sim.setBodySurface(id, surface)
}

// RemoveBody destroys a body now, and wakes whatever rests on it. A second time does nothing.
// While a constraint of yours holds the body, it gives [ErrInUse].
func (w *World) RemoveBody(body jolt.Body) error { return w.removeBody(body, false) }

// RetireBody leaves a body for [World.PumpRetired] to destroy, which then wakes whatever rests on it.
func (w *World) RetireBody(body jolt.Body) error { return w.removeBody(body, true) }

func (w *World) removeBody(body jolt.Body, isLater bool) error {
	id, err := w.find(body)
	switch {
	case errors.Is(err, ErrRemoved):
		return nil
	case err != nil:
		return err
	}
	return w.result(w.sim.removeBody(id, isLater))
}

func checkBudget(field string, count int) error {
	if count < 0 {
		return valueError(field, count, "at least 0")
	}
	return nil
}

// PumpRetired destroys up to count retired bodies, oldest first, and returns how many are left.
// Call it once a frame with the config's RetirePerFrame. A body that a constraint of yours holds waits,
// and is not counted.
func (w *World) PumpRetired(count int) (int, error) {
	if err := firstError(w.check(), checkBudget("PumpRetired.count", count)); err != nil {
		return 0, err
	}
	err := w.result(w.sim.pumpRetired(count))
	return w.sim.countRetired(), err
}

// RayHit is where a ray met a body.
type RayHit struct {
	// Fraction is how far along the ray, from 0 to 1.
	Fraction float64
	Distance float64
	// Point is on the map.
	Point Vec3
	// Normal points out of the surface.
	Normal Vec3
	Body   jolt.Body
}

// CastRay returns the nearest hit within maxDist. The direction may have any length, and ignore
// may be the zero Body. Triggers are never hit.
func (w *World) CastRay(from, direction Vec3, maxDist float64, ignore jolt.Body) (RayHit, bool, error) {
	ignored, err := noBody, w.check()
	if ignore != (jolt.Body{}) {
		ignored, err = w.find(ignore)
	}
	if err != nil && !errors.Is(err, ErrRemoved) {
		return RayHit{}, false, err
	}
	if err := w.sim.checkRay(&from, &direction, maxDist); err != nil {
		return RayHit{}, false, err
	}
	hit := w.sim.castRay(&from, &direction, maxDist, ignored)
	if hit == nil {
		return RayHit{}, false, w.result(nil)
	}
	return RayHit{hit.fraction, hit.distance, hit.point, hit.normal, w.engine.body(hit.body)}, true, nil
}
