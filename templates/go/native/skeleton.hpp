//go:build ignore

#pragma once

#include "world.hpp"

namespace jg {

// A root's parent is -1 as an int. Names stay in Go.
inline Ref<Skeleton> SkeletonOf(Span<uint32_t> parents) {
	Ref<Skeleton> skeleton = new Skeleton;
	for (uint32_t parent : parents) skeleton->AddJoint("", int(parent));
	return skeleton;
}

// Normalising keeps the slack that Go allows in a rotation from adding up along a chain.
inline Quat RotationOf(const JgJointTransform &joint) { return In<Quat>(joint.Rotation).Normalized(); }

inline Mat44 MatrixOf(const JgJointTransform &joint) { return Mat44::sRotationTranslation(RotationOf(joint), In<Vec3>(joint.Translation)); }

inline Array<Mat44> MatricesOf(Span<JgJointTransform> pose) {
	Array<Mat44> matrices;
	matrices.reserve(pose.size());
	for (const JgJointTransform &joint : pose) matrices.push_back(MatrixOf(joint));
	return matrices;
}

inline void AddPose(Sink<JgJointTransform> out, const Array<Mat44> &matrices) {
	for (const Mat44 &matrix : matrices) out.Add({Out(matrix.GetTranslation()), Out(matrix.GetQuaternion().Normalized())});
}

// shift takes the animation's neutral pose to the root offset of the ragdoll's.
inline Ref<SkeletonMapper> BuildSkeletonMapper(Span<uint32_t> ragdollParents, Span<JgJointTransform> ragdollPose, Span<uint32_t> animationParents,
	Span<JgJointTransform> animationPose, Vec3 shift, Span<uint32_t> matches, Span<uint32_t> locks) {
	Ref<Skeleton> animation = SkeletonOf(animationParents);
	Array<Mat44> neutral = MatricesOf(animationPose);
	for (Mat44 &joint : neutral) joint = joint.PostTranslated(shift);

	Ref<SkeletonMapper> mapper = new SkeletonMapper;
	mapper->Initialize(SkeletonOf(ragdollParents), MatricesOf(ragdollPose).data(), animation, neutral.data(),
		[&](const Skeleton *, int from, const Skeleton *, int to) { return matches[from] == uint32_t(to); });
	Array<bool> locked(neutral.size(), false);
	for (uint32_t joint : locks) locked[joint] = true;
	mapper->LockTranslations(animation, locked.data(), neutral.data());
	return mapper;
}

// ShortChain gives the ragdoll joint at the end of a chain that is too short to have a direction, or -1.
// With no local pose, it looks at the ragdoll's alone.
inline int SkeletonMapper_ShortChain(const SkeletonMapper &mapper, Span<JgJointTransform> ragdollPose, Span<JgJointTransform> local) {
	constexpr float cMinLength = 1e-3f;
	for (const SkeletonMapper::Chain &chain : mapper.GetChains()) {
		int last = chain.mJointIndices1.back();
		Vec3 start = In<Vec3>(ragdollPose[chain.mJointIndices1.front()].Translation), end = In<Vec3>(ragdollPose[last].Translation);
		// Each link rounds at the size of its coordinates.
		float least = cMinLength + 4 * FLT_EPSILON * start.Length() * float(chain.mJointIndices2.size());
		if ((end - start).Length() < least) return last;
		if (local.size() == 0) continue;
		Mat44 span = Mat44::sIdentity();
		for (size_t i = 1; i < chain.mJointIndices2.size(); ++i) span = span * MatrixOf(local[chain.mJointIndices2[i]]);
		if (span.GetTranslation().Length() < least) return last;
	}
	return -1;
}

inline void SkeletonMapper_Map(const SkeletonMapper &mapper, Span<JgJointTransform> ragdollPose, Span<JgJointTransform> local, Sink<JgJointTransform> out) {
	Array<Mat44> mapped(local.size(), Mat44::sIdentity());
	mapper.Map(MatricesOf(ragdollPose).data(), MatricesOf(local).data(), mapped.data());
	AddPose(out, mapped);
}

inline void SkeletonMapper_MapReverse(const SkeletonMapper &mapper, Span<JgJointTransform> animationPose, Sink<JgJointTransform> out) {
	Array<Mat44> mapped(mapper.GetMappings().size(), Mat44::sIdentity());
	mapper.MapReverse(MatricesOf(animationPose).data(), mapped.data());
	AddPose(out, mapped);
}

} // namespace jg
