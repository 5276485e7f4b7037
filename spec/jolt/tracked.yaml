includes: [Physics/Vehicle/TrackedVehicleController]

settings:
  TrackWheelSettings:
    cpp: WheelSettingsTV
    doc: describes a wheel inside a track, and its suspension.
    check: true
    include: [wheel]
    fields:
      LongitudinalFriction: {type: f32, default: 4, min: 0, max: 1000}
      LateralFriction:
        type: f32
        default: 2
        min: 0
        max: 1000
        doc: The lower it is the more easily the vehicle turns.
  TrackSettings:
    cpp: VehicleTrackSettings
    doc: describes a track, whose wheels all roll at one speed.
    check: true
    fields:
      Wheels: {type: [TrackWheelSettings], extra: true, minItems: 1, maxItems: 128}
      DrivenWheel: {type: wheelIndex, extra: true, doc: The index in Wheels of the wheel that the engine turns.}
      Inertia: {type: inertia, default: 10, doc: "Of the track and its wheels, as the driven wheel feels it."}
      AngularDamping: {type: damping, default: 0.5}
      MaxBrakeTorque: {type: torque, default: 15000}
      DifferentialRatio:
        type: f32
        default: 6
        min: 1e-3
        max: 1000
        doc: Turns of the gearbox for one of the driven wheel.
  TrackedVehicleSettings:
    cpp: VehicleConstraintSettings
    doc: >-
      describes a vehicle on two tracks. Start from [TankPreset], or give each track of the defaults its wheels.
      The vehicle numbers the left track's wheels first, and then the right's.
    check: true
    include: [vehicle]
    fields:
      Engine: {type: EngineSettings, extra: true, default: {MinRPM: 500, MaxRPM: 4000}}
      Transmission:
        type: TransmissionSettings
        extra: true
        default: {GearRatios: [4, 3, 2, 1], ReverseGearRatios: [-4, -3], ShiftDownRPM: 1000, ShiftUpRPM: 3500}
      Left: {type: TrackSettings, extra: true, doc: "With the default axes, the track at +X."}
      Right: {type: TrackSettings, extra: true}

methods:
  World:
    CreateTrackedVehicle:
      args: {chassis: Body, settings: TrackedVehicleSettings}
      returns: Vehicle
      shim: true
      check: true
      fails: true
      after: true
      doc: puts tracks on a dynamic body, which cannot be removed until the vehicle is.
