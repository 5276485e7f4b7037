//go:build ignore

package jolt

import "slices"

// CarPreset returns a front-wheel-drive car with the default engine and gearbox, and an anti-roll bar on each axle.
// Its wheels are mirror images of frontLeft, whose Position is at +X and +Z, and are numbered front left, front right,
// rear left, rear right. The front wheels steer, and the hand brake holds the rear ones.
func CarPreset(frontLeft WheelSettings) WheeledVehicleSettings {
	rearLeft := frontLeft.mirrored(Vec3{1, 1, -1})
	frontLeft.MaxHandBrakeTorque, rearLeft.MaxSteerAngle = 0, 0

	s := DefaultWheeledVehicleSettings()
	for _, left := range []WheelSettings{frontLeft, rearLeft} {
		bar := DefaultAntiRollBar()
		bar.LeftWheel, bar.RightWheel = len(s.Wheels), len(s.Wheels)+1
		s.AntiRollBars = append(s.AntiRollBars, bar)
		s.Wheels = append(s.Wheels, left.mirrored(Vec3{1, 1, 1}), left.mirrored(Vec3{-1, 1, 1}))
	}
	drive := DefaultDifferentialSettings()
	drive.LeftWheel, drive.RightWheel = 0, 1
	s.Differentials = []DifferentialSettings{drive}
	return s
}

// TankPreset returns a tracked vehicle whose default engine suits a chassis of about 4,000 kg. Each track has
// wheelsPerTrack copies of frontLeft, whose Position is at +X and +Z, evenly spaced back to -Z. The last is driven.
// A count outside 1 to 128 leaves the tracks empty, which CreateTrackedVehicle refuses.
func TankPreset(frontLeft TrackWheelSettings, wheelsPerTrack int) TrackedVehicleSettings {
	const maxWheelsPerTrack = 128
	s := DefaultTrackedVehicleSettings()
	if wheelsPerTrack < 1 || wheelsPerTrack > maxWheelsPerTrack {
		return s
	}
	for i := range wheelsPerTrack {
		along := float32(wheelsPerTrack-1-2*i) / float32(max(wheelsPerTrack-1, 1))
		left := frontLeft
		left.Position.Z *= along
		left.SuspensionForcePoint.Z *= along
		right := left
		mirror(Vec3{-1, 1, 1}, &right.Position, &right.SuspensionForcePoint, &right.SuspensionDirection, &right.SteeringAxis, &right.WheelUp, &right.WheelForward)
		s.Left.Wheels, s.Right.Wheels = append(s.Left.Wheels, left), append(s.Right.Wheels, right)
	}
	s.Left.DrivenWheel, s.Right.DrivenWheel = wheelsPerTrack-1, wheelsPerTrack-1
	return s
}

// MotorcyclePreset returns the default motorcycle with wheels of the given radius. front is where the fork is fixed to
// the chassis, and is at +Z. The rear suspension is fixed at the same distance behind the origin.
func MotorcyclePreset(front Vec3, wheelRadius float32) MotorcycleSettings {
	s := DefaultMotorcycleSettings()
	s.Wheels[0].Position, s.Wheels[1].Position = front, Vec3{front.X, front.Y, -front.Z}
	s.Wheels[0].Radius, s.Wheels[1].Radius = wheelRadius, wheelRadius
	return s
}

// mirrored returns a wheel that shares no memory with s, reflected along each axis whose sign is -1.
func (s *WheelSettings) mirrored(signs Vec3) WheelSettings {
	m := *s
	m.LongitudinalFriction, m.LateralFriction = slices.Clone(s.LongitudinalFriction), slices.Clone(s.LateralFriction)
	mirror(signs, &m.Position, &m.SuspensionForcePoint, &m.SuspensionDirection, &m.SteeringAxis, &m.WheelUp)
	// A rear wheel still rolls forwards.
	m.WheelForward.X *= signs.X
	return m
}

func mirror(signs Vec3, vectors ...*Vec3) {
	for _, v := range vectors {
		*v = Vec3{v.X * signs.X, v.Y * signs.Y, v.Z * signs.Z}
	}
}
