//go:build ignore

package driving

import (
	"fmt"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// Character is a person on foot. It climbs steps and slopes, rides what it stands on, pushes props and is pushed.
type Character struct {
	world *World
	row   *character
}

// NewCharacter adds a character. Start config from [DefaultCharacterConfig].
func NewCharacter(world *World, config CharacterConfig) (*Character, error) {
	config = config.clone()
	if err := firstError(world.check(), validate("CharacterConfig", &config)); err != nil {
		return nil, err
	}
	row, err := world.sim.newCharacter(&config)
	if err != nil {
		return nil, world.result(err)
	}
	return world.characterOf(row), world.result(nil)
}

func (w *World) characterOf(row *character) *Character {
	if row.handle == nil {
		row.handle = &Character{w, row}
	}
	return row.handle.(*Character)
}

// Characters is [World.Vehicles] for characters.
func (w *World) Characters() []*Character {
	return get(w, func() []*Character { return w.listParts().characters })
}

func (c *Character) isMade() bool { return c != nil && c.row != nil }

func (c *Character) isLive() bool { return c.isMade() && c.row.body != nil }

func (c *Character) check() error {
	switch {
	case c.isLive():
		return c.world.check()
	case c.isMade() && c.world.sim.isClosed:
		return ErrClosed
	}
	return fmt.Errorf("%w: this character was closed, or a restore removed it", ErrRemoved)
}

// ID counts from 1 in each world, and outlasts a restore.
func (c *Character) ID() int {
	if !c.isMade() {
		return 0
	}
	return c.row.state.ID
}

// Tag is your own name for it, which is also its body's.
func (c *Character) Tag() string {
	if !c.isMade() {
		return ""
	}
	return c.row.tag()
}

// Config returns a copy of its config.
func (c *Character) Config() (config CharacterConfig) {
	if c.isMade() {
		config = c.row.config.clone()
	}
	return config
}

// Update says what it should do in the next step. Without a call, it stands still.
func (c *Character) Update(dt float64, input CharacterInput) error {
	if err := c.check(); err != nil {
		return err
	}
	sim := c.world.sim
	if err := sim.checkIdle("update"); err != nil {
		return err
	}
	sim.frame.dt, sim.gameplay.input = dt, input
	c.row.update()
	return c.world.result(nil)
}

// Body is what rays hit and events name.
func (c *Character) Body() jolt.Body {
	if !c.isLive() {
		return jolt.Body{}
	}
	return c.world.engine.body(c.row.body.id)
}

// Pose is where its feet are and the way that it faces. In a vehicle, the position is the vehicle's.
func (c *Character) Pose() Pose { return c.BlendedPose(1) }

// BlendedPose is the pose to draw, for the alpha that [World.Step] returned.
func (c *Character) BlendedPose(alpha float64) Pose {
	if !c.isLive() {
		return Pose{}
	}
	return *c.row.blend(alpha)
}

// Velocity is over the map, in m/s.
func (c *Character) Velocity() Vec3 {
	if !c.isLive() {
		return Vec3{}
	}
	return c.row.read().velocity
}

// Grounded reports whether it stood on something in the last step.
func (c *Character) Grounded() bool { return c.isLive() && c.row.state.Ground != noBody }

// Ground is what it stands on, or the zero Body.
func (c *Character) Ground() jolt.Body {
	if !c.isLive() {
		return jolt.Body{}
	}
	return c.world.engine.body(c.row.state.Ground)
}

// Vehicle is what it is in, or nil.
func (c *Character) Vehicle() *Vehicle {
	if !c.isLive() || c.row.seat() == nil {
		return nil
	}
	return c.world.vehicleOf(c.row.seat())
}

// Enter gets into a vehicle. It returns false if that is out of reach, or if the character is in one already.
func (c *Character) Enter(vehicle *Vehicle) (bool, error) {
	if err := c.check(); err != nil {
		return false, err
	}
	for _, a := range c.world.sim.actors {
		if a.handle == any(vehicle) {
			isIn, err := c.row.enter(a)
			return isIn, c.world.result(err)
		}
	}
	return false, valueError("Enter.vehicle", "unknown", "a vehicle that is in the character's world")
}

// Exit gets out beside the vehicle. It returns false if there is no room, or if the character is on foot.
func (c *Character) Exit() (bool, error) {
	if err := c.check(); err != nil {
		return false, err
	}
	isOut, err := c.row.exit()
	return isOut, c.world.result(err)
}

// Place puts its feet somewhere at once, out of any vehicle.
func (c *Character) Place(spawn Spawn, yaw float64) error {
	if err := firstError(c.check(), validate("Spawn", &spawn)); err != nil {
		return err
	}
	return c.world.result(c.row.place(&spawn, yaw))
}

// Close removes it from its world. A second time does nothing.
func (c *Character) Close() error {
	if !c.isLive() {
		return nil
	}
	return c.world.result(c.row.close())
}
