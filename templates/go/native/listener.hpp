//go:build ignore

#pragma once

#include "callback.hpp"
#include "spec.hpp"

#include <Jolt/Physics/Collision/CollideShape.h>

namespace jg {

// Touch is where two bodies meet.
struct Touch {
	const Body &mBody1, &mBody2;
	SubShapeID mSubShape1, mSubShape2;
	RVec3 mPoint;
	Vec3 mNormal;
	float mDepth;

	static Touch Of(const Body &body1, const Body &body2, const ContactManifold &manifold) {
		Vec3 sum = Vec3::sZero();
		for (Vec3 point : manifold.mRelativeContactPointsOn1) sum += point;
		RVec3 point = manifold.mBaseOffset + sum / float(manifold.mRelativeContactPointsOn1.size());
		return {body1, body2, manifold.mSubShapeID1, manifold.mSubShapeID2, point, manifold.mWorldSpaceNormal, manifold.mPenetrationDepth};
	}

	// Jolt orders the bodies of a hit by motion type, and those of a manifold by id.
	static Touch Of(const Body &body1, const Body &body2, RVec3 base, const CollideShapeResult &hit) {
		Vec3 normal = hit.mPenetrationAxis.NormalizedOr(Vec3::sZero());
		if (body1.GetID() < body2.GetID()) return {body1, body2, hit.mSubShapeID1, hit.mSubShapeID2, base + hit.mContactPointOn1, normal, hit.mPenetrationDepth};
		return {body2, body1, hit.mSubShapeID2, hit.mSubShapeID1, base + hit.mContactPointOn2, -normal, hit.mPenetrationDepth};
	}

	// As returns a record with the fields of the set "contact" filled in.
	template <class Record> Record As() const {
		Record record{};
		record.Body1 = Out(mBody1.GetID());
		record.Body2 = Out(mBody2.GetID());
		record.SubShape1 = Out(mSubShape1);
		record.SubShape2 = Out(mSubShape2);
		record.Point = Out(mPoint);
		record.Normal = Out(mNormal);
		record.RelativeVelocity = Out(mBody2.GetPointVelocity(mPoint) - mBody1.GetPointVelocity(mPoint));
		record.Depth = mDepth;
		return record;
	}
};

// Listener is a ContactListener of package jolt.
struct Listener {
	bool Covers(const Body &body1, const Body &body2) const {
		return mLayers == 0 || ((mLayers >> body1.GetObjectLayer() | mLayers >> body2.GetObjectLayer()) & 1) != 0;
	}

	static JgContact ContactOf(const Touch &touch) {
		JgContact contact = touch.As<JgContact>();
		contact.UserData1 = touch.mBody1.GetUserData();
		contact.UserData2 = touch.mBody2.GetUserData();
		return contact;
	}

	bool Accept(const Touch &touch) const {
		bool accepted = true;
		mAccept(ContactOf(touch), accepted);
		return accepted;
	}

	void Adjust(const Touch &touch, ContactSettings &settings) const {
		JgContactResponse response{};
		response.Friction = settings.mCombinedFriction;
		response.Restitution = settings.mCombinedRestitution;
		response.InverseMassScale1 = response.InverseMassScale2 = 1;
		response.IsSensor = settings.mIsSensor;
		mAdjust(ContactOf(touch), response);
		settings.mCombinedFriction = response.Friction;
		settings.mCombinedRestitution = response.Restitution;
		settings.mInvMassScale1 = settings.mInvInertiaScale1 = response.InverseMassScale1;
		settings.mInvMassScale2 = settings.mInvInertiaScale2 = response.InverseMassScale2;
		settings.mRelativeLinearSurfaceVelocity = In<Vec3>(response.SurfaceVelocity);
		settings.mRelativeAngularSurfaceVelocity = In<Vec3>(response.SurfaceSpin);
		settings.mIsSensor |= response.IsSensor;
	}

	Callback<JgContact, bool> mAccept;
	Callback<JgContact, JgContactResponse> mAdjust;
	uint64 mLayers = 0;
};

} // namespace jg
