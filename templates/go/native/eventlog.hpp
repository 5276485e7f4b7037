//go:build ignore

#pragma once

#include "marshal.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>

namespace jg {

// EventLog takes events from any thread during a step, and then puts them in an order that no thread has a say in.
template <class Event> class EventLog {
public:
	void Clear() {
		mCount = 0;
		mOverflow.clear();
		mOrder.clear();
	}

	// Add takes a lock only until the log has grown to fit a step.
	void Add(const Event &event) {
		uint32 index = mCount.fetch_add(1, std::memory_order_relaxed);
		if (index < mEvents.size()) {
			mEvents[index] = event;
			return;
		}
		std::lock_guard lock(mMutex);
		mOverflow.push_back({index, event});
	}

	// Unsorted gives the events as they came.
	Span<Event> Unsorted() {
		uint32 count = mCount;
		if (count > mEvents.size()) mEvents.resize(count + count / 2);
		for (const auto &[index, event] : mOverflow) mEvents[index] = event;
		mOverflow.clear();
		return {mEvents.data(), count};
	}

	// Sort orders by two 64-bit keys and then by arrival, which Jolt fixes among the events of one pair of bodies.
	template <class Major, class Minor> void Sort(Major major, Minor minor) {
		uint32 count = uint32(Unsorted().size());
		mOrder.resize(count);
		for (uint32 i = 0; i < count; ++i) mOrder[i] = {major(mEvents[i]), i};
		SortByKey();
		for (Entry *run = mOrder.begin(), *next; run != mOrder.end(); run = next) {
			for (next = run + 1; next != mOrder.end() && next->mKey == run->mKey;) ++next;
			if (next - run == 1) continue;
			std::sort(run, next, [&](const Entry &a, const Entry &b) {
				return std::pair(minor(mEvents[a.mIndex]), a.mIndex) < std::pair(minor(mEvents[b.mIndex]), b.mIndex);
			});
		}
	}

	template <class Visit> void Each(Visit visit) const {
		for (const Entry &entry : mOrder) visit(mEvents[entry.mIndex]);
	}

private:
	struct Entry {
		uint64 mKey;
		uint32 mIndex;
	};

	// A radix sort, since comparing keys would cost more than recording the events. Most bytes of an id never vary.
	void SortByKey() {
		uint64 varying = 0;
		for (const Entry &entry : mOrder) varying |= entry.mKey ^ mOrder[0].mKey;
		mSpare.resize(mOrder.size());
		for (int shift = 0; shift < 64; shift += 8) {
			if (uint8(varying >> shift) == 0) continue;
			uint32 starts[257] = {};
			for (const Entry &entry : mOrder) ++starts[uint8(entry.mKey >> shift) + 1];
			for (int digit = 1; digit < 256; ++digit) starts[digit] += starts[digit - 1];
			for (const Entry &entry : mOrder) mSpare[starts[uint8(entry.mKey >> shift)]++] = entry;
			mOrder.swap(mSpare);
		}
	}

	std::atomic<uint32> mCount = 0;
	Array<Event> mEvents;
	Array<Entry> mOrder, mSpare;
	std::mutex mMutex;
	Array<std::pair<uint32, Event>> mOverflow;
};

inline uint64 PairKey(uint32 first, uint32 second) { return uint64(first) << 32 | second; }

} // namespace jg
