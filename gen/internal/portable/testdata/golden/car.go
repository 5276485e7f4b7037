//go:build ignore

// A small car, written as the simulation is.

package car

import (
	"errors"
	"fmt"
	"math"
)

// maxWheels is the most wheels that one car can have.
const maxWheels = 8

// Gear is a position of the gear lever.
type Gear int32

// The gears, in the order of the lever.
const (
	GearReverse Gear = iota - 1
	// GearNeutral lets the car roll.
	GearNeutral
	GearFirst // The lowest forward gear.
)

// IsEngaged is true if the engine turns the wheels.
func (g Gear) IsEngaged() bool { return g != GearNeutral }

// Vec3 is a position or a velocity.
type Vec3 struct{ X, Y, Z float64 }

// Length is in metres.
func (v Vec3) Length() float64 {
	return math.Sqrt(float64(v.X*v.X) + float64(v.Y*v.Y) + float64(v.Z*v.Z))
}

// engine is the physics library, which each language provides in its own way.
type engine interface {
	// Velocity writes the velocity of a body.
	Velocity(id uint32, into *Vec3)
	AddForce(id uint32, force Vec3) error
}

type wheel struct {
	// offset is from the centre of mass.
	offset     Vec3
	isGrounded bool // As of the last step.
}

// Car is one vehicle.
// It keeps what it needs between steps.
type Car struct {
	ID       uint32
	RPMLimit float64 `json:"rpmLimit"`
	// CrawlSpeed is nil if the car does not crawl.
	CrawlSpeed *float64

	engine                    engine
	gear                      Gear
	wheels                    []wheel
	grounded                  []int
	velocity, previous, force Vec3
}

// AddWheel refuses more than maxWheels.
func (c *Car) AddWheel(offset Vec3) error {
	if len(c.wheels) == maxWheels {
		return errors.New(fmt.Sprintf("car %d already has %d wheels", c.ID, maxWheels))
	}
	c.wheels = append(c.wheels, wheel{offset: offset, isGrounded: true})
	return nil
}

// Step pushes the car forward. It makes no object.
func (c *Car) Step(throttle float64) error {
	c.previous = c.velocity
	c.engine.Velocity(c.ID, &c.velocity)

	// The list is refilled in every step.
	c.grounded = c.grounded[:0]
	for i, w := range c.wheels {
		if w.isGrounded && w.offset.Y < 0 {
			c.grounded = append(c.grounded, i)
		}
	}

	switch speed := c.velocity.Length(); {
	case !c.gear.IsEngaged():
		return nil
	case c.CrawlSpeed != nil && speed > *c.CrawlSpeed:
		throttle = 0 // Fast enough.
	}
	c.force = Vec3{Z: float64(throttle * float64(len(c.grounded)) / (2 * maxWheels))}
	return c.engine.AddForce(c.ID, c.force)
}
