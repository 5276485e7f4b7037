package sim

import (
	"math"
	"slices"
)

// FitConfig says how to read a car's model. The zero value suits one that faces +Z, as glTF asks.
// Names are matched as in a [LevelConfig].
type FitConfig struct {
	// Forward is the way that the model faces: "+z", "-z", "+x" or "-x".
	Forward string
	// Collider is "hull", which follows the body and is the usual one, or "box".
	Collider string
	// Wheels names the nodes of the wheels. Without it they are found by their shape.
	Wheels []string
	// Skip names nodes and materials not to measure, such as a shadow.
	Skip []string
}

// ModelFit says how to draw a model on the vehicle that was fitted to it.
type ModelFit struct {
	// Shell is where the model's root hangs in the vehicle's frame.
	Shell Pose
	// Wheels is in the vehicle's order.
	Wheels []*FittedWheel
}

// facing is the turn that takes a model's forward to +Z. It gives nil for an unknown name.
func facing(forward string) *affine {
	var ahead Vec3
	switch forward {
	case "", "+z":
		ahead.Z = 1
	case "-z":
		ahead.Z = -1
	case "+x":
		ahead.X = 1
	case "-x":
		ahead.X = -1
	default:
		return nil
	}
	return &affine{Vec3{ahead.Z, 0, ahead.X}, Vec3{0, 1, 0}, Vec3{-ahead.X, 0, ahead.Z}, Vec3{}}
}

func findWheels(label string, model *Model, layout Layout, o *FitConfig) (*wheelSearch, error) {
	skip, skipErr := newNameList(label+"."+spell("skip"), o.Skip)
	names, namesErr := newNameList(label+"."+spell("wheels"), o.Wheels)
	if err := either(skipErr, namesErr); err != nil {
		return nil, err
	}
	turn := facing(o.Forward)
	if turn == nil {
		return nil, valueError(label+"."+spell("forward"), quote(o.Forward), "+z, -z, +x or -x")
	}
	if o.Collider != "" && o.Collider != "hull" && o.Collider != "box" {
		return nil, valueError(label+"."+spell("collider"), quote(o.Collider), "hull or box")
	}
	placed, err := placeModel(label, model, turn, skip, &nameList{}, maxCarTriangles)
	if err != nil {
		return nil, err
	}
	s := searchWheels(placed, layout, names)
	if s.crossed != nil {
		return nil, placed.problem(s.crossed, "a wheel whose axle points along the car", "it steered less, or the way that the model faces in "+spell("forward"))
	}
	if s.pairUp() {
		return s, nil
	}
	if size := s.bounds.high.minus(s.bounds.low); size.X > size.Z {
		return nil, s.problem("it is wider than long, so give the way that it faces in " + spell("forward"))
	}
	return nil, s.problem("each must be a round node of its own that reaches the ground and is not steered far, or be named in " + spell("wheels"))
}

// stance is how a tuning stands on level ground.
type stance struct {
	// middle is halfway between the first and the last axle.
	middle, halfWheelbase, halfTrack float64
	// balance is where along the car the springs carry it level. hang is how far under the mounts the hubs then are.
	balance, hang float64
	// height is that of the chassis centre.
	height float64
}

// stanceOf sizes a game car's springs as Jolt does, by the mass that each one feels.
func stanceOf(o *VehicleConfig) *stance {
	s, front, rear, sprung := &stance{}, math.Inf(-1), math.Inf(1), 0.0
	half := Vec3{o.HalfExtents.X, o.HalfExtents.Y - float64(o.BodyLift/2), o.HalfExtents.Z}
	x := half.X * half.X / 3
	y := half.Y*half.Y/3 + float64(o.ComDrop*o.ComDrop)
	z := half.Z*half.Z/3 + float64(o.ComAhead*o.ComAhead)
	for _, wheel := range wheelsOf(o) {
		front = max(front, wheel.Z)
		rear = min(rear, wheel.Z)
		s.halfTrack = max(s.halfTrack, math.Abs(wheel.X))
		share := 1 / (1 + wheel.Z*wheel.Z/(y+z) + wheel.X*wheel.X/(x+y))
		sprung += share
		s.balance += float64(share * wheel.Z)
	}
	s.balance /= sprung
	s.middle = float64((front + rear) / 2)
	s.halfWheelbase = float64((front - rear) / 2)
	if isRealCar(o) {
		sprung = 1
	}
	rate := float64(2 * math.Pi * o.SuspFrequency)
	s.hang = max(float64(o.SuspRest*o.SuspMaxFrac)-standardGravity/(sprung*rate*rate), float64(o.SuspRest*o.SuspMinFrac))
	s.height = o.WheelRadius + s.hang - o.MountY
	return s
}

// fitAxles gives each axle the role of the tuning's axle in the same place, or of its first or last one.
func fitAxles(o *VehicleConfig, found []*FittedWheel) {
	given, shares := wheelsOf(o), make([]float64, mostWheels/2)
	isSame := len(given) == len(found)
	for _, d := range o.Differentials {
		shares[d.Left/2] += d.Share
	}
	o.Wheels = make([]Wheel, len(found))
	var driven []Differential
	total := 0.0
	for i, wheel := range found {
		like := i
		if !isSame {
			like = len(given) - 2 + i%2
			if 2*wheel.Hub.Z > found[0].Hub.Z+found[len(found)-1].Hub.Z+wheel.Radius {
				like = i % 2
			}
		}
		o.Wheels[i] = given[like]
		o.Wheels[i].X = wheel.Hub.X
		o.Wheels[i].Z = wheel.Hub.Z
		if share := shares[like/2]; i%2 == 0 && share > 0 {
			driven = append(driven, Differential{i, i + 1, share})
			total += share
		}
	}
	if isSame {
		return
	}
	o.Differentials = []Differential{{len(found) - 2, len(found) - 1, 1}}
	for i := range driven {
		driven[i].Share /= total
	}
	if len(driven) > 0 {
		o.Differentials = slices.Clone(driven)
	}
}

// fitWheelSize keeps the speeds and the forces at the ground.
func fitWheelSize(o *VehicleConfig, radius float64) {
	scale := radius / o.WheelRadius
	o.WheelRadius = radius
	o.FinalDrive = float64(o.FinalDrive * scale)
	o.MaxBrakeTorque = float64(o.MaxBrakeTorque * scale)
	o.MaxHandBrakeTorque = float64(o.MaxHandBrakeTorque * scale)
	o.WheelInertia = float64(o.WheelInertia * scale * scale)
}

// fitMass keeps the car as hard to tip as it was. A real car keeps its weight on each axle, and a game car stands level.
func fitMass(o *VehicleConfig, before *stance, comHeight, comAhead float64) {
	now := stanceOf(o)
	o.HalfWheelbase = now.halfWheelbase
	scale := now.halfWheelbase / max(before.halfWheelbase, levelGap)
	if before.halfTrack > 0 {
		o.HalfTrack = now.halfTrack
		scale = now.halfTrack / before.halfTrack
	}
	o.ComDrop = o.RestHeight + float64(o.BodyLift/2) - float64(comHeight*scale)
	if isRealCar(o) {
		o.ComAhead = now.middle + (comAhead-before.middle)*now.halfWheelbase/max(before.halfWheelbase, levelGap)
	}
	for i := 0; i < stanceRounds && !isRealCar(o); i++ {
		o.ComAhead = stanceOf(o).balance
	}
	o.MountY = o.WheelRadius + stanceOf(o).hang - o.RestHeight
}

// fitTuning changes a tuning that has been checked, whose lists are the kit's own.
func fitTuning(label string, model *Model, o *VehicleConfig, how *FitConfig) (*ModelFit, error) {
	if err := checkVehicle(label+"."+spell("base"), o); err != nil {
		return nil, err
	}
	s, err := findWheels(label, model, o.Layout, how)
	if err != nil {
		return nil, err
	}
	body, err := s.measureBody()
	if err != nil {
		return nil, err
	}
	count, radius, width, middle, ground := float64(len(s.wheels)), 0.0, 0.0, 0.0, 0.0
	for _, wheel := range s.wheels {
		// A road wheel rolls on its track.
		if o.Layout == LayoutTracked {
			wheel.Radius = wheel.Hub.Y - s.bounds.low.Y
		}
		radius += wheel.Radius / count
		width += wheel.Width / count
		middle += wheel.Hub.X / count
		ground += (wheel.Hub.Y - wheel.Radius) / count
	}
	before := stanceOf(o)
	comHeight, roomBefore := before.height+float64(o.BodyLift/2)-o.ComDrop, before.height-o.HalfExtents.Y+o.BodyLift
	room := max(body.low.Y-ground, float64(leastClearance*radius))
	depth := max(body.high.Y-ground-room, float64(leastClearance*radius))

	// A smaller wheel, or less room under the body, gets a shorter and stiffer spring.
	travel := min(radius/o.WheelRadius, room/max(roomBefore, levelGap))
	o.SuspRest = float64(o.SuspRest * travel)
	o.SuspFrequency = min(o.SuspFrequency/math.Sqrt(travel), mostSuspFrequency)
	fitWheelSize(o, radius)
	o.WheelWidth = max(width, levelGap)
	o.BodyLift = min(room, depth)
	halfHeight := float64((depth + o.BodyLift) / 2)
	o.WaterFloatOffset = o.WaterFloatOffset * halfHeight / o.HalfExtents.Y
	o.RestHeight = room + depth - halfHeight
	centre, turn := Vec3{middle, ground + o.RestHeight, body.middle().Z}, facing(how.Forward)
	if o.Layout == LayoutMotorcycle {
		centre.Z = float64((s.wheels[0].Hub.Z + s.wheels[1].Hub.Z) / 2)
	}
	o.HalfExtents = Vec3{max(body.high.X-centre.X, centre.X-body.low.X), halfHeight, max(body.high.Z-centre.Z, centre.Z-body.low.Z)}
	body.low.Y = ground + room
	o.Boxes = nil
	o.Hulls = nil
	// A motorcycle has a collider of its own, which lets it lean.
	if how.Collider != "box" && o.Layout != LayoutMotorcycle {
		if hull := s.bodyHull(body, centre); hull.isSolid() {
			o.Hulls = []Hull{{slices.Clone(hull.Points)}}
		}
	}

	for _, wheel := range s.wheels {
		wheel.Hub = wheel.Hub.minus(centre)
	}
	if o.Layout == LayoutMotorcycle {
		o.HalfWheelbase = s.wheels[0].Hub.Z
	} else {
		fitAxles(o, s.wheels)
	}
	fitMass(o, before, comHeight, o.ComAhead)
	if err := checkRecord(label+": is the model in metres? The fitted vehicle", o); err != nil {
		return nil, err
	}
	return &ModelFit{Pose{centre.times(-1), yawRotation(atan2(turn.z.X, turn.z.Z))}, slices.Clone(s.wheels)}, nil
}
