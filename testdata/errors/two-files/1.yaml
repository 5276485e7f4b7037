vehicle:
  holdBrakeOn: 3
  holdBrakeOff: 4
  mass: 1400
  mass: 1500
