package netplay

// The files rules*.go are all that a game's rules can use. joltgen joins them, and translates them again with each rules
// package, into rules.js. So they use no other file of this package, and only numbers and fields cross the Host interface.

import "math"

// None stands for no body, car, character, joint or player.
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

// Body is where a body is, and how it moves.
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
	// Shift is 1 for the next gear up, and -1 for down.
	Shift int
	// Boost pushes the car along its nose as a rocket would, whatever the tyres hold, in m/s².
	Boost float64
}

// CarState is what a car was doing in the last step. Speed is along its heading, in m/s.
type CarState struct {
	Speed                           float64
	IsAirborne, IsInWater, IsTowing bool
}

// Tuning is how a car differs from its preset, in shares: 0.5 is half as much again, and -1 is none.
// The zero value is the preset. From -0.75 to 1 suits every built-in one, and Power and Brakes may go down to -1.
type Tuning struct {
	// Power is how hard the engine pulls, as far as the tyres let it. TopSpeed is how fast it can pull the car.
	Power, TopSpeed float64
	// Steering is the lock of the wheels.
	Grip, Brakes, Steering, Mass float64
}

// Route is a path for [World.Follow]. Its heights do not count.
type Route struct {
	Path   []Vec3
	IsLoop bool
	// Speed is for a free straight, in m/s. Grip is how hard to brake and to take bends, in m/s².
	// At 0, each is the default of the driving kit's driver.
	Speed, Grip float64
}

// Pose is a place on the map. A body turns by Yaw, then lifts its +Z end by Pitch, and then its +X side by Roll.
type Pose struct{ X, Y, Z, Yaw, Pitch, Roll float64 }

// Shape is a prop's collider: one of these constants, or what [World.AddHull] or [World.AddCompound] gave.
// The zero value is a Box.
type Shape string

// A Box has HX, HY and HZ, and a Sphere a Radius. A Cylinder and a Capsule stand along Y, and have a Radius and HY.
const (
	Box      Shape = "box"
	Sphere   Shape = "sphere"
	Cylinder Shape = "cylinder"
	Capsule  Shape = "capsule"
)

// Prop describes a body by its centre, which turns as a Pose does, and by half its size.
type Prop struct {
	Shape                     Shape
	X, Y, Z, Yaw, Pitch, Roll float64
	HX, HY, HZ, Radius        float64
	// Mass is in kg. A prop with none is fixed.
	Mass float64
	// IsKinematic makes a prop that only the rules move, such as a lift.
	IsKinematic bool
	// IsTrigger makes a prop that stops nothing, and reports what crosses it.
	IsTrigger bool
	// Surface is the name of one of the spec's surfaces, or "" for that of the ground there.
	Surface string
	// Tag is your own name for it, by which the page picks a model.
	Tag string
}

// Mesh is fixed triangles. With no Indices, each three vertices are one.
type Mesh struct {
	Positions    []float32
	Indices      []uint32
	Pose         Pose
	Surface, Tag string
}

// Level places a model that the server and the page gave the game. The rest is as for the driving kit's CreateLevel.
type Level struct {
	// Model is the name that WithModel was given.
	Model string
	Pose  Pose
	// Materials gives a surface to each material that it names.
	Materials map[string]string
	// Skip names objects and materials to leave out. If Only names any, all else is left out too.
	Skip, Only []string
	// Surface is what wheels find where nothing names a surface.
	Surface string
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

// Hit is where a ray or a shape met a body. Body is None for a miss.
type Hit struct {
	Body int
	// Distance is how far the ray or the shape went.
	Distance      float64
	Point, Normal Vec3
}

// JointType is the kind of a Joint.
type JointType string

// These are the driving kit's joints.
const (
	FixedJoint      JointType = "fixed"
	PointJoint      JointType = "point"
	HingeJoint      JointType = "hinge"
	SliderJoint     JointType = "slider"
	DistanceJoint   JointType = "distance"
	SwingTwistJoint JointType = "swingTwist"
)

// Joint holds two bodies together as they stand now. Its points and its axis are on the map.
type Joint struct {
	Type JointType
	// PointB is the other end of a DistanceJoint. An Axis of zero is +Y.
	// A FixedJoint or a SliderJoint needs no Point, and a DistanceJoint with neither point joins the bodies' centres.
	Point, PointB, Axis Vec3
	// Min and Max limit its position, in m or rad, unless both are 0. Swing is how far a SwingTwistJoint leans,
	// and at 0 is the driving kit's default.
	Min, Max, Swing float64
	// A greater force or torque breaks it. At 0 none does.
	BreakForce, BreakTorque float64
}

// Motor runs a joint at a Speed, or with HasTarget to a position. A MaxForce of 0 turns it off.
type Motor struct {
	MaxForce, Speed, Target float64
	HasTarget               bool
}

// JointState is how far a joint has turned or slid. IsAlive is false once it has broken or gone.
type JointState struct {
	IsAlive  bool
	Position float64
}

// Walk is the velocity that a character wants in one tick, in m/s along the map's axes.
type Walk struct {
	X, Z float64
	Jump bool
}
