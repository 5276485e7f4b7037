package jolt_test

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// stock holds the values that a random run has seen, by type. Its slices keep a run repeatable.
type stock struct {
	types []reflect.Type
	// receivers has each type once for each of its methods.
	receivers []reflect.Type
	values    map[reflect.Type][]reflect.Value
}

// maker makes up arguments: mostly plausible, so that calls get past their checks, and now and then extreme or invalid.
type maker struct {
	*rand.Rand
	// own goes with the world under test, and foreign with another.
	own, foreign *stock
	// wild allows extreme numbers. Together they can blow a simulation up, which must still crash nothing.
	wild bool
}

func (m maker) oneIn(n int) bool { return m.IntN(n) == 0 }

func pick[T any](m maker, items []T) T { return items[m.IntN(len(items))] }

// isPlain tells a struct of settings or results from a handle.
func isPlain(t reflect.Type) bool {
	if t.Kind() != reflect.Struct {
		return false
	}
	for i := range t.NumField() {
		if field := t.Field(i); !field.IsExported() || field.Anonymous && !isPlain(field.Type) {
			return false
		}
	}
	return true
}

// keep adds a value to the stock, and the items of a list.
func (m maker) keep(v reflect.Value) {
	const room = 24
	switch v.Kind() {
	case reflect.Interface:
		m.keep(v.Elem())
		return
	case reflect.Slice:
		for i := range min(v.Len(), 4) {
			m.keep(v.Index(i))
		}
	case reflect.Struct, reflect.Pointer:
	default:
		return
	}
	t := v.Type()
	if v.IsZero() || t == reflect.TypeFor[jolt.Vec3]() || t == reflect.TypeFor[jolt.Quat]() {
		return
	}
	known := m.own.values[t]
	if known == nil {
		m.own.types = append(m.own.types, t)
		m.own.receivers = append(m.own.receivers, slices.Repeat([]reflect.Type{t}, t.NumMethod())...)
	}
	if len(known) < room {
		m.own.values[t] = append(known, clone(v))
	} else {
		known[room/2+m.IntN(room/2)] = clone(v)
	}
}

// clone copies a value deeply enough that changing the copy leaves the original alone.
func clone(v reflect.Value) reflect.Value {
	out := reflect.New(v.Type()).Elem()
	out.Set(v)
	switch {
	case isPlain(v.Type()):
		for i := range v.NumField() {
			out.Field(i).Set(clone(v.Field(i)))
		}
	case v.Kind() == reflect.Slice && !v.IsNil():
		out.Set(reflect.MakeSlice(v.Type(), v.Len(), v.Len()))
		for i := range v.Len() {
			out.Index(i).Set(clone(v.Index(i)))
		}
	}
	return out
}

var extremeFloats = []float64{0, 1e-38, 1e-12, 1e-6, 1e-3, 100, 500, 1000, 2000, 1e6, 1e10, 1e12, 1e30, math.MaxFloat32, math.Inf(1), math.NaN()}

func (m maker) float() float32 {
	switch m.IntN(10) {
	case 0:
		if !m.wild {
			return 0
		}
		return float32(pick(m, extremeFloats) * pick(m, []float64{1, 1, -1}))
	case 1:
		return 20*m.Float32() - 10
	case 2:
		return float32(m.IntN(3))
	}
	return m.Float32()
}

func (m maker) vec3() jolt.Vec3 {
	switch m.IntN(4) {
	case 0:
		return pick(m, []jolt.Vec3{{}, {X: 1}, {Y: 1}, {Y: 1}, {Z: 1}, {Y: -1}, {X: 0.6, Y: 0.8}, {X: 1, Y: 1, Z: 1}})
	case 1:
		return jolt.Vec3{X: 8*m.Float32() - 4, Y: 8*m.Float32() - 4, Z: 8*m.Float32() - 4}
	}
	return jolt.Vec3{X: m.float(), Y: m.float(), Z: m.float()}
}

func (m maker) quat() jolt.Quat {
	switch {
	case m.oneIn(30):
		return jolt.Quat{X: m.float(), W: m.float()}
	case m.oneIn(2):
		return upright
	}
	return turn(pick(m, []jolt.Vec3{{X: 1}, {Y: 1}, {Z: 1}, {X: 0.6, Z: -0.8}}), 7*m.Float64())
}

func (m maker) integer() int64 {
	if m.oneIn(12) {
		return pick(m, []int64{-1, 5, 8, 31, 32, 63, 64, 255, 256, math.MaxInt32, math.MaxUint32, math.MaxInt64, math.MinInt64})
	}
	return pick(m, []int64{0, 0, 0, 1, 1, 1, 2, 2, 3, 4})
}

// stocked returns a value that fits t, now and then one of the other world.
func (m maker) stocked(t reflect.Type) (reflect.Value, bool) {
	from := m.own
	if m.oneIn(30) {
		from = m.foreign
	}
	var fitting []reflect.Type
	for _, known := range from.types {
		if known.AssignableTo(t) {
			fitting = append(fitting, known)
		}
	}
	if fitting == nil {
		return reflect.Value{}, false
	}
	v := clone(pick(m, from.values[pick(m, fitting)]))
	for m.oneIn(2) {
		m.mutate(v)
	}
	return v, true
}

// mutate changes one part of a settings struct or a list.
func (m maker) mutate(v reflect.Value) {
	var part reflect.Value
	switch {
	case isPlain(v.Type()) && v.NumField() > 0:
		part = v.Field(m.IntN(v.NumField()))
	case (v.Kind() == reflect.Slice || v.Kind() == reflect.Array) && v.Len() > 0:
		part = v.Index(m.IntN(v.Len()))
	default:
		return
	}
	nested := isPlain(part.Type()) && part.Type() != reflect.TypeFor[jolt.Quat]() || part.Kind() == reflect.Slice && part.Len() > 0
	if nested && !m.oneIn(4) {
		m.mutate(part)
	} else {
		part.Set(m.value(part.Type()))
	}
}

func (m maker) value(t reflect.Type) reflect.Value {
	v := reflect.New(t).Elem()
	switch {
	case m.oneIn(40):
	case t == reflect.TypeFor[jolt.Vec3]():
		v.Set(reflect.ValueOf(m.vec3()))
	case t == reflect.TypeFor[jolt.Quat]():
		v.Set(reflect.ValueOf(m.quat()))
	case v.CanFloat():
		v.SetFloat(float64(m.float()))
	case v.CanInt():
		v.SetInt(m.integer())
	case v.CanUint():
		v.SetUint(uint64(m.integer()))
	case t.Kind() == reflect.Bool:
		v.SetBool(m.oneIn(2))
	case t.Kind() == reflect.String:
		v.SetString(pick(m, []string{"", "a", "b", "c"}))
	default:
		m.fill(v)
	}
	return v
}

// fill makes up a value that has parts, or is a handle.
func (m maker) fill(v reflect.Value) {
	t := v.Type()
	madeOfParts := isPlain(t) || t.Kind() == reflect.Slice
	if stocked, ok := m.stocked(t); ok && (!madeOfParts || !m.oneIn(6)) {
		v.Set(stocked)
		return
	}
	switch {
	case isPlain(t):
		for i := range t.NumField() {
			v.Field(i).Set(m.value(t.Field(i).Type))
		}
	case t.Kind() == reflect.Slice || t.Kind() == reflect.Array:
		if length := m.IntN(7); t.Kind() == reflect.Slice {
			v.Set(reflect.MakeSlice(t, length, length))
		}
		for i := range v.Len() {
			v.Index(i).Set(m.value(t.Elem()))
		}
	case t.Kind() == reflect.Pointer:
		v.Set(reflect.New(t.Elem()))
	case t.Kind() == reflect.Func:
		// The results are made now, since a callback may run on any thread.
		results := make([]reflect.Value, t.NumOut())
		for i := range results {
			results[i] = m.value(t.Out(i))
		}
		v.Set(reflect.MakeFunc(t, func([]reflect.Value) []reflect.Value { return results }))
	}
}
