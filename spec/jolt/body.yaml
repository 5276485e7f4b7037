includes: [Physics/Body/BodyCreationSettings]

scalars:
  BodyID:
    type: u32
    cpp: BodyID
    doc: >-
      is Jolt's id of a body: an index in the low 23 bits and a sequence number in the next 8. Ids repeat; a Body does
      not.

enums:
  MotionType:
    cpp: EMotionType
    doc: says what moves a body.
    values:
      Static: {doc: never moves.}
      Kinematic: {doc: moves at the velocity it is given.}
      Dynamic: {doc: is moved by forces and contacts.}
  MotionQuality:
    cpp: EMotionQuality
    prefix: Motion
    doc: says how a body's path is checked for collisions.
    values:
      Discrete: {doc: "is cheapest, but a fast body can pass through a thin one."}
      LinearCast: {doc: sweeps the body along its path.}
  AxisLocks:
    flags: true
    prefix: Lock
    doc: is a set of world axes that a body cannot move along or turn about.
    values: [TranslationX, TranslationY, TranslationZ, RotationX, RotationY, RotationZ]

records:
  BodyPose:
    doc: is where a body is, in world space.
    fields:
      Body: Body
      Position: {type: vec3, doc: "The origin of the shape, not its centre of mass."}
      Rotation: quat
  BodyState:
    doc: is a body's pose and motion, in world space.
    fields:
      Position: {type: vec3, doc: "The origin of the shape, not its centre of mass."}
      Rotation: quat
      LinearVelocity: {type: vec3, unit: m/s, doc: Of the centre of mass.}
      AngularVelocity: {type: vec3, unit: rad/s}
      Active: {type: bool, doc: Whether the body is awake.}

settings:
  BodySettings:
    cpp: BodyCreationSettings
    doc: describes a new body.
    check: true
    fields:
      Position: position
      Rotation: rotation
      LinearVelocity: velocity
      AngularVelocity: spin
      MotionType: {type: MotionType, default: Dynamic}
      MotionQuality: MotionQuality
      Layer:
        type: Layer
        extra: true
        default: 65535
        doc: "The default is LayerAuto: LayerNonMoving for a body that can never move, and else LayerMoving."
      Group: {type: CollisionGroup, extra: true}
      LockedAxes:
        type: AxisLocks
        extra: true
        doc: "A body in the XY plane has LockTranslationZ | LockRotationX | LockRotationY. One axis must stay free."
      Mass:
        type: f32
        extra: true
        unit: kg
        min: 0
        max: 1e6
        doc: "The shape's inertia is scaled to match. MassFromShape takes the shape's volume at 1,000 kg/m³."
      Inertia:
        type: vec3
        extra: true
        unit: kg m²
        min: 0
        max: 1e13
        doc: >-
          The principal moments about the centre of mass, each at least 1e-6. They need a Mass. All zero takes the
          shape's.
      InertiaRotation: {type: rotation, extra: true, doc: Turns the axes of Inertia into the shape's frame.}
      Friction: {type: f32, default: 0.2, min: 0, max: 1000}
      Restitution: {type: fraction, doc: 1 bounces back at full speed.}
      LinearDamping: {type: damping, default: 0.05}
      AngularDamping: {type: damping, default: 0.05}
      MaxLinearVelocity: {type: f32, unit: m/s, default: 500, min: 0, max: 500}
      MaxAngularVelocity: {type: f32, unit: rad/s, default: 47.12389, min: 0, max: 47.12389}
      GravityFactor: {type: f32, default: 1, min: -1000, max: 1000}
      AllowSleeping: {type: bool, default: true}
      IsSensor: {type: bool, doc: A sensor reports contacts and pushes nothing.}
      CollideKinematicVsNonDynamic:
        type: bool
        doc: "Lets a kinematic body, usually a sensor, also report static and kinematic bodies."
      AllowDynamicOrKinematic: {type: bool, doc: Lets Body.SetMotionType set a static body moving.}
      EnhancedInternalEdgeRemoval: {type: bool, doc: Spends time to catch less on the inner edges of a mesh.}
      UserData: u64
      Activate: {type: bool, extra: true, default: true, doc: Whether a body that can move starts awake.}

objects:
  Body: {kind: body, cpp: BodyID}

methods:
  World:
    CreateBody:
      args: {shape: Shape, settings: BodySettings}
      returns: Body
      shim: true
      check: true
      fails: true
      after: true
      doc: adds a body. A world that has MaxBodies gives ErrFull.
    CreateBodyWithID:
      args: {id: BodyID, shape: Shape, settings: BodySettings}
      returns: Body
      shim: true
      check: true
      fails: true
      after: true
      doc: >-
        is CreateBody with a chosen id, since ids shape the simulation's results. An index that is taken gives ErrInUse.
    RemoveBody:
      args: {body: Body}
      shim: true
      check: true
      after: true
      doc: destroys a body and wakes nothing. While a vehicle or constraint uses the body, it gives ErrInUse.
    AppendActivePoses:
      appends: BodyPose
      shim: true
      reads: true
      doc: >-
        appends the pose of every awake body, in order of id. A body that fell asleep in the last step has moved and is
        not among them. Nor is a sleeping one that SetPosition, Rebase or RestoreState moved.
    AppendBodiesIn:
      args: {bounds: Bounds, layers: LayerMask}
      appends: Body
      shim: true
      reads: true
      doc: "appends the bodies whose bounds touch a box, in order of id. A mask of 0 accepts every layer."
    ActivateBodiesIn:
      args: {bounds: Bounds}
      shim: true
      doc: wakes the bodies whose bounds touch a box, such as those that rested on a body which is now gone.
  Body:
    Bounds: {returns: Bounds, shim: true, reads: true, doc: returns the box around the body in world space.}
    CenterOfMass:
      cpp: GetCenterOfMassPosition
      returns: vec3
      reads: true
      doc: returns the centre of mass in world space.
    MotionType: {cpp: GetMotionType, returns: MotionType, reads: true, doc: returns what moves the body.}
    IsSensor: {returns: bool, reads: true, doc: reports whether the body is a sensor.}
    Layer: {cpp: GetObjectLayer, returns: Layer, reads: true, doc: returns the body's object layer.}
    SetLayer:
      args: {layer: Layer}
      shim: true
      after: true
      doc: moves the body to another object layer and wakes nothing.
    UserData:
      cpp: GetUserData
      returns: u64
      reads: true
      doc: "returns the game's own number for the body, such as an entity's id."
    SetUserData: {args: {data: u64}, doc: changes the game's own number for the body.}
    Friction: {cpp: GetFriction, returns: f32, reads: true, doc: returns the body's friction.}
    SetFriction: {args: {friction: {type: f32, min: 0, max: 1000}}, doc: changes the body's friction.}
    Restitution: {cpp: GetRestitution, returns: f32, reads: true, doc: returns how much the body bounces.}
    SetRestitution: {args: {restitution: fraction}, doc: changes how much the body bounces.}
    GravityFactor:
      cpp: GetGravityFactor
      returns: f32
      reads: true
      doc: returns the share of gravity that the body feels.
    State: {returns: BodyState, shim: true, reads: true, doc: returns the pose and velocities.}
    IsActive: {shim: true, returns: bool, reads: true, doc: reports whether the body is awake.}
    Activate: {cpp: ActivateBody, doc: wakes the body.}
    Deactivate: {cpp: DeactivateBody, doc: puts the body to sleep and zeroes its velocities.}
    SetPosition: {args: {position: position, activation: Activation}, doc: moves the body and keeps its velocities.}
    SetPositionAndRotation:
      args: {position: position, rotation: quat, activation: Activation}
      doc: moves and turns the body and keeps its velocities.
    SetLinearVelocity:
      args: {velocity: velocity}
      needs: moving
      doc: "sets the velocity, clamped to MaxLinearVelocity. Unless that is near zero, it wakes the body."
    SetAngularVelocity:
      args: {velocity: spin}
      needs: moving
      doc: "sets the spin, clamped to MaxAngularVelocity. Unless that is near zero, it wakes the body."
    SetLinearAndAngularVelocity:
      args: {linear: velocity, angular: spin}
      needs: moving
      doc: is SetLinearVelocity and SetAngularVelocity in one call.
    SetGravityFactor:
      args: {factor: {type: f32, min: -1000, max: 1000}}
      needs: moving
      doc: scales the gravity that the body feels.
    SetShape:
      args: {shape: Shape, updateMass: bool, activation: Activation}
      shim: true
      fails: true
      restructures: true
      doc: >-
        gives the body another shape. With updateMass, the shape's own mass and inertia replace the body's.
        Constraints hold on relative to the centre of mass, so they shift with it.
    SwapShape:
      args: {shape: Shape}
      shim: true
      fails: true
      restructures: true
      doc: >-
        is SetShape, but keeps the mass and the cached contacts. SetShape marks those to be found afresh, and a raw
        state does not hold that mark.
    InvalidateContactCache: {doc: makes the next step find the body's contacts afresh.}
