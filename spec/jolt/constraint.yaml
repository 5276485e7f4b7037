# What all constraints share. The kinds are in joint.yaml and linkage.yaml.
includes: [Physics/Constraints/TwoBodyConstraint]

aliases:
  force:     {type: f32, unit: N, min: 0, max: 1e12}
  halfCone:  {type: f32, unit: deg, min: 0, max: 180}
  length:    {type: f32, unit: m, min: 0, max: 1e6}
  travel:    {type: f32, unit: m, min: -1e6, max: 1e6}
  speed:     {type: f32, unit: m/s, min: -500, max: 500}
  motorSpin: {type: vec3, unit: rad/s, maxLength: 1000}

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
  MotorState:
    cpp: EMotorState
    prefix: Motor
    doc: says what a constraint's motor aims for.
    values:
      "Off": {doc: leaves the joint to its friction.}
      Velocity: {doc: holds the target velocity as far as the motor's limits allow.}
      Position: {doc: "pulls towards the target with the motor's spring, and does nothing if that has no strength."}

records:
  ConstraintImpulses:
    doc: is how hard a constraint worked in one collision step. Divide by that step's length for a force or a torque.
    fields:
      Linear: {type: f32, unit: N s, doc: "What held the bodies in place, at limits too."}
      Angular: {type: f32, unit: N m s, doc: "What kept the bodies from turning, at limits too."}
      MotorLinear: {type: f32, unit: N s, doc: "The push of motors, or of friction while they are off."}
      MotorAngular: {type: f32, unit: N m s, doc: "The turn of motors, or of friction while they are off."}

unions:
  ConstraintSettings: {doc: describes a joint between two bodies.}

objects:
  Constraint:
    kind: handle
    cpp: TwoBodyConstraint
    base: Constraint
    doc: >-
      is a joint between two bodies of a world. Methods such as AsHingeConstraint give the limits, motors and
      readings of its kind. Changing a limit, a spring, friction or a motor wakes both bodies.

methods:
  World:
    CreateConstraint:
      args: {body1: Body, body2: Body, settings: ConstraintSettings}
      returns: Constraint
      shim: true
      check: true
      fails: true
      after: true
      doc: >-
        joins two rigid bodies, one of them at least dynamic, and wakes neither. They still collide with each other,
        and cannot be removed until the constraint is. To fix a body to the world, join it to a static body.
    RemoveConstraint:
      args: {constraint: Constraint}
      shim: true
      check: true
      after: true
      doc: >-
        destroys a constraint and wakes nothing. The last vehicle or constraint takes its place in the order.
        A ragdoll's joint, or a hinge or slider that a gear or a rack refers to, gives ErrInUse.
    ReorderConstraints: {args: {constraints: [u64]}, native: true, shim: true}
  Constraint:
    IsEnabled: {cpp: GetEnabled, returns: bool, reads: true, doc: reports whether the constraint acts.}
    SetEnabled:
      args: {enabled: bool}
      doc: "turns the constraint on or off and wakes nothing. Unlike a removal, RestoreState can undo it."
    SetNumVelocityStepsOverride:
      args: {steps: {type: int, min: 0, max: 255}}
      doc: changes that setting and wakes nothing. A WorldState does not save it.
    SetNumPositionStepsOverride:
      args: {steps: {type: int, min: 0, max: 255}}
      doc: changes that setting and wakes nothing. A WorldState does not save it.
    Activate: {shim: true, doc: wakes both bodies.}
    ResetWarmStart:
      doc: "forgets the impulses that the next step would start from. Call it after moving the bodies by hand."
    Impulses:
      returns: ConstraintImpulses
      shim: true
      reads: true
      doc: >-
        returns the sizes of the impulses of the last collision step in which the bodies were awake, or zeros while the
        constraint is disabled. To break a joint, disable or remove it once they pass a threshold.
