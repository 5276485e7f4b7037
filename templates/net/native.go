//joltgen:native

package netplay

import (
	"encoding/binary"
	"hash/crc32"
	"math"
	"strconv"
	"unicode/utf8"
)

// What portable Go cannot say. templates/js/net/native.js has the same functions for JS.

// floorToInt needs a finite value.
func floorToInt(value float64) int { return int(math.Floor(value)) }

func numberText(value float64) string { return strconv.FormatFloat(value, 'g', -1, 64) }

// checksum is the CRC-32 as a signed number.
func checksum(data []byte) int { return int(int32(crc32.ChecksumIEEE(data))) }

// textOf reads UTF-8. It gives "" for bytes that are not UTF-8.
func textOf(data []byte) string {
	if !utf8.Valid(data) {
		return ""
	}
	return string(data)
}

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

func (b *byteBuffer) addI32(value int) {
	b.data = binary.LittleEndian.AppendUint32(b.data, uint32(value))
}

func (b *byteBuffer) addF64(value float64) {
	b.data = binary.LittleEndian.AppendUint64(b.data, math.Float64bits(value))
}

func (b *byteBuffer) addBytes(data []byte) { b.data = append(b.data, data...) }

func (b *byteBuffer) addText(text string) { b.data = append(b.data, text...) }

func (b *byteBuffer) setI32(at, value int) { binary.LittleEndian.PutUint32(b.data[at:], uint32(value)) }

func (b *byteBuffer) i32(at int) int { return int(int32(binary.LittleEndian.Uint32(b.data[at:]))) }

func (b *byteBuffer) f64(at int) float64 {
	return math.Float64frombits(binary.LittleEndian.Uint64(b.data[at:]))
}
