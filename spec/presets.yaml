# Starting points for a vehicle or a trailer. Each lists what it changes from the defaults.
# testdata/scenarios/presets.yaml proves them. A restHeight here is the height at which the car rests.
vehicle:
  suv:
    doc: The defaults, a heavy four-wheel drive.
  hatchback:
    doc: Small and light, with front drive.
    values:
      halfExtents: [0.87, 0.6, 2]
      bodyLift: 0.1
      comDrop: 0.38
      mass: 1150
      angularDamping: 1.2
      wheelRadius: 0.31
      wheelWidth: 0.2
      halfTrack: 0.76
      halfWheelbase: 1.27
      mountY: -0.18
      restHeight: 0.78
      suspRest: 0.3
      suspFrequency: 1.5
      suspDamping: 0.8
      antiRoll: 200
      maxSteer: 35
      highSpeedSteer: 0.2
      engineTorque: 380
      maxRPM: 6500
      gearRatio: 1.65
      reverseRatio: -3.5
      differentials: [[0, 1, 1]]
      topSpeed: 40
      maxBrakeTorque: 1500
      maxHandBrakeTorque: 6000
      waterFloatOffset: 0.4
  sportsCar:
    doc: Low, stiff and fast, with rear drive and sticky tyres.
    values:
      halfExtents: [0.95, 0.5, 2.2]
      bodyLift: 0.06
      comDrop: 0.28
      mass: 1350
      wheelRadius: 0.34
      wheelWidth: 0.27
      halfTrack: 0.83
      halfWheelbase: 1.3
      mountY: -0.05
      restHeight: 0.63
      suspRest: 0.24
      suspFrequency: 1.9
      suspDamping: 0.8
      antiRoll: 400
      maxSteer: 32
      highSpeedSteer: 0.2
      steerTaperSpeed: 0.6
      engineTorque: 850
      maxRPM: 7500
      gearRatio: 1.2
      reverseRatio: -3.5
      differentials: [[2, 3, 1]]
      topSpeed: 68
      maxBrakeTorque: 2200
      maxHandBrakeTorque: 8000
      longCurve: [[0, 0], [0.06, 1.5], [0.2, 1.3]]
      latCurve: [[0, 0], [3, 1.5], [20, 1.3]]
      waterFloatOffset: 0.35
  pickup:
    doc: Long and strong, with most of its drive at the rear.
    values:
      halfExtents: [1.02, 0.75, 2.8]
      comDrop: 0.55
      mass: 2400
      wheelRadius: 0.42
      halfTrack: 0.88
      halfWheelbase: 1.8
      mountY: -0.12
      restHeight: 1.02
      suspRest: 0.48
      suspFrequency: 1.25
      suspDamping: 0.9
      antiRoll: 200
      maxSteer: 36
      highSpeedSteer: 0.4
      engineTorque: 750
      maxRPM: 5500
      gearRatio: 1.9
      differentials: [[0, 1, 0.35], [2, 3, 0.65]]
      topSpeed: 40
      maxBrakeTorque: 4500
      maxHandBrakeTorque: 18000
  truck:
    doc: Eight tonnes on six wheels, all of them driven.
    values:
      halfExtents: [1.25, 1.2, 3.9]
      bodyLift: 0.3
      comDrop: 0.95
      mass: 8000
      wheelRadius: 0.55
      wheelWidth: 0.38
      wheelInertia: 12
      halfTrack: 1.08
      halfWheelbase: 2.4
      wheels:
        - {x: -1.08, z: 2.9, steer: true}
        - {x: 1.08, z: 2.9, steer: true}
        - {x: -1.08, z: -0.7, handbrake: true}
        - {x: 1.08, z: -0.7, handbrake: true}
        - {x: -1.08, z: -1.9, handbrake: true}
        - {x: 1.08, z: -1.9, handbrake: true}
      mountY: -0.45
      restHeight: 1.51
      suspRest: 0.46
      suspFrequency: 1.2
      suspDamping: 0.9
      antiRoll: 100
      maxSteer: 38
      steerSmoothing: 0.08
      highSpeedSteer: 0.35
      engineTorque: 2200
      minRPM: 600
      maxRPM: 3000
      neutralRPM: 1100
      gearRatio: 1.95
      reverseRatio: -5
      clutchStrength: 100
      differentials: [[0, 1, 0.25], [2, 3, 0.375], [4, 5, 0.375]]
      topSpeed: 28
      maxBrakeTorque: 9000
      maxHandBrakeTorque: 30000
      handbrakeDecel: 3
      waterFloatOffset: 0.7
trailer:
  boxTrailer:
    doc: The defaults, a light open trailer.
  caravan:
    doc: Tall and heavy, with an overrun brake.
    values:
      mass: 1100
      boxes: [[0, 1.4, -1.65, 1.1, 1, 2.25], [0, 0.33, 1.2, 0.07, 0.05, 0.65]]
      jockey: {x: 0, y: 0.07, z: 1.6, r: 0.07}
      com: [0, -0.75, 0.15]
      wheelRadius: 0.32
      wheelWidth: 0.2
      wheelX: 1.02
      axleZ: -1.8
      axleY: 0.32
      antiRoll: 1500
      brakeTorque: 4000
      overrun: true
