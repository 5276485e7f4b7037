vehicle:
  mass: 1.4 t
  topSpeed: 100 km/h
  maxSteer: 0.6 rad
  wheelRadius: 49 cm
  wetLong: 30%
  engineTorque: 200 hp
  gearRatio: 3 m
