package netplay

// physics is one world of the driving kit. Each kit has an adapter, which decides nothing: templates/go/netplay/physics*.go
// and templates/js/net/physics.js. It is given only bodies and joints that exist. A call that fails ends the match.
type physics interface {
	dt() float64
	maxRayLength() float64
	// sin and cos are the kit's exact ones.
	sin(angle float64) float64
	cos(angle float64) float64

	addGround(ground *Ground)
	openRing(chunkSize float64, cells int, heightsOf func(column, row int) []float32)
	// ensureGround builds the ring's chunk under a point, and updateRing keeps those around some points.
	ensureGround(x, z float64)
	updateRing(points []Vec3)
	addMesh(mesh *Mesh, rotation *Quat, tag string) int
	addLevel(level *Level, model any, rotation *Quat) int
	// addHull and addCompound keep a shape, which a later Prop may name.
	addHull(name Shape, points []Vec3)
	addCompound(name Shape, parts []ShapePart)
	setSurfaces(surfaceAt func(x, z float64) string)
	setWater(levelAt func(x, z float64) float64)

	// A Prop that an adapter gets has a Shape that exists.
	addProp(prop *Prop, rotation *Quat) int
	removeBody(body int)
	moveBody(body int, position *Vec3, rotation *Quat, isAtOnce bool)
	// setVelocity may get a nil spin, and push a nil point.
	setVelocity(body int, velocity, spin *Vec3)
	push(body int, impulse, point *Vec3)
	setGroup(body, group int)
	// readBody reports whether there is such a body.
	readBody(body int, out *Body) bool
	castRay(from, direction *Vec3, length float64, ignore int, out *Hit)
	castShape(probe *Prop, rotation *Quat, direction *Vec3, length float64, ignore int, out *Hit)
	overlap(probe *Prop, rotation *Quat) []int

	// addJoint and setMotor take NaN for a number that is not set, and nil for a point or a motor.
	addJoint(a, b int, joint *Joint, pointB *Vec3) int
	setMotor(joint int, motor *Motor)
	removeJoint(joint int)
	readJoint(joint int, out *JointState)

	addCar(preset string, at *Spot) int
	removeCar(body int)
	// measureCar gives half the size of a car's body.
	measureCar(body int, out *Vec3)
	placeCar(body int, at *Spot)
	drive(body int, controls *Controls, wetness float64)
	retune(body int, preset string, by *factors)
	setLight(body int, isLight bool)
	readCar(body int, out *CarState)
	// addRoute takes NaN for a number that is not set.
	addRoute(route *Route)
	follow(body, route int, out *Controls)

	// addTrailer takes the body of a car or of a trailer.
	addTrailer(tractor int, preset string) int
	removeTrailer(body int)
	// measureTrailer gives each box of its collider to add.
	measureTrailer(body int, add func(centre, half *Vec3))
	placeTrailer(body int, at *Spot)
	hitch(body int) bool
	unhitch(body int)
	isHitched(body int) bool
	tow(body int)

	addCharacter(at *Spot) int
	removeCharacter(body int)
	measureCharacter(body int, out *Vec3)
	placeCharacter(body int, at *Spot)
	walk(body int, walk *Walk)
	enter(body, car int) bool
	exit(body int) bool
	// seatOf gives the body of the car that a character is in, or None.
	seatOf(body int) int

	// guard runs the rules. If a call fails and they then trip over its result, the call's error is the one that counts.
	guard(rules func())
	// locate adds the rules' file and line to the name of the call that is running, unless an error's stack has them.
	locate(call string) string
	markScenery()
	// step calls the match's runRules, steps, and then calls its crossed and collided.
	step()
	stateHash() int
	addSnapshot(out *byteBuffer)
	restore(data []byte) error
	close()
}
