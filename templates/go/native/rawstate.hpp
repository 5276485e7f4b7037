//go:build ignore

#pragma once

#include "world.hpp"

#include <Jolt/Physics/StateRecorder.h>

#include <algorithm>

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

// LeftOut holds the ids of static bodies that a state does not have, in the order of their indexes.
class LeftOut final : public StateRecorderFilter {
public:
	explicit LeftOut(Span<uint32_t> ids) : mIDs(ids) {}

	bool ShouldSaveBody(const Body &body) const override {
		auto byIndex = [](uint32_t a, uint32_t b) { return BodyID(a).GetIndex() < BodyID(b).GetIndex(); };
		return !body.IsStatic() || !std::binary_search(mIDs.begin(), mIDs.end(), body.GetID().GetIndexAndSequenceNumber(), byIndex);
	}

private:
	Span<uint32_t> mIDs;
};

inline void World_AppendRawStateWithout(World &world, Span<uint32_t> leftOut, Sink<uint8_t> out) {
	StateWriter writer([&](const uint8_t *bytes, size_t count) { out.Add(bytes, count); });
	LeftOut filter(leftOut);
	world.mSystem.SaveState(writer, EStateRecorderState::All, leftOut.size() > 0 ? &filter : nullptr);
}

inline void World_AppendRawState(World &world, Sink<uint8_t> out) { World_AppendRawStateWithout(world, {nullptr, 0}, out); }

// RestoreContacts reads a state of contacts alone. In another order, those of a full cache may not fit it again.
inline void RestoreContacts(World &world, StateReader &reader) {
	if (world.mSystem.RestoreState(reader)) return;
	const uint8_t noContacts[1 + 2 * sizeof(uint32)] = {uint8_t(EStateRecorderState::Contacts)};
	StateReader empty({noContacts, sizeof(noContacts)});
	world.mSystem.RestoreState(empty);
}

constexpr auto cAllButContacts = EStateRecorderState(uint8(EStateRecorderState::All) & ~uint8(EStateRecorderState::Contacts));

// CheckSameBodies walks a state's list of bodies, since Jolt would wake a static body if the list said so, and crash.
inline bool CheckSameBodies(const World &world, Span<uint8_t> data, const LeftOut &filter, Failure failure) {
	// The state opens with its parts, the last step's length and gravity.
	constexpr size_t cBodyCountAt = sizeof(EStateRecorderState) + sizeof(float) + sizeof(Float3);
	size_t at = cBodyCountAt + sizeof(uint32);
	if (data.size() < at || data[0] != uint8_t(EStateRecorderState::All)) return failure.Set("the bytes are not a saved state");
	BodyIDVector ids;
	world.mSystem.GetBodies(ids);
	ids.erase(std::remove_if(ids.begin(), ids.end(), [&](BodyID id) { return !filter.ShouldSaveBody(world.BodyOf(id)); }), ids.end());
	uint32 count = uint32(ids.size());
	if (memcmp(&data[cBodyCountAt], &count, sizeof(count)) != 0) return failure.Set("the state has another number of bodies than the world");
	StateWriter skip([&](const uint8_t *, size_t bytes) { at += bytes; });
	for (BodyID id : ids) {
		if (data.size() < at + sizeof(id) + sizeof(bool)) return failure.Set("the state is cut short, or from a world with other bodies");
		const Body &body = world.BodyOf(id);
		uint8_t awake = data[at + sizeof(id)];
		if (memcmp(&data[at], &id, sizeof(id)) != 0 || awake > (body.IsStatic() ? 0 : 1))
			return failure.Set("the state's bodies have other ids or motion types than the world's");
		at += sizeof(id) + sizeof(bool);
		body.SaveState(skip);
	}
	return true;
}

inline void World_RestoreRawStateWithout(World &world, Span<uint8_t> data, Span<uint32_t> leftOut, Failure failure) {
	LeftOut filter(leftOut);
	if (!CheckSameBodies(world, data, filter, failure)) return;
	for (const auto &entry : world.mTopics) entry.second->BeforeRawRestore();
	Array<uint8_t> &backup = world.State<Backup>().mBytes;
	size_t size = 0;
	StateWriter writer([&](const uint8_t *bytes, size_t count) {
		if (size + count > backup.size()) backup.resize(2 * (size + count));
		memcpy(backup.data() + size, bytes, count);
		size += count;
	});
	world.mSystem.SaveState(writer, cAllButContacts, &filter);
	world.mSystem.SaveState(writer, EStateRecorderState::Contacts);

	StateReader reader(data);
	bool isRead = world.mSystem.RestoreState(reader);
	if (isRead && reader.ReadExactly()) return;
	StateReader undo({backup.data(), size});
	world.mSystem.RestoreState(undo);
	RestoreContacts(world, undo);
	// The bodies are known to fit, and the constraints come last.
	failure.Set(reader.IsEOF() ? "the state is cut short, or its constraints and vehicles are of other kinds than the world's"
		: isRead ? "the state is too long, or its constraints and vehicles are of other kinds than the world's"
		: "the world lacks a constraint or vehicle that the state has, or has no room for its contacts");
}

inline void World_RestoreRawState(World &world, Span<uint8_t> data, Failure failure) {
	World_RestoreRawStateWithout(world, data, {nullptr, 0}, failure);
}

} // namespace jg
