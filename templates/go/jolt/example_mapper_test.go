//go:build ignore

package jolt_test

import (
	"fmt"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// A ragdoll of two parts and an animation skeleton with a spine between them exchange poses.
func Example_skeletonMapper() {
	ragdoll := must(jolt.NewSkeleton([]jolt.SkeletonJoint{{Name: "pelvis", Parent: jolt.NoParent}, {Name: "chest", Parent: 0}}))
	animation := must(jolt.NewSkeleton([]jolt.SkeletonJoint{
		{Name: "pelvis", Parent: jolt.NoParent}, {Name: "spine", Parent: 0}, {Name: "chest", Parent: 1},
	}))
	stacked := func(heights ...float32) jolt.SkeletonPose {
		pose := jolt.SkeletonPose{RootOffset: jolt.Vec3{Y: 1}}
		for _, y := range heights {
			pose.Joints = append(pose.Joints, jolt.JointTransform{Translation: jolt.Vec3{Y: y}, Rotation: jolt.Quat{W: 1}})
		}
		return pose
	}
	show := func(what string, pose jolt.SkeletonPose) {
		fmt.Print(what, ":")
		for _, joint := range pose.Joints {
			fmt.Printf(" %.2f", joint.Translation.Y)
		}
		fmt.Println()
	}
	simple := jolt.MappedSkeleton{Skeleton: ragdoll, NeutralPose: stacked(0, 0.5)}
	detailed := jolt.MappedSkeleton{Skeleton: animation, NeutralPose: stacked(0, 0.25, 0.5)}
	mapper := must(jolt.NewSkeletonMapper(simple, detailed, jolt.TranslationLocks{}))
	defer mapper.Close()

	// A stretched animation pose becomes a target for the ragdoll's drives.
	var target, shown jolt.SkeletonPose
	check(mapper.MapReverse(&target, stacked(0, 0.3, 0.6)))
	show("ragdoll", target)

	// On the way back, the local pose, with each joint relative to its parent, places the spine.
	local := stacked(0, 0.25, 0.25).Joints
	check(mapper.Map(&shown, target, local))
	show("animation", shown)

	// Locks hide the stretch.
	locked := must(jolt.NewSkeletonMapper(simple, detailed, jolt.TranslationLocks{All: true}))
	defer locked.Close()
	check(locked.Map(&shown, target, local))
	show("locked", shown)

	// Output:
	// ragdoll: 0.00 0.60
	// animation: 0.00 0.25 0.60
	// locked: 0.00 0.25 0.50
}
