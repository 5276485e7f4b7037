---
x-both: &both
  mass: 1400 # the trailer weighs what the car does

world:
ring: {}
presets:
surfaces:
  mud:
    wet: 1
    lat: 0.5
    long: 0.55
trailer:
  <<: *both
  constraint:
    yaw: 60
vehicle:
  <<: *both
  defaultSurface: mud
  differentials:
    - [2, 3, 1]
  crawlSpeed: 2.5
  brakeToReverse: false
  halfExtents: {x: 1.1}
  angularDamping: 0.51 1/s
  maxSteer: 38
