vehicle:
  holdBrakeOn: 30
  maxRPM: 500
  halfExtents: [1, 0.1, 2]
  differentials: [[4, 5, 1]]
  latCurve: [[0, 0], [3, 1.2], [3.00000001, 1]]
  defaultSurface: asphault
world:
  heightRange: [10, -10]
presets:
  vehicle:
    lopsided:
      values: {differentials: [[0, 1, 0.5], [2, 3, 0.4]]}
    stuck:
      values: {minRPM: 29000}
