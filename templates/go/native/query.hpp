//go:build ignore

#pragma once

#include "filter.hpp"
#include "shape.hpp"

#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/ShapeCast.h>

#include <algorithm>
#include <tuple>

namespace jg {

inline JgRayHit HitOf(World &world, const RRayCast &ray, const RayCastResult &found) {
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

inline RRayCast Cast(World &world, JgRay given, const spec::QueryFilter &selection, CastRayCollector &collector) {
	RRayCast ray(In<Vec3>(given.Origin), In<Vec3>(given.Direction));
	RayCastSettings settings;
	settings.mBackFaceModeTriangles = EBackFaceMode::CollideWithBackFaces;
	Filter filter(world, selection);
	world.Query().CastRay(ray, settings, collector, {}, filter, filter, filter);
	return ray;
}

inline std::optional<JgRayHit> World_CastRay(World &world, JgRay given, const spec::QueryFilter &selection) {
	ClosestHitCollisionCollector<CastRayCollector> closest;
	RRayCast ray = Cast(world, given, selection, closest);
	if (!closest.HadHit()) return std::nullopt;
	return HitOf(world, ray, closest.mHit);
}

inline void World_AppendRayHits(World &world, JgRay given, const spec::QueryFilter &selection, Sink<JgRayHit> out) {
	AllHitCollisionCollector<CastRayCollector> all;
	RRayCast ray = Cast(world, given, selection, all);
	auto key = [](const RayCastResult &hit) { return std::tuple(hit.mFraction, hit.mBodyID, Out(hit.mSubShapeID2)); };
	std::sort(all.mHits.begin(), all.mHits.end(), [&](const RayCastResult &a, const RayCastResult &b) { return key(a) < key(b); });
	for (const RayCastResult &found : all.mHits) out.Add(HitOf(world, ray, found));
}

inline bool CheckCanQuery(const Shape &shape, Failure failure) {
	return !shape.MustBeStatic() || failure.Set("a mesh, heightfield or plane cannot be the shape of a query");
}

inline void Sweep(World &world, const Shape &shape, Vec3 start, Quat rotation, Vec3 direction, const spec::QueryFilter &selection, CastShapeCollector &collector) {
	RShapeCast cast = RShapeCast::sFromWorldTransform(&shape, Vec3::sOne(), RMat44::sRotationTranslation(rotation, start), direction);
	ShapeCastSettings settings;
	settings.mUseShrunkenShapeAndConvexRadius = true;
	settings.mReturnDeepestPoint = true;
	Filter filter(world, selection);
	world.Query().CastShape(cast, settings, start, collector, {}, filter, filter, filter);
}

inline JgShapeHit HitOf(World &world, const ShapeCastResult &found, Vec3 start, Vec3 direction) {
	JgShapeHit hit{};
	hit.Body = Out(found.mBodyID2);
	hit.SubShape = Out(found.mSubShapeID2);
	hit.Child = ChildOf(world, found.mBodyID2, found.mSubShapeID2);
	hit.Fraction = found.mFraction;
	hit.Distance = found.mFraction * direction.Length();
	hit.Point = Out(start + found.mContactPointOn2);
	hit.Normal = Out(-found.mPenetrationAxis.NormalizedOr(Vec3::sZero()));
	hit.Depth = found.mFraction > 0 ? 0 : found.mPenetrationDepth;
	return hit;
}

inline std::optional<JgShapeHit> SweepShape(World &world, const Shape &shape, const JgShapeCast &given, const spec::QueryFilter &selection) {
	Vec3 start = In<Vec3>(given.Position), direction = In<Vec3>(given.Direction);
	ClosestHitCollisionCollector<CastShapeCollector> closest;
	Sweep(world, shape, start, In<Quat>(given.Rotation), direction, selection, closest);
	if (!closest.HadHit()) return std::nullopt;
	return HitOf(world, closest.mHit, start, direction);
}

inline void World_AppendShapeHits(World &world, const Shape *shape, Vec3 position, Quat rotation, Vec3 direction, const spec::QueryFilter &selection, Sink<JgShapeHit> out, Failure failure) {
	if (!CheckCanQuery(*shape, failure)) return;
	AllHitCollisionCollector<CastShapeCollector> all;
	Sweep(world, *shape, position, rotation, direction, selection, all);
	Array<JgShapeHit> hits;
	for (const ShapeCastResult &found : all.mHits)
		if (!std::isnan(found.mFraction)) hits.push_back(HitOf(world, found, position, direction));
	std::sort(hits.begin(), hits.end(), [](const JgShapeHit &a, const JgShapeHit &b) {
		return std::tie(a.Fraction, a.Body, a.SubShape) < std::tie(b.Fraction, b.Body, b.SubShape);
	});
	out.Add(hits.data(), hits.size());
}

// A sphere or capsule that is grown by a distance is again one, so it keeps that distance exactly.
inline std::optional<JgShapeHit> World_CastShape(World &world, const Shape *shape, JgShapeCast cast, const spec::QueryFilter &selection, Failure failure) {
	if (!CheckCanQuery(*shape, failure)) return std::nullopt;
	if (cast.TargetDistance == 0) return SweepShape(world, *shape, cast, selection);
	auto sweep = [&](Shape &&grown) {
		grown.SetEmbedded();
		return SweepShape(world, grown, cast, selection);
	};
	if (shape->GetSubType() == EShapeSubType::Sphere) return sweep(SphereShape(static_cast<const SphereShape *>(shape)->GetRadius() + cast.TargetDistance));
	if (shape->GetSubType() == EShapeSubType::Capsule) {
		const auto *capsule = static_cast<const CapsuleShape *>(shape);
		return sweep(CapsuleShape(capsule->GetHalfHeightOfCylinder(), capsule->GetRadius() + cast.TargetDistance));
	}
	failure.Set("ShapeCast.TargetDistance needs a sphere or a capsule");
	return std::nullopt;
}

inline void World_AppendPointHits(World &world, Vec3 point, const spec::QueryFilter &selection, Sink<JgPointHit> out) {
	AllHitCollisionCollector<CollidePointCollector> all;
	Filter filter(world, selection);
	world.Query().CollidePoint(point, all, {}, filter, filter, filter);
	std::sort(all.mHits.begin(), all.mHits.end(), [](const CollidePointResult &a, const CollidePointResult &b) {
		return std::pair(a.mBodyID, Out(a.mSubShapeID2)) < std::pair(b.mBodyID, Out(b.mSubShapeID2));
	});
	for (const CollidePointResult &found : all.mHits) {
		const Body &body = world.BodyOf(found.mBodyID);
		// Only its box bounds a plane, and the broad phase's copy of that box may have grown.
		if (!body.GetWorldSpaceBounds().Contains(point)) continue;
		JgPointHit hit{};
		hit.Body = Out(found.mBodyID);
		hit.SubShape = Out(found.mSubShapeID2);
		hit.Child = ChildOf(body.GetShape(), found.mSubShapeID2);
		out.Add(hit);
	}
}

// OverlapCollector keeps only what an Overlap needs, since Jolt's own result is over a kilobyte.
struct OverlapCollector final : CollideShapeCollector {
	void AddHit(const CollideShapeResult &found) override {
		if (std::isnan(found.mPenetrationDepth)) return; // It would derail the sort.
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

inline void World_AppendOverlaps(World &world, const Shape *shape, Vec3 position, Quat rotation, const spec::QueryFilter &selection, Sink<JgOverlap> out, Failure failure) {
	if (!CheckCanQuery(*shape, failure)) return;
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
