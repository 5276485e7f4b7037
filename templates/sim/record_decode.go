package sim

import "fmt"

// decoder is the visitor that reads what an encoder wrote. A tagged field that is missing keeps the value
// that it had, which is its default. After a problem it reads nothing more.
type decoder struct {
	data     []byte
	in       *byteBuffer
	at       int
	isTagged bool
	problem  string
}

func newDecoder(data []byte, isTagged bool) *decoder {
	return &decoder{data, bufferOver(data), 0, isTagged, ""}
}

// decode reads bytes that hold one tagged record, and checks it.
func decode(label string, data []byte, value record) error {
	d := newDecoder(data, true)
	d.readChecked(label, value)
	return d.finish()
}

func (d *decoder) refuse(problem string) {
	if d.problem == "" {
		d.problem = problem
	}
}

func (d *decoder) finish() error {
	if d.at < len(d.data) {
		d.refuse(fmt.Sprintf("%d bytes are left over", len(d.data)-d.at))
	}
	if d.problem != "" {
		return badSnapshot(d.problem)
	}
	return nil
}

// take passes over some bytes, and reports whether they were there.
func (d *decoder) take(size int) bool {
	if size < 0 || size > len(d.data)-d.at {
		d.refuse("the data ends early")
	}
	if d.problem == "" {
		d.at += size
	}
	return d.problem == ""
}

// has reports whether a field comes next, and passes over its tag.
func (d *decoder) has(name string) bool {
	if !d.isTagged {
		return d.problem == ""
	}
	return d.at+2 <= len(d.data) && d.in.u16(d.at) == fieldTag(name) && d.take(2)
}

func (d *decoder) read(value record) {
	value.visit(d)
	if d.isTagged && d.take(2) && d.in.u16(d.at-2) != 0 {
		d.refuse("it has a field that this kit does not know, so it is damaged or from a newer kit")
	}
}

func (d *decoder) readChecked(label string, value record) {
	d.read(value)
	if err := checkRecord(label, value); err != nil {
		d.refuse(err.Error())
	}
}

func (d *decoder) u8() int {
	if d.take(1) {
		return d.in.u8(d.at - 1)
	}
	return 0
}

func (d *decoder) i32() int {
	if d.take(4) {
		return d.in.i32(d.at - 4)
	}
	return 0
}

func (d *decoder) f64() float64 {
	if d.take(8) {
		return d.in.f64(d.at - 8)
	}
	return 0
}

// count reads how many items follow, and refuses more than there are bytes for.
func (d *decoder) count() int {
	count := d.i32()
	if !d.take(count) {
		return 0
	}
	d.at -= count
	return count
}

// sized reads a length and that many bytes, which it does not copy.
func (d *decoder) sized() []byte {
	size := d.count()
	d.at += size
	return d.data[d.at-size : d.at]
}

func (d *decoder) covers(group fieldGroup) bool { return d.isTagged && group == storedFields }

func (d *decoder) isReading() bool { return true }

func (d *decoder) number(name string, value, _, _ float64, _ string) float64 {
	if d.has(name) {
		return d.f64()
	}
	return value
}

func (d *decoder) integer(name string, value, _, _ int, _ string) int {
	if d.has(name) {
		return d.i32()
	}
	return value
}

func (d *decoder) boolean(name string, value bool) bool {
	if !d.has(name) {
		return value
	}
	stored := d.u8()
	if stored > 1 {
		d.refuse(name + " is neither true nor false")
	}
	return stored == 1
}

func (d *decoder) present(name string, isPresent bool) bool {
	start := d.at
	isPresent = d.boolean(name, isPresent)
	if isPresent && d.isTagged && d.at > start && (d.at+2 > len(d.data) || d.in.u16(d.at) != fieldTag(name)) {
		d.refuse(name + " has no value")
	}
	return isPresent
}

func (d *decoder) bytes(name string, value []byte) []byte {
	if d.has(name) {
		return d.sized()
	}
	return value
}

func (d *decoder) text(name, value string) string {
	if !d.has(name) {
		return value
	}
	size := d.count()
	d.at += size
	if size == 0 {
		return ""
	}
	text := textOf(d.data[d.at-size : d.at])
	if text == "" {
		d.refuse(name + " is not UTF-8")
	}
	return text
}

func (d *decoder) vec3(name string, value *Vec3, _, _ float64, _ string) {
	if d.has(name) {
		value.X = d.f64()
		value.Y = d.f64()
		value.Z = d.f64()
	}
}

func (d *decoder) quat(name string, value *Quat) {
	if d.has(name) {
		value.X = d.f64()
		value.Y = d.f64()
		value.Z = d.f64()
		value.W = d.f64()
	}
}

func (d *decoder) surfaces(name string, value map[Surface]Grip) map[Surface]Grip {
	if !d.has(name) {
		return value
	}
	grips := map[Surface]Grip{}
	for left := d.count(); left > 0 && d.problem == ""; left-- {
		surface := Surface(d.text(name, ""))
		var grip Grip
		d.read(&grip)
		grips[surface] = grip
	}
	return grips
}

func (d *decoder) record(name string, value record) {
	if d.has(name) {
		d.read(value)
	}
}

func (d *decoder) list(name string, _, _, most int) int {
	if !d.has(name) {
		return absent
	}
	count := d.count()
	if count > most {
		d.refuse(name + " is too long")
		return 0
	}
	return count
}

func (d *decoder) item(_ string, _ int, value record) { d.read(value) }

func (d *decoder) numberItem(_ string, _ int, _, _, _ float64, _ string) float64 { return d.f64() }
