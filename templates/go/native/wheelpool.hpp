//go:build ignore

#pragma once

#include "rawstate.hpp"

#include <Jolt/Physics/Vehicle/WheeledVehicleController.h>

#include <string>
#include <unordered_map>

namespace jg {

// WheelPool gives equal wheels one copy of their settings. The solver reads them all the time, and a copy for each
// wheel of a hundred cars would push the rest of the step out of the cache.
class WheelPool {
public:
	// Give sets a wheel's settings, which must not change afterwards.
	void Give(Wheel &wheel, RefConst<WheelSettings> settings) {
		if (mByBytes.size() >= mSweepAt) Sweep();
		mBytes.clear();
		StateWriter writer([&](const uint8_t *bytes, size_t count) { mBytes.append(reinterpret_cast<const char *>(bytes), count); });
		settings->SaveBinaryState(writer);
		wheel.*Members::cSettings = mByBytes.try_emplace(mBytes, settings).first->second;
	}

	// Own gives a wheel settings that it may change. Pooled ones have a second reference, which is the pool's.
	static WheelSettingsWV &Own(WheelWV &wheel) {
		if (wheel.GetSettings()->GetRefCount() > 1) wheel.*Members::cSettings = new WheelSettingsWV(*wheel.GetSettings());
		return const_cast<WheelSettingsWV &>(*wheel.GetSettings());
	}

private:
	// Jolt protects this member, and has no setter.
	struct Members : Wheel {
		static constexpr auto cSettings = &Members::mSettings;
	};

	// Sweep drops what no wheel uses. It waits for the pool to double, so its cost is constant for each Give.
	void Sweep() {
		for (auto entry = mByBytes.begin(); entry != mByBytes.end();) entry = entry->second->GetRefCount() == 1 ? mByBytes.erase(entry) : std::next(entry);
		mSweepAt = 2 * mByBytes.size() + cSpare;
	}

	// Some unused settings stay, since tyres go back and forth between a few surfaces.
	static constexpr size_t cSpare = 32;

	std::unordered_map<std::string, RefConst<WheelSettings>> mByBytes;
	size_t mSweepAt = cSpare;
	std::string mBytes;
};

} // namespace jg
