//go:build ignore

#pragma once

#include "body.hpp"
#include "joint.hpp"
#include "skeleton.hpp"

#include <Jolt/Physics/Collision/GroupFilter.h>
#include <Jolt/Physics/Ragdoll/Ragdoll.h>

#include <algorithm>

namespace jg {

// Figure is a ragdoll whose bodies and constraints the PhysicsSystem owns like any others. Jolt's own Ragdoll
// destroys its bodies itself, overwrites their user data, and cannot drive a six-DOF joint.
struct Figure {
	struct Part {
		Body *mBody;
		// The root has no joint.
		TwoBodyConstraint *mJoint;
		uint32 mParent;
	};
	Array<Part> mParts;
};

// Each ragdoll has a filter of its own and no group id, so it can clash with no group of the caller's.
struct OwnPartsFilter final : GroupFilter {
	bool CanCollide(const CollisionGroup &a, const CollisionGroup &b) const override { return a.GetGroupFilter() != b.GetGroupFilter(); }
};

inline bool StabilizeMasses(Span<uint32_t> parents, Array<spec::RagdollPart> &parts, Failure failure) {
	RagdollSettings jolt;
	jolt.mSkeleton = SkeletonOf(parents);
	jolt.mParts.resize(parts.size());
	for (size_t i = 0; i < parts.size(); ++i) static_cast<BodyCreationSettings &>(jolt.mParts[i]) = parts[i].mBody.mJolt;
	if (!jolt.Stabilize()) return failure.Set("Jolt cannot stabilize the parts' inertia");
	for (size_t i = 0; i < parts.size(); ++i) parts[i].mBody.mJolt = jolt.mParts[i];
	return true;
}

inline bool CheckPartArm(const BodyCreationSettings &body, EConstraintSpace space, Vec3 point, Failure failure) {
	MotionProperties motion;
	motion.SetMassProperties(body.mAllowedDOFs, body.GetMassProperties());
	Vec3 center = body.mPosition + body.mRotation * body.GetShape()->GetCenterOfMass();
	return CheckArm(motion, space == EConstraintSpace::WorldSpace ? point - center : point, failure);
}

// This works from settings, since a body that is created and destroyed again would change the ids of later ones.
inline bool CheckPartArms(const spec::RagdollPart &parent, const spec::RagdollPart &part, Failure failure) {
	auto check = [&](EConstraintSpace space, Vec3 point1, Vec3 point2) {
		return CheckPartArm(parent.mBody.mJolt, space, point1, failure) && CheckPartArm(part.mBody.mJolt, space, point2, failure);
	};
	if (const auto *hinge = std::get_if<HingeConstraintSettings>(&part.mJoint)) return check(hinge->mSpace, hinge->mPoint1, hinge->mPoint2);
	if (const auto *ball = std::get_if<SwingTwistConstraintSettings>(&part.mJoint)) return check(ball->mSpace, ball->mPosition1, ball->mPosition2);
	const SixDOFConstraintSettings &sixDOF = std::get_if<spec::SixDOFConstraintSettings>(&part.mJoint)->mJolt;
	return check(sixDOF.mSpace, sixDOF.mPosition1, sixDOF.mPosition2);
}

inline Figure *RefusePart(size_t part, Failure failure) {
	JgFailure reason = failure.mOut;
	snprintf(failure.mOut.text, sizeof(reason.text), "Parts[%d]: %.*s", int(part), int(sizeof(reason.text)) - 32, reason.text);
	return nullptr;
}

// Go has checked that the parts fit the world, and that their joints are of kinds that cannot be refused.
inline Figure *World_CreateRagdoll(World &world, Span<uint32_t> parents, spec::RagdollSettings &settings, Failure failure) {
	Array<spec::RagdollPart> &parts = settings.mParts;
	for (size_t i = 0; i < parts.size(); ++i)
		if (!Prepare(world, parts[i].mBody, parts[i].mShape, failure)) return RefusePart(i, failure);
	if (settings.mStabilizeMasses && !StabilizeMasses(parents, parts, failure)) return nullptr;
	for (size_t i = 0; i < parts.size(); ++i) {
		// A kinematic part may become dynamic later.
		if (!CheckMass(parts[i].mBody.mJolt.GetMassProperties(), EMotionType::Dynamic, failure)) return RefusePart(i, failure);
		if (i > 0 && !CheckPartArms(parts[parents[i]], parts[i], failure)) return RefusePart(i, failure);
	}

	Divergence::Watch(world);
	auto *figure = new Figure;
	Ref<GroupFilter> filter = new OwnPartsFilter;
	for (size_t i = 0; i < parts.size(); ++i) {
		spec::BodySettings &body = parts[i].mBody;
		body.mJolt.mCollisionGroup = CollisionGroup(filter, CollisionGroup::cInvalidGroup, CollisionGroup::cInvalidSubGroup);
		Figure::Part part{world.Bodies().CreateBody(body.mJolt), nullptr, parents[i]};
		AddBody(world, part.mBody, body, failure);
		if (i > 0) {
			Ref<TwoBodyConstraint> joint = BuildAnyConstraint(parts[i].mJoint, *figure->mParts[part.mParent].mBody, *part.mBody, failure);
			world.mSystem.AddConstraint(part.mJoint = joint);
		}
		figure->mParts.push_back(part);
	}
	return figure;
}

inline void Ragdoll_Free(World &, Figure &figure) { delete &figure; }

inline void World_RemoveRagdoll(World &world, Figure *figure) {
	for (const Figure::Part &part : figure->mParts)
		if (part.mJoint != nullptr) world.mSystem.RemoveConstraint(part.mJoint);
	Array<AABox> places;
	for (const Figure::Part &part : figure->mParts) {
		places.push_back(part.mBody->GetWorldSpaceBounds());
		World_RemoveBody(world, part.mBody->GetID());
	}
	delete figure;
	for (AABox &place : places) {
		place.ExpandBy(Vec3::sReplicate(world.mSystem.GetPhysicsSettings().mSpeculativeContactDistance));
		World_ActivateBodiesIn(world, BoundsOf(place));
	}
}

inline uint32_t Ragdoll_PartID(World &, const Figure &figure, int part) { return Out(figure.mParts[part].mBody->GetID()); }

inline Constraint *Ragdoll_JointOf(World &, const Figure &figure, int part) { return figure.mParts[part].mJoint; }

inline void Ragdoll_AppendParts(World &, const Figure &figure, Sink<uint32_t> out) {
	for (const Figure::Part &part : figure.mParts) out.Add(Out(part.mBody->GetID()));
}

inline void Ragdoll_AppendJointReadings(World &, const Figure &figure, Sink<JgJointReading> out) {
	for (const Figure::Part &part : figure.mParts)
		out.Add(ReadingOf(part.mJoint == nullptr ? Quat::sIdentity() : Frame1(*part.mJoint).Multiply3x3LeftTransposed(Frame2(*part.mJoint)).GetQuaternion()));
}

inline Vec3 Ragdoll_ReadPose(World &, const Figure &figure, Sink<JgJointTransform> out) {
	Vec3 root = figure.mParts[0].mBody->GetPosition();
	for (const Figure::Part &part : figure.mParts) out.Add({Out(part.mBody->GetPosition() - root), Out(part.mBody->GetRotation())});
	return root;
}

inline void Ragdoll_SetPose(World &world, const Figure &figure, Vec3 root, Span<JgJointTransform> pose) {
	for (size_t i = 0; i < pose.size(); ++i) {
		const Figure::Part &part = figure.mParts[i];
		world.Bodies().SetPositionAndRotation(part.mBody->GetID(), root + In<Vec3>(pose[i].Translation), RotationOf(pose[i]), EActivation::DontActivate);
		if (part.mJoint != nullptr) part.mJoint->ResetWarmStart();
	}
}

inline void Ragdoll_Activate(World &world, const Figure &figure) {
	for (const Figure::Part &part : figure.mParts) world.Bodies().ActivateBody(part.mBody->GetID());
}

inline bool Ragdoll_IsActive(World &, const Figure &figure) {
	return std::any_of(figure.mParts.begin(), figure.mParts.end(), [](const Figure::Part &part) { return part.mBody->IsActive(); });
}

inline bool Ragdoll_IsCalm(World &, const Figure &figure, float speed, float spin) {
	return std::all_of(figure.mParts.begin(), figure.mParts.end(), [&](const Figure::Part &part) {
		return part.mBody->GetLinearVelocity().Length() < speed && part.mBody->GetAngularVelocity().Length() < spin;
	});
}

// SetMotors puts a joint's turning motors in one state, aimed at a rotation relative to the parent.
inline void SetMotors(TwoBodyConstraint &joint, EMotorState state, Quat target) {
	if (joint.GetSubType() == EConstraintSubType::Hinge) {
		auto &hinge = static_cast<HingeConstraint &>(joint);
		hinge.SetMotorState(state);
		hinge.SetTargetOrientationBS(target);
	} else if (joint.GetSubType() == EConstraintSubType::SwingTwist) {
		auto &ball = static_cast<SwingTwistConstraint &>(joint);
		ball.SetSwingMotorState(state);
		ball.SetTwistMotorState(state);
		ball.SetTargetOrientationBS(target);
	} else {
		auto &sixDOF = static_cast<SixDOFConstraint &>(joint);
		int first = state == EMotorState::Off ? spec::SixDOFAxis::TranslationX : spec::SixDOFAxis::RotationX;
		for (int axis = first; axis < spec::SixDOFAxis::Num; ++axis) sixDOF.SetMotorState(spec::SixDOFAxis(axis), state);
		sixDOF.SetTargetOrientationBS(target);
	}
}

inline void Ragdoll_DriveMotors(World &world, const Figure &figure, Span<JgJointTransform> pose) {
	for (size_t i = 1; i < pose.size(); ++i) {
		const Figure::Part &part = figure.mParts[i];
		SetMotors(*part.mJoint, EMotorState::Position, RotationOf(pose[part.mParent]).Conjugated() * RotationOf(pose[i]));
	}
	Ragdoll_Activate(world, figure);
}

inline void Ragdoll_StopMotors(World &world, const Figure &figure) {
	for (const Figure::Part &part : figure.mParts)
		if (part.mJoint != nullptr) SetMotors(*part.mJoint, EMotorState::Off, Quat::sIdentity());
	Ragdoll_Activate(world, figure);
}

// The result is the first part that would have to move too fast, in which case none moves, or else -1.
inline int Ragdoll_DriveKinematics(World &world, const Figure &figure, Vec3 root, Span<JgJointTransform> pose, float dt) {
	for (size_t i = 0; i < pose.size(); ++i) {
		const Body &body = *figure.mParts[i].mBody;
		Vec3 target = root + In<Vec3>(pose[i].Translation) + RotationOf(pose[i]) * body.GetShape()->GetCenterOfMass();
		MotionProperties trial = *body.GetMotionProperties();
		trial.MoveKinematic(target - body.GetCenterOfMassPosition(), RotationOf(pose[i]) * body.GetRotation().Conjugated(), dt);
		if (trial.GetLinearVelocity().Length() > trial.GetMaxLinearVelocity() || trial.GetAngularVelocity().Length() > trial.GetMaxAngularVelocity()) return int(i);
	}
	for (size_t i = 0; i < pose.size(); ++i)
		world.Bodies().MoveKinematic(figure.mParts[i].mBody->GetID(), root + In<Vec3>(pose[i].Translation), RotationOf(pose[i]), dt);
	return -1;
}

inline void Ragdoll_SetMotionType(World &world, const Figure &figure, EMotionType motion, Failure failure) {
	for (size_t i = 0; i < figure.mParts.size(); ++i) {
		if (motion != EMotionType::Dynamic || CheckCanBeDynamic(*figure.mParts[i].mBody, failure)) continue;
		RefusePart(i, failure);
		return;
	}
	for (const Figure::Part &part : figure.mParts) {
		world.Bodies().SetMotionType(part.mBody->GetID(), motion, EActivation::Activate);
		if (part.mJoint != nullptr) part.mJoint->ResetWarmStart();
	}
}

inline void Ragdoll_SetLinearAndAngularVelocity(World &world, const Figure &figure, Vec3 linear, Vec3 angular) {
	for (const Figure::Part &part : figure.mParts) world.Bodies().SetLinearAndAngularVelocity(part.mBody->GetID(), linear, angular);
}

} // namespace jg
