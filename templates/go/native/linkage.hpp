//go:build ignore

#pragma once

#include "constraint.hpp"
#include "rebase.hpp"

#include <Jolt/Physics/Constraints/PathConstraintPathHermite.h>

namespace jg {

inline float DistanceConstraint_Distance(World &, const DistanceConstraint &link) {
	return (Frame2(link).GetTranslation() - Frame1(link).GetTranslation()).Length();
}

// CheckGuide takes a hinge or slider that corrects drift, and the body and frame that the gear or rack has for it.
// With another body or the opposite axis, the correction would grow the error.
inline bool CheckGuide(const TwoBodyConstraint &guide, const Body &body, Mat44 frame, Failure failure) {
	if (guide.GetBody2() != &body) return failure.Set("a hinge or slider must have its gear, pinion or rack as its second body");
	return Frame2(guide).GetAxisX().Dot(frame.GetAxisX()) > 0.99f || failure.Set("a hinge or slider must have the same axis as its gear, pinion or rack");
}

template <class Kind>
Ref<TwoBodyConstraint> Guided(TwoBodyConstraint *created, const TwoBodyConstraint *guide1, const TwoBodyConstraint *guide2, Failure failure) {
	Ref<TwoBodyConstraint> link = created;
	if (guide1 == nullptr) return link;
	if (!CheckGuide(*guide1, *link->GetBody1(), Frame1(*link), failure) || !CheckGuide(*guide2, *link->GetBody2(), Frame2(*link), failure)) return nullptr;
	static_cast<Kind *>(created)->SetConstraints(guide1, guide2);
	return link;
}

inline Ref<TwoBodyConstraint> BuildConstraint(spec::GearConstraintSettings &settings, Body &body1, Body &body2, Failure failure) {
	return Guided<GearConstraint>(settings.mJolt.Create(body1, body2), settings.mHinge1, settings.mHinge2, failure);
}

inline Ref<TwoBodyConstraint> BuildConstraint(spec::RackAndPinionConstraintSettings &settings, Body &body1, Body &body2, Failure failure) {
	return Guided<RackAndPinionConstraint>(settings.mJolt.Create(body1, body2), settings.mHinge, settings.mSlider, failure);
}

inline Ref<TwoBodyConstraint> BuildConstraint(spec::PulleyConstraintSettings &settings, Body &body1, Body &body2, Failure failure) {
	Ref<TwoBodyConstraint> pulley = settings.Create(body1, body2);
	if (As<PulleyConstraint>(*pulley).GetMinLength() <= As<PulleyConstraint>(*pulley).GetMaxLength()) return pulley;
	failure.Set("the rope's current length puts MinLength above MaxLength");
	return nullptr;
}

// Jolt cannot move a pulley's fixed points, so a new pulley replaces it.
inline Constraint *PulleyConstraint_Rebase(World &world, PulleyConstraint &old, Quat rotation, Vec3 translation) {
	Frame frame{rotation, translation};
	Ref<PulleyConstraintSettings> settings = StaticCast<PulleyConstraintSettings>(old.GetConstraintSettings());
	settings->mFixedPoint1 = frame.Point(settings->mFixedPoint1);
	settings->mFixedPoint2 = frame.Point(settings->mFixedPoint2);
	Constraint *pulley = settings->Create(*old.GetBody1(), *old.GetBody2());
	// A removal moves the last constraint into the gap, so adding first keeps the order.
	world.mSystem.AddConstraint(pulley);
	world.mSystem.RemoveConstraint(&old);
	return pulley;
}

inline Ref<TwoBodyConstraint> BuildConstraint(spec::PathConstraintSettings &settings, Body &body1, Body &body2, Failure) {
	auto *path = new PathConstraintPathHermite;
	settings.mJolt.mPath = path;
	path->SetIsLooping(settings.mLooping);
	for (const JgPathPoint &point : settings.mPoints) path->AddPoint(In<Vec3>(point.Position), In<Vec3>(point.Tangent), In<Vec3>(point.Normal));
	return settings.mJolt.Create(body1, body2);
}

inline void PathConstraint_SetMotor(World &world, PathConstraint &path, const MotorSettings &motor) { Woken(world, path).GetPositionMotorSettings() = motor; }

} // namespace jg
