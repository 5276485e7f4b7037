methods:
  World:
    AppendRawState:
      appends: u8
      shim: true
      reads: true
      doc: >-
        appends the bytes of Jolt's PhysicsSystem::SaveState: poses, velocities, sleep, contacts and the state of
        constraints and vehicles. They do not say which objects exist, nor hold shapes or settings. To compare
        worlds, compare what you read from them and not these bytes.
    RestoreRawState:
      args: {data: {type: [u8], minItems: 1}}
      shim: true
      fails: true
      doc: >-
        restores bytes from AppendRawState, of this world or of one with the same body ids and motion types, and the
        same constraints in the same order. It refuses bytes that are cut short, too long or about other bodies, and
        then changes nothing. Jolt believes all else that they say, so altered bytes can crash the process: restore
        only what you trust.
    AppendRawStateWithout:
      args: {leftOut: [BodyID]}
      appends: u8
      shim: true
      reads: true
      doc: >-
        is AppendRawState without some static bodies, which makes the state of a large level much smaller. List their
        ids in the order of their indexes.
    RestoreRawStateWithout:
      args: {data: {type: [u8], minItems: 1}, leftOut: [BodyID]}
      shim: true
      fails: true
      doc: restores bytes from AppendRawStateWithout, and takes the same list. Those bodies stay as they are.
