vehicel:
  mass: 1400
mass: 1400
cars: 2
vehicle:
  comDorp: 0.4
  Mass: 1400
  overrun: true
  Chassis:
    mass: 1400
  trailer:
    mass: 400
  surfaces:
    mud: {long: 1, lat: 1, wet: 1}
  heightAt: hills
  spawn: {x: 1, height: 2}
