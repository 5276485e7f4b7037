//go:build ignore

package jolt

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/joltgen/joltgen/out/go/internal/native"
)

// ragdollState holds the joint from each part to its parent, which is zero for the root. The parts themselves are kept
// in the object's pins.
type ragdollState struct{ joints []Constraint }

func (h Ragdoll) parts() []Body        { return h.object().pins }
func (h Ragdoll) joints() []Constraint { return h.object().state.(*ragdollState).joints }

func (s *RagdollPart) check(*call) error {
	if s.Body.MotionType == Static {
		return invalid("Body.MotionType", Static, "Dynamic or Kinematic")
	}
	if s.Body.Group != (CollisionGroup{}) {
		return invalid("Body.Group", "set", "none, since each ragdoll has a group of its own")
	}
	switch s.Joint.(type) {
	case nil, SwingTwistConstraintSettings, HingeConstraintSettings, SixDOFConstraintSettings:
		return nil
	}
	return invalid("Joint", "a "+s.Joint.constraintSettingsKind(), "a swing-twist, hinge or six-DOF constraint")
}

func (s *RagdollSettings) checkFits(skeleton *Skeleton) error {
	if len(s.Parts) != len(skeleton.joints) {
		return invalid("Parts", itemCount(len(s.Parts)), fmt.Sprintf("one for each of the skeleton's %d joints", len(skeleton.joints)))
	}
	if s.Parts[0].Joint != nil {
		return invalid("Parts[0].Joint", "set", "nil for the root")
	}
	for i := 1; i < len(s.Parts); i++ {
		if s.Parts[i].Joint == nil {
			return invalid(indexed("Parts", i)+".Joint", nil, "a joint to the part's parent")
		}
	}
	return nil
}

// CreateRagdoll adds a ragdoll in its bind pose; [Ragdoll.SetPose] then puts it in place. The skeleton must have one
// root. If the parts do not all fit the world, it adds none and gives ErrFull.
func (w *World) CreateRagdoll(skeleton *Skeleton, settings RagdollSettings) (Ragdoll, error) {
	if err := w.enter(writing); err != nil {
		return Ragdoll{}, err
	}
	defer w.leave(writing)
	c := call{world: w}
	defer c.release()
	if err := skeleton.checkOneRoot(); err != nil {
		return Ragdoll{}, within("skeleton", err)
	}
	if err := cmp.Or(settings.validate(&c), settings.checkFits(skeleton)); err != nil {
		return Ragdoll{}, within("RagdollSettings", err)
	}
	if err := w.checkRoom(len(settings.Parts)); err != nil {
		return Ragdoll{}, err
	}
	ptr, err := native.World_CreateRagdoll(w.ptr, skeleton.parents(), settings.encode(nil))
	if err != nil {
		return Ragdoll{}, refusal("CreateRagdoll", err)
	}

	parts, joints := make([]Body, len(settings.Parts)), make([]Constraint, len(settings.Parts))
	for i, part := range settings.Parts {
		parts[i], _ = w.afterCreateBody(native.Ragdoll_PartID(w.ptr, ptr, int32(i)), part.Shape, part.Body)
	}
	h := w.adopt(object{ptr: ptr, kind: "Ragdoll", pins: parts, state: &ragdollState{joints}, destroy: func() { native.Ragdoll_Free(w.ptr, ptr) }})
	for i := 1; i < len(parts); i++ {
		joints[i] = w.adoptConstraint(native.Ragdoll_JointOf(w.ptr, ptr, int32(i)), parts[skeleton.joints[i].Parent], parts[i], settings.Parts[i].Joint)
		joints[i].state().users++
	}
	return Ragdoll{handle: h}, nil
}

func (w *World) checkRemoveRagdoll(ragdoll Ragdoll) error {
	// The ragdoll pins each part once, and each of its joints pins two.
	parts := ragdoll.parts()
	foreign := 2 - 3*len(parts)
	for _, part := range parts {
		foreign += part.slot().pins
	}
	if foreign > 0 {
		return fmt.Errorf("%w: remove the constraints and vehicles that were added to the ragdoll's parts first", ErrInUse)
	}
	return nil
}

func (w *World) afterRemoveRagdoll(ragdoll Ragdoll) error {
	parts := ragdoll.parts()
	for _, joint := range ragdoll.joints()[1:] {
		w.forget(joint.handle)
	}
	w.forget(ragdoll.handle)
	for _, part := range parts {
		w.forgetBody(part)
	}
	return nil
}

func (h Ragdoll) checkSetMotionType(motion MotionType) error {
	switch motion {
	case Static:
		return invalid("motion", Static, "Dynamic or Kinematic")
	case Dynamic:
		return nil
	case Kinematic:
	}
	for i := range h.world.objects {
		user := &h.world.objects[i]
		if user == h.object() || !slices.ContainsFunc(user.pins, func(b Body) bool { return slices.Contains(h.parts(), b) }) {
			continue
		}
		if _, joins := user.state.(*constraintState); !joins || checkLinkedMotion(user.kind, motion) != nil {
			return fmt.Errorf("%w: a %s needs one of the ragdoll's parts to stay dynamic", ErrInUse, user.kind)
		}
	}
	return nil
}

func (h Ragdoll) afterSetMotionType(motion MotionType) error {
	for _, part := range h.parts() {
		part.slot().motion = motion
	}
	return nil
}

// Joint returns the constraint that joins a part to its parent, for its limits, motors and impulses.
// It is removed with the ragdoll.
func (h Ragdoll) Joint(part int) (Constraint, error) {
	if err := h.enter(reading, ""); err != nil {
		return Constraint{}, err
	}
	defer h.world.leave(reading)
	if part < 1 || part >= len(h.joints()) {
		return Constraint{}, invalid("part", part, fmt.Sprintf("above 0, which is the root, and below %d", len(h.joints())))
	}
	return h.joints()[part], nil
}

// ReadPose fills dst with the pose of every part. RootOffset is the root's position. It reuses dst.Joints.
func (h Ragdoll) ReadPose(dst *SkeletonPose) error {
	if err := h.enter(reading, ""); err != nil {
		return err
	}
	defer h.world.leave(reading)
	if err := checkPoseToFill(dst); err != nil {
		return err
	}
	root, _ := native.Ragdoll_ReadPose(h.world.ptr, h.toNative(), dst.resize(len(h.parts())))
	dst.RootOffset = Vec3(root)
	return nil
}

// enterWith takes the guard for writing, if the pose is valid for this ragdoll.
func (h Ragdoll) enterWith(pose *SkeletonPose) error {
	if err := h.enter(writing, ""); err != nil {
		return err
	}
	err := pose.check(len(h.parts()))
	if err != nil {
		h.world.leave(writing)
	}
	return within("pose", err)
}

// SetPose moves every part at once. It keeps their velocities and wakes nothing.
func (h Ragdoll) SetPose(pose SkeletonPose) error {
	if err := h.enterWith(&pose); err != nil {
		return err
	}
	defer h.world.leave(writing)
	native.Ragdoll_SetPose(h.world.ptr, h.toNative(), native.Vec3(pose.RootOffset), nativeJoints(pose.Joints))
	return nil
}

// DriveWithMotors sets each joint's motors to turn towards the pose, within the joint's limits, and wakes the parts.
// The target is the part's rotation relative to its parent, so nothing drives the root. The motors stay on until
// [Ragdoll.StopMotors], but they do not keep the parts awake, so call this before every step.
func (h Ragdoll) DriveWithMotors(pose SkeletonPose) error {
	if err := h.enterWith(&pose); err != nil {
		return err
	}
	defer h.world.leave(writing)
	native.Ragdoll_DriveMotors(h.world.ptr, h.toNative(), nativeJoints(pose.Joints))
	return nil
}

// DriveWithKinematics gives the parts the velocities that take them to the pose in dt seconds, from 1e-6 to 4.
// Kinematic parts arrive exactly and move on at those velocities, so call it before every step. A pose that a part
// cannot reach within its MaxLinearVelocity and MaxAngularVelocity is refused; use [Ragdoll.SetPose] to jump.
func (h Ragdoll) DriveWithKinematics(pose SkeletonPose, dt float32) error {
	if err := h.enterWith(&pose); err != nil {
		return err
	}
	defer h.world.leave(writing)
	if ok := dt >= 1e-6 && dt <= 4; !ok {
		return invalid("dt", dt, "1e-6 to 4 s")
	}
	if part := native.Ragdoll_DriveKinematics(h.world.ptr, h.toNative(), native.Vec3(pose.RootOffset), nativeJoints(pose.Joints), dt); part >= 0 {
		return invalid(indexed("pose.Joints", int(part)), "too far from its part", "a move within its MaxLinearVelocity and MaxAngularVelocity")
	}
	return nil
}

// SettleDetector tells when one ragdoll has come to rest. Some ragdolls never do, so also keep a timeout of your own.
// It is a plain value. To roll it back, keep a copy of it with each [WorldState].
type SettleDetector struct {
	// Every part must move slower than Speed, in m/s, and turn slower than Spin, in rad/s.
	Speed, Spin float32
	// Updates is the number of calls of Update in a row in which the parts must be that slow.
	Updates int

	calm int
}

// DefaultSettleDetector returns a detector for 0.05 m/s and 0.1 rad/s over 30 updates.
func DefaultSettleDetector() SettleDetector {
	return SettleDetector{Speed: 0.05, Spin: 0.1, Updates: 30}
}

func (d *SettleDetector) check() error {
	switch {
	case d == nil:
		return invalid("", nil, "a detector")
	case d.Speed <= 0 || !isFinite(d.Speed):
		return invalid("Speed", d.Speed, "above 0 m/s")
	case d.Spin <= 0 || !isFinite(d.Spin):
		return invalid("Spin", d.Spin, "above 0 rad/s")
	case d.Updates < 1:
		return invalid("Updates", d.Updates, "at least 1")
	}
	return nil
}

// Update, called once after each step, reports whether the ragdoll has settled. Any movement starts the count again.
func (d *SettleDetector) Update(ragdoll Ragdoll) (bool, error) {
	if err := hint(d.check(), "DefaultSettleDetector"); err != nil {
		return false, within("SettleDetector", err)
	}
	if err := ragdoll.enter(reading, ""); err != nil {
		return false, err
	}
	defer ragdoll.world.leave(reading)
	if native.Ragdoll_IsCalm(ragdoll.world.ptr, ragdoll.toNative(), d.Speed, d.Spin) {
		d.calm = min(d.calm+1, d.Updates)
	} else {
		d.Reset()
	}
	return d.calm == d.Updates, nil
}

// Reset starts the count again, as for another ragdoll.
func (d *SettleDetector) Reset() {
	if d != nil {
		d.calm = 0
	}
}
