package netplay

// Host is the match behind a World. It is for the code that joltgen writes.
type Host interface {
	Tick() int
	Dt() float64
	Random() float64
	Emit(kind string, player int, value float64)
	Asset(name string) []float32

	AddTerrain(terrain *Terrain, heightAt func(x, z float64) float64)
	StreamTerrain(chunkSize float64, cells int, heightAt func(x, z float64) float64)
	AddMesh(mesh *Mesh) int
	AddLevel(level *Level) int
	AddHull(points []Vec3) Shape
	AddCompound(parts []Prop) Shape
	SetSurfaces(surfaceAt func(x, z float64) string)
	SetWater(levelAt func(x, z float64) float64)
	SetWetness(wetness float64)

	AddProp(prop *Prop) int
	RemoveProp(body int)
	Move(body int, to *Pose, isAtOnce bool)
	SetVelocity(body int, velocity, spin *Vec3)
	Push(body int, impulse, point *Vec3)
	SetGroup(body, group int)
	AddJoint(a, b int, joint *Joint) int
	SetMotor(joint int, motor *Motor)
	RemoveJoint(joint int)
	ReadJoint(joint int, out *JointState)

	AddCar(car int, preset string, near *Spot)
	PlaceCar(car int, near *Spot)
	RemoveCar(car int)
	Drive(car int, controls *Controls)
	Tune(car int, tuning *Tuning)
	SetLight(car int, isLight bool)
	AddRoute(route *Route) int
	Follow(car, route int, out *Controls)
	CarBody(car int) int
	ReadCar(car int, out *CarState)

	AddTrailer(car int, preset string, near *Spot) int
	PlaceTrailer(car, trailer int, near *Spot)
	RemoveTrailer(car, trailer int)
	Hitch(car, trailer int) bool
	Unhitch(car, trailer int)
	IsHitched(car, trailer int) bool
	TrailerBody(car, trailer int) int

	AddCharacter(character int, near *Spot)
	PlaceCharacter(character int, near *Spot)
	RemoveCharacter(character int)
	Walk(character int, walk *Walk)
	Enter(character, car int) bool
	Exit(character int) bool
	CarOf(character int) int
	CharacterBody(character int) int

	ReadBody(body int, out *Body)
	CastRay(from, direction *Vec3, length float64, ignore int, out *Hit)
	CastShape(probe *Prop, direction *Vec3, length float64, ignore int, out *Hit)
	Overlaps(probe *Prop) []int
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
	Assets []*Asset
}

// Asset is numbers or a model that the rules name. [WithAsset] and [WithModel] add one to a Game.
type Asset struct {
	Name    string
	Numbers []float32
	// File is a model's, and Model is what the kit's loader made of it.
	File  []byte
	Model any
	// Checksum is of the Numbers or the File.
	Checksum int
}
