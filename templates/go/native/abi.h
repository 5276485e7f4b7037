//go:build ignore

// The C types that every topic shares.

#pragma once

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
