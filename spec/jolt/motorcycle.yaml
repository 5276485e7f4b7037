includes: [Physics/Vehicle/MotorcycleController]

settings:
  LeanSettings:
    cpp: MotorcycleControllerSettings
    doc: >-
      tunes the spring that balances a motorcycle while both wheels touch the ground. Scale it with the chassis' inertia
      about Forward.
    fields:
      MaxAngle:
        type: f32
        cpp: mMaxLeanAngle
        unit: deg
        default: 45
        min: 0
        max: 80
        doc: "It also limits the steering, the more the faster the motorcycle goes."
      Stiffness: {type: f32, cpp: mLeanSpringConstant, unit: N m/rad, default: 5000, min: 0, max: 1e9}
      Damping:
        type: f32
        cpp: mLeanSpringDamping
        unit: N m s/rad
        default: 1000
        min: 0
        max: 1e9
        doc: The chassis shakes if this times the step's length exceeds its inertia.
      Integration:
        type: f32
        cpp: mLeanSpringIntegrationCoefficient
        min: 0
        max: 1e9
        doc: "Adds torque for the error summed over time, as in a PID controller."
      IntegrationDecay:
        type: damping
        cpp: mLeanSpringIntegrationCoefficientDecay
        default: 4
        doc: How fast that sum fades in the air.
      Smoothing:
        type: fraction
        cpp: mLeanSmoothingFactor
        default: 0.8
        doc: The share of the target lean that each step keeps.
  MotorcycleSettings:
    cpp: VehicleConstraintSettings
    doc: >-
      describes a two-wheeler that leans into turns. The defaults suit a chassis of about 250 kg; [MotorcyclePreset]
      places their wheels.
    check: true
    include: [vehicle]
    fields:
      Engine: {type: EngineSettings, extra: true, default: {MaxTorque: 90, MaxRPM: 10000, Inertia: 0.2}}
      Transmission:
        type: TransmissionSettings
        extra: true
        default:
          GearRatios: [2.4, 1.7, 1.35, 1.1, 0.95]
          ReverseGearRatios: [-4]
          ShiftUpRPM: 8000
          ShiftDownRPM: 3000
          ClutchStrength: 2
      Wheels:
        type: [WheelSettings]
        extra: true
        minItems: 2
        maxItems: 2
        doc: By default the front wheel on a raked fork, then the rear wheel.
        default:
          - SuspensionDirection: [0, -0.8961, 0.44385]
            SteeringAxis: [0, 0.8961, -0.44385]
            MaxSteerAngle: 30
            MaxBrakeTorque: 450
            MaxHandBrakeTorque: 0
          - SuspensionSpring: {Frequency: 2, Damping: 0.5}
            MaxSteerAngle: 0
            MaxBrakeTorque: 200
            MaxHandBrakeTorque: 600
      Differentials:
        type: [DifferentialSettings]
        extra: true
        minItems: 1
        maxItems: 2
        default: [{RightWheel: 1, DifferentialRatio: 4.5}]
        doc: By default the chain to the rear wheel.
      Lean: {type: LeanSettings, extra: true}

methods:
  World:
    CreateMotorcycle:
      args: {chassis: Body, settings: MotorcycleSettings}
      returns: Vehicle
      shim: true
      check: true
      fails: true
      after: true
      doc: puts two wheels on a dynamic body and balances it. The body cannot be removed until the vehicle is.
  Vehicle:
    SetLeanEnabled:
      via: Motorcycle
      cpp: EnableLeanController
      args: {enabled: bool}
      needs: motorcycle
      doc: turns a motorcycle's balance on or off. It starts on, and without it the motorcycle can fall over.
    SetLeanSteeringLimitEnabled:
      via: Motorcycle
      cpp: EnableLeanSteeringLimit
      args: {enabled: bool}
      needs: motorcycle
      doc: says whether a motorcycle steers no harder than LeanSettings.MaxAngle can balance. It starts on.
