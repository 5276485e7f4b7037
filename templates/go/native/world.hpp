//go:build ignore

#pragma once

#include "jobs.hpp"
#include "spec.hpp"

#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/JobSystemThreadPool.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/BroadPhase/ObjectVsBroadPhaseLayerFilterTable.h>
#include <Jolt/Physics/Collision/ObjectLayerPairFilterTable.h>

#include <memory>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace jg {

// Step is a step that is about to run. A topic may put a job system of its own in front of mJobs.
struct Step {
	PhysicsSystem &mSystem;
	int mCollisionSteps;
	JobSystem *mJobs;
};

// Topic is the base of what one topic keeps per world. It is destroyed before the PhysicsSystem.
struct Topic {
	virtual ~Topic() = default;
	virtual void BeforeStep(Step &) {}
	virtual void AfterStep() {}
	// These add to a WorldState what PhysicsSystem::SaveState leaves out. RestoreState runs after Jolt's own,
	// reads exactly what SaveState wrote, and can count on the same bodies and objects.
	virtual void SaveState(StateRecorder &) const {}
	virtual void RestoreState(StateRecorder &) {}
	// BeforeRestore also runs for a topic that is newer than the state.
	virtual void BeforeRestore() {}
	// BeforeRawRestore is for a state that holds Jolt's part alone.
	virtual void BeforeRawRestore() {}
};

// Layers holds the tables that a PhysicsSystem refers to.
struct Layers {
	explicit Layers(const Array<spec::LayerSettings> &layers) : mPairs(layers.size()), mTrees(layers.size(), TreeCount(layers)) {
		for (ObjectLayer layer = 0; layer < layers.size(); ++layer) {
			mTrees.MapObjectToBroadPhaseLayer(layer, BroadPhaseLayer(layers[layer].mBroadPhase));
			for (ObjectLayer other : layers[layer].mCollidesWith) mPairs.EnableCollision(layer, other);
		}
		mLayerVsTree.emplace(mTrees, TreeCount(layers), mPairs, layers.size());
	}

	// Resolve gives LayerAuto, which is Jolt's invalid layer, its meaning.
	ObjectLayer Resolve(ObjectLayer layer, bool canMove) const {
		if (layer != cObjectLayerInvalid) return layer;
		for (layer = 0; canMove && layer < mPairs.GetNumObjectLayers(); ++layer)
			if (mPairs.ShouldCollide(layer, 0)) return layer;
		return 0;
	}

	static uint TreeCount(const Array<spec::LayerSettings> &layers) {
		uint count = 0;
		for (const spec::LayerSettings &layer : layers) count = max(count, layer.mBroadPhase + 1u);
		return count;
	}

	ObjectLayerPairFilterTable mPairs;
	BroadPhaseLayerInterfaceTable mTrees;
	std::optional<ObjectVsBroadPhaseLayerFilterTable> mLayerVsTree;
};

struct World {
	explicit World(const spec::WorldSettings &settings) : mLayers(settings.mLayers), mTemp(TempBytes(settings)) {
		if (settings.mJobPool != nullptr) mJobs = std::make_shared<PooledJobs>(*settings.mJobPool);
		else if (settings.mWorkers == 0) mJobs = std::make_shared<JobSystemSingleThreaded>(cMaxPhysicsJobs);
		else mJobs = std::make_shared<JobSystemThreadPool>(cMaxPhysicsJobs, cMaxPhysicsBarriers, settings.mWorkers);
		mSystem.Init(BodyRoom(settings), 0, settings.mMaxBodyPairs, settings.mMaxContactConstraints, mLayers.mTrees, *mLayers.mLayerVsTree, mLayers.mPairs);
		mSystem.SetGravity(settings.mGravity);
		PhysicsSettings physics;
		physics.mLinearCastThreshold = settings.mLinearCastThreshold;
		mSystem.SetPhysicsSettings(physics);
	}

	// Jolt sizes the broad phase for a typical tree, and aborts if it needs more. Go keeps the limit on bodies.
	static uint BodyRoom(const spec::WorldSettings &settings) { return 2 * settings.mMaxBodies + 1024; }

	// Pages that a step never touches cost nothing, and a step that needs more falls back on malloc.
	static uint TempBytes(const spec::WorldSettings &settings) {
		return uint(min<uint64>(256 * 1024 + 1024ull * settings.mMaxContactConstraints + 64ull * settings.mMaxBodies, 256 << 20));
	}

	// Go's guard admits one writer or many readers, so Jolt's own locks are not needed.
	BodyInterface &Bodies() { return mSystem.GetBodyInterfaceNoLock(); }
	const NarrowPhaseQuery &Query() const { return mSystem.GetNarrowPhaseQueryNoLock(); }
	Body &BodyOf(BodyID id) const { return *mSystem.GetBodyLockInterfaceNoLock().TryGetBody(id); }

	// Find returns a topic's state, or null if it has none yet.
	template <class T> T *Find() const {
		for (const auto &[key, topic] : mTopics)
			if (key == &sKey<T>) return static_cast<T *>(topic.get());
		return nullptr;
	}

	// State creates a topic's state on first use, so only a call that writes may use it.
	template <class T> T &State() {
		if (Find<T>() == nullptr) mTopics.emplace_back(&sKey<T>, std::make_unique<T>());
		return *Find<T>();
	}

	template <class T> static inline char sKey;

	Layers mLayers;
	TempAllocatorImplWithMallocFallback mTemp;
	std::shared_ptr<JobSystem> mJobs;
	PhysicsSystem mSystem;
	std::vector<std::pair<const char *, std::unique_ptr<Topic>>> mTopics;
};

inline World *NewWorld(const spec::WorldSettings &settings) { return new World(settings); }

inline void World_Destroy(World &world) {
	delete &world;
#ifdef __GLIBC__
	// Each world touches other pages of glibc's large free blocks, so a server that opens many would grow without this.
	malloc_trim(0);
#endif
}

inline JgStepReport World_StepN(World &world, float dt, int collisionSteps) {
	Step step{world.mSystem, collisionSteps, world.mJobs.get()};
	for (auto &entry : world.mTopics) entry.second->BeforeStep(step);
	EPhysicsUpdateError errors = world.mSystem.Update(dt, collisionSteps, &world.mTemp, step.mJobs);
	for (auto &entry : world.mTopics) entry.second->AfterStep();

	auto has = [errors](EPhysicsUpdateError error) { return (errors & error) != EPhysicsUpdateError::None; };
	JgStepReport report{};
	report.ManifoldCacheFull = has(EPhysicsUpdateError::ManifoldCacheFull);
	report.BodyPairCacheFull = has(EPhysicsUpdateError::BodyPairCacheFull);
	report.ContactConstraintsFull = has(EPhysicsUpdateError::ContactConstraintsFull);
	return report;
}

} // namespace jg
