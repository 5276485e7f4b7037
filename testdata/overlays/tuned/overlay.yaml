vehicle:
  mass: 1400
  maxSteer: 38
  angularDamping: 0.51
  halfExtents: [1.1, 0.65, 2.9]
  brakeToReverse: false
  crawlSpeed: 2.5
  differentials: [[2, 3, 1]]
  defaultSurface: mud
trailer:
  mass: 1400
  constraint: {yaw: 60}
surfaces:
  mud: {long: 0.55, lat: 0.5, wet: 1}
