//go:build ignore

// What is defined once for the whole program. The headers hold only inline code, so that a user's file can include them.

#include "bindings.h"
#include "marshal.hpp"

#include <Jolt/Core/Factory.h>
#include <Jolt/RegisterTypes.h>

#if defined(__x86_64__) && defined(__GLIBC__)
#include <sys/syscall.h>

// Without AVX2 the Jolt library dies of SIGILL while it loads, before any Go or constructor of ours runs. The loader calls
// an ifunc's resolver earlier still. The C library is not ready then, so this makes its own system calls.
static void SystemCall(long number, long a, const void *b = nullptr, long c = 0) {
	asm volatile("syscall" : "+a"(number) : "D"(a), "S"(b), "d"(c) : "rcx", "r11", "memory");
}

static void ProcessorIsFit() {}

extern "C" __attribute__((used, no_sanitize("address", "thread"))) decltype(&ProcessorIsFit) jgResolveProcessor() {
	__builtin_cpu_init();
	if (!__builtin_cpu_supports("avx2")) {
		static const char text[] = "jolt: this processor lacks AVX2, which the Jolt library needs; use a newer one, or give the virtual machine its host's processor type\n";
		SystemCall(SYS_write, 2, text, sizeof(text) - 1);
		SystemCall(SYS_exit_group, 1);
	}
	return ProcessorIsFit;
}

static void ResolvedAtLoad() __attribute__((ifunc("jgResolveProcessor")));
#else
static void ResolvedAtLoad() {}
#endif

static void IgnoreTrace(const char *, ...) {}

// Jolt reads some members that it never set: a pulley on a static body multiplies one by zero, which gives NaN if the
// heap happened to hold one. So its objects start as zeros. Larger blocks are buffers, whose pages should stay untouched.
static void *Zeroed(void *block, size_t size) {
	constexpr size_t cLargestObject = 4096;
	return block != nullptr && size <= cLargestObject ? memset(block, 0, size) : block;
}

static void RegisterZeroingAllocator() {
	JPH::RegisterDefaultAllocator();
	static const auto allocate = JPH::Allocate;
	static const auto allocateAligned = JPH::AlignedAllocate;
	JPH::Allocate = [](size_t size) { return Zeroed(allocate(size), size); };
	JPH::AlignedAllocate = [](size_t size, size_t alignment) { return Zeroed(allocateAligned(size, alignment), size); };
}

const char *jgStart(void) {
	ResolvedAtLoad();
#ifdef __x86_64__
	if (!__builtin_cpu_supports("avx2")) return "the Jolt library needs a processor with AVX2";
#endif
	if (!JPH::VerifyJoltVersionID()) return "the Jolt library is not the version and build that these bindings were compiled for";
	RegisterZeroingAllocator();
	JPH::Trace = IgnoreTrace;
	JPH::Factory::sInstance = new JPH::Factory;
	JPH::RegisterTypes();
	return nullptr;
}
