//go:build ignore

package netplay

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"path"
	"reflect"
	"runtime"
	"strings"

	"github.com/joltgen/joltgen/out/go/driving"
	"github.com/joltgen/joltgen/out/go/jolt"
)

// kitPhysics is a match's world. templates/js/net/physics.js makes the same calls.
type kitPhysics struct {
	match *Match
	world *driving.World
	// vehicles is by body id.
	vehicles map[int]*driving.Vehicle
	shapes   map[Shape]*driving.Shape
	ring     *driving.Ring
	drivers  []*driving.Driver
	env      driving.Env
	// onIgnored hears once of each value that the kit ignores. warned holds those.
	onIgnored func(problem error)
	warned    map[string]bool
}

// maxWarnings keeps rules that make up names from flooding the log.
const maxWarnings = 64

func openPhysics(m *Match) (physics, error) {
	return openPhysicsWith(m, func(problem error) { slog.Warn(ignoredMessage, "error", problem) })
}

const ignoredMessage = "netplay: the rules gave a bad value"

func openPhysicsWith(m *Match, onIgnored func(error)) (physics, error) {
	config := driving.DefaultWorldConfig()
	config.CollisionEvents = true
	world, err := driving.NewWorld(config)
	return &kitPhysics{
		match: m, world: world, vehicles: map[int]*driving.Vehicle{}, shapes: map[Shape]*driving.Shape{},
		onIgnored: onIgnored, warned: map[string]bool{},
	}, err
}

// warn tells problems apart by their field, without a callback's coordinates, and by the value if that is a name.
func (p *kitPhysics) warn(problem error) {
	key := problem.Error()
	if bad := (*driving.ValueError)(nil); errors.As(problem, &bad) {
		field, _, _ := strings.Cut(bad.Field, "(")
		name, _ := bad.Value.(string)
		key = field + name
	}
	if !p.warned[key] && len(p.warned) < maxWarnings {
		p.warned[key] = true
		p.onIgnored(fmt.Errorf("at tick %d, %w", p.match.tick, problem))
	}
}

// ok reports whether a call worked. A value that the kit ignored is no failure, since JS goes on too.
func (p *kitPhysics) ok(err error) bool {
	if err == nil {
		return true
	}
	if all := (interface{ Unwrap() []error })(nil); errors.Is(err, driving.ErrIgnored) && errors.As(err, &all) {
		for _, problem := range all.Unwrap() {
			p.warn(problem)
		}
		return true
	}
	if call := runningCall(); call != "" {
		if bad := (*driving.ValueError)(nil); errors.As(err, &bad) {
			bad.Rule, _, _ = strings.Cut(bad.Rule, " (start from ") // Rules cannot call the kit's constructors.
		}
		// The rules stop here, as they do in JS, and guard catches that.
		p.match.fail(fmt.Errorf("at tick %d the rules called %s, but %w", p.match.tick, call, err))
		panic(p.match.err)
	}
	p.match.fail(err)
	return false
}

// runningCall names the method of World that the rules are in, and their line, which the stack of an error tells in JS.
func runningCall() string {
	prefix := reflect.TypeFor[World]().PkgPath() + ".(*World)."
	var stack [16]uintptr
	frames := runtime.CallersFrames(stack[:runtime.Callers(0, stack[:])])
	for frame, more := frames.Next(); more; frame, more = frames.Next() {
		if method, ok := strings.CutPrefix(frame.Function, prefix); ok {
			caller, _ := frames.Next()
			return fmt.Sprintf("%s in %s:%d", method, path.Base(caller.File), caller.Line)
		}
	}
	return ""
}

func (p *kitPhysics) locate(call string) string { return cmp.Or(runningCall(), call) }

func (p *kitPhysics) answer(value bool, err error) bool { return p.ok(err) && value }

func (p *kitPhysics) made(body jolt.Body, err error) int {
	if !p.ok(err) {
		return None
	}
	return int(body.ID())
}

// body gives the zero Body if there is none.
func (p *kitPhysics) body(id int) (body jolt.Body) {
	if id == int(jolt.BodyID(id)) {
		body, _ = p.world.BodyByID(jolt.BodyID(id))
	}
	return body
}

func (p *kitPhysics) dt() float64 { return p.world.FixedDt() }

func (p *kitPhysics) maxRayLength() float64 { return p.world.Config().MaxRayLength }

func (p *kitPhysics) sin(angle float64) float64 { return Sin(angle) }

func (p *kitPhysics) cos(angle float64) float64 { return Cos(angle) }

func (p *kitPhysics) addGround(ground *Ground) {
	t, chunk := ground.Terrain, driving.DefaultHeightfieldChunk()
	chunk.X, chunk.Z, chunk.Size, chunk.Cells = t.X, t.Z, t.Size, t.Cells
	chunk.Heights, chunk.Surface = ground.Heights, driving.Surface(t.Surface)
	p.made(p.world.CreateHeightfieldChunk(chunk))
}

func (p *kitPhysics) openRing(chunkSize float64, cells int, heightsOf func(column, row int) []float32) {
	config := driving.DefaultRingConfig()
	config.ChunkSize = chunkSize
	ring, err := driving.NewRing(p.world, func(column, row int) (driving.Samples, bool) {
		return driving.Samples{Heights: heightsOf(column, row), Cells: cells}, true
	}, config)
	p.ring = ring
	p.ok(err)
}

func (p *kitPhysics) ensureGround(x, z float64) { p.answer(p.ring.Ensure(x, z)) }

func kitPoints(points []Vec3) []driving.Vec3 {
	all := make([]driving.Vec3, len(points))
	for i, point := range points {
		all[i] = driving.Vec3(point)
	}
	return all
}

func (p *kitPhysics) updateRing(points []Vec3) {
	p.ok(p.ring.UpdateAll(kitPoints(points)))
	_, err := p.world.PumpRetired(p.world.Config().RetirePerFrame)
	p.ok(err)
}

func (p *kitPhysics) addMesh(mesh *Mesh, rotation *Quat, tag string) int {
	request, err := p.world.CreateStaticMeshQueued(driving.StaticMesh{
		Positions: mesh.Positions, Indices: mesh.Indices, X: mesh.Pose.X, Y: mesh.Pose.Y, Z: mesh.Pose.Z,
		Rotation: driving.Quat(*rotation), Surface: driving.Surface(mesh.Surface), Tag: tag,
	})
	p.ok(err)
	_, err = p.world.PumpMeshQueue(1)
	p.ok(err)
	body, _, err := request.Result()
	return p.made(body, err)
}

func (p *kitPhysics) addLevel(level *Level, model any, rotation *Quat) int {
	placed, at := driving.NewModel(), level.Pose
	placed.Position, placed.Rotation = driving.Vec3{X: at.X, Y: at.Y, Z: at.Z}, driving.Quat(*rotation)
	placed.Children = []*driving.Model{model.(*driving.Model)}
	config := driving.LevelConfig{Materials: map[string]driving.Surface{}, Skip: level.Skip, Only: level.Only, Surface: driving.Surface(level.Surface)}
	for material, surface := range level.Materials {
		config.Materials[material] = driving.Surface(surface)
	}
	return p.made(driving.CreateLevel(p.world, placed, config))
}

func (p *kitPhysics) setSurfaces(surfaceAt func(x, z float64) string) {
	p.env.SurfaceAt = func(x, z float64) driving.Surface { return driving.Surface(surfaceAt(x, z)) }
}

func (p *kitPhysics) setWater(levelAt func(x, z float64) float64) {
	p.env.WaterLevelAt = func(x, z float64) (float64, bool) { return levelAt(x, z), true }
}

func (p *kitPhysics) addProp(prop *Prop, rotation *Quat) int {
	shape := p.shapeOf(prop)
	at := driving.ShapeBody{Position: driving.Vec3{X: prop.X, Y: prop.Y, Z: prop.Z}, Rotation: driving.Quat(*rotation), Surface: driving.Surface(prop.Surface)}
	switch {
	case prop.IsTrigger:
		return p.made(p.world.CreateTriggerShape(shape, at))
	case prop.IsKinematic:
		return p.made(p.world.CreateKinematicShape(shape, at))
	case prop.Mass == 0:
		return p.made(p.world.CreateStaticShape(shape, at))
	}
	loose := driving.DefaultDynamicBody()
	loose.Position, loose.Rotation, loose.Surface, loose.Mass = at.Position, at.Rotation, at.Surface, prop.Mass
	return p.made(p.world.CreateDynamicShape(shape, loose))
}

func (p *kitPhysics) removeBody(body int) { p.ok(p.world.RemoveBody(p.body(body))) }

func poseOf(position *Vec3, rotation *Quat) driving.Pose {
	return driving.Pose{Position: driving.Vec3(*position), Rotation: driving.Quat(*rotation)}
}

func (p *kitPhysics) moveBody(body int, position *Vec3, rotation *Quat, isAtOnce bool) {
	move := p.world.MoveBody
	if isAtOnce {
		move = p.world.TeleportBody
	}
	p.ok(move(p.body(body), poseOf(position, rotation)))
}

func (p *kitPhysics) setVelocity(body int, velocity, spin *Vec3) {
	p.ok(p.world.SetBodyVelocity(p.body(body), driving.Vec3(*velocity), (*driving.Vec3)(spin)))
}

func (p *kitPhysics) push(body int, impulse, point *Vec3) {
	p.ok(p.world.ApplyImpulse(p.body(body), driving.Vec3(*impulse), (*driving.Vec3)(point)))
}

func (p *kitPhysics) setGroup(body, group int) { p.ok(p.world.SetBodyGroup(p.body(body), group)) }

func widen(v jolt.Vec3) Vec3 { return Vec3{float64(v.X), float64(v.Y), float64(v.Z)} }

func (p *kitPhysics) readBody(id int, out *Body) bool {
	body := p.body(id)
	if body == (jolt.Body{}) {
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

func optional(value float64) *float64 {
	if math.IsNaN(value) {
		return nil
	}
	return &value
}

func numberOr(value, usual float64) float64 {
	if math.IsNaN(value) {
		return usual
	}
	return value
}

func (p *kitPhysics) addJoint(a, b int, j *Joint, pointB *Vec3) int {
	joint, err := p.world.CreateJoint(p.body(a), p.body(b), driving.JointSettings{
		Type: driving.BodyJointType(j.Type), Point: (*driving.Vec3)(&j.Point), PointB: (*driving.Vec3)(pointB), Axis: driving.Vec3(j.Axis),
		Min: optional(j.Min), Max: optional(j.Max), BreakForce: optional(j.BreakForce), BreakTorque: optional(j.BreakTorque),
		Swing: numberOr(j.Swing, driving.DefaultJointSettings().Swing),
	})
	p.ok(err)
	return joint.ID()
}

func (p *kitPhysics) joint(id int) *driving.BodyJoint {
	for _, joint := range p.world.Joints() {
		if joint.ID() == id {
			return joint
		}
	}
	return nil
}

func (p *kitPhysics) setMotor(joint int, given *Motor) {
	var motor *driving.JointMotor
	if given != nil {
		motor = &driving.JointMotor{MaxForce: given.MaxForce, Speed: given.Speed, Target: optional(given.Target)}
	}
	p.ok(p.joint(joint).SetMotor(motor))
}

func (p *kitPhysics) removeJoint(joint int) { p.ok(p.joint(joint).Close()) }

func (p *kitPhysics) readJoint(id int, out *JointState) {
	joint := p.joint(id)
	*out = JointState{joint.Alive(), joint.Position()}
}

func (p *kitPhysics) guard(rules func()) {
	defer func() {
		if p.match.err != nil {
			_ = recover()
		}
	}()
	rules()
}

func (p *kitPhysics) markScenery() { p.ok(p.world.MarkScenery()) }

func (p *kitPhysics) step() {
	p.ok(p.world.StepOnce(func(float64) error {
		p.guard(p.match.runRules)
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
