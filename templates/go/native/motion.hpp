//go:build ignore

#pragma once

#include "body.hpp"

namespace jg {

// These two are for a method of Body with "via".
inline Body &BodyOf(World &world, BodyID id) { return world.BodyOf(id); }
inline MotionProperties &MotionOf(World &world, BodyID id) { return *world.BodyOf(id).GetMotionProperties(); }

inline bool CheckRigid(const Body &body, Failure failure) { return body.IsRigidBody() || failure.Set("the body is soft, and the call needs a rigid one"); }

constexpr float cMaxAcceleration = 5e8f;

inline bool CheckForce(const Body &body, Vec3 force, Failure failure) {
	Vec3 acceleration = (body.GetAccumulatedForce() + force) * body.GetMotionProperties()->GetInverseMass();
	return acceleration.Length() <= cMaxAcceleration || failure.Set("the step's forces would accelerate the body by over 5e8 m/s²");
}

inline bool CheckTorque(const Body &body, Vec3 torque, Failure failure) {
	Vec3 acceleration = body.GetInverseInertia().Multiply3x3(body.GetAccumulatedTorque() + torque);
	return acceleration.Length() <= cMaxAcceleration || failure.Set("the step's torques would accelerate the body by over 5e8 rad/s²");
}

inline void Body_AddForce(World &world, BodyID id, Vec3 force, EActivation activation, Failure failure) {
	if (CheckForce(world.BodyOf(id), force, failure)) world.Bodies().AddForce(id, force, activation);
}

inline void Body_AddForceAt(World &world, BodyID id, Vec3 force, Vec3 point, EActivation activation, Failure failure) {
	const Body &body = world.BodyOf(id);
	Vec3 torque = (point - body.GetCenterOfMassPosition()).Cross(force);
	if (CheckForce(body, force, failure) && CheckTorque(body, torque, failure)) world.Bodies().AddForce(id, force, point, activation);
}

inline void Body_AddTorque(World &world, BodyID id, Vec3 torque, EActivation activation, Failure failure) {
	if (CheckTorque(world.BodyOf(id), torque, failure)) world.Bodies().AddTorque(id, torque, activation);
}

// An impulse may turn the greatest speed into its opposite, and no more.
constexpr float cMaxSpeedChange = 2 * 500, cMaxSpinChange = 2 * 15 * JPH_PI;

inline bool CheckImpulse(const Body &body, Vec3 impulse, Failure failure) {
	Vec3 change = impulse * body.GetMotionProperties()->GetInverseMass();
	return change.Length() <= cMaxSpeedChange || failure.Set("the impulse would change the body's velocity by over 1000 m/s");
}

inline bool CheckAngularImpulse(const Body &body, Vec3 impulse, Failure failure) {
	Vec3 change = body.GetInverseInertia().Multiply3x3(impulse);
	return change.Length() <= cMaxSpinChange || failure.Set("the impulse would change the body's spin by over 94.2 rad/s");
}

inline void Body_AddImpulse(World &world, BodyID id, Vec3 impulse, Failure failure) {
	if (CheckImpulse(world.BodyOf(id), impulse, failure)) world.Bodies().AddImpulse(id, impulse);
}

inline void Body_AddImpulseAt(World &world, BodyID id, Vec3 impulse, Vec3 point, Failure failure) {
	const Body &body = world.BodyOf(id);
	Vec3 angular = (point - body.GetCenterOfMassPosition()).Cross(impulse);
	if (CheckImpulse(body, impulse, failure) && CheckAngularImpulse(body, angular, failure)) world.Bodies().AddImpulse(id, impulse, point);
}

inline void Body_AddAngularImpulse(World &world, BodyID id, Vec3 impulse, Failure failure) {
	if (CheckAngularImpulse(world.BodyOf(id), impulse, failure)) world.Bodies().AddAngularImpulse(id, impulse);
}

// Jolt clamps the speed of dynamic bodies only, so the move is tried on a copy first.
inline void Body_MoveKinematic(World &world, BodyID id, Vec3 position, Quat rotation, float dt, Failure failure) {
	const Body &body = world.BodyOf(id);
	MotionProperties trial = *body.GetMotionProperties();
	Vec3 shift = position + rotation * body.GetShape()->GetCenterOfMass() - body.GetCenterOfMassPosition();
	trial.MoveKinematic(shift, rotation * body.GetRotation().Conjugated(), dt);
	if (!(trial.GetLinearVelocity().Length() <= trial.GetMaxLinearVelocity())) failure.Set("the move is faster than the body's MaxLinearVelocity");
	else if (!(trial.GetAngularVelocity().Length() <= trial.GetMaxAngularVelocity())) failure.Set("the turn is faster than the body's MaxAngularVelocity");
	else world.Bodies().MoveKinematic(id, position, rotation, dt);
}

inline float Body_Mass(World &world, BodyID id) { return 1 / world.BodyOf(id).GetMotionProperties()->GetInverseMass(); }

inline void Body_SetMass(World &world, BodyID id, float mass, Failure failure) {
	Body &body = world.BodyOf(id);
	MotionProperties &motion = *body.GetMotionProperties();
	if (motion.GetInverseMass() == 0) failure.Set("the body has no mass to scale, since its translations are locked");
	else if (motion.GetInverseInertiaDiagonal().ReduceMax() / (mass * motion.GetInverseMass()) > 1 / cMinInertia) failure.Set("the body's inertia would be too small");
	else motion.ScaleToMass(mass);
}

inline void Body_SetMassFromShape(World &world, BodyID id, float mass, Failure failure) {
	Body &body = world.BodyOf(id);
	if (!CheckRigid(body, failure)) return;
	MassProperties properties = body.GetShape()->GetMassProperties();
	properties.ScaleToMass(mass);
	MotionProperties &motion = *body.GetMotionProperties();
	if (CheckMass(properties, EMotionType::Dynamic, failure)) motion.SetMassProperties(motion.GetAllowedDOFs(), properties);
}

inline void Body_SetMotionType(World &world, BodyID id, EMotionType motion, EActivation activation, Failure failure) {
	const Body &body = world.BodyOf(id);
	if (!CheckRigid(body, failure)) return;
	if (motion != EMotionType::Static && !body.CanBeKinematicOrDynamic()) {
		failure.Set("the body was created static, without BodySettings.AllowDynamicOrKinematic");
		return;
	}
	if (motion != EMotionType::Dynamic || CheckCanBeDynamic(body, failure)) world.Bodies().SetMotionType(id, motion, activation);
}

inline void Body_SetMotionQuality(World &world, BodyID id, EMotionQuality quality, Failure failure) {
	if (CheckCanSweep(*world.BodyOf(id).GetShape(), quality, failure)) world.Bodies().SetMotionQuality(id, quality);
}

inline void Body_SetAllowSleeping(World &world, BodyID id, bool allow) { world.BodyOf(id).SetAllowSleeping(allow); }

inline JgBodyCollider Body_Collider(World &world, BodyID id) {
	const Body &body = world.BodyOf(id);
	const MotionProperties *motion = body.GetMotionPropertiesUnchecked();
	JgBodyCollider out{};
	out.ShapeID = reinterpret_cast<uintptr_t>(body.GetShape());
	out.Layer = body.GetObjectLayer();
	out.MotionQuality = int(motion != nullptr ? motion->GetMotionQuality() : EMotionQuality::Discrete);
	out.IsSensor = body.IsSensor();
	out.Friction = body.GetFriction();
	out.Restitution = body.GetRestitution();
	return out;
}

inline JgBodyProperties Body_Properties(World &world, BodyID id) {
	const Body &body = world.BodyOf(id);
	JgBodyProperties out{};
	out.InertiaRotation = Out(Quat::sIdentity());
	out.Friction = body.GetFriction();
	out.Restitution = body.GetRestitution();
	if (const MotionProperties *motion = body.GetMotionPropertiesUnchecked()) {
		out.InverseMass = motion->GetInverseMassUnchecked();
		out.InverseInertia = Out(motion->GetInverseInertiaDiagonal());
		out.InertiaRotation = Out(motion->GetInertiaRotation());
		out.LinearDamping = motion->GetLinearDamping();
		out.AngularDamping = motion->GetAngularDamping();
		out.GravityFactor = motion->GetGravityFactor();
	}
	return out;
}

inline void Body_SetProperties(World &world, BodyID id, JgBodyProperties given, Failure failure) {
	Body &body = world.BodyOf(id);
	MotionProperties *motion = body.GetMotionPropertiesUnchecked();
	if (motion == nullptr) {
		failure.Set("the body was created static, without BodySettings.AllowDynamicOrKinematic");
		return;
	}
	// Jolt's solver divides by the inverse mass along a free axis.
	if (given.InverseMass == 0 && motion->GetInverseMassUnchecked() != 0) {
		failure.Set("an InverseMass of 0 needs a body whose translations are locked");
		return;
	}
	body.SetFriction(given.Friction);
	body.SetRestitution(given.Restitution);
	motion->SetInverseMass(given.InverseMass);
	motion->SetInverseInertia(In<Vec3>(given.InverseInertia), In<Quat>(given.InertiaRotation));
	motion->SetLinearDamping(given.LinearDamping);
	motion->SetAngularDamping(given.AngularDamping);
	motion->SetGravityFactor(given.GravityFactor);
}

} // namespace jg
