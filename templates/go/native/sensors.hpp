//go:build ignore

#pragma once

#include "eventlog.hpp"
#include "world.hpp"

namespace jg {

// Sensors turns contacts into entries and exits. Jolt's own removals will not do: they come per sub-shape,
// and also when a visitor falls asleep.
struct Sensors {
	void BeforeStep(const World &world) {
		mSeen.Clear();
		mEvents.clear();
		auto sleeps = [&](uint32 id) {
			const Body *body = world.mSystem.GetBodyLockInterfaceNoLock().TryGetBody(BodyID(id));
			return body != nullptr && !body->IsActive();
		};
		for (uint64 pair : mInside)
			if (sleeps(uint32(pair >> 32)) && sleeps(uint32(pair))) mSeen.Add(pair);
	}

	void See(const Body &sensor, const Body &visitor) {
		if (sensor.IsSensor()) mSeen.Add(PairKey(Out(sensor.GetID()), Out(visitor.GetID())));
	}

	void AfterStep() {
		mSeen.Sort([](uint64 pair) { return pair; }, [](uint64) { return 0; });
		mInside.swap(mBefore);
		mInside.clear();
		const uint64 *before = mBefore.begin();
		mSeen.Each([&](uint64 pair) {
			if (!mInside.empty() && mInside.back() == pair) return;
			mInside.push_back(pair);
			while (before != mBefore.end() && *before < pair) Report(*before++, false);
			if (before != mBefore.end() && *before == pair) ++before;
			else Report(pair, true);
		});
		while (before != mBefore.end()) Report(*before++, false);
	}

	void Report(uint64 pair, bool entered) { mEvents.push_back({uint32(pair >> 32), uint32(pair), entered}); }

	// Each pair is a sensor's id and a visitor's. mInside and mBefore are sorted.
	EventLog<uint64> mSeen;
	Array<uint64> mInside, mBefore;
	Array<JgSensorEvent> mEvents;
};

} // namespace jg
