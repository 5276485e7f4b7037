includes: [Physics/PhysicsSystem]

scalars:
  Layer: {type: u32, cpp: ObjectLayer, check: true, doc: "is an object layer: an index into WorldSettings.Layers."}

records:
  StepReport:
    doc: says whether a step dropped contacts because a buffer was full. The world stays valid either way.
    fields:
      ManifoldCacheFull: {type: bool, doc: Raise WorldSettings.MaxContactConstraints.}
      BodyPairCacheFull: {type: bool, doc: Raise WorldSettings.MaxBodyPairs.}
      ContactConstraintsFull: {type: bool, doc: Raise WorldSettings.MaxContactConstraints.}

settings:
  LayerSettings:
    doc: describes one object layer.
    fields:
      BroadPhase:
        type: u8
        max: 63
        doc: The broad-phase tree that holds the layer. Keep static and moving bodies in different trees.
      CollidesWith: {type: [Layer], doc: Two layers collide if either one lists the other.}
  WorldSettings:
    doc: sizes a world. Only Gravity can change later.
    check: true
    fields:
      MaxBodies: {type: int, default: 10240, min: 1, max: 4000000}
      MaxBodyPairs:
        type: int
        default: 65536
        min: 4
        max: 8388608
        doc: How many pairs of bodies can be near each other in a step.
      MaxContactConstraints: {type: int, default: 10240, min: 4, max: 1048576, doc: How many contacts a step can solve.}
      Gravity: {type: acceleration, default: [0, -9.81, 0]}
      LinearCastThreshold:
        type: fraction
        default: 0.75
        doc: A LinearCast body is cast in a step in which it moves more than this share of its inner radius.
      Workers: {type: int, min: 0, max: 64, doc: Threads that help the caller step. The count never changes a result.}
      JobPool: {type: JobPool, optional: true, doc: "Helps the caller step in place of Workers, which must then be 0."}
      Layers:
        type: [LayerSettings]
        minItems: 1
        maxItems: 64
        default: [{BroadPhase: 0}, {BroadPhase: 1, CollidesWith: [0, 1]}]
        doc: The object layers, by Layer. The defaults are LayerNonMoving and LayerMoving.

objects:
  World: {kind: world, cpp: "jg::World"}

functions:
  NewWorld:
    args: {settings: WorldSettings}
    returns: World
    after: true
    doc: creates an empty world. Close it to free its memory.

methods:
  World:
    Destroy: {native: true, shim: true}
    StepN: {args: {dt: f32, collisionSteps: int}, returns: StepReport, native: true, shim: true, callbacks: true}
    Gravity: {cpp: GetGravity, returns: vec3, reads: true, doc: returns the acceleration of a falling body.}
    SetGravity: {args: {gravity: acceleration}, doc: changes gravity and wakes nothing.}
    BodyCount: {cpp: GetNumBodies, returns: int, reads: true, doc: returns how many bodies the world has.}
    OptimizeBroadPhase:
      doc: "rebuilds the broad phase, which speeds up queries after many bodies were added without a step."
