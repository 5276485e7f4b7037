//go:build ignore

package driving

import "github.com/joltgen/joltgen/out/go/jolt"

// The part of the simulation's engineVehicle that a light vehicle needs.

func (v *joltVehicle) readWithSpin(out *motion, spin *Vec3) {
	state, err := v.body.State()
	v.engine.note(err)
	out.set(&state)
	*spin = widen(state.AngularVelocity)
}

func (v *joltVehicle) addLoad(force, torque *Vec3) {
	v.engine.note(v.body.AddForce(force.narrow(), jolt.DontActivate))
	v.engine.note(v.body.AddTorque(torque.narrow(), jolt.DontActivate))
}

func (v *joltVehicle) readDrivetrain(out *lightState) {
	gear, err := v.vehicle.Gear()
	v.engine.note(err)
	out.Gear, out.RPM = gear, float64(v.rpm())
}

func (v *joltVehicle) writeDrivetrain(from *lightState) {
	for i := range from.Wheels {
		v.engine.note(v.vehicle.SetWheelSpeed(i, float32(from.Wheels[i].SpinRate)))
	}
	v.engine.note(v.vehicle.SetEngineRPM(float32(from.RPM)))
	v.engine.note(v.vehicle.SetGear(from.Gear, 1))
}
