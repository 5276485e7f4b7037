//go:build ignore

package driving

import (
	"github.com/joltgen/joltgen/out/go/jolt"
)

func (e *joltEngine) bodyEngine() bodyEngine { return e }

func (e *joltEngine) newCapsule(halfHeight, radius float64) (any, error) {
	if halfHeight == 0 {
		return jolt.NewSphere(float32(radius))
	}
	return jolt.NewCapsule(float32(halfHeight), float32(radius))
}

func (e *joltEngine) newHull(points []HullPoint, rounding float64) (any, error) {
	narrowed := make([]jolt.Vec3, len(points))
	for i, point := range points {
		narrowed[i] = Vec3(point).narrow()
	}
	return jolt.NewConvexHull(narrowed, float32(rounding))
}

func (e *joltEngine) setMotion(id int, velocity, spin *Vec3) {
	e.note(e.body(id).SetLinearAndAngularVelocity(velocity.narrow(), spin.narrow()))
}

func (e *joltEngine) setFriction(id int, friction float64) {
	e.note(e.body(id).SetFriction(float32(friction)))
}

func (e *joltEngine) setRestitution(id int, restitution float64) {
	e.note(e.body(id).SetRestitution(float32(restitution)))
}

func (e *joltEngine) setInverseInertia(id int, inverse *Vec3) {
	p, err := e.body(id).Properties()
	p.InverseInertia = inverse.narrow()
	e.note(firstError(err, e.body(id).SetProperties(p)))
}

var solidFilter = jolt.QueryFilter{Layers: 1<<LayerNonMoving | movingLayers}

func (e *joltEngine) castShape(shape any, pose *Pose, along *Vec3, found *shapeHits) {
	var err error
	e.shapeHits, err = e.physics.AppendShapeHits(e.shapeHits[:0], joltShape(shape), pose.Position.narrow(), pose.Rotation.narrow(), along.narrow(), solidFilter)
	e.note(err)
	for i := range e.shapeHits {
		hit := &e.shapeHits[i]
		id := idOf(hit.Body)
		*found.add(id) = shapeHit{id, uint32(hit.SubShape), float64(hit.Fraction), widen(hit.Point), widen(hit.Normal)}
	}
}

func (e *joltEngine) overlapShape(shape any, pose *Pose, found *shapeHits) {
	var err error
	e.overlaps, err = e.physics.AppendOverlaps(e.overlaps[:0], joltShape(shape), pose.Position.narrow(), pose.Rotation.narrow(), solidFilter)
	e.note(err)
	for i := range e.overlaps {
		found.add(idOf(e.overlaps[i].Body))
	}
}

func joltJointSettings(p *jointPlan) jolt.ConstraintSettings {
	point1, axis1, normal1 := p.first.point.narrow(), p.first.axis.narrow(), p.first.normal.narrow()
	point2, axis2, normal2 := p.second.point.narrow(), p.second.axis.narrow(), p.second.normal.narrow()
	low, high := float32(p.low), float32(p.high)
	switch p.kind {
	case BodyJointTypeFixed:
		// Unlike Jolt's fixed constraint, this one tells its impulses in jolt-physics too.
		s := jolt.DefaultSixDOFConstraintSettings()
		s.Space, s.Point1, s.AxisX1, s.AxisY1, s.Point2, s.AxisX2, s.AxisY2 = jolt.LocalToBodyCOM, point1, axis1, normal1, point2, axis2, normal2
		for i := range s.Axes {
			s.Axes[i].Mode = jolt.AxisFixed
		}
		return s
	case BodyJointTypeHinge:
		s := jolt.DefaultHingeConstraintSettings()
		s.Space, s.Point1, s.HingeAxis1, s.NormalAxis1, s.Point2, s.HingeAxis2, s.NormalAxis2 = jolt.LocalToBodyCOM, point1, axis1, normal1, point2, axis2, normal2
		s.LimitsMin, s.LimitsMax = low, high
		return s
	case BodyJointTypeSlider:
		s := jolt.DefaultSliderConstraintSettings()
		s.Space, s.Point1, s.SliderAxis1, s.NormalAxis1, s.Point2, s.SliderAxis2, s.NormalAxis2 = jolt.LocalToBodyCOM, point1, axis1, normal1, point2, axis2, normal2
		s.LimitsMin, s.LimitsMax = low, high
		return s
	case BodyJointTypeDistance:
		s := jolt.DefaultDistanceConstraintSettings()
		s.Space, s.Point1, s.Point2, s.MinDistance, s.MaxDistance = jolt.LocalToBodyCOM, point1, point2, low, high
		return s
	}
	s := jolt.DefaultSwingTwistConstraintSettings()
	s.Space, s.Point1, s.TwistAxis1, s.PlaneAxis1, s.Point2, s.TwistAxis2, s.PlaneAxis2 = jolt.LocalToBodyCOM, point1, axis1, normal1, point2, axis2, normal2
	s.TwistMinAngle, s.TwistMaxAngle = low, high
	s.NormalHalfConeAngle, s.PlaneHalfConeAngle = float32(p.swing), float32(p.swing)
	return s
}

func (e *joltEngine) addJoint(plan *jointPlan) (engineBodyJoint, error) {
	return e.join(plan.first.body, plan.second.body, joltJointSettings(plan))
}

func (h *joltJoint) setSolverSteps(velocity, position int) {
	h.engine.note(firstError(h.constraint.SetNumVelocityStepsOverride(velocity), h.constraint.SetNumPositionStepsOverride(position)))
}

func (h *joltJoint) drive(d *jointDrive) {
	most, rate, state := float32(d.maxForce), float32(d.rate), jolt.MotorVelocity
	motor := jolt.DefaultMotorSettings()
	motor.MinForceLimit, motor.MaxForceLimit, motor.MinTorqueLimit, motor.MaxTorqueLimit = -most, most, -most, most
	if most == 0 {
		state = jolt.MotorOff
	}
	switch h.kind {
	case "HingeConstraint":
		c, err := h.constraint.AsHingeConstraint()
		h.engine.note(firstError(err, c.SetMotor(motor), c.SetMotorState(state), c.SetTargetAngularVelocity(rate)))
	case "SliderConstraint":
		c, err := h.constraint.AsSliderConstraint()
		h.engine.note(firstError(err, c.SetMotor(motor), c.SetMotorState(state), c.SetTargetVelocity(rate)))
	case "SwingTwistConstraint":
		c, err := h.constraint.AsSwingTwistConstraint()
		h.engine.note(firstError(err, c.SetMotors(motor, motor), c.SetTwistMotorState(state), c.SetTargetAngularVelocity(jolt.Vec3{X: rate})))
	default:
		c, err := h.constraint.AsDistanceConstraint()
		spring := jolt.SpringSettings{Mode: jolt.SpringStiffnessAndDamping, Stiffness: float32(d.stiffness), Damping: float32(d.damping)}
		h.engine.note(firstError(err, c.SetLimits(float32(d.low), float32(d.high)), c.SetLimitsSpring(spring)))
	}
}

func (h *joltJoint) readImpulses(out *Vec3) {
	impulses, err := h.constraint.Impulses()
	h.engine.note(err)
	out.X, out.Y = float64(impulses.Linear), float64(impulses.Angular)
}
