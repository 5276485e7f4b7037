//go:build ignore

#pragma once

#include "rawstate.hpp"

namespace jg {

inline void World_Save(World &world, Sink<uint8_t> out) {
	StateWriter writer([&](const uint8_t *bytes, size_t count) { out.Add(bytes, count); });
	world.mSystem.SaveState(writer, cAllButContacts);
	// Topics are only ever appended, so their count says which ones the state covers.
	writer.Write(uint32(world.mTopics.size()));
	for (const auto &entry : world.mTopics) entry.second->SaveState(writer);
	world.mSystem.SaveState(writer, EStateRecorderState::Contacts);
}

// Go has checked that the bytes are this world's and that its structure is the same.
inline void World_Restore(World &world, Span<uint8_t> data) {
	for (const auto &entry : world.mTopics) entry.second->BeforeRestore();
	StateReader reader(data);
	world.mSystem.RestoreState(reader);
	uint32 topics = 0;
	reader.Read(topics);
	for (uint32 i = 0; i < topics && i < world.mTopics.size(); ++i) world.mTopics[i].second->RestoreState(reader);

	RestoreContacts(world, reader); // Last, since they alone can fail.
}

} // namespace jg
