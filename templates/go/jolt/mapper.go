//go:build ignore

package jolt

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/joltgen/joltgen/out/go/internal/native"
)

// MappedSkeleton is one side of a [SkeletonMapper].
type MappedSkeleton struct {
	Skeleton *Skeleton
	// NeutralPose must show the character standing in the same way and in the same place on both sides.
	NeutralPose SkeletonPose
}

// TranslationLocks lists the animation joints that [SkeletonMapper.Map] keeps at their neutral offset from their
// parent. That hides the stretching of a ragdoll under load. The zero value locks no joint. Locks are applied last. So
// if an unlocked joint is not in the ragdoll, it follows the position that its parent had before the locks.
type TranslationLocks struct {
	// All locks every joint below the one that matches the ragdoll's root.
	All bool
	// Joints are indices into the animation skeleton. Each must be below the joint that matches the ragdoll's root.
	Joints []int
}

type mapperState struct{ ragdoll, animation *Skeleton }

// NewSkeletonMapper matches each joint of the ragdoll's skeleton to the animation joint of the same name.
// The animation skeleton keeps the ragdoll's hierarchy, and may add joints above, between and below.
func NewSkeletonMapper(ragdoll, animation MappedSkeleton, locks TranslationLocks) (*SkeletonMapper, error) {
	if err := cmp.Or(start(), within("ragdoll.Skeleton", ragdoll.Skeleton.checkOneRoot()), within("animation.Skeleton", animation.Skeleton.check())); err != nil {
		return nil, err
	}
	if err := cmp.Or(
		within("ragdoll.NeutralPose", ragdoll.NeutralPose.check(len(ragdoll.Skeleton.joints))),
		within("animation.NeutralPose", animation.NeutralPose.check(len(animation.Skeleton.joints))),
	); err != nil {
		return nil, err
	}
	// Copies, since a caller can overwrite a Skeleton through its pointer.
	from, to := *ragdoll.Skeleton, *animation.Skeleton
	state := &mapperState{&from, &to}
	matches, err := state.matches()
	if err != nil {
		return nil, err
	}
	locked, err := locks.below(int(matches[0]), state.animation)
	if err != nil {
		return nil, err
	}
	shift := mix(1, animation.NeutralPose.RootOffset, -1, ragdoll.NeutralPose.RootOffset)
	mapper := newSkeletonMapper(native.BuildSkeletonMapper(from.parents(), nativeJoints(ragdoll.NeutralPose.Joints),
		to.parents(), nativeJoints(animation.NeutralPose.Joints), native.Vec3(shift), matches, locked), &call{})
	mapper.ref.state = state
	if err := mapper.checkChains(ragdoll.NeutralPose.Joints, nil); err != nil {
		mapper.Close()
		return nil, err
	}
	return mapper, nil
}

// matches returns the animation joint for each of the ragdoll's.
func (s *mapperState) matches() ([]uint32, error) {
	matches := make([]uint32, len(s.ragdoll.joints))
	for i, joint := range s.ragdoll.joints {
		match, found := s.animation.Index(joint.Name)
		if !found {
			return nil, invalid("animation.Skeleton", fmt.Sprintf("without %q", joint.Name), "every joint of the ragdoll's")
		}
		if s.sharedAncestor(match) != joint.Parent {
			return nil, invalid("animation.Skeleton", fmt.Sprintf("ordered differently above %q", joint.Name), "the ragdoll's hierarchy")
		}
		matches[i] = uint32(match)
	}
	return matches, nil
}

// sharedAncestor returns the ragdoll's index of the nearest joint above an animation joint that both skeletons have.
func (s *mapperState) sharedAncestor(joint int) int {
	for joint = s.animation.joints[joint].Parent; joint != NoParent; joint = s.animation.joints[joint].Parent {
		if i, found := s.ragdoll.Index(s.animation.joints[joint].Name); found {
			return i
		}
	}
	return NoParent
}

// below lists the locked joints, which must all descend from root.
func (l TranslationLocks) below(root int, animation *Skeleton) ([]uint32, error) {
	var locked []uint32
	descends := make([]bool, len(animation.joints))
	for i, joint := range animation.joints {
		descends[i] = joint.Parent == root || joint.Parent != NoParent && descends[joint.Parent]
		if descends[i] && (l.All || slices.Contains(l.Joints, i)) {
			locked = append(locked, uint32(i))
		}
	}
	for i, joint := range l.Joints {
		if joint < 0 || joint >= len(descends) || !descends[joint] {
			return nil, invalid(indexed("locks.Joints", i), joint, fmt.Sprintf("an animation joint below %q", animation.joints[root].Name))
		}
	}
	return locked, nil
}

func (s *SkeletonMapper) state() *mapperState { return s.ref.state.(*mapperState) }

func (s *SkeletonMapper) checkChains(ragdollPose, local []JointTransform) error {
	end := native.SkeletonMapper_ShortChain(s.toNative(), nativeJoints(ragdollPose), nativeJoints(local))
	if end < 0 {
		return nil
	}
	joints := s.state().ragdoll.joints
	return invalid(fmt.Sprintf("the chain from %q to %q", joints[joints[end].Parent].Name, joints[end].Name),
		"too short to have a direction", "at least 1 mm in both poses, and more far from the root offset")
}

// Map fills dst with the animation pose that shows a ragdoll's pose. It reuses dst.Joints.
//
// local is the animation's own pose, with each joint relative to its parent. It places the joints that the ragdoll does
// not have. Of the paths from a ragdoll joint to its children, the longest is treated as a chain: its start is rotated
// so that the chain points at the child.
func (s *SkeletonMapper) Map(dst *SkeletonPose, ragdoll SkeletonPose, local []JointTransform) error {
	var c call
	defer c.release()
	if err := within("SkeletonMapper", c.hold(s.shared(), false)); err != nil {
		return err
	}
	if err := cmp.Or(
		checkPoseToFill(dst),
		within("ragdoll", ragdoll.check(len(s.state().ragdoll.joints))),
		within("local", checkTransforms(local, len(s.state().animation.joints))),
	); err != nil {
		return err
	}
	if err := s.checkChains(ragdoll.Joints, local); err != nil {
		return err
	}
	dst.RootOffset = ragdoll.RootOffset
	native.SkeletonMapper_Map(s.toNative(), nativeJoints(ragdoll.Joints), nativeJoints(local), dst.resize(len(local)))
	return nil
}

// MapReverse fills dst with the ragdoll's pose for an animation pose, using only the joints that both have. Pass the
// result to [Ragdoll.SetPose], [Ragdoll.DriveWithMotors] or [Ragdoll.DriveWithKinematics]. It reuses dst.Joints.
func (s *SkeletonMapper) MapReverse(dst *SkeletonPose, animation SkeletonPose) error {
	var c call
	defer c.release()
	if err := within("SkeletonMapper", c.hold(s.shared(), false)); err != nil {
		return err
	}
	if err := cmp.Or(checkPoseToFill(dst), within("animation", animation.check(len(s.state().animation.joints)))); err != nil {
		return err
	}
	dst.RootOffset = animation.RootOffset
	native.SkeletonMapper_MapReverse(s.toNative(), nativeJoints(animation.Joints), dst.resize(len(s.state().ragdoll.joints)))
	return nil
}
