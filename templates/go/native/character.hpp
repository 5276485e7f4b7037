//go:build ignore

#pragma once

#include "callback.hpp"
#include "filter.hpp"
#include "rawstate.hpp"
#include "rebase.hpp"

#include <Jolt/Physics/Collision/Shape/SphereShape.h>

#include <algorithm>

namespace jg {

inline const Body *BodyIfAny(const World &world, BodyID id) {
	return id.IsInvalid() ? nullptr : world.mSystem.GetBodyLockInterfaceNoLock().TryGetBody(id);
}

// CharacterListener passes Jolt's questions to the Go functions that are set.
struct CharacterListener final : CharacterContactListener {
	explicit CharacterListener(const World &world) : mWorld(world) {}

	void OnAdjustBodyVelocity(const CharacterVirtual *, const Body &body, Vec3 &linear, Vec3 &angular) override {
		if (!mAdjust) return;
		JgCharacterTouch touch{};
		touch.Body = Out(body.GetID());
		touch.UserData = body.GetUserData();
		JgBodyVelocity velocity{Out(linear), Out(angular)};
		mAdjust(touch, velocity);
		linear = In<Vec3>(velocity.Linear);
		angular = In<Vec3>(velocity.Angular);
	}

	bool OnContactValidate(const CharacterVirtual *, const BodyID &id, const SubShapeID &subShape) override {
		bool accepted = true;
		if (mAccept) mAccept(Touch(id, subShape), accepted);
		return accepted;
	}

	void OnContactAdded(const CharacterVirtual *, const BodyID &id, const SubShapeID &subShape, RVec3Arg point, Vec3Arg normal, CharacterContactSettings &settings) override {
		Respond(mAdded, id, subShape, point, normal, settings);
	}

	void OnContactPersisted(const CharacterVirtual *, const BodyID &id, const SubShapeID &subShape, RVec3Arg point, Vec3Arg normal, CharacterContactSettings &settings) override {
		Respond(mPersisted, id, subShape, point, normal, settings);
	}

	void OnContactRemoved(const CharacterVirtual *, const BodyID &id, const SubShapeID &subShape) override {
		bool unused = false;
		if (mRemoved) mRemoved(Touch(id, subShape), unused);
	}

	JgCharacterTouch Touch(BodyID id, SubShapeID subShape) const {
		JgCharacterTouch touch{};
		touch.Body = Out(id);
		touch.SubShape = Out(subShape);
		touch.Child = ChildOf(mWorld, id, subShape);
		if (const Body *body = BodyIfAny(mWorld, id)) touch.UserData = body->GetUserData();
		return touch;
	}

	using Responder = Callback<JgCharacterTouch, JgCharacterResponse>;

	void Respond(Responder responder, BodyID id, SubShapeID subShape, RVec3 point, Vec3 intoBody, CharacterContactSettings &settings) const {
		if (!responder) return;
		JgCharacterTouch touch = Touch(id, subShape);
		touch.Point = Out(point);
		touch.Normal = Out(-intoBody);
		JgCharacterResponse response{settings.mCanPushCharacter, settings.mCanReceiveImpulses};
		responder(touch, response);
		settings.mCanPushCharacter = response.PushesCharacter;
		settings.mCanReceiveImpulses = response.PushesBody;
	}

	const World &mWorld;
	Callback<JgCharacterTouch, JgBodyVelocity> mAdjust;
	Callback<JgCharacterTouch, bool> mAccept, mRemoved;
	Responder mAdded, mPersisted;
};

struct Character final : CharacterVirtual {
	Character(World &world, const spec::CharacterSettings &settings)
		: CharacterVirtual(&settings.mJolt, settings.mPosition, settings.mRotation, settings.mInnerBodyUserData, &world.mSystem), mCallbacks(world) {}

	CharacterListener mCallbacks;
};

// Jolt leaves up out of a character's state.
inline void SaveCharacter(const CharacterVirtual &character, StateRecorder &out) {
	out.Write(character.GetUp());
	character.SaveState(out);
}

inline void RestoreCharacter(CharacterVirtual &character, StateRecorder &in) {
	Vec3 up = Vec3::sZero();
	in.Read(up);
	character.SetUp(up);
	character.RestoreState(in);
}

// Characters owns a world's characters, in the order of their ids.
struct Characters final : Topic {
	void SaveState(StateRecorder &out) const override {
		for (const Character *character : mAll) SaveCharacter(*character, out);
	}

	void RestoreState(StateRecorder &in) override {
		for (Character *character : mAll) RestoreCharacter(*character, in);
	}

	Array<Ref<Character>> mAll;
	uint32 mLastID = 0;
};

// CanSweep says whether Jolt can keep a character's padding around the shape.
inline bool CanSweep(const Shape &shape) {
	if (shape.GetSubType() == EShapeSubType::RotatedTranslated || shape.GetSubType() == EShapeSubType::Scaled)
		return CanSweep(*static_cast<const DecoratedShape &>(shape).GetInnerShape());
	if (shape.GetType() != EShapeType::Compound) return shape.GetType() == EShapeType::Convex;
	const auto &children = static_cast<const CompoundShape &>(shape).GetSubShapes();
	return !children.empty() && std::all_of(children.begin(), children.end(), [](const auto &child) { return CanSweep(*child.mShape); });
}

inline bool CheckCharacterShape(const Shape *shape, Failure failure) {
	return shape == nullptr || CanSweep(*shape) || failure.Set("a character's shapes must be convex, or scaled copies or compounds of convex shapes");
}

inline CharacterVirtual *World_CreateCharacter(World &world, spec::CharacterSettings &settings, Failure failure) {
	CharacterVirtualSettings &jolt = settings.mJolt;
	if (!CheckCharacterShape(jolt.mShape, failure) || !CheckCharacterShape(jolt.mInnerBodyShape, failure)) return nullptr;
	Characters &characters = world.State<Characters>();
	jolt.mInnerBodyLayer = world.mLayers.Resolve(jolt.mInnerBodyLayer, true);
	jolt.mID = CharacterID(++characters.mLastID);
	jolt.mSupportingVolume = Plane(Vec3::sAxisY(), -settings.mSupportHeight);
	characters.mAll.push_back(new Character(world, settings));
	return characters.mAll.back();
}

inline void World_RemoveCharacter(World &world, CharacterVirtual *character) {
	Array<Ref<Character>> &all = world.State<Characters>().mAll;
	all.erase(std::lower_bound(all.begin(), all.end(), character->GetID(), [](const Character *c, CharacterID id) { return c->GetID() < id; }));
}

inline void World_RebaseCharacters(World &world, Quat rotation, Vec3 translation) {
	Characters *characters = world.Find<Characters>();
	if (characters == nullptr) return;
	Frame frame{rotation, translation};
	for (Character *character : characters->mAll) {
		if (frame.Turns()) {
			character->SetUp(frame.Direction(character->GetUp()).Normalized());
			character->SetLinearVelocity(frame.Direction(character->GetLinearVelocity()));
			character->SetRotation(frame.Rotation(character->GetRotation()));
		}
		character->SetPosition(frame.Point(character->GetPosition()));
	}
}

inline uint32_t Character_ID(World &, CharacterVirtual &character) { return character.GetID().GetValue(); }

inline JgCharacterState Character_State(World &, CharacterVirtual &character) {
	JgCharacterState state{};
	state.Position = Out(character.GetPosition());
	state.Rotation = Out(character.GetRotation());
	state.LinearVelocity = Out(character.GetLinearVelocity());
	state.Up = Out(character.GetUp());
	state.Ground = Out(character.GetGroundState());
	state.GroundBody = Out(character.GetGroundBodyID());
	state.GroundSubShape = Out(character.GetGroundSubShapeID());
	state.GroundPoint = Out(character.GetGroundPosition());
	state.GroundNormal = Out(character.GetGroundNormal());
	state.GroundVelocity = Out(character.GetGroundVelocity());
	state.MaxHitsExceeded = character.GetMaxHitsExceeded();
	return state;
}

inline void Character_AppendContacts(World &world, CharacterVirtual &character, Sink<JgCharacterContact> out) {
	for (const CharacterVirtual::Contact &found : character.GetActiveContacts()) {
		JgCharacterContact contact{};
		contact.Body = Out(found.mBodyB);
		contact.SubShape = Out(found.mSubShapeIDB);
		contact.Child = ChildOf(world, found.mBodyB, found.mSubShapeIDB);
		if (const Body *body = BodyIfAny(world, found.mBodyB)) contact.Layer = body->GetObjectLayer();
		contact.MotionType = Out(found.mMotionTypeB);
		contact.Point = Out(found.mPosition);
		contact.Normal = Out(found.mContactNormal);
		contact.SurfaceNormal = Out(found.mSurfaceNormal);
		contact.Velocity = Out(found.mLinearVelocity);
		contact.Distance = found.mDistance;
		contact.HadCollision = found.mHadCollision;
		contact.Discarded = found.mWasDiscarded;
		contact.IsSensor = found.mIsSensorB;
		out.Add(contact);
	}
}

inline void Character_Update(World &world, CharacterVirtual &character, float dt, Vec3 gravity, spec::CharacterUpdateSettings &settings, const spec::QueryFilter &selection) {
	// Jolt divides by the length of any gravity that is not exactly zero.
	if (gravity.LengthSq() < FLT_MIN) gravity = Vec3::sZero();
	Filter filter(world, selection);
	character.ExtendedUpdate(dt, gravity, settings, {}, filter, filter, filter, world.mTemp);
}

inline void Character_RefreshContacts(World &world, CharacterVirtual &character, const spec::QueryFilter &selection) {
	Filter filter(world, selection);
	character.RefreshContacts({}, filter, filter, filter, world.mTemp);
}

inline bool Character_SetShape(World &world, CharacterVirtual &character, const Shape *shape, Vec3 offset, float maxOverlap, const spec::QueryFilter &selection, Failure failure) {
	if (!CheckCharacterShape(shape, failure)) return false;
	Filter filter(world, selection);
	RefConst<Shape> oldShape = character.GetShape();
	Vec3 oldOffset = character.GetShapeOffset();
	// Jolt does not look for room for the shape that it already has, though the offset may be new.
	auto set = [&](const Shape *next, float overlap) { return character.SetShape(next, overlap, {}, filter, filter, filter, world.mTemp); };
	if (shape == oldShape) set(new SphereShape(1), FLT_MAX);
	character.SetShapeOffset(offset);
	if (set(shape, maxOverlap)) return true;
	set(oldShape, FLT_MAX);
	character.SetShapeOffset(oldOffset);
	return false;
}

inline void Character_AppendSavedState(World &, CharacterVirtual &character, Sink<uint8_t> out) {
	StateWriter writer([&](const uint8_t *bytes, size_t count) { out.Add(bytes, count); });
	SaveCharacter(character, writer);
}

inline void Character_RestoreSavedState(World &, CharacterVirtual &character, Span<uint8_t> data) {
	StateReader reader(data);
	RestoreCharacter(character, reader);
	character.SetPosition(character.GetPosition()); // Brings the inner body along.
}

inline void Character_SetCallbacks(World &, CharacterVirtual &character, uint64_t adjust, uint64_t accept, uint64_t added, uint64_t persisted, uint64_t removed) {
	CharacterListener &listener = static_cast<Character &>(character).mCallbacks;
	listener.mAdjust = {adjust};
	listener.mAccept = {accept};
	listener.mAdded = {added};
	listener.mPersisted = {persisted};
	listener.mRemoved = {removed};
	character.SetListener((adjust | accept | added | persisted | removed) != 0 ? &listener : nullptr);
}

} // namespace jg
