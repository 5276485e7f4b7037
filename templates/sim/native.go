//joltgen:native

package sim

import (
	"encoding/binary"
	"hash/crc32"
	"maps"
	"math"
	"slices"
	"strconv"
	"unicode/utf8"
)

// What portable Go cannot say. templates/js/native has the same functions for JS.

// isNumber is false for NaN. In JS it is also false for a callback's answer of another type.
func isNumber(value float64) bool { return !math.IsNaN(value) }

// floorToInt needs a finite value.
func floorToInt(value float64) int { return int(math.Floor(value)) }

func someNumber(value float64) *float64 { return &value }

func someInteger(value int) *int { return &value }

func numberText(value float64) string {
	if size := math.Abs(value); size >= 1e21 || size < 1e-6 {
		return strconv.FormatFloat(value, 'g', -1, 64)
	}
	return strconv.FormatFloat(value, 'f', -1, 64)
}

func quote(text string) string { return strconv.Quote(text) }

// isUnicode reports whether text comes back the same from UTF-8.
func isUnicode(text string) bool { return utf8.ValidString(text) }

// surfaceNames lists a map's keys in the order of their UTF-8 bytes.
func surfaceNames(grips map[Surface]Grip) []Surface { return slices.Sorted(maps.Keys(grips)) }

// fieldTag is the top half of a name's FNV-1a hash, made odd so that it is never 0.
func fieldTag(name string) int {
	hash := uint32(2166136261)
	for i := range len(name) {
		hash = (hash ^ uint32(name[i])) * 16777619
	}
	return int(hash>>16 | 1)
}

// checksum is the CRC-32 as a signed number.
func checksum(data []byte) int { return int(int32(crc32.ChecksumIEEE(data))) }

// bytesKey turns bytes into a key for a map.
func bytesKey(data []byte) string { return string(data) }

// byteBuffer holds little-endian numbers and text. It grows as it is written to.
type byteBuffer struct{ data []byte }

func newBuffer() *byteBuffer { return &byteBuffer{} }

// bufferOver is for reading data, which it does not copy.
func bufferOver(data []byte) *byteBuffer { return &byteBuffer{data} }

func (b *byteBuffer) size() int { return len(b.data) }

func (b *byteBuffer) reset() { b.data = b.data[:0] }

// from returns the bytes from a place to the end. They are not a copy.
func (b *byteBuffer) from(at int) []byte { return b.data[at:] }

func (b *byteBuffer) addU8(value int) { b.data = append(b.data, byte(value)) }

func (b *byteBuffer) addU16(value int) {
	b.data = binary.LittleEndian.AppendUint16(b.data, uint16(value))
}

func (b *byteBuffer) addI32(value int) {
	b.data = binary.LittleEndian.AppendUint32(b.data, uint32(value))
}

func (b *byteBuffer) addF32(value float64) {
	b.data = binary.LittleEndian.AppendUint32(b.data, math.Float32bits(float32(value)))
}

func (b *byteBuffer) addF64(value float64) {
	b.data = binary.LittleEndian.AppendUint64(b.data, math.Float64bits(value))
}

func (b *byteBuffer) addBytes(data []byte) { b.data = append(b.data, data...) }

func (b *byteBuffer) addText(text string) { b.data = append(b.data, text...) }

func (b *byteBuffer) setI32(at, value int) { binary.LittleEndian.PutUint32(b.data[at:], uint32(value)) }

func (b *byteBuffer) u8(at int) int { return int(b.data[at]) }

func (b *byteBuffer) u16(at int) int { return int(binary.LittleEndian.Uint16(b.data[at:])) }

func (b *byteBuffer) i32(at int) int { return int(int32(binary.LittleEndian.Uint32(b.data[at:]))) }

func (b *byteBuffer) f64(at int) float64 {
	return math.Float64frombits(binary.LittleEndian.Uint64(b.data[at:]))
}

// textOf reads UTF-8. It gives "" for bytes that are not UTF-8.
func textOf(data []byte) string {
	if !utf8.Valid(data) {
		return ""
	}
	return string(data)
}

// askSurface calls the game's callback. In JS that is a method of the object that it is given.
func askSurface(surfaceAt any, point *Vec3) Surface {
	return surfaceAt.(func(x, z float64) Surface)(point.X, point.Z)
}

// askWater sets the point's Y to the height of the water, or to minus infinity where there is none.
func askWater(waterLevelAt any, point *Vec3) {
	var isWater bool
	if point.Y, isWater = waterLevelAt.(func(x, z float64) (float64, bool))(point.X, point.Z); !isWater {
		point.Y = math.Inf(-1)
	}
}

func bytesOf(text string) []byte { return []byte(text) }
