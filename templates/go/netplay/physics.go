//go:build ignore

package netplay

import (
	"errors"

	"github.com/joltgen/joltgen/out/go/driving"
	"github.com/joltgen/joltgen/out/go/jolt"
)

// kitPhysics is a match's world. templates/js/net/physics.js makes the same calls.
type kitPhysics struct {
	match *Match
	world *driving.World
	// vehicles is by body id.
	vehicles map[int]*driving.Vehicle
}

func openPhysics(m *Match) (physics, error) {
	config := driving.DefaultWorldConfig()
	config.CollisionEvents = true
	world, err := driving.NewWorld(config)
	return &kitPhysics{m, world, map[int]*driving.Vehicle{}}, err
}

// ok reports whether a call worked. A value that the kit ignored is no failure, since JS goes on too.
func (p *kitPhysics) ok(err error) bool {
	if err != nil && !errors.Is(err, driving.ErrIgnored) {
		p.match.fail(err)
		return false
	}
	return true
}

func (p *kitPhysics) made(body jolt.Body, err error) int {
	if !p.ok(err) {
		return None
	}
	return int(body.ID())
}

func (p *kitPhysics) body(id int) (jolt.Body, bool) {
	if id != int(jolt.BodyID(id)) {
		return jolt.Body{}, false
	}
	return p.world.BodyByID(jolt.BodyID(id))
}

func (p *kitPhysics) vehicle(body int) *driving.Vehicle { return p.vehicles[body] }

func (p *kitPhysics) dt() float64 { return p.world.FixedDt() }

func (p *kitPhysics) sin(angle float64) float64 { return Sin(angle) }

func (p *kitPhysics) cos(angle float64) float64 { return Cos(angle) }

func (p *kitPhysics) addGround(ground *Ground) {
	t, chunk := ground.Terrain, driving.DefaultHeightfieldChunk()
	chunk.X, chunk.Z, chunk.Size, chunk.Cells = t.X, t.Z, t.Size, t.Cells
	chunk.Heights, chunk.Surface = ground.Heights, driving.Surface(t.Surface)
	p.made(p.world.CreateHeightfieldChunk(chunk))
}

func (p *kitPhysics) addBox(box *Box, rotation *Quat) int {
	switch {
	case box.IsTrigger:
		b := driving.DefaultTrigger()
		b.X, b.Y, b.Z, b.HX, b.HY, b.HZ, b.Rotation = box.X, box.Y, box.Z, box.HX, box.HY, box.HZ, driving.Quat(*rotation)
		return p.made(p.world.CreateTrigger(b))
	case box.Mass == 0:
		b := driving.DefaultStaticBox()
		b.X, b.Y, b.Z, b.HX, b.HY, b.HZ, b.Rotation = box.X, box.Y, box.Z, box.HX, box.HY, box.HZ, driving.Quat(*rotation)
		return p.made(p.world.CreateStaticBox(b))
	}
	b := driving.DefaultDynamicBox()
	b.X, b.Y, b.Z, b.HX, b.HY, b.HZ, b.Rotation = box.X, box.Y, box.Z, box.HX, box.HY, box.HZ, driving.Quat(*rotation)
	b.Mass, b.Activate = box.Mass, true
	return p.made(p.world.CreateDynamicBox(b))
}

func (p *kitPhysics) removeBody(id int) {
	body, _ := p.body(id)
	p.ok(p.world.RemoveBody(body))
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
	p.ok(p.vehicle(body).Close())
	delete(p.vehicles, body)
}

func (p *kitPhysics) measureCar(body int, out *Vec3) {
	*out = Vec3(p.vehicle(body).Config().HalfExtents)
}

func (p *kitPhysics) placeCar(body int, at *Spot) { p.ok(p.vehicle(body).Reset(spawnOf(at), at.Yaw)) }

func (p *kitPhysics) drive(body int, c *Controls) {
	input := driving.Input{Throttle: c.Throttle, Brake: c.Brake, Steer: c.Steer, Handbrake: c.Handbrake, Reverse: c.Reverse}
	p.ok(p.vehicle(body).Update(p.dt(), input, driving.Env{}))
}

func widen(v jolt.Vec3) Vec3 { return Vec3{float64(v.X), float64(v.Y), float64(v.Z)} }

func (p *kitPhysics) readBody(id int, out *Body) bool {
	body, exists := p.body(id)
	if !exists {
		return false
	}
	state, err := body.State()
	q := state.Rotation
	rotation := Quat{float64(q.X), float64(q.Y), float64(q.Z), float64(q.W)}
	*out = Body{widen(state.Position), rotation, widen(state.LinearVelocity), widen(state.AngularVelocity)}
	origin := p.world.Origin()
	out.Position.X += origin.X
	out.Position.Z += origin.Z
	return p.ok(err)
}

func (p *kitPhysics) castRay(from, direction *Vec3, length float64, ignore int, out *Hit) {
	ignored, _ := p.body(ignore)
	*out = Hit{Body: None}
	// A ray that is not finite misses, as in JS.
	if hit, isHit, _ := p.world.CastRay(driving.Vec3(*from), driving.Vec3(*direction), length, ignored); isHit {
		*out = Hit{int(hit.Body.ID()), hit.Distance, Vec3(hit.Normal)}
	}
}

func (p *kitPhysics) markScenery() { p.ok(p.world.MarkScenery()) }

func (p *kitPhysics) step() {
	p.ok(p.world.StepOnce(func(float64) error {
		p.match.runRules()
		return nil
	}))
	for _, event := range p.world.TriggerEvents() {
		p.match.crossed(int(event.Trigger.ID()), int(event.Body.ID()), event.Entered)
	}
	for _, event := range p.world.Collisions() {
		p.match.collided(int(event.BodyA.ID()), int(event.BodyB.ID()), event.Speed)
	}
}

func (p *kitPhysics) stateHash() int {
	hash, err := p.world.StateHash()
	p.ok(err)
	return int(hash)
}

func (p *kitPhysics) addSnapshot(out *byteBuffer) {
	var err error
	out.data, err = p.world.AppendSnapshot(out.data)
	p.ok(err)
}

func (p *kitPhysics) restore(data []byte) error {
	err := p.world.Restore(data)
	clear(p.vehicles)
	for _, vehicle := range p.world.Vehicles() {
		p.vehicles[int(vehicle.Body().ID())] = vehicle
	}
	return err
}

func (p *kitPhysics) close() { p.ok(p.world.Close()) }
