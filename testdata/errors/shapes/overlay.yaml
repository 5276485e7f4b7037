vehicle:
  halfExtents: [1, 2]
  brakeToReverse: yes
  wheelCast: Ray
  differentials: [2, 3, 1]
  wheels: [{x: -1, z: 1}, {x: 1, z: 1}, {x: -1, z: -1}, {x: 1}]
  longCurve: 1.2
  spawn: [1, 2]
trailer:
  wheels: [{x: -1, z: 0}, {x: 0, z: 0}, {x: 1, z: 0}]
  halfExtents: {x: 1}
  boxes: []
world: 60
