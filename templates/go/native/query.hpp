//go:build ignore

#pragma once

#include "filter.hpp"

#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/RayCast.h>

#include <algorithm>
#include <tuple>

namespace jg {

inline std::optional<JgRayHit> World_CastRay(World &world, JgRay given, JgQueryFilter selection) {
	RRayCast ray(In<Vec3>(given.Origin), In<Vec3>(given.Direction));
	RayCastSettings settings;
	settings.mBackFaceModeTriangles = EBackFaceMode::CollideWithBackFaces;
	ClosestHitCollisionCollector<CastRayCollector> closest;
	Filter filter(world, selection);
	world.Query().CastRay(ray, settings, closest, {}, filter, filter, filter);
	if (!closest.HadHit()) return std::nullopt;

	const RayCastResult &found = closest.mHit;
	RVec3 point = ray.GetPointOnRay(found.mFraction);
	JgRayHit hit{};
	hit.Body = Out(found.mBodyID);
	hit.SubShape = Out(found.mSubShapeID2);
	hit.Child = ChildOf(world, found.mBodyID, found.mSubShapeID2);
	hit.Fraction = found.mFraction;
	hit.Point = Out(point);
	hit.Normal = Out(world.BodyOf(found.mBodyID).GetWorldSpaceSurfaceNormal(found.mSubShapeID2, point));
	return hit;
}

// OverlapCollector keeps only what an Overlap needs, since Jolt's own result is over a kilobyte.
struct OverlapCollector final : CollideShapeCollector {
	void AddHit(const CollideShapeResult &found) override {
		JgOverlap overlap{};
		overlap.Body = Out(found.mBodyID2);
		overlap.SubShape = Out(found.mSubShapeID2);
		overlap.Point = Out(found.mContactPointOn2);
		overlap.Normal = Out(-found.mPenetrationAxis.NormalizedOr(Vec3::sZero()));
		overlap.Depth = found.mPenetrationDepth;
		mOverlaps.push_back(overlap);
	}

	Array<JgOverlap> mOverlaps;
};

inline void World_AppendOverlaps(World &world, const Shape *shape, Vec3 position, Quat rotation, JgQueryFilter selection, Sink<JgOverlap> out, Failure failure) {
	if (shape->MustBeStatic()) {
		failure.Set("a mesh, heightfield or plane cannot be the shape of a query");
		return;
	}
	RMat44 centerOfMass = RMat44::sRotationTranslation(rotation, position).PreTranslated(shape->GetCenterOfMass());
	OverlapCollector collector;
	Filter filter(world, selection);
	world.Query().CollideShape(shape, Vec3::sOne(), centerOfMass, {}, RVec3::sZero(), collector, {}, filter, filter, filter);

	Array<JgOverlap> &overlaps = collector.mOverlaps;
	for (JgOverlap &overlap : overlaps) overlap.Child = ChildOf(world, BodyID(overlap.Body), In<SubShapeID>(overlap.SubShape));
	std::sort(overlaps.begin(), overlaps.end(), [](const JgOverlap &a, const JgOverlap &b) {
		return std::tie(a.Body, a.SubShape, a.Depth) < std::tie(b.Body, b.SubShape, b.Depth);
	});
	out.Add(overlaps.data(), overlaps.size());
}

} // namespace jg
