# Shapes, moving bodies, joints and characters: their fixed figures, and the records that both kits take.

constants:
  maxBodySpeed:      {value: 499, unit: m/s, doc: Just under the speed that Jolt lets a body have.}
  maxBodySpin:       {value: 47, unit: rad/s, doc: Just under the spin that Jolt lets a body have.}
  maxPush:           {value: 1000000000000, doc: "The largest part of a force, a torque or an impulse."}
  maxBodyMass:       {value: 1000000, unit: kg, doc: The heaviest body.}
  maxFriction:       {value: 1000, doc: The most friction that a body may have.}
  minHullThickness:  {value: 0.002, unit: m, doc: The thinnest convex hull.}
  kinematicShades:   {value: 32, type: int, doc: How many kinematic bodies are each lifted by another height.}
  groupCount:        {value: 8, type: int, doc: How many collision groups there are.}
  groupVehicleMass:  {value: 1500, unit: kg, doc: Wheels in a group ignore the debris that a vehicle of this mass does.}
  anchorRadius:      {value: 0.001, unit: m, doc: The size of the body that holds a joint to the world.}
  maxJointArm:       {value: 990, doc: "How many radii of gyration a joint may be from a body. Beyond, Jolt diverges."}
  motorGain:         {value: 15, unit: 1/s, doc: A motor's speed for each metre or radian that is left to its target.}
  motorTolerance:    {value: 0.001, doc: How near its target or a limit a motor stops.}
  winchStretch:      {value: 0.2, unit: m, doc: How far a winch's rope stretches under the motor's whole force.}
  winchDampingTime:  {value: 0.03, unit: s, doc: The damping of that rope over its stiffness.}
  usualSolverSteps:  {value: 10, type: int,
                      doc: How many velocity steps Jolt's solver takes unless a joint asks for more.}
  maxSolverSteps:    {value: 255, type: int, doc: The most velocity steps that Jolt lets a joint ask for.}
  maxPositionSteps:  {value: 8, type: int,
                      doc: The most position steps that a joint asks for. They are the dearer kind.}
  solverStepsPerPosition: {value: 4, type: int, doc: How many velocity steps a joint asks for with each position step.}
  strainPerSolverStep: {value: 5,
                      doc: "A chain gets a velocity step for this much load over own mass, added up over its links."}
  spanLoadFactor:    {value: 5, doc: How many times its own mass a chain that is held at both ends is taken to carry.}
  linkInertiaFactor: {value: 2,
                      doc: "A link's least inertia, over its tension times its length times the step squared."}
  maxWalkSpeed:      {value: 100, unit: m/s, doc: The most that a character can be asked for along each axis.}
  footShare:         {value: 0.75, doc: The share of a character's radius that feels for the ground.}
  footSkin:          {value: 0.03, unit: m, doc: How near the ground a falling character lands.}
  restingSpeed:      {value: 0.1, unit: m/s, doc: A slower character falls asleep with what it stands on.}
  climbGain:         {value: 30, unit: 1/s, doc: A character's speed up or down for each metre to the ground.}
  maxClimbSpeed:     {value: 5, unit: m/s, doc: The fastest that a character takes a step.}
  launchSpeed:       {value: 2, unit: m/s, doc: An upward knock that takes a character off its feet.}
  lightGroundShare:  {value: 0.25, doc: A body under this share of a character's mass is spared its weight.}
  maxSpawnHeight:    {value: 10000, unit: m, doc: How far above and below zero a character's spawn looks for ground.}
  maxExitDrop:       {value: 1, unit: m, doc: Ground that is further below a vehicle's is no good place to get out.}
  exitStride:        {value: 0.25, unit: m, doc: The distance between the places that are tried beside a vehicle.}
  maxExitDistance:   {value: 25, unit: m, doc: How far from a vehicle's centre those places go.}
  maxChassisReach:   {value: 40, unit: m, doc: How far from a vehicle's centre its collider may reach.}
  maxChassisPoints:  {value: 16384, type: int, doc: How many points a vehicle's hulls may have together.}
  maxDrawbarTrim:    {value: 0.5, unit: m,
                      doc: How much of a hitched trailer's collider may be cut off to clear its tractor.}
  maxHitchWrench:    {value: 0.55, unit: rad, doc: How far past its limits of pitch and roll together a hitch lets go.}
  maxTrainLength:    {value: 32, type: int, doc: How many trailers may be one behind another.}
  fallenLean:        {value: 0.95, doc: The sine of the lean at which a motorcycle has fallen.}
  fallenMargin:      {value: 0.13, doc: How far the sine of its lean may pass that of maxLean with no turn to balance it.}
  fallenImbalance:   {value: 0.6, doc: How much of that sine a turn must leave unbalanced for it to have fallen.}
  leastJumpSpeed:    {value: 1, unit: m/s, doc: The rise or fall from which a motorcycle off its wheels is in a jump.}
  winchEndGap:       {value: 0.02, unit: m, doc: How near to its full stretch a winch's rope counts as run out.}
  leanGripShare:     {value: 0.9, doc: The share of its grip that a motorcycle leans on.}
  leanClearance:     {value: 0.1, unit: rad, doc: How far past maxLean a motorcycle leans before its body scrapes.}
  riderGain:         {value: 0.08, unit: s/m, doc: "How hard a rider corrects the steering, for each m/s of speed."}
  leanSlipShare:     {value: 0.65, doc: The share of its peak slip that a motorcycle's tyre has at full lean.}
  maxLightLeanBrake: {value: 0.2, doc: The brake pedal over which a light motorcycle runs as a full one.}
  bedParts:          {value: 3, type: int, doc: A collider of this many parts may hold cargo between them.}
  maxCargoSlip:      {value: 2, unit: m/s, doc: How far the speed of a prop may be from a vehicle's for it to be cargo.}
  maxCargoHeight:    {value: 4, unit: m, doc: How high over a vehicle's collider cargo may be stacked.}
  trackGrip:         {value: 0.9, doc: The tyreGrip of a tracked vehicle that has none.}
  trackCornering:    {value: 0.6, doc: The share of their grip that tracks may use to turn.}
  maxTrackSkid:      {value: 4, doc: The most that tracks slip for each m/s that turns the vehicle.}
  trackYawGain:      {value: 2, doc: How hard tracks make up for the turn that their slip loses.}

enums:
  BodyJointType: {values: [fixed, point, hinge, slider, distance, swingTwist], doc: The kind of a joint between bodies.}

records:
  CapsuleSize:
    internal: true
    doc: The size of a capsule, or of a sphere.
    fields:
      halfHeight: {unit: m, min: 0, max: 2000, doc: Half the distance between the centres of its ends.}
      radius:     {unit: m, min: 0.001, max: 2000, doc: Its radius.}
  HullPoint:
    tuple: true
    doc: A point that a hull wraps.
    fields:
      x: &offset {unit: m, min: -2000, max: 2000, doc: In the shape's frame.}
      y: *offset
      z: *offset
  Hull:
    doc: The smallest convex shape around some points.
    fields:
      points: {type: HullPoint, list: true, minItems: 4, maxItems: 16384, doc: The points.}
  ShapePiece:
    internal: true
    doc: One of the shapes that are combined. One of its kinds is set.
    fields:
      position: {value: [0, 0, 0], type: vec3, unit: m, min: -2000, max: 2000, doc: In the whole shape's frame.}
      rotation: &rotation {value: [0, 0, 0, 1], type: quat, doc: How it is turned.}
      box:      {value: null, type: BoxSize, nullable: true, doc: A box.}
      cylinder: {value: null, type: CylinderSize, nullable: true, doc: A cylinder.}
      capsule:  {value: null, type: CapsuleSize, nullable: true, doc: A capsule or a sphere.}
      hull:     {value: null, type: Hull, nullable: true, doc: A convex hull.}
  Combination:
    internal: true
    doc: Convex shapes as one.
    fields:
      parts: {type: ShapePiece, list: true, minItems: 1, maxItems: 1024, doc: The shapes.}
      centre: {value: null, type: vec3, nullable: true, unit: m, min: -100, max: 100,
               doc: "Its centre of mass. Null leaves that to the shapes."}
  ShapeBody:
    doc: A static body, a kinematic body or a trigger of any shape.
    fields:
      position: {value: [0, 0, 0], type: vec3, unit: m, min: -1000000000, max: 1000000000, doc: Where it is on the map.}
      rotation: *rotation
      friction: {value: null, nullable: true, min: 0, max: 1000,
                 doc: "Its friction. Null is the world's staticFriction."}
      surface:  {value: null, type: surface, nullable: true,
                 doc: "What wheels find on it. Null leaves that to surfaceAt."}
      tag:      &tag {type: tag, doc: Your own name for it. Snapshots keep it.}

  JointMotor:
    doc: What turns a hinge, twists a swing-twist joint, drives a slider or winds a rope.
    fields:
      maxForce: {min: 0.001, max: 1000000000, doc: "Its strength, in N or N m. A greater load moves it back."}
      speed:    {value: 0, min: -100, max: 100,
                 doc: "In m/s or rad/s. At 0 it is a brake. With a target it is the top speed, and must be above 0."}
      target:   {value: null, nullable: true, min: -10000, max: 10000,
                 doc: "The position to go to and hold. Null keeps it running."}
  JointSettings:
    doc: A joint between two bodies, as they stand now.
    fields:
      type:        {type: BodyJointType, doc: Its kind.}
      point:       {value: null, type: vec3, nullable: true, unit: m, min: -1000000000, max: 1000000000,
                    doc: "Where it is on the map. Null is the position of body a."}
      pointB:      {value: null, type: vec3, nullable: true, unit: m, min: -1000000000, max: 1000000000,
                    doc: "The other end of a distance joint, on the map. Null is the position of body b."}
      axis:        {value: [0, 1, 0], type: vec3, min: -1000000, max: 1000000,
                    doc: "What it turns about, slides along or twists about. It may have any length."}
      min:         {value: null, nullable: true, min: -10000, max: 10000,
                    doc: "The lowest position, in m or rad. Null is no limit. But a hinge with only one limit
                          stops at half a turn the other way, and one with limits of half a turn each way turns freely."}
      max:         {value: null, nullable: true, min: -10000, max: 10000,
                    doc: "The highest position. Null is as for min, but for a distance joint it is the length now."}
      swing:       {value: 45, unit: deg, min: 0, max: 180, doc: How far a swing-twist joint leans from its axis.}
      motor:       {value: null, type: JointMotor, nullable: true, doc: Null leaves it to move freely.}
      breakForce:  {value: null, nullable: true, unit: N, min: 0, max: 1000000000000,
                    doc: "A greater force breaks it. Null never does."}
      breakTorque: {value: null, nullable: true, unit: N m, min: 0, max: 1000000000000,
                    doc: "A greater torque breaks it. Null never does."}
      tag: *tag

  CharacterConfig:
    doc: A person on foot.
    fields:
      spawn:           {value: {x: 0, z: 0}, type: Spawn,
                        doc: "Where its feet start. With no y, it stands on the highest thing there."}
      yaw:             {value: 0, unit: rad, min: -1000000, max: 1000000, doc: The way that it faces. 0 is along +Z.}
      height:          {value: 1.8, unit: m, min: 0.2, max: 20, doc: From its feet to the top of its head.}
      radius:          {value: 0.3, unit: m, min: 0.05, max: 5, doc: Half its width.}
      stepHeight:      {value: 0.35, unit: m, min: 0.05, below: height, doc: The highest step that it walks up.}
      maxSlope:        {value: 46, unit: deg, min: 1, max: 80, doc: It slides down steeper ground.}
      mass:            {value: 80, unit: kg, min: 1, max: 100000, doc: Its mass.}
      acceleration:    {value: 20, unit: m/s^2, min: 0, max: 1000,
                        doc: "How fast it starts and stops. Times its mass, this is the force that it pushes with."}
      airAcceleration: {value: 4, unit: m/s^2, min: 0, max: 1000, doc: The same while it is off the ground.}
      jumpSpeed:       {value: 4.5, unit: m/s, min: 0, max: 100, doc: How fast it leaves the ground.}
      turnRate:        {value: 12, unit: rad/s, min: 0, max: 1000, doc: How fast it turns to face where it walks.}
      reach:           {value: 1.5, unit: m, min: 0.1, max: 2000, doc: How near a vehicle must be for it to get in.}
      tag: *tag
  CharacterInput:
    plain: true
    optional: true
    doc: What a character is asked to do in one step.
    fields:
      x:    {unit: m/s, doc: "The wanted velocity along the map's X, over what it stands on."}
      z:    {unit: m/s, doc: The same along Z.}
      jump: {type: bool, doc: Whether to jump if it stands on something.}
