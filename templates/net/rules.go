package netplay

// This file is all that a game's rules can use. joltgen translates it again with each rules package, into
// rules.js. So it uses no other file of this package, and only numbers and fields cross the Host interface.

import "math"

// None stands for no body, no car and no player.
const None = -1

// Int rounds down to a whole number within the range of an int32. Go's own int(x) is not portable.
func Int(x float64) int {
	left, whole := max(0, math.Floor(x)-math.MinInt32), 0
	for bit := float64(1 << 31); bit >= 1; bit = float64(bit / 2) {
		whole += whole
		if left >= bit {
			left -= bit
			whole++
		}
	}
	return whole + math.MinInt32
}

// Vec3 is a point or a direction. +Y is up.
type Vec3 struct{ X, Y, Z float64 }

// Quat is a rotation.
type Quat struct{ X, Y, Z, W float64 }

// Body is where a car or a box is, and how it moves.
type Body struct {
	Position Vec3
	Rotation Quat
	Velocity Vec3
	Spin     Vec3
}

// Spot is a place for a car. The ground is looked for from a few metres above Y. A Yaw of 0 faces +Z.
type Spot struct{ X, Y, Z, Yaw float64 }

// Controls drive a car for one tick. The pedals are from 0 to 1, and Steer is from -1, left, to 1.
type Controls struct {
	Throttle, Brake, Steer float64
	Handbrake, Reverse     bool
}

// Box describes a box by its centre and half its size. It turns by Yaw, and then lifts its +Z end by Pitch.
type Box struct {
	X, Y, Z, HX, HY, HZ float64
	Yaw, Pitch          float64
	// Mass is in kg. A box with none does not move.
	Mass float64
	// IsTrigger makes a box that stops nothing, and reports what crosses it.
	IsTrigger bool
	// Tag is your own name for it, by which the page picks a model.
	Tag string
}

// Terrain is a square of ground that reaches from X, Z toward +X and +Z.
type Terrain struct {
	X, Z, Size float64
	Cells      int
	// Surface is the name of one of the spec's surfaces, or "" for the default.
	Surface string
}

// Crossing is a body that entered or left a trigger. Car is the body's number as a car, or None.
type Crossing struct {
	Trigger, Body, Car int
	Entered            bool
}

// Collision is two bodies that began to touch, at a speed in m/s.
type Collision struct {
	BodyA, BodyB, CarA, CarB int
	Speed                    float64
}

// Hit is where a ray met a body. Body is None for a miss.
type Hit struct {
	Body     int
	Distance float64
	Normal   Vec3
}

// World is the kit as rules see it. A call that fails does nothing, and its error ends the match.
type World struct{ host Host }

// NewWorld is for the code that joltgen writes.
func NewWorld(host Host) *World { return &World{host} }

// Tick is the number of the tick that is running, from 0.
func (w *World) Tick() int { return w.host.Tick() }

// Dt is the length of a tick, in seconds.
func (w *World) Dt() float64 { return w.host.Dt() }

// Random gives a number from 0 up to 1. It follows from the match's seed, and a rollback takes it back.
func (w *World) Random() float64 { return w.host.Random() }

// Emit tells the page and the server of something. Each hears of it once, when the tick is confirmed.
func (w *World) Emit(kind string, player int, value float64) { w.host.Emit(kind, player, value) }

// AddTerrain adds ground. Only Start may call it.
func (w *World) AddTerrain(terrain Terrain, heightAt func(x, z float64) float64) {
	w.host.AddTerrain(&terrain, heightAt)
}

// AddBox returns the new body. The fixed boxes and triggers that Start adds are the level, and stay.
func (w *World) AddBox(box Box) int { return w.host.AddBox(&box) }

// RemoveBox removes a box that is not part of the level.
func (w *World) RemoveBox(body int) { w.host.RemoveBox(body) }

// AddCar adds a car of a preset on the free ground nearest to a spot. You choose its number, usually the player's.
func (w *World) AddCar(car int, preset string, near Spot) { w.host.AddCar(car, preset, &near) }

// PlaceCar puts a car upright and still on the free ground nearest to a spot.
func (w *World) PlaceCar(car int, near Spot) { w.host.PlaceCar(car, &near) }

// RemoveCar removes a car.
func (w *World) RemoveCar(car int) { w.host.RemoveCar(car) }

// Drive sets a car's controls for this tick. A car that is not driven has none pressed.
func (w *World) Drive(car int, controls Controls) { w.host.Drive(car, &controls) }

// CarBody is the body of a car, or None.
func (w *World) CarBody(car int) int { return w.host.CarBody(car) }

// Body says where a body is.
func (w *World) Body(body int) Body {
	var found Body
	w.host.ReadBody(body, &found)
	return found
}

// CastRay finds the nearest body along a line, other than the one to ignore.
func (w *World) CastRay(from, direction Vec3, length float64, ignore int) Hit {
	var hit Hit
	w.host.CastRay(&from, &direction, length, ignore, &hit)
	return hit
}

// Crossings lists what crossed a trigger in the last step.
func (w *World) Crossings() []Crossing {
	list := make([]Crossing, w.host.CrossingCount())
	for i := range list {
		w.host.ReadCrossing(i, &list[i])
	}
	return list
}

// Collisions lists what collided in the last step.
func (w *World) Collisions() []Collision {
	list := make([]Collision, w.host.CollisionCount())
	for i := range list {
		w.host.ReadCollision(i, &list[i])
	}
	return list
}

// Host is the match behind a World. It is for the code that joltgen writes.
type Host interface {
	Tick() int
	Dt() float64
	Random() float64
	Emit(kind string, player int, value float64)
	AddTerrain(terrain *Terrain, heightAt func(x, z float64) float64)
	AddBox(box *Box) int
	RemoveBox(body int)
	AddCar(car int, preset string, near *Spot)
	PlaceCar(car int, near *Spot)
	RemoveCar(car int)
	Drive(car int, controls *Controls)
	CarBody(car int) int
	ReadBody(body int, out *Body)
	CastRay(from, direction *Vec3, length float64, ignore int, out *Hit)
	CrossingCount() int
	ReadCrossing(index int, out *Crossing)
	CollisionCount() int
	ReadCollision(index int, out *Collision)
}

// Visitor is shown each value of the state, and returns the value to keep. So one method, which joltgen
// writes, serves to save, restore, hash and compare the state.
type Visitor interface {
	Number(name string, value float64) float64
	Integer(name string, value int) int
	Bool(name string, value bool) bool
	Text(name, value string) string
	// Length comes before the items of a slice.
	Length(name string, length int) int
	// Enter and Leave surround the values of a struct or of an item. The index is None for a struct.
	Enter(name string, index int)
	Leave()
}

// Rules is one match's rules, as joltgen wraps them.
type Rules interface {
	Start()
	Join(player int)
	Leave(player int)
	Update()
	Control(player int, input []byte)
	Visit(v Visitor)
	State() any
}

// InputKind is the type of a field of the rules' Input. Each takes one byte on the wire.
type InputKind int

const (
	// ButtonInput is a bool.
	ButtonInput InputKind = iota
	// AxisInput is a float64 from -1 to 1, in steps of 1/127.
	AxisInput
	// ByteInput is a byte.
	ByteInput
)

// InputField is a field of the rules' Input.
type InputField struct {
	Name string
	Kind InputKind
}

// Axis is the value that a byte of an AxisInput stands for.
func Axis(wire byte) float64 {
	if wire > 127 {
		return (float64(wire) - 256) / 127
	}
	return float64(wire) / 127
}

// Game is what joltgen makes of a rules package. Get it from that package's Netplay function.
type Game struct {
	// ID is a checksum of the rules' source and constants.
	ID     int
	Seats  int
	Inputs []InputField
	Make   func(host Host) Rules
}
