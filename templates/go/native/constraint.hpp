//go:build ignore

#pragma once

#include "divergence.hpp"
#include "world.hpp"

namespace jg {

// BuildConstraint is overloaded for settings that need more than Jolt's own Create. Null is a refusal.
inline Ref<TwoBodyConstraint> BuildConstraint(const TwoBodyConstraintSettings &settings, Body &body1, Body &body2, Failure) {
	return settings.Create(body1, body2);
}

// As a template, this finds the overloads of BuildConstraint in topics that are included later.
template <class Settings> Ref<TwoBodyConstraint> BuildAnyConstraint(Settings &settings, Body &body1, Body &body2, Failure failure) {
	return std::visit([&](auto &kind) { return BuildConstraint(kind, body1, body2, failure); }, settings);
}

// CheckArm takes the offset from a body's centre of mass to a joint. Jolt inverts a matrix that adds the inverse mass
// to the arm squared over the inertia; past a ratio of 1e6 the mass is lost to rounding, and the solver often diverges.
inline bool CheckArm(const MotionProperties &motion, Vec3 arm, Failure failure) {
	float inverseMass = motion.GetInverseMassUnchecked();
	if (inverseMass == 0 || arm.LengthSq() * motion.GetInverseInertiaDiagonal().ReduceMax() <= 1e6f * inverseMass) return true;
	return failure.Set("the joint is over 1,000 radii of gyration from a body; move its points closer, or use a distance constraint");
}

inline bool CheckArms(const TwoBodyConstraint &joint, Failure failure) {
	EConstraintSubType kind = joint.GetSubType();
	// These pull along one line, or have no fixed arm.
	if (kind == EConstraintSubType::Distance || kind == EConstraintSubType::Pulley || kind == EConstraintSubType::Path) return true;
	auto check = [&](const Body &body, Mat44 frame) { return !body.IsDynamic() || CheckArm(*body.GetMotionProperties(), frame.GetTranslation(), failure); };
	return check(*joint.GetBody1(), joint.GetConstraintToBody1Matrix()) && check(*joint.GetBody2(), joint.GetConstraintToBody2Matrix());
}

// The PhysicsSystem holds the only reference to the result.
template <class Settings> Constraint *World_CreateConstraint(World &world, BodyID id1, BodyID id2, Settings &settings, Failure failure) {
	Ref<TwoBodyConstraint> constraint = BuildAnyConstraint(settings, world.BodyOf(id1), world.BodyOf(id2), failure);
	if (constraint == nullptr || !CheckArms(*constraint, failure)) return nullptr;
	Divergence::Watch(world);
	world.mSystem.AddConstraint(constraint);
	return constraint;
}

inline void World_RemoveConstraint(World &world, Constraint *constraint) { world.mSystem.RemoveConstraint(constraint); }

inline void World_ReorderConstraints(World &world, Span<uint64_t> addresses) {
	Array<Ref<Constraint>> constraints;
	for (uint64_t address : addresses) constraints.push_back(Object<Constraint>(address));
	for (Constraint *constraint : constraints) world.mSystem.RemoveConstraint(constraint);
	for (Constraint *constraint : constraints) world.mSystem.AddConstraint(constraint);
}

inline void Constraint_Activate(World &world, TwoBodyConstraint &constraint) {
	for (const Body *body : {constraint.GetBody1(), constraint.GetBody2()})
		if (!body->IsStatic()) world.Bodies().ActivateBody(body->GetID());
}

// Woken wakes a constraint's bodies before a change that sleeping ones would ignore.
template <class Kind> Kind &Woken(World &world, Kind &constraint) {
	Constraint_Activate(world, constraint);
	return constraint;
}

// These give a constraint's frame on each body, in world space.
inline Mat44 Frame1(const TwoBodyConstraint &c) { return c.GetBody1()->GetCenterOfMassTransform() * c.GetConstraintToBody1Matrix(); }
inline Mat44 Frame2(const TwoBodyConstraint &c) { return c.GetBody2()->GetCenterOfMassTransform() * c.GetConstraintToBody2Matrix(); }

inline float Magnitude(float impulse) { return abs(impulse); }
inline float Magnitude(Vec3 impulse) { return impulse.Length(); }
inline float Magnitude(const Vector<2> &impulse, float third = 0) { return Vec3(impulse[0], impulse[1], third).Length(); }

template <class Kind> const Kind &As(const Constraint &constraint) { return static_cast<const Kind &>(constraint); }

inline JgConstraintImpulses Constraint_Impulses(World &, const TwoBodyConstraint &constraint) {
	if (!constraint.GetEnabled()) return {};
	switch (constraint.GetSubType()) {
	case EConstraintSubType::Fixed: {
		const auto &c = As<FixedConstraint>(constraint);
		return {Magnitude(c.GetTotalLambdaPosition()), Magnitude(c.GetTotalLambdaRotation()), 0, 0};
	}
	case EConstraintSubType::Hinge: {
		const auto &c = As<HingeConstraint>(constraint);
		return {Magnitude(c.GetTotalLambdaPosition()), Magnitude(c.GetTotalLambdaRotation(), c.GetTotalLambdaRotationLimits()), 0, Magnitude(c.GetTotalLambdaMotor())};
	}
	case EConstraintSubType::Slider: {
		const auto &c = As<SliderConstraint>(constraint);
		return {Magnitude(c.GetTotalLambdaPosition(), c.GetTotalLambdaPositionLimits()), Magnitude(c.GetTotalLambdaRotation()), Magnitude(c.GetTotalLambdaMotor()), 0};
	}
	case EConstraintSubType::Cone: {
		const auto &c = As<ConeConstraint>(constraint);
		return {Magnitude(c.GetTotalLambdaPosition()), Magnitude(c.GetTotalLambdaRotation()), 0, 0};
	}
	case EConstraintSubType::SwingTwist: {
		const auto &c = As<SwingTwistConstraint>(constraint);
		Vec3 limits(c.GetTotalLambdaTwist(), c.GetTotalLambdaSwingY(), c.GetTotalLambdaSwingZ());
		return {Magnitude(c.GetTotalLambdaPosition()), Magnitude(limits), 0, Magnitude(c.GetTotalLambdaMotor())};
	}
	case EConstraintSubType::SixDOF: {
		const auto &c = As<SixDOFConstraint>(constraint);
		return {Magnitude(c.GetTotalLambdaPosition()), Magnitude(c.GetTotalLambdaRotation()), Magnitude(c.GetTotalLambdaMotorTranslation()), Magnitude(c.GetTotalLambdaMotorRotation())};
	}
	case EConstraintSubType::Path: {
		// A path uses at most one of its two rotation parts.
		const auto &c = As<PathConstraint>(constraint);
		float angular = Magnitude(c.GetTotalLambdaRotationHinge()) + Magnitude(c.GetTotalLambdaRotation());
		return {Magnitude(c.GetTotalLambdaPosition(), c.GetTotalLambdaPositionLimits()), angular, Magnitude(c.GetTotalLambdaMotor()), 0};
	}
	case EConstraintSubType::Point: return {Magnitude(As<PointConstraint>(constraint).GetTotalLambdaPosition()), 0, 0, 0};
	case EConstraintSubType::Distance: return {Magnitude(As<DistanceConstraint>(constraint).GetTotalLambdaPosition()), 0, 0, 0};
	case EConstraintSubType::Pulley: return {Magnitude(As<PulleyConstraint>(constraint).GetTotalLambdaPosition()), 0, 0, 0};
	case EConstraintSubType::Gear: return {0, Magnitude(As<GearConstraint>(constraint).GetTotalLambda()), 0, 0};
	case EConstraintSubType::RackAndPinion: return {0, Magnitude(As<RackAndPinionConstraint>(constraint).GetTotalLambda()), 0, 0};
	default: return {};
	}
}

} // namespace jg
