includes: [Physics/Vehicle/VehicleConstraint, Physics/Vehicle/WheeledVehicleController]

aliases:
  wheelIndex: {type: int, min: 0, max: 255}
  frictionCurve: {type: curve, minItems: 1, min: 0, max: 1000}
  rpm: {type: f32, unit: rpm, min: 0, max: 1e6}
  inertia: {type: f32, unit: kg m², min: 1e-12, max: 1e6}
  slipRatio: {type: f32, above: 1, default: 1.4}

fieldSets:
  wheel:
    Position: {type: offset, doc: "Where the suspension is fixed, in the chassis' frame."}
    SuspensionForcePoint:
      type: offset
      doc: Where tyre forces act if EnableSuspensionForcePoint is set; otherwise they act at the contact.
    EnableSuspensionForcePoint: bool
    SuspensionDirection: {type: axis, default: [0, -1, 0]}
    SteeringAxis: {type: axis, default: [0, 1, 0]}
    WheelUp: {type: axis, default: [0, 1, 0]}
    WheelForward: {type: axis, default: [0, 0, 1]}
    SuspensionMinLength: {type: distance, default: 0.3, doc: The length at the bump stop.}
    SuspensionMaxLength:
      type: f32
      unit: m
      default: 0.5
      min: SuspensionMinLength
      max: 2000
      doc: The length at full droop.
    SuspensionPreloadLength: {type: distance, doc: How far the spring is already compressed at full droop.}
    SuspensionSpring: {type: SpringSettings, default: {Frequency: 1.5, Damping: 0.5}}
    Radius: {type: f32, unit: m, default: 0.3, min: 0.001, max: 2000}
    Width: {type: distance, default: 0.1}
  vehicle:
    Up: {type: axis, default: [0, 1, 0], doc: In the chassis' frame.}
    Forward: {type: axis, default: [0, 0, 1], doc: In the chassis' frame.}
    MaxPitchRollAngle:
      type: f32
      unit: deg
      default: 180
      min: 0
      max: 180
      doc: How far the chassis can tip. Half a turn sets no limit.
    AntiRollBars: {type: [AntiRollBar], maxItems: 256}
    Tester: {type: TesterSettings, extra: true}

enums:
  TransmissionMode:
    cpp: ETransmissionMode
    prefix: Transmission
    doc: says who changes gear.
    values: [Auto, Manual]
  TesterKind:
    prefix: Tester
    doc: is the shape with which a wheel looks for the ground.
    values:
      Ray: {doc: "is cheapest, and drops into narrow gaps."}
      Sphere: {doc: sweeps a sphere.}
      Cylinder: {doc: "sweeps the wheel's own shape, and costs most."}

records:
  DriverInput:
    doc: is the position of a vehicle's controls.
    fields:
      Forward: {type: f32, min: -1, max: 1, doc: "The throttle. With an automatic gearbox, a negative value reverses."}
      Right:
        type: f32
        min: -1
        max: 1
        doc: >-
          The steering, as a share of each wheel's MaxSteerAngle. On tracks it slows the inner track, which stands still
          at 0.5 and runs backwards at 1, to turn on the spot.
      Brake: fraction
      HandBrake: {type: fraction, doc: Tracks have one brake and take the greater of the two.}
  WheelState:
    doc: >-
      is a wheel after the last step. Its contact was found at the start of that step, before the chassis moved.
      Without contact, the fields about the contact are zero. The wheels of a track report no slip.
    fields:
      HasContact: bool
      HitHardPoint:
        type: bool
        doc: >-
          Whether the suspension is at its bump stop. A wheel that starts inside a body reports this and a length of 0.
      ContactBody: {type: Body, doc: It keeps its ID even if it has been removed since.}
      ContactSubShape: SubShapeID
      ContactPoint: vec3
      ContactNormal: {type: vec3, doc: The ground's outward normal.}
      SuspensionLength: {type: f32, unit: m}
      AngularVelocity: {type: f32, unit: rad/s, doc: Positive when rolling forward.}
      RotationAngle: {type: f32, unit: deg}
      SteerAngle: {type: f32, unit: deg, doc: Positive to the left.}
      LongitudinalSlip: {type: f32, doc: 0 when rolling freely and 1 when locked.}
      LateralSlip: {type: f32, unit: deg}
      SuspensionImpulse: {type: f32, unit: N s}
      LongitudinalImpulse: {type: f32, unit: N s}
      LateralImpulse: {type: f32, unit: N s}
  WheelControl:
    doc: is what a tyre model of your own asks of one wheel.
    fields:
      Speed: {type: f32, unit: rad/s, min: -1e6, max: 1e6}
      MaxSteerAngle: {type: f32, unit: deg, min: -90, max: 90}
      MaxBrakeTorque: {type: f32, unit: N m, min: 0, max: 1e9}
      LongitudinalFriction: {type: f32, min: 0, max: 1000, doc: The friction at every slip.}
      LateralFriction: {type: f32, min: 0, max: 1000}
  WheelPose:
    doc: places a wheel's model in the world. The model's axle is its Y axis, as for NewCylinder.
    fields:
      Position: {type: vec3, doc: The wheel's centre.}
      Rotation: {type: quat, doc: It includes steering and spin.}

settings:
  WheelSettings:
    cpp: WheelSettingsWV
    doc: describes a wheel and its suspension.
    check: true
    include: [wheel]
    fields:
      Inertia: {type: inertia, default: 0.9}
      AngularDamping: {type: damping, default: 0.2}
      MaxSteerAngle: {type: f32, unit: deg, default: 70, min: -90, max: 90}
      LongitudinalFriction:
        type: frictionCurve
        default: [{X: 0, Y: 0}, {X: 0.06, Y: 1.2}, {X: 0.2, Y: 1}]
        doc: Friction by slip ratio.
      LateralFriction:
        type: frictionCurve
        default: [{X: 0, Y: 0}, {X: 3, Y: 1.2}, {X: 20, Y: 1}]
        doc: Friction by slip angle in degrees.
      MaxBrakeTorque: {type: torque, default: 1500}
      MaxHandBrakeTorque: {type: torque, default: 4000}
  AntiRollBar:
    cpp: VehicleAntiRollBar
    doc: couples the suspension of two wheels.
    fields:
      LeftWheel: wheelIndex
      RightWheel: {type: wheelIndex, default: 1}
      Stiffness: {type: f32, unit: N/m, default: 1000, min: 0, max: 1e9}
  EngineSettings:
    cpp: VehicleEngineSettings
    doc: describes an engine.
    check: true
    fields:
      MaxTorque: {type: f32, unit: N m, default: 500, min: 0, max: 1e7}
      MinRPM: {type: rpm, default: 1000}
      MaxRPM: {type: f32, unit: rpm, default: 6000, min: MinRPM, above: 0, max: 1e6}
      NormalizedTorque:
        type: curve
        minItems: 1
        min: 0
        max: 10
        default: [{X: 0, Y: 0.8}, {X: 0.66, Y: 1}, {X: 1, Y: 0.8}]
        doc: The share of MaxTorque by the share of MaxRPM.
      Inertia: {type: inertia, default: 0.5}
      AngularDamping: {type: damping, default: 0.2}
  TransmissionSettings:
    cpp: VehicleTransmissionSettings
    doc: describes a gearbox and clutch. A manual gearbox starts in neutral.
    fields:
      Mode: TransmissionMode
      GearRatios: {type: [f32], minItems: 1, maxItems: 256, min: 1e-3, max: 1000, default: [2.66, 1.78, 1.3, 1, 0.74]}
      ReverseGearRatios: {type: [f32], minItems: 1, maxItems: 256, min: -1000, max: -1e-3, default: [-2.9]}
      SwitchTime: {type: f32, unit: s, default: 0.5, min: 0}
      ClutchReleaseTime: {type: f32, unit: s, default: 0.3, min: 0}
      SwitchLatency: {type: f32, unit: s, default: 0.5, min: 0, doc: The wait after one shift before the next.}
      ShiftDownRPM: {type: f32, default: 2000, above: 0}
      ShiftUpRPM: {type: f32, default: 4000, above: ShiftDownRPM}
      ClutchStrength: {type: f32, default: 10, above: 0, max: 1e6}
  DifferentialSettings:
    cpp: VehicleDifferentialSettings
    doc: drives a pair of wheels.
    fields:
      LeftWheel: {type: int, default: -1, min: -1, max: 255, doc: "A wheel's index, or -1 for none."}
      RightWheel: {type: int, default: -1, min: -1, max: 255, doc: "A wheel's index, or -1 for none."}
      DifferentialRatio: {type: f32, default: 3.42, min: 1e-3, max: 1000}
      LeftRightSplit: {type: fraction, default: 0.5, doc: The right wheel's share of the torque.}
      LimitedSlipRatio:
        type: slipRatio
        doc: The ratio of wheel speeds at which the slower wheel gets all torque. math.MaxFloat32 leaves it open.
      EngineTorqueRatio:
        type: fraction
        default: 1
        doc: The share of the engine's torque. A vehicle's shares sum to 1.
  TesterSettings:
    doc: says how wheels find the ground. They never touch their own chassis, sensors or soft bodies.
    check: true
    fields:
      Kind: TesterKind
      Layer: {type: Layer, default: 1, doc: Wheels touch what this layer collides with.}
      Radius: {type: distance, default: 0.1, doc: Of TesterSphere.}
      Up: {type: axis, default: [0, 1, 0], doc: "The world's up, for MaxSlopeAngle."}
      MaxSlopeAngle:
        type: f32
        unit: deg
        default: 80
        min: 0
        max: 180
        doc: TesterRay and TesterSphere ignore steeper ground.
      ConvexRadiusFraction: {type: fraction, default: 0.1, doc: How much TesterCylinder rounds the wheel's edges.}
  WheeledVehicleSettings:
    cpp: VehicleConstraintSettings
    doc: >-
      describes a car or trailer. Start from [CarPreset], or add wheels and at least one differential to the defaults.
    check: true
    include: [vehicle]
    fields:
      Engine: {type: EngineSettings, extra: true}
      Transmission: {type: TransmissionSettings, extra: true}
      Wheels: {type: [WheelSettings], minItems: 1, maxItems: 256}
      Differentials: {type: [DifferentialSettings], extra: true, minItems: 1, maxItems: 256}
      DifferentialLimitedSlipRatio:
        type: slipRatio
        extra: true
        doc: Like LimitedSlipRatio but between the differentials.

objects:
  Vehicle:
    kind: handle
    cpp: VehicleConstraint
    base: Constraint
    doc: is the wheels or tracks and the drivetrain on a chassis body. It runs inside every step.

methods:
  World:
    CreateWheeledVehicle:
      args: {chassis: Body, settings: WheeledVehicleSettings}
      returns: Vehicle
      shim: true
      check: true
      fails: true
      after: true
      doc: puts wheels on a dynamic body, which cannot be removed until the vehicle is.
    RebaseVehicles: {native: true, shim: true, args: {rotation: quat, translation: vec3}}
    RemoveVehicle:
      args: {vehicle: Vehicle}
      shim: true
      after: true
      doc: "destroys a vehicle and leaves its chassis, as after ClearGravity."
  Vehicle:
    Read:
      returns: BodyState
      appends: WheelState
      shim: true
      reads: true
      doc: returns the chassis' state and appends each wheel's.
    SetDriverInput:
      args: {input: DriverInput}
      shim: true
      doc: sets the controls until the next call. It does not wake a sleeping chassis.
    SetWheelFriction:
      args: {wheel: int, longitudinal: frictionCurve, lateral: frictionCurve}
      needs: wheeled
      shim: true
      check: true
      doc: replaces one wheel's friction curves. A tracked vehicle has none.
    ControlWheels:
      args: {wheels: {type: [WheelControl], maxItems: 256}}
      needs: wheeled
      shim: true
      check: true
      doc: sets the speed and these settings of every wheel. It is cheap enough to call before each step.
    AppendRawState: {appends: u8, shim: true, reads: true, doc: appends the state of the wheels and the drivetrain.}
    RestoreRawState:
      args: {state: {type: [u8]}}
      shim: true
      fails: true
      doc: takes the state of a vehicle of the same kind, with as many wheels. It lets a new one go on from an old one.
    SetWheelSpeed:
      args: {wheel: int, speed: {type: f32, unit: rad/s, min: -1e6, max: 1e6}}
      shim: true
      check: true
      doc: "sets how fast one wheel spins, in rad/s. On a track, the other wheels follow."
    SetCollisionTestSteps:
      args: {active: {type: int, min: 0}, inactive: {type: int, min: 0}}
      shim: true
      doc: >-
        makes the wheels look for the ground every so many steps, while awake and while asleep. Both start at 1, and 0
        is never.
    IsEnabled: {cpp: GetEnabled, returns: bool, reads: true, doc: reports whether the wheels act.}
    SetEnabled:
      args: {enabled: bool}
      doc: >-
        turns the wheels on or off and wakes nothing. While they are off, steps skip the vehicle, unless SetGravity is
        in force.
    EngineRPM: {via: Engine, cpp: GetCurrentRPM, returns: f32, reads: true, doc: returns the engine's speed.}
    SetEngineRPM:
      via: Engine
      cpp: SetCurrentRPM
      args: {rpm: rpm}
      doc: "sets the engine's speed, clamped to its range."
    Gear:
      via: Transmission
      cpp: GetCurrentGear
      returns: int
      reads: true
      doc: "returns the gear: 0 is neutral, and reverse gears are negative."
    SetGear:
      args: {gear: int, clutch: fraction}
      shim: true
      check: true
      doc: selects a gear, and how far the clutch grips from 0 to 1. An automatic gearbox goes on shifting from there.
    AppendWheelPoses: {appends: WheelPose, shim: true, reads: true, doc: appends where to draw each wheel.}
    SetGravity:
      shim: true
      args: {gravity: acceleration}
      doc: >-
        replaces the world's gravity for this vehicle, as on a planet. It pulls the chassis in every collision step
        while that is awake, and its opposite is the up of MaxPitchRollAngle. The chassis' gravity factor becomes 0.
    ClearGravity: {shim: true, doc: "ends SetGravity, and then sets the chassis' gravity factor to 1."}
    SetTesterLayer: {args: {layer: Layer}, shim: true,
      doc: changes TesterSettings.Layer. A saved state does not hold it.}
    SetTesterUp:
      args: {up: axis}
      shim: true
      doc: "changes TesterSettings.Up. On a planet, call it along with SetGravity."
