package sim

import (
	"math"
	"slices"
)

// A character is a dynamic cylinder that never turns, and floats a step's height above its feet. Since it is a body,
// it pushes and is pushed, fires triggers and is saved like any other. In each step the kit feels for the ground
// under it, and sets its velocity.
type character struct {
	world  *world
	config *CharacterConfig
	// tuning is the config as a snapshot stores it.
	tuning []byte
	state  characterState
	// body is nil once it has gone. foot is the sphere that feels for the ground.
	body *body
	foot *shape
	// middle is the config's, and toFeet how far the foot drops from there. leastUp is the cosine of maxSlope.
	middle, toFeet, leastUp float64
	// previous and previousYaw are where the last step started, for drawing.
	previous    Vec3
	previousYaw float64
	// handle is the kit's object that the game knows it by.
	handle any
	// lastTag is the tag that its body had, once that has gone.
	lastTag string
}

// middle is the height of its body's centre above its feet.
func (o *CharacterConfig) middle() float64 { return float64((o.Height + o.StepHeight) / 2) }

// findStand gives the place of its body's centre at a spawn.
func (w *world) findStand(o *CharacterConfig, spawn *Spawn, ignored int) (Vec3, error) {
	at := Vec3{spawn.X, numberOr(spawn.Y, 0), spawn.Z}
	if spawn.Y == nil && w.isInReach(&at) {
		// One long ray would be coarse where most ground is.
		half := min(float64(w.config.MaxRayLength/2), float64(maxSpawnHeight/2))
		heights := []float64{maxSpawnHeight, half, -half, -maxSpawnHeight}
		for i := 1; i < len(heights); i++ {
			if hit := w.castRay(&Vec3{at.X, heights[i-1], at.Z}, &Vec3{Y: -1}, heights[i-1]-heights[i], ignored); hit != nil {
				at.Y = hit.point.Y
				break
			}
		}
	}
	at.Y += o.middle()
	return at, w.checkReach(&at)
}

// newCharacter keeps the config, which has passed its record's check.
func (w *world) newCharacter(o *CharacterConfig) (*character, error) {
	if err := w.checkIdle("Character"); err != nil {
		return nil, err
	}
	if err := checkNumber("Character", spell("stepHeight"), o.StepHeight, 0, float64(o.Height/2)); err != nil {
		return nil, err
	}
	g := &w.gameplay
	at, err := w.findStand(o, &o.Spawn, noBody)
	if err != nil {
		return nil, err
	}
	recipe := dynamicRecipe(at, Quat{W: 1}, o.Mass, 0, 0, 0)
	recipe.IsUpright = true
	recipe.AllowSleeping = false
	recipe.Shape.Cylinder = &cylinderSize{o.Height - o.middle(), o.Radius}
	id, err := w.addProp(&prop{recipe: recipe, tag: o.Tag, isAwake: true})
	if err != nil {
		return nil, err
	}
	g.lastCharacterID++
	c := &character{world: w, config: o, tuning: encode(o, true), state: defaultCharacterState()}
	c.state.ID = g.lastCharacterID
	c.state.BodyID = id
	c.state.Yaw = wrapAngle(o.Yaw)
	return c, c.open()
}

// open puts it in the world, on the body that its state names.
func (c *character) open() error {
	w, o := c.world, c.config
	radius := min(float64(o.Radius*footShare), float64(o.Height/4))
	foot, err := w.buildShape(&shapeRecipe{Capsule: &capsuleSize{0, radius}})
	if err != nil {
		return err
	}
	c.foot = foot
	c.middle = o.middle()
	c.toFeet = c.middle - radius
	c.leastUp = cos(o.MaxSlope)
	c.body = w.bodies.get(c.state.BodyID)
	c.body.character = c
	w.gameplay.characters = append(w.gameplay.characters, c)
	w.gameplay.changes++
	w.sortBody(c.body)
	c.startBlend()
	return nil
}

// release takes it out of the world, and leaves its body.
func (c *character) release() {
	g := &c.world.gameplay
	c.world.release(c.foot)
	c.lastTag = c.body.tag
	c.body.character = nil
	c.body = nil
	at := slices.Index(g.characters, c)
	g.characters = slices.Delete(g.characters, at, at+1)
	g.changes++
}

// close does nothing a second time.
func (c *character) close() error {
	if c.body == nil {
		return nil
	}
	if err := c.world.checkIdle("dispose"); err != nil {
		return err
	}
	return c.world.removeBody(c.body.id, false)
}

func (c *character) tag() string {
	if c.body == nil {
		return c.lastTag
	}
	return c.body.tag
}

// read returns its feet on the map, and its velocity. The next call of the world's overwrites the result.
func (c *character) read() *motion {
	if seat := c.seat(); seat != nil {
		return seat.chassis.read()
	}
	w := c.world
	m := &w.gameplay.motion
	w.engine.readBody(c.body.id, m, &w.gameplay.spin)
	toMap(&m.pose.Position, &w.origin)
	m.pose.Position.Y -= c.middle
	return m
}

func (c *character) startBlend() {
	c.previous = c.read().pose.Position
	c.previousYaw = c.state.Yaw
}

// blend is read with its heading, at a share of the way through the last step.
func (c *character) blend(alpha float64) *Pose {
	pose, back := &c.world.gameplay.pose, 0.0
	if alpha < 1 {
		back = 1 - max(alpha, 0)
	}
	pose.Position = c.read().pose.Position
	pose.Position.scale(1 - back)
	pose.Position.addScaled(&c.previous, back)
	half := float64((c.state.Yaw - float64(wrapAngle(c.state.Yaw-c.previousYaw)*back)) / 2)
	pose.Rotation = Quat{0, sin(half), 0, cos(half)}
	return pose
}

// update takes what it is asked for in the next step from the scratch. The step does the work, once all else has moved.
func (c *character) update() {
	w := c.world
	input := &w.gameplay.input
	w.frame.wetness = 0
	w.beginUpdate()
	w.leaveCallback()
	if math.IsNaN(input.X) {
		w.ignoreInput("x")
		input.X = 0
	}
	if math.IsNaN(input.Z) {
		w.ignoreInput("z")
		input.Z = 0
	}
	c.state.WishX = max(-maxWalkSpeed, min(input.X, maxWalkSpeed)) + 0
	c.state.WishZ = max(-maxWalkSpeed, min(input.Z, maxWalkSpeed)) + 0
	c.state.Jumps = input.Jump
}

// place takes a spawn that has been checked. It leaves a vehicle, and stands still.
func (c *character) place(spawn *Spawn, yaw float64) error {
	if err := c.world.checkStill(); err != nil {
		return err
	}
	w := c.world
	at, err := w.findStand(c.config, spawn, c.body.id)
	if err = either(err, checkYaw("place", yaw)); err == nil {
		c.state.Yaw = wrapAngle(yaw)
		c.standAt(w.toLocal(&at), &Vec3{})
	}
	return err
}

// standAt takes its body's centre, measured from the origin.
func (c *character) standAt(position, velocity *Vec3) {
	w := c.world
	c.state.Seat = noBody
	c.leaveGround()
	c.state.Carry = *velocity
	w.sortBody(c.body)
	to := *position
	w.engine.readBody(c.body.id, &w.motion, &w.gameplay.spin)
	by := to.minus(w.motion.pose.Position)
	for _, b := range w.findStrapped(c.body) {
		w.engine.readBody(b.id, &w.motion, &w.gameplay.spin)
		if at := w.motion.pose.Position.plus(by); at.size() < maxLocalPosition {
			w.slide(b, &at)
			w.engine.bodyEngine().setMotion(b.id, &c.state.Carry, &Vec3{})
		}
	}
	w.engine.teleport(c.body.id, &Pose{to, Quat{W: 1}})
	w.engine.bodyEngine().setMotion(c.body.id, &c.state.Carry, &Vec3{})
	c.startBlend()
}
