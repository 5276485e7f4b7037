records:
  DebugRegion:
    doc: is the ball of space to draw.
    fields:
      Center: position
      Radius: extent
      MaxLines:
        type: int
        min: 1
        max: 4194304
        doc: "There is no level of detail: a sphere alone has hundreds of lines."
  DebugLine:
    doc: is an edge of a collider's triangle, in world space.
    fields:
      Body: Body
      From: vec3
      To: vec3

methods:
  World:
    AppendDebugLines:
      args: {region: DebugRegion, filter: QueryFilter}
      appends: DebugLine
      shim: true
      reads: true
      doc: >-
        appends the wireframe of the colliders' triangles that reach into a region, and draws nothing. It starts with
        the nearest body and stops at MaxLines, so a result of that length may be cut short.
