//go:build ignore

package driving

import (
	"slices"

	"github.com/joltgen/joltgen/out/go/jolt"
)

func (e *joltEngine) readProperties(id int, out *bodyProperties) {
	body := e.body(id)
	motion, motionErr := body.MotionType()
	p, err := body.Properties()
	e.note(firstError(motionErr, err))
	*out = bodyProperties{
		IsStatic: motion == jolt.Static, IsKinematic: motion == jolt.Kinematic,
		InverseMass: float64(p.InverseMass), InverseInertia: widen(p.InverseInertia), InertiaRotation: QuatFromJolt(p.InertiaRotation),
		Friction: float64(p.Friction), Restitution: float64(p.Restitution), GravityFactor: float64(p.GravityFactor),
		LinearDamping: float64(p.LinearDamping), AngularDamping: float64(p.AngularDamping),
	}
}

func (e *joltEngine) setProperties(id int, p *bodyProperties) {
	body, motion := e.body(id), jolt.Dynamic
	e.note(body.SetProperties(jolt.BodyProperties{
		InverseMass: float32(p.InverseMass), InverseInertia: p.InverseInertia.narrow(), InertiaRotation: p.InertiaRotation.narrow(),
		Friction: float32(p.Friction), Restitution: float32(p.Restitution), GravityFactor: float32(p.GravityFactor),
		LinearDamping: float32(p.LinearDamping), AngularDamping: float32(p.AngularDamping),
	}))
	if p.IsStatic {
		motion = jolt.Static
	} else if p.IsKinematic {
		motion = jolt.Kinematic
	}
	if now, _ := body.MotionType(); now != motion {
		e.note(body.SetMotionType(motion, jolt.DontActivate))
	}
}

func (e *joltEngine) readCollider(id int, out *collider) bool {
	body, exists := e.physics.BodyByID(jolt.BodyID(id))
	if !exists {
		return false
	}
	c, err := body.Collider()
	e.note(err)
	*out = collider{
		shape: int(c.ShapeID), layer: int(c.Layer), isSwept: c.MotionQuality == jolt.MotionLinearCast, isSensor: c.IsSensor,
		friction: float64(c.Friction), restitution: float64(c.Restitution),
	}
	return err == nil
}

func (e *joltEngine) readBounds(id int, out *bounds) {
	box, err := e.body(id).Bounds()
	e.note(err)
	*out = bounds{widen(box.Min), widen(box.Max)}
}

func (e *joltEngine) findMoving(box *bounds, found *idList) {
	bodies, err := e.physics.AppendBodiesIn(nil, jolt.Bounds{Min: box.low.narrow(), Max: box.high.narrow()}, movingLayers)
	e.note(err)
	for _, body := range bodies {
		found.add(idOf(body))
	}
}

func (e *joltEngine) findAwake(found *idList) {
	var err error
	e.poses, err = e.physics.AppendActivePoses(e.poses[:0])
	e.note(err)
	for i := range e.poses {
		found.add(idOf(e.poses[i].Body))
	}
}

func (e *joltEngine) findObject(id int) string {
	body := e.body(id)
	if id != noBody && body == (jolt.Body{}) {
		return ""
	}
	kinds, err := e.physics.AppendObjectKinds(e.kinds[:0], body)
	e.note(err)
	e.kinds = kinds
	if len(kinds) == 0 || id == noBody && len(kinds) == len(e.world.joints) {
		return ""
	}
	// What is left without the kit's own is the game's.
	for _, j := range e.world.joints {
		kind, bodies := describeJoint(j)
		if at := slices.Index(kinds, kind); at >= 0 && (id == noBody || slices.Contains(bodies[:], body)) {
			kinds = slices.Delete(kinds, at, at+1)
		}
	}
	if len(kinds) == 0 {
		return ""
	}
	return kinds[0]
}

func (e *joltEngine) moveObjects(by *Vec3) string {
	name := e.findObject(noBody)
	if name == "" || e.physics.TranslateObjects(by.narrow()) == nil {
		return ""
	}
	return name
}
