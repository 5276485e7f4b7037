aliases:
  push: {type: vec3, maxLength: 5e14}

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
