settings:
  RagdollPart:
    doc: is the body of one joint of a ragdoll's skeleton.
    check: true
    fields:
      Shape: Shape
      Body: {type: BodySettings, doc: "A dynamic or kinematic body, where it is in the bind pose, in world space."}
      Joint:
        type: ConstraintSettings
        optional: true
        doc: >-
          Joins the parent, as the first body, to this part: the settings of a swing-twist, hinge or six-DOF
          constraint. It is nil for the root.
  RagdollSettings:
    doc: describes a ragdoll. One value serves any number of ragdolls and worlds while its shapes are open.
    fields:
      Parts: {type: [RagdollPart], doc: "One for each joint of the skeleton, in its order."}
      StabilizeMasses:
        type: bool
        doc: >-
          Keeps the total mass, but gives each part 0.8 to 1.2 times its parent's and adds inertia to parents,
          so that the joints stretch less.

objects:
  Ragdoll:
    kind: handle
    cpp: "jg::Figure"
    doc: >-
      is a set of bodies, one for each joint of a Skeleton, each joined to its parent. Its parts never collide with
      each other, but do with those of other ragdolls.

methods:
  World:
    CreateRagdoll:
      args: {parents: [u32], settings: RagdollSettings}
      returns: Ragdoll
      native: true
      shim: true
      fails: true
    RemoveRagdoll:
      args: {ragdoll: Ragdoll}
      shim: true
      check: true
      after: true
      doc: >-
        destroys a ragdoll's joints and parts, and wakes what rested on them. While another constraint or a vehicle
        uses a part, it gives ErrInUse.
  Ragdoll:
    Free: {native: true, shim: true}
    PartID: {args: {part: int}, returns: u32, native: true, shim: true}
    JointOf: {args: {part: int}, returns: Constraint, native: true, shim: true}
    ReadPose: {returns: vec3, appends: JointTransform, native: true, shim: true}
    SetPose: {args: {root: vec3, pose: joints}, native: true, shim: true}
    DriveMotors: {args: {pose: joints}, native: true, shim: true}
    DriveKinematics: {args: {root: vec3, pose: joints, dt: f32}, returns: int, native: true, shim: true}
    IsCalm: {args: {speed: f32, spin: f32}, returns: bool, native: true, shim: true}
    AppendParts: {appends: Body, shim: true, reads: true, doc: "appends the parts' bodies, in the skeleton's order."}
    AppendJointReadings:
      appends: JointReading
      shim: true
      reads: true
      doc: >-
        appends how far each part's joint is turned, in the skeleton's order. The root has no joint, and reads as not
        turned.
    StopMotors: {shim: true, doc: "turns every joint's motors off and wakes the parts, so that the ragdoll goes limp."}
    SetMotionType:
      args: {motion: MotionType}
      shim: true
      check: true
      fails: true
      after: true
      restructures: true
      doc: >-
        makes every part Dynamic or Kinematic and wakes it. Velocities stay, so a driven ragdoll falls as it was moving.
        Kinematic gives ErrInUse while a vehicle, gear, rack or pulley uses a part.
    SetLinearAndAngularVelocity:
      args: {linear: velocity, angular: spin}
      shim: true
      doc: is Body.SetLinearAndAngularVelocity on every part.
    Activate: {shim: true, doc: wakes every part.}
    IsActive: {returns: bool, shim: true, reads: true, doc: reports whether any part is awake.}
