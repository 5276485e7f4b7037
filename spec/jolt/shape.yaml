includes: [Physics/Collision/Shape/HeightFieldShape, Physics/Collision/Shape/MeshShape]

enums:
  BuildQuality:
    cpp: MeshShapeSettings::EBuildQuality
    doc: trades the time to build a mesh against the speed of colliding with it.
    values: [FavorRuntimePerformance, FavorBuildSpeed]

records:
  Bounds:
    doc: is a box along the axes.
    check: true
    fields: {Min: position, Max: position}

settings:
  CompoundChild:
    doc: places one shape in a compound.
    fields:
      Shape: Shape
      Position: offset
      Rotation: rotation
      UserData: {type: u32, doc: From 0 to 31 it is also the child's group for QueryFilter.ChildGroups.}
  MeshSettings:
    cpp: MeshShapeSettings
    doc: tunes a triangle mesh.
    fields:
      BuildQuality: BuildQuality
      MaxTrianglesPerLeaf: {type: int, default: 8, min: 1, max: 8}
      ActiveEdgeCosThresholdAngle: &activeEdge
        type: f32
        default: 0.996195
        min: -1
        max: 1
        doc: Bodies slide over an edge whose triangles meet at an angle with a greater cosine.
  HeightFieldSettings:
    cpp: HeightFieldShapeSettings
    doc: places a heightfield. Sample (x, z) lies at Offset + Scale * (x, height, z).
    fields:
      Offset: position
      Scale: {type: vec3, default: [1, 1, 1], min: 1e-4, max: 1e4}
      BlockSize:
        type: int
        default: 2
        min: 2
        max: 8
        doc: Larger blocks take less memory and are slower to collide with.
      BitsPerSample: {type: int, default: 8, min: 1, max: 8, doc: The precision of a height within its block.}
      ActiveEdgeCosThresholdAngle: *activeEdge

objects:
  Shape:
    kind: shared
    cpp: Shape
    doc: is collision geometry. It never changes, so bodies, worlds and goroutines may share it.

functions:
  NewBox:
    args: {halfExtent: {type: vec3, unit: m, above: 0, max: 2000}, convexRadius: distance}
    returns: Shape
    fails: true
    doc: builds a box whose edges are rounded by convexRadius. Jolt's usual radius is 0.05.
  NewSphere: {args: {radius: extent}, returns: Shape, fails: true, doc: builds a sphere.}
  NewCylinder:
    args: {halfHeight: extent, radius: extent, convexRadius: distance}
    returns: Shape
    fails: true
    doc: builds a cylinder along Y whose edges are rounded by convexRadius.
  NewCapsule:
    args: {halfHeight: distance, radius: extent}
    returns: Shape
    fails: true
    doc: builds a capsule along Y. halfHeight is that of its straight part, so it is 2*(halfHeight+radius) tall.
  NewPlane:
    args: {normal: axis, constant: {type: f32, unit: m, min: -2000, max: 2000}, halfExtent: extent}
    returns: Shape
    fails: true
    doc: >-
      builds ground for static bodies that is solid behind normal·p + constant = 0. Nothing collides outside the
      bounding box of a square that is 2*halfExtent wide and halfExtent deep.
  NewConvexHull:
    args: {points: {type: [offset], minItems: 4}, convexRadius: distance}
    returns: Shape
    fails: true
    doc: >-
      wraps points that do not lie in one plane, and keeps at most 256 of them. Its edges are rounded by up to
      convexRadius.
  NewScaled:
    args: {shape: Shape, scale: {type: vec3, min: -1e4, max: 1e4}}
    returns: Shape
    fails: true
    doc: >-
      builds a shape scaled about its origin, and mirrored where scale is negative. A sphere or capsule must stay round,
      a cylinder round in X and Z, and a compound's rotated children unsheared.
  NewFlatCompound: {args: {children: [CompoundChild]}, returns: Shape, fails: true, native: true}
  NewCompound:
    args: {children: {type: [CompoundChild], minItems: 1}}
    returns: Shape
    fails: true
    doc: >-
      joins shapes into one. Their order is part of the shape. A lone child whose UserData is 0 gives that child,
      placed, and no compound.
  NewOffsetCenterOfMass:
    args: {shape: Shape, offset: offset}
    returns: Shape
    fails: true
    doc: builds the same geometry with its centre of mass moved by offset.
  NewMesh:
    args: {vertices: {type: [position], minItems: 3}, indices: {type: [u32], minItems: 3}, settings: MeshSettings}
    returns: Shape
    fails: true
    check: true
    doc: >-
      builds a mesh for static bodies from three indices per triangle, counter-clockwise seen from outside. It drops
      degenerate triangles.
  NewMeshWithSeams:
    args:
      vertices: {type: [position], minItems: 3}
      indices: {type: [u32], minItems: 3}
      seams: [u8]
      settings: MeshSettings
    returns: Shape
    fails: true
    check: true
    doc: >-
      is NewMesh for a tile that others carry on. seams is empty, or has a number from 0 to 7 for each triangle. Its bit
      i lets bodies slide over the edge that starts at the triangle's vertex i, even if that edge is open or sharp.
  NewHeightField:
    args: {n: {type: int, min: 3, max: 32768}, samples: [f32], settings: HeightFieldSettings}
    returns: Shape
    fails: true
    check: true
    doc: >-
      builds terrain for static bodies from n*n heights, where sample (x, z) is samples[z*n+x]. HeightFieldHole leaves a
      hole.

methods:
  Shape:
    CenterOfMass: {cpp: GetCenterOfMass, returns: vec3, doc: returns the centre of mass in the shape's own frame.}
    InnerRadius: {cpp: GetInnerRadius, returns: f32, doc: returns the radius of a ball that fits in its thinnest part.}
    Bounds: {returns: Bounds, shim: true, doc: returns the box around the shape in its own frame.}
    Contains:
      args: {point: position}
      returns: bool
      shim: true
      doc: "reports whether a point in the shape's own frame is inside it, by the rules of World.AppendPointHits."
    RayFraction:
      args: {ray: Ray}
      returns: f32
      shim: true
      doc: >-
        returns how far along a ray in the shape's own frame it is first hit, or 1 if it is missed. A triangle is hit
        from both sides, and a ray that starts inside a convex shape gives 0.
    Retain: {returns: Shape, shim: true, doc: "returns a second handle to the same shape. Closing one leaves the other open."}
