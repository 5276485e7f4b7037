# What a snapshot stores. Each field is written under a tag that is made from its name, and a field that a snapshot
# lacks reads as its default. So a field can be added at any time, but it cannot be renamed or removed.

enums:
  MotionType: {values: [static, dynamic, kinematic], doc: How a body moves.}
  ActorKind:  {values: [vehicle, trailer], doc: What an actor is.}
  JointKind:  {values: [wheels, hitch, bodies], doc: What one of Jolt's constraints is for.}

records:
  # Recipes say how to make a thing again.
  ChunkCoordinate:
    doc: The place of a chunk in its ring.
    fields:
      cx: {type: int, go: CX, doc: Counts chunks along X.}
      cz: {type: int, go: CZ, doc: Counts chunks along Z.}
  ShapeRecipe:
    doc: How to make a shape again. At most one field is set. With none, a snapshot cannot make the shape.
    fields:
      box:      {value: null, type: BoxSize, nullable: true, doc: A box.}
      cylinder: {value: null, type: CylinderSize, nullable: true, doc: A cylinder.}
      compound: {value: null, type: CompoundParts, nullable: true, doc: Boxes and spheres.}
      capsule:  {value: null, type: CapsuleSize, nullable: true, doc: A capsule or a sphere.}
      hull:     {value: null, type: Hull, nullable: true, doc: A convex hull.}
      combined: {value: null, type: Combination, nullable: true, doc: Convex shapes as one.}
      placed:   {value: null, type: StaticCompound, nullable: true, doc: Boxes that are placed on the map.}
      meshKey:  {value: null, type: string, nullable: true, doc: The key of a mesh in the world's cache.}
      chunk:    {value: null, type: ChunkCoordinate, nullable: true, doc: A chunk that a ring samples.}
  BodyRecipe:
    doc: All that it takes to make a body again.
    fields:
      motion:         {value: static, type: MotionType, doc: How it moves.}
      isTrigger:      {value: false, type: bool, doc: "Whether it only reports what enters it, and stops nothing."}
      isAnchor:       {value: false, type: bool, doc: "Whether it only holds a joint to the world, and meets nothing."}
      isUpright:      {value: false, type: bool, doc: "Whether it is a character's, which never turns."}
      shape:          {type: ShapeRecipe, doc: Its first shape.}
      position:       &point {value: [0, 0, 0], type: vec3, unit: m, min: -1000000000, max: 1000000000,
                              doc: "A place on the map."}
      rotation:       {value: [0, 0, 0, 1], type: quat, doc: How it is turned.}
      mass:           {value: 0, unit: kg, min: 0, max: 1000000, doc: 0 unless it is dynamic.}
      friction:       {value: 0, min: 0, max: 1000, doc: Its friction.}
      hasOwnFriction: {value: false, type: bool, doc: Whether the game gave a static body its friction.}
      linearDamping:  {value: 0.05, unit: 1/s, min: 0, max: 1000, doc: How fast its speed dies away.}
      restitution:    {value: 0, min: 0, max: 1, doc: How much it bounces.}
      angularDamping: {value: 0, unit: 1/s, min: 0, max: 1000, doc: How fast its spin dies away.}
      allowSleeping:  {value: true, type: bool, doc: Whether it falls asleep at rest.}
      shade:          {value: 0, type: int, min: 0, max: 255, doc: How many times seamLift a kinematic body is lifted.}

  # State is what a thing remembers between steps.
  TyreState:
    internal: true
    doc: What a wheel remembers between steps.
    fields:
      long: {value: 1, min: 0, max: 10, doc: The scale of its curve along the wheel.}
      lat:  {value: 1, min: 0, max: 10, doc: The scale of its curve across the wheel.}
      boost: {value: 1, min: 0, max: 10, doc: The scale of both that makes up for the friction of the body under it.}
      spin: {value: 0, unit: rad, doc: Its drawn angle.}
  VehicleState:
    internal: true
    doc: What a vehicle remembers between steps.
    fields:
      steer:         {value: 0, min: -1, max: 1, doc: The smoothed and tapered steering.}
      reverseArmed:  {value: false, type: bool, doc: Whether the brake's next press may reverse.}
      wentForward:   {value: false, type: bool, doc: Whether it was last driven forward.}
      holding:       {value: false, type: bool, doc: Whether the holding brake is on.}
      landing:       {value: false, type: bool, doc: Whether it was put down and has not settled yet.}
      dragged:       &dragged {value: false, type: bool, doc: Whether something has torn it loose from its pin.}
      pulling:       {value: false, type: bool, doc: "Whether a pedal drives it, with the handbrake off."}
      retuned:       {value: false, type: bool, doc: Whether a retune has changed its body.}
      held:          {value: false, type: bool, doc: Whether it hangs over missing ground.}
      calmTime:      {value: 0, unit: s, min: 0, doc: How long it has been pinned and calm.}
      restTime:      {value: 0, unit: s, min: 0, doc: How long it has been pinned while awake.}
      gravityFactor: {value: 1, min: 0, max: 10, doc: What Jolt was last given.}
      fwdSpeed:      {value: 0, unit: m/s, doc: Signed speed along the heading.}
      airborne:      {value: false, type: bool, doc: Whether no wheel touches.}
      inWater:       {value: false, type: bool, doc: Whether water reaches the tyres.}
      braking:       {value: false, type: bool, doc: Whether brake lights would show.}
      reversing:     {value: false, type: bool, doc: Whether reversing lights would show.}
  SlipState:
    internal: true
    doc: What a real car's tyre remembers between steps. All but the first two are what Jolt was last given.
    fields:
      spinRate:    {value: 0, unit: rad/s, min: -1000000000, max: 1000000000, doc: How fast it turns.}
      slipSpeed:   {value: 0, unit: m/s, min: -1000000000, max: 1000000000, doc: How much faster than the ground.}
      steer:       {value: 0, unit: rad, min: -1.5, max: 1.5, doc: Its angle to the left.}
      brakeTorque: {value: 0, unit: Nm, min: 0, max: 10000000, doc: What holds it back.}
      longCap:     {value: 1, min: 0, max: 1000, doc: Its friction along the wheel.}
      latCap:      {value: 1, min: 0, max: 1000, doc: Its friction across the wheel.}
  DrivetrainState:
    internal: true
    doc: What a real car's engine and gearbox remember between steps.
    fields:
      revs:      {value: 0, unit: rad/s, min: 0, max: 100000, doc: The engine's speed.}
      gear:      {value: 1, type: int, min: -1, max: 24, doc: "0 is neutral, and -1 reverse."}
      isClimbing: {value: false, type: bool, doc: Whether a hill has made it change down under throttle.}
      isBacking: {value: false, type: bool, doc: "Whether the pedals chose reverse, and not the gear lever."}
      lever:     {value: 0, type: int, min: -1, max: 1, doc: The shift input of the last update.}
      shiftLeft: {value: 0, unit: s, min: 0, max: 5, doc: How long the drive stays interrupted.}
      pauseLeft: {value: 0, unit: s, min: 0, max: 1000, doc: How long the automatic gearbox still waits.}
      demand:    {value: 0, min: 0, max: 1, doc: The throttle of the last few seconds.}
  LightWheel:
    internal: true
    doc: What a wheel of a light vehicle remembers between steps.
    fields:
      ground:     {value: 0, type: int, min: -1, doc: "The id of the body that it touches, or -1."}
      x: &contact {value: 0, unit: m, doc: Where it touches the map.}
      y: *contact
      z: *contact
      normalX: &normal {value: 0, min: -2, max: 2, doc: Part of the ground's normal there.}
      normalY: *normal
      normalZ: *normal
      ahead:      {value: 0, unit: m, doc: How far it may roll before it casts again.}
      roughCasts: {value: 0, type: int, min: 0, doc: How many times it casts straight down before it looks ahead again.}
      suspension: {value: 0, unit: m, min: 0, max: 10, doc: The length from mount to hub.}
      spinRate:   {value: 0, unit: rad/s, doc: How fast it turns.}
      load:       {value: 0, unit: N s, doc: Its spring's last impulse.}
      along:      {value: 0, unit: N s, doc: Its tyre's impulse along the wheel.}
      across:     {value: 0, unit: N s, doc: Its tyre's impulse across the wheel.}
      pull:       {value: 0, unit: N, doc: What a real tyre is asked to drive with.}
  LightState:
    internal: true
    doc: What a light vehicle remembers between steps, in place of Jolt's constraint.
    fields:
      isWanted:  {value: false, type: bool, doc: Whether the game asks for the light level of detail.}
      isActive:  {value: false, type: bool, doc: Whether the kit works out the wheels.}
      fullSteps: {value: 0, type: int, min: 0, doc: How long it stays full before it tries to be light.}
      heldSteps: {value: 0, type: int, min: 0, doc: How many more steps the force and the torque hold for.}
      isSwept:   {value: false, type: bool, doc: Whether Jolt sweeps its body in those steps.}
      force:     {value: [0, 0, 0], type: vec3, unit: N, doc: What the wheels push the body with.}
      torque:    {value: [0, 0, 0], type: vec3, unit: N m, doc: What they turn it with.}
      forward:   &control {value: 0, min: -1, max: 1, doc: One of its controls.}
      steer: *control
      brake: *control
      handbrake: *control
      rpm:       {value: 0, unit: rpm, go: RPM, min: 0, max: 100000, doc: The engine's speed.}
      gear:      {value: 0, type: int, min: -1, max: 1, doc: "Reverse, neutral or forward."}
      gearTime:  {value: 0, unit: s, doc: How long ago the clutch began to close.}
      isTowing:  {value: false, type: bool, doc: "Whether it tows, and so has a velocity and a spin here."}
      velocity:  {value: [0, 0, 0], type: vec3, unit: m/s, doc: Where its own forces alone would take its velocity.}
      spin:      {value: [0, 0, 0], type: vec3, unit: rad/s, doc: The same for its spin.}
      wheels:    {value: [], type: LightWheel, list: true, maxItems: 16, doc: In wheel order.}
  Berth:
    internal: true
    doc: Where a vehicle or a trailer is parked on a body that can move.
    fields:
      ground:  {value: -1, type: int, min: -1, doc: "The id of that body, or -1 once it has left."}
      foot:    {value: [0, 0, 0], type: vec3, unit: m, min: -100000000, max: 100000000,
                doc: "The middle of its tyres, in that body's frame."}
      heading: {value: [0, 0, 1], type: vec3, min: -2, max: 2, doc: "Its forward, in that body's frame."}
  TrailerState:
    internal: true
    doc: What a trailer remembers between steps.
    fields:
      calmSteps:    {value: 0, type: int, min: 0, doc: How long it has been calm.}
      restTime:     {value: 0, unit: s, min: 0, doc: How long it has been at rest while awake.}
      brake:        {value: 0, min: 0, max: 1, doc: The eased overrun brake.}
      tractorSpeed: {value: 0, unit: m/s, doc: The tractor's speed a step ago.}
      dragged: *dragged
      pendingSteps: {value: 0, type: int, min: 0, doc: Steps left to attach after a restore.}
      held:         {value: false, type: bool, doc: Whether it sleeps over missing ground.}
      inWater:      {value: false, type: bool, doc: Whether water reaches the tyres.}
      waterLevel:   {value: 0, unit: m, doc: The height of the water that it was last in.}
  BodyProperties:
    doc: What a game can set on a moving body, and Jolt's own state leaves out. Each number is Jolt's own.
    fields:
      isStatic:        {value: false, type: bool, doc: Whether its motion type is static.}
      isKinematic:     {value: false, type: bool, doc: Whether it is kinematic.}
      inverseMass:     {value: 1, unit: 1/kg, min: 0.0000009, max: 1001, doc: One over its mass.}
      inverseInertia:  {value: [0, 0, 0], type: vec3, min: 0, max: 1000000000000, doc: About its principal axes.}
      inertiaRotation: {value: [0, 0, 0, 1], type: quat, doc: Turns those axes.}
      friction:        {value: 0, min: 0, max: 1000, doc: Its friction.}
      restitution:     {value: 0, min: 0, max: 1, doc: How much it bounces.}
      linearDamping:   {value: 0, unit: 1/s, min: 0, max: 1000, doc: How fast its velocity dies away.}
      angularDamping:  {value: 0, unit: 1/s, min: 0, max: 1000, doc: How fast its spin dies away.}
      gravityFactor:   {value: 1, min: -1000, max: 1000, doc: The share of gravity that it feels.}
  DriverState:
    internal: true
    doc: A vehicle's progress along a driver's path.
    fields:
      path:      {value: 0, type: int, min: -2147483648, max: 2147483647, doc: A checksum of the path.}
      leg:       {value: 0, type: int, min: 0, doc: The index of the straight piece that it is on.}
      x:         {value: 0, unit: m, doc: Where it was a step ago.}
      z:         {value: 0, unit: m, doc: Where it was a step ago.}
      trim:      {value: 0, min: 0, max: 1, doc: The throttle that holds its speed.}
      stuckTime: {value: 0, unit: s, min: 0, doc: How long it has been stuck.}
      backTime:  {value: 0, unit: s, min: 0, doc: How long it still backs out.}
      lookSteps: {value: 0, type: int, min: 0, doc: Steps until it looks for others again.}
      lead:      {value: 0, type: int, min: 0, doc: "The id of the nearest actor in its way, or 0."}
      room:      {value: 0, unit: m, doc: The distance to that one.}
      hemmedBy:  {value: 0, type: int, min: 0, doc: "The id of the vehicle that is in its way as it backs out, or 0."}
      leadSpeed: {value: 0, unit: m/s, min: 0, doc: That one's speed along the path.}
      yields:    {value: false, type: bool, doc: Whether it is the one to back out of a gridlock.}
  BodyState:
    doc: What the game has changed of a body since it was made.
    fields:
      bodyId:    &anyBody {type: int, go: BodyID, min: 0, doc: Jolt's id of the body.}
      mass:      {value: 0, unit: kg, min: 0, max: 1000000, doc: 0 unless it is dynamic.}
      friction:  {value: 0, min: 0, max: 1000, doc: Its friction.}
      group:     {value: 0, type: int, min: 0, max: 8, doc: Its collision group. 0 is none.}
      moveSteps: {value: 0, type: int, min: 0, max: 2, doc: "2 after moveBody, and 1 after the step that follows."}
  JointState:
    doc: A joint between two bodies.
    fields:
      id:       {type: int, go: ID, min: 1, doc: Its number in the world.}
      a:        {type: int, min: 0, doc: Jolt's id of the first body.}
      b:        {type: int, min: 0, doc: Jolt's id of the second. Either may be an anchor.}
      holder:   {value: -1, type: int, min: -1, doc: "The static body that the anchor stands in for, or -1."}
      tag:      {value: null, type: string, nullable: true, doc: The user's name for it.}
      frameA:   {type: Placement, doc: The joint in the first body's frame. Its X is the axis.}
      frameB:   {type: Placement, doc: The same in the second's.}
      settings: {type: JointSettings, doc: With the motor that it has now.}
      rate:     {value: 0, min: -100, max: 100, doc: The speed that Jolt's motor was last given.}
      length:   {value: 0, unit: m, min: 0, max: 10001, doc: "How much rope is out, with its stretch once it has run out."}
  CharacterState:
    doc: What a character remembers between steps.
    fields:
      id:      {type: int, go: ID, min: 1, doc: Its number in the world.}
      bodyId: *anyBody
      ground:  {value: -1, type: int, min: -1, doc: "The body that it stands on, or -1."}
      seat:    {value: -1, type: int, min: -1, doc: "The body of the vehicle that it is in, or -1."}
      yaw:     {value: 0, unit: rad, min: -4, max: 4, doc: The way that it faces.}
      carry:   {value: [0, 0, 0], type: vec3, unit: m/s, min: -1000000, max: 1000000,
                doc: "The velocity of what it last stood on."}
      travel:  {value: [0, 0, 0], type: vec3, unit: m/s, min: -1000000, max: 1000000,
                doc: "That of the same body's centre of mass."}
      rise:    {value: 0, unit: m/s, doc: The upward speed that it should have after a step on the ground.}
      wishX:   &wish {value: 0, unit: m/s, min: -1000, max: 1000, doc: What it is asked for in the next step.}
      wishZ: *wish
      jumps:   {value: false, type: bool, doc: Whether it is asked to jump in the next step.}
      isIdle:  {value: false, type: bool, doc: Whether Jolt may put it to sleep with what it stands on.}

  # The sections of a snapshot.
  SavedTuning:
    doc: One distinct tuning.
    fields:
      bytes: {type: bytes, doc: A config as a record of its own.}
  SavedActor:
    doc: A vehicle or a trailer.
    fields:
      kind:       {value: vehicle, type: ActorKind, doc: What it is.}
      id:         {type: int, go: ID, min: 1, doc: Its number in the world.}
      birth:      &checksum {value: 0, type: int, min: -2147483648, max: 2147483647, doc: A checksum.}
      bodyId:     &bodyId {type: int, go: BodyID, min: 0, doc: Jolt's id of the body.}
      tag:        &tag {value: null, type: string, nullable: true, doc: The user's name for it.}
      surface:    &surface {value: null, type: surface, nullable: true, doc: What wheels find on it.}
      tuning:     {type: int, min: 0, doc: The index of its tuning.}
      tyreTuning: {type: int, min: 0, doc: The index of the vehicle tuning that gives its tyres.}
      tyres:      {value: [], type: TyreState, list: true, maxItems: 16, doc: In wheel order.}
      vehicle:    {value: null, type: VehicleState, nullable: true, doc: A vehicle's state.}
      driver:     {value: null, type: DriverState, nullable: true, doc: A vehicle's progress along a path.}
      drivetrain: {value: null, type: DrivetrainState, nullable: true, doc: A real car's.}
      slips:      {value: [], type: SlipState, list: true, maxItems: 16, doc: "A real car's, in wheel order."}
      spawn:      {value: null, type: Spawn, nullable: true, doc: Where a vehicle started.}
      yaw:        {value: 0, unit: rad, min: -1000000, max: 1000000, doc: The heading that a vehicle started with.}
      fit:        {value: null, type: ChassisFit, nullable: true, doc: The box that a vehicle was last fitted to.}
      light:      {value: null, type: LightState, nullable: true, doc: A light vehicle's state.}
      isSwept:    {value: false, type: bool, doc: Whether the kit last had Jolt sweep its body.}
      berth:      {value: null, type: Berth, nullable: true, doc: Its place on a platform.}
      trailer:    {value: null, type: TrailerState, nullable: true, doc: A trailer's state.}
      tractor:    {value: 0, type: int, min: 0,
                   doc: "The place of a trailer's tractor among the actors, from 1. 0 is none."}
  SavedBody:
    doc: A body that belongs to no actor.
    fields:
      bodyId: *bodyId
      tag: *tag
      surface: *surface
      ring:   {value: 0, type: int, min: 0, doc: "The place of the ring that it is a chunk of, from 1. 0 is none."}
      recipe: {type: bytes, doc: A BodyRecipe as a record of its own.}
      held:   {value: false, type: bool, doc: Whether it sleeps over missing ground.}
  ChangedBody:
    doc: A moving body that the game has changed directly on Jolt.
    fields:
      bodyId: *bodyId
      properties: {type: BodyProperties, doc: What it has now.}
  BodyOverride:
    doc: What the game has set directly on Jolt, in place of the kit's choice. A number is -1 where the kit's holds.
    fields:
      bodyId: *bodyId
      layer:           {value: -1, type: int, min: -1, doc: Its object layer.}
      hasOtherQuality: {value: false, type: bool, doc: Whether its motion quality is not the kit's.}
      friction:        {value: -1, min: -1, max: 1000, doc: A static body's.}
      restitution:     {value: -1, min: -1, max: 1, doc: A static body's.}
  SavedJoint:
    doc: One of Jolt's constraints.
    fields:
      kind:  {value: wheels, type: JointKind, doc: What it is for.}
      actor: {type: int, min: 0, doc: "The index of the actor that it belongs to, or of the joint between bodies."}
  SavedCharacter:
    doc: A character.
    fields:
      config: {type: bytes, doc: A CharacterConfig as a record of its own.}
      state:  {type: CharacterState, doc: What it remembers.}
  Overlap:
    doc: A trigger and a body inside it.
    fields:
      trigger: {type: int, min: 0, doc: Jolt's id of the trigger.}
      body:    {type: int, min: 0, doc: Jolt's id of the body.}
  NumberRun:
    doc: A row of whole numbers, which takes less room than a list of them.
    fields:
      first:  {type: int, min: -1, doc: The first number.}
      length: {type: int, min: 1, max: 65536, doc: How many numbers there are.}
  SavedWorld:
    doc: A snapshot, without its header and Jolt's state.
    fields:
      tuning:          {type: bytes, doc: The WorldConfig as a record of its own.}
      stepCount:       {value: 0, min: 0, max: 9007199254740991, doc: How many steps have run.}
      origin: *point
      steppedOrigin: *point
      lastActorId:     {value: 0, type: int, go: LastActorID, min: 0, max: 2000000000,
                        doc: "The id that was given out last."}
      rings:           {value: [], type: SavedTuning, list: true, maxItems: 131072,
                        doc: "In the order that they were made in."}
      tunings:         {value: [], type: SavedTuning, list: true, maxItems: 131072, doc: Those of the actors.}
      actors:          {value: [], type: SavedActor, list: true, maxItems: 131072,
                        doc: "In the order that they were made in."}
      bodies:          {value: [], type: SavedBody, list: true, maxItems: 131072,
                        doc: "All but the actors' bodies and the scenery."}
      sceneryChecksum: *checksum
      scenery:         {value: [], type: NumberRun, list: true, maxItems: 131072,
                        doc: "The body id of each piece of scenery, in runs that count up. -1 is a piece that has
                              gone."}
      sequences:       {value: [], type: NumberRun, list: true, maxItems: 131072,
                        doc: "The last sequence number of each body slot, in runs of equal numbers."}
      retired:         {value: [], type: NumberRun, list: true, maxItems: 131072,
                        doc: "The ids of the retired bodies, oldest first, in runs that count up."}
      joints:          {value: [], type: SavedJoint, list: true, maxItems: 131072,
                        doc: "In Jolt's order, which shapes the result."}
      bodyStates:      {value: [], type: BodyState, list: true, maxItems: 131072, doc: In the order of their slots.}
      bodyJoints:      {value: [], type: JointState, list: true, maxItems: 131072, doc: Oldest first.}
      characters:      {value: [], type: SavedCharacter, list: true, maxItems: 131072, doc: Oldest first.}
      lastJointId:     {value: 0, type: int, go: LastJointID, min: 0, max: 2000000000, doc: The id given out last.}
      lastCharacterId: {value: 0, type: int, go: LastCharacterID, min: 0, max: 2000000000, doc: The id given out last.}
      overlaps:        {value: [], type: Overlap, list: true, doc: What is inside each trigger.}
      changedBodies:   {value: [], type: ChangedBody, list: true, maxItems: 131072, doc: In the order of their slots.}
      overrides:       {value: [], type: BodyOverride, list: true, maxItems: 131072, doc: In the order of their slots.}
      debrisClasses:   {value: -1, type: int, min: -1, max: 17,
                        doc: "How many classes of mass some wheel has had to ignore, or -1 if that is not known."}
      isOriginManual:  {value: false, type: bool, doc: Whether the game moves the origin itself.}
