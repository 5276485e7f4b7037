//go:build ignore

#pragma once

#include "world.hpp"

#include <Jolt/Physics/Collision/Shape/CompoundShape.h>
#include <Jolt/Physics/Collision/Shape/DecoratedShape.h>

#include <algorithm>

namespace jg {

inline const Shape *Undecorated(const Shape *shape) {
	while (shape->GetType() == EShapeType::Decorated) shape = static_cast<const DecoratedShape *>(shape)->GetInnerShape();
	return shape;
}

inline JgHitChild ChildOf(const Shape *shape, SubShapeID id) {
	JgHitChild child{};
	shape = Undecorated(shape);
	if (shape->GetType() != EShapeType::Compound) return child;

	const auto *compound = static_cast<const CompoundShape *>(shape);
	SubShapeID rest;
	uint32 index = compound->GetSubShapeIndexFromID(id, rest);
	if (index >= compound->GetNumSubShapes()) return child;
	child.Found = true;
	child.Index = index;
	child.UserData = compound->GetCompoundUserData(index);
	return child;
}

// This ChildOf also takes an invalid id, a removed body's, and a sub-shape of a shape that has since been replaced.
inline JgHitChild ChildOf(const World &world, BodyID id, SubShapeID subShape) {
	const Body *body = id.IsInvalid() ? nullptr : world.mSystem.GetBodyLockInterfaceNoLock().TryGetBody(id);
	return body == nullptr ? JgHitChild{} : ChildOf(body->GetShape(), subShape);
}

// Filter is a QueryFilter as each of the filters that Jolt's queries take.
class Filter final : public ObjectLayerFilter, public BodyFilter, public ShapeFilter {
public:
	Filter(const World &world, const spec::QueryFilter &filter) : mWorld(world), mFilter(filter) {}

	bool ShouldCollide(ObjectLayer layer) const override { return mFilter.mLayers == 0 || (mFilter.mLayers >> layer & 1) != 0; }
	bool ShouldCollide(const BodyID &id) const override {
		return id != mFilter.mExclude && std::find(mFilter.mAlsoExclude.begin(), mFilter.mAlsoExclude.end(), id) == mFilter.mAlsoExclude.end();
	}
	bool ShouldCollide(const Shape *, const SubShapeID &, const Shape *shape, const SubShapeID &id) const override { return ShouldCollide(shape, id); }

	bool ShouldCollide(const Shape *shape, const SubShapeID &id) const override {
		if (mFilter.mChildGroups == 0 || mBodyID2.IsInvalid()) return true;
		// Jolt also asks about the compound itself and the shapes that wrap it.
		const Shape *outer = Undecorated(mWorld.BodyOf(mBodyID2).GetShape());
		return Undecorated(shape) == outer || Accepts(ChildOf(outer, id));
	}

	bool Accepts(JgHitChild child) const {
		return mFilter.mChildGroups == 0 || !child.Found || (child.UserData < 32 && (mFilter.mChildGroups >> child.UserData & 1) != 0);
	}

private:
	const World &mWorld;
	const spec::QueryFilter &mFilter;
};

} // namespace jg
