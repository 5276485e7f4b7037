package sheet

import (
	"fmt"
	"math"
	"slices"
)

// sheetGravity and sheetAir are what a sheet's figures were measured in.
const (
	sheetGravity = 9.81
	sheetAir     = 1.225
)

// sheetTuning is the part of a VehicleConfig that a sheet decides.
type sheetTuning struct {
	Layout                                         Layout
	RoadWheels                                     int
	HalfExtents                                    Vec3
	BodyLift, ComDrop, ComAhead, Mass              float64
	LinearDamping, AngularDamping, MaxPitchRoll    float64
	WheelRadius, WheelWidth, WheelInertia          float64
	HalfTrack, HalfWheelbase, MountY, RestHeight   float64
	SuspRest, SuspMinFrac, SuspMaxFrac             float64
	SuspFrequency, SuspDamping, AntiRoll           float64
	MaxSteer, SteerSmoothing, HighSpeedSteer       float64
	EngineTorque, EngineInertia                    float64
	TorqueCurve                                    []TorqueShare
	MinRPM, MaxRPM, NeutralRPM, LaunchRPM          float64
	Gears                                          []float64
	GearRatio, ReverseRatio, FinalDrive, ShiftTime float64
	Differentials                                  []Differential
	TopSpeed, TopSpeedDrag, MaxReverseSpeed        float64
	MaxBrakeTorque, MaxHandBrakeTorque, BrakeBias  float64
	HandbrakeDecel, TyreGrip, PeakSlip             float64
	ABS, TractionControl                           bool
	DragArea, LiftArea, AirGravity                 float64
	WaterFloatOffset, WaterBuoyancy, WaterDrag     float64
	ReseatClearance, SpawnClearance                float64
}

// deriveTuning takes a sheet whose values are each within their range. label starts the name of a key in an error.
func deriveTuning(label string, s *Sheet) (*sheetTuning, error) {
	wheelbase := givenOr(s.Wheelbase, float64(0.6*s.Size.Z))
	tyre := readTyreCode(s.Tyre, wheelbase)
	t := &sheetTuning{
		Layout: s.Layout, RoadWheels: 5, Mass: s.Mass, TyreGrip: s.TyreGrip, WheelRadius: tyre.radius, WheelWidth: tyre.width,
		HalfWheelbase: float64(wheelbase / 2),
		HalfTrack:     float64(givenOr(s.Track, float64(0.85*s.Size.X)) / 2),
		// An ordinary body fills five sixths of its box, and has a drag coefficient of a third.
		DragArea: givenOr(s.DragArea, min(float64(0.28*s.Size.X*s.Size.Y), 100)), LiftArea: s.LiftArea,
		// A sticky tyre is a stiff one.
		PeakSlip: max(0.05, min(0.11, 0.1/(s.TyreGrip*s.TyreGrip))),
		MaxSteer: fromDegrees(35), SteerSmoothing: 0.2, ABS: true, TractionControl: true,
		// None of the game car's assists.
		AngularDamping: 0.05, MaxPitchRoll: fromDegrees(180), HighSpeedSteer: 1, AirGravity: 1,
	}
	if t.Layout == "" {
		t.Layout = "car"
	}
	if err := t.checkSheet(label+".", s); err != nil {
		return nil, err
	}
	t.fitEngine(s)
	t.fitGearbox(s)
	t.fitChassis(s)
	t.fitBrakes(s)
	t.fitDifferentials(s)
	return t, nil
}

func (t *sheetTuning) wheelCount() float64 {
	switch t.Layout {
	case "motorcycle":
		return 2
	case "tracked":
		return float64(2 * t.RoadWheels)
	}
	return 4
}

func givenOr(given, derived float64) float64 {
	if given > 0 {
		return given
	}
	return derived
}

func peakOf(curve []TorquePoint) TorquePoint {
	peak := curve[0]
	for _, point := range curve {
		if point.Torque > peak.Torque {
			peak = point
		}
	}
	return peak
}

func peakPower(curve []TorquePoint) (watts float64) {
	for _, point := range curve {
		watts = max(watts, float64(point.Torque*point.RPM*(math.Pi/30)))
	}
	return watts
}

// checkSheet refuses figures that cannot belong to one car.
func (t *sheetTuning) checkSheet(path string, s *Sheet) error {
	for i := 1; i < len(s.Gears); i++ {
		if s.Gears[i] >= s.Gears[i-1] {
			return valueError(fmt.Sprintf("%s%s[%d]", path, spell("gears"), i), s.Gears[i], "below the gear before it ("+numberText(s.Gears[i-1])+")")
		}
	}
	switch top := s.Torque[len(s.Torque)-1].RPM; {
	case s.Size.Y > 6 || s.Size.Z < s.Size.X:
		return valueError(path+spell("size"), numberText(s.Size.X)+" by "+numberText(s.Size.Y)+" by "+numberText(s.Size.Z), "a width, a height of at most 6 m, and a length of at least the width")
	case t.HalfWheelbase < 0.01 || 2*t.HalfWheelbase > s.Size.Z:
		return valueError(path+spell("wheelbase"), float64(2*t.HalfWheelbase), "from 0.02 m to the length ("+numberText(s.Size.Z)+")")
	case t.HalfTrack < 0.01 || 2*t.HalfTrack > s.Size.X:
		return valueError(path+spell("track"), float64(2*t.HalfTrack), "from 0.02 m to the width ("+numberText(s.Size.X)+")")
	case t.Layout == "motorcycle" && s.Drive != "rear":
		return valueError(path+spell("drive"), quote(string(s.Drive)), `"rear" for a motorcycle`)
	case t.WheelRadius < 0.005 || t.WheelWidth < 0.001 || t.WheelWidth > 3:
		return valueError(path+spell("tyre"), quote(s.Tyre), "a code such as 205/45R17, 31x10.5R15 or 11R22.5")
	case t.WheelRadius > min(t.HalfWheelbase, 3):
		return valueError(path+spell("tyre"), quote(s.Tyre), "one that is smaller than the wheelbase")
	case top < 100:
		return valueError(path+spell("torque"), "a curve that ends at "+numberText(top)+" rpm", "points of rpm and Nm, up to at least 100 rpm")
	case peakOf(s.Torque).Torque == 0:
		return valueError(path+spell("torque"), "0 everywhere", "some torque")
	case s.Power > 0 && s.Power < peakPower(s.Torque)/100:
		return valueError(path+spell("power"), s.Power, "watts, of which a kW is 1000 and a hp 746")
	case s.ComHeight > min(s.Size.Y, float64(s.Size.Y/2)+2):
		return valueError(path+spell("comHeight"), s.ComHeight, "a height inside the body")
	}
	return nil
}

// cappedCurve is the sheet's torque curve under its peak power. The cap is a hyperbola, which takes more points.
func cappedCurve(s *Sheet) []TorquePoint {
	if s.Power == 0 {
		return slices.Clone(s.Torque)
	}
	var curve []TorquePoint
	parts := 63 / (len(s.Torque) - 1)
	for i := range len(s.Torque) - 1 {
		from, to := &s.Torque[i], &s.Torque[i+1]
		for part := range parts {
			if along := float64(part) / float64(parts); part == 0 || to.RPM-from.RPM > float64(parts) {
				curve = append(curve, TorquePoint{from.RPM + float64((to.RPM-from.RPM)*along), from.Torque + float64((to.Torque-from.Torque)*along)})
			}
		}
	}
	curve = append(curve, s.Torque[len(s.Torque)-1])
	for i := range curve {
		curve[i].Torque = min(curve[i].Torque, s.Power/(curve[i].RPM*(math.Pi/30)))
	}
	return curve
}

func (t *sheetTuning) fitEngine(s *Sheet) {
	curve := cappedCurve(s)
	peak := peakOf(curve)
	t.EngineTorque = peak.Torque
	t.MaxRPM = curve[len(curve)-1].RPM
	for _, point := range curve {
		t.TorqueCurve = append(t.TorqueCurve, TorqueShare{point.RPM / t.MaxRPM, point.Torque / peak.Torque})
	}
	first := min(curve[0].RPM, float64(0.5*t.MaxRPM))
	t.MinRPM = max(1, min(first, float64(0.3*t.MaxRPM)))
	t.NeutralRPM = t.MinRPM
	// An electric motor pulls from rest, and needs no clutch.
	if first > 0 || curve[0].Torque == 0 {
		t.LaunchRPM = float64((first + min(peak.RPM, float64(0.7*t.MaxRPM))) / 2)
	}
}

func (t *sheetTuning) fitGearbox(s *Sheet) {
	t.Gears = slices.Clone(s.Gears)
	t.GearRatio = s.Gears[0]
	t.ReverseRatio = -s.Gears[0]
	t.FinalDrive = s.FinalDrive
	t.ShiftTime = 0.2
	// In top gear the engine adds a hundredth to the mass, and in first at most a twelfth. The wheels add a fortieth.
	travel := t.WheelRadius / (s.Gears[0] * s.FinalDrive)
	spread := s.Gears[0] / s.Gears[len(s.Gears)-1]
	t.EngineInertia = max(1e-12, min(float64(min(0.08, float64(0.01*spread*spread))*s.Mass*(travel*travel)), 1000))
	t.WheelInertia = min(float64(s.Mass/(40*t.wheelCount())*(t.WheelRadius*t.WheelRadius)), 1000)

	power := 0.0
	for _, point := range t.TorqueCurve {
		power = max(power, float64(point.Revs*t.MaxRPM*(math.Pi/30)*point.Torque*t.EngineTorque))
	}
	t.TopSpeed = max(1, min(float64(t.MaxRPM*(math.Pi/30)*travel*spread), 200))
	for t.TopSpeed > 2 && sheetAir/2*t.DragArea*t.TopSpeed*t.TopSpeed*t.TopSpeed > power {
		t.TopSpeed--
	}
	t.MaxReverseSpeed = max(1, min(float64(t.TopSpeed/2), 10))
	// A rider walks it back.
	if t.Layout == "motorcycle" {
		t.MaxReverseSpeed = min(t.MaxReverseSpeed, 2)
	}
}

// topLoad is how many times its weight presses the car down at top speed.
func (t *sheetTuning) topLoad() float64 {
	return 1 + sheetAir/2*t.LiftArea*t.TopSpeed*t.TopSpeed/(t.Mass*sheetGravity)
}

func (t *sheetTuning) fitChassis(s *Sheet) {
	radius, halfHeight := t.WheelRadius, float64(s.Size.Y/2)
	t.HalfExtents = Vec3{float64(s.Size.X / 2), halfHeight, float64(s.Size.Z / 2)}
	t.RestHeight = halfHeight
	t.BodyLift = min(float64(0.5*radius), halfHeight)
	bump := float64(0.8 * t.BodyLift)
	// The belly must clear any step that the tracks can climb.
	if t.Layout == "tracked" {
		t.BodyLift = min(float64(1.3*radius), halfHeight)
	}
	t.ComAhead = float64(2 * t.HalfWheelbase * (s.FrontShare - 0.5))
	// A tyre must slide before the car rolls over, or stands on two wheels.
	lever := t.HalfWheelbase - math.Abs(t.ComAhead)
	if t.Layout != "motorcycle" {
		lever = min(t.HalfTrack, lever)
	}
	// The drop is from the middle of the box, whose floor is lifted.
	t.ComDrop = halfHeight + float64(t.BodyLift/2) - givenOr(s.ComHeight, min(float64(0.38*s.Size.Y), 0.72*lever/s.TyreGrip))

	// The springs sag by a share of the wheel, and less where downforce would take the floor to the ground.
	sag := max(min(float64(0.3*radius), 0.5*bump/(t.topLoad()-1)), 0.0025)
	t.SuspFrequency = math.Sqrt(sheetGravity/sag) / (2 * math.Pi)
	t.SuspDamping = 0.6
	t.SuspRest = max(float64(1.5*bump), sag, 0.002)
	t.SuspMinFrac = 1 - bump/t.SuspRest
	t.SuspMaxFrac = 1 + sag/t.SuspRest
	t.MountY = radius + t.SuspRest - halfHeight
	// This makes a bar two fifths as stiff as a spring.
	t.AntiRoll = 0.4 * 60 * 60 / (1 + 60*t.SuspDamping/(math.Pi*t.SuspFrequency))
	t.SpawnClearance = float64(0.3 * radius)
	t.ReseatClearance = radius
	t.WaterFloatOffset = float64(0.7 * halfHeight)
	t.WaterBuoyancy = min(sheetGravity/halfHeight, 200)
	// Real water resists in step with speed. This is only enough to bring a floating car to rest.
	t.WaterDrag = 0.1
}

// transfer is the share of the weight that moves from one axle to the other at the limit of grip.
func (t *sheetTuning) transfer() float64 {
	return t.TyreGrip * (t.RestHeight + float64(t.BodyLift/2) - t.ComDrop) / (2 * t.HalfWheelbase)
}

func (t *sheetTuning) fitDifferentials(s *Sheet) {
	switch s.Drive {
	case "front":
		t.Differentials = []Differential{{0, 1, 1}}
	case "rear":
		t.Differentials = []Differential{{2, 3, 1}}
	default:
		// The front axle gets no more than it can use in a launch, in whole hundredths.
		front := math.Floor(float64(100*max(0.2, min(s.FrontShare-t.transfer(), 0.4))) + 0.5)
		t.Differentials = []Differential{{0, 1, front / 100}, {2, 3, (100 - front) / 100}}
	}
}

// fitBrakes makes them strong enough to lock every wheel, the front ones first.
func (t *sheetTuning) fitBrakes(s *Sheet) {
	locking := float64(s.TyreGrip * s.Mass * sheetGravity * t.WheelRadius)
	t.BrakeBias = min(s.FrontShare+t.transfer()+0.02, 0.85)
	t.MaxBrakeTorque = min(float64(1.4*locking*t.topLoad()/t.wheelCount()), 1e6)
	t.MaxHandBrakeTorque = min(float64(1.3*locking*(1-s.FrontShare)/(t.wheelCount()/2)), 1e6)
}
