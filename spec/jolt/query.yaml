scalars:
  LayerMask: {type: u64, doc: "is a set of layers, with bit n for Layer n. MaskOf builds one."}

settings:
  QueryFilter:
    doc: selects what a query sees. Its parts combine, and a zero part accepts everything.
    fields:
      Layers: LayerMask
      ChildGroups:
        type: u32
        doc: Bit n accepts the children of a compound whose UserData is n. Other shapes always pass.
      Exclude: {type: Body, optional: true, doc: "A body to skip, such as the caller's own."}
      AlsoExclude: {type: [Body], doc: "More bodies to skip, such as a trailer and its load."}

records:
  HitChild:
    doc: names the child of a body's compound shape that was hit. Where compounds nest, it is a child of the outermost.
    fields:
      Found: {type: bool, doc: False if the body's shape is no compound.}
      Index: {type: int, doc: The child's place in the list that the compound was built from.}
      UserData: u32
  Ray:
    doc: runs from Origin to Origin + Direction.
    fields:
      Origin: position
      Direction: {type: vec3, unit: m, maxLength: 4e6, doc: Its length is the ray's reach.}
  RayHit:
    doc: is where a ray meets a body.
    fields:
      Body: Body
      SubShape: SubShapeID
      Child: HitChild
      Fraction: {type: f32, doc: "How far along the ray the hit is, from 0 to 1."}
      Point: vec3
      Normal: {type: vec3, doc: The surface's outward normal.}
  Overlap:
    doc: is one place where a shape overlaps a body.
    fields:
      Body: Body
      SubShape: SubShapeID
      Child: HitChild
      Point: {type: vec3, doc: The deepest point on the body.}
      Normal: {type: vec3, doc: Points out of the body.}
      Depth: {type: f32, unit: m}
  ShapeCast:
    doc: moves a shape from Position to Position + Direction without turning it.
    fields:
      Position: position
      Rotation: quat
      Direction: {type: vec3, unit: m, maxLength: 4e6, doc: Its length is the cast's reach.}
      TargetDistance:
        type: distance
        doc: Stops the shape this far from the obstacle. Only a sphere or capsule can have one.
  ShapeHit:
    doc: is where a moving shape first meets a body.
    fields:
      Body: Body
      SubShape: SubShapeID
      Child: HitChild
      Fraction: {type: f32, doc: "The share of Direction that the shape can move, from 0 to 1."}
      Distance: {type: f32, unit: m, doc: How far the shape can move.}
      Point: {type: vec3, doc: The contact point on the body.}
      Normal: {type: vec3, doc: Points out of the body.}
      Depth: {type: f32, unit: m, doc: "How far the shape, grown by TargetDistance, overlaps the body at its start."}
  PointHit:
    doc: is a part of a body that contains a point.
    fields:
      Body: Body
      SubShape: SubShapeID
      Child: HitChild

methods:
  World:
    CastRay:
      args: {ray: Ray, filter: QueryFilter}
      returns: RayHit
      found: true
      shim: true
      reads: true
      doc: >-
        returns the closest hit, if there is one. It hits triangles from both sides, and a convex shape at fraction 0
        from inside.
    AppendRayHits:
      args: {ray: Ray, filter: QueryFilter}
      appends: RayHit
      shim: true
      reads: true
      doc: >-
        appends every hit of a ray, nearest first: one for each convex shape or triangle that it meets. Hits at one
        distance are ordered by body id and sub-shape.
    AppendOverlaps:
      args: {shape: Shape, position: position, rotation: quat, filter: QueryFilter}
      appends: Overlap
      shim: true
      reads: true
      fails: true
      doc: >-
        appends all that a shape at a pose overlaps, ordered by body id and sub-shape. The shape cannot be a mesh,
        heightfield or plane.
    CastShape:
      args: {shape: Shape, cast: ShapeCast, filter: QueryFilter}
      returns: ShapeHit
      found: true
      shim: true
      reads: true
      fails: true
      doc: >-
        returns the first obstacle that a moving shape hits, if there is one. It passes through the backs of triangles,
        and out of a body that it overlaps at the start. The shape cannot be a mesh, heightfield or plane.
    AppendShapeHits:
      args: {shape: Shape, position: position, rotation: quat, direction: {type: vec3, unit: m, maxLength: 4e6},
             filter: QueryFilter}
      appends: ShapeHit
      shim: true
      reads: true
      fails: true
      doc: is CastShape for every obstacle on the way, nearest first, and then by body id and sub-shape.
    AppendPointHits:
      args: {point: position, filter: QueryFilter}
      appends: PointHit
      shim: true
      reads: true
      doc: >-
        appends all that contains a point, ordered by body id and sub-shape. Convex shapes are solid, a plane contains
        what is strictly behind it, and a heightfield nothing. A mesh contains a point that has an odd number of
        triangles above it, which miscounts straight under an edge or vertex.
