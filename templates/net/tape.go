package netplay

import (
	"fmt"
	"math"
	"slices"
	"strconv"
)

// A tape is a match's state as bytes, value after value with no names. Its checksum is the state's hash.
// So when two hashes differ, walking one state beside the other's tape finds the value that differs.

// tapeWriter is the Visitor that writes a tape.
type tapeWriter struct{ out *byteBuffer }

func (t *tapeWriter) Number(_ string, value float64) float64 {
	if math.IsNaN(value) {
		// The bits of a NaN differ between platforms.
		t.out.addI32(-1)
		t.out.addI32(-1)
	} else {
		t.out.addF64(value)
	}
	return value
}

func (t *tapeWriter) Integer(_ string, value int) int {
	t.out.addF64(float64(value))
	return value
}

func (t *tapeWriter) Bool(_ string, value bool) bool {
	addBool(t.out, value)
	return value
}

func (t *tapeWriter) Text(_, value string) string {
	addSizedText(t.out, value)
	return value
}

func (t *tapeWriter) Length(name string, length int) int { return t.Integer(name, length) }

func (t *tapeWriter) Enter(string, int) {}

func (t *tapeWriter) Leave() {}

// tapeReader is the Visitor that replaces each value with a tape's.
type tapeReader struct{ in *reader }

func (t *tapeReader) Number(string, float64) float64 { return t.in.f64() }

func (t *tapeReader) Integer(string, int) int {
	if value := t.in.f64(); math.Abs(value) <= 1<<53 {
		return floorToInt(value)
	}
	t.in.isBad = true
	return 0
}

func (t *tapeReader) Bool(string, bool) bool { return t.in.u8() == 1 }

func (t *tapeReader) Text(string, string) string { return textOf(t.in.sized()) }

func (t *tapeReader) Length(string, int) int {
	if length := t.Integer("", 0); length >= 0 && length <= t.in.left() {
		return length
	}
	t.in.isBad = true
	return 0
}

func (t *tapeReader) Enter(string, int) {}

func (t *tapeReader) Leave() {}

// Desync says where two runs with the same inputs first differed. It always means a bug.
type Desync struct {
	// Tick is the first tick after which they differed.
	Tick int
	// Field is the first value that differed, such as rules.Racers[2].Lap or car[1].position.x.
	Field string
	// Ours and Theirs are its two values.
	Ours, Theirs string
}

func (d *Desync) Error() string {
	return fmt.Sprintf("desync at tick %d: %s is %s here, and %s on the other side", d.Tick, d.Field, d.Ours, d.Theirs)
}

// comparer is the Visitor that finds the first value that differs from a tape.
type comparer struct {
	theirs *tapeReader
	path   []string
	found  *Desync
}

func joinPath(path, name string) string {
	if path == "" || name == "" {
		return path + name
	}
	return path + "." + name
}

func (c *comparer) note(name, ours, theirs string) {
	if c.found == nil && ours != theirs {
		c.found = &Desync{Field: joinPath(c.path[len(c.path)-1], name), Ours: ours, Theirs: theirs}
	}
}

// signedText tells -0 from 0, as the hash does.
func signedText(value float64) string {
	if value == 0 && 1/value < 0 {
		return "-0"
	}
	return numberText(value)
}

func boolText(value bool) string {
	if value {
		return "true"
	}
	return "false"
}

func (c *comparer) Number(name string, value float64) float64 {
	theirs := c.theirs.Number("", 0)
	c.note(name, signedText(value), signedText(theirs))
	return value
}

func (c *comparer) Integer(name string, value int) int {
	theirs := c.theirs.Integer("", 0)
	c.note(name, strconv.Itoa(value), strconv.Itoa(theirs))
	return value
}

func (c *comparer) Bool(name string, value bool) bool {
	theirs := c.theirs.Bool("", false)
	c.note(name, boolText(value), boolText(theirs))
	return value
}

func (c *comparer) Text(name, value string) string {
	theirs := c.theirs.Text("", "")
	c.note(name, value, theirs)
	return value
}

func (c *comparer) Length(name string, length int) int {
	return c.Integer(joinPath(name, "length"), length)
}

func (c *comparer) Enter(name string, index int) {
	path := joinPath(c.path[len(c.path)-1], name)
	if index != None {
		path += "[" + strconv.Itoa(index) + "]"
	}
	c.path = append(c.path, path)
}

func (c *comparer) Leave() { c.path = c.path[:len(c.path)-1] }

// Tape returns the whole state as bytes, for the Compare of another match.
func (m *Match) Tape() []byte {
	m.hash()
	return slices.Clone(m.writer.out.from(0))
}

// Compare returns the first value that differs from another match's Tape, or nil.
func (m *Match) Compare(tape []byte) *Desync {
	c := &comparer{theirs: &tapeReader{newReader(tape)}}
	c.path = append(c.path, "")
	m.visitAll(c)
	if c.found != nil {
		c.found.Tick = m.tick - 1
	}
	return c.found
}

// hash is the checksum of the tape, which it leaves in the writer.
func (m *Match) hash() int {
	m.writer.out.reset()
	m.visitAll(m.writer)
	return checksum(m.writer.out.from(0))
}

// visitAll goes from causes to effects, so that the first difference is the one that explains the rest.
func (m *Match) visitAll(v Visitor) {
	m.visitRules(v)
	for i := range m.carList {
		m.visitBody(v, "car", m.carList[i].number, m.carList[i].body)
	}
	for i := range m.trailers {
		t := &m.trailers[i]
		v.Enter("car", t.car)
		m.visitBody(v, "trailer", t.index, t.body)
		v.Leave()
	}
	for i := range m.people {
		m.visitBody(v, "character", m.people[i].number, m.people[i].body)
	}
	for i := range m.propList {
		if p := &m.propList[i]; p.Prop.canMove() {
			m.visitBody(v, joinPath("prop", p.Prop.Tag), p.Body, p.Body)
		}
	}
	m.visitEvents(v)
	v.Integer("world.stateHash", m.physics.stateHash())
}

func (m *Match) visitBody(v Visitor, name string, index, body int) {
	b := &m.body
	if !m.physics.readBody(body, b) {
		return
	}
	v.Enter(name, index)
	visitVec3(v, "position", &b.Position)
	v.Number("rotation.x", b.Rotation.X+0)
	v.Number("rotation.y", b.Rotation.Y+0)
	v.Number("rotation.z", b.Rotation.Z+0)
	v.Number("rotation.w", b.Rotation.W+0)
	visitVec3(v, "velocity", &b.Velocity)
	visitVec3(v, "spin", &b.Spin)
	v.Leave()
}

// visitVec3 adds 0 to turn -0 into 0, as the world's own hash does.
func visitVec3(v Visitor, name string, value *Vec3) {
	v.Enter(name, None)
	v.Number("x", value.X+0)
	v.Number("y", value.Y+0)
	v.Number("z", value.Z+0)
	v.Leave()
}

// visitRules shows what the rules have decided. With visitEvents, it is what a snapshot adds to the world's.
func (m *Match) visitRules(v Visitor) {
	m.tick = v.Integer("tick", m.tick)
	for i := range m.row {
		v.Enter("inputs", i)
		m.row[i] = byte(v.Integer("", int(m.row[i])))
		v.Leave()
	}
	v.Enter("rules", None)
	m.rules.Visit(v)
	v.Leave()
	m.random = uint32(v.Integer("random", int(m.random)))
	m.wetness = v.Number("wetness", m.wetness)
	if length := v.Length("cars", len(m.carList)); length != len(m.carList) {
		m.carList = make([]car, length)
	}
	for i := range m.carList {
		c := &m.carList[i]
		v.Enter("cars", i)
		c.number = v.Integer("number", c.number)
		c.body = v.Integer("body", c.body)
		c.preset = v.Text("preset", c.preset)
		visitTuning(v, &c.tuning)
		v.Leave()
	}
	if length := v.Length("trailers", len(m.trailers)); length != len(m.trailers) {
		m.trailers = make([]trailer, length)
	}
	for i := range m.trailers {
		t := &m.trailers[i]
		v.Enter("trailers", i)
		t.car = v.Integer("car", t.car)
		t.index = v.Integer("index", t.index)
		t.body = v.Integer("body", t.body)
		t.offset.X = v.Number("offset.x", t.offset.X)
		t.offset.Y = v.Number("offset.y", t.offset.Y)
		t.offset.Z = v.Number("offset.z", t.offset.Z)
		v.Leave()
	}
	if length := v.Length("characters", len(m.people)); length != len(m.people) {
		m.people = make([]character, length)
	}
	for i := range m.people {
		c := &m.people[i]
		v.Enter("characters", i)
		c.number = v.Integer("number", c.number)
		c.body = v.Integer("body", c.body)
		v.Leave()
	}
	if length := v.Length("props", len(m.propList)); length != len(m.propList) {
		m.propList = make([]PropBody, length)
	}
	for i := range m.propList {
		v.Enter("props", i)
		m.propList[i].Body = v.Integer("body", m.propList[i].Body)
		visitProp(v, &m.propList[i].Prop)
		v.Leave()
	}
}

func visitProp(v Visitor, p *Prop) {
	p.Shape = Shape(v.Text("shape", string(p.Shape)))
	p.HX = v.Number("hx", p.HX)
	p.HY = v.Number("hy", p.HY)
	p.HZ = v.Number("hz", p.HZ)
	p.Radius = v.Number("radius", p.Radius)
	p.Mass = v.Number("mass", p.Mass)
	p.IsKinematic = v.Bool("isKinematic", p.IsKinematic)
	p.IsTrigger = v.Bool("isTrigger", p.IsTrigger)
	p.Surface = v.Text("surface", p.Surface)
	p.Tag = v.Text("tag", p.Tag)
}

// visitEvents shows what the last step brought, which the rules read in the next tick.
func (m *Match) visitEvents(v Visitor) {
	if length := v.Length("crossings", len(m.crossings)); length != len(m.crossings) {
		m.crossings = make([]Crossing, length)
	}
	for i := range m.crossings {
		c := &m.crossings[i]
		v.Enter("crossings", i)
		c.Trigger = v.Integer("trigger", c.Trigger)
		c.Body = v.Integer("body", c.Body)
		c.Entered = v.Bool("entered", c.Entered)
		v.Leave()
	}
	if length := v.Length("collisions", len(m.collisions)); length != len(m.collisions) {
		m.collisions = make([]Collision, length)
	}
	for i := range m.collisions {
		c := &m.collisions[i]
		v.Enter("collisions", i)
		c.BodyA = v.Integer("bodyA", c.BodyA)
		c.BodyB = v.Integer("bodyB", c.BodyB)
		c.Speed = v.Number("speed", c.Speed)
		v.Leave()
	}
}
