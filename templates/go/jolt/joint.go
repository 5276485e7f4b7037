//go:build ignore

package jolt

import (
	"cmp"
	"math"
)

// HingeAt returns the default hinge with the same world-space frame on both bodies, so that its angle starts at 0.
func HingeAt(point, hingeAxis, normalAxis Vec3) HingeConstraintSettings {
	s := DefaultHingeConstraintSettings()
	s.Point1, s.HingeAxis1, s.NormalAxis1 = point, hingeAxis, normalAxis
	s.Point2, s.HingeAxis2, s.NormalAxis2 = point, hingeAxis, normalAxis
	return s
}

// SliderAt returns the default slider with the same world-space frame on both bodies, so that its position starts at 0.
func SliderAt(point, sliderAxis, normalAxis Vec3) SliderConstraintSettings {
	s := DefaultSliderConstraintSettings()
	s.Point1, s.SliderAxis1, s.NormalAxis1 = point, sliderAxis, normalAxis
	s.Point2, s.SliderAxis2, s.NormalAxis2 = point, sliderAxis, normalAxis
	return s
}

// SwingTwistAt returns the default swing-twist joint with the same world-space frame on both bodies.
// Its limits are all 0 until they are set.
func SwingTwistAt(point, twistAxis, planeAxis Vec3) SwingTwistConstraintSettings {
	s := DefaultSwingTwistConstraintSettings()
	s.Point1, s.TwistAxis1, s.PlaneAxis1 = point, twistAxis, planeAxis
	s.Point2, s.TwistAxis2, s.PlaneAxis2 = point, twistAxis, planeAxis
	return s
}

// SixDOFAt returns the default six-DOF joint with the same world-space frame on both bodies.
// Its axes are all free until they are set.
func SixDOFAt(point, axisX, axisY Vec3) SixDOFConstraintSettings {
	s := DefaultSixDOFConstraintSettings()
	s.Point1, s.AxisX1, s.AxisY1 = point, axisX, axisY
	s.Point2, s.AxisX2, s.AxisY2 = point, axisX, axisY
	return s
}

func checkAutoDetect(autoDetect bool, space ConstraintSpace) error {
	if autoDetect && space != WorldSpace {
		return invalid("AutoDetectPoint", true, "false unless Space is WorldSpace")
	}
	return nil
}

func checkHasPlay(lower, upper float32, spring SpringSettings) error {
	if lower == upper && !spring.soft() {
		return invalid("LimitsMax", upper, "above LimitsMin, or a LimitsSpring; a fixed constraint allows no movement")
	}
	return nil
}

func (s *FixedConstraintSettings) check(*call) error {
	return cmp.Or(
		checkAutoDetect(s.AutoDetectPoint, s.Space),
		checkPerpendicular("AxisY1", s.AxisY1, "AxisX1", s.AxisX1),
		checkPerpendicular("AxisY2", s.AxisY2, "AxisX2", s.AxisX2),
	)
}

func (s *HingeConstraintSettings) check(*call) error {
	return cmp.Or(
		checkPerpendicular("NormalAxis1", s.NormalAxis1, "HingeAxis1", s.HingeAxis1),
		checkPerpendicular("NormalAxis2", s.NormalAxis2, "HingeAxis2", s.HingeAxis2),
		checkHasPlay(s.LimitsMin, s.LimitsMax, s.LimitsSpring),
	)
}

func (s *SliderConstraintSettings) check(*call) error {
	return cmp.Or(
		checkAutoDetect(s.AutoDetectPoint, s.Space),
		checkPerpendicular("NormalAxis1", s.NormalAxis1, "SliderAxis1", s.SliderAxis1),
		checkPerpendicular("NormalAxis2", s.NormalAxis2, "SliderAxis2", s.SliderAxis2),
		checkHasPlay(s.LimitsMin, s.LimitsMax, s.LimitsSpring),
	)
}

func (s *SwingTwistConstraintSettings) check(*call) error {
	return cmp.Or(
		checkPerpendicular("PlaneAxis1", s.PlaneAxis1, "TwistAxis1", s.TwistAxis1),
		checkPerpendicular("PlaneAxis2", s.PlaneAxis2, "TwistAxis2", s.TwistAxis2),
	)
}

func (s *SixDOFConstraintSettings) check(*call) error {
	for i := range s.Axes {
		if err := s.Axes[i].checkOn(SixDOFAxis(i), s.SwingType); err != nil {
			return within(indexed("Axes", i), err)
		}
	}
	return cmp.Or(
		checkPerpendicular("AxisY1", s.AxisY1, "AxisX1", s.AxisX1),
		checkPerpendicular("AxisY2", s.AxisY2, "AxisX2", s.AxisX2),
	)
}

func (s *SixDOFAxisSettings) check(*call) error {
	switch {
	case s.Mode == AxisLimited && s.Min >= s.Max:
		return invalid("Max", s.Max, "above Min")
	case s.Mode != AxisLimited && (s.Min != 0 || s.Max != 0):
		return invalid("Mode", s.Mode, "AxisLimited, since Min or Max is set")
	}
	return nil
}

// checkOn refuses the settings that Jolt would silently change or ignore on a rotation axis.
func (s *SixDOFAxisSettings) checkOn(axis SixDOFAxis, swing SwingType) error {
	switch {
	case axis < SixDOFRotationX:
		return nil
	case s.LimitsSpring.soft():
		return invalid("LimitsSpring", "soft", "none on a rotation")
	case s.Min < -math.Pi:
		return invalid("Min", s.Min, "at least -π on a rotation")
	case s.Max > math.Pi:
		return invalid("Max", s.Max, "at most π on a rotation")
	case axis != SixDOFRotationX && swing == SwingCone && s.Min != -s.Max:
		return invalid("Min", s.Min, "-Max, or SwingPyramid for a different range on each side")
	}
	return nil
}

func (h SixDOFConstraint) checkSetAxis(axis SixDOFAxis, settings SixDOFAxisSettings) error {
	return within("SixDOFAxisSettings", settings.checkOn(axis, h.state().swingType))
}
