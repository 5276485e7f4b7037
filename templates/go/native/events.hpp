//go:build ignore

#pragma once

#include "endings.hpp"
#include "listener.hpp"
#include "sensors.hpp"

#include <Jolt/Physics/Body/BodyActivationListener.h>

#include <utility>

namespace jg {

// Yield is the speed along the normal that a unit impulse gives the body's point of contact.
inline float Yield(const Body &body, const Touch &touch) {
	if (!body.IsDynamic()) return 0;
	const MotionProperties &motion = *body.GetMotionProperties();
	Vec3 arm = (touch.mPoint - body.GetCenterOfMassPosition()).Cross(touch.mNormal);
	Vec3 local = (body.GetRotation() * motion.GetInertiaRotation()).InverseRotate(motion.LockAngular(arm));
	return motion.GetInverseMass() + local.Dot(motion.GetInverseInertiaDiagonal() * local);
}

// Events is the world's one listener. It buffers what Jolt reports during a step, from any worker and in any order.
class Events final : public Topic, public ContactListener, public BodyActivationListener {
public:
	Events() {
		mWatcher.mBeforeWalk = [this] { FindEndings(); };
	}

	// Other topics may remove bodies while the world is destroyed.
	~Events() override { mWorld->mSystem.SetBodyActivationListener(nullptr); }

	// Attach keeps Jolt from reporting what nobody wants.
	void Attach(World &world) {
		mWorld = &world;
		bool contacts = mWanted.ContactAdded || mWanted.ContactPersisted || mWanted.ContactRemoved || mWanted.Sensors || mListener.mAccept || mListener.mAdjust;
		world.mSystem.SetContactListener(contacts ? this : nullptr);
		world.mSystem.SetBodyActivationListener(mWanted.Activation ? this : nullptr);
		if (!mWanted.Sensors) mSensors.mInside.clear();
	}

	void BeforeStep(Step &step) override {
		mContacts.Clear();
		mEndings.BeginStep();
		mFoundEndings = false;
		// A second collision step would start while the listener is off.
		mWatching = step.mCollisionSteps == 1;
		if (mWatching) mWatcher.mJobs = std::exchange(step.mJobs, &mWatcher);
		mSensors.BeforeStep(*mWorld);
	}

	void AfterStep() override {
		if (!mFoundEndings) mEndings.Forget();
		Attach(*mWorld); // FindEndings may have turned the listener off.
		mContacts.Sort([](const JgContactEvent &e) { return PairKey(e.Body1, e.Body2); }, [](const JgContactEvent &e) { return PairKey(e.SubShape1, e.SubShape2); });
		mSensors.AfterStep();
		mActivations.Clear();
		for (const JgActivationEvent &event : mPending) mActivations.Add(event);
		mActivations.Sort([](const JgActivationEvent &e) { return uint64(e.Body); }, [](const JgActivationEvent &) { return 0; });
		mPending.clear();
	}

	void SaveState(StateRecorder &out) const override {
		out.Write(mSensors.mInside);
		out.Write(mPending);
	}

	void BeforeRawRestore() override { mEndings.Forget(); }

	void BeforeRestore() override {
		mEndings.Forget();
		mContacts.Clear();
		mActivations.Clear();
		mPending.clear();
		mSensors.mEvents.clear();
		mSensors.mInside.clear();
	}

	void RestoreState(StateRecorder &in) override {
		in.Read(mSensors.mInside);
		in.Read(mPending);
		if (!mWanted.Sensors) mSensors.mInside.clear();
		if (!mWanted.Activation) mPending.clear();
	}

	ValidateResult OnContactValidate(const Body &body1, const Body &body2, RVec3Arg base, const CollideShapeResult &hit) override {
		if (!mListener.mAccept || !mListener.Covers(body1, body2)) return ValidateResult::AcceptAllContactsForThisBodyPair;
		return mListener.Accept(Touch::Of(body1, body2, base, hit)) ? ValidateResult::AcceptContact : ValidateResult::RejectContact;
	}

	void OnContactAdded(const Body &body1, const Body &body2, const ContactManifold &manifold, ContactSettings &settings) override {
		OnContact(spec::ContactKind::Added, mWanted.ContactAdded, body1, body2, manifold, settings);
	}

	void OnContactPersisted(const Body &body1, const Body &body2, const ContactManifold &manifold, ContactSettings &settings) override {
		OnContact(spec::ContactKind::Persisted, mWanted.ContactPersisted, body1, body2, manifold, settings);
	}

	void OnContactRemoved(const SubShapeIDPair &pair) override {
		if (!mWanted.ContactRemoved) return;
		JgContactEvent event{};
		event.Kind = Out(spec::ContactKind::Removed);
		event.Body1 = Out(pair.GetBody1ID());
		event.Body2 = Out(pair.GetBody2ID());
		event.SubShape1 = Out(pair.GetSubShapeID1());
		event.SubShape2 = Out(pair.GetSubShapeID2());
		mContacts.Add(event);
	}

	// Jolt holds one lock around both.
	void OnBodyActivated(const BodyID &id, uint64) override { mPending.push_back({Out(id), true}); }
	void OnBodyDeactivated(const BodyID &id, uint64) override { mPending.push_back({Out(id), false}); }

	JgEventSettings mWanted{};
	Listener mListener;
	EventLog<JgContactEvent> mContacts;
	EventLog<JgActivationEvent> mActivations;
	Sensors mSensors;

private:
	// FindEndings turns the listener off for the rest of the step, which spares Jolt its walk, unless only Jolt knows what ended.
	void FindEndings() {
		if (!mWanted.ContactRemoved || mEndings.IsKnown()) mWorld->mSystem.SetContactListener(nullptr);
		mFoundEndings = mWanted.ContactRemoved;
		if (mFoundEndings) mEndings.EndStep([this](const SubShapeIDPair &contact) { OnContactRemoved(contact); });
	}

	void OnContact(spec::ContactKind kind, bool wanted, const Body &body1, const Body &body2, const ContactManifold &manifold, ContactSettings &settings) {
		if (mWatching && mWanted.ContactRemoved) mEndings.Note({body1.GetID(), manifold.mSubShapeID1, body2.GetID(), manifold.mSubShapeID2});
		if (settings.mIsSensor && mWanted.Sensors) {
			mSensors.See(body1, body2);
			mSensors.See(body2, body1);
		}
		bool adjusted = mListener.mAdjust && mListener.Covers(body1, body2);
		if (!wanted && !adjusted) return;
		Touch touch = Touch::Of(body1, body2, manifold);
		if (adjusted) mListener.Adjust(touch, settings);
		if (!wanted) return;

		JgContactEvent event = touch.As<JgContactEvent>();
		event.Kind = Out(kind);
		event.IsSensor = settings.mIsSensor;
		if (!event.IsSensor) event.Impulse = Impulse(touch, -In<Vec3>(event.RelativeVelocity).Dot(touch.mNormal), settings);
		mContacts.Add(event);
	}

	// Jolt's EstimateCollisionResponse iterates over every point, which is too slow for each contact of each step.
	float Impulse(const Touch &touch, float closingSpeed, const ContactSettings &settings) const {
		if (closingSpeed <= 0) return 0;
		float yield = settings.mInvMassScale1 * Yield(touch.mBody1, touch) + settings.mInvMassScale2 * Yield(touch.mBody2, touch);
		bool bounces = closingSpeed > mWorld->mSystem.GetPhysicsSettings().mMinVelocityForRestitution;
		return yield > 0 ? closingSpeed * (bounces ? 1 + settings.mCombinedRestitution : 1) / yield : 0;
	}

	World *mWorld = nullptr;
	Endings mEndings;
	bool mWatching = false, mFoundEndings = false;
	CacheWalkWatcher mWatcher;
	// mPending holds the activations since the last step ended.
	Array<JgActivationEvent> mPending;
};

inline void World_SetEvents(World &world, JgEventSettings wanted) {
	Events &events = world.State<Events>();
	events.mWanted = wanted;
	events.Attach(world);
}

inline void World_Listen(World &world, uint64_t accept, uint64_t adjust, uint64_t layers) {
	Events &events = world.State<Events>();
	events.mListener = {{accept}, {adjust}, layers};
	events.Attach(world);
}

inline void World_AppendContactEvents(World &world, Sink<JgContactEvent> out) {
	if (const Events *events = world.Find<Events>()) events->mContacts.Each([&](const JgContactEvent &event) { out.Add(event); });
}

inline void World_AppendSensorEvents(World &world, Sink<JgSensorEvent> out) {
	if (const Events *events = world.Find<Events>()) out.Add(events->mSensors.mEvents.data(), events->mSensors.mEvents.size());
}

inline void World_AppendActivationEvents(World &world, Sink<JgActivationEvent> out) {
	if (const Events *events = world.Find<Events>()) events->mActivations.Each([&](const JgActivationEvent &event) { out.Add(event); });
}

} // namespace jg
