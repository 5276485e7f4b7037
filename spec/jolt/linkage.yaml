# The constraints that tie the motion of two bodies across a gap: rods, ropes, gears and rails.
includes:
  - Physics/Constraints/DistanceConstraint
  - Physics/Constraints/GearConstraint
  - Physics/Constraints/PathConstraint
  - Physics/Constraints/PulleyConstraint
  - Physics/Constraints/RackAndPinionConstraint

aliases:
  lengthOrCurrent:
    type: f32
    unit: m
    default: -1
    min: -1
    max: 1e6
    doc: CurrentLength takes it from where the bodies are.

enums:
  PathRotationMode:
    cpp: EPathRotationConstraintType
    prefix: Path
    doc: says how a body on a path may turn.
    values:
      Free: {doc: lets it turn in every way.}
      AroundTangent: {cpp: ConstrainAroundTangent, doc: lets it roll about the path.}
      AroundNormal: {cpp: ConstrainAroundNormal, doc: lets it turn about the path's normal.}
      AroundBinormal:
        cpp: ConstrainAroundBinormal
        doc: lets it turn about the axis across the tangent and the normal.
      Follow: {cpp: ConstrainToPath, doc: "turns it with the path, as a cart on rails."}
      Locked: {cpp: FullyConstrained, doc: keeps its rotation relative to the first body.}

records:
  PathPoint:
    doc: is a point of a cubic Hermite spline.
    fields:
      Position: offset
      Tangent:
        type: vec3
        unit: m
        maxLength: 2e4
        doc: "The direction of travel, about as long as the distance to the next point."
      Normal: {type: axis, doc: "Across the tangent, such as up for a rail."}

settings:
  DistanceConstraintSettings:
    cpp: DistanceConstraintSettings
    union: ConstraintSettings
    doc: "keeps a point of each body within a range of distances: a rod by default, and a rope with MinDistance 0."
    check: true
    include: [constraint]
    fields:
      Space: {type: ConstraintSpace, default: WorldSpace}
      Point1: position
      Point2: position
      MinDistance: lengthOrCurrent
      MaxDistance: lengthOrCurrent
      LimitsSpring:
        type: SpringSettings
        cpp: mLimitsSpringSettings
        doc: "Makes the limits soft, which turns a rod into a spring."
  GearConstraintSettings:
    cpp: GearConstraintSettings
    union: ConstraintSettings
    doc: makes two dynamic bodies turn against each other. Each needs a hinge to hold it in place.
    check: true
    include: [constraint]
    fields:
      Space: {type: ConstraintSpace, default: WorldSpace}
      HingeAxis1: {type: axis, default: [1, 0, 0]}
      HingeAxis2: {type: axis, default: [1, 0, 0]}
      Ratio:
        type: f32
        default: 1
        min: 1
        max: 10
        doc: "How often the first gear turns for one turn of the second, so give the smaller gear first."
      Hinge1:
        type: HingeConstraint
        extra: true
        optional: true
        doc: >-
          Give both hinges or neither. They keep the teeth from drifting, and need a whole Ratio. Each has its gear
          as the second body and the gear's axis as its own, and the teeth mesh where both angles are 0.
      Hinge2: {type: HingeConstraint, extra: true, optional: true}
  RackAndPinionConstraintSettings:
    cpp: RackAndPinionConstraintSettings
    union: ConstraintSettings
    doc: >-
      ties the turning of the first body to the sliding of the second. Both are dynamic, and need a hinge and a slider
      to hold them.
    check: true
    include: [constraint]
    fields:
      Space: {type: ConstraintSpace, default: WorldSpace}
      HingeAxis: {type: axis, default: [1, 0, 0]}
      SliderAxis: {type: axis, default: [1, 0, 0]}
      Ratio: {type: f32, unit: rad/m, default: 1, min: 1e-4, max: 1e4, doc: One over the pinion's radius.}
      Hinge:
        type: HingeConstraint
        extra: true
        optional: true
        doc: >-
          Give both Hinge and Slider or neither. They keep the teeth from drifting. Each has the pinion or the rack
          as its second body and the same axis as here, and the teeth mesh where both read 0.
      Slider: {type: SliderConstraint, extra: true, optional: true}
  PulleyConstraintSettings:
    cpp: PulleyConstraintSettings
    union: ConstraintSettings
    doc: >-
      hangs two bodies, dynamic or static, on a rope over two fixed points. Its length is the distance from BodyPoint1
      to FixedPoint1, plus Ratio times that from BodyPoint2 to FixedPoint2.
    check: true
    include: [constraint]
    fields:
      Space:
        type: ConstraintSpace
        default: WorldSpace
        doc: The frame of the body points. The fixed points are always in the world's.
      BodyPoint1: position
      FixedPoint1: position
      BodyPoint2: position
      FixedPoint2: position
      Ratio:
        type: f32
        default: 1
        min: 1e-4
        max: 1e4
        doc: "At 2, the second body moves half as far as the first and is pulled twice as hard."
      MinLength: {type: lengthOrCurrent, default: 0}
      MaxLength: lengthOrCurrent
  PathConstraintSettings:
    cpp: PathConstraintSettings
    union: ConstraintSettings
    doc: keeps the second body on a curve that is fixed to the first. Fraction n is at point n of the curve.
    check: true
    include: [constraint]
    fields:
      Points:
        type: [PathPoint]
        extra: true
        minItems: 2
        maxItems: 4096
        doc: In the path's frame. Each step searches them all.
      Looping: {type: bool, extra: true, doc: "Joins the last point to the first, which must be another."}
      PathPosition: {type: offset, doc: "Where the path's frame is, from the origin of the first body's shape."}
      PathRotation: {type: rotation, doc: How the path's frame is turned on the first body.}
      Fraction:
        type: f32
        cpp: mPathFraction
        min: 0
        max: 4096
        doc: The place on the path that the second body starts at and is held by.
      RotationMode: {type: PathRotationMode, cpp: mRotationConstraintType}
      MaxFrictionForce: {type: force, doc: Resists moving while the motor is off.}
      Motor: {type: MotorSettings, cpp: mPositionMotorSettings}

objects:
  DistanceConstraint:
    kind: handle
    extends: Constraint
    cpp: DistanceConstraint
    doc: is a Constraint made from DistanceConstraintSettings.
  PulleyConstraint:
    kind: handle
    extends: Constraint
    cpp: PulleyConstraint
    doc: is a Constraint made from PulleyConstraintSettings.
  PathConstraint:
    kind: handle
    extends: Constraint
    cpp: PathConstraint
    doc: is a Constraint made from PathConstraintSettings.

methods:
  DistanceConstraint:
    Distance: {returns: f32, shim: true, reads: true, doc: "returns how far apart the points are, in metres."}
    SetLimits:
      args: &range {lower: length, upper: {type: length, min: lower, max: 1e6}}
      cpp: SetDistance
      via: Woken
      doc: changes the range of the distance.
    SetLimitsSpring:
      args: {spring: SpringSettings}
      cpp: SetLimitsSpringSettings
      via: Woken
      doc: changes how soft the limits are.
  PulleyConstraint:
    Length:
      cpp: GetCurrentLength
      returns: f32
      reads: true
      doc: "returns the rope's length as the last step found it, in metres."
    SetLimits:
      args: *range
      cpp: SetLength
      via: Woken
      doc: "changes the range of the rope's length, as a winch does."
    Rebase: {args: {rotation: quat, translation: vec3}, returns: Constraint, native: true, shim: true}
  PathConstraint:
    Fraction:
      cpp: GetPathFraction
      returns: f32
      reads: true
      doc: returns where on the path the last step found the second body.
    SetMaxFrictionForce: {args: {force: force}, via: Woken, doc: changes the path's friction.}
    SetMotor: {args: {motor: MotorSettings}, shim: true, doc: changes the motor's spring and limits.}
    SetMotorState: {args: {state: MotorState}, cpp: SetPositionMotorState, via: Woken, doc: starts or stops the motor.}
    SetTargetFraction:
      args: {fraction: {type: f32, min: 0}}
      cpp: SetTargetPathFraction
      via: Woken
      check: true
      doc: "gives MotorPosition its target. On a loop, the motor takes the way with the fewest points."
    SetTargetVelocity: {args: {velocity: speed}, via: Woken, doc: gives MotorVelocity its target along the path.}
