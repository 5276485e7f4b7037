//go:build ignore

#pragma once

#include "callback.hpp"
#include "marshal.hpp"

#include <Jolt/Core/JobSystemWithBarrier.h>

#include <algorithm>
#include <deque>
#include <mutex>

namespace jg {

// JobPool queues the jobs of many worlds, and asks Go for workers to run them. Jolt's own pool has a fixed number of
// barriers and jobs, and crashes or stalls once too many worlds step at a time. Go keeps it alive for its worlds.
class JobPool final : public JobSystem, public RefTarget<JobPool> {
public:
	JPH_OVERRIDE_NEW_DELETE

	JobPool(int workers, uint64_t submit) : mWorkers(workers), mSubmit{submit} {}

	int GetMaxConcurrency() const override { return mWorkers + 1; }

	JobHandle CreateJob(const char *name, ColorArg color, const JobFunction &function, uint32 dependencies) override {
		JobHandle handle(new Job(name, color, this, function, dependencies));
		if (dependencies == 0) QueueJob(handle.GetPtr());
		return handle;
	}

	// Each world brings its own barrier, in PooledJobs.
	Barrier *CreateBarrier() override { return nullptr; }
	void DestroyBarrier(Barrier *) override {}
	void WaitForJobs(Barrier *) override {}

	// Help runs jobs until none is ready. A job that its world's goroutine has taken does nothing here.
	void Help() {
		while (Ref<Job> job = Next()) job->Execute();
	}

	// LoseHelper frees the place of a call of Help that will never end.
	void LoseHelper() {
		std::lock_guard lock(mMutex);
		mHelpers = max(0, mHelpers - 1);
	}

	// DropFinished keeps the queue short when workers come late or never.
	void DropFinished() {
		std::lock_guard lock(mMutex);
		mQueue.erase(std::remove_if(mQueue.begin(), mQueue.end(), [](const Ref<Job> &job) { return job->IsDone(); }), mQueue.end());
	}

private:
	void QueueJob(Job *job) override { QueueJobs(&job, 1); }
	void FreeJob(Job *job) override { delete job; }

	void QueueJobs(Job **jobs, uint count) override {
		std::unique_lock lock(mMutex);
		mQueue.insert(mQueue.end(), jobs, jobs + count);
		int wanted = min(int(count), mWorkers - mHelpers), started = 0;
		mHelpers += wanted;
		lock.unlock();
		if (wanted > 0) mSubmit(wanted, started);
		if (started == wanted) return;
		lock.lock();
		mHelpers = max(0, mHelpers - (wanted - started));
	}

	Ref<Job> Next() {
		std::lock_guard lock(mMutex);
		if (mQueue.empty()) {
			mHelpers = max(0, mHelpers - 1);
			return nullptr;
		}
		Ref<Job> job = std::move(mQueue.front());
		mQueue.pop_front();
		return job;
	}

	const int mWorkers;
	const Callback<int32_t, int32_t> mSubmit;
	std::mutex mMutex;
	std::deque<Ref<Job>> mQueue;
	// mHelpers counts the calls of Help that were asked for and have not ended.
	int mHelpers = 0;
};

// PooledJobs is one world's view of a pool. Waiting on its barrier runs whatever the pool's workers have not.
class PooledJobs final : public JobSystemWithBarrier {
public:
	explicit PooledJobs(const JobPool &pool) : JobSystemWithBarrier(1), mPool(const_cast<JobPool &>(pool)) {}

	int GetMaxConcurrency() const override { return mPool.GetMaxConcurrency(); }

	JobHandle CreateJob(const char *name, ColorArg color, const JobFunction &function, uint32 dependencies) override {
		return mPool.CreateJob(name, color, function, dependencies);
	}

	void WaitForJobs(Barrier *barrier) override {
		JobSystemWithBarrier::WaitForJobs(barrier);
		mPool.DropFinished();
	}

private:
	// A job belongs to the pool, so it never comes here, and may outlive the world.
	void QueueJob(Job *) override {}
	void QueueJobs(Job **, uint) override {}
	void FreeJob(Job *) override {}

	JobPool &mPool;
};

inline Ref<JobPool> OpenJobPool(int workers, uint64_t submit) { return new JobPool(workers, submit); }

} // namespace jg
