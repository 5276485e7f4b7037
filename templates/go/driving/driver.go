//go:build ignore

package driving

// Driver follows a path at the speed that its bends allow, keeps its distance, and backs out when stuck.
// One can drive any number of vehicles. Each keeps its own progress, which snapshots hold.
type Driver struct{ sim *driver }

// NewDriver makes a driver for the world's vehicles. Start config from [DefaultDriverConfig].
func NewDriver(world *World, config DriverConfig) (*Driver, error) {
	config = config.clone()
	if err := firstError(world.check(), validate("DriverConfig", &config)); err != nil {
		return nil, err
	}
	made, err := world.sim.newDriver("DriverConfig", &config)
	if err != nil {
		return nil, err
	}
	return &Driver{made}, nil
}

// InputFor gives the input for a vehicle's next Update. Call it once for each fixed step.
func (d *Driver) InputFor(vehicle *Vehicle) (Input, error) {
	if err := vehicle.handle().check(); err != nil {
		return Input{}, err
	}
	if d == nil || d.sim == nil || d.sim.world != vehicle.own.world.sim {
		return Input{}, valueError("InputFor.vehicle", "another world's", "a vehicle of the world that NewDriver got")
	}
	return *d.sim.decide(vehicle.sim), nil
}

// AppendBlendedPoses appends the pose to draw of each vehicle, for the alpha that [World.Step] returned.
func AppendBlendedPoses(dst []Pose, vehicles []*Vehicle, alpha float64) []Pose {
	for _, vehicle := range vehicles {
		dst = append(dst, vehicle.BlendedPose(alpha))
	}
	return dst
}
