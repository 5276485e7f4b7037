//go:build ignore

#pragma once

#include "eventlog.hpp"

#include <Jolt/Core/JobSystem.h>
#include <Jolt/Physics/Collision/Shape/SubShapeIDPair.h>

#include <cstring>
#include <functional>

namespace jg {

// Endings finds the contacts that ended, by comparing two steps' lists. Jolt would walk its whole contact cache
// for them, which costs about as much as all the rest of gathering events.
class Endings {
public:
	// Forget is for when Jolt's cache holds other contacts than those that were noted last.
	void Forget() { mKnown = false; }
	bool IsKnown() const { return mKnown; }

	void BeginStep() { mNoted.Clear(); }
	void Note(const SubShapeIDPair &contact) { mNoted.Add(contact); }

	// EndStep gives each contact of the step before that was not noted since, if it knows them.
	template <class Visit> void EndStep(Visit ended) {
		mBefore.swap(mNow);
		mNow.clear();
		Span<SubShapeIDPair> noted = mNoted.Unsorted();
		mSlots.clear();
		mSlots.resize(GetNextPowerOf2(4 * uint32(noted.size()) + 2), 0);
		// Continuous collision can report one contact twice.
		for (const SubShapeIDPair &contact : noted) {
			uint32 &slot = SlotOf(contact);
			if (slot != 0) continue;
			mNow.push_back(contact);
			slot = uint32(mNow.size());
		}
		if (mKnown)
			for (const SubShapeIDPair &contact : mBefore)
				if (SlotOf(contact) == 0) ended(contact);
		mKnown = true;
	}

private:
	// SlotOf probes for the contact's place in mNow, which counts from 1, or for the empty slot where that belongs.
	uint32 &SlotOf(const SubShapeIDPair &contact) {
		constexpr uint64 cMix = 0x9e3779b97f4a7c15;
		uint64 bodies = PairKey(contact.GetBody1ID().GetIndexAndSequenceNumber(), contact.GetBody2ID().GetIndexAndSequenceNumber());
		uint64 hash = (bodies * cMix ^ PairKey(contact.GetSubShapeID1().GetValue(), contact.GetSubShapeID2().GetValue())) * cMix;
		size_t at = hash >> (32 + CountLeadingZeros(uint32(mSlots.size() - 1)));
		while (mSlots[at] != 0 && !(mNow[mSlots[at] - 1] == contact)) at = (at + 1) & (mSlots.size() - 1);
		return mSlots[at];
	}

	bool mKnown = false;
	EventLog<SubShapeIDPair> mNoted;
	Array<SubShapeIDPair> mBefore, mNow;
	Array<uint32> mSlots;
};

// CacheWalkWatcher passes a step's jobs on, and calls a function just before Jolt looks for the contacts that ended.
// Every other contact callback has been made by then.
class CacheWalkWatcher final : public JobSystem {
public:
	JobSystem *mJobs = nullptr;
	std::function<void()> mBeforeWalk;

	JobHandle CreateJob(const char *name, ColorArg color, const JobFunction &job, uint32 dependencies) override {
		if (strcmp(name, "ContactRemovedCallbacks") != 0) return mJobs->CreateJob(name, color, job, dependencies);
		mWalk = job;
		return mJobs->CreateJob(name, color, [this] { mBeforeWalk(), mWalk(); }, dependencies);
	}

	int GetMaxConcurrency() const override { return mJobs->GetMaxConcurrency(); }
	Barrier *CreateBarrier() override { return mJobs->CreateBarrier(); }
	void DestroyBarrier(Barrier *barrier) override { mJobs->DestroyBarrier(barrier); }
	void WaitForJobs(Barrier *barrier) override { mJobs->WaitForJobs(barrier); }

private:
	// A job goes back to the system that made it, so nothing calls these.
	void QueueJob(Job *) override {}
	void QueueJobs(Job **, uint) override {}
	void FreeJob(Job *) override {}

	JobFunction mWalk;
};

} // namespace jg
