# Starting points for a vehicle or a trailer. Each lists what it changes from the defaults, or has a real
# car's data sheet.
# testdata/scenarios/presets.yaml proves them. A restHeight here is the height at which the car rests.
# Mark each new one as an example, since users may have a preset of that name already.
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
  modelCar:
    example: true
    doc: A 3.5 kg radio-controlled car with an electric motor.
    sheet:
      {mass: 3.5, frontShare: 0.48, size: [0.31, 0.14, 0.5], wheelbase: 0.33, track: 0.26, tyre: 42/40R3, tyreGrip: 0.9,
       drive: all, torque: [[0, 0.2], [15000, 0.18], [36000, 0.03]], gears: [1], finalDrive: 10, dragArea: 0.025}
  kart:
    example: true
    doc: A racing kart with one gear, and its driver.
    sheet:
      {mass: 165, frontShare: 0.43, size: [1.4, 0.65, 1.85], wheelbase: 1.04, track: 1.15, tyre: 11x7.10-5,
       tyreGrip: 1.4, drive: rear, torque: [[3000, 8], [9000, 19], [14000, 12]], gears: [1], finalDrive: 6.3,
       dragArea: 0.5}
  cityCar:
    example: true
    doc: A small petrol car with front drive.
    sheet:
      {mass: 1000, frontShare: 0.62, size: [1.64, 1.5, 3.6], wheelbase: 2.42, track: 1.42, tyre: 165/70R14,
       tyreGrip: 0.85, drive: front, torque: [[900, 65], [3500, 95], [6200, 85]], gears: [3.64, 1.95, 1.27, 0.96, 0.8],
       finalDrive: 4.17, dragArea: 0.67}
  roadster:
    example: true
    doc: A light two-seater with rear drive and six gears.
    sheet:
      {mass: 1060, frontShare: 0.52, size: [1.73, 1.23, 3.92], wheelbase: 2.31, track: 1.5, tyre: 205/45R17,
       tyreGrip: 0.95, drive: rear, torque: [[1000, 140], [4000, 205], [7500, 165]],
       gears: [5.087, 2.991, 2.035, 1.594, 1.286, 1], finalDrive: 2.866, dragArea: 0.64}
  rallyCar:
    example: true
    doc: A turbocharged hatchback with four-wheel drive and short gears.
    sheet:
      {mass: 1390, frontShare: 0.56, size: [1.82, 1.45, 4.1], wheelbase: 2.55, track: 1.6, tyre: 235/40R18,
       tyreGrip: 1.05, drive: all, torque: [[1200, 200], [4000, 425], [5500, 370], [7000, 270]],
       gears: [3.1, 2.2, 1.65, 1.28, 1], finalDrive: 4.4, dragArea: 0.85}
  electricSaloon:
    example: true
    doc: A heavy electric car with one gear.
    sheet:
      {mass: 1830, frontShare: 0.47, size: [1.85, 1.44, 4.7], wheelbase: 2.88, track: 1.58, tyre: 235/45R18,
       tyreGrip: 0.92, drive: rear, torque: [[0, 420], [16000, 420]], power: 210 kW, gears: [1], finalDrive: 9,
       dragArea: 0.51}
  raceCar:
    example: true
    doc: A prototype on slicks, whose downforce adds grip at speed.
    sheet:
      {mass: 1000, frontShare: 0.46, size: [1.9, 1.05, 4.7], wheelbase: 3, track: 1.62, tyre: 310/710R18, tyreGrip: 1.5,
       drive: rear, torque: [[2000, 350], [6500, 560], [9000, 480]], gears: [3, 2.25, 1.8, 1.5, 1.28, 1.1],
       finalDrive: 3.3, dragArea: 1.1, liftArea: 3.5}
  lorry:
    example: true
    doc: Eighteen tonnes on two axles, with a diesel engine and eight gears.
    sheet:
      {mass: 18000, frontShare: 0.38, size: [2.5, 3.4, 8.5], wheelbase: 5, track: 2, tyre: 315/80R22.5, tyreGrip: 0.7,
       drive: rear, torque: [[600, 900], [1100, 1600], [1500, 1600], [2200, 1100]],
       gears: [11.7, 8.2, 5.8, 4.1, 2.9, 2, 1.4, 1], finalDrive: 3.7, dragArea: 5.5}
  motorcycle:
    example: true
    doc: A middleweight road bike, and its rider.
    sheet:
      {layout: motorcycle, mass: 265, frontShare: 0.48, size: [0.75, 1.45, 2.08], wheelbase: 1.42, tyre: 160/60R17,
       tyreGrip: 1.05, drive: rear, torque: [[1300, 38], [6500, 66], [10000, 50]],
       gears: [2.85, 2.13, 1.63, 1.3, 1.09, 0.96], finalDrive: 5.2, dragArea: 0.45}
  bedTruck:
    example: true
    doc: A real pickup with a cab and an open bed, which carries loose cargo.
    sheet:
      {mass: 2100, frontShare: 0.56, size: [1.9, 1.8, 5.3], wheelbase: 3.1, track: 1.6, tyre: 265/65R17, tyreGrip: 0.85,
       drive: all, torque: [[800, 220], [1600, 450], [2800, 450], [4400, 290]],
       gears: [3.6, 2.1, 1.5, 1, 0.69, 0.58], finalDrive: 3.9, dragArea: 1.25}
    values:
      boxes:
        - [0, -0.3, 0, 0.95, 0.25, 2.65]
        - [0, 0.42, 0.45, 0.88, 0.48, 0.8]
        - [0, 0.08, 1.95, 0.92, 0.14, 0.7]
        - [-0.9, 0.17, -1.5, 0.05, 0.23, 1.15]
        - [0.9, 0.17, -1.5, 0.05, 0.23, 1.15]
        - [0, 0.17, -2.6, 0.85, 0.23, 0.05]
  tractorUnit:
    example: true
    doc: The front of an articulated lorry, with room for a semi-trailer behind its cab.
    sheet:
      {mass: 7500, frontShare: 0.68, size: [2.5, 3.4, 6], wheelbase: 3.7, track: 2, tyre: 315/70R22.5, tyreGrip: 0.75,
       drive: rear, torque: [[600, 1200], [1000, 2200], [1400, 2200], [2100, 1500]],
       gears: [14.9, 9.9, 6.9, 4.9, 3.5, 2.5, 1.8, 1.3, 1], finalDrive: 2.8, dragArea: 5.5, comHeight: 1}
    values:
      # The last box guards the rear wheels, which would climb a low car that got under them.
      boxes: [[0, 0.2, 1.95, 1.25, 1.5, 1.05], [0, -0.95, -0.95, 0.5, 0.3, 1.85], [0, -1.15, -1.85, 1.25, 0.3, 0.3]]
      suspFrequency: 2.6
      restHeight: 1.8
      maxBrakeTorque: 20000
      brakeBias: 0.55
  tank:
    example: true
    doc: Twelve tonnes on tracks, which turn it on the spot.
    sheet:
      {layout: tracked, mass: 12000, size: [2.7, 1.8, 4.9], wheelbase: 3.3, track: 2.2, tyre: 380/50R14, tyreGrip: 0.9,
       drive: all, torque: [[700, 500], [1600, 800], [2800, 650]], gears: [8.5, 4.6, 2.7, 1.6, 1], finalDrive: 5.5}
    values: {rollingResistance: 0.04}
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
  semiTrailer:
    example: true
    doc: Twelve tonnes on three axles, for the tractorUnit's fifth wheel.
    values:
      mass: 12000
      boxes: [[0, 2.6, 0, 1.25, 1.3, 6.5], [0, 0.95, -2.5, 0.5, 0.35, 3.6], [0, 0.7, -3.7, 1.25, 0.3, 1.5]]
      jockey: {x: 0, y: 0.25, z: 2, r: 0.25}
      com: [0, -0.9, -0.4]
      wheels: [{x: -1.02, z: -2.4}, {x: 1.02, z: -2.4}, {x: -1.02, z: -3.7}, {x: 1.02, z: -3.7},
               {x: -1.02, z: -5}, {x: 1.02, z: -5}]
      wheelRadius: 0.5
      wheelWidth: 0.38
      wheelInertia: 15
      wheelX: 1.02
      axleY: 0.5
      loadShare: 0.66
      sag: 0.07
      antiRoll: 1500
      brakeTorque: 4000
      linkedBrakes: true
      hitchLocalOnTrailer: [0, 1.2, 5.3]
      constraint: {type: fifthWheel, yaw: 90, tilt: 12}
      parkClearance: 0.05
