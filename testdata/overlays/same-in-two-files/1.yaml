# On its own this breaks two rules, and the next file mends both.
vehicle:
  mass: 900
  maxSteer: 38
  angularDamping: 0.51
  halfExtents: [1.1, 0.1, 2.9]
  differentials: [[0, 1, 0.2], [2, 3, 0.8]]
  defaultSurface: mud
trailer:
  constraint: {yaw: 60}
