//go:build ignore

#pragma once

#include "group.hpp"
#include "rawstate.hpp"

#include <Jolt/Physics/SoftBody/SoftBodyMotionProperties.h>

#include <algorithm>

namespace jg {

inline SoftBodyMotionProperties &Soft(Body &body) { return *static_cast<SoftBodyMotionProperties *>(body.GetMotionProperties()); }
inline SoftBodyMotionProperties &Soft(World &, Body &body) { return Soft(body); }

// SoftBodies adds pins and pressure to a saved state, and undoes a body's step if its solver diverged.
struct SoftBodies final : Topic {
	struct Entry {
		Body *mBody;
		RVec3 mPosition;
		Quat mRotation;
		// mBefore is the body's state before the step. It stays good while the body sleeps.
		std::vector<uint8_t> mBefore;
		bool mAsleep = false;
	};

	void BeforeStep(Step &) override {
		for (Entry &entry : mEntries) {
			entry.mPosition = entry.mBody->GetPosition();
			entry.mRotation = entry.mBody->GetRotation();
			if (entry.mAsleep && !entry.mBody->IsActive()) continue;
			entry.mAsleep = !entry.mBody->IsActive();
			entry.mBefore.clear();
			StateWriter writer([&](const uint8_t *bytes, size_t count) { entry.mBefore.insert(entry.mBefore.end(), bytes, bytes + count); });
			entry.mBody->SaveState(writer);
		}
	}

	// No limit on the inputs rules this out: gas in a body that is crushed flat pushes without bound.
	void AfterStep() override {
		for (Entry &entry : mEntries) {
			Body &body = *entry.mBody;
			entry.mAsleep = entry.mAsleep && !body.IsActive() && body.GetPosition() == entry.mPosition;
			float reach = Soft(body).GetLocalBounds().GetSize().Length() + (body.GetPosition() - entry.mPosition).Length();
			if (reach < 1e6f && !body.GetAngularVelocity().IsNaN()) continue;
			StateReader reader({entry.mBefore.data(), entry.mBefore.size()});
			body.RestoreState(reader);
			body.ResetMotion();
			for (SoftBodyVertex &vertex : Soft(body).GetVertices()) vertex.mVelocity = Vec3::sZero();
			mWorld->Bodies().SetPositionAndRotation(body.GetID(), entry.mPosition, entry.mRotation, EActivation::DontActivate);
		}
	}

	void SaveState(StateRecorder &out) const override {
		for (const Entry &entry : mEntries) {
			out.Write(Soft(*entry.mBody).GetPressure());
			for (const SoftBodyVertex &vertex : Soft(*entry.mBody).GetVertices()) out.Write(vertex.mInvMass);
		}
	}

	void RestoreState(StateRecorder &in) override {
		for (Entry &entry : mEntries) {
			entry.mAsleep = false;
			float pressure = 0;
			in.Read(pressure);
			Soft(*entry.mBody).SetPressure(pressure);
			for (SoftBodyVertex &vertex : Soft(*entry.mBody).GetVertices()) in.Read(vertex.mInvMass);
		}
	}

	World *mWorld = nullptr;
	std::vector<Entry> mEntries;
};

inline Body *World_CreateSoftBody(World &world, Span<JgVec3> vertices, Span<uint32_t> indices, spec::SoftBodySettings &settings) {
	Ref<SoftBodySharedSettings> mesh = new SoftBodySharedSettings;
	float inverseMass = 1 / settings.mVertexMass;
	for (JgVec3 vertex : vertices) mesh->mVertices.emplace_back(In<Float3>(vertex), Float3(0, 0, 0), inverseMass);
	for (size_t i = 0; i < indices.size(); i += 3) mesh->AddFace({indices[i], indices[i + 1], indices[i + 2]});
	// Jolt leaves out the edges between pinned vertices, which would tear the body once they are let go.
	SoftBodySharedSettings::VertexAttributes springs(settings.mCompliance, settings.mShearCompliance, settings.mBendCompliance);
	mesh->CreateConstraints(&springs, 1, settings.mBend);
	// It adds the last edge twice if two triangles share it, which would make that one twice as stiff.
	Array<SoftBodySharedSettings::Edge> &edges = mesh->mEdgeConstraints;
	if (std::equal(edges.back().mVertex, edges.back().mVertex + 2, edges[edges.size() - 2].mVertex)) edges.pop_back();
	// It solves outwards from the pins that it knows of here. The mesh then keeps each vertex's mass for SetPinned.
	for (int pinned : settings.mPinned) mesh->mVertices[pinned].mInvMass = 0;
	mesh->Optimize();
	settings.mJolt.mSettings = mesh;
	settings.mJolt.mObjectLayer = world.mLayers.Resolve(settings.mLayer, true);
	settings.mJolt.mCollisionGroup = GroupOf(settings.mGroup);
	Body *body = world.Bodies().CreateSoftBody(settings.mJolt);
	for (int pinned : settings.mPinned) mesh->mVertices[pinned].mInvMass = inverseMass;

	// As one lump, the body yields to nothing, such as a character's push. Only its vertices have mass.
	Soft(*body).SetInverseMass(0);
	Soft(*body).SetInverseInertia(Vec3::sZero(), Quat::sIdentity());
	world.Bodies().AddBody(body->GetID(), EActivation::Activate);
	SoftBodies &topic = world.State<SoftBodies>();
	topic.mWorld = &world;
	topic.mEntries.push_back({body});
	return body;
}

inline void World_RemoveSoftBody(World &world, Body *body) {
	auto &entries = world.State<SoftBodies>().mEntries;
	entries.erase(std::find_if(entries.begin(), entries.end(), [&](const SoftBodies::Entry &entry) { return entry.mBody == body; }));
	BodyID id = body->GetID();
	world.Bodies().RemoveBody(id);
	world.Bodies().DestroyBody(id);
}

inline void SoftBody_AppendPositions(World &, Body &body, Sink<JgVec3> out) {
	RMat44 toWorld = body.GetCenterOfMassTransform();
	for (const SoftBodyVertex &vertex : Soft(body).GetVertices()) out.Add(Out(toWorld * vertex.mPosition));
}

inline void SoftBody_AppendVelocities(World &, Body &body, Sink<JgVec3> out) {
	RMat44 toWorld = body.GetCenterOfMassTransform();
	for (const SoftBodyVertex &vertex : Soft(body).GetVertices()) out.Add(Out(toWorld.Multiply3x3(vertex.mVelocity)));
}

inline void SoftBody_SetPinned(World &world, Body &body, int index, bool pinned) {
	SoftBodyVertex &vertex = Soft(body).GetVertex(index);
	vertex.mInvMass = pinned ? 0 : Soft(body).GetSettings()->mVertices[index].mInvMass;
	if (pinned) vertex.mVelocity = Vec3::sZero();
	world.Bodies().ActivateBody(body.GetID());
}

inline void SoftBody_SetVertexVelocity(World &world, Body &body, int index, Vec3 velocity) {
	Soft(body).GetVertex(index).mVelocity = body.GetRotation().InverseRotate(velocity);
	world.Bodies().ActivateBody(body.GetID());
}

inline void SoftBody_SetPressure(World &world, Body &body, float pressure) {
	Soft(body).SetPressure(pressure);
	world.Bodies().ActivateBody(body.GetID());
}

// Jolt adds the force to velocities in the body's own frame, which a rebase turns.
inline void SoftBody_AddForce(World &world, Body &body, Vec3 force) {
	body.AddForce(body.GetRotation().InverseRotate(force));
	world.Bodies().ActivateBody(body.GetID());
}

} // namespace jg
