//go:build ignore

package driving

import (
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"unicode/utf8"
)

// codec writes or reads the little-endian bytes that both kits store records as. One
// function describes a format in both directions, so the two cannot disagree.
type codec struct {
	// data holds what has been written or, when reading, what is left.
	data    []byte
	reading bool
	// err is the first problem. After it, reads give zero values.
	err error
}

// checkedRecord is a record with rules. Reading it with code applies them.
type checkedRecord interface {
	validate() error
	code(c *codec)
}

// newWriter appends to dst.
func newWriter(dst []byte) *codec { return &codec{data: dst} }

func newReader(data []byte) *codec { return &codec{data: data, reading: true} }

func (c *codec) refuse(err error) {
	if c.err == nil {
		c.err = err
	}
}

// take returns the next n bytes, or nil after a problem.
func (c *codec) take(n int) []byte {
	if c.err == nil && (n < 0 || n > len(c.data)) {
		c.err = fmt.Errorf("the data ends early: %d bytes wanted, %d left", n, len(c.data))
	}
	if c.err != nil {
		return nil
	}
	taken := c.data[:n:n]
	c.data = c.data[n:]
	return taken
}

func (c *codec) u8(value *uint8) {
	if !c.reading {
		c.data = append(c.data, *value)
		return
	}
	*value = 0
	if bytes := c.take(1); bytes != nil {
		*value = bytes[0]
	}
}

func (c *codec) u32(value *uint32) {
	if !c.reading {
		c.data = binary.LittleEndian.AppendUint32(c.data, *value)
		return
	}
	*value = 0
	if bytes := c.take(4); bytes != nil {
		*value = binary.LittleEndian.Uint32(bytes)
	}
}

func (c *codec) number(value *float64) {
	if !c.reading {
		c.data = binary.LittleEndian.AppendUint64(c.data, math.Float64bits(*value))
		return
	}
	*value = 0
	if bytes := c.take(8); bytes != nil {
		*value = math.Float64frombits(binary.LittleEndian.Uint64(bytes))
	}
}

func (c *codec) integer(value *int) {
	bits := uint32(*value)
	if c.u32(&bits); c.reading {
		*value = int(int32(bits))
	}
}

func (c *codec) boolean(value *bool) {
	var b uint8
	if *value {
		b = 1
	}
	if c.u8(&b); b > 1 {
		c.refuse(fmt.Errorf("the data has %d where it wants 0 or 1", b))
	}
	if c.reading {
		*value = b == 1
	}
}

func (c *codec) text(value *string) {
	n := c.count(len(*value), 1)
	if !c.reading {
		c.data = append(c.data, *value...)
	} else if *value = string(c.take(n)); !utf8.ValidString(*value) {
		c.refuse(errors.New("the data has text that is not UTF-8"))
	}
}

// count writes n, or reads how many items follow and refuses more than there are bytes for.
func (c *codec) count(n, minBytesEach int) int {
	stored := uint32(n)
	c.u32(&stored)
	if c.reading && uint64(stored)*uint64(max(minBytesEach, 1)) > uint64(len(c.data)) {
		c.refuse(fmt.Errorf("the data ends early: %d items wanted, %d bytes left", stored, len(c.data)))
		return 0
	}
	return int(stored)
}

// raw writes all of bytes, or reads n without copying them.
func (c *codec) raw(bytes *[]byte, n int) {
	if c.reading {
		*bytes = c.take(n)
	} else {
		c.data = append(c.data, *bytes...)
	}
}

func (v *Vec3) code(c *codec) {
	c.number(&v.X)
	c.number(&v.Y)
	c.number(&v.Z)
}

func (q *Quat) code(c *codec) {
	c.number(&q.X)
	c.number(&q.Y)
	c.number(&q.Z)
	c.number(&q.W)
}

// present writes whether a nullable value follows, or reads that.
func (c *codec) present(given bool) bool {
	c.boolean(&given)
	return given
}

// The functions below read into fresh memory, since a copy of the record may share the old.

func codePresence[T any](c *codec, pointer **T) bool {
	present := c.present(*pointer != nil)
	if c.reading {
		if *pointer = nil; present {
			*pointer = new(T)
		}
	}
	return present
}

func codeName[T ~string](c *codec, name *T, nullable bool) {
	text := string(*name)
	if nullable && !c.present(text != "") {
		text = ""
	} else {
		c.text(&text)
	}
	if c.reading {
		*name = T(text)
	}
}

func codeList[T any, P interface {
	*T
	checkedRecord
}](c *codec, list *[]T, nullable bool, most int) {
	if nullable && !c.present(*list != nil) {
		if c.reading {
			*list = nil
		}
		return
	}
	if n := c.count(len(*list), 1); c.reading {
		if n > most {
			c.refuse(fmt.Errorf("the data has a list of %d, want at most %d", n, most))
			return
		}
		*list = make([]T, n)
	}
	for i := range *list {
		P(&(*list)[i]).code(c)
	}
}

func codeSurfaces(c *codec, grips *map[Surface]Grip) {
	n := c.count(len(*grips), 1)
	if !c.reading {
		for _, name := range slices.Sorted(maps.Keys(*grips)) {
			grip := (*grips)[name]
			codeName(c, &name, false)
			grip.code(c)
		}
		return
	}
	*grips = map[Surface]Grip{}
	for previous := Surface(""); n > 0 && c.err == nil; n-- {
		var name Surface
		var grip Grip
		if codeName(c, &name, false); name <= previous {
			c.refuse(errors.New("the data has surfaces out of order"))
		}
		grip.code(c)
		(*grips)[name], previous = grip, name
	}
}
