# The fields that snapshot format 1 stored, in its order. Stored snapshots depend on these lists, so never change them.
# A field that is not listed here is newer, and a format 1 snapshot leaves it at its default.
WorldConfig:
  [fixedDt, collisionSteps, gravity, maxBodyPairs, maxContactConstraints, groundFriction, staticFriction, convexRadius,
   heightfieldBlockSize, maxRayLength]
RingConfig: [chunkSize]
VehicleConfig:
  [halfExtents, bodyLift, comDrop, mass, angularDamping, maxPitchRoll, friction, restitution, wheelRadius, wheelWidth,
   wheelInertia, halfTrack, halfWheelbase, mountY, wheels, wheelCast, castRadiusFrac, castInterval, restHeight,
   suspRest, suspMinFrac, suspMaxFrac, suspFrequency, suspDamping, antiRoll, maxSteer, steerSmoothing, highSpeedSteer,
   steerTaperSpeed, steerTaperStart, steerTaperEnd, engineTorque, minRPM, maxRPM, neutralRPM, gearRatio, reverseRatio,
   clutchStrength, differentials, topSpeed, topSpeedDrag, maxReverseSpeed, crawlSpeed, crawlThrottle, governorBand,
   maxBrakeTorque, maxHandBrakeTorque, brakeToReverse, reverseRearmSpeed, engineBraking, holdBrakeOn, holdBrakeOff,
   handbrakeLat, handbrakeDecel, handbrakeMinSpeed, brakingSpeed, reversingSpeed, parkPinSpeed, sleepSpeed, sleepSpin,
   settleTime, restlessTime, longCurve, latCurve, surfaces, defaultSurface, wetLong, wetLat, wetnessLevels, airGravity,
   waterFloatOffset, waterBuoyancy, waterDamping, waterMaxLift, waterDrag, waterDragK, fallThrough, reseatClearance,
   spawnClearance]
TrailerConfig:
  [mass, boxes, halfExtents, boxCenter, jockey, com, angularDamping, friction, restitution, wheels, wheelRadius,
   wheelWidth, wheelX, axleZ, axleY, castRadiusFrac, loadShare, sag, dampingRatio, suspMin, suspMax, antiRoll,
   brakeTorque, overrun, overrunStart, overrunRange, brakeEase, hitchLocalOnTrailer, hitchLocalOnTractor, tractorRide,
   ballBehind, constraint, reach, attachMaxSpeed, detachMaxSpeed, attachYawFrac, teleportGap, pendingAttachSteps,
   parkClearance, parkPinSpeed, sleepSpeed, sleepSpin, sleepAfterSteps, restlessTime, reseatBelow, reseatAbove]
Wheel: [x, z, steer, handbrake]
TrailerWheel: [x, z]
Differential: [left, right, share]
CurvePoint: [slip, friction]
Grip: [long, lat, wet]
Box: [x, y, z, hx, hy, hz]
Sphere: [x, y, z, r]
Jockey: [x, y, z, r]
Joint: [type, yaw, tilt]
BoxSize: [hx, hy, hz]
CylinderSize: [halfHeight, radius]
CompoundParts: [boxes, spheres, com]
PlacedBox: [x, y, z, hx, hy, hz, rotation]
StaticCompound: [boxes, x, z, friction, surface]
ChassisFit: [hx, zMin, zMax]
BodyRecipe: [position, rotation, mass, friction, restitution, angularDamping, allowSleeping]
TyreState: [long, lat, spin]
VehicleState:
  [steer, reverseArmed, holding, held, calmTime, restTime, gravityFactor, fwdSpeed, airborne, inWater, braking,
   reversing]
TrailerState: [calmSteps, restTime, brake, tractorSpeed, pendingSteps, held]
