//go:build ignore

package jolt

import (
	"fmt"
	"slices"

	"github.com/joltgen/joltgen/out/go/internal/native"
)

// NoParent is the Parent of a skeleton's root.
const NoParent = -1

const maxSkeletonJoints = 1024

// SkeletonJoint is one joint of a [Skeleton].
type SkeletonJoint struct {
	// Name is unique in the skeleton. A [SkeletonMapper] matches joints by it.
	Name string
	// Parent is the index of an earlier joint, or NoParent.
	Parent int
}

// Skeleton is a hierarchy of named joints. It never changes and holds no native memory, so it needs no Close.
type Skeleton struct {
	joints []SkeletonJoint
	byName map[string]int
}

// NewSkeleton builds a skeleton of 1 to 1,024 joints, parents first.
func NewSkeleton(joints []SkeletonJoint) (*Skeleton, error) {
	if len(joints) == 0 || len(joints) > maxSkeletonJoints {
		return nil, invalid("joints", itemCount(len(joints)), fmt.Sprintf("1 to %d", maxSkeletonJoints))
	}
	s := &Skeleton{joints: slices.Clone(joints), byName: make(map[string]int, len(joints))}
	for i, joint := range s.joints {
		if _, taken := s.byName[joint.Name]; taken || joint.Name == "" {
			return nil, invalid(indexed("joints", i)+".Name", fmt.Sprintf("%q", joint.Name), "a name of its own")
		}
		if joint.Parent < NoParent || joint.Parent >= i {
			return nil, invalid(indexed("joints", i)+".Parent", joint.Parent, "an earlier joint, or NoParent")
		}
		s.byName[joint.Name] = i
	}
	return s, nil
}

// Joints returns a copy of the joints.
func (s *Skeleton) Joints() []SkeletonJoint {
	if s == nil {
		return nil
	}
	return slices.Clone(s.joints)
}

// Index finds the joint that has a name.
func (s *Skeleton) Index(name string) (int, bool) {
	if s == nil {
		return 0, false
	}
	i, found := s.byName[name]
	return i, found
}

func (s *Skeleton) check() error {
	if s == nil || len(s.joints) == 0 {
		return invalid("", nil, "a skeleton from NewSkeleton")
	}
	return nil
}

// checkOneRoot refuses a skeleton that a ragdoll cannot use.
func (s *Skeleton) checkOneRoot() error {
	if err := s.check(); err != nil {
		return err
	}
	for _, joint := range s.joints[1:] {
		if joint.Parent == NoParent {
			return invalid("", fmt.Sprintf("rooted at both %q and %q", s.joints[0].Name, joint.Name), "one root for a ragdoll")
		}
	}
	return nil
}

func (s *Skeleton) parents() []uint32 {
	parents := make([]uint32, len(s.joints))
	for i, joint := range s.joints {
		parents[i] = uint32(joint.Parent)
	}
	return parents
}

// SkeletonPose places every joint of a skeleton in the world. A joint is at RootOffset plus its Translation,
// with its Rotation; neither is relative to its parent. A ragdoll's joint is the origin of its part's shape.
type SkeletonPose struct {
	// RootOffset and each joint's Translation must be within 1e6 m of the origin.
	RootOffset Vec3
	// Joints are in the same order as in the skeleton.
	Joints []JointTransform
}

func (p *SkeletonPose) check(joints int) error {
	if err := checkReach("RootOffset", p.RootOffset); err != nil {
		return err
	}
	return within("Joints", checkTransforms(p.Joints, joints))
}

// resize makes room for a native call to fill the joints.
func (p *SkeletonPose) resize(joints int) []native.JointTransform {
	p.Joints = slices.Grow(p.Joints[:0], joints)[:joints]
	return nativeJoints(p.Joints)
}

func nativeJoints(joints []JointTransform) []native.JointTransform {
	return native.View[native.JointTransform](joints)
}

func checkTransforms(transforms []JointTransform, joints int) error {
	if len(transforms) != joints {
		return invalid("", itemCount(len(transforms)), fmt.Sprintf("one for each of the skeleton's %d joints", joints))
	}
	for i, transform := range transforms {
		if err := checkReach("Translation", transform.Translation); err != nil {
			return within(indexed("", i), err)
		}
		if !transform.Rotation.isUnit() {
			return invalid(indexed("", i)+".Rotation", transform.Rotation, "unit length")
		}
	}
	return nil
}

func checkReach(field string, v Vec3) error {
	const reach = 1e6
	if !v.isFinite() || max(v.X, v.Y, v.Z, -v.X, -v.Y, -v.Z) > reach {
		return invalid(field, v, "each component within 1e6 m of 0")
	}
	return nil
}

func checkPoseToFill(dst *SkeletonPose) error {
	if dst == nil {
		return invalid("dst", nil, "a SkeletonPose to fill")
	}
	return nil
}
