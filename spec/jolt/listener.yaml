records:
  Contact:
    doc: is what a ContactListener learns about two sub-shapes that touch.
    callback: reads
    include: [contact]
    fields:
      UserData1: {type: u64, doc: The BodySettings.UserData of Body1.}
      UserData2: u64
  ContactResponse:
    doc: says how the solver treats one contact.
    callback: changes
    check: true
    fields:
      Friction: {type: f32, min: 0, max: 1000}
      Restitution: fraction
      InverseMassScale1:
        type: f32
        min: 0
        max: 1000
        doc: >-
          2 makes Body1 yield as if it had half its mass, and 0 makes it immovable. No other value may be below 0.001.
      InverseMassScale2: {type: f32, min: 0, max: 1000, doc: The same for Body2.}
      SurfaceVelocity:
        type: vec3
        unit: m/s
        maxLength: 500
        doc: "Of Body2's surface less that of Body1's, as for a conveyor belt."
      SurfaceSpin:
        type: vec3
        unit: rad/s
        maxLength: 500
        doc: "The same for a turntable, about the centre of mass of Body1."
      IsSensor: {type: bool, doc: Makes the contact push nothing. It stays set if either body is a sensor.}

methods:
  World:
    Listen: {args: {accept: u64, adjust: u64, layers: u64}, native: true, shim: true}
