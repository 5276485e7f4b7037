//go:build ignore

#pragma once

#include "spec.hpp"

#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CylinderShape.h>
#include <Jolt/Physics/Collision/Shape/OffsetCenterOfMassShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>

namespace jg {

inline RefConst<Shape> BuildShape(const ShapeSettings &settings, Failure failure) {
	ShapeSettings::ShapeResult result = settings.Create();
	if (result.IsValid()) return result.Get();
	failure.Set(result.GetError().c_str());
	return nullptr;
}

inline RefConst<Shape> NewBox(Vec3 halfExtent, float convexRadius, Failure failure) {
	return BuildShape(BoxShapeSettings(halfExtent, convexRadius), failure);
}

inline RefConst<Shape> NewSphere(float radius, Failure failure) { return BuildShape(SphereShapeSettings(radius), failure); }

inline RefConst<Shape> NewCylinder(float halfHeight, float radius, float convexRadius, Failure failure) {
	return BuildShape(CylinderShapeSettings(halfHeight, radius, convexRadius), failure);
}

inline RefConst<Shape> NewCompound(const Array<spec::CompoundChild> &children, Failure failure) {
	StaticCompoundShapeSettings settings;
	for (const spec::CompoundChild &child : children) settings.AddShape(child.mPosition, child.mRotation, child.mShape, child.mUserData);
	return BuildShape(settings, failure);
}

inline RefConst<Shape> NewOffsetCenterOfMass(const Shape *shape, Vec3 offset, Failure failure) {
	return BuildShape(OffsetCenterOfMassShapeSettings(offset, shape), failure);
}

inline RefConst<Shape> NewMesh(Span<JgVec3> vertices, Span<uint32_t> indices, MeshShapeSettings &settings, Failure failure) {
	settings.mTriangleVertices.reserve(vertices.size());
	for (JgVec3 vertex : vertices) settings.mTriangleVertices.push_back(In<Float3>(vertex));
	settings.mIndexedTriangles.reserve(indices.size() / 3);
	for (size_t i = 0; i < indices.size(); i += 3) settings.mIndexedTriangles.emplace_back(indices[i], indices[i + 1], indices[i + 2], 0);
	settings.Sanitize();
	return BuildShape(settings, failure);
}

inline RefConst<Shape> NewHeightField(int n, Span<float> samples, HeightFieldShapeSettings &settings, Failure failure) {
	settings.mSampleCount = n;
	settings.mHeightSamples.assign(samples.begin(), samples.end());
	return BuildShape(settings, failure);
}

} // namespace jg
