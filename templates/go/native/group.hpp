//go:build ignore

#pragma once

#include "spec.hpp"

namespace jg {

inline RefConst<GroupFilterTable> NewGroupFilter(int subGroups, const Array<JgSubGroupPair> &apart) {
	auto *table = new GroupFilterTable(subGroups);
	for (JgSubGroupPair pair : apart) table->DisableCollision(pair.A, pair.B);
	return table;
}

inline CollisionGroup GroupOf(const spec::CollisionGroup &group) {
	if (group.mID == 0) return {};
	// Jolt applies no group unless a body has a filter. This one is never freed, since bodies may outlive static objects.
	static const GroupFilterTable *const allApart = [] {
		auto *table = new GroupFilterTable(1);
		table->AddRef();
		return table;
	}();
	return CollisionGroup(group.mFilter != nullptr ? group.mFilter : allApart, group.mID, group.mSubGroup);
}

} // namespace jg
