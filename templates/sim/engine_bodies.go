package sim

// bodyEngine is the part of the engine for bodies that the game moves, joins and asks about.
type bodyEngine interface {
	// newCapsule makes a sphere if halfHeight is 0.
	newCapsule(halfHeight, radius float64) (any, error)
	newHull(points []HullPoint, rounding float64) (any, error)

	// setMotion wakes the body, unless both are zero.
	setMotion(id int, velocity, spin *Vec3)
	setFriction(id int, friction float64)
	setRestitution(id int, restitution float64)
	// setInverseInertia keeps the principal axes, and wakes nothing.
	setInverseInertia(id int, inverse *Vec3)

	// These two add all that they meet but triggers to found, in any order. overlapShape sets only each hit's body.
	castShape(shape any, pose *Pose, along *Vec3, found *shapeHits)
	overlapShape(shape any, pose *Pose, found *shapeHits)

	addJoint(plan *jointPlan) (engineBodyJoint, error)
}

// engineBodyJoint is the constraint of a joint between bodies.
type engineBodyJoint interface {
	remove()
	place() int
	// setSolverSteps takes 0 for the usual number.
	setSolverSteps(velocity, position int)
	// drive may wake the bodies.
	drive(drive *jointDrive)
	// readImpulses sets X and Y to the sizes of the last linear and angular impulse, without the motor's.
	readImpulses(out *Vec3)
}

// jointEnd is a joint in a body's own frame, measured from the centre of mass.
type jointEnd struct {
	body                int
	point, axis, normal Vec3
}

// jointPlan describes a constraint. Its position is that of the second end, seen from the first.
// A point joint is a swing-twist one with no limits.
type jointPlan struct {
	kind             BodyJointType
	first, second    jointEnd
	low, high, swing float64
}

// jointDrive is a motor that holds a rate, and is off with a maxForce of 0. A distance joint has the rest instead.
type jointDrive struct {
	rate, maxForce                float64
	low, high, stiffness, damping float64
}
