# An overlay as the first release read it. Like every file here, it is never rewritten.
world:
  maxSteps: 8
ring:
  chunkSize: 128 m
vehicle:
  preset: hatchback
  mass: 1400 kg
  maxSteer: 38 deg
  differentials: [[2, 3, 1]]
  defaultSurface: mud
trailer:
  constraint: {yaw: 60}
  jockey: null
surfaces:
  mud: {long: 0.55, lat: 0.5, wet: 1}
