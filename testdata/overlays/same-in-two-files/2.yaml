vehicle:
  mass: 1400
  halfExtents: {y: 0.65}
  brakeToReverse: false
  crawlSpeed: 2.5
  differentials: [[2, 3, 1]]
trailer:
  mass: 1400
  constraint: {type: swingTwist}
surfaces:
  mud: {long: 0.55, lat: 0.5, wet: 1}
