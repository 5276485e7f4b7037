//go:build ignore

package gltf

import (
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"math"
	"net/url"
	"strings"
)

// component is one of glTF's types of number. A normalised one is divided by most.
type component struct {
	size int
	most float64
	read func(data []byte) float64
}

const unsignedByte, unsignedShort, unsignedInt = 5121, 5123, 5125

var components = map[whole]component{
	5120:          {1, math.MaxInt8, func(b []byte) float64 { return float64(int8(b[0])) }},
	unsignedByte:  {1, math.MaxUint8, func(b []byte) float64 { return float64(b[0]) }},
	5122:          {2, math.MaxInt16, func(b []byte) float64 { return float64(int16(binary.LittleEndian.Uint16(b))) }},
	unsignedShort: {2, math.MaxUint16, func(b []byte) float64 { return float64(binary.LittleEndian.Uint16(b)) }},
	unsignedInt:   {4, math.MaxUint32, func(b []byte) float64 { return float64(binary.LittleEndian.Uint32(b)) }},
	5126:          {4, 0, func(b []byte) float64 { return float64(math.Float32frombits(binary.LittleEndian.Uint32(b))) }},
}

func (p place) holdsIndices() bool {
	return p.ComponentType == unsignedByte || p.ComponentType == unsignedShort || p.ComponentType == unsignedInt
}

// spend comes before any memory is taken for numbers.
func (r *reader) spend(count, width int) error {
	if count < 0 || count > (MaxNumbers-r.numbers)/width {
		return bad("it unpacks to over %d numbers", MaxNumbers)
	}
	r.numbers += count * width
	return nil
}

func (r *reader) buffer(index whole) ([]byte, error) {
	if data, ok := r.buffers[index]; ok {
		return data, nil
	}
	buffer, err := r.Buffers.at("buffer", index)
	if err != nil {
		return nil, err
	}
	var data []byte
	switch uri := buffer.URI; {
	case uri == "" && index == 0:
		data = r.body
	case strings.HasPrefix(uri, "data:"):
		_, encoded, _ := strings.Cut(uri, ";base64,")
		if data, err = base64.RawStdEncoding.DecodeString(strings.TrimRight(encoded, "=")); err != nil {
			return nil, bad("buffer %d: %v", index, err)
		}
	default:
		path, err := url.PathUnescape(uri)
		if err != nil || path == "" || strings.Contains(path, ":") {
			return nil, fmt.Errorf("%w: buffer %d is at %.64q, want a file beside it", ErrUnsupported, index, uri)
		}
		if data, err = r.open(path); err != nil {
			return nil, err
		}
	}
	r.buffers[index] = data
	return data, nil
}

// items returns a function that reads one part of one of count items, each of width parts.
func (r *reader) items(at place, count, width int) (func(item, part int) float64, error) {
	kind, ok := components[at.ComponentType]
	if !ok || at.BufferView == nil {
		return nil, bad("an accessor lacks a buffer view, or has the component type %d", at.ComponentType)
	}
	view, err := r.BufferViews.at("buffer view", *at.BufferView)
	if err != nil {
		return nil, err
	}
	data, err := r.buffer(view.Buffer)
	if err != nil {
		return nil, err
	}
	if view.ByteOffset < 0 || view.ByteLength < 0 || int(view.ByteLength) > len(data)-int(view.ByteOffset) {
		return nil, bad("buffer view %d reaches outside its buffer of %d bytes", *at.BufferView, len(data))
	}
	data = data[view.ByteOffset:][:view.ByteLength]
	size, stride := width*kind.size, int(view.ByteStride)
	if stride == 0 {
		stride = size
	}
	if stride < size || stride%kind.size != 0 || int(at.ByteOffset)%kind.size != 0 {
		return nil, bad("an accessor is out of step with buffer view %d", *at.BufferView)
	}
	if room := len(data) - int(at.ByteOffset); at.ByteOffset < 0 || count > 0 && (room < size || count-1 > (room-size)/stride) {
		return nil, bad("an accessor of %d items reaches outside buffer view %d", count, *at.BufferView)
	}
	return func(item, part int) float64 { return kind.read(data[int(at.ByteOffset)+item*stride+part*kind.size:]) }, nil
}

// unpack reads an accessor whose items have width parts.
func unpack[T float32 | float64 | uint32](r *reader, index whole, width int) ([]T, error) {
	a, err := r.Accessors.at("accessor", index)
	if err != nil {
		return nil, err
	}
	if want := [...]string{1: "SCALAR", 3: "VEC3", 4: "VEC4"}[width]; a.Type != want || width == 1 && (!a.holdsIndices() || a.Normalized) {
		return nil, bad("accessor %d has the wrong type, want %s", index, want)
	}
	if err := r.spend(int(a.Count), width); err != nil {
		return nil, err
	}
	// Without a buffer view, all is zero.
	read := func(int, int) float64 { return 0 }
	if a.BufferView != nil {
		if read, err = r.items(a.place, int(a.Count), width); err != nil {
			return nil, err
		}
	}
	numbers, most := make([]T, int(a.Count)*width), components[a.ComponentType].most
	put := func(item int, from func(item, part int) float64, fromItem int) {
		for part := range width {
			value := from(fromItem, part)
			if a.Normalized && most > 0 {
				value = max(value/most, -1)
			}
			numbers[item*width+part] = T(value)
		}
	}
	for item := range int(a.Count) {
		put(item, read, item)
	}
	sparse := a.Sparse
	if sparse == nil {
		return numbers, nil
	}
	if sparse.Count > a.Count || !sparse.Indices.holdsIndices() {
		return nil, bad("accessor %d has bad sparse indices", index)
	}
	if a.BufferView != nil {
		if stride := int(r.BufferViews[*a.BufferView].ByteStride); stride > width*components[a.ComponentType].size {
			return nil, fmt.Errorf("%w: accessor %d is both sparse and interleaved or padded, which GLTFLoader misreads; export it without sparse accessors", ErrUnsupported, index)
		}
	}
	indices, err := r.items(sparse.Indices, int(sparse.Count), 1)
	if err != nil {
		return nil, err
	}
	values, err := r.items(place{sparse.Values.BufferView, sparse.Values.ByteOffset, a.ComponentType}, int(sparse.Count), width)
	if err != nil {
		return nil, err
	}
	for i := range int(sparse.Count) {
		if indices(i, 0) >= float64(a.Count) {
			return nil, bad("accessor %d has bad sparse indices", index)
		}
		put(int(indices(i, 0)), values, i)
	}
	return numbers, nil
}
