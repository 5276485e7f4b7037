//go:build ignore

#pragma once

#include "constraint.hpp"

namespace jg {

inline JgJointReading ReadingOf(Quat rotation) {
	Quat swing, twist;
	rotation = rotation.Normalized().EnsureWPositive();
	rotation.GetSwingTwist(swing, twist);
	return {Out(rotation), 2 * ATan2(twist.GetX(), twist.GetW()), 2 * ATan2(swing.GetY(), swing.GetW()), 2 * ATan2(swing.GetZ(), swing.GetW())};
}

inline void HingeConstraint_SetMotor(World &world, HingeConstraint &hinge, const MotorSettings &motor) { Woken(world, hinge).GetMotorSettings() = motor; }

inline void SliderConstraint_SetMotor(World &world, SliderConstraint &slider, const MotorSettings &motor) { Woken(world, slider).GetMotorSettings() = motor; }

inline JgJointReading SwingTwistConstraint_Reading(World &, const SwingTwistConstraint &joint) { return ReadingOf(joint.GetRotationInConstraintSpace()); }

inline void SwingTwistConstraint_SetSwingLimits(World &world, SwingTwistConstraint &joint, float normalHalfCone, float planeHalfCone) {
	Woken(world, joint).SetNormalHalfConeAngle(normalHalfCone);
	joint.SetPlaneHalfConeAngle(planeHalfCone);
}

inline void SwingTwistConstraint_SetTwistLimits(World &world, SwingTwistConstraint &joint, float lower, float upper) {
	Woken(world, joint).SetTwistMinAngle(-JPH_PI); // Jolt wants the limits in order after each call.
	joint.SetTwistMaxAngle(upper);
	joint.SetTwistMinAngle(lower);
}

inline void SwingTwistConstraint_SetMotors(World &world, SwingTwistConstraint &joint, const MotorSettings &swing, const MotorSettings &twist) {
	Woken(world, joint).GetSwingMotorSettings() = swing;
	joint.GetTwistMotorSettings() = twist;
}

// LimitsOf gives an axis's mode as the range that Jolt reads it from.
inline std::pair<float, float> LimitsOf(const spec::SixDOFAxisSettings &axis) {
	switch (axis.mMode) {
	case spec::AxisMode::Free: return {-FLT_MAX, FLT_MAX};
	case spec::AxisMode::Fixed: return {0.0f, 0.0f};
	default: return {axis.mMin, axis.mMax};
	}
}

inline Ref<TwoBodyConstraint> BuildConstraint(spec::SixDOFConstraintSettings &settings, Body &body1, Body &body2, Failure) {
	SixDOFConstraintSettings &jolt = settings.mJolt;
	for (int i = 0; i < spec::SixDOFAxis::Num; ++i) {
		const spec::SixDOFAxisSettings &axis = settings.mAxes[i];
		std::tie(jolt.mLimitMin[i], jolt.mLimitMax[i]) = LimitsOf(axis);
		jolt.mMaxFriction[i] = axis.mMaxFriction;
		jolt.mMotorSettings[i] = axis.mMotor;
		if (i < spec::SixDOFAxis::NumTranslation) jolt.mLimitsSpringSettings[i] = axis.mLimitsSpring;
	}
	return jolt.Create(body1, body2);
}

inline void SixDOFConstraint_SetAxis(World &world, SixDOFConstraint &joint, spec::SixDOFAxis axis, const spec::SixDOFAxisSettings &settings) {
	bool slides = axis < spec::SixDOFAxis::NumTranslation;
	Vec3 lower = slides ? joint.GetTranslationLimitsMin() : joint.GetRotationLimitsMin();
	Vec3 upper = slides ? joint.GetTranslationLimitsMax() : joint.GetRotationLimitsMax();
	auto [from, to] = LimitsOf(settings);
	lower.SetComponent(axis % 3, from);
	upper.SetComponent(axis % 3, to);
	if (slides) {
		joint.SetTranslationLimits(lower, upper);
		joint.SetLimitsSpringSettings(axis, settings.mLimitsSpring);
	} else {
		joint.SetRotationLimits(lower, upper);
	}
	joint.SetMaxFriction(axis, settings.mMaxFriction);
	Woken(world, joint).GetMotorSettings(axis) = settings.mMotor;
}

inline JgJointReading SixDOFConstraint_Reading(World &, const SixDOFConstraint &joint) { return ReadingOf(joint.GetRotationInConstraintSpace()); }

inline Vec3 SixDOFConstraint_Position(World &, const SixDOFConstraint &joint) {
	Mat44 frame = Frame1(joint);
	return frame.Multiply3x3Transposed(Frame2(joint).GetTranslation() - frame.GetTranslation());
}

} // namespace jg
