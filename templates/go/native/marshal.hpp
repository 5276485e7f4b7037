//go:build ignore

// Conversions between the C types and Jolt's, for the generated code and the shims.

#pragma once

// On arm64 the compilers fuse a multiply and an add by default, which changes results, and cgo refuses -ffp-contract=off.
#if defined(__clang__)
#pragma clang fp contract(off)
#elif !defined(__x86_64__)
#pragma GCC optimize("fp-contract=off")
#endif

#include <Jolt/Jolt.h>

#include <Jolt/Core/LinearCurve.h>
#include <Jolt/Core/Reference.h>
#include <Jolt/Physics/Body/BodyID.h>
#include <Jolt/Physics/Collision/Shape/SubShapeID.h>

#include <array>
#include <cstdio>
#include <cstring>
#include <optional>
#include <variant>

#include "abi.h"

namespace jg {

using namespace JPH;

class JobPool; // WorldSettings points to one.

// In<T> converts a C value to Jolt's type T.
template <class T, class C> T In(C value) {
	if constexpr (std::is_same_v<C, JgVec3>) {
		return T(value.X, value.Y, value.Z);
	} else if constexpr (std::is_same_v<C, JgQuat>) {
		return T(value.X, value.Y, value.Z, value.W);
	} else if constexpr (std::is_same_v<T, SubShapeID>) {
		SubShapeID id;
		id.SetValue(value);
		return id;
	} else {
		return T(value);
	}
}

// Out converts one of Jolt's values to C.
inline JgVec3 Out(Vec3 v) { return {v.GetX(), v.GetY(), v.GetZ()}; }
inline JgQuat Out(Quat q) { return {q.GetX(), q.GetY(), q.GetZ(), q.GetW()}; }
inline uint32_t Out(BodyID id) { return id.GetIndexAndSequenceNumber(); }
inline uint32_t Out(SubShapeID id) { return id.GetValue(); }
template <class T> auto Out(T value) {
	if constexpr (std::is_enum_v<T>) return uint32_t(value);
	else return value;
}

// Object turns an address that Go holds, which is a Base's, back into a pointer.
template <class T, class Base = T> T *Object(uintptr_t address) { return static_cast<T *>(reinterpret_cast<Base *>(address)); }

// Keep gives Go the address of an object, and a reference to it if Jolt counts them.
template <class Base> uintptr_t Keep(const Base *object) { return reinterpret_cast<uintptr_t>(object); }
template <class Base, class T> uintptr_t Keep(const RefConst<T> &object) {
	if (object != nullptr) object->AddRef();
	return Keep<Base>(object.GetPtr());
}
template <class Base, class T> uintptr_t Keep(const Ref<T> &object) { return Keep<Base>(RefConst<T>(object)); }

// Span is a list argument. It is Go's memory, valid only during the call.
template <class T> struct Span {
	const T *mItems;
	size_t mCount;

	const T *begin() const { return mItems; }
	const T *end() const { return mItems + mCount; }
	size_t size() const { return mCount; }
	const T &operator[](size_t i) const { return mItems[i]; }
};

// Sink takes a list result. It counts what does not fit, and Go then repeats the call with more room.
template <class T> struct Sink {
	T *mItems;
	size_t mRoom;
	size_t &mCount;

	// Next gives the place for one more item, or null. Filling that is quicker than copying an item that was just built.
	T *Next() { return mCount++ < mRoom ? mItems + mCount - 1 : nullptr; }

	void Add(const T &item) { Add(&item, 1); }
	void Add(const T *items, size_t count) {
		if (count > 0 && mCount + count <= mRoom) memcpy(mItems + mCount, items, count * sizeof(T));
		mCount += count;
	}
};

// Failure takes the reason why a shim refused.
struct Failure {
	JgFailure &mOut;

	// Set returns false, so that a check can end with it.
	bool Set(const char *reason) {
		snprintf(mOut.text, sizeof(mOut.text), "%s", reason);
		return false;
	}
};

// Fill gives the object to read settings onto, and creates it where Jolt holds it by reference.
template <class T> T &Fill(T &value) { return value; }
template <class T, class Base> T &Fill(Ref<Base> &ref) {
	if (ref == nullptr) ref = new T;
	return static_cast<T &>(*ref);
}

// Reader reads the words that Go's encoder wrote. It notes the first of Jolt's fields that it changes,
// which is how the spec's defaults are compared with Jolt's.
class Reader {
public:
	explicit Reader(const uint32_t *words) : mNext(words) {}

	// Field names what is being read while it lives.
	struct Field {
		Field(Reader &reader, const char *name, bool extra) : mReader(reader), mExtra(extra) {
			reader.mField = name;
			reader.mExtraDepth += extra;
		}
		~Field() { mReader.mExtraDepth -= mExtra; }
		Reader &mReader;
		bool mExtra;
	};

	uint32_t Word() { return *mNext++; }

	template <class T> void Read(T &target) {
		T value = Next<T>();
		if constexpr (std::is_same_v<T, JgVec3> || std::is_same_v<T, JgQuat>) Note(memcmp(&value, &target, sizeof(T)) != 0);
		else Note(!(value == target));
		target = value;
	}

	void Read(LinearCurve &curve) {
		List(curve.mPoints, [&](LinearCurve::Point &point) {
			Read(point.mX);
			Read(point.mY);
		});
	}

	template <class T> void Skip() { Next<T>(); }

	template <class T, class Base, class Target> void Object(Target &target) { target = jg::Object<T, Base>(Next<uint64_t>()); }

	template <class T, class ReadItem> void List(Array<T> &items, ReadItem readItem) {
		uint32_t count = Word();
		Note(count != items.size());
		items.resize(count, T());
		for (T &item : items) readItem(item);
	}

	template <class Fixed, class ReadItem> void List(Fixed &items, ReadItem readItem) {
		uint32_t count = Word();
		Note(count != std::size(items));
		for (uint32_t i = 0; i < count && i < std::size(items); ++i) readItem(items[i]);
	}

	const char *mChanged = nullptr;

private:
	template <class T> T Raw() {
		T value;
		memcpy(&value, mNext, sizeof(T));
		mNext += sizeof(T) / sizeof(uint32_t);
		return value;
	}

	template <class T> T Next() {
		if constexpr (std::is_same_v<T, Vec3> || std::is_same_v<T, Float3>) return In<T>(Raw<JgVec3>());
		else if constexpr (std::is_same_v<T, Quat>) return In<T>(Raw<JgQuat>());
		else if constexpr (std::is_same_v<T, float> || sizeof(T) > sizeof(uint32_t)) return Raw<T>();
		else return In<T>(Word());
	}

	void Note(bool changed) {
		if (changed && mExtraDepth == 0 && mChanged == nullptr) mChanged = mField;
	}

	const uint32_t *mNext;
	const char *mField = "";
	int mExtraDepth = 0;
};

template <class T> const char *DifferentDefault(const uint32_t *words, void (*read)(Reader &, T &)) {
	T settings;
	Reader reader(words);
	read(reader, settings);
	return reader.mChanged;
}

} // namespace jg
