//go:build ignore

#pragma once

#include "world.hpp"

#include <Jolt/Physics/Constraints/TwoBodyConstraint.h>
#include <Jolt/Physics/Vehicle/VehicleConstraint.h>

#include <algorithm>

namespace jg {

// Divergence undoes the step of each rigid body that the solver left NaN or threw out of the world. No limit on the
// settings rules that out, since it comes from how masses, arms and springs combine. A world gets it with its first joint.
struct Divergence final : Topic {
	struct Entry {
		Body *mBody;
		RVec3 mPosition;
		Quat mRotation;
	};

	static void Watch(World &world) { world.State<Divergence>().mWorld = &world; }

	// A sleeping body counts too, since a contact can wake it and pass NaN on within one step.
	void BeforeStep(Step &) override {
		mWorld->mSystem.GetBodies(mIDs);
		mEntries.clear();
		for (BodyID id : mIDs) {
			Body &body = mWorld->BodyOf(id);
			if (body.IsDynamic() && body.IsRigidBody()) mEntries.push_back({&body, body.GetPosition(), body.GetRotation()});
		}
		if (mStaleContacts) mUsualMatch = SetContactMatch(-1);
	}

	void AfterStep() override {
		if (mStaleContacts) SetContactMatch(mUsualMatch);
		mIDs.clear();
		for (const Entry &entry : mEntries) {
			if (!HasDiverged(entry)) continue;
			Body &body = *entry.mBody;
			body.ResetMotion();
			mWorld->Bodies().SetPositionAndRotation(body.GetID(), entry.mPosition, entry.mRotation, EActivation::Activate);
			mWorld->Bodies().InvalidateContactCache(body.GetID());
			mIDs.push_back(body.GetID());
		}
		mStaleContacts = !mIDs.empty();
		if (mStaleContacts) ResetConstraints();
	}

	void SaveState(StateRecorder &out) const override { out.Write(mStaleContacts); }
	void RestoreState(StateRecorder &in) override { in.Read(mStaleContacts); }

private:
	// Each comparison is false for NaN.
	static bool HasDiverged(const Entry &entry) {
		const Body &body = *entry.mBody;
		return !(Vec3(body.GetPosition() - entry.mPosition).LengthSq() < 1e14f && body.GetRotation().LengthSq() < 2 &&
			(body.GetLinearVelocity().LengthSq() + body.GetAngularVelocity().LengthSq()) <= FLT_MAX);
	}

	// A contact starts from the last step's impulse if it is this near to its old place. At -1, none does.
	float SetContactMatch(float distanceSquared) {
		PhysicsSettings settings = mWorld->mSystem.GetPhysicsSettings();
		std::swap(settings.mContactPointPreserveLambdaMaxDistSq, distanceSquared);
		mWorld->mSystem.SetPhysicsSettings(settings);
		return distanceSquared;
	}

	// The impulses that the next step would start from are NaN too.
	void ResetConstraints() {
		std::sort(mIDs.begin(), mIDs.end());
		auto wasUndone = [this](const Body *body) { return std::binary_search(mIDs.begin(), mIDs.end(), body->GetID()); };
		for (const Ref<Constraint> &constraint : mWorld->mSystem.GetConstraints()) {
			if (constraint->GetType() == EConstraintType::TwoBodyConstraint) {
				auto &joint = static_cast<TwoBodyConstraint &>(*constraint);
				if (wasUndone(joint.GetBody1()) || wasUndone(joint.GetBody2())) joint.ResetWarmStart();
			} else if (auto &vehicle = static_cast<VehicleConstraint &>(*constraint); wasUndone(vehicle.GetVehicleBody())) {
				vehicle.ResetWarmStart();
				for (Wheel *wheel : vehicle.GetWheels()) wheel->SetAngularVelocity(0);
			}
		}
	}

	World *mWorld = nullptr;
	BodyIDVector mIDs;
	std::vector<Entry> mEntries;
	// mStaleContacts says that the contact cache may hold the NaN impulses of a step that was undone.
	bool mStaleContacts = false;
	float mUsualMatch = 0;
};

} // namespace jg
