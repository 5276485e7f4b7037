//go:build ignore

#pragma once

#include "world.hpp"

namespace jg {

// Frame is a rigid change of coordinates. Without a turn it leaves directions and rotations bit for bit.
struct Frame {
	Quat mRotation;
	Vec3 mTranslation;

	bool Turns() const { return mRotation.GetXYZ() != Vec3::sZero(); }
	Vec3 Direction(Vec3 v) const { return Turns() ? mRotation * v : v; }
	Vec3 Point(Vec3 p) const { return Direction(p) + mTranslation; }
	Quat Rotation(Quat q) const { return Turns() ? (mRotation * q).Normalized() : q; }
};

inline void World_RebaseBodies(World &world, Quat rotation, Vec3 translation, Failure failure) {
	Frame frame{rotation, translation};
	BodyIDVector ids;
	world.mSystem.GetBodies(ids);
	for (BodyID id : ids) {
		const MotionProperties *motion = world.BodyOf(id).GetMotionPropertiesUnchecked();
		if (frame.Turns() && motion != nullptr && motion->GetAllowedDOFs() != EAllowedDOFs::All) {
			failure.Set("a body has LockedAxes, which are the world's and cannot turn with it");
			return;
		}
	}
	for (BodyID id : ids) {
		Body &body = world.BodyOf(id);
		world.Bodies().SetPositionAndRotation(id, frame.Point(body.GetPosition()), frame.Rotation(body.GetRotation()), EActivation::DontActivate);
		if (body.IsStatic() || !frame.Turns()) continue;
		MotionProperties &motion = *body.GetMotionProperties();
		motion.SetLinearVelocityClamped(frame.Direction(motion.GetLinearVelocity()));
		motion.SetAngularVelocityClamped(frame.Direction(motion.GetAngularVelocity()));
	}
	world.mSystem.SetGravity(frame.Direction(world.mSystem.GetGravity()));
}

} // namespace jg
