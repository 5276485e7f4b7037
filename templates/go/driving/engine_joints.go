//go:build ignore

package driving

import (
	"reflect"
	"strings"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// joltJoint is a hitch, or a joint between bodies.
type joltJoint struct {
	engine     *joltEngine
	constraint jolt.Constraint
	// kind is the name that package jolt has for it.
	kind string
}

func joltHitchSettings(s *hitchSettings) jolt.ConstraintSettings {
	if s.limits.Type == JointTypePoint {
		point := jolt.DefaultPointConstraintSettings()
		point.Space, point.Point1, point.Point2 = jolt.LocalToBodyCOM, s.ball.narrow(), s.coupler.narrow()
		return point
	}
	joint := jolt.DefaultSwingTwistConstraintSettings()
	joint.Space, joint.Point1, joint.Point2 = jolt.LocalToBodyCOM, s.ball.narrow(), s.coupler.narrow()
	joint.TwistAxis1, joint.TwistAxis2 = jolt.Vec3{Y: 1}, jolt.Vec3{Y: 1}
	joint.PlaneAxis1, joint.PlaneAxis2 = jolt.Vec3{Z: 1}, jolt.Vec3{Z: 1}
	joint.TwistMinAngle, joint.TwistMaxAngle = float32(-s.limits.Yaw), float32(s.limits.Yaw)
	joint.NormalHalfConeAngle, joint.PlaneHalfConeAngle = float32(s.roll), float32(s.limits.Tilt)
	return joint
}

func (e *joltEngine) addHitch(tractor, trailer int, settings *hitchSettings) (engineJoint, error) {
	return e.join(tractor, trailer, joltHitchSettings(settings))
}

func (e *joltEngine) join(first, second int, settings jolt.ConstraintSettings) (*joltJoint, error) {
	constraint, err := e.physics.CreateConstraint(e.body(first), e.body(second), settings)
	return &joltJoint{e, constraint, strings.TrimSuffix(reflect.TypeOf(settings).Name(), "Settings")}, err
}

func (h *joltJoint) remove() { h.engine.note(h.engine.physics.RemoveConstraint(h.constraint)) }

func (e *joltEngine) orderJoints(joints []*joint) {
	order := make([]jolt.AnyConstraint, len(joints))
	for i, j := range joints {
		switch native := j.native.(type) {
		case *joltVehicle:
			order[i] = native.vehicle
		case *joltJoint:
			order[i] = native.constraint
		}
	}
	e.note(e.physics.SetConstraintOrder(order...))
}

func (h *joltJoint) place() int {
	place, err := h.constraint.Order()
	h.engine.note(err)
	return place
}

func (v *joltVehicle) place() int {
	place, err := v.vehicle.Order()
	v.engine.note(err)
	return place
}

// describeJoint gives the name that package jolt has for one of the kit's joints, and its bodies.
func describeJoint(j *joint) (kind string, bodies [2]jolt.Body) {
	hitch, isHitch := j.native.(*joltJoint)
	if !isHitch {
		return "WheeledVehicle", [2]jolt.Body{j.native.(*joltVehicle).body}
	}
	bodies[0], bodies[1], _ = hitch.constraint.Bodies()
	return hitch.kind, bodies
}
