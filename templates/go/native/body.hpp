//go:build ignore

#pragma once

#include "filter.hpp"
#include "group.hpp"
#include "shape.hpp"
#include "world.hpp"

#include <algorithm>

namespace jg {

constexpr float cMinMass = 1e-3f, cMaxMass = 1e6f, cMinInertia = 1e-12f;

inline bool CheckCanMove(const Shape &shape, Failure failure) {
	return !shape.MustBeStatic() || failure.Set("a mesh, heightfield or plane needs a static body");
}

// Jolt gives a mirrored shape a negative inner radius, with which a sweep sends the body to infinity.
inline bool CheckCanSweep(const Shape &shape, EMotionQuality quality, Failure failure) {
	return quality != EMotionQuality::LinearCast || shape.GetInnerRadius() > 0 || failure.Set("a mirrored shape cannot have MotionLinearCast");
}

// CheckMass refuses what would make Jolt's solver give NaN.
inline bool CheckMass(const MassProperties &properties, EMotionType motion, Failure failure) {
	if (!(properties.mMass > 0)) return failure.Set("the shape has no mass");
	if (motion == EMotionType::Dynamic && !(properties.mMass >= cMinMass && properties.mMass <= cMaxMass))
		return failure.Set("the shape's own mass is outside 0.001 to 1e6 kg; set BodySettings.Mass");

	const Mat44 &inertia = properties.mInertia;
	bool diagonal = inertia(0, 1) == 0 && inertia(0, 2) == 0 && inertia(1, 2) == 0;
	Mat44 axes;
	Vec3 moments;
	if (!properties.DecomposePrincipalMomentsOfInertia(axes, moments) || !(moments.ReduceMin() > (diagonal ? 0 : 4.8e-4f * moments.Length())))
		return failure.Set("the shape is too slender for Jolt to find its inertia");
	// Jolt gives a body whose moments are all near zero those of a sphere of radius 1.
	return moments.IsNearZero() || moments.ReduceMin() >= cMinInertia || failure.Set("the shape is too slender for Jolt to invert its inertia");
}

// A body that is not dynamic may have been given any mass. The slack allows for the rounding of the inverse.
inline bool CheckCanBeDynamic(const Body &body, Failure failure) {
	float inverseMass = body.GetMotionPropertiesUnchecked()->GetInverseMassUnchecked();
	return inverseMass == 0 || (inverseMass * cMaxMass >= 0.999f && inverseMass * cMinMass <= 1.001f) ||
		failure.Set("the body's mass is outside 0.001 to 1e6 kg; set BodySettings.Mass");
}

// Prepare completes Jolt's settings for a body of the given shape.
inline bool Prepare(const World &world, spec::BodySettings &settings, const Shape *shape, Failure failure) {
	BodyCreationSettings &jolt = settings.mJolt;
	jolt.SetShape(shape);
	if (settings.mMass > 0) {
		jolt.mOverrideMassProperties = EOverrideMassProperties::CalculateInertia;
		jolt.mMassPropertiesOverride.mMass = settings.mMass;
	}
	if (settings.mInertia != Vec3::sZero()) {
		Mat44 axes = Mat44::sRotation(settings.mInertiaRotation.Normalized());
		jolt.mOverrideMassProperties = EOverrideMassProperties::MassAndInertiaProvided;
		jolt.mMassPropertiesOverride.mInertia = axes * Mat44::sScale(settings.mInertia) * axes.Transposed3x3();
	}
	jolt.mAllowedDOFs = EAllowedDOFs(uint(EAllowedDOFs::All) & ~uint(settings.mLockedAxes));
	jolt.mObjectLayer = world.mLayers.Resolve(settings.mLayer, jolt.HasMassProperties());
	jolt.mCollisionGroup = GroupOf(settings.mGroup);
	if (!jolt.HasMassProperties()) return true;
	return CheckCanMove(*shape, failure) && CheckCanSweep(*shape, jolt.mMotionQuality, failure) && CheckMass(jolt.GetMassProperties(), jolt.mMotionType, failure);
}

inline BodyID AddBody(World &world, const Body *body, const spec::BodySettings &settings, Failure failure) {
	if (body == nullptr) {
		failure.Set("Jolt has no room for the body");
		return {};
	}
	world.Bodies().AddBody(body->GetID(), settings.mActivate ? EActivation::Activate : EActivation::DontActivate);
	return body->GetID();
}

inline BodyID World_CreateBody(World &world, const Shape *shape, spec::BodySettings &settings, Failure failure) {
	if (!Prepare(world, settings, shape, failure)) return {};
	return AddBody(world, world.Bodies().CreateBody(settings.mJolt), settings, failure);
}

inline BodyID World_CreateBodyWithID(World &world, BodyID id, const Shape *shape, spec::BodySettings &settings, Failure failure) {
	if (!Prepare(world, settings, shape, failure)) return {};
	return AddBody(world, world.Bodies().CreateBodyWithID(id, settings.mJolt), settings, failure);
}

inline void World_RemoveBody(World &world, BodyID id) {
	world.Bodies().RemoveBody(id);
	world.Bodies().DestroyBody(id);
}

inline void Body_SetLayer(World &world, BodyID id, ObjectLayer layer) {
	const Body &body = world.BodyOf(id);
	world.Bodies().SetObjectLayer(id, world.mLayers.Resolve(layer, body.CanBeKinematicOrDynamic()));
}

inline JgBodyState StateOf(const Body &body) {
	JgBodyState state{};
	state.Position = Out(body.GetPosition());
	state.Rotation = Out(body.GetRotation());
	state.LinearVelocity = Out(body.GetLinearVelocity());
	state.AngularVelocity = Out(body.GetAngularVelocity());
	state.Active = body.IsActive();
	return state;
}

inline JgBodyState Body_State(World &world, BodyID id) { return StateOf(world.BodyOf(id)); }

// Each parked car asks this in each step, so it skips the virtual calls of BodyInterface.
inline bool Body_IsActive(World &world, BodyID id) { return world.BodyOf(id).IsActive(); }

inline JgBounds Body_Bounds(World &world, BodyID id) { return BoundsOf(world.BodyOf(id).GetWorldSpaceBounds()); }

inline void World_AppendActivePoses(World &world, Sink<JgBodyPose> out) {
	BodyIDVector ids;
	ids.reserve(world.mSystem.GetNumActiveBodies(EBodyType::RigidBody) + world.mSystem.GetNumActiveBodies(EBodyType::SoftBody));
	for (EBodyType type : {EBodyType::RigidBody, EBodyType::SoftBody}) {
		const BodyID *active = world.mSystem.GetActiveBodiesUnsafe(type);
		ids.insert(ids.end(), active, active + world.mSystem.GetNumActiveBodies(type));
	}
	if (!std::is_sorted(ids.begin(), ids.end())) std::sort(ids.begin(), ids.end());
	for (BodyID id : ids) {
		const Body &body = world.BodyOf(id);
		JgBodyPose pose{};
		pose.Body = Out(id);
		pose.Position = Out(body.GetPosition());
		pose.Rotation = Out(body.GetRotation());
		out.Add(pose);
	}
}

// The broad phase answers in an order of its own, and with boxes that may have grown since it was last rebuilt.
inline Array<BodyID> BodiesIn(World &world, JgBounds bounds, uint64 layers) {
	AABox box(In<Vec3>(bounds.Min), In<Vec3>(bounds.Max));
	AllHitCollisionCollector<CollideShapeBodyCollector> near;
	spec::QueryFilter selection{};
	selection.mLayers = layers;
	world.mSystem.GetBroadPhaseQuery().CollideAABox(box, near, {}, Filter(world, selection));
	std::sort(near.mHits.begin(), near.mHits.end());
	Array<BodyID> ids;
	for (BodyID id : near.mHits)
		if (world.BodyOf(id).GetWorldSpaceBounds().Overlaps(box)) ids.push_back(id);
	return ids;
}

inline void World_AppendBodiesIn(World &world, JgBounds bounds, uint64 layers, Sink<uint32_t> out) {
	for (BodyID id : BodiesIn(world, bounds, layers)) out.Add(Out(id));
}

inline void World_ActivateBodiesIn(World &world, JgBounds bounds) {
	for (BodyID id : BodiesIn(world, bounds, 0)) world.Bodies().ActivateBody(id);
}

inline bool CheckNewShape(const Body &body, const Shape &shape, Failure failure) {
	if (!body.IsRigidBody()) {
		failure.Set("only a rigid body can change its shape");
		return false;
	}
	return !body.CanBeKinematicOrDynamic() ||
		(CheckCanMove(shape, failure) && CheckCanSweep(shape, body.GetMotionPropertiesUnchecked()->GetMotionQuality(), failure));
}

inline void Body_SwapShape(World &world, BodyID id, const Shape *shape, Failure failure) {
	Body &body = world.BodyOf(id);
	if (!CheckNewShape(body, *shape, failure)) return;
	RVec3 position = body.GetPosition();
	body.SetShapeInternal(shape, false);
	// This tells the broad phase.
	world.Bodies().SetPosition(id, position, EActivation::DontActivate);
}

inline void Body_SetShape(World &world, BodyID id, const Shape *shape, bool updateMass, EActivation activation, Failure failure) {
	const Body &body = world.BodyOf(id);
	if (!CheckNewShape(body, *shape, failure)) return;
	if (updateMass && body.CanBeKinematicOrDynamic() && !CheckMass(shape->GetMassProperties(), body.GetMotionType(), failure)) return;
	world.Bodies().SetShape(id, shape, updateMass, activation);
}

} // namespace jg
