vehicle:
  holdBrakeOff: 2
