//go:build ignore

package driving

import (
	"maps"
	"slices"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// CreateLevel makes one fixed body of a model, with a surface for each material. [World.RemoveBody] removes it.
func CreateLevel(world *World, model *Model, config LevelConfig) (jolt.Body, error) {
	if err := world.check(); err != nil {
		return jolt.Body{}, err
	}
	id, err := addLevel(world.sim, "CreateLevel", model, &config, slices.Sorted(maps.Keys(config.Materials)))
	return world.engine.body(id), world.result(err)
}

// FitVehicle returns base with the wheels, the collider and the ride height of a car's model, and how to draw that.
// Start base from [DefaultVehicleConfig], [VehiclePreset] or [VehicleFromSheet].
func FitVehicle(model *Model, base VehicleConfig, config FitConfig) (VehicleConfig, ModelFit, error) {
	if err := base.Validate(); err != nil {
		return VehicleConfig{}, ModelFit{}, err
	}
	fitted := base.clone()
	fit, err := fitTuning("FitVehicle", model, &fitted, &config)
	if err != nil {
		return VehicleConfig{}, ModelFit{}, err
	}
	return fitted, *fit, nil
}

// AddInstance adds a copy of the node's parts, with the matrix that Three makes of the same values.
func (m *Model) AddInstance(position Vec3, rotation Quat, scale Vec3) {
	a := composeAffine(position, rotation, scale)
	for _, column := range [...]Vec3{a.x, a.y, a.z, a.at} {
		m.Instances = append(m.Instances, float32(column.X), float32(column.Y), float32(column.Z), 0)
	}
	m.Instances[len(m.Instances)-1] = 1
}
