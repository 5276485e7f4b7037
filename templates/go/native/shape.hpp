//go:build ignore

#pragma once

#include "spec.hpp"

#include <Jolt/AABBTree/NodeCodec/NodeCodecQuadTreeHalfFloat.h>
#include <Jolt/AABBTree/TriangleCodec/TriangleCodecIndexed8BitPackSOA4Flags.h>
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollidePointResult.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/CylinderShape.h>
#include <Jolt/Physics/Collision/Shape/MutableCompoundShape.h>
#include <Jolt/Physics/Collision/Shape/OffsetCenterOfMassShape.h>
#include <Jolt/Physics/Collision/Shape/PlaneShape.h>
#include <Jolt/Physics/Collision/Shape/ScaledShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>
#include <Jolt/Physics/Collision/TransformedShape.h>

namespace jg {

inline RefConst<Shape> BuildShape(const ShapeSettings &settings, Failure failure) {
	ShapeSettings::ShapeResult result = settings.Create();
	if (result.IsValid()) return result.Get();
	failure.Set(result.GetError().c_str());
	return nullptr;
}

inline RefConst<Shape> Refuse(Failure failure, const char *reason) {
	failure.Set(reason);
	return nullptr;
}

// BuildBounded is for shapes whose size does not follow from one argument.
inline RefConst<Shape> BuildBounded(const ShapeSettings &settings, Failure failure) {
	RefConst<Shape> shape = BuildShape(settings, failure);
	if (shape == nullptr) return nullptr;
	AABox bounds = shape->GetLocalBounds();
	if (!shape->MustBeStatic() && !(bounds.GetExtent().ReduceMax() <= 2000)) return Refuse(failure, "the shape's half extent would be over 2000 m");
	Vec3 reach = Vec3::sMax(bounds.mMin.Abs(), bounds.mMax.Abs()) + shape->GetCenterOfMass().Abs();
	if (reach.IsNaN() || reach.ReduceMax() > 1e9f) return Refuse(failure, "the shape would reach over 1e9 m from its origin");
	return shape;
}

inline RefConst<Shape> NewBox(Vec3 halfExtent, float convexRadius, Failure failure) {
	return BuildShape(BoxShapeSettings(halfExtent, convexRadius), failure);
}

inline RefConst<Shape> NewSphere(float radius, Failure failure) { return BuildShape(SphereShapeSettings(radius), failure); }

inline RefConst<Shape> NewCylinder(float halfHeight, float radius, float convexRadius, Failure failure) {
	return BuildShape(CylinderShapeSettings(halfHeight, radius, convexRadius), failure);
}

inline RefConst<Shape> NewCapsule(float halfHeight, float radius, Failure failure) { return BuildBounded(CapsuleShapeSettings(halfHeight, radius), failure); }

inline RefConst<Shape> NewPlane(Vec3 normal, float constant, float halfExtent, Failure failure) {
	return BuildShape(PlaneShapeSettings(Plane(normal, constant), nullptr, halfExtent), failure);
}

inline RefConst<Shape> NewConvexHull(Span<JgVec3> points, float convexRadius, Failure failure) {
	ConvexHullShapeSettings settings;
	settings.mMaxConvexRadius = convexRadius;
	for (JgVec3 point : points) settings.mPoints.push_back(In<Vec3>(point));
	RefConst<Shape> shape = BuildShape(settings, failure);
	if (shape == nullptr) return nullptr;
	bool flat = static_cast<const ConvexHullShape &>(*shape).GetNumFaces() < 4 || !(shape->GetVolume() > 0);
	return flat ? Refuse(failure, "the points lie in one plane") : shape;
}

inline RefConst<Shape> NewScaled(const Shape *shape, Vec3 scale, Failure failure) {
	if (!shape->IsValidScale(scale)) return Refuse(failure, "the scale is near zero, or would shear the shape or make it less round");
	return BuildBounded(ScaledShapeSettings(shape, scale), failure);
}

inline RefConst<Shape> BuildCompound(CompoundShapeSettings &&settings, const Array<spec::CompoundChild> &children, Failure failure) {
	for (const spec::CompoundChild &child : children) settings.AddShape(child.mPosition, child.mRotation, child.mShape, child.mUserData);
	return BuildBounded(settings, failure);
}

// No shape changes once built: Jolt's mutable compound serves only as one without a tree.
inline RefConst<Shape> NewFlatCompound(const Array<spec::CompoundChild> &children, Failure failure) {
	return BuildCompound(MutableCompoundShapeSettings(), children, failure);
}

inline RefConst<Shape> NewCompound(const Array<spec::CompoundChild> &children, Failure failure) {
	// A static compound dissolves around a lone child, and would lose its user data.
	if (children.size() == 1 && children[0].mUserData != 0) return NewFlatCompound(children, failure);
	return BuildCompound(StaticCompoundShapeSettings(), children, failure);
}

inline RefConst<Shape> NewOffsetCenterOfMass(const Shape *shape, Vec3 offset, Failure failure) {
	return BuildShape(OffsetCenterOfMassShapeSettings(offset, shape), failure);
}

// Jolt has no call that makes an edge inactive. An explicit instantiation may name a private member.
ByteBuffer &TreeOf(MeshShape &mesh);
template <ByteBuffer MeshShape::*tree> struct TreeAccess {
	friend ByteBuffer &TreeOf(MeshShape &mesh) { return mesh.*tree; }
};
template struct TreeAccess<&MeshShape::mTree>;

// SmoothSeams clears the active edges that each triangle's material index names, in all that is under a node's property.
inline void SmoothSeams(ByteBuffer &tree, uint32 property) {
	using Nodes = NodeCodecQuadTreeHalfFloat;
	using Triangles = TriangleCodecIndexed8BitPackSOA4Flags;
	uint32 count = property >> Nodes::TRIANGLE_COUNT_SHIFT;
	size_t at = size_t(property & Nodes::OFFSET_MASK) << Nodes::OFFSET_NON_SIGNIFICANT_BITS;
	if (count == 0) {
		for (uint32 child : tree.Get<Nodes::Node>(at)->mNodeProperties) SmoothSeams(tree, child);
	} else if (count != Nodes::TRIANGLE_COUNT_MASK) {
		auto *blocks = tree.Get<Triangles::TriangleBlock>(at + sizeof(Triangles::TriangleBlockHeader));
		for (uint32 i = 0; i < count; i++) {
			uint8 &flags = blocks[i / 4].mFlags[i % 4];
			flags &= uint8(~(flags << 5));
		}
	}
}

inline RefConst<Shape> NewMeshWithSeams(Span<JgVec3> vertices, Span<uint32_t> indices, Span<uint8_t> seams, MeshShapeSettings &settings, Failure failure) {
	bool hasSeams = seams.size() > 0;
	settings.mTriangleVertices.reserve(vertices.size());
	for (JgVec3 vertex : vertices) settings.mTriangleVertices.push_back(In<Float3>(vertex));
	settings.mIndexedTriangles.reserve(indices.size() / 3);
	for (size_t i = 0; i < indices.size(); i += 3) {
		settings.mIndexedTriangles.emplace_back(indices[i], indices[i + 1], indices[i + 2], hasSeams ? seams[i / 3] : 0);
	}
	if (hasSeams) settings.mMaterials.resize(8, PhysicsMaterial::sDefault);
	settings.Sanitize();
	RefConst<Shape> shape = BuildShape(settings, failure);
	if (shape != nullptr && hasSeams) {
		ByteBuffer &tree = TreeOf(const_cast<MeshShape &>(static_cast<const MeshShape &>(*shape)));
		SmoothSeams(tree, tree.Get<NodeCodecQuadTreeHalfFloat::Header>(0)->mRootProperties);
	}
	return shape;
}

inline RefConst<Shape> NewMesh(Span<JgVec3> vertices, Span<uint32_t> indices, MeshShapeSettings &settings, Failure failure) {
	return NewMeshWithSeams(vertices, indices, {}, settings, failure);
}

inline RefConst<Shape> NewHeightField(int n, Span<float> samples, HeightFieldShapeSettings &settings, Failure failure) {
	settings.mSampleCount = n;
	settings.mHeightSamples.assign(samples.begin(), samples.end());
	return BuildShape(settings, failure);
}

inline JgBounds BoundsOf(const AABox &box) {
	JgBounds bounds{};
	bounds.Min = Out(box.mMin);
	bounds.Max = Out(box.mMax);
	return bounds;
}

inline JgBounds Shape_Bounds(const Shape &shape) {
	AABox box = shape.GetLocalBounds();
	box.Translate(shape.GetCenterOfMass());
	return BoundsOf(box);
}

inline bool Shape_Contains(const Shape &shape, Vec3 point) {
	Vec3 local = point - shape.GetCenterOfMass();
	AnyHitCollisionCollector<CollidePointCollector> any;
	// In a world the broad phase makes this test, and it is all that bounds a plane.
	if (shape.GetLocalBounds().Contains(local)) shape.CollidePoint(local, {}, any);
	return any.HadHit();
}

inline float Shape_RayFraction(const Shape &shape, JgRay given) {
	RRayCast ray(In<Vec3>(given.Origin), In<Vec3>(given.Direction));
	RayCastResult hit;
	hit.mFraction = 1;
	TransformedShape(shape.GetCenterOfMass(), Quat::sIdentity(), &shape, BodyID()).CastRay(ray, hit);
	return hit.mFraction;
}

inline RefConst<Shape> Shape_Retain(const Shape &shape) { return &shape; }

} // namespace jg
