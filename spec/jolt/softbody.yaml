includes: [Physics/SoftBody/SoftBodyCreationSettings]

aliases:
  compliance: {type: f32, min: 0, max: 1e6}
  pressure: {type: f32, unit: Pa m³, min: 0, max: 1e9}

enums:
  BendKind:
    cpp: SoftBodySharedSettings::EBendType
    prefix: Bend
    doc: says how a soft body resists folding along an edge.
    values:
      None: {doc: lets it fold freely.}
      Distance: {doc: joins the far corners of the edge's two triangles by a spring.}
      Dihedral: {doc: "keeps the angle between the two triangles, which costs more and suits curved surfaces."}

settings:
  SoftBodySettings:
    cpp: SoftBodyCreationSettings
    doc: describes a new soft body. The defaults give a cloth that does not stretch.
    fields:
      Position: position
      Rotation: rotation
      Layer: {type: Layer, extra: true, default: 65535, doc: "The default is LayerAuto, which picks LayerMoving."}
      Group: {type: CollisionGroup, extra: true}
      Pinned: {type: [int], extra: true, doc: The vertices that start pinned.}
      VertexMass: {type: f32, extra: true, unit: kg, default: 1, min: 1e-3, max: 1e6}
      Compliance: {type: compliance, extra: true, unit: m/N, doc: The inverse of an edge's stiffness.}
      ShearCompliance:
        type: compliance
        extra: true
        unit: m/N
        doc: The same for the diagonals of two triangles that form a rectangle.
      Bend: {type: BendKind, extra: true}
      BendCompliance: {type: compliance, extra: true}
      Pressure:
        type: pressure
        doc: >-
          The gas inside, as its pressure times its volume. Above 0 it needs a closed surface, counter-clockwise seen
          from outside.
      Iterations:
        type: int
        cpp: mNumIterations
        default: 5
        min: 1
        max: 100
        doc: More make the body stiffer and the step slower.
      VertexRadius: {type: f32, unit: m, min: 0, max: 100, doc: Keeps the vertices this far from rigid bodies.}
      Friction: {type: f32, default: 0.2, min: 0, max: 1000}
      Restitution: fraction
      LinearDamping: {type: damping, default: 0.1}
      GravityFactor: {type: f32, default: 1, min: -1000, max: 1000}
      AllowSleeping: {type: bool, default: true}
      FacesDoubleSided: {type: bool, doc: Lets shape queries and characters meet the back of a triangle.}
      UserData: u64

objects:
  SoftBody:
    kind: handle
    cpp: Body
    doc: is a cloth or a balloon. Its vertices collide with rigid bodies, but not with soft bodies.

methods:
  World:
    CreateSoftBody:
      args:
        vertices: {type: [offset], minItems: 3, maxItems: 65536}
        indices: {type: [u32], minItems: 3}
        settings: SoftBodySettings
      returns: SoftBody
      shim: true
      check: true
      after: true
      doc: >-
        adds an awake soft body made of three indices per triangle. Every vertex must be in a triangle, and every edge
        must be at least 1 mm long and in at most two. It counts towards MaxBodies.
    RemoveSoftBody: {args: {soft: SoftBody}, shim: true, after: true, doc: destroys a soft body and wakes nothing.}
  SoftBody:
    BodyID: {native: true, cpp: GetID, returns: BodyID}
    AppendPositions:
      appends: vec3
      shim: true
      reads: true
      doc: "appends each vertex's position in world space, in the order given to CreateSoftBody."
    AppendVelocities: {appends: vec3, shim: true, reads: true, doc: appends each vertex's velocity in world space.}
    Volume:
      returns: f32
      via: Soft
      cpp: GetVolume
      reads: true
      doc: "returns the volume in m³, if the surface is closed."
    SetPinned:
      args: {vertex: int, pinned: bool}
      shim: true
      check: true
      doc: pins a vertex, which also stops it, or lets it go. No force moves a pinned vertex. It wakes the body.
    SetVertexVelocity:
      args: {vertex: int, velocity: {type: vec3, unit: m/s, maxLength: 500}}
      shim: true
      check: true
      doc: >-
        sets a vertex's velocity in world space and wakes the body. A pinned vertex keeps it, and drags the rest along.
    SetPressure:
      args: {pressure: pressure}
      shim: true
      check: true
      doc: changes SoftBodySettings.Pressure and wakes the body.
    AddForce:
      args: {force: {type: vec3, unit: N}}
      shim: true
      check: true
      doc: spreads a force in world space, such as wind, over the vertices for the next step, and wakes the body.
