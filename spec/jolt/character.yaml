includes: [Physics/Character/CharacterVirtual]

aliases:
  characterVelocity: {type: vec3, unit: m/s, maxLength: 500}

enums:
  GroundState:
    cpp: CharacterBase::EGroundState
    doc: says what a character stands on.
    values:
      OnGround: {doc: is ground that it can walk on.}
      OnSteepGround: {doc: "is steeper than MaxSlopeAngle. Let the character fall, and it slides down."}
      NotSupported: {doc: "is a touch that bears no weight, such as a wall's."}
      InAir: {doc: is no touch at all. A new character reports it until its first Update or RefreshContacts.}

records:
  CharacterState:
    doc: is a character's pose and motion, and the ground that its last Update or RefreshContacts found.
    fields:
      Position: vec3
      Rotation: quat
      LinearVelocity:
        type: vec3
        unit: m/s
        doc: "As it was set, less what pushed into steep ground. It is not the distance moved."
      Up: vec3
      Ground: GroundState
      GroundBody: {type: Body, doc: Zero in the air. It keeps its ID even if it has been removed since.}
      GroundSubShape: SubShapeID
      GroundPoint: vec3
      GroundNormal: vec3
      GroundVelocity: {type: vec3, unit: m/s, doc: Add it to the character's velocity to ride a platform.}
      MaxHitsExceeded:
        type: bool
        doc: Whether contacts were dropped. Raise CharacterSettings.MaxHits or simplify the geometry.
  CharacterContact:
    doc: is a surface that a character touches or is near.
    fields:
      Body: {type: Body, doc: It keeps its ID even if it has been removed since.}
      SubShape: SubShapeID
      Child: HitChild
      Layer: {type: Layer, doc: "The body's layer, or 0 once it is removed."}
      MotionType: MotionType
      Point: vec3
      Normal: {type: vec3, doc: Points towards the character.}
      SurfaceNormal: {type: vec3, doc: The normal by which Jolt judges the slope. On an edge it can be either face's.}
      Velocity: {type: vec3, unit: m/s, doc: Of the body at Point.}
      Distance: {type: f32, unit: m, doc: The gap beyond the character's padding. It is negative for an overlap.}
      HadCollision: {type: bool, doc: False for a surface that was only near.}
      Discarded:
        type: bool
        doc: Whether the character went through because the body is a sensor or the listener said so.
      IsSensor: bool
  CharacterTouch:
    doc: tells a [CharacterListener] what the character touches.
    callback: reads
    fields:
      Body: Body
      UserData: {type: u64, doc: "The body's, or 0 once it is removed."}
      SubShape: {type: SubShapeID, doc: Not set for AdjustBodyVelocity.}
      Child: {type: HitChild, doc: Not set for AdjustBodyVelocity.}
      Point: {type: vec3, doc: Set only for Added and Persisted.}
      Normal: {type: vec3, doc: Points towards the character. Set only for Added and Persisted.}
  CharacterResponse:
    doc: says who pushes whom in a character's contact. Both start as true.
    callback: changes
    fields:
      PushesCharacter: {type: bool, doc: Whether the body's motion moves the character.}
      PushesBody: {type: bool, doc: Whether the character shoves a dynamic body.}
  BodyVelocity:
    doc: is a body's motion as a character feels it.
    callback: changes
    fields:
      Linear: velocity
      Angular: spin

settings:
  CharacterSettings:
    cpp: CharacterVirtualSettings
    doc: describes a new character. Start from [HumanoidPreset], or give the defaults a Shape.
    fields:
      Shape: {type: Shape, doc: "A convex shape, usually a capsule, or a compound of them."}
      ShapeOffset: {type: offset, doc: "From the character's position to the shape's origin, in the character's frame."}
      Position: {type: position, extra: true}
      Rotation: {type: rotation, extra: true}
      Up: {type: axis, default: [0, 1, 0], doc: In world space.}
      MaxSlopeAngle:
        type: f32
        unit: deg
        default: 50
        min: 0
        max: 90
        doc: "The steepest ground to walk on. Below 0.0141 rad (0.81°) the limit is off, and no ground is too steep."
      SupportHeight:
        type: f32
        extra: true
        unit: m
        default: 1e10
        min: -1e10
        max: 1e10
        doc: "A contact higher than this along the character's own Y axis bears no weight."
      Mass:
        type: f32
        unit: kg
        default: 70
        min: 0
        max: 1e6
        doc: Presses on a dynamic body that the character stands on.
      MaxStrength:
        type: f32
        unit: N
        default: 100
        min: 0
        max: 1e9
        doc: The most force with which it pushes a dynamic body.
      Padding:
        type: f32
        cpp: mCharacterPadding
        unit: m
        default: 0.02
        min: 0
        max: 10
        doc: The gap kept around the shape. The shape is lifted by as much along Up.
      PredictiveContactDistance:
        type: f32
        unit: m
        default: 0.1
        min: 0
        max: 10
        doc: >-
          How far around the shape contacts are gathered. Too little gets it stuck, and too much makes it bump into
          nothing.
      CollisionTolerance: {type: f32, unit: m, default: 1e-3, min: 0, max: 10, doc: The overlap that it accepts.}
      PenetrationRecoverySpeed: {type: fraction, default: 1, doc: The share of an overlap that one update undoes.}
      MaxCollisionIterations: {type: int, default: 5, min: 1, max: 255}
      MaxConstraintIterations: {type: int, default: 15, min: 1, max: 255}
      MaxHits:
        type: int
        cpp: mMaxNumHits
        default: 256
        min: 1
        max: 4096
        doc: The most contacts that it gathers at once. Beyond it results stop being deterministic.
      HitReductionCosMaxAngle:
        type: f32
        default: 0.999
        min: -1
        max: 1
        doc: "At MaxHits, contacts whose normals meet at a greater cosine are merged. -1 merges none."
      EnhancedInternalEdgeRemoval: {type: bool, doc: Spends time to catch less on the inner edges of a mesh.}
      InnerBodyShape:
        type: Shape
        optional: true
        doc: >-
          If set, a kinematic body of this shape follows the character, so that rays, bodies, sensors and other
          characters meet it. The character itself never does.
      InnerBodyLayer: Layer
      InnerBodyUserData: {type: u64, extra: true}
  CharacterUpdateSettings:
    cpp: CharacterVirtual::ExtendedUpdateSettings
    doc: >-
      says how an update follows the ground. Its vectors are in world space, so with another up than +Y, give them along
      that.
    fields:
      StickToFloorStepDown:
        type: offset
        default: [0, -0.5, 0]
        doc: How far to look for the floor when the character has just walked off it. Zero turns that off.
      WalkStairsStepUp:
        type: offset
        default: [0, 0.4, 0]
        doc: >-
          How far to lift the character to try a step. Zero turns that off. A capsule climbs somewhat higher, and sharp
          edges make it unreliable.
      WalkStairsMinStepForward: {type: distance, default: 0.02, doc: The least distance to move onto a step.}
      WalkStairsStepForwardTest: {type: distance, default: 0.15, doc: How far ahead to look for a step's level top.}
      WalkStairsCosAngleForwardContact:
        type: f32
        default: 0.25881907
        min: -1
        max: 1
        doc: That look goes straight at the step if the cosine between it and the walk is greater.
      WalkStairsStepDownExtra: {type: offset, doc: How much further than the lift to look down for the step.}

objects:
  Character:
    kind: handle
    cpp: CharacterVirtual
    doc: >-
      is a shape that the game moves, and that slides along what it meets. It is no body: World.Step does not move it,
      and nothing sees it unless it has an inner body. In each tick, set its velocity and call Update.

methods:
  World:
    CreateCharacter:
      args: {settings: CharacterSettings}
      returns: Character
      shim: true
      check: true
      fails: true
      after: true
      doc: adds a character. If it starts on the ground, call RefreshContacts so that its first update knows.
    RemoveCharacter:
      args: {character: Character}
      shim: true
      check: true
      after: true
      doc: destroys a character and its inner body. While a constraint uses that body, it gives ErrInUse.
    RebaseCharacters: {native: true, shim: true, args: {rotation: quat, translation: vec3}}
  Character:
    ID:
      returns: u32
      shim: true
      reads: true
      doc: returns the character's number. Each world counts from 1 in the order of creation.
    InnerBody:
      cpp: GetInnerBodyID
      returns: Body
      reads: true
      doc: "returns the body that follows the character, or the zero Body. Only RemoveCharacter removes it."
    State: {returns: CharacterState, shim: true, reads: true, doc: "returns the pose, velocity and ground."}
    AppendContacts:
      appends: CharacterContact
      shim: true
      reads: true
      doc: appends what the last Update or RefreshContacts found.
    SetPosition:
      args: {position: position}
      doc: moves the character through anything. Call RefreshContacts afterwards.
    SetRotation: {args: {rotation: quat}, doc: turns the character's shape.}
    SetUp:
      args: {up: axis}
      doc: "says which way is up, for slopes, stairs and the ground. It does not turn the shape."
    SetLinearVelocity:
      args: {velocity: characterVelocity}
      doc: sets the velocity at which Update moves the character.
    Update:
      args:
        dt: {type: f32, unit: s, min: 1e-4, max: 1}
        gravity: acceleration
        settings: CharacterUpdateSettings
        filter: QueryFilter
      shim: true
      callbacks: true
      after: true
      doc: >-
        moves the character at its velocity for dt seconds, from 1e-4 to 1, and then sticks to the floor and walks
        stairs. Gravity only presses it onto a dynamic body: to make it fall, add to its velocity yourself. It collides
        with all that the filter accepts, whatever the layer table and collision groups say.
    RefreshContacts:
      args: {filter: QueryFilter}
      shim: true
      callbacks: true
      after: true
      doc: >-
        finds the contacts and ground where the character is. Call it after SetPosition and after a Rebase that turns.
    RefreshGroundVelocity:
      cpp: UpdateGroundVelocity
      callbacks: true
      after: true
      doc: >-
        reads GroundVelocity again from the ground body, which is cheaper than RefreshContacts when only its speed has
        changed.
    SetShape:
      args: {shape: Shape, offset: offset, maxOverlap: distance, filter: QueryFilter}
      returns: bool
      shim: true
      fails: true
      callbacks: true
      after: true
      doc: >-
        gives the character another shape and ShapeOffset, as for crouching, and reports whether there was room.
        A shape that would overlap something by more than maxOverlap changes nothing. The inner body moves to the
        new offset and keeps its shape. As for a body, a new shape makes earlier world states stale.
    AppendSavedState:
      appends: u8
      shim: true
      reads: true
      doc: >-
        appends the character's pose, velocity, up, ground and the contacts that it collided with. Equal states give
        equal bytes. A replay also needs what the game carries between ticks, such as its vertical speed.
    RestoreSavedState:
      args: {data: [u8]}
      shim: true
      check: true
      doc: >-
        takes bytes from AppendSavedState, and the same calls then give the same bits. They may come from another
        world that was built in the same way. It refuses damaged bytes.
    SetCallbacks: {native: true, shim: true, args: {adjust: u64, accept: u64, added: u64, persisted: u64, removed: u64}}
