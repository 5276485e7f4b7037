vehicle:
  mass: 1400 kg
  maxSteer: 38°
  angularDamping: 0.51/s
  halfExtents: [1.1 m, 0.65m, "2.9 m"]
  brakeToReverse: False
  crawlSpeed: 2.5 m/s
  differentials: [[2, 3, 1.0]]
  defaultSurface: "mud"
trailer:
  mass: 1.4e3
  constraint: {yaw: 60 deg}
surfaces:
  mud: {long: .55, lat: +0.5, wet: 1}
