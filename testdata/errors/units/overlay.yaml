vehicle:
  mass: 1.4 m
  topSpeed: 100 kg
  maxSteer: 2 rad
  wheelRadius: 1,049 m
  wetLong: 130%
  engineTorque: 200 hp
  gearRatio: 3 m
  suspFrequency: 2 s
