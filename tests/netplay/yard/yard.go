// Package yard is a game that makes every call that rules can, and keeps every kind of state. It plays by itself.
package yard

import (
	"math"
	"slices"

	"github.com/joltgen/joltgen/out/go/netplay"
)

const Seats = 1

type Input struct{ Throttle float64 }

// The cars.
const (
	towing = iota
	rival
	swimmer
	taxi
	Racer
	train
)

type Phase int

type Note struct {
	Text string
	Tick int
}

type Game struct {
	Ramp, Lift, Ball, Barrel, Door, Sensor, Hinge, Rope, Route int
	Deck, Rock, Table, Lane, Arm, Sign, Tether                 int
	Wedge, Bench                                               netplay.Shape
	Tide                                                       float64
	// Seen lists what has happened, so that a test can tell that each call did its work.
	Seen []Note

	Phase   Phase
	Last    netplay.Body
	Home    netplay.Spot
	Kind    netplay.Shape
	Touches []netplay.Collision
	Trail   [][]netplay.Vec3
	Names   []string
	Bytes   []byte
	Floats  []float32
	Flags   uint32
	signed  int32
	grid    [2][2]float64
}

func hills(x, z float64) float64 { return float64(0.5*netplay.Noise(x/40, z/40, 3)) + float64(x*0.001) }

func (g *Game) Start(w *netplay.World) {
	w.StreamTerrain(32, 8, hills)
	w.AddTerrain(netplay.Terrain{X: -60, Z: -20, Size: 20, Cells: 2, Surface: "gravel"}, func(x, _ float64) float64 { return 2 })
	g.Ramp = w.AddMesh(netplay.Mesh{Positions: w.Asset("ramp"), Pose: netplay.Pose{X: 20, Y: 2, Z: -20, Yaw: 1}, Surface: "ice"})
	w.AddMesh(netplay.Mesh{Positions: w.Asset("ramp"), Indices: []uint32{0, 1, 2}, Pose: netplay.Pose{X: 40, Y: 2, Z: -20}})
	w.SetSurfaces(func(_, z float64) string {
		if z > 10 {
			return "dirt"
		}
		return ""
	})
	w.SetWater(func(x, _ float64) float64 {
		if x > 90 {
			return g.Tide
		}
		return math.Inf(-1)
	})
	g.Route = w.AddRoute(netplay.Route{Path: []netplay.Vec3{{X: -20}, {X: -20, Z: 200}}, Speed: 20, Grip: 4})
	g.Lane = w.AddRoute(netplay.Route{Path: []netplay.Vec3{{X: 100}, {X: 100, Z: 200}}})

	// These two are joined into one body on Jolt.
	w.AddProp(netplay.Prop{X: 60, Y: 1, HX: 2, HY: 1, HZ: 1})
	g.Touches = append(g.Touches, netplay.Collision{BodyA: w.AddProp(netplay.Prop{X: 64, Y: 1, HX: 2, HY: 1, HZ: 1})})
	g.Lift = w.AddProp(netplay.Prop{X: 30, Y: 1, HX: 2, HY: 0.2, HZ: 2, IsKinematic: true})
	g.Barrel = w.AddProp(netplay.Prop{Shape: netplay.Cylinder, X: 30, Y: 1.7, HY: 0.5, Radius: 0.4, Mass: 30})
	g.Ball = w.AddProp(netplay.Prop{Shape: netplay.Sphere, X: 40, Y: 4, Radius: 0.5, Mass: 10})
	g.Sensor = w.AddProp(netplay.Prop{Shape: netplay.Capsule, X: 43, Y: 1, HY: 1, Radius: 2, Roll: 0.3, IsTrigger: true})
	g.Door = w.AddProp(netplay.Prop{X: 51, Y: 3, HX: 1, HY: 1, HZ: 0.1, Mass: 40})
	g.Hinge = w.AddJoint(g.Door, netplay.None, netplay.Joint{Type: netplay.HingeJoint, Point: netplay.Vec3{X: 50, Y: 3}, Max: 1.5})
	g.Rope = w.AddJoint(g.Ball, netplay.None, netplay.Joint{
		Type: netplay.DistanceJoint, Point: netplay.Vec3{X: 40, Y: 4}, PointB: netplay.Vec3{X: 40, Y: 6}, BreakForce: 2000,
	})
	w.SetMotor(g.Hinge, netplay.Motor{MaxForce: 5000, Speed: 2, Target: 1, HasTarget: true})

	// These joints, far from the origin, leave out all that they can.
	g.Sign = w.AddProp(netplay.Prop{X: 70, Y: 9, HX: 0.2, HY: 0.2, HZ: 0.2, Mass: 5})
	w.AddJoint(g.Sign, netplay.None, netplay.Joint{Type: netplay.FixedJoint})
	lamp := w.AddProp(netplay.Prop{Shape: netplay.Sphere, X: 70, Y: 7, Radius: 0.2, Mass: 1})
	g.Tether = w.AddJoint(lamp, g.Sign, netplay.Joint{Type: netplay.DistanceJoint})
	g.Arm = w.AddProp(netplay.Prop{X: 75, Y: 8, HX: 0.2, HY: 1, HZ: 0.2, Mass: 5})
	w.AddJoint(g.Arm, netplay.None, netplay.Joint{Type: netplay.SwingTwistJoint, Point: netplay.Vec3{X: 75, Y: 9}})

	g.Deck = w.AddLevel(netplay.Level{
		Model: "deck", Pose: netplay.Pose{X: -100, Y: 5, Yaw: math.Pi},
		Materials: map[string]string{"Frozen": "ice"}, Skip: []string{"Awning"}, Surface: "gravel",
	})
	g.Wedge = w.AddHull([]netplay.Vec3{{X: -1, Z: -1}, {X: 1, Z: -1}, {Z: 1}, {Y: 1}})
	g.Bench = w.AddCompound([]netplay.Prop{{Y: 1, HX: 2, HY: 0.1, HZ: 1}, {Shape: g.Wedge, X: -1.5, Yaw: 1}, {Shape: netplay.Sphere, X: 1.5, Y: 0.5, Radius: 0.5}})
	g.Rock = w.AddProp(netplay.Prop{Shape: g.Wedge, X: -95, Y: 6, Mass: 50})

	w.AddCar(Racer, "hatchback", netplay.Spot{X: -100, Y: 5, Yaw: math.Pi})
	w.AddCar(rival, "roadster", netplay.Spot{X: -20})
	w.AddCar(swimmer, "suv", netplay.Spot{X: 100})
	w.AddCar(train, "truck", netplay.Spot{X: -150})
	w.AddCar(taxi, "hatchback", netplay.Spot{X: 10})
	w.AddCharacter(0, netplay.Spot{X: 10})
}

func (g *Game) Join(w *netplay.World, _ int) {
	g.Home = netplay.Spot{Yaw: 0.2}
	w.AddCar(towing, "pickup", g.Home)
	w.AddTrailer(towing, "caravan", g.Home)
}

func (g *Game) Leave(w *netplay.World, _ int) { w.RemoveCar(towing) }

func (g *Game) see(w *netplay.World, text string, isSo bool) {
	if isSo && !slices.ContainsFunc(g.Seen, func(note Note) bool { return note.Text == text }) {
		g.Seen = append(g.Seen, Note{text, w.Tick()})
	}
}

func (g *Game) Update(w *netplay.World) {
	time := float64(float64(w.Tick()) * w.Dt())
	g.Tide = time
	w.SetWetness(min(time, 1))
	w.Move(g.Lift, netplay.Pose{X: 30, Y: 1 + float64(time*time/8), Yaw: float64(time / 4)})
	w.Drive(rival, w.Follow(rival, g.Route))
	w.Drive(swimmer, w.Follow(swimmer, g.Lane))
	g.act(w)
	g.race(w)
	g.haul(w)
	g.probe(w)
	g.look(w)
	g.remember(w)
}

func (g *Game) act(w *netplay.World) {
	switch tick := w.Tick(); {
	case tick < 20:
		w.Walk(0, netplay.Walk{Z: 0.5, Jump: tick == 5})
	case tick == 20:
		w.Push(g.Ball, netplay.Vec3{X: 40, Y: -100})
	case tick == 70:
		w.SetVelocity(g.Arm, netplay.Vec3{X: 2}, netplay.Vec3{Z: 2})
		g.see(w, "entered", w.Enter(0, taxi) && w.CarOf(0) == taxi)
	case tick == 80:
		g.see(w, "left", w.Exit(0) && w.CarOf(0) == netplay.None)
		w.SetLight(rival, true)
	case tick == 90:
		w.PlaceCharacter(0, netplay.Spot{X: -50, Z: -10})
		g.see(w, "on the plateau", w.Body(w.CharacterBody(0)).Position.Y > 2.5)
	case tick == 100:
		w.PlaceCar(towing, netplay.Spot{X: 10, Z: -6, Yaw: 3})
		g.see(w, "placed with its trailer", w.Car(towing).IsTowing)
	case tick == 105:
		w.Unhitch(towing, 0)
		g.see(w, "hitched again", !w.Car(towing).IsTowing && w.Hitch(towing, 0))
	case tick == 140:
		w.PlaceTrailer(towing, 0, netplay.Spot{X: -20, Z: -30})
		g.see(w, "parked", !w.Hitch(towing, 0) && w.Body(w.TrailerBody(towing, 0)).Position.Z < -25)
		w.SetMotor(g.Hinge, netplay.Motor{})
		w.PushAt(g.Door, netplay.Vec3{Z: 5}, netplay.Vec3{X: 51, Y: 3})
	case tick == 150:
		w.RemoveTrailer(towing, 0)
		w.RemoveCharacter(0)
		w.RemoveJoint(g.Hinge)
		w.RemoveJoint(g.Rope)
		w.RemoveProp(g.Barrel)
		g.see(w, "removed", w.TrailerBody(towing, 0) == netplay.None && w.CharacterBody(0) == netplay.None && !w.Joint(g.Hinge).IsAlive)
		w.SetGroup(g.Ball, 1)
		w.Teleport(g.Ball, netplay.Pose{X: 20, Y: 3, Z: -20})
		w.SetVelocity(g.Ball, netplay.Vec3{Y: -5}, netplay.Vec3{X: 1})
	case tick == 160:
		w.AddTrailer(taxi, "boxTrailer", netplay.Spot{X: 300})
	case tick == 170:
		g.see(w, "far away", w.Body(w.TrailerBody(taxi, 0)).Position.X > 290)
		w.RemoveCar(taxi)
	}
}

// race gives a game car and a real one nitro, and then damage.
func (g *Game) race(w *netplay.World) {
	var tuning netplay.Tuning
	if tick := w.Tick(); tick >= 150 {
		tuning = netplay.Tuning{Power: -1, Brakes: -0.5, Steering: -0.3, Mass: 0.2}
	} else if tick >= 30 && tick < 140 {
		tuning = netplay.Tuning{Power: 0.7, TopSpeed: 0.3, Grip: 0.4}
	}
	w.Tune(Racer, tuning)
	w.Tune(rival, tuning)
	w.Tune(train, tuning)
	w.Drive(Racer, netplay.Controls{Throttle: 1, Boost: max(0, tuning.Power)})
	at := w.Body(w.CarBody(Racer)).Position
	g.see(w, "driven on the model", at.Y > 5 && at.Z < -6)
}

func (g *Game) haul(w *netplay.World) {
	isWhole := w.IsHitched(train, 0) && w.IsHitched(train, 1) && w.IsHitched(train, 2)
	switch w.Tick() {
	case 35:
		w.AddTrailer(train, "boxTrailer", netplay.Spot{X: -150})
		w.AddTrailer(train, "boxTrailer", netplay.Spot{X: -150})
		g.see(w, "third trailer", w.AddTrailer(train, "caravan", netplay.Spot{X: -150, Yaw: 1}) == 2)
	case 120:
		g.see(w, "train towed", isWhole && w.Body(w.TrailerBody(train, 2)).Velocity.X > 0.5)
		w.PlaceCar(train, netplay.Spot{X: -150, Z: 40})
	case 125:
		g.see(w, "train placed", isWhole && w.Body(w.TrailerBody(train, 2)).Position.Z > 15)
		w.PlaceTrailer(train, 1, netplay.Spot{X: -170, Yaw: 2})
	case 135:
		isParted := w.IsHitched(train, 0) && !w.IsHitched(train, 1) && w.IsHitched(train, 2)
		g.see(w, "train parted", isParted && w.Body(w.TrailerBody(train, 2)).Position.X < -170)
	case 155:
		w.RemoveTrailer(train, 1)
		g.see(w, "train shortened", w.IsHitched(train, 0) && w.TrailerBody(train, 2) == netplay.None)
	}
	w.Drive(train, netplay.Controls{Throttle: 1})
}

func (g *Game) probe(w *netplay.World) {
	down := netplay.Vec3{Y: -1}
	switch w.Tick() {
	case 60:
		hit := w.CastShape(netplay.Prop{Shape: netplay.Sphere, X: -105, Y: 12, Radius: 1}, down, 20, netplay.None)
		g.see(w, "ball cast through the awning", hit.Body == g.Deck && math.Abs(hit.Distance-6)+math.Abs(hit.Point.Y-5) < 0.01)
		g.Table = w.AddProp(netplay.Prop{Shape: g.Bench, X: -105, Y: 5.2, Mass: 30})
	case 70:
		g.blast(w)
	case 110:
		hit := w.CastShape(netplay.Prop{Shape: g.Wedge, X: -105, Y: 9, Pitch: 0.2}, down, 20, netplay.None)
		g.see(w, "hull cast on the compound", hit.Body == g.Table && hit.Point.Y > 6)
		g.Trail = append(g.Trail, []netplay.Vec3{hit.Point, hit.Normal})
		near := w.Overlaps(netplay.Prop{Shape: g.Bench, X: -95, Y: 4.5})
		g.see(w, "hull at rest on the model", slices.Contains(near, g.Rock) && math.Abs(w.Body(g.Rock).Position.Y-5) < 0.05)
	}
}

// blast acts on all that it finds: the ground, a fixed and a kinematic prop, a loose one, a removed one and a miss.
func (g *Game) blast(w *netplay.World) {
	at := netplay.Prop{Shape: netplay.Sphere, X: -50, Y: 2, Z: -17, Radius: 1}
	fixed := w.AddProp(at)
	at.IsKinematic = true
	lift := w.AddProp(at)
	at.IsKinematic, at.Mass = false, 10
	ball, gone := w.AddProp(at), w.AddProp(at)
	found := w.Overlaps(at)
	w.RemoveProp(gone)
	found = append(found, w.CastRay(netplay.Vec3{Y: 99}, netplay.Vec3{Y: 1}, 1, netplay.None).Body)
	for _, body := range found {
		w.SetGroup(body, 2)
		w.SetVelocity(body, netplay.Vec3{Y: 1}, netplay.Vec3{})
		w.Push(body, netplay.Vec3{Y: 10})
		w.PushAt(body, netplay.Vec3{Y: 10}, netplay.Vec3{X: at.X, Y: at.Y, Z: at.Z})
	}
	g.see(w, "blasted", len(found) > 5 && math.Abs(w.Body(ball).Velocity.Y-3) < 0.001 && w.Body(lift).Velocity.Y == 1)
	for _, body := range []int{fixed, lift, ball, gone} {
		w.RemoveProp(body)
	}
}

func (g *Game) look(w *netplay.World) {
	g.see(w, "door open", math.Abs(w.Joint(g.Hinge).Position-1) < 0.01)
	g.see(w, "rope broken", w.Tick() > 20 && w.Tick() < 30 && !w.Joint(g.Rope).IsAlive)
	g.see(w, "lamp hung", w.Tick() == 120 && math.Abs(w.Body(g.Sign).Position.Y-9)+math.Abs(w.Joint(g.Tether).Position-2) < 0.05)
	g.see(w, "arm swung", w.Body(g.Arm).Position.X > 75.3)
	g.see(w, "afloat", w.Car(swimmer).IsInWater && w.Tick() > 5)
	g.see(w, "rival away", w.Car(rival).Speed > 3)
	g.see(w, "lifted", w.Tick() == 149 && w.Body(g.Barrel).Position.Y > 2.3)
	g.see(w, "joined box in place", math.Abs(w.Body(g.Touches[0].BodyA).Position.X-64)+math.Abs(w.Body(g.Touches[0].BodyA-1).Position.X-60) < 0.01)
	g.see(w, "ray on the mesh", w.CastRay(netplay.Vec3{X: 20, Y: 9, Z: -20}, netplay.Vec3{Y: -1}, 20, g.Ball).Body == g.Ramp)
	for _, crossing := range w.Crossings() {
		g.see(w, "ball in the trigger", crossing.Trigger == g.Sensor && crossing.Body == g.Ball)
	}
	for _, hit := range w.Collisions() {
		g.see(w, "ball on the mesh", min(hit.BodyA, hit.BodyB) == g.Ramp)
		g.see(w, "cars collided", hit.CarA != netplay.None && hit.CarB != netplay.None)
		g.Touches = append(g.Touches, hit)
	}
}

func (g *Game) remember(w *netplay.World) {
	g.Last = w.Body(g.Ball)
	g.Flags = g.Flags*31 + uint32(w.Tick())
	g.signed -= 7
	g.grid[w.Tick()%2][1] = w.Random()
	if w.Tick()%40 == 3 {
		g.Phase++
		g.Kind = netplay.Sphere
		g.Trail = append(g.Trail, []netplay.Vec3{g.Last.Position, g.Last.Spin})
		g.Names = append(g.Names, "naïve 車")
		g.Bytes = make([]byte, int(g.Phase))
		g.Bytes[0] = 200
		g.Floats = []float32{float32(g.Last.Position.Y)}
	}
}

func (g *Game) Control(w *netplay.World, _ int, input Input) {
	w.Drive(towing, netplay.Controls{Throttle: input.Throttle, Shift: 1})
	g.see(w, "towed", w.Car(towing).IsTowing && w.Body(w.CarBody(towing)).Velocity.Z > 1)
}
