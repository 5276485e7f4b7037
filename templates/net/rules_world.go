package netplay

// World is the kit as rules see it. A call that fails does nothing, and its error ends the match.
type World struct{ host Host }

// NewWorld is for the code that joltgen writes.
func NewWorld(host Host) *World { return &World{host} }

// Tick is the number of the tick that is running, from 0.
func (w *World) Tick() int { return w.host.Tick() }

// Dt is the length of a tick, in seconds.
func (w *World) Dt() float64 { return w.host.Dt() }

// Random gives a number from 0 up to 1. It follows from the match's seed, and a rollback takes it back.
func (w *World) Random() float64 { return w.host.Random() }

// Emit tells the page and the server of something. Each hears of it once, when the tick is confirmed.
func (w *World) Emit(kind string, player int, value float64) { w.host.Emit(kind, player, value) }

// Asset returns a copy of the numbers that the server and the page gave the game under a name.
func (w *World) Asset(name string) []float32 { return w.host.Asset(name) }

// AddTerrain adds ground. Only Start may call it.
func (w *World) AddTerrain(terrain Terrain, heightAt func(x, z float64) float64) {
	w.host.AddTerrain(&terrain, heightAt)
}

// StreamTerrain adds endless ground, in chunks that come and go around the cars, trailers and characters.
// heightAt must always give the same height for a point. Only Start may call it, and once.
func (w *World) StreamTerrain(chunkSize float64, cells int, heightAt func(x, z float64) float64) {
	w.host.StreamTerrain(chunkSize, cells, heightAt)
}

// AddMesh returns the new body. Only Start may call it.
func (w *World) AddMesh(mesh Mesh) int { return w.host.AddMesh(&mesh) }

// AddLevel makes one fixed body of a model, and returns it. Only Start may call it.
func (w *World) AddLevel(level Level) int { return w.host.AddLevel(&level) }

// AddHull returns the smallest convex shape around some points, for any number of props. Only Start may call it.
func (w *World) AddHull(points []Vec3) Shape { return w.host.AddHull(points) }

// AddCompound returns the shapes of some props as one, each at its place. None of them may be a compound.
// Only Start may call it.
func (w *World) AddCompound(parts []Prop) Shape { return w.host.AddCompound(parts) }

// SetSurfaces says what wheels find on a body that has no surface of its own. surfaceAt gives "" for the default.
// It may read the Game, but not change it. Only Start may call this.
func (w *World) SetSurfaces(surfaceAt func(x, z float64) string) { w.host.SetSurfaces(surfaceAt) }

// SetWater is SetSurfaces for the height of the water. Where there is none, give a level under the ground.
func (w *World) SetWater(levelAt func(x, z float64) float64) { w.host.SetWater(levelAt) }

// SetWetness sets the weather, from 0 for dry to 1.
func (w *World) SetWetness(wetness float64) { w.host.SetWetness(wetness) }

// AddProp returns the new body. The fixed props and triggers that Start adds are the level, and stay.
func (w *World) AddProp(prop Prop) int { return w.host.AddProp(&prop) }

// RemoveProp removes a prop that is not part of the level. It does nothing if the prop has gone.
func (w *World) RemoveProp(body int) { w.host.RemoveProp(body) }

// Move has a kinematic prop reach a pose in this tick, and carry what stands on it.
func (w *World) Move(body int, to Pose) { w.host.Move(body, &to, false) }

// Teleport puts a prop that can move at a pose at once, and stops it.
func (w *World) Teleport(body int, to Pose) { w.host.Move(body, &to, true) }

// SetVelocity sets the velocity of a body that can move, in m/s, and its spin, in rad/s. Any other is left alone.
func (w *World) SetVelocity(body int, velocity, spin Vec3) {
	w.host.SetVelocity(body, &velocity, &spin)
}

// Push gives a body an impulse at its centre of mass, in N s. For a force, push with it times Dt in each tick.
// It does nothing to a body that is fixed, kinematic or gone, or to None, so it takes whatever a query finds.
func (w *World) Push(body int, impulse Vec3) { w.host.Push(body, &impulse, nil) }

// PushAt is Push at a point on the map.
func (w *World) PushAt(body int, impulse, point Vec3) { w.host.Push(body, &impulse, &point) }

// SetGroup puts a moving body in a group from 1 to 8, or in none with 0. The bodies of a group pass through each other.
// A body that cannot move is left alone.
func (w *World) SetGroup(body, group int) { w.host.SetGroup(body, group) }

// AddJoint joins body a to body b, or to the world if b is None. It returns the joint's id.
func (w *World) AddJoint(a, b int, joint Joint) int { return w.host.AddJoint(a, b, &joint) }

// SetMotor replaces a joint's motor. It does nothing to a joint that has broken or gone.
func (w *World) SetMotor(joint int, motor Motor) { w.host.SetMotor(joint, &motor) }

// RemoveJoint removes a joint, unless it has broken or gone.
func (w *World) RemoveJoint(joint int) { w.host.RemoveJoint(joint) }

// Joint reads a joint.
func (w *World) Joint(joint int) JointState {
	var state JointState
	w.host.ReadJoint(joint, &state)
	return state
}

// AddCar adds a car of a preset on the free ground nearest to a spot. You choose its number, usually the player's.
func (w *World) AddCar(car int, preset string, near Spot) { w.host.AddCar(car, preset, &near) }

// PlaceCar puts a car upright and still on the free ground nearest to a spot, with the trailers that it tows.
func (w *World) PlaceCar(car int, near Spot) { w.host.PlaceCar(car, &near) }

// RemoveCar removes a car and its trailers.
func (w *World) RemoveCar(car int) { w.host.RemoveCar(car) }

// Drive sets a car's controls for this tick. A car that is not driven has none pressed.
func (w *World) Drive(car int, controls Controls) { w.host.Drive(car, &controls) }

// Tune changes a car while it drives, as nitro or damage does. Each call replaces the last. One that changes nothing
// costs nothing, so you may call it in every tick. A change costs about as much as a few ticks of the car.
func (w *World) Tune(car int, tuning Tuning) { w.host.Tune(car, &tuning) }

// SetLight switches a car to the much cheaper light level of detail, or back.
func (w *World) SetLight(car int, isLight bool) { w.host.SetLight(car, isLight) }

// AddRoute returns the route's number. Only Start may call it.
func (w *World) AddRoute(route Route) int { return w.host.AddRoute(&route) }

// Follow gives the controls that take a car along a route, to pass to Drive. Call it once in each tick.
func (w *World) Follow(car, route int) Controls {
	var controls Controls
	w.host.Follow(car, route, &controls)
	return controls
}

// CarBody is the body of a car, or None.
func (w *World) CarBody(car int) int { return w.host.CarBody(car) }

// Car reads a car.
func (w *World) Car(car int) CarState {
	var state CarState
	w.host.ReadCar(car, &state)
	return state
}

// AddTrailer hitches a new trailer of a preset behind a car and its other trailers, and puts them all, hitched, on
// the free ground nearest to a spot. A car's trailers are numbered from 0, front to back. It returns the new one's.
func (w *World) AddTrailer(car int, preset string, near Spot) int {
	return w.host.AddTrailer(car, preset, &near)
}

// PlaceTrailer unhitches a trailer, and parks it on the free ground nearest to a spot, with those that it tows.
func (w *World) PlaceTrailer(car, trailer int, near Spot) { w.host.PlaceTrailer(car, trailer, &near) }

// RemoveTrailer removes a trailer, and those that come after it.
func (w *World) RemoveTrailer(car, trailer int) { w.host.RemoveTrailer(car, trailer) }

// Hitch hitches a trailer to the car or the trailer before it, if that is slow, lined up and within reach.
// It reports whether it did.
func (w *World) Hitch(car, trailer int) bool { return w.host.Hitch(car, trailer) }

// Unhitch lets go of a trailer at any speed.
func (w *World) Unhitch(car, trailer int) { w.host.Unhitch(car, trailer) }

// IsHitched is false for a trailer that is loose, or does not exist.
func (w *World) IsHitched(car, trailer int) bool { return w.host.IsHitched(car, trailer) }

// TrailerBody is the body of a trailer, or None.
func (w *World) TrailerBody(car, trailer int) int { return w.host.TrailerBody(car, trailer) }

// AddCharacter adds a person on the free ground nearest to a spot. You choose the number, as for a car.
func (w *World) AddCharacter(character int, near Spot) { w.host.AddCharacter(character, &near) }

// PlaceCharacter puts a character on the free ground nearest to a spot, out of any car.
func (w *World) PlaceCharacter(character int, near Spot) { w.host.PlaceCharacter(character, &near) }

// RemoveCharacter removes a character.
func (w *World) RemoveCharacter(character int) { w.host.RemoveCharacter(character) }

// Walk moves a character in this tick. Without a call, it stands still.
func (w *World) Walk(character int, walk Walk) { w.host.Walk(character, &walk) }

// Enter gets a character into a car if that is within reach. It reports whether it did.
func (w *World) Enter(character, car int) bool { return w.host.Enter(character, car) }

// Exit gets a character out of its car if there is room. It reports whether it did.
func (w *World) Exit(character int) bool { return w.host.Exit(character) }

// CarOf is the car that a character is in, or None.
func (w *World) CarOf(character int) int { return w.host.CarOf(character) }

// CharacterBody is the body of a character, or None.
func (w *World) CharacterBody(character int) int { return w.host.CharacterBody(character) }

// Body says where a body is.
func (w *World) Body(body int) Body {
	var found Body
	w.host.ReadBody(body, &found)
	return found
}

// CastRay finds the nearest body along a line, other than the one to ignore. It looks no further than the world's
// maxRayLength. A line with no direction or no length meets nothing.
func (w *World) CastRay(from, direction Vec3, length float64, ignore int) Hit {
	var hit Hit
	w.host.CastRay(&from, &direction, length, ignore, &hit)
	return hit
}

// CastShape moves the shape of a prop from its place along a line, and is CastRay in all else. It adds no prop.
func (w *World) CastShape(probe Prop, direction Vec3, length float64, ignore int) Hit {
	var hit Hit
	w.host.CastShape(&probe, &direction, length, ignore, &hit)
	return hit
}

// Overlaps lists the bodies that the shape of a prop overlaps at its place, other than triggers. It adds no prop.
func (w *World) Overlaps(probe Prop) []int { return w.host.Overlaps(&probe) }

// Crossings lists what crossed a trigger in the last step.
func (w *World) Crossings() []Crossing {
	list := make([]Crossing, w.host.CrossingCount())
	for i := range list {
		w.host.ReadCrossing(i, &list[i])
	}
	return list
}

// Collisions lists what collided in the last step.
func (w *World) Collisions() []Collision {
	list := make([]Collision, w.host.CollisionCount())
	for i := range list {
		w.host.ReadCollision(i, &list[i])
	}
	return list
}
