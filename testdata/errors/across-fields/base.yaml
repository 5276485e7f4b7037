# The values that the messages quote, so that tuning the spec leaves this case alone.
vehicle: {holdBrakeOff: 1, minRPM: 800, neutralRPM: 2000, maxRPM: 6000, bodyLift: 0.2}
