//go:build ignore

// Package jolt is a safe binding of Jolt Physics 5.5.0, for game servers and other headless worlds.
//
// Units are metres, seconds, kilograms and radians, in a right-handed frame with Y up.
//
// # A world
//
// [NewWorld] creates a [World], and [World.CreateBody] adds a [Body] with a [Shape]. In each tick a game applies
// its forces, calls [World.Step], and copies what moved with [World.AppendActivePoses]. [World.Close] frees the
// world and all that is in it; the garbage collector does not.
//
// Always start settings from their Default function, because a zero field means zero and not "use the default". Filters
// and inputs are different: their zero values are useful.
//
// # What collides
//
// Each body is in one [Layer], and [WorldSettings] says which layers collide. By default, [LayerAuto] chooses the
// layer by whether the body can move. A [CollisionGroup] keeps chosen bodies apart, and
// [World.SetContactListener] decides contact by contact.
//
// # Shapes
//
// [NewBox], [NewSphere], [NewCylinder], [NewCapsule] and [NewConvexHull] suit any body. [NewMesh], [NewHeightField]
// and [NewPlane] are for static ones. [NewCompound], [MutableCompound], [NewScaled] and [NewOffsetCenterOfMass]
// build shapes from others. A shape never changes and belongs to no world, so any goroutine may build one, and
// bodies and worlds may share it. [Shape.Close] frees it early; otherwise the garbage collector does.
//
// # Queries
//
// [World.CastRay], [World.CastShape], [World.AppendOverlaps], [World.AppendPointHits] and [World.AppendDebugLines]
// take a [QueryFilter], and see every change at once, without a step. A normal points out of the body that was hit.
// A miss is not an error.
//
// # More than bodies
//
//   - Characters: [World.CreateCharacter].
//   - Vehicles: [World.CreateWheeledVehicle], [World.CreateTrackedVehicle] and [World.CreateMotorcycle].
//   - Joints: [World.CreateConstraint] and [World.CreateRagdoll].
//   - Cloth and balloons: [World.CreateSoftBody].
//   - Contact, sensor and sleep events: [World.SetEvents].
//   - Rollback: [World.SaveState] and [World.RestoreState].
//   - A floating origin: [World.Rebase].
//
// # Errors and handles
//
// Every call checks its input, and a refused call changes nothing. A bad value gives a [*ValueError]. A call that
// comes at the wrong time or with the wrong handle gives an error that matches one of the Err variables under
// [errors.Is]. What only Jolt can judge, such as a flat hull, gives an error that states the reason.
//
// Handles such as [Body] are small comparable values, so you can use them as map keys. Once its object is removed, a
// handle gives [ErrRemoved], even if Jolt has given the id to another object.
//
// # Goroutines and garbage
//
// Many goroutines may read a world at once, or one may change it. A call that would break this rule gives [ErrBusy]
// and does not wait. Worlds are independent, so each can have a goroutine of its own.
//
// Stepping, queries and reading state allocate no Go memory. To reuse a buffer, pass an Append method its previous
// result as dst[:0].
//
// # Determinism
//
// The same calls in the same order give the same bits, whatever the number of workers. The order in which bodies
// are created and removed counts, since it decides their ids. So keep map iteration, clocks and races between
// goroutines out of the calls that drive a world. Lists come back sorted.
package jolt
