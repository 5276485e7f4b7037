//go:build ignore

#pragma once

#include "world.hpp"

namespace jg {

// BuildConstraint is overloaded for settings that need more than Jolt's own Create.
inline TwoBodyConstraint *BuildConstraint(World &, const TwoBodyConstraintSettings &settings, Body &body1, Body &body2) {
	return settings.Create(body1, body2);
}

// As a template, this finds the overloads of BuildConstraint in topics that are included later.
// The PhysicsSystem holds the only reference to the result.
template <class Settings> Constraint *World_CreateConstraint(World &world, BodyID body1, BodyID body2, Settings &settings) {
	Constraint *constraint = std::visit(
		[&](auto &kind) -> Constraint * { return BuildConstraint(world, kind, world.BodyOf(body1), world.BodyOf(body2)); }, settings);
	world.mSystem.AddConstraint(constraint);
	return constraint;
}

inline void World_RemoveConstraint(World &world, Constraint *constraint) { world.mSystem.RemoveConstraint(constraint); }

inline void World_ReorderConstraints(World &world, Span<uint64_t> addresses) {
	Array<Ref<Constraint>> constraints;
	for (uint64_t address : addresses) constraints.push_back(Object<Constraint>(address));
	for (Constraint *constraint : constraints) world.mSystem.RemoveConstraint(constraint);
	for (Constraint *constraint : constraints) world.mSystem.AddConstraint(constraint);
}

} // namespace jg
