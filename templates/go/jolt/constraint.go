//go:build ignore

package jolt

import (
	"cmp"
	"fmt"
	"reflect"

	"github.com/joltgen/joltgen/out/go/internal/native"
)

func (s *SwingTwistConstraintSettings) check(*call) error {
	return cmp.Or(
		checkPerpendicular("PlaneAxis1", s.PlaneAxis1, "TwistAxis1", s.TwistAxis1),
		checkPerpendicular("PlaneAxis2", s.PlaneAxis2, "TwistAxis2", s.TwistAxis2),
	)
}

func (w *World) checkCreateConstraint(body1, body2 Body, _ ConstraintSettings) error {
	switch {
	case body1 == body2:
		return invalid("body2", "body1", "another body")
	case body1.slot().motion != Dynamic && body2.slot().motion != Dynamic:
		return invalid("body2.MotionType", body2.slot().motion, "Dynamic, since body1 is not")
	}
	return nil
}

func (w *World) afterCreateConstraint(ptr native.Ptr, body1, body2 Body, settings ConstraintSettings) (Constraint, error) {
	return Constraint{w.adopt(object{ptr: ptr, kind: settings.constraintSettingsKind(), pins: []Body{body1, body2}, ordered: true})}, nil
}

func (w *World) afterRemoveConstraint(constraint Constraint) error {
	w.forget(constraint.handle)
	return nil
}

// AnyConstraint is a [Constraint] or a [Vehicle], which Jolt keeps in one list.
type AnyConstraint interface{ constraintHandle() handle }

func (h Constraint) constraintHandle() handle { return h.handle }
func (h Vehicle) constraintHandle() handle    { return h.handle }

// SetConstraintOrder puts the world's vehicles and constraints, each given once, in that order.
// The order shapes the simulation's results, and a raw state restores only into the order it was saved in.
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
	w.structure++
	return nil
}
