aliases:
  push: {type: vec3, maxLength: 5e14}

records:
  BodyProperties:
    doc: is what shapes a body's motion and is not in a saved state, exactly as Jolt holds it.
    fields:
      InverseMass: {type: f32, unit: 1/kg, min: 0, max: 1001}
      InverseInertia: {type: vec3, unit: 1/(kg m²), min: 0, max: 1e13, doc: About the principal axes.}
      InertiaRotation: {type: quat, doc: Turns those axes into the shape's frame.}
      Friction: {type: f32, min: 0, max: 1000}
      Restitution: fraction
      LinearDamping: damping
      AngularDamping: damping
      GravityFactor: {type: f32, min: -1000, max: 1000}
  BodyCollider:
    doc: is how a body collides. A saved state holds none of it.
    fields:
      ShapeID: {type: u64, doc: The same for bodies that share a shape. It means nothing outside this process.}
      Layer: Layer
      MotionQuality: MotionQuality
      IsSensor: bool
      Friction: f32
      Restitution: f32

methods:
  Body:
    AddForce:
      args: {force: {type: push, unit: N}, activation: Activation}
      needs: dynamic
      shim: true
      fails: true
      doc: >-
        pushes the body at its centre of mass during the next step. DontActivate leaves a sleeping body alone and lets
        an awake one fall asleep, which suits a game's own gravity. A step's forces may add up to 5e8 m/s².
    AddForceAt:
      args: {force: {type: push, unit: N}, point: position, activation: Activation}
      needs: dynamic
      shim: true
      fails: true
      doc: is AddForce at a point in world space, so it also turns the body.
    AddTorque:
      args: {torque: {type: push, unit: N m}, activation: Activation}
      needs: dynamic
      shim: true
      fails: true
      doc: turns the body during the next step. A step's torques may add up to 5e8 rad/s².
    AddImpulse:
      args: {impulse: {type: push, unit: N s}}
      needs: dynamic
      shim: true
      fails: true
      doc: >-
        pushes the body at its centre of mass and wakes it. One impulse may change the velocity by up to 1,000 m/s,
        and the result is clamped to MaxLinearVelocity.
    AddImpulseAt:
      args: {impulse: {type: push, unit: N s}, point: position}
      needs: dynamic
      shim: true
      fails: true
      doc: is AddImpulse at a point in world space, so it also turns the body, within the limit of AddAngularImpulse.
    AddAngularImpulse:
      args: {impulse: {type: push, unit: N m s}}
      needs: dynamic
      shim: true
      fails: true
      doc: >-
        changes the body's spin at once, by up to 94.2 rad/s, and wakes it. The result is clamped to MaxAngularVelocity.
    MoveKinematic:
      args: {position: position, rotation: quat, dt: {type: f32, unit: s, min: 1e-6, max: 4}}
      needs: kinematic
      shim: true
      fails: true
      doc: >-
        sets the velocities that take the body to a pose in dt, pushing what is in its way. They stay until they are
        set again. It refuses a move that is faster than the body's MaxLinearVelocity or MaxAngularVelocity.
    PointVelocity:
      cpp: GetPointVelocity
      args: {point: position}
      returns: vec3
      reads: true
      doc: returns the body's velocity at a point in world space.
    Mass:
      returns: f32
      needs: dynamic
      shim: true
      reads: true
      doc: "returns the mass in kg. It is infinite if all three translations are locked."
    SetMass:
      args: {mass: {type: f32, unit: kg, min: 1e-3, max: 1e6}}
      needs: dynamic
      shim: true
      fails: true
      doc: changes the mass and scales the inertia to match. It wakes nothing.
    SetMassFromShape:
      args: {mass: {type: f32, unit: kg, min: 1e-3, max: 1e6}}
      needs: dynamic
      shim: true
      fails: true
      doc: gives the mass and inertia that a new body of its shape and this mass would have.
    SetMotionType:
      args: {motion: MotionType, activation: Activation}
      shim: true
      check: true
      fails: true
      after: true
      restructures: true
      doc: >-
        changes what moves the body. One that was created static needs BodySettings.AllowDynamicOrKinematic.
        While a vehicle, constraint or other object uses the body, it gives ErrInUse.
    SetMotionQuality:
      args: {quality: MotionQuality}
      needs: moving
      shim: true
      fails: true
      doc: turns continuous collision on or off.
    SetAllowSleeping:
      args: {allow: bool}
      needs: moving
      shim: true
      doc: says whether the body may fall asleep. It wakes nothing.
    SetLinearDamping:
      args: {damping: damping}
      needs: moving
      via: MotionOf
      doc: changes how fast the body's velocity dies away. It wakes nothing.
    SetAngularDamping:
      args: {damping: damping}
      needs: moving
      via: MotionOf
      doc: changes how fast the body's spin dies away. It wakes nothing.
    Collider: {returns: BodyCollider, shim: true, reads: true, doc: "returns the layer, the motion quality and the like."}
    Properties:
      returns: BodyProperties
      shim: true
      reads: true
      doc: "returns the mass, friction, damping and the like. A body that can never move has no mass or damping."
    SetProperties:
      args: {properties: BodyProperties}
      needs: rigid
      shim: true
      fails: true
      doc: >-
        puts back what Properties returned, bit for bit, as a rollback needs. It wakes nothing, and refuses a body that
        can never move.
