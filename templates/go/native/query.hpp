//go:build ignore

#pragma once

#include "world.hpp"

#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/CompoundShape.h>
#include <Jolt/Physics/Collision/Shape/DecoratedShape.h>

#include <algorithm>
#include <tuple>

namespace jg {

// Filter is a QueryFilter as each of the filters that Jolt's queries take.
class Filter final : public ObjectLayerFilter, public BodyFilter, public ShapeFilter {
public:
	Filter(const World &world, const JgQueryFilter &filter) : mWorld(world), mFilter(filter) {}

	bool ShouldCollide(ObjectLayer layer) const override { return mFilter.Layers == 0 || (mFilter.Layers >> layer & 1) != 0; }
	bool ShouldCollide(const BodyID &id) const override { return Out(id) != mFilter.Exclude; }
	bool ShouldCollide(const Shape *, const SubShapeID &, const Shape *shape, const SubShapeID &id) const override { return ShouldCollide(shape, id); }

	bool ShouldCollide(const Shape *shape, const SubShapeID &id) const override {
		if (mFilter.ChildGroups == 0 || mBodyID2.IsInvalid()) return true;
		// Jolt also asks about the compound itself and the shapes that wrap it.
		const Shape *outer = mWorld.BodyOf(mBodyID2).GetShape();
		while (outer != shape && outer->GetType() == EShapeType::Decorated) outer = static_cast<const DecoratedShape *>(outer)->GetInnerShape();
		if (outer == shape || outer->GetType() != EShapeType::Compound) return true;

		const auto *compound = static_cast<const CompoundShape *>(outer);
		SubShapeID rest;
		uint32 index = compound->GetSubShapeIndexFromID(id, rest);
		if (index >= compound->GetNumSubShapes()) return true;
		uint32 group = compound->GetCompoundUserData(index);
		return group < 32 && (mFilter.ChildGroups >> group & 1) != 0;
	}

private:
	const World &mWorld;
	JgQueryFilter mFilter;
};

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
	std::sort(overlaps.begin(), overlaps.end(), [](const JgOverlap &a, const JgOverlap &b) {
		return std::tie(a.Body, a.SubShape, a.Depth) < std::tie(b.Body, b.SubShape, b.Depth);
	});
	out.Add(overlaps.data(), overlaps.size());
}

} // namespace jg
