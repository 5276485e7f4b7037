includes: [Physics/Constraints/PointConstraint, Physics/Constraints/SwingTwistConstraint]

fieldSets:
  constraint:
    Enabled: {type: bool, default: true}
    Priority: {type: u32, cpp: mConstraintPriority, doc: "A higher priority is solved later, and so holds better."}
    NumVelocityStepsOverride: {type: int, min: 0, max: 255, doc: Solver iterations; 0 keeps the world's.}
    NumPositionStepsOverride: {type: int, min: 0, max: 255, doc: Solver iterations; 0 keeps the world's.}

enums:
  ConstraintSpace:
    cpp: EConstraintSpace
    doc: is the frame of a constraint's points and axes.
    values:
      LocalToBodyCOM: {doc: "is each body's own frame, with the origin at its centre of mass."}
      WorldSpace: {doc: "is the world, with the bodies where they are when the constraint is created."}
  SwingType:
    cpp: ESwingType
    prefix: Swing
    doc: is the shape of a swing limit.
    values: [Cone, Pyramid]

unions:
  ConstraintSettings: {doc: describes a joint between two bodies.}

settings:
  PointConstraintSettings:
    cpp: PointConstraintSettings
    union: ConstraintSettings
    doc: pins a point of one body to a point of another, and lets both turn.
    include: [constraint]
    fields:
      Space: {type: ConstraintSpace, default: WorldSpace}
      Point1: position
      Point2: position
  SwingTwistConstraintSettings:
    cpp: SwingTwistConstraintSettings
    union: ConstraintSettings
    doc: is a ball joint with limits on swing and twist, such as a shoulder or a tow hitch.
    check: true
    include: [constraint]
    fields:
      Space: {type: ConstraintSpace, default: WorldSpace}
      Position1: position
      TwistAxis1: {type: axis, default: [1, 0, 0]}
      PlaneAxis1: {type: axis, default: [0, 1, 0], doc: Perpendicular to TwistAxis1.}
      Position2: position
      TwistAxis2: {type: axis, default: [1, 0, 0]}
      PlaneAxis2: {type: axis, default: [0, 1, 0], doc: Perpendicular to TwistAxis2.}
      SwingType: SwingType
      NormalHalfConeAngle: {type: f32, unit: deg, min: 0, max: 180}
      PlaneHalfConeAngle: {type: f32, unit: deg, min: 0, max: 180}
      TwistMinAngle: {type: f32, unit: deg, min: -180, max: 180}
      TwistMaxAngle: {type: f32, unit: deg, min: TwistMinAngle, max: 180}
      MaxFrictionTorque: {type: torque, doc: Resists turning while no motor runs.}
      SwingMotor: {type: MotorSettings, cpp: mSwingMotorSettings}
      TwistMotor: {type: MotorSettings, cpp: mTwistMotorSettings}

objects:
  Constraint: {kind: handle, cpp: TwoBodyConstraint, base: Constraint, doc: is a joint between two bodies of a world.}
  PointConstraint: {kind: handle, extends: Constraint, cpp: PointConstraint, doc: is a Constraint made from PointConstraintSettings.}

methods:
  World:
    CreateConstraint:
      args: {body1: Body, body2: Body, settings: ConstraintSettings}
      returns: Constraint
      shim: true
      check: true
      after: true
      doc: joins two bodies and wakes neither. They cannot be removed until the constraint is.
    RemoveConstraint:
      args: {constraint: Constraint}
      shim: true
      after: true
      doc: destroys a constraint and wakes nothing. The last vehicle or constraint takes its place in the order.
    ReorderConstraints: {args: {constraints: [u64]}, native: true, shim: true}
  Constraint:
    Enabled: {cpp: GetEnabled, returns: bool, reads: true, doc: reports whether the constraint acts.}
    SetEnabled: {args: {enabled: bool}, doc: turns the constraint on or off and wakes nothing.}
  PointConstraint:
    Impulse: {cpp: GetTotalLambdaPosition, returns: vec3, reads: true, doc: "returns the impulse that held the points together in the last collision step, in N s."}
