includes: [Physics/Constraints/MotorSettings, Physics/EActivation]

aliases:
  position:  {type: vec3, unit: m, min: -1e6, max: 1e6}
  offset:    {type: vec3, unit: m, min: -2000, max: 2000}
  extent:    {type: f32, unit: m, above: 0, max: 2000}
  distance:  {type: f32, unit: m, min: 0, max: 2000}
  axis:      {type: vec3, normalized: true}
  rotation:  {type: quat, default: [0, 0, 0, 1]}
  # Jolt clamps these to the body's own limits; the bounds only keep its arithmetic finite.
  velocity:  {type: vec3, unit: m/s, maxLength: 1e6}
  spin:      {type: vec3, unit: rad/s, maxLength: 1e6}
  acceleration: {type: vec3, unit: m/s², maxLength: 5e8}
  fraction:  {type: f32, min: 0, max: 1}
  damping:   {type: f32, unit: 1/s, min: 0, max: 1000}
  torque:    {type: f32, unit: N m, min: 0, max: 1e12}

scalars:
  SubShapeID: {type: u32, cpp: SubShapeID, doc: "names a part of a shape, such as a triangle or a compound's child."}

enums:
  Activation:
    cpp: EActivation
    doc: says whether a change also wakes the body.
    values: [Activate, DontActivate]
  SpringMode:
    cpp: ESpringMode
    prefix: Spring
    doc: says how a spring's strength is given.
    values:
      FrequencyAndDamping: {doc: "uses Frequency and a damping ratio, whatever the mass."}
      StiffnessAndDamping: {doc: uses Stiffness and a damping in N s/m.}

records:
  CurvePoint:
    doc: is a corner of a piecewise linear curve. A curve lists its points by increasing X.
    fields:
      X: {type: f32, min: -1e6, max: 1e6}
      Y: f32

settings:
  SpringSettings:
    cpp: SpringSettings
    doc: describes a damped spring.
    check: true
    fields:
      Mode: SpringMode
      Frequency: {type: f32, unit: Hz, min: 0, max: 1e4, doc: The strength under SpringFrequencyAndDamping. 0 is rigid.}
      Stiffness:
        type: f32
        unit: N/m
        min: 0
        max: 1e12
        cpp: mFrequency
        when: {Mode: StiffnessAndDamping}
        doc: The strength under SpringStiffnessAndDamping. 0 is rigid.
      Damping: {type: f32, min: 0, max: 1e12, doc: "As a ratio, 0 swings for ever and 1 is critical."}
  MotorSettings:
    cpp: MotorSettings
    doc: limits a constraint's motor.
    fields:
      Spring:
        type: SpringSettings
        cpp: mSpringSettings
        default: {Frequency: 2, Damping: 1}
        doc: Pulls towards a target position.
      MinForceLimit: {type: f32, unit: N, default: -3.4028235e38, max: 0}
      MaxForceLimit: {type: f32, unit: N, default: 3.4028235e38, min: 0}
      MinTorqueLimit: {type: f32, unit: N m, default: -3.4028235e38, max: 0}
      MaxTorqueLimit: {type: f32, unit: N m, default: 3.4028235e38, min: 0}
