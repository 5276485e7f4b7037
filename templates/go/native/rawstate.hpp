//go:build ignore

#pragma once

#include "world.hpp"

#include <Jolt/Physics/StateRecorder.h>

namespace jg {

// StateWriter passes what Jolt saves to a function of (bytes, count).
template <class Put> class StateWriter final : public StateRecorder {
public:
	explicit StateWriter(Put put) : mPut(put) {}

	void WriteBytes(const void *data, size_t count) override { mPut(static_cast<const uint8_t *>(data), count); }
	void ReadBytes(void *, size_t) override {}
	bool IsEOF() const override { return false; }
	bool IsFailed() const override { return false; }

private:
	Put mPut;
};

// StateReader gives Jolt saved bytes, and zeros once they run out.
class StateReader final : public StateRecorder {
public:
	explicit StateReader(Span<uint8_t> data) : mNext(data.begin()), mEnd(data.end()) {}

	void ReadBytes(void *data, size_t count) override {
		mShort = mShort || count > size_t(mEnd - mNext);
		if (mShort) {
			memset(data, 0, count);
			return;
		}
		memcpy(data, mNext, count);
		mNext += count;
	}
	void WriteBytes(const void *, size_t) override {}
	bool IsEOF() const override { return mShort; }
	bool IsFailed() const override { return mShort; }

	bool ReadExactly() const { return !mShort && mNext == mEnd; }

private:
	const uint8_t *mNext, *mEnd;
	bool mShort = false;
};

// Backup holds the state from before a restore, since Jolt stops halfway through one that fails.
struct Backup final : Topic {
	Array<uint8_t> mBytes;
};

inline void World_AppendRawState(World &world, Sink<uint8_t> out) {
	StateWriter writer([&](const uint8_t *bytes, size_t count) { out.Add(bytes, count); });
	world.mSystem.SaveState(writer);
}

inline void World_RestoreRawState(World &world, Span<uint8_t> data, Failure failure) {
	// The state opens with its parts, the last step's length, gravity and the number of bodies.
	constexpr size_t cBodyCountAt = sizeof(EStateRecorderState) + sizeof(float) + sizeof(Float3);
	if (data.size() < cBodyCountAt + sizeof(uint32) || data[0] != uint8_t(EStateRecorderState::All)) {
		failure.Set("the bytes are not a saved state");
		return;
	}
	Array<uint8_t> &backup = world.State<Backup>().mBytes;
	backup.clear();
	StateWriter writer([&](const uint8_t *bytes, size_t count) { backup.insert(backup.end(), bytes, bytes + count); });
	world.mSystem.SaveState(writer);
	if (memcmp(&data[cBodyCountAt], &backup[cBodyCountAt], sizeof(uint32)) != 0) {
		failure.Set("the state has another number of bodies than the world");
		return;
	}

	StateReader reader(data);
	if (world.mSystem.RestoreState(reader) && reader.ReadExactly()) return;
	StateReader undo({backup.data(), backup.size()});
	world.mSystem.RestoreState(undo);
	failure.Set("the state is cut short, too long, or from a world with other bodies or constraints");
}

} // namespace jg
