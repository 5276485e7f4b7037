//go:build ignore

package netplay

import (
	"github.com/joltgen/joltgen/out/go/driving"
	"github.com/joltgen/joltgen/out/go/jolt"
)

// byBody finds a trailer or a character, or gives nil.
func byBody[T interface{ Body() jolt.Body }](list []T, body int) (found T) {
	for _, item := range list {
		if int(item.Body().ID()) == body {
			return item
		}
	}
	return found
}

func (p *kitPhysics) trailer(body int) *driving.Hitch { return byBody(p.world.Hitches(), body) }

func (p *kitPhysics) character(body int) *driving.Character {
	return byBody(p.world.Characters(), body)
}

func spawnOf(at *Spot) driving.Spawn { return driving.Spawn{X: at.X, Y: &at.Y, Z: at.Z} }

func (p *kitPhysics) addCar(preset string, at *Spot) int {
	config, err := driving.VehiclePreset(preset)
	if !p.ok(err) {
		return None
	}
	config.Spawn, config.Yaw = spawnOf(at), at.Yaw
	vehicle, err := driving.NewVehicle(p.world, config)
	body := p.made(vehicle.Body(), err)
	if body != None {
		p.vehicles[body] = vehicle
	}
	return body
}

func (p *kitPhysics) removeCar(body int) {
	p.ok(p.vehicles[body].Close())
	delete(p.vehicles, body)
}

func (p *kitPhysics) measureCar(body int, out *Vec3) {
	*out = Vec3(p.vehicles[body].Config().HalfExtents)
}

func (p *kitPhysics) placeCar(body int, at *Spot) { p.ok(p.vehicles[body].Reset(spawnOf(at), at.Yaw)) }

func (p *kitPhysics) drive(body int, c *Controls, wetness float64) {
	input := driving.Input{Throttle: c.Throttle, Brake: c.Brake, Steer: c.Steer, Handbrake: c.Handbrake, Reverse: c.Reverse, Shift: c.Shift}
	p.env.Wetness = wetness
	p.ok(p.vehicles[body].Update(p.dt(), input, p.env))
}

func (p *kitPhysics) retune(body int, preset string, by *factors) {
	o, err := driving.VehiclePreset(preset)
	p.ok(err)
	o.EngineTorque *= by.engineTorque
	o.FinalDrive *= by.finalDrive
	o.TopSpeed *= by.topSpeed
	o.DragArea *= by.dragArea
	o.LinearDamping *= by.linearDamping
	o.MaxBrakeTorque *= by.maxBrakeTorque
	o.MaxSteer *= by.maxSteer
	o.Mass *= by.mass
	if o.TyreGrip != nil {
		*o.TyreGrip *= by.tyreGrip
	}
	for _, curve := range [][]driving.CurvePoint{o.LongCurve, o.LatCurve} {
		for i := range curve {
			curve[i].Friction *= by.friction
		}
	}
	p.ok(p.vehicles[body].Retune(o))
}

func (p *kitPhysics) setLight(body int, isLight bool) {
	detail := driving.DetailFull
	if isLight {
		detail = driving.DetailLight
	}
	p.ok(p.vehicles[body].SetDetail(detail))
}

func (p *kitPhysics) readCar(body int, out *CarState) {
	car := p.vehicles[body]
	*out = CarState{car.FwdSpeed(), car.Airborne(), car.InWater(), car.Towing()}
}

func (p *kitPhysics) addRoute(route *Route) {
	config := driving.DefaultDriverConfig()
	config.Loop, config.Speed = route.IsLoop, numberOr(route.Speed, config.Speed)
	config.Cornering, config.Braking = numberOr(route.Grip, config.Cornering), numberOr(route.Grip, config.Braking)
	for _, point := range route.Path {
		config.Path = append(config.Path, driving.PathPoint{X: point.X, Z: point.Z})
	}
	driver, err := driving.NewDriver(p.world, config)
	p.drivers = append(p.drivers, driver)
	p.ok(err)
}

func (p *kitPhysics) follow(body, route int, out *Controls) {
	in, err := p.drivers[route].InputFor(p.vehicles[body])
	*out = Controls{Throttle: in.Throttle, Brake: in.Brake, Steer: in.Steer, Handbrake: in.Handbrake, Reverse: in.Reverse, Shift: in.Shift}
	p.ok(err)
}

func (p *kitPhysics) addTrailer(tractor int, preset string) int {
	config, err := driving.TrailerPreset(preset)
	if !p.ok(err) {
		return None
	}
	var front driving.Tractor = p.trailer(tractor)
	if car := p.vehicles[tractor]; car != nil {
		front = car
	}
	trailer, err := driving.NewHitch(p.world, front, config)
	return p.made(trailer.Body(), err)
}

func (p *kitPhysics) removeTrailer(body int) { p.ok(p.trailer(body).Close()) }

func (p *kitPhysics) measureTrailer(body int, add func(centre, half *Vec3)) {
	config := p.trailer(body).Config()
	if config.HalfExtents != nil {
		add((*Vec3)(&config.BoxCenter), (*Vec3)(config.HalfExtents))
		return
	}
	for _, box := range config.Boxes {
		add(&Vec3{box.X, box.Y, box.Z}, &Vec3{box.HX, box.HY, box.HZ})
	}
}

func (p *kitPhysics) placeTrailer(body int, at *Spot) {
	p.ok(p.trailer(body).Place(at.X, at.Z, at.Yaw, func(_, _ float64) float64 { return at.Y }))
}

func (p *kitPhysics) hitch(body int) bool { return p.answer(p.trailer(body).Attach()) }

func (p *kitPhysics) unhitch(body int) { p.ok(p.trailer(body).Detach()) }

func (p *kitPhysics) isHitched(body int) bool { return p.trailer(body).Attached() }

func (p *kitPhysics) tow(body int) { p.ok(p.trailer(body).Update(p.dt(), driving.TrailerEnv{})) }

func (p *kitPhysics) addCharacter(at *Spot) int {
	config := driving.DefaultCharacterConfig()
	config.Spawn = spawnOf(at)
	character, err := driving.NewCharacter(p.world, config)
	return p.made(character.Body(), err)
}

func (p *kitPhysics) removeCharacter(body int) { p.ok(p.character(body).Close()) }

func (p *kitPhysics) measureCharacter(body int, out *Vec3) {
	config := p.character(body).Config()
	*out = Vec3{config.Radius, config.Height / 2, config.Radius}
}

func (p *kitPhysics) placeCharacter(body int, at *Spot) {
	p.ok(p.character(body).Place(spawnOf(at), at.Yaw))
}

func (p *kitPhysics) walk(body int, walk *Walk) {
	p.ok(p.character(body).Update(p.dt(), driving.CharacterInput(*walk)))
}

func (p *kitPhysics) enter(body, car int) bool {
	return p.answer(p.character(body).Enter(p.vehicles[car]))
}

func (p *kitPhysics) exit(body int) bool { return p.answer(p.character(body).Exit()) }

func (p *kitPhysics) seatOf(body int) int {
	if car := p.character(body).Vehicle(); car != nil {
		return int(car.Body().ID())
	}
	return None
}
