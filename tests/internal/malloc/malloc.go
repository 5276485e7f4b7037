// Package malloc measures and spoils the C heap. It is a package of its own because a test file cannot use cgo.
package malloc

/*
#include <stdlib.h>
#if defined(__APPLE__)
#include <malloc/malloc.h>
static long long inUse(void) { return mstats().bytes_used; }
#elif defined(__GLIBC__) && (__GLIBC__ > 2 || __GLIBC_MINOR__ >= 33)
#include <malloc.h>
static long long inUse(void) { struct mallinfo2 info = mallinfo2(); return info.uordblks + info.hblkhd; }
#else
static long long inUse(void) { return -1; }
#endif

static void poison(void) {
#ifdef M_PERTURB
	mallopt(M_PERTURB, 0x100); // New blocks get the complement of the low byte.
#endif
}
*/
import "C"

// InUse returns the bytes that malloc has handed out and not got back, or -1 if the C library cannot say.
func InUse() int64 { return int64(C.inUse()) }

// Poison makes glibc fill new blocks with ones, which read as NaN, for the rest of the process.
func Poison() { C.poison() }
