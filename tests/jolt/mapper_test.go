package jolt_test

import (
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// rigged builds a skeleton from words such as "spine<hips", and stands its joints at heights.
func rigged(joints string, heights ...float32) jolt.MappedSkeleton {
	var list []jolt.SkeletonJoint
	for word := range strings.FieldsSeq(joints) {
		name, parent, _ := strings.Cut(word, "<")
		list = append(list, jolt.SkeletonJoint{Name: name, Parent: slices.IndexFunc(list, func(j jolt.SkeletonJoint) bool { return j.Name == parent })})
	}
	return jolt.MappedSkeleton{Skeleton: must(jolt.NewSkeleton(list)), NeutralPose: standing(heights...)}
}

func newMapper(t *testing.T, ragdoll, animation jolt.MappedSkeleton, locks jolt.TranslationLocks) *jolt.SkeletonMapper {
	mapper := must(jolt.NewSkeletonMapper(ragdoll, animation, locks))
	t.Cleanup(mapper.Close)
	return mapper
}

func mapped(mapper *jolt.SkeletonMapper, ragdoll, local jolt.SkeletonPose) (pose jolt.SkeletonPose) {
	check(mapper.Map(&pose, ragdoll, local.Joints))
	return pose
}

func TestSkeletonRefusals(t *testing.T) {
	for want, joints := range map[string][]jolt.SkeletonJoint{
		"a list of 0":            nil,
		"a list of 1025":         make([]jolt.SkeletonJoint, 1025),
		`joints[0].Name is ""`:   {{Parent: jolt.NoParent}},
		`joints[1].Name is "a"`:  {{Name: "a", Parent: jolt.NoParent}, {Name: "a"}},
		"joints[0].Parent is 0":  {{Name: "a"}},
		"joints[0].Parent is -2": {{Name: "a", Parent: -2}},
	} {
		wantMessage(t, errOf(jolt.NewSkeleton(joints)), want)
	}
}

func TestMapperTurnsAChainTowardsItsEnd(t *testing.T) {
	mapper := newMapper(t, rigged("hips chest<hips", 1, 2), rigged("root hips<root spine<hips chest<spine head<chest", 0, 1, 1.5, 2, 2.5), jolt.TranslationLocks{})
	// The chest has moved beside the hips without turning, so only the chain's start and middle turn.
	bent := standing(1, 1)
	bent.RootOffset, bent.Joints[1].Translation.X = jolt.Vec3{Z: 7}, -1
	want := standing(0.1, 1, 1, 1, 1.4)
	want.RootOffset = bent.RootOffset
	want.Joints[1].Rotation, want.Joints[2].Rotation = turn(alongZ, math.Pi/2), turn(alongZ, math.Pi/2)
	want.Joints[2].Translation.X, want.Joints[3].Translation.X, want.Joints[4].Translation.X = -0.5, -1, -1
	wantSamePose(t, mapped(mapper, bent, standing(0.1, 1, 0.5, 0.5, 0.4)), want, 1e-5)
}

func TestMapperBuildsOneChainForEachStart(t *testing.T) {
	ragdoll := rigged("hips a<hips b<hips", 0, 1, 1)
	split := standing(0, 0, 0)
	split.Joints[1].Translation.X, split.Joints[2].Translation.Z = 1, 1
	for name, c := range map[string]struct {
		animation jolt.MappedSkeleton
		toward    jolt.Vec3
	}{
		"the longest path":     {rigged("hips a1<hips a<a1 b1<hips b2<b1 b<b2", 0, 0.5, 1, 0.5, 0.7, 1), jolt.Vec3{Z: 0.5}},
		"on a tie, the lowest": {rigged("hips b1<hips b<b1 a1<hips a<a1 tail<hips", 0, 0.5, 1, 0.5, 1, 0), jolt.Vec3{X: 0.5}},
	} {
		pose := mapped(newMapper(t, ragdoll, c.animation, jolt.TranslationLocks{}), split, standing(0, 0.5, 0.5, 0.5, 0.5, 0.5))
		// The joint on the other branch keeps its local transform, and so follows the start.
		wantVec(t, name, pose.Joints[1].Translation, c.toward, 1e-5)
		wantVec(t, name, pose.Joints[3].Translation, c.toward, 1e-5)
	}
}

func TestMapperKeepsTheOffsetsBetweenNeutralPoses(t *testing.T) {
	// The ragdoll's joints are 0.2 m above the animation's, whose pose has another root offset and a turned chest.
	ragdoll, animation := rigged("hips chest<hips", 0.2, 1.2), rigged("hips chest<hips", -3, -2)
	animation.NeutralPose.RootOffset.Y, animation.NeutralPose.Joints[1].Rotation = 3, turn(alongY, 1)
	mapper := newMapper(t, ragdoll, animation, jolt.TranslationLocks{})
	want := standing(0, 1)
	want.Joints[1].Rotation = turn(alongY, 1)
	pose := mapped(mapper, ragdoll.NeutralPose, standing(0, 1))
	wantSamePose(t, pose, want, 1e-5)
	check(mapper.MapReverse(&pose, pose))
	wantSamePose(t, pose, ragdoll.NeutralPose, 1e-5)
}

func TestTranslationLocksHideStretch(t *testing.T) {
	ragdoll, animation := rigged("hips chest<hips head<chest", 0, 1, 2), rigged("hips chest<hips head<chest hat<head", 0, 1, 2, 2.5)
	for _, c := range []struct {
		locks jolt.TranslationLocks
		want  jolt.SkeletonPose
	}{
		{jolt.TranslationLocks{}, standing(5, 6.2, 7.6, 8.1)},
		{jolt.TranslationLocks{All: true}, standing(5, 6, 7, 7.5)},
		// The hat follows where the head was before its lock.
		{jolt.TranslationLocks{Joints: []int{2}}, standing(5, 6.2, 7.2, 8.1)},
	} {
		wantSamePose(t, mapped(newMapper(t, ragdoll, animation, c.locks), standing(5, 6.2, 7.6), standing(0, 1, 1, 0.5)), c.want, 1e-5)
	}
}

func TestMapperRefusals(t *testing.T) {
	ragdoll, animation := rigged("hips chest<hips", 0, 1), rigged("root hips<root spine<hips chest<spine", 0, 0, 0.5, 1)
	refused := func(ragdoll, animation jolt.MappedSkeleton, locks ...int) error {
		return errOf(jolt.NewSkeletonMapper(ragdoll, animation, jolt.TranslationLocks{Joints: locks}))
	}
	wantMessage(t, refused(jolt.MappedSkeleton{}, animation), "ragdoll.Skeleton")
	wantMessage(t, refused(ragdoll, jolt.MappedSkeleton{Skeleton: new(jolt.Skeleton)}), "animation.Skeleton")
	wantMessage(t, refused(rigged("hips chest", 0, 1), animation), "one root")
	wantMessage(t, refused(ragdoll, rigged("hips spine<hips", 0, 1)), `without "chest"`)
	wantMessage(t, refused(ragdoll, rigged("chest hips<chest", 1, 0)), "the ragdoll's hierarchy")
	wantMessage(t, refused(ragdoll, rigged("root hips<root chest<root", 0, 0, 1)), "the ragdoll's hierarchy")
	wantMessage(t, refused(ragdoll, rigged("hips chest<hips", 0)), "animation.NeutralPose.Joints is a list of 1")
	wantMessage(t, refused(rigged("hips chest<hips", 0, 9e-4), animation), `the chain from "hips" to "chest"`)
	for _, lock := range []int{-1, 0, 1, 4} {
		wantMessage(t, refused(ragdoll, animation, lock), `below "hips"`)
	}

	mapper, local := newMapper(t, ragdoll, animation, jolt.TranslationLocks{}), standing(0, 0, 0.5, 0.5).Joints
	var pose jolt.SkeletonPose
	check(mapper.Map(&pose, standing(0, 2e-3), local))
	kept := slices.Clone(pose.Joints)
	wantMessage(t, mapper.Map(&pose, standing(0, 9e-4), local), "too short")
	wantMessage(t, mapper.Map(&pose, standing(5000, 5000.002), local), "too short")
	wantMessage(t, mapper.Map(&pose, standing(0, 1), standing(0, 0, 0.5, -0.5).Joints), "too short")
	wantMessage(t, mapper.Map(&pose, standing(0, 1), nil), "local is a list of 0")
	wantMessage(t, mapper.Map(nil, standing(0, 1), local), "dst")
	wantMessage(t, mapper.MapReverse(&pose, standing(0, 1)), "animation.Joints is a list of 2")
	if !slices.Equal(pose.Joints, kept) {
		t.Error("a refusal changed dst")
	}
	wantMessage(t, new(jolt.SkeletonMapper).MapReverse(&pose, pose), "SkeletonMapper is <nil>")
}

func TestMapperMayBeClosedWhileOthersUseIt(t *testing.T) {
	mapper := puppetMapper()
	var started, done sync.WaitGroup
	for range 3 {
		started.Add(1)
		done.Go(func() {
			var pose jolt.SkeletonPose
			err := mapper.Map(&pose, puppetPose(), puppetPose().Joints)
			started.Done()
			for err == nil {
				err = mapper.MapReverse(&pose, pose)
			}
			wantError(t, err, jolt.ErrClosed)
		})
	}
	started.Wait()
	mapper.Close()
	mapper.Close()
	done.Wait()
}
