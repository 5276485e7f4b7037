package sim

// noBody is the id that stands for no body.
const noBody = -1

// engine is all that the simulation may ask of Jolt. Each kit has an adapter for it, which makes
// no decisions. Bodies are known by Jolt's id, and a shape is the adapter's own object.
//
// Positions are measured from the world's origin. The adapter rounds numbers to float32.
type engine interface {
	// reserve refuses work that the engine has no memory for. A body and a part of a shape are an
	// item each.
	reserve(items, wheels int) error
	// isOutOfMemory tells such a refusal, also of a new shape, from one that every engine would give.
	isOutOfMemory(err error) bool

	// Each new shape has one reference, which releaseShape gives up.
	newBox(half *Vec3, rounding float64) (any, error)
	newCylinder(halfHeight, radius, rounding float64) (any, error)
	// newCompound moves the centre of mass by shift, unless that is nil.
	newCompound(parts []shapePart, shift *Vec3) (any, error)
	// newHeightfield may be called from any goroutine. Its origin is at the second sample of the second row.
	// Bodies slide over every edge of up to 90 degrees, which is how Jolt sees the edge of a hole.
	newHeightfield(heights []float32, side int, cellSize float64, blockSize int) (any, error)
	// seams is empty, or has three bits for each triangle. Bodies slide over the edges whose bits are set.
	newMesh(positions []float32, indices []uint32, seams []byte) (any, error)
	releaseShape(shape any)
	readCenterOfMass(shape any, out *Vec3)
	// innerRadius is the radius of a ball that fits in the thinnest part of a shape.
	innerRadius(shape any) float64
	// castRayAt gives how far along a ray in a shape's own frame it is hit, or 1.
	castRayAt(shape any, from, along *Vec3) float64

	// addBody takes the pose from pose, and all else from recipe. It returns false if the id's slot is taken.
	addBody(id int, s *shape, recipe *bodyRecipe, layer int, pose *Pose, isAwake bool) (bool, error)
	removeBody(id int) error
	// bodyCount and bodyIDs include the bodies that the game made directly on Jolt.
	bodyCount() int
	bodyIDs() []int
	readBody(id int, out *motion, spin *Vec3)
	// readPointVelocity gives zero for a body that is gone.
	readPointVelocity(id int, point, out *Vec3)
	// setPosition does not wake the body. teleport wakes it, and stops it.
	setPosition(id int, position *Vec3)
	teleport(id int, pose *Pose)
	setVelocity(id int, velocity *Vec3)
	setAwake(id int, isAwake bool)
	setAllowSleeping(id int, isAllowed bool)
	setGravityFactor(id int, factor float64)
	setLayer(id, layer int)
	// setSwept has Jolt cast a fast body along its path, so that it does not pass through things.
	setSwept(id int, isSwept bool)
	// swapShape keeps the mass and the inertia, and the position must be set next. Unlike Jolt's SetShape, it leaves no
	// flag up for the next step, which a snapshot would lack.
	swapShape(id int, shape any)
	// refitBody sets the mass, the inertia, the friction, the restitution and the damping as addBody would.
	refitBody(id int, recipe *bodyRecipe) error
	invalidateContacts(id int)
	// readProperties and setProperties are for a body that was made to move.
	readProperties(id int, out *bodyProperties)
	setProperties(id int, properties *bodyProperties)
	// readCollider returns false for a body that is gone.
	readCollider(id int, out *collider) bool
	readBounds(id int, out *bounds)
	// findMoving adds the bodies that were made to move and whose own bounds touch a box. findAwake adds those that are awake.
	findMoving(box *bounds, found *idList)
	findAwake(found *idList)

	// findObject names a constraint or character that the game made directly on Jolt and that uses a body, or
	// gives "". With noBody, any in the world will do.
	findObject(id int) string
	// moveObjects moves the game's characters and anchors. If it cannot, it moves none, and names the one at fault.
	moveObjects(by *Vec3) string

	bodyEngine() bodyEngine

	addVehicle(id int, settings *vehicleSettings) (engineVehicle, error)
	addHitch(tractor, trailer int, settings *hitchSettings) (engineJoint, error)
	// orderJoints makes the order of Jolt's constraints that of the list.
	orderJoints(joints []*joint)

	// step runs one fixed step. With collision events on, it gives each new contact to the world's touch.
	step(out *overflow) error
	// castRay returns whether it hit anything but a trigger. It sets the hit's fraction, normal and body.
	castRay(from, along *Vec3, ignored int, out *rayHit) bool
	// findOverlaps calls found for each dynamic body that is inside a trigger, maybe more than once.
	findOverlaps(trigger *body, found *events)

	// joltVersion has a byte for each part of the version. For any other build than the kit's own, it is a
	// negative checksum of that build.
	joltVersion() int
	// saveState adds the bytes of Jolt's SaveState. leftOut holds ids of static bodies, in the order of their slots.
	saveState(out *byteBuffer, leftOut []int) error
	// restoreState returns false if the state is not of the world's bodies and constraints.
	restoreState(state []byte, leftOut []int) bool
}

// engineJoint is one of Jolt's constraints.
type engineJoint interface {
	remove()
	// place is its index in Jolt's list of constraints.
	place() int
}

type bounds struct{ low, high Vec3 }

// idList collects bodies, in any order.
type idList struct{ ids []int }

func (l *idList) add(id int) { l.ids = append(l.ids, id) }

// motion is a body's pose and velocity.
type motion struct {
	pose     Pose
	velocity Vec3
	isAwake  bool
}

// shapePart is a box in a compound, a sphere if it has a radius, or a shape that is built already.
type shapePart struct {
	shape            *shape
	pose             Pose
	half             Vec3
	rounding, radius float64
}

// hitchSettings describes the joint at a tow ball. Each point is measured from its body's centre of mass.
// The limits are about each body's own up and forward, so that zero is straight behind.
type hitchSettings struct {
	ball, coupler Vec3
	limits        *Joint
	// roll is the stop about the tractor's forward, where the limits' tilt is that in pitch.
	roll float64
}
