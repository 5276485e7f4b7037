package sim

import "slices"

// encoder is the visitor that writes a record as bytes. Tagged, each field starts with a tag that is
// made from its name, and the record ends with a tag of 0. Untagged is the layout of snapshot format 1.
type encoder struct {
	out      *byteBuffer
	isTagged bool
}

// encode returns a record's bytes, which are the caller's to keep.
func encode(value record, isTagged bool) []byte {
	e := &encoder{newBuffer(), isTagged}
	e.write(value)
	return slices.Clone(e.out.from(0))
}

func (e *encoder) write(value record) {
	value.visit(e)
	if e.isTagged {
		e.out.addU16(0)
	}
}

func (e *encoder) tag(name string) *byteBuffer {
	if e.isTagged {
		e.out.addU16(fieldTag(name))
	}
	return e.out
}

func (e *encoder) covers(group fieldGroup) bool { return e.isTagged && group == storedFields }

func (e *encoder) isReading() bool { return false }

func (e *encoder) number(name string, value, _, _ float64, _ string) float64 {
	e.tag(name).addF64(value)
	return value
}

func (e *encoder) integer(name string, value, _, _ int, _ string) int {
	e.tag(name).addI32(value)
	return value
}

func (e *encoder) boolean(name string, value bool) bool {
	addBoolean(e.tag(name), value)
	return value
}

func addBoolean(out *byteBuffer, value bool) {
	if value {
		out.addU8(1)
	} else {
		out.addU8(0)
	}
}

func (e *encoder) present(name string, isPresent bool) bool { return e.boolean(name, isPresent) }

func (e *encoder) text(name, value string) string {
	start := beginSized(e.tag(name))
	e.out.addText(value)
	endSized(e.out, start)
	return value
}

func (e *encoder) bytes(name string, value []byte) []byte {
	e.tag(name).addI32(len(value))
	e.out.addBytes(value)
	return value
}

// beginSized leaves room for the number of bytes that follow, and returns where they start.
func beginSized(out *byteBuffer) int {
	out.addI32(0)
	return out.size()
}

func endSized(out *byteBuffer, start int) { out.setI32(start-4, out.size()-start) }

func (e *encoder) vec3(name string, value *Vec3, _, _ float64, _ string) {
	e.tag(name).addF64(value.X)
	e.out.addF64(value.Y)
	e.out.addF64(value.Z)
}

func (e *encoder) quat(name string, value *Quat) {
	e.tag(name).addF64(value.X)
	e.out.addF64(value.Y)
	e.out.addF64(value.Z)
	e.out.addF64(value.W)
}

func (e *encoder) surfaces(name string, value map[Surface]Grip) map[Surface]Grip {
	e.tag(name).addI32(len(value))
	for _, surface := range surfaceNames(value) {
		grip := value[surface]
		e.text(name, string(surface))
		e.write(&grip)
	}
	return value
}

func (e *encoder) record(name string, value record) {
	e.tag(name)
	e.write(value)
}

func (e *encoder) list(name string, length, _, _ int) int {
	e.tag(name).addI32(length)
	return length
}

func (e *encoder) item(_ string, _ int, value record) { e.write(value) }

func (e *encoder) numberItem(_ string, _ int, value, _, _ float64, _ string) float64 {
	e.out.addF64(value)
	return value
}
