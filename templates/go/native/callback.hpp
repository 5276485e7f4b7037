//go:build ignore

#pragma once

#include <cstdint>

extern "C" void jgCallGo(uint64_t callback, void *in, void *out);

namespace jg {

// Callback is a Go function from newCallback, or none. Only a method marked "callbacks" may lead to a call.
template <class In, class Out> struct Callback {
	uint64_t mHandle = 0;

	explicit operator bool() const { return mHandle != 0; }

	// Fill out with the default answer first: a function that panics leaves it as it was.
	void operator()(const In &in, Out &out) const { jgCallGo(mHandle, const_cast<In *>(&in), &out); }
};

} // namespace jg
