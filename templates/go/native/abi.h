//go:build ignore

// The C types that every topic shares.

#pragma once

#if !__has_include(<Jolt/Jolt.h>)
#error Jolt is not installed: run "joltgen setup" in the project; for a kit in vendor or the module cache, also eval "$(joltgen env)"
#endif

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct JgVec3 {
	float X, Y, Z;
} JgVec3;

typedef struct JgQuat {
	float X, Y, Z, W;
} JgQuat;

// Why a call was refused; empty if it was not.
typedef struct JgFailure {
	char text[160];
} JgFailure;

#ifdef __cplusplus
extern "C"
#endif
const char *jgStart(void);
