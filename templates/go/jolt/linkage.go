//go:build ignore

package jolt

import (
	"fmt"
	"math"

	"github.com/joltgen/joltgen/out/go/internal/native"
)

// CurrentLength, as a limit of a distance constraint or a pulley, stands for its length when it is created.
const CurrentLength = -1

func checkLengths(lowerField string, lower float32, upperField string, upper float32) error {
	switch {
	case lower < 0 && lower != CurrentLength:
		return invalid(lowerField, lower, "at least 0 m, or CurrentLength")
	case upper != CurrentLength && upper < max(lower, 0):
		return invalid(upperField, upper, "at least 0 m and "+lowerField+", or CurrentLength")
	}
	return nil
}

func (s *DistanceConstraintSettings) check(*call) error {
	return checkLengths("MinDistance", s.MinDistance, "MaxDistance", s.MaxDistance)
}

func (s *PulleyConstraintSettings) check(*call) error {
	return checkLengths("MinLength", s.MinLength, "MaxLength", s.MaxLength)
}

func checkBothOrNeither(field1 string, guide1 Constraint, field2 string, guide2 Constraint) error {
	if (guide1 == Constraint{}) != (guide2 == Constraint{}) {
		return invalid(field1, "given without "+field2+" or the reverse", "both or neither")
	}
	return nil
}

func (s *GearConstraintSettings) check(*call) error {
	// A hinge's angle wraps around at half a turn. With a fractional ratio, Jolt would mistake that jump for drift.
	if ratio := float64(s.Ratio); s.Hinge1 != (HingeConstraint{}) && ratio != math.Floor(ratio) {
		return invalid("Ratio", s.Ratio, "a whole number, or no Hinge1 and Hinge2")
	}
	return checkBothOrNeither("Hinge1", s.Hinge1.Constraint, "Hinge2", s.Hinge2.Constraint)
}

func (s *RackAndPinionConstraintSettings) check(*call) error {
	return checkBothOrNeither("Hinge", s.Hinge.Constraint, "Slider", s.Slider.Constraint)
}

// checkLinkedMotion refuses the bodies that Jolt's gears, racks and pulleys would push as if they were dynamic.
func checkLinkedMotion(kind string, motion MotionType) error {
	switch {
	case (kind == "GearConstraint" || kind == "RackAndPinionConstraint") && motion != Dynamic:
		return invalid("", motion, "Dynamic for a "+kind)
	case kind == "PulleyConstraint" && motion == Kinematic:
		return invalid("", motion, "Dynamic or Static for a "+kind)
	}
	return nil
}

func init() {
	onRebase(rebaseConstraints, func(w *World, f frame) {
		for i := range w.objects {
			if o := &w.objects[i]; o.kind == "PulleyConstraint" {
				o.ptr = native.PulleyConstraint_Rebase(w.ptr, o.ptr, native.Quat(f.rotation), native.Vec3(f.translation))
			}
		}
	})
}

func (s *PathConstraintSettings) segments() int {
	if s.Looping {
		return len(s.Points)
	}
	return len(s.Points) - 1
}

func (s *PathConstraintSettings) check(*call) error {
	for i := range s.segments() {
		next := (i + 1) % len(s.Points)
		if err := checkPathSegment(s.Points[i], s.Points[next]); err != nil {
			return within(fmt.Sprintf("Points[%d] to Points[%d]", i, next), err)
		}
	}
	return within("Fraction", checkFraction(s.Fraction, float32(s.segments())))
}

func (h PathConstraint) checkSetTargetFraction(fraction float32) error {
	return within("fraction", checkFraction(fraction, h.state().maxFraction))
}

func checkFraction(fraction, end float32) error {
	if fraction > end {
		return invalid("", fraction, fmt.Sprintf("at most %v, where the path ends", end))
	}
	return nil
}

// checkPathSegment makes sure that the cross product of the normal and the tangent is never near zero on a segment,
// because Jolt normalises it.
func checkPathSegment(from, to PathPoint) error {
	const minLength, minShare = 1e-3, 1e-3
	length := func(v Vec3) float64 { return math.Sqrt(v.lengthSquared()) }
	chord := mix(1, to.Position, -1, from.Position)
	if length(chord) < minLength {
		return invalid("", "under 1 mm", "points that are further apart")
	}
	// The tangent is the quadratic Bézier curve on these three, so none is longer than the longest of them,
	// and the cross product changes by less than six times that over the segment.
	first, middle, last := from.Tangent, mix(3, chord, -1, mix(1, from.Tangent, 1, to.Tangent)), to.Tangent
	longest := max(length(first), length(middle), length(last))
	for t := float32(0); t <= 1; {
		tangent := mix(1-t, mix(1-t, first, t, middle), t, mix(1-t, middle, t, last))
		normal := mix(1-t, from.Normal, t, to.Normal)
		along := normal.dot(tangent)
		share := math.Sqrt(max(normal.lengthSquared()*tangent.lengthSquared()-along*along, 0)) / longest
		if share < minShare {
			return invalid("", "a curve that stops or runs along its normal", "tangents towards the next point, and normals across them")
		}
		t += float32(share / 8)
	}
	return nil
}

// mix returns a*u + b*v.
func mix(a float32, u Vec3, b float32, v Vec3) Vec3 {
	return Vec3{a*u.X + b*v.X, a*u.Y + b*v.Y, a*u.Z + b*v.Z}
}
