//go:build ignore

#pragma once

#include "filter.hpp"

#include <Jolt/Core/HashCombine.h>
#include <Jolt/Core/UnorderedSet.h>
#include <Jolt/Geometry/ClosestPoint.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>

#include <algorithm>

namespace jg {

// Wireframe turns each leaf shape that it is given into lines, until it has the region's MaxLines.
class Wireframe final : public TransformedShapeCollector {
public:
	Wireframe(const JgDebugRegion &region, Sink<JgDebugLine> out)
		: mCenter(In<Vec3>(region.Center)), mRadius(region.Radius), mBox(mCenter, mRadius), mRoom(region.MaxLines), mOut(out) {}

	void AddHit(const TransformedShape &leaf) override {
		constexpr int batch = Shape::cGetTrianglesMinTrianglesRequested;
		Float3 corners[3 * batch];
		Shape::GetTrianglesContext context;
		leaf.GetTrianglesStart(context, mBox, mCenter);
		mSeen.clear();
		for (int count; !ShouldEarlyOut() && (count = leaf.GetTrianglesNext(context, batch, corners)) > 0;) {
			for (const Float3 *triangle = corners; triangle < corners + 3 * count; triangle += 3) {
				uint32 feature;
				if (ClosestPoint::GetClosestPointOnTriangle(Vec3(triangle[0]), Vec3(triangle[1]), Vec3(triangle[2]), feature).Length() > mRadius) continue;
				for (int i = 0; i < 3; ++i) AddEdge(leaf.mBodyID, triangle[i], triangle[(i + 1) % 3]);
			}
		}
	}

	const Vec3 mCenter;
	const float mRadius;
	const AABox mBox;

private:
	// The ends are relative to the centre. Two triangles share an edge in opposite directions, so its key is symmetric.
	void AddEdge(BodyID body, const Float3 &from, const Float3 &to) {
		auto hash = [](const Float3 &end) { return Hash64(HashBytes(&end, sizeof(end))); };
		if (mRoom == 0 || !mSeen.insert(hash(from) + hash(to)).second) return;
		JgDebugLine line{};
		line.Body = Out(body);
		line.From = Out(mCenter + Vec3(from));
		line.To = Out(mCenter + Vec3(to));
		mOut.Add(line);
		if (--mRoom == 0) ForceEarlyOut();
	}

	int mRoom;
	Sink<JgDebugLine> mOut;
	UnorderedSet<uint64> mSeen;
};

inline void World_AppendDebugLines(World &world, JgDebugRegion region, const spec::QueryFilter &selection, Sink<JgDebugLine> out) {
	Wireframe wireframe(region, out);
	Filter filter(world, selection);
	AllHitCollisionCollector<CollideShapeBodyCollector> near;
	world.mSystem.GetBroadPhaseQuery().CollideSphere(wireframe.mCenter, wireframe.mRadius, near, {}, filter);

	// The comparison also drops a body that has blown up, whose NaN would derail the sort.
	Array<std::pair<float, BodyID>> byDistance;
	for (BodyID id : near.mHits) {
		float squared = world.BodyOf(id).GetWorldSpaceBounds().GetSqDistanceTo(wireframe.mCenter);
		if (squared <= Square(wireframe.mRadius) && filter.ShouldCollide(id)) byDistance.emplace_back(squared, id);
	}
	std::sort(byDistance.begin(), byDistance.end());
	for (auto [squared, id] : byDistance) {
		if (wireframe.ShouldEarlyOut()) break;
		filter.mBodyID2 = id;
		world.BodyOf(id).GetTransformedShape().CollectTransformedShapes(wireframe.mBox, wireframe, filter);
	}
}

} // namespace jg
