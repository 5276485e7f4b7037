vehicle:
  mass: -1
  comDrop: 0,45
  engineTorque: 1,200
  wheelWidth: 0,285
  maxRPM: 06000
  minRPM: 0x320
  topSpeed: .nan
  antiRoll: 1e999
  gearRatio: high
  castInterval: 2.7
  maxSteer: 120
  suspRest:
  friction: [1]
  yaw: 1e308
trailer: {mass: 400, sag: 0,09}
