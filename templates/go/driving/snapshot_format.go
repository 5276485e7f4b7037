//go:build ignore

package driving

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// The bytes of a snapshot, which the JS kit reads and writes too. A change here, or to a record
// that is stored, needs a new version and a way to read the old one.

const headerBytes = 16

// What a constraint belongs to.
const (
	ofVehicle uint8 = iota
	ofTrailer
	ofJoint
)

// saved is a snapshot's content. Its bytes are shared with where they came from.
type saved struct {
	tuning                uint32
	stepCount             float64
	origin, steppedOrigin Vec3
	rings                 []uint32
	vehicles, trailers    []savedRig
	sequences             []uint8
	props                 []savedProp
	retired               []jolt.BodyID
	constraints           []savedConstraint
	overlaps              []overlap
	joltState             []byte
}

// savedRig's tractor and savedProp's ring count from 1, and 0 is none.
type savedRig struct {
	fingerprint uint32
	id          jolt.BodyID
	surface     Surface
	tractor     uint32
	isHitched   bool
	vehicle     vehicleLatches
	trailer     trailerLatches
	tyres       []tyreLatches
}

type savedProp struct {
	id      jolt.BodyID
	surface Surface
	ring    uint32
	bytes   []byte
}

type savedConstraint struct {
	owner uint8
	index uint32
}

func codeID(c *codec, id *jolt.BodyID) { c.u32((*uint32)(id)) }

func codeBytes(c *codec, bytes *[]byte) { c.raw(bytes, c.count(len(*bytes), 1)) }

func codeEach[T any](c *codec, items *[]T, code func(*codec, *T)) {
	n := c.count(len(*items), 4)
	if c.reading {
		// A damaged count must not reserve much.
		*items = make([]T, 0, min(n, 1<<12))
	}
	for i := 0; i < n && c.err == nil; i++ {
		if c.reading {
			*items = append(*items, *new(T))
		}
		code(c, &(*items)[i])
	}
}

func (r *savedRig) code(c *codec, latches checkedRecord) {
	c.u32(&r.fingerprint)
	codeID(c, &r.id)
	codeName(c, &r.surface, false)
	c.u32(&r.tractor)
	c.boolean(&r.isHitched)
	latches.code(c)
	codeEach(c, &r.tyres, func(c *codec, tyre *tyreLatches) { tyre.code(c) })
}

// code covers all but Jolt's state, which comes last.
func (s *saved) code(c *codec) {
	c.u32(&s.tuning)
	for _, number := range [...]*float64{&s.stepCount, &s.origin.X, &s.origin.Z, &s.steppedOrigin.X, &s.steppedOrigin.Z} {
		c.number(number)
	}
	codeEach(c, &s.rings, (*codec).u32)
	codeEach(c, &s.vehicles, func(c *codec, r *savedRig) { r.code(c, &r.vehicle) })
	codeEach(c, &s.trailers, func(c *codec, r *savedRig) { r.code(c, &r.trailer) })
	codeBytes(c, &s.sequences)
	codeEach(c, &s.props, func(c *codec, prop *savedProp) {
		codeID(c, &prop.id)
		codeName(c, &prop.surface, false)
		c.u32(&prop.ring)
		codeBytes(c, &prop.bytes)
	})
	codeEach(c, &s.retired, codeID)
	codeEach(c, &s.constraints, func(c *codec, entry *savedConstraint) {
		c.u8(&entry.owner)
		c.u32(&entry.index)
	})
	codeEach(c, &s.overlaps, func(c *codec, o *overlap) {
		codeID(c, &o.trigger)
		codeID(c, &o.body)
	})
}

func codeRecipes(c *codec, recipe *bodyRecipe, shape *shapeRecipe) {
	recipe.code(c)
	c.u8((*uint8)(&shape.kind))
	switch shape.kind {
	case kindOpaque:
	case kindBox:
		shape.box.code(c)
	case kindCylinder:
		shape.cylinder.code(c)
	case kindCompound:
		shape.compound.code(c)
	case kindPlaced:
		shape.placed.code(c)
	case kindMesh:
		c.text(&shape.key)
	case kindChunk:
		c.integer(&shape.chunk.cx)
		c.integer(&shape.chunk.cz)
	default:
		c.refuse(errors.New("a shape is of no known kind"))
	}
}

func (record *bodyRecord) recipeBytes() []byte {
	if record.bytes == nil {
		c := newWriter(nil)
		codeRecipes(c, &record.recipe, record.shapeRecipe)
		record.bytes = c.data
	}
	return record.bytes
}

func readRecipes(bytes []byte) (recipe bodyRecipe, shape *shapeRecipe, err error) {
	shape = new(shapeRecipe)
	err = readWhole(bytes, func(c *codec) { codeRecipes(c, &recipe, shape) })
	return recipe, shape, err
}

// tractorNumber needs numberRigs first.
func (w *World) tractorNumber(r *rig) uint32 {
	if r.coupling == nil || !r.coupling.tractor.isLive() {
		return 0
	}
	return uint32(r.coupling.tractor.index + 1)
}

func (w *World) ringNumber(record *bodyRecord) uint32 {
	return uint32(slices.Index(w.rings, record.ring) + 1)
}

func (w *World) captureRigs(dst []savedRig, rigs []*rig) []savedRig {
	dst = slices.Grow(dst[:0], len(rigs))[:len(rigs)]
	for i, r := range rigs {
		dst[i] = savedRig{
			fingerprint: r.fingerprint, id: r.record.id, surface: r.record.surface,
			tractor: w.tractorNumber(r), isHitched: r.coupling != nil && r.partner != nil, tyres: dst[i].tyres[:0],
		}
		switch latches := r.plan.latches.(type) {
		case *vehicleLatches:
			dst[i].vehicle = *latches
		case *trailerLatches:
			dst[i].trailer = *latches
		}
		for j := range r.wheels {
			dst[i].tyres = append(dst[i].tyres, r.wheels[j].latches)
		}
	}
	return dst
}

// capture describes the world, reusing the slices of s.
func (w *World) capture(s *saved) {
	w.numberRigs()
	*s = saved{
		tuning: w.tuning, stepCount: float64(w.stepCount), origin: w.origin, steppedOrigin: w.steppedOrigin,
		vehicles: w.captureRigs(s.vehicles, w.vehicles), trailers: w.captureRigs(s.trailers, w.trailers),
		sequences: w.ids.sequences, overlaps: w.events.overlaps,
		rings: s.rings[:0], props: s.props[:0], retired: s.retired[:0], constraints: s.constraints[:0],
	}
	for _, ring := range w.rings {
		s.rings = append(s.rings, ring.fingerprint)
	}
	for record := range w.ids.all {
		if record.rig == nil {
			s.props = append(s.props, savedProp{record.id, record.surface, w.ringNumber(record), record.recipeBytes()})
		}
	}
	for _, record := range w.retired {
		s.retired = append(s.retired, record.id)
	}
	for _, entry := range w.constraints {
		owner := ofVehicle
		if entry.isJoint {
			owner = ofJoint
		} else if entry.rig.coupling != nil {
			owner = ofTrailer
		}
		s.constraints = append(s.constraints, savedConstraint{owner, uint32(entry.rig.index)})
	}
}

func (w *World) writeSnapshot(dst []byte) ([]byte, error) {
	c := &w.writer
	*c = codec{data: dst}
	defer func() { c.data = nil }()
	for _, word := range [...]uint32{snapshotMagic, snapshotVersion, joltVersion, 0} {
		c.data = binary.LittleEndian.AppendUint32(c.data, word)
	}
	w.capture(&w.captured)
	w.captured.code(c)
	lengthAt := len(c.data)
	data, err := w.physics.AppendRawState(append(c.data, 0, 0, 0, 0))
	if err != nil {
		return dst, err
	}
	binary.LittleEndian.PutUint32(data[lengthAt:], uint32(len(data)-lengthAt-4))
	binary.LittleEndian.PutUint32(data[len(dst)+headerBytes-4:], crc32.ChecksumIEEE(data[len(dst)+headerBytes:]))
	return data, nil
}

func badSnapshot(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrBadSnapshot, fmt.Sprintf(format, args...))
}

func readWhole(bytes []byte, read func(*codec)) error {
	c := newReader(bytes)
	if read(c); c.err != nil {
		return badSnapshot("%v", c.err)
	}
	if len(c.data) > 0 {
		return badSnapshot("%d bytes are left over", len(c.data))
	}
	return nil
}

func versionText(version uint32) string {
	return fmt.Sprintf("%d.%d.%d", version>>16, version>>8&0xff, version&0xff)
}

// readSnapshot refuses bytes that are foreign, damaged or of another version.
func readSnapshot(bytes []byte) (*saved, error) {
	if len(bytes) < headerBytes {
		return nil, badSnapshot("%d bytes are too few", len(bytes))
	}
	word := func(i int) uint32 { return binary.LittleEndian.Uint32(bytes[4*i:]) }
	switch {
	case word(0) != snapshotMagic:
		return nil, badSnapshot("these bytes are not a snapshot")
	case word(1) != snapshotVersion:
		return nil, badSnapshot("it is of format %d, and this kit reads format %d", word(1), snapshotVersion)
	case word(2) != joltVersion:
		return nil, badSnapshot("it is from Jolt %s, and this is Jolt %s", versionText(word(2)), versionText(joltVersion))
	case word(3) != crc32.ChecksumIEEE(bytes[headerBytes:]):
		return nil, badSnapshot("the checksum is wrong, so it is cut short or damaged")
	}
	s := new(saved)
	return s, readWhole(bytes[headerBytes:], func(c *codec) {
		s.code(c)
		codeBytes(c, &s.joltState)
	})
}
