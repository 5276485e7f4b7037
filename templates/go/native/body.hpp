//go:build ignore

#pragma once

#include "world.hpp"

namespace jg {

inline bool CheckCanMove(const Shape &shape, Failure failure) {
	return !shape.MustBeStatic() || failure.Set("a mesh, heightfield or plane needs a static body");
}

// CheckMass refuses what would make Jolt's solver give NaN, or silently use a sphere's inertia.
inline bool CheckMass(const MassProperties &properties, EMotionType motion, Failure failure) {
	if (!(properties.mMass > 0)) return failure.Set("the shape has no mass");
	if (motion == EMotionType::Dynamic && !(properties.mMass >= 1e-3f && properties.mMass <= 1e6f))
		return failure.Set("the shape's own mass is outside 0.001 to 1e6 kg; set BodySettings.Mass");

	const Mat44 &inertia = properties.mInertia;
	bool diagonal = inertia(0, 1) == 0 && inertia(0, 2) == 0 && inertia(1, 2) == 0;
	Mat44 axes;
	Vec3 moments;
	if (!properties.DecomposePrincipalMomentsOfInertia(axes, moments) || !(moments.ReduceMin() > (diagonal ? 0 : 4.8e-4f * moments.Length())))
		return failure.Set("the shape is too slender for Jolt to find its inertia");
	return true;
}

// Prepare completes Jolt's settings for a body of the given shape.
inline bool Prepare(spec::BodySettings &settings, const Shape *shape, Failure failure) {
	BodyCreationSettings &jolt = settings.mJolt;
	jolt.SetShape(shape);
	if (settings.mMass > 0) {
		jolt.mOverrideMassProperties = EOverrideMassProperties::CalculateInertia;
		jolt.mMassPropertiesOverride.mMass = settings.mMass;
	}
	return !jolt.HasMassProperties() || (CheckCanMove(*shape, failure) && CheckMass(jolt.GetMassProperties(), jolt.mMotionType, failure));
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
	if (!Prepare(settings, shape, failure)) return {};
	return AddBody(world, world.Bodies().CreateBody(settings.mJolt), settings, failure);
}

inline BodyID World_CreateBodyWithID(World &world, BodyID id, const Shape *shape, spec::BodySettings &settings, Failure failure) {
	if (!Prepare(settings, shape, failure)) return {};
	return AddBody(world, world.Bodies().CreateBodyWithID(id, settings.mJolt), settings, failure);
}

inline void World_RemoveBody(World &world, BodyID id) {
	world.Bodies().RemoveBody(id);
	world.Bodies().DestroyBody(id);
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

inline void Body_SetShape(World &world, BodyID id, const Shape *shape, bool updateMass, EActivation activation, Failure failure) {
	const Body &body = world.BodyOf(id);
	if (!body.IsRigidBody()) {
		failure.Set("only a rigid body can change its shape");
		return;
	}
	if (!body.IsStatic()) {
		if (!CheckCanMove(*shape, failure)) return;
		if (updateMass && !CheckMass(shape->GetMassProperties(), body.GetMotionType(), failure)) return;
	}
	world.Bodies().SetShape(id, shape, updateMass, activation);
}

} // namespace jg
