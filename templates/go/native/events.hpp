//go:build ignore

#pragma once

#include "world.hpp"

#include <algorithm>
#include <mutex>
#include <tuple>

namespace jg {

// Events buffers what Jolt reports during a step, from any worker and in any order.
class Events final : public Topic, public ContactListener {
public:
	// mArrival orders the events of one contact across collision steps.
	struct Contact {
		JgContactEvent mEvent;
		size_t mArrival;

		auto Key() const { return std::tie(mEvent.Body1, mEvent.Body2, mEvent.SubShape1, mEvent.SubShape2, mEvent.Kind, mArrival); }
	};

	void BeforeStep() override { mContacts.clear(); }

	void AfterStep() override {
		std::sort(mContacts.begin(), mContacts.end(), [](const Contact &a, const Contact &b) { return a.Key() < b.Key(); });
	}

	void OnContactAdded(const Body &body1, const Body &body2, const ContactManifold &manifold, ContactSettings &) override {
		if (mWanted.ContactAdded) Record(spec::ContactKind::Added, body1, body2, manifold);
	}

	JgEventSettings mWanted{};
	Array<Contact> mContacts;

private:
	void Record(spec::ContactKind kind, const Body &body1, const Body &body2, const ContactManifold &manifold) {
		Vec3 sum = Vec3::sZero();
		for (Vec3 point : manifold.mRelativeContactPointsOn1) sum += point;
		RVec3 point = manifold.mBaseOffset + sum / float(manifold.mRelativeContactPointsOn1.size());

		JgContactEvent event{};
		event.Kind = Out(kind);
		event.Body1 = Out(body1.GetID());
		event.Body2 = Out(body2.GetID());
		event.SubShape1 = Out(manifold.mSubShapeID1);
		event.SubShape2 = Out(manifold.mSubShapeID2);
		event.Point = Out(point);
		event.Normal = Out(manifold.mWorldSpaceNormal);
		event.RelativeVelocity = Out(body2.GetPointVelocity(point) - body1.GetPointVelocity(point));

		std::lock_guard lock(mMutex);
		mContacts.push_back({event, mContacts.size()});
	}

	std::mutex mMutex;
};

inline void World_SetEvents(World &world, JgEventSettings wanted) {
	Events &events = world.State<Events>();
	events.mWanted = wanted;
	world.mSystem.SetContactListener(wanted.ContactAdded ? &events : nullptr);
}

inline void World_AppendContactEvents(World &world, Sink<JgContactEvent> out) {
	if (const Events *events = world.Find<Events>())
		for (const Events::Contact &contact : events->mContacts) out.Add(contact.mEvent);
}

} // namespace jg
