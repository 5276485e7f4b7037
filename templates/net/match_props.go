package netplay

import (
	"fmt"
	"math"
	"slices"
)

// The part of the host for props and joints.

// rotationOf turns as a Pose does.
func (m *Match) rotationOf(yaw, pitch, roll float64) *Quat {
	yaw, pitch, roll = float64(yaw/2), float64(-pitch/2), float64(roll/2)
	sy, cy := m.physics.sin(yaw), m.physics.cos(yaw)
	sp, cp := m.physics.sin(pitch), m.physics.cos(pitch)
	sr, cr := m.physics.sin(roll), m.physics.cos(roll)
	x, y, z, w := float64(cy*sp), float64(sy*cp), float64(-sy*sp), float64(cy*cp)
	return &Quat{
		float64(x*cr) + float64(y*sr), float64(y*cr) - float64(x*sr),
		float64(z*cr) + float64(w*sr), float64(w*cr) - float64(z*sr),
	}
}

func (p *Prop) canMove() bool { return p.Mass != 0 || p.IsKinematic }

func (h *matchHost) AddProp(given *Prop) int {
	m := h.match
	p := h.takeProp("AddProp", given)
	if p == nil {
		return None
	}
	if p.IsTrigger && p.canMove() || p.IsKinematic && p.Mass != 0 {
		h.refuse("AddProp", "a prop can have only one of Mass, IsKinematic and IsTrigger")
		return None
	}
	rotation := m.rotationOf(given.Yaw, given.Pitch, given.Roll)
	body := m.physics.addProp(p, rotation)
	p.X, p.Y, p.Z = 0, 0, 0
	switch {
	case body == None:
	case m.isStarted || p.canMove():
		m.propList = append(m.propList, PropBody{body, *p})
	default:
		m.fixedProps = append(m.fixedProps, PropBody{body, *p})
	}
	return body
}

func (m *Match) findProp(body int) int {
	return slices.IndexFunc(m.propList, func(p PropBody) bool { return p.Body == body })
}

// RemoveProp lets a prop be removed twice, since two collisions of one step may name it.
func (h *matchHost) RemoveProp(body int) {
	m := h.match
	if i := m.findProp(body); i >= 0 {
		m.propList = slices.Delete(m.propList, i, i+1)
		m.physics.removeBody(body)
	} else if m.exists(body) {
		h.refuse("RemoveProp", fmt.Sprintf("body %d is part of the level, or is no prop", body))
	}
}

// isMovable is false for the ground, for None and for a body that has gone, which queries also give.
func (m *Match) isMovable(body int) bool {
	i := m.findProp(body)
	return i >= 0 && m.propList[i].Prop.IsKinematic || m.isLoose(body)
}

func (h *matchHost) Move(body int, to *Pose, isAtOnce bool) {
	call := "Move"
	if isAtOnce {
		call = "Teleport"
	}
	if h.hasBody(call, body) {
		rotation := h.match.rotationOf(to.Yaw, to.Pitch, to.Roll)
		h.match.physics.moveBody(body, &Vec3{to.X, to.Y, to.Z}, rotation, isAtOnce)
	}
}

func (h *matchHost) SetVelocity(body int, velocity, spin *Vec3) {
	if h.match.isMovable(body) {
		h.match.physics.setVelocity(body, velocity, spin)
	}
}

func (h *matchHost) Push(body int, impulse, point *Vec3) {
	if h.match.isLoose(body) {
		h.match.physics.push(body, impulse, point)
	}
}

func (h *matchHost) SetGroup(body, group int) {
	if h.match.isMovable(body) {
		h.match.physics.setGroup(body, group)
	}
}

// unsetIf gives the adapters' sign for a number that is not set.
func unsetIf(isUnset bool, value float64) float64 {
	if isUnset {
		return math.NaN()
	}
	return value
}

func (h *matchHost) AddJoint(a, b int, given *Joint) int {
	if !h.hasBody("AddJoint", a) || b != None && !h.hasBody("AddJoint", b) {
		return None
	}
	isFree, at, axis := given.Min == 0 && given.Max == 0, &given.Point, &given.Axis
	joint := &Joint{
		Type: given.Type, Point: Vec3{at.X, at.Y, at.Z}, Axis: Vec3{axis.X, axis.Y, axis.Z},
		Min: unsetIf(isFree, given.Min), Max: unsetIf(isFree, given.Max), Swing: unsetIf(given.Swing == 0, given.Swing),
		BreakForce: unsetIf(given.BreakForce == 0, given.BreakForce), BreakTorque: unsetIf(given.BreakTorque == 0, given.BreakTorque),
	}
	if axis.X == 0 && axis.Y == 0 && axis.Z == 0 {
		joint.Axis.Y = 1
	}
	// The map's origin may be a hinge's true point. Where it cannot be what was meant, the body's own place stands in.
	m, pointB := h.match, &given.PointB
	isRope := given.Type == DistanceJoint
	if squareOf(at) == 0 && (given.Type == FixedJoint || given.Type == SliderJoint || isRope && squareOf(pointB) == 0 && b != None) {
		m.physics.readBody(a, &m.body)
		joint.Point, pointB = m.body.Position, nil
	}
	if !isRope {
		pointB = nil
	}
	return m.physics.addJoint(a, b, joint, pointB)
}

func (h *matchHost) isAlive(joint int) bool {
	var state JointState
	h.ReadJoint(joint, &state)
	return state.IsAlive
}

func (h *matchHost) SetMotor(joint int, given *Motor) {
	switch {
	case !h.isAlive(joint):
	case given.MaxForce == 0:
		h.match.physics.setMotor(joint, nil)
	default:
		h.match.physics.setMotor(joint, &Motor{MaxForce: given.MaxForce, Speed: given.Speed, Target: unsetIf(!given.HasTarget, given.Target)})
	}
}

func (h *matchHost) RemoveJoint(joint int) {
	if h.isAlive(joint) {
		h.match.physics.removeJoint(joint)
	}
}

func (h *matchHost) ReadJoint(joint int, out *JointState) { h.match.physics.readJoint(joint, out) }
