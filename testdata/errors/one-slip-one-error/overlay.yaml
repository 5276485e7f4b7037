vehicle:
  wheels: [{x: -1, z: 1}, {x: 1, z: 1}, {x: -1, z: 0}, {x: 1, z: 0}, {x: -1, z: -1}, {x: 1, z: far}]
  differentials: [[4, 5, 1]]
  minRPM: 20000
  maxRPM: 25 000
  defaultSurface: mud
surfaces:
  mud: {long: 0.5, lat: 0.5}
