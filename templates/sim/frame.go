package sim

import "math"

// Surface names a kind of ground. It is a key of VehicleConfig.Surfaces, and the empty name means none.
type Surface string

// HeightFunc gives a height at a point of the map.
type HeightFunc = func(x, z float64) float64

// surroundings are the game's callbacks for a trailer's update.
type surroundings struct {
	// isSolidAt may be nil. It gets a map point, which in JS costs no garbage where two numbers would.
	isSolidAt func(point *Vec3) bool
}

// frame is what one update works with. The kit fills in the first part, and the components write the rest.
type frame struct {
	dt, wetness float64
	input       Input
	// These are what askSurface and askWater need to call the game's callbacks, or nil.
	surfaceAt, waterLevelAt any
	// hasGround is false while the collider under a vehicle is missing.
	hasGround bool

	// isCarried is whether it stands on something that moves.
	isCarried bool
	// speed is the level speed over what it stands on.
	speed, verticalSpeed float64
	// climbSpeed is the part of the vertical speed that is along its length, as on the wall of a loop.
	climbSpeed float64
	// taper is the share of the lock that is left at that speed, and gripLock the angle that a real car's tyres can use.
	taper, gripLock float64
	// turnRate is what full steering asks of tracks, and leanSine what it asks of a motorcycle.
	turnRate, leanSine float64
	// turnShare is the part of a motorcycle's steering that turns it. The rest is lost to slip.
	turnShare float64
	// isDriving is whether a pedal asks the car to move, and isPivoting whether the steering asks tracks to.
	isDriving, isPivoting bool
	controls              controls
	// The float line, where the water starts to lift, is floatDrop under the chassis' origin. The tyres end tyreDrop under it.
	floatDrop, tyreDrop float64
	// depth is how far the water stands over the float line. At 0 or less it lifts nothing.
	depth float64
	// buoyancy and waterDamping are the tuning's, while there is a depth.
	buoyancy, waterDamping float64
	// wading is from 0, dry tyres, to 1, water up to the float line.
	wading float64
	// lift and slowing are accelerations to add, upward and against the travel.
	lift, slowing float64
	// downforce is one toward the chassis' floor.
	downforce float64
	// isPinned is whether the parking rules hold it still in this step.
	isPinned bool

	// probe is the point that a callback is asked about.
	probe Vec3
	hit   rayHit
}

// beginUpdate replaces a bad step length or wetness. leaveCallback ends the update.
func (w *world) beginUpdate() {
	s := &w.frame
	if isUsable := s.dt > 0 && s.dt <= 1; !isUsable {
		w.ignore(spell("update")+".dt", s.dt, "above 0 and at most 1 s")
		s.dt = w.config.FixedDt
	}
	if math.IsNaN(s.wetness) {
		w.ignore(spell("env")+"."+spell("wetness"), s.wetness, "a number from 0 to 1")
		s.wetness = 0
	}
	w.enterCallback()
}

func (w *world) ignoreInput(name string) {
	w.ignore(spell("input")+"."+spell(name), math.NaN(), "a number")
}

// readInput counts a NaN as 0, and brings the rest into range.
func (w *world) readInput() {
	input := &w.frame.input
	if math.IsNaN(input.Throttle) {
		w.ignoreInput("throttle")
		input.Throttle = 0
	}
	if math.IsNaN(input.Brake) {
		w.ignoreInput("brake")
		input.Brake = 0
	}
	if math.IsNaN(input.Steer) {
		w.ignoreInput("steer")
		input.Steer = 0
	}
	if math.IsNaN(input.HandbrakeLevel) {
		w.ignoreInput("handbrakeLevel")
		input.HandbrakeLevel = 0
	}
	input.HandbrakeLevel = max(0, min(input.HandbrakeLevel, 1))
	if input.Handbrake && input.HandbrakeLevel == 0 {
		input.HandbrakeLevel = 1
	}
	input.Handbrake = input.HandbrakeLevel > 0
	input.Throttle = max(0, min(input.Throttle, 1))
	input.Brake = max(0, min(input.Brake, 1))
	input.Steer = max(-1, min(input.Steer, 1))
}

func badHeight(callback string, x, z, height float64) error {
	asked := spell(callback) + "(" + numberText(x) + ", " + numberText(z) + ")"
	return valueError(asked, height, "a height within "+numberText(maxLocalPosition)+" m of 0")
}

// findGround sets a point's Y to the ground's height there. Without heightAt the ground is at 0.
func (w *world) findGround(heightAt HeightFunc, point *Vec3) error {
	point.Y = 0
	if heightAt == nil {
		return nil
	}
	w.enterCallback()
	defer w.leaveCallback()
	height := heightAt(point.X, point.Z)
	if !isNumber(height) || math.Abs(height) > maxLocalPosition {
		return badHeight("heightAt", point.X, point.Z, height)
	}
	point.Y = height
	return nil
}
