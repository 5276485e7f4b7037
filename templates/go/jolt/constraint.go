//go:build ignore

package jolt

import (
	"fmt"
	"reflect"

	"github.com/joltgen/joltgen/out/go/internal/native"
)

// constraintState is what Go keeps for a [Constraint].
type constraintState struct {
	// uses are the hinges and sliders that a gear or a rack reads in each step.
	uses []Constraint
	// users counts the gears, racks and ragdolls that need the constraint.
	users int

	swingType   SwingType
	maxFraction float32
}

func (h Constraint) state() *constraintState { return h.object().state.(*constraintState) }

// Below this a spring's stiffness can round to zero, which Jolt divides by.
const minSpringStrength = 1e-6

func (s *SpringSettings) strength() (field string, value float32) {
	if s.Mode == SpringStiffnessAndDamping {
		return "Stiffness", s.Stiffness
	}
	return "Frequency", s.Frequency
}

func (s *SpringSettings) soft() bool {
	_, strength := s.strength()
	return strength > 0
}

func (s *SpringSettings) check(*call) error {
	if field, strength := s.strength(); strength > 0 && strength < minSpringStrength {
		return invalid(field, strength, "0 or at least 1e-6")
	}
	return nil
}

func (w *World) checkCreateConstraint(body1, body2 Body, settings ConstraintSettings) error {
	switch {
	case body1 == body2:
		return invalid("body2", "body1", "another body")
	case body1.slot().motion != Dynamic && body2.slot().motion != Dynamic:
		return invalid("body2.MotionType", body2.slot().motion, "Dynamic, since body1 is not")
	}
	for i, body := range [...]Body{body1, body2} {
		if body.slot().soft {
			return invalid(fmt.Sprintf("body%d", i+1), "soft", "a rigid body")
		}
		if err := checkLinkedMotion(settings.constraintSettingsKind(), body.slot().motion); err != nil {
			return within(fmt.Sprintf("body%d.MotionType", i+1), err)
		}
	}
	return nil
}

func (w *World) afterCreateConstraint(ptr native.Ptr, body1, body2 Body, settings ConstraintSettings) (Constraint, error) {
	return w.adoptConstraint(ptr, body1, body2, settings), nil
}

func (w *World) adoptConstraint(ptr native.Ptr, body1, body2 Body, settings ConstraintSettings) Constraint {
	state := new(constraintState)
	switch s := settings.(type) {
	case SixDOFConstraintSettings:
		state.swingType = s.SwingType
	case PathConstraintSettings:
		state.maxFraction = float32(s.segments())
	case GearConstraintSettings:
		state.use(s.Hinge1.Constraint, s.Hinge2.Constraint)
	case RackAndPinionConstraintSettings:
		state.use(s.Hinge.Constraint, s.Slider.Constraint)
	}
	return Constraint{handle: w.adopt(object{ptr: ptr, kind: settings.constraintSettingsKind(), pins: []Body{body1, body2}, ordered: true, state: state})}
}

func (s *constraintState) use(constraints ...Constraint) {
	for _, used := range constraints {
		if used != (Constraint{}) {
			used.state().users++
			s.uses = append(s.uses, used)
		}
	}
}

func (w *World) checkRemoveConstraint(constraint Constraint) error {
	if constraint.state().users > 0 {
		return fmt.Errorf("%w: remove the gear, rack or ragdoll that needs the %s first", ErrInUse, constraint.object().kind)
	}
	return nil
}

func (w *World) afterRemoveConstraint(constraint Constraint) error {
	for _, used := range constraint.state().uses {
		used.state().users--
	}
	w.forget(constraint.handle)
	return nil
}

// Bodies returns the two bodies in the order that [World.CreateConstraint] took them.
func (h Constraint) Bodies() (body1, body2 Body, err error) {
	if err := h.enter(reading, ""); err != nil {
		return Body{}, Body{}, err
	}
	defer h.world.leave(reading)
	pins := h.object().pins
	return pins[0], pins[1], nil
}

// AnyConstraint is a [Constraint] or a [Vehicle], which Jolt keeps in one list.
type AnyConstraint interface{ constraintHandle() handle }

func (h Constraint) constraintHandle() handle { return h.handle }
func (h Vehicle) constraintHandle() handle    { return h.handle }

// Order returns the constraint's place among the world's vehicles and constraints, from 0. A new one comes last, and
// removing one moves the last into its place.
func (h Constraint) Order() (int, error) { return h.place() }

// Order is [Constraint.Order] for a vehicle.
func (h Vehicle) Order() (int, error) { return h.place() }

func (h handle) place() (int, error) {
	if err := h.enter(reading, ""); err != nil {
		return 0, err
	}
	defer h.world.leave(reading)
	return h.object().place, nil
}

// SetConstraintOrder sets the order of the world's vehicles and constraints. List each of them exactly once. The order
// affects the simulation's results, and a raw state can be restored only with the order it was saved in.
func (w *World) SetConstraintOrder(order ...AnyConstraint) error {
	if err := w.enter(writing); err != nil {
		return err
	}
	defer w.leave(writing)
	c, seen := call{world: w}, make([]bool, len(w.objects))
	addresses := make([]uint64, len(order))
	for i, item := range order {
		var h handle
		if reflect.Indirect(reflect.ValueOf(item)).IsValid() {
			h = item.constraintHandle()
		}
		if err := c.object(h, "", false); err != nil {
			return within(indexed("order", i), err)
		}
		if seen[h.index] {
			return invalid(indexed("order", i), "a repeat", "each vehicle and constraint once")
		}
		seen[h.index], addresses[i] = true, uint64(h.toNative())
	}
	for i := range w.objects {
		if w.objects[i].ordered && !seen[i] {
			return invalid("order", fmt.Sprintf("missing a %s", w.objects[i].kind), "each vehicle and constraint once")
		}
	}
	native.World_ReorderConstraints(w.ptr, addresses)
	for place, item := range order {
		w.setPlace(item.constraintHandle().index, place)
	}
	w.structure++
	return nil
}
