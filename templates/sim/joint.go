package sim

import (
	"math"
	"slices"
)

// bodyJoint is a joint that the game made between two bodies. Its frames are kept in the bodies' own, where
// they are the same wherever the bodies go, so that it can be made again at any time.
type bodyJoint struct {
	world *world
	state jointState
	// a and b are what Jolt joins. An anchor stands in for the world, and for a static body, whose shape the kit may
	// swap. That body is then the holder.
	a, b, holder *body
	// low and high are its limits, with the defaults filled in.
	low, high float64
	// row and native are nil once it has gone.
	row    *joint
	native engineBodyJoint
	// handle is the kit's object that the game knows it by.
	handle any
	// index is its place in a snapshot that is being written.
	index int
	// solverSteps is what its constraint was last told.
	solverSteps int
}

func jointError(field string, value any, want string) error {
	return valueError(spell("createJoint")+"."+spell(field), value, want)
}

func (s *JointSettings) hasPosition() bool {
	return s.Type != BodyJointTypeFixed && s.Type != BodyJointTypePoint
}

// span is the most that a limit may be.
func (s *JointSettings) span() float64 {
	if s.Type == BodyJointTypeSlider || s.Type == BodyJointTypeDistance {
		return maxLocalPosition
	}
	return math.Pi
}

func (s *JointSettings) low() float64 {
	if s.Type == BodyJointTypeDistance {
		return numberOr(s.Min, 0)
	}
	return numberOr(s.Min, -s.span())
}

func (s *JointSettings) high() float64 { return numberOr(s.Max, s.span()) }

func (s *JointSettings) checkMotor(call string, motor *JointMotor) error {
	switch {
	case motor == nil:
	case !s.hasPosition():
		return valueError(spell(call)+"."+spell("motor"), "set", "none on a "+string(s.Type)+" joint")
	case motor.Target != nil && motor.Speed <= 0:
		return valueError(spell(call)+"."+spell("motor")+"."+spell("speed"), motor.Speed, "above 0, since it has a target")
	}
	return nil
}

// check covers the rules that depend on the type.
func (s *JointSettings) check() error {
	low, high := s.low(), s.high()
	switch {
	case s.Axis.size() < motorTolerance:
		return jointError("axis", pointText(&s.Axis), "a direction")
	case !s.hasPosition() && (s.Min != nil || s.Max != nil):
		return jointError("type", string(s.Type), "one that has limits, since min or max is set")
	case s.Type == BodyJointTypeDistance:
		if low < 0 || low > high {
			return jointError("min", low, "from 0 to max ("+numberText(high)+")")
		}
	case s.PointB != nil:
		return jointError("pointB", pointText(s.PointB), "none, but on a distance joint")
	case low > 0 || low < -s.span():
		return jointError("min", low, "from "+numberText(-s.span())+" to 0, where the joint starts")
	case high < 0 || high > s.span():
		return jointError("max", high, "from 0, where the joint starts, to "+numberText(s.span()))
	case float32(low) == float32(high) && s.Type != BodyJointTypeSwingTwist:
		return jointError("max", high, "above min; or use a fixed joint")
	}
	return s.checkMotor("createJoint", s.Motor)
}

// checkArm refuses a joint so far from a small body that the body's mass would be lost in Jolt's rounding.
func (w *world) checkArm(b *body, point Vec3) error {
	if b == nil || !b.isDynamic() {
		return nil
	}
	center := w.readMotion(b).center
	arm, p := point.minus(center), &w.properties
	w.engine.readProperties(b.id, p)
	looseness := max(p.InverseInertia.X, p.InverseInertia.Y, p.InverseInertia.Z)
	if most := maxJointArm / math.Sqrt(looseness/p.InverseMass); arm.size() > most {
		return jointError("point", pointText(&point), "within "+numberText(math.Floor(float64(most*100))/100)+" m of so small a body; or use a distance joint")
	}
	return nil
}

// frameOn gives a joint's pose in a body's frame.
func (w *world) frameOn(b *body, point Vec3, rotation Quat) placement {
	pose := w.readMotion(b).motion.pose
	pose.Rotation = pose.Rotation.normalized()
	local := untransform(&pose, point)
	pose.Rotation.invert()
	compose(&pose.Rotation, &rotation, &rotation)
	return placement{local, rotation}
}

// axisRotation is the shortest turn from +X to an axis.
func axisRotation(axis Vec3) Quat {
	if axis.X < 0 && math.Abs(axis.Y)+math.Abs(axis.Z) < -axis.X*1e-6 {
		return Quat{Y: 1}
	}
	return Quat{0, -axis.Z, axis.Y, axis.size() + axis.X}.normalized()
}

// createJoint keeps the settings, which have passed their record's check. idB is noBody for the world.
func (w *world) createJoint(idA, idB int, s *JointSettings) (*bodyJoint, error) {
	a, b := w.bodies.get(idA), w.bodies.get(idB)
	switch {
	case w.callbackDepth > 0 || w.isSolving:
		return nil, w.checkIdle("createJoint")
	case a == nil || a.recipe.IsAnchor:
		return nil, jointError("a", idA, "a body made by this world's helpers")
	case b == nil && idB != noBody || a == b || b != nil && b.recipe.IsAnchor:
		return nil, jointError("b", idB, "another body made by this world's helpers, or none")
	case !a.isDynamic() && (b == nil || !b.isDynamic()):
		return nil, jointError("a", string(a.recipe.Motion), "dynamic, since b is not")
	}
	pointA := w.readMotion(a).motion.pose.Position
	if s.Point != nil {
		pointA = *s.Point
	}
	pointB, length := pointA, 0.0
	var err error
	if s.Type == BodyJointTypeDistance {
		switch {
		case s.PointB != nil:
			pointB = *s.PointB
		case b == nil:
			return nil, jointError("pointB", "missing", "the point of the world that the joint holds on to")
		default:
			pointB = w.readMotion(b).motion.pose.Position
		}
		gap := pointA.minus(pointB)
		s.Max = someNumber(numberOr(s.Max, max(gap.size(), s.low())))
		length = s.high()
		if s.Motor != nil {
			length = max(s.low(), min(gap.size(), length))
		}
	} else {
		err = either(w.checkArm(a, pointA), w.checkArm(b, pointB))
	}
	err = either(either(w.checkReach(&pointA), w.checkReach(&pointB)), either(err, checkRecord(spell("createJoint"), s)))
	if err = either(either(err, s.check()), w.engine.reserve(4, 0)); err != nil {
		return nil, err
	}
	g, rotation := &w.gameplay, axisRotation(s.Axis)
	j := &bodyJoint{world: w, a: a, b: b}
	if a.isStatic() {
		j.holder = a
		j.a, err = w.addAnchor(pointA)
	} else if b == nil || b.isStatic() {
		j.holder = b
		j.b, err = w.addAnchor(pointB)
	}
	if err != nil {
		return nil, err
	}
	j.state = jointState{ID: g.lastJointID + 1, A: j.a.id, B: j.b.id, Holder: noBody, Tag: s.Tag, Settings: *s, Length: length}
	if j.holder != nil {
		j.state.Holder = j.holder.id
	}
	j.state.FrameA = w.frameOn(j.a, pointA, rotation)
	j.state.FrameB = w.frameOn(j.b, pointB, rotation)
	if err := j.build(); err != nil {
		return nil, either(err, j.dropAnchor(nil))
	}
	g.lastJointID++
	g.joints = append(g.joints, j)
	g.changes++
	j.wake()
	return j, nil
}

func (w *world) addAnchor(point Vec3) (*body, error) {
	recipe := staticRecipe(point, Quat{W: 1}, 0)
	recipe.IsAnchor = true
	recipe.Shape.Capsule = &capsuleSize{0, anchorRadius}
	id, err := w.addProp(&prop{recipe: recipe})
	return w.bodies.get(id), err
}

func (w *world) jointEnd(b *body, frame *placement) jointEnd {
	end := jointEnd{body: b.id, axis: Vec3{X: 1}, normal: Vec3{Y: 1}}
	w.engine.readCenterOfMass(b.shape.native, &end.point)
	end.point = frame.Position.minus(end.point)
	turn := &Pose{Rotation: frame.Rotation.normalized()}
	transform(turn, &end.axis, &end.axis)
	transform(turn, &end.normal, &end.normal)
	return end
}

// build makes the constraint, last in Jolt's order.
func (j *bodyJoint) build() error {
	w, s := j.world, &j.state.Settings
	j.low = s.low()
	j.high = s.high()
	plan := &jointPlan{kind: s.Type, low: j.low, high: j.high, swing: s.Swing}
	plan.first = w.jointEnd(j.b, &j.state.FrameB)
	plan.second = w.jointEnd(j.a, &j.state.FrameA)
	if s.Type == BodyJointTypePoint {
		plan.kind = BodyJointTypeSwingTwist
		plan.swing = math.Pi
	}
	native, err := w.engine.bodyEngine().addJoint(plan)
	if err != nil {
		return err
	}
	j.native = native
	j.row = w.addJoint(jointKindBodies, nil, native)
	j.row.between = j
	j.solverSteps = 0
	j.countDecks(1)
	w.gameplay.isChainPlanOld = true
	j.drive()
	return nil
}

func (j *bodyJoint) unbuild() {
	if j.row != nil {
		j.world.removeJoint(j.row)
		j.countDecks(-1)
	}
	j.row = nil
	j.native = nil
	j.world.gameplay.isChainPlanOld = true
}

func (j *bodyJoint) wake() {
	j.world.wake(j.a)
	j.world.wake(j.b)
}

// dropAnchor leaves a body that is on its way out already.
func (j *bodyJoint) dropAnchor(leaving *body) error {
	for _, end := range []*body{j.a, j.b} {
		if end.recipe.IsAnchor && end != leaving {
			return j.world.destroy(end)
		}
	}
	return nil
}

// release takes it out of the world, and leaves its anchor.
func (j *bodyJoint) release() {
	g := &j.world.gameplay
	j.unbuild()
	j.wake()
	at := slices.Index(g.joints, j)
	g.joints = slices.Delete(g.joints, at, at+1)
	g.changes++
}

// close does nothing a second time.
func (j *bodyJoint) close() error {
	if j.row == nil {
		return nil
	}
	if err := j.world.checkIdle("dispose"); err != nil {
		return err
	}
	j.release()
	return j.dropAnchor(nil)
}

// refitJoints follows a change of a body's shape, which may have moved its centre of mass.
func (w *world) refitJoints(b *body) error {
	var err error
	for _, j := range w.gameplay.joints {
		if j.a == b || j.b == b {
			j.unbuild()
			err = either(err, j.build())
			j.wake()
		}
	}
	return err
}

// bodyID names the game's body at one end. It gives noBody for the world, and for a body that has gone.
func (j *bodyJoint) bodyID(b *body) int {
	if b.recipe.IsAnchor {
		b = j.holder
	}
	if b == nil || j.world.bodies.get(b.id) != b {
		return noBody
	}
	return b.id
}
