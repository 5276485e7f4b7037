# The public API. Each JS name stands with its Go twin, or with ~ where no Go function matches.
# goExports and goMembers list what only Go has.
# Generating fails when JS lacks a name, compiling when Go does, and a test when either has more.
api:
  World:
    file: jolt-world.js
    js: createJoltWorld
    go: World
    exports:
      createJoltWorld: NewWorld(config WorldConfig) (*World, error)
      WORLD_DEFAULTS: DefaultWorldConfig() WorldConfig
      LAYER_MOVING: ~
      LAYER_NON_MOVING: ~
      heightfieldGeometry: ~
      createLevel: CreateLevel(world *World, model *Model, config LevelConfig) (jolt.Body, error)
      sin: Sin(angle float64) float64
      cos: Cos(angle float64) float64
      atan2: Atan2(y, x float64) float64
      noise: Noise(x, z float64, seed int) float64
    goExports:
      - NewModel() *Model
      - CustomShape(shape *jolt.Shape) *Shape
      - Vec3FromJolt(v jolt.Vec3) Vec3
      - QuatFromAxisAngle(axis Vec3, angle float64) Quat
      - QuatFromJolt(q jolt.Quat) Quat
    members:
      Jolt: ~
      jolt: ~
      physicsSystem: Physics() *jolt.World
      bodyInterface: ~
      layers: ~
      fixedDt: FixedDt() float64
      options: Config() WorldConfig
      core: ~
      step: Step(frameDt float64, beforeEachStep func(dt float64) error) (alpha float64, err error)
      stepOnce: StepOnce(beforeStep func(dt float64) error) error
      stepCount: StepCount() int
      collisions: Collisions() []Collision
      triggerEvents: TriggerEvents() []TriggerEvent
      boxShape: BoxShape(hx, hy, hz float64) (*Shape, error)
      compoundShape: CompoundShape(boxes []Box, spheres []Sphere, com *Vec3) (*Shape, error)
      sphereShape: SphereShape(radius float64) (*Shape, error)
      capsuleShape: CapsuleShape(halfHeight, radius float64) (*Shape, error)
      cylinderShape: CylinderShape(halfHeight, radius float64) (*Shape, error)
      hullShape: HullShape(points []Vec3) (*Shape, error)
      combineShapes: CombineShapes(parts []PlacedShape) (*Shape, error)
      createStaticShape: CreateStaticShape(shape *Shape, body ShapeBody) (jolt.Body, error)
      createKinematicShape: CreateKinematicShape(shape *Shape, body ShapeBody) (jolt.Body, error)
      createTriggerShape: CreateTriggerShape(shape *Shape, body ShapeBody) (jolt.Body, error)
      createDynamicShape: CreateDynamicShape(shape *Shape, body DynamicBody) (jolt.Body, error)
      createDynamicBox: CreateDynamicBox(box DynamicBox) (jolt.Body, error)
      createDynamicCylinder: CreateDynamicCylinder(c DynamicCylinder) (jolt.Body, error)
      createStaticBox: CreateStaticBox(box StaticBox) (jolt.Body, error)
      createStaticCompound: CreateStaticCompound(parts StaticCompound) (jolt.Body, error)
      createStaticMeshQueued: CreateStaticMeshQueued(mesh StaticMesh) (*MeshRequest, error)
      pumpMeshQueue: PumpMeshQueue(count int) (int, error)
      createHeightfieldChunk: CreateHeightfieldChunk(chunk HeightfieldChunk) (jolt.Body, error)
      createTrigger: CreateTrigger(box Trigger) (jolt.Body, error)
      setBodySurface: SetBodySurface(body jolt.Body, surface Surface) error
      bodyById: BodyByID(id jolt.BodyID) (jolt.Body, bool)
      bodyByTag: BodyByTag(tag string) (jolt.Body, bool)
      bodyPose: BodyPose(body jolt.Body) (Pose, error)
      blendedBodyPose: BlendedBodyPose(body jolt.Body, alpha float64) (Pose, error)
      bodyTag: BodyTag(body jolt.Body) string
      setBodyTag: SetBodyTag(body jolt.Body, tag string) error
      vehicles: Vehicles() []*Vehicle
      trailers: Hitches() []*Hitch
      removeBody: RemoveBody(body jolt.Body) error
      retireBody: RetireBody(body jolt.Body) error
      pumpRetired: PumpRetired(count int) (int, error)
      castRay: CastRay(from, direction Vec3, maxDist float64, ignore jolt.Body) (RayHit, bool, error)
      castShape:
        CastShape(shape *Shape, from Pose, direction Vec3, maxDist float64, ignore jolt.Body) (RayHit, bool, error)
      overlapShape: OverlapShape(shape *Shape, pose Pose, ignore jolt.Body) ([]jolt.Body, error)
      moveBody: MoveBody(body jolt.Body, pose Pose) error
      teleportBody: TeleportBody(body jolt.Body, pose Pose) error
      bodyVelocity: BodyVelocity(body jolt.Body) (velocity, spin Vec3, err error)
      setBodyVelocity: SetBodyVelocity(body jolt.Body, velocity Vec3, spin *Vec3) error
      applyImpulse: ApplyImpulse(body jolt.Body, impulse Vec3, point *Vec3) error
      applyForce: ApplyForce(body jolt.Body, force Vec3, point *Vec3) error
      applyTorque: ApplyTorque(body jolt.Body, torque Vec3) error
      setBodyMass: SetBodyMass(body jolt.Body, mass float64) error
      setBodyFriction: SetBodyFriction(body jolt.Body, friction float64) error
      setBodyGroup: SetBodyGroup(body jolt.Body, group int) error
      createJoint: CreateJoint(a, b jolt.Body, settings JointSettings) (*BodyJoint, error)
      joints: Joints() []*BodyJoint
      brokenJoints: BrokenJoints() []*BodyJoint
      characters: Characters() []*Character
      origin: Origin() Vec3
      shiftOrigin: ShiftOrigin(x, z float64) error
      markScenery: MarkScenery() error
      snapshot: AppendSnapshot(dst []byte) ([]byte, error)
      restore: Restore(data []byte) error
      stateHash: StateHash() (uint32, error)
      dispose: Close() error
    goMembers:
      - LastReport() jolt.StepReport
  Joint:
    file: jolt-world.js
    js: BodyJoint
    go: BodyJoint
    exports:
      BodyJoint: ~
    members:
      id: ID() int
      tag: Tag() string
      type: Type() BodyJointType
      a: A() jolt.Body
      b: B() jolt.Body
      alive: Alive() bool
      position: Position() float64
      force: Force() float64
      torque: Torque() float64
      setMotor: SetMotor(motor *JointMotor) error
      dispose: Close() error
  Character:
    file: jolt-world.js
    js: Character
    go: Character
    exports:
      Character: NewCharacter(world *World, config CharacterConfig) (*Character, error)
    members:
      id: ID() int
      tag: Tag() string
      options: Config() CharacterConfig
      update: Update(dt float64, input CharacterInput) error
      body: Body() jolt.Body
      pose: Pose() Pose
      velocity: Velocity() Vec3
      grounded: Grounded() bool
      ground: Ground() jolt.Body
      vehicle: Vehicle() *Vehicle
      enter: Enter(vehicle *Vehicle) (bool, error)
      exit: Exit() (bool, error)
      place: Place(spawn Spawn, yaw float64) error
      applyPoseTo: BlendedPose(alpha float64) Pose
      dispose: Close() error
  Ring:
    file: jolt-world.js
    js: createHeightfieldRing
    go: Ring
    exports:
      createHeightfieldRing:
        NewRing(world *World, samplesFor func(cx, cz int) (Samples, bool), config RingConfig) (*Ring, error)
      RING_DEFAULTS: DefaultRingConfig() RingConfig
    members:
      options: Config() RingConfig
      update: Update(x, z float64) error
      updateAll: UpdateAll(points []Vec3) error
      ensure: Ensure(x, z float64) (bool, error)
      has: Has(x, z float64) bool
      remove: Remove(cx, cz int) error
      dispose: Close() error
    goMembers:
      - Prepare(samples Samples) (Samples, error)
  Vehicle:
    file: jolt-vehicle.js
    js: WheeledVehicle
    go: Vehicle
    exports:
      WheeledVehicle: NewVehicle(world *World, config VehicleConfig) (*Vehicle, error)
      VEHICLE_DEFAULTS: DefaultVehicleConfig() VehicleConfig
      VEHICLE_PRESETS: VehiclePreset(name string) (VehicleConfig, error)
      SURFACES: ~
      applyPosesTo: AppendBlendedPoses(dst []Pose, vehicles []*Vehicle, alpha float64) []Pose
      vehicleFromSheet: VehicleFromSheet(sheet Sheet) (VehicleConfig, error)
      fitVehicle: FitVehicle(model *Model, base VehicleConfig, config FitConfig) (VehicleConfig, ModelFit, error)
    goExports:
      - VehiclePresetNames() []string
    members:
      id: ID() int
      tag: Tag() string
      renderFwd: ~
      options: Config() VehicleConfig
      update: Update(dt float64, input Input, env Env) error
      body: Body() jolt.Body
      bodyId: ~
      constraint: ~
      controller: ~
      pose: Pose() Pose
      velocity: Velocity() Vec3
      speed: Speed() float64
      speedKmh: SpeedKmh() float64
      fwdSpeed: FwdSpeed() float64
      airborne: Airborne() bool
      inWater: InWater() bool
      braking: Braking() bool
      reversing: Reversing() bool
      towing: Towing() bool
      detail: Detail() Detail
      setDetail: SetDetail(detail Detail) error
      asleep: Asleep() bool
      wheelContacts: WheelContacts() []WheelContact
      telemetry: ReadTelemetry(dst *Telemetry) error
      applyPoseTo: BlendedPose(alpha float64) Pose
      modelTransform:
        ModelTransform(rawHalfWheelbase, rawAxleMidZ float64) (scale float64, position Vec3, err error)
      reset: Reset(spawn Spawn, yaw float64) error
      flip: Flip() error
      place: Place(pose Pose) error
      hold: Hold(y float64) error
      retune: Retune(config VehicleConfig) error
      fitChassisBox: FitChassisBox(hx, zMin, zMax float64) error
      dispose: Close() error
    goMembers:
      - AppendWheelPoses(dst []Pose, alpha float64) []Pose
      - SetTag(tag string) error
  Driver:
    file: jolt-world.js
    js: createDriver
    go: Driver
    exports:
      createDriver: NewDriver(world *World, config DriverConfig) (*Driver, error)
    members:
      inputFor: InputFor(vehicle *Vehicle) (Input, error)
  Trailer:
    file: jolt-towing.js
    js: TowHitch
    go: Hitch
    exports:
      TowHitch: NewHitch(world *World, tractor Tractor, config TrailerConfig) (*Hitch, error)
      TRAILER_DEFAULTS: DefaultTrailerConfig() TrailerConfig
      TRAILER_PRESETS: TrailerPreset(name string) (TrailerConfig, error)
    goExports:
      - TrailerPresetNames() []string
    members:
      id: ID() int
      tag: Tag() string
      tractor: Tractor() Tractor
      options: Config() TrailerConfig
      update: Update(dt float64, env TrailerEnv) error
      attached: Attached() bool
      towing: Towing() bool
      inWater: InWater() bool
      body: Body() jolt.Body
      pose: Pose() Pose
      x: ~
      z: ~
      asleep: Asleep() bool
      hitchAngle: HitchAngle() float64
      canAttach: CanAttach() bool
      attach: Attach() (bool, error)
      canDetach: CanDetach() bool
      detach: Detach() error
      place: Place(x, z, yaw float64, heightAt HeightFunc) error
      save: Save() (TrailerSave, error)
      restore: Restore(save TrailerSave, heightAt HeightFunc) error
      applyPoseTo: BlendedPose(alpha float64) Pose
      dispose: Close() error
    goMembers:
      - AppendWheelPoses(dst []Pose, alpha float64) []Pose
      - SetTag(tag string) error
