# The constraints that hold two bodies together at one place.
includes:
  - Physics/Constraints/ConeConstraint
  - Physics/Constraints/FixedConstraint
  - Physics/Constraints/HingeConstraint
  - Physics/Constraints/PointConstraint
  - Physics/Constraints/SixDOFConstraint
  - Physics/Constraints/SliderConstraint
  - Physics/Constraints/SwingTwistConstraint

enums:
  SixDOFAxis:
    cpp: SixDOFConstraintSettings::EAxis
    prefix: SixDOF
    doc: is one of the six ways in which a body can move in a joint's frame. It indexes SixDOFConstraintSettings.Axes.
    values: [TranslationX, TranslationY, TranslationZ, RotationX, RotationY, RotationZ]
  AxisMode:
    prefix: Axis
    doc: says how far a six-DOF joint lets a body move on one axis.
    values:
      Free: {doc: sets no limit.}
      Fixed: {doc: allows no movement.}
      Limited: {doc: allows movement from Min to Max.}

records:
  JointReading:
    doc: is how far a joint's second body is turned from its first, in the joint's frame.
    fields:
      Rotation: quat
      Twist: {type: f32, unit: rad, doc: "The turn about X, which is a hinge's angle."}
      SwingY: {type: f32, unit: rad, doc: The swing about Y that follows the twist.}
      SwingZ: {type: f32, unit: rad, doc: The swing about Z that follows the twist.}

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
      Point1: {type: position, cpp: mPosition1}
      TwistAxis1: {type: axis, default: [1, 0, 0]}
      PlaneAxis1: {type: axis, default: [0, 1, 0], doc: Perpendicular to TwistAxis1.}
      Point2: {type: position, cpp: mPosition2}
      TwistAxis2: {type: axis, default: [1, 0, 0]}
      PlaneAxis2: {type: axis, default: [0, 1, 0], doc: Perpendicular to TwistAxis2.}
      SwingType: SwingType
      NormalHalfConeAngle: {type: halfCone, doc: "Limits the swing about the plane axis, which is the joint's Z."}
      PlaneHalfConeAngle:
        type: halfCone
        doc: "Limits the swing about the joint's Y, which is the plane axis crossed with the twist axis."
      TwistMinAngle: {type: f32, unit: deg, min: -180, max: 180}
      TwistMaxAngle: {type: f32, unit: deg, min: TwistMinAngle, max: 180}
      MaxFrictionTorque: {type: torque, doc: Resists turning while no motor runs.}
      SwingMotor: {type: MotorSettings, cpp: mSwingMotorSettings}
      TwistMotor: {type: MotorSettings, cpp: mTwistMotorSettings}
  FixedConstraintSettings:
    cpp: FixedConstraintSettings
    union: ConstraintSettings
    doc: welds two bodies together.
    check: true
    include: [constraint]
    fields:
      Space: {type: ConstraintSpace, default: WorldSpace}
      AutoDetectPoint: &autoDetect
        type: bool
        doc: "Picks a point between the bodies in place of Point1 and Point2. It needs WorldSpace."
      Point1: position
      AxisX1: {type: axis, default: [1, 0, 0]}
      AxisY1: {type: axis, default: [0, 1, 0], doc: Perpendicular to AxisX1.}
      Point2: position
      AxisX2: {type: axis, default: [1, 0, 0]}
      AxisY2: {type: axis, default: [0, 1, 0], doc: Perpendicular to AxisX2.}
  HingeConstraintSettings:
    cpp: HingeConstraintSettings
    union: ConstraintSettings
    doc: lets two bodies turn about one axis, as a door or a knee does. The angle is 0 where the normal axes meet.
    check: true
    include: [constraint]
    fields:
      Space: {type: ConstraintSpace, default: WorldSpace}
      Point1: position
      HingeAxis1: {type: axis, default: [0, 1, 0]}
      NormalAxis1: {type: axis, default: [1, 0, 0], doc: Perpendicular to HingeAxis1.}
      Point2: position
      HingeAxis2: {type: axis, default: [0, 1, 0]}
      NormalAxis2: {type: axis, default: [1, 0, 0], doc: Perpendicular to HingeAxis2.}
      LimitsMin: &minAngle {type: f32, unit: deg, default: -180, min: -180, max: 0}
      LimitsMax: &maxAngle
        type: f32
        unit: deg
        default: 180
        min: 0
        max: 180
        doc: "With both limits at half a turn, the hinge turns freely."
      LimitsSpring: &limitsSpring
        type: SpringSettings
        cpp: mLimitsSpringSettings
        doc: "Makes the limits soft. With both limits at 0, it is a spring towards 0."
      MaxFrictionTorque: {type: torque, doc: Resists turning while the motor is off.}
      Motor: {type: MotorSettings, cpp: mMotorSettings}
  SliderConstraintSettings:
    cpp: SliderConstraintSettings
    union: ConstraintSettings
    doc: >-
      lets two bodies slide along one axis without turning, as a piston does. The position is 0 where the points meet.
    check: true
    include: [constraint]
    fields:
      Space: {type: ConstraintSpace, default: WorldSpace}
      AutoDetectPoint: *autoDetect
      Point1: position
      SliderAxis1: {type: axis, default: [1, 0, 0]}
      NormalAxis1: {type: axis, default: [0, 1, 0], doc: Perpendicular to SliderAxis1.}
      Point2: position
      SliderAxis2: {type: axis, default: [1, 0, 0]}
      NormalAxis2: {type: axis, default: [0, 1, 0], doc: Perpendicular to SliderAxis2.}
      LimitsMin: &minTravel {type: f32, unit: m, default: -3.4028235e38, max: 0}
      LimitsMax: &maxTravel {type: f32, unit: m, default: 3.4028235e38, min: 0}
      LimitsSpring: *limitsSpring
      MaxFrictionForce: {type: force, doc: Resists sliding while the motor is off.}
      Motor: {type: MotorSettings, cpp: mMotorSettings}
  ConeConstraintSettings:
    cpp: ConeConstraintSettings
    union: ConstraintSettings
    doc: >-
      is a ball joint that keeps the second body's twist axis within a cone around the first's, and leaves the twist
      free.
    include: [constraint]
    fields:
      Space: {type: ConstraintSpace, default: WorldSpace}
      Point1: position
      TwistAxis1: {type: axis, default: [1, 0, 0]}
      Point2: position
      TwistAxis2: {type: axis, default: [1, 0, 0]}
      HalfConeAngle: halfCone
  SixDOFAxisSettings:
    doc: describes one axis of a six-DOF joint.
    check: true
    fields:
      Mode: AxisMode
      Min: {type: f32, min: -1e6, max: 1e6, doc: "The lower limit under AxisLimited, in metres or radians."}
      Max:
        type: f32
        min: -1e6
        max: 1e6
        doc: "The upper limit under AxisLimited. With SwingCone, RotationY and RotationZ need Min = -Max."
      LimitsSpring: {type: SpringSettings, doc: Makes a translation's limits soft. A rotation has none.}
      MaxFriction: {type: f32, min: 0, max: 1e12, doc: "Resists movement while the motor is off, in N or N m."}
      Motor: MotorSettings
  SixDOFConstraintSettings:
    cpp: SixDOFConstraintSettings
    union: ConstraintSettings
    doc: >-
      frees, fixes or limits each translation and rotation on its own. Rotation about X is the twist; Y and Z are the
      swing.
    check: true
    include: [constraint]
    fields:
      Space: {type: ConstraintSpace, default: WorldSpace}
      Point1: {type: position, cpp: mPosition1}
      AxisX1: {type: axis, default: [1, 0, 0]}
      AxisY1: {type: axis, default: [0, 1, 0], doc: Perpendicular to AxisX1.}
      Point2: {type: position, cpp: mPosition2}
      AxisX2: {type: axis, default: [1, 0, 0]}
      AxisY2: {type: axis, default: [0, 1, 0], doc: Perpendicular to AxisX2.}
      SwingType: {type: SwingType, doc: "SwingPyramid allows a different range on each side, as a hip needs."}
      Axes: {type: [SixDOFAxisSettings], len: 6, extra: true, doc: By SixDOFAxis. All start free.}

objects:
  HingeConstraint:
    kind: handle
    extends: Constraint
    cpp: HingeConstraint
    doc: is a Constraint made from HingeConstraintSettings.
  SliderConstraint:
    kind: handle
    extends: Constraint
    cpp: SliderConstraint
    doc: is a Constraint made from SliderConstraintSettings.
  ConeConstraint:
    kind: handle
    extends: Constraint
    cpp: ConeConstraint
    doc: is a Constraint made from ConeConstraintSettings.
  SwingTwistConstraint:
    kind: handle
    extends: Constraint
    cpp: SwingTwistConstraint
    doc: is a Constraint made from SwingTwistConstraintSettings.
  SixDOFConstraint:
    kind: handle
    extends: Constraint
    cpp: SixDOFConstraint
    doc: is a Constraint made from SixDOFConstraintSettings.

methods:
  HingeConstraint:
    Angle:
      cpp: GetCurrentAngle
      returns: f32
      reads: true
      doc: "returns how far the second body is turned about the hinge axis, from -π to π."
    SetLimits: {args: {lower: *minAngle, upper: *maxAngle}, via: Woken, doc: changes the range of the angle.}
    SetLimitsSpring: &setLimitsSpring
      args: {spring: SpringSettings}
      cpp: SetLimitsSpringSettings
      via: Woken
      doc: changes how soft the limits are.
    SetMaxFrictionTorque: &setFrictionTorque {args: {torque: torque}, via: Woken, doc: changes the joint's friction.}
    SetMotor: &setMotor {args: {motor: MotorSettings}, shim: true, doc: changes the motor's spring and limits.}
    SetMotorState: &setMotorState {args: {state: MotorState}, via: Woken, doc: starts or stops the motor.}
    SetTargetAngle:
      args: {angle: {type: f32, unit: deg, min: -180, max: 180}}
      via: Woken
      doc: "gives MotorPosition its target, clamped to the limits."
    SetTargetAngularVelocity:
      args: {velocity: {type: f32, unit: rad/s, min: -1000, max: 1000}}
      via: Woken
      doc: gives MotorVelocity its target.
  SliderConstraint:
    Position:
      cpp: GetCurrentPosition
      returns: f32
      reads: true
      doc: "returns how far the second body has slid along the axis, in metres."
    SetLimits: {args: {lower: *minTravel, upper: *maxTravel}, via: Woken, doc: changes the range of the position.}
    SetLimitsSpring: *setLimitsSpring
    SetMaxFrictionForce: {args: {force: force}, via: Woken, doc: changes the joint's friction.}
    SetMotor: *setMotor
    SetMotorState: *setMotorState
    SetTargetPosition:
      args: {position: travel}
      via: Woken
      doc: "gives MotorPosition its target, clamped to the limits."
    SetTargetVelocity: {args: {velocity: speed}, via: Woken, doc: gives MotorVelocity its target.}
  ConeConstraint:
    SetHalfConeAngle: {args: {angle: halfCone}, via: Woken, doc: changes the width of the cone.}
  SwingTwistConstraint:
    Reading: &reading {returns: JointReading, shim: true, reads: true, doc: returns how far the joint is turned.}
    SetSwingLimits:
      args: {normalHalfCone: halfCone, planeHalfCone: halfCone}
      shim: true
      doc: changes NormalHalfConeAngle and PlaneHalfConeAngle.
    SetTwistLimits:
      args: {lower: {type: f32, unit: deg, min: -180, max: 180}, upper: {type: f32, unit: deg, min: lower, max: 180}}
      shim: true
      doc: changes the range of the twist.
    SetMaxFrictionTorque: *setFrictionTorque
    SetMotors:
      args: {swing: MotorSettings, twist: MotorSettings}
      shim: true
      doc: changes the springs and limits of both motors.
    SetSwingMotorState: {args: {state: MotorState}, via: Woken, doc: starts or stops the motor about Y and Z.}
    SetTwistMotorState: {args: {state: MotorState}, via: Woken, doc: starts or stops the motor about X.}
    SetTargetRotation: &setTargetRotation
      args: {rotation: quat}
      cpp: SetTargetOrientationCS
      via: Woken
      doc: "gives MotorPosition a target for JointReading.Rotation, clamped to the limits."
    SetTargetAngularVelocity: &setTargetSpin
      args: {velocity: motorSpin}
      cpp: SetTargetAngularVelocityCS
      via: Woken
      doc: "gives MotorVelocity its target, about the joint's axes on the second body."
  SixDOFConstraint:
    Reading: *reading
    Position:
      returns: vec3
      shim: true
      reads: true
      doc: "returns where the second body's point is, in the joint's frame on the first body."
    SetAxis:
      args: {axis: SixDOFAxis, settings: SixDOFAxisSettings}
      shim: true
      check: true
      doc: "changes one axis's limits, friction and motor, and keeps the motor's state."
    SetMotorState: {args: {axis: SixDOFAxis, state: MotorState}, via: Woken, doc: starts or stops one axis's motor.}
    SetTargetPosition:
      args: {position: position}
      cpp: SetTargetPositionCS
      via: Woken
      doc: gives MotorPosition a target for Position.
    SetTargetVelocity:
      args: {velocity: {type: velocity, maxLength: 500}}
      cpp: SetTargetVelocityCS
      via: Woken
      doc: "gives MotorVelocity its target, along the joint's axes on the first body."
    SetTargetRotation: *setTargetRotation
    SetTargetAngularVelocity: *setTargetSpin
