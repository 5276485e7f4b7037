# The driving kit's fixed figures, and the records that both kits take and give.

# Fixed figures that are no one's option.
constants:
  layerNonMoving:        {value: 0, type: int, export: true, doc: The object layer of static bodies.}
  layerMoving:           {value: 1, type: int, export: true, doc: The object layer of dynamic bodies.}
  layerTrigger:          {value: 2, type: int, doc: "The object layer of triggers, which collides with nothing."}
  defaultMaxBodies:      {value: 10240, type: int, doc: What jolt-physics allows when not told.}
  defaultMaxBodyPairs:   {value: 65536, type: int, doc: What jolt-physics allows when not told.}
  defaultMaxContacts:    {value: 10240, type: int, doc: What jolt-physics allows when not told.}
  crowdBodies:           {value: 1024, type: int, doc: More moving bodies than this are a crowd.}
  crowdContacts:         {value: 20480, type: int, doc: The contacts that a crowd has room for when not told.}
  debrisRatio:           {value: 32, doc: Wheels ignore a thin prop that is this many times lighter than their vehicle.}
  lightestDebris:        {value: 0.015625, unit: kg, doc: "Debris is sorted by mass, at this one and its doublings."}
  maxDebrisRadius:       {value: 0.4, unit: m,
                          doc: "Half the thickness from which a prop meets the chassis, not a wheel."}
  sweepShare:            {value: 0.25,
                          doc: "The share of its inner radius that a body moves in a step before it is swept."}
  sweepRise:             {value: 0.05, unit: m, doc: A chassis that moves further along its own up in a step is swept.}
  sweepFall:             {value: 0.1, unit: m, doc: A chassis that falls further in a step is swept.}
  sweepTravel:           {value: 0.75, unit: m, doc: A chassis that moves further in a step is swept.}
  sweepWheelRadius:      {value: 0.3, unit: m, doc: "With smaller wheels, those three distances shrink in scale."}
  uprightCosine:         {value: 0.866, doc: The cosine of the lean from which wheels take the chassis' up for theirs.}
  aimSteps:              {value: 3, doc: How many steps each part of that direction has between 0 and 1.}
  referenceRate:         {value: 60, unit: Hz, doc: The step rate at which per-step shares are given.}
  standardGravity:       {value: 9.81, unit: m/s^2, doc: What a trailer's springs are sized for.}
  maxLocalPosition:      {value: 1000000, unit: m, doc: How far from the origin Jolt's maths holds.}
  maxMapPosition:        {value: 1000000000, unit: m, doc: How far from the map's zero a point may be.}
  originSlack:           {value: 2048, unit: m,
                          doc: How far from the origin a vehicle drives before the origin follows.}
  originGrid:            {value: 256, unit: m, doc: The spacing of the points that the origin moves to by itself.}
  originInterval:        {value: 16, type: int, doc: How many steps pass between two looks at where the vehicles are.}
  wakeMargin:            {value: 0.05, unit: m, doc: How near to a body that goes another must be to wake.}
  thrownSpeed:           {value: 0.5, unit: m/s, doc: A prop that slides faster has its contacts found afresh.}
  pinSlopeMargin:        {value: 1.5, doc: A parked chassis may gain this many times the speed that its slope explains.}
  pinGripShare:          {value: 0.3, doc: A push that gives it this share of its grip on top of that tears it loose.}
  wakeDepth:             {value: 0.005, unit: m, doc: A body that reaches this far above a parked tyre's foot wakes it.}
  leastCreep:            {value: 0.005, unit: m/s, doc: A parked car that slides faster is put back.}
  tallestStack:          {value: 64, type: int, doc: How many props are searched through for the floor under a prop.}
  maxYaw:                {value: 1000000, unit: rad, doc: The largest heading that can still be wrapped exactly.}
  usualEngineInertia:    {value: 0.5, unit: kg m^2, doc: That of an engine whose tuning gives none.}
  usualWheelInertia:     {value: 0.9, unit: kg m^2, doc: That of a trailer's wheel whose tuning gives none.}
  maxSpinningShare:      {value: 0.15, doc: "The most that such an inertia may add to the mass that must be moved."}
  idleTorqueFactor:      {value: 3, doc: How many times its peak torque an idling engine may pass through the clutch.}
  airDensity:            {value: 1.225, unit: kg/m^3, doc: At sea level.}
  gameTrailerDamping:    {value: 0.05, unit: 1/s, doc: That of a game car's trailer whose tuning gives none.}
  realTrailerDamping:    {value: 0.015, unit: 1/s, doc: "That of a real car's, which is about its drag on a road."}
  maxGripBoost:          {value: 10, doc: The most that a tyre makes up for a body's low friction.}
  minChassisLength:      {value: 0.01, unit: m, doc: The shortest refitted chassis box.}
  maxMeshExtent:         {value: 2000, unit: m, doc: How far from its own origin a mesh vertex may be.}
  maxMeshTriangles:      {value: 250000, type: int, doc: The largest mesh.}
  maxMeshEdge:           {value: 64, unit: m, doc: "A longer edge of a mesh is cut, since casts lose precision on it."}
  maxAddedTriangles:     {value: 50000, type: int, doc: The most that cutting long edges adds to a mesh.}
  weldsPerMetre:         {value: 8192, doc: The grid on which the vertices of a mesh count as the same.}
  maxCellSize:           {value: 32, unit: m, doc: "A larger cell of a heightfield is halved, for the same reason."}
  maxHalvedCells:        {value: 512, type: int, doc: The most cells along a side that halving makes.}
  maxTileCells:          {value: 64, type: int, doc: A ring's chunk with more cells along a side is built in tiles.}
  draftLead:             {value: 3, doc: How many times sooner than it needs to a ring starts on the chunks ahead.}
  maxDraftTravel:        {value: 0.125, unit: x chunkSize,
                          doc: A ring's point that moves further in an update has jumped.}
  joinGap:               {value: 0.02, unit: m, doc: The widest gap between two fixed boxes that are joined.}
  joinTolerance:         {value: 0.002, unit: m, doc: How far the sides of boxes that are joined may be out of line.}
  joinAngle:             {value: 0.00002, unit: rad, doc: How far from parallel boxes that are joined may be.}
  maxJoinLength:         {value: 1000, unit: m,
                          doc: "The longest box that joining makes, since long ones lose precision."}
  pieceMargin:           {value: 0.5, unit: m, doc: How far from a joined box a contact with it may be reported.}
  flushTolerance:        {value: 0.001, unit: m, doc: Two fixed surfaces this near in height are flush.}
  flushLift:             {value: 0.002, unit: m, doc: How far a fixed body is lifted over one that it is flush with.}
  seamLift:              {value: 0.00003, unit: m, doc: The least difference in height of two that meet at a seam.}
  sideShift:             {value: 0.0004, unit: m, doc: How far a fixed body is moved aside with each flushLift.}
  floorCosine:           {value: 0.7, doc: The cosine of the steepest face that counts as a floor.}
  lowestWall:            {value: 0.2, unit: m, doc: How far a wall of a mesh rises over its floors.}
  widestWall:            {value: 2, unit: m, doc: A mesh with a wider top is a floor.}
  seamHeight:            {value: 0.03, unit: m, doc: The highest step at which two fixed bodies have a seam.}
  seamDepth:             {value: 0.05, unit: m, doc: "The widest gap at a seam, and how deep its hidden edges are put."}
  seamMargin:            {value: 0.3, unit: m, doc: How far from the ends of an edge its neighbour is looked for.}
  probeSpacing:          {value: 1, unit: m, doc: How far apart those looks are.}
  maxEdgeProbes:         {value: 128, type: int, doc: The most of them along one edge.}
  maxProbeCasts:         {value: 8, type: int, doc: The most bodies that one such look tries.}
  maxAround:             {value: 1024, type: int, doc: A body that may have seams with more others is not mended.}
  noseLength:            {value: 2, unit: m, doc: The furthest that a box of a wall tapers into its neighbour.}
  meshApron:             {value: 4, unit: m, doc: The same for a mesh with walls.}
  apronStep:             {value: 0.25, unit: m, doc: The shortest such taper.}
  apronBend:             {value: 0.3, doc: The steepest slope at which a mesh's taper follows its neighbour.}
  noseCosine:            {value: 0.9, doc: The cosine of the sharpest bend in a wall of boxes that is mended.}
  noseStep:              {value: 0.15, unit: m, doc: The highest step between two of its boxes.}
  narrowestDeck:         {value: 1, unit: m, doc: The top of a narrower box is not taken for a floor.}
  maxSkinTriangles:      {value: 16384, type: int, doc: The largest mesh that is built again to mend its seams.}
  maxFloorRims:          {value: 4096, type: int, doc: The most edges at which its faces may end.}
  maxWallRims:           {value: 256, type: int, doc: The same for a mesh that is more steep than level.}
  maxSeamBricks:         {value: 256, type: int, doc: A compound of more boxes is mended only within itself.}
  brickWindow:           {value: 512, type: int,
                          doc: How many boxes to each side of one are searched for its neighbours.}
  maxNearBricks:         {value: 48, type: int, doc: The most that are then tried.}
  backInset:             {value: 0.05, unit: m, doc: How far a mesh's back side is moved out of a hollow corner.}
  sharpBend:             {value: 0.2, doc: How much the normals around a vertex differ at such a corner.}
  maxFlushRank:          {value: 4, type: int, doc: The most such lifts that one body gets.}
  staticCellSize:        {value: 16, unit: m, doc: The cells of the grid in which fixed bodies find their neighbours.}
  maxKnownNeighbours:    {value: 64, type: int, doc: The most of them that a fixed body remembers.}
  maxConvexRadiusShare:  {value: 0.9, doc: Most of a thin shape's half size that its rounding may take.}
  minBodyMass:           {value: 0.001, unit: kg, doc: The lightest body that Jolt's maths holds for.}
  berthSlack:            {value: 0.002, unit: m,
                          doc: How far a parked vehicle creeps on a platform before it is put back.}
  berthSlackTurn:        {value: 0.001, unit: rad, doc: The same for its heading.}
  berthCreep:            {value: 0.35, unit: m/s, doc: One that moves faster over the platform is sliding.}
  minSlipSpeed:          {value: 1, unit: m/s,
                          doc: It stands in for a lower speed where a tyre's slip is divided by that.}
  fullSlide:             {value: 6, doc: How many times its peak slip a tyre needs to fall to slideGrip.}
  tightBend:             {value: 0.1, doc: A bend is tight where the wheelbase is this share of its radius.}
  mostTightGain:         {value: 0.15,
                          doc: The most that a tight bend adds to the square of the front tyres' side grip.}
  carrierInertia:        {value: 0.0001,
                          doc: "The inertia of Jolt's wheel on a real car, as a share of mass times radius squared. So
                          light a wheel passes all of its spin on to the car, which makes that spin an exact impulse."}
  frontBrakeSlip:        {value: 1, doc: The share of a front tyre's peak slip that ABS allows.}
  rearBrakeSlip:         {value: 0.6, doc: The same at the rear. What is left over keeps the car straight.}
  tractionSlip:          {value: 0.9, doc: The share of the peak slip that traction control allows.}
  leastTractionSlip:     {value: 0.3, doc: What it still allows when it gives way to cornering.}
  dragSlip:              {value: 0.4, doc: "The share that the engine's braking may use, less what cornering does."}
  calmSlip:              {value: 0.8, doc: The share from which the tail counts as sliding.}
  slideWarning:          {value: 0.5, unit: s, doc: How far the stability control looks ahead.}
  smallWheelRadius:      {value: 0.1, unit: m, doc: The wheel of a vehicle so short that it can jump a trigger in a step.}
  leastDeckLength:       {value: 1, unit: m, doc: The length from which a prop that a joint holds is no debris.}
  overturnedCosine:      {value: 0.5, doc: The cosine of the tilt from which a chassis off its wheels has overturned.}
  rollBackSine:          {value: 0.07, doc: "The sine of the slope from which going backward is rolling back, and no rebound."}
  limiterCreepGain:      {value: 4, doc: How far the rev limit rises for each rad/s that the ground is short of it.}
  limiterShare:          {value: 0.995, doc: The share of the rev limit from which an engine counts as on its limiter.}
  limiterSlipShare:      {value: 0.5, doc: The share of the peak slip with which a gearbox on the limiter changes up.}
  downshiftShare:        {value: 0.8, doc: "The speed for changing down, as a share of that for changing up."}
  overrunSlopeSpeed:     {value: 1, unit: m/s, doc: The speed under which an overrun brake feels less of a slope.}
  gradeSlowing:          {value: 0.3, unit: m/s^2, doc: The slowing from which a gearbox takes a slope for a hill.}
  demandTime:            {value: 3, unit: s,
                          doc: "How long a gearbox takes to forget full throttle, so that it holds its gear in a lift."}
  lightInterval:         {value: 0.051, unit: s, doc: The longest that the forces of a light vehicle's wheels are held.}
  lightSwing:            {value: 0.6, unit: rad, doc: The most that its body may swing on its springs in that time.}
  lightSmoothReach:      {value: 12, unit: x radius,
                          doc: How far ahead a light vehicle's wheel looks for smooth ground.}
  lightLookTime:         {value: 1, unit: s, doc: It looks no further than it rolls in this time.}
  lightSkimHeight:       {value: 0.7, unit: x radius, doc: The height that it looks from. It may miss a lower bump.}
  lightSmoothFacing:     {value: 0.998, doc: The cosine of the sharpest bend in ground that counts as smooth.}
  lightRoughReach:       {value: 0.75, unit: x radius, doc: How far it rolls between casts on rough ground.}
  lightRoughCasts:       {value: 3, type: int, doc: How many of those casts it makes before it looks ahead again.}
  lightIdleTravel:       {value: 0.02, unit: x radius, doc: What it adds to the way that it has rolled each time.}
  lightLeastFacing:      {value: 0.17, doc: The cosine of the steepest ground that a light vehicle's wheel stands on.}
  lightCreepSpeed:       {value: 1, unit: m/s, doc: About where a light vehicle's tyres begin to have a slip angle.}
  lightTowJolt:          {value: 1.5, unit: m/s, doc: The largest jolt that a light vehicle puts down to its trailer.}
  lightBumpRate:         {value: 12, unit: 1/s, doc: How fast a light vehicle's bump stops push it back.}
  lightSpinSteer:        {value: 0.08, doc: With more steering than this a light game car is full while its wheels spin.}
  lightSpinRatio:        {value: 1.1, doc: They count as spinning when the engine outruns the road by this factor.}
  lightRetrySteps:       {value: 30, type: int, doc: How long a light vehicle stays full where it has to be.}
  recentSnapshots:       {value: 128, type: int, doc: How many of its last snapshots a world knows as its own.}
  snapshotMagic:         {value: 1397966666, type: int, doc: "A snapshot's first four bytes, which spell JGSS."}
  snapshotVersion:       {value: 2, type: int, doc: The format of the snapshots that the kits write.}
  minLegLength:          {value: 0.001, unit: m, doc: Points of a driver's path that are closer count as one.}
  driverCornerCut:       {value: 1, unit: m, doc: How far inside a corner of the path a driver plans to pass.}
  driverCorneringMargin: {value: 1.5, doc: How much harder than planned a driver corners to get back to the path.}
  driverLookTime:        {value: 0.6, unit: s, doc: How far ahead a driver aims.}
  driverLookWheelbases:  {value: 1.5, doc: The least that it aims ahead.}
  driverReactionTime:    {value: 0.4, unit: s, doc: How much earlier than needed a driver slows for a bend.}
  driverPedalGain:       {value: 0.4, unit: s/m, doc: A driver's pedal for each m/s that the speed is off.}
  driverTrimRate:        {value: 0.4, unit: 1/m, doc: How fast a driver learns the throttle that holds the speed.}
  driverCrawlSpeed:      {value: 1.5, unit: m/s, doc: No bend makes a driver go slower.}
  driverStillSpeed:      {value: 0.3, unit: m/s, doc: "Under this, a driver takes the vehicle to stand."}
  driverBackSpeed:       {value: 3, unit: m/s, doc: The fastest that a driver backs out.}
  driverJump:            {value: 10, unit: m, doc: A vehicle that moves further in a step joins the path anew.}
  driverLookSteps:       {value: 6, type: int, doc: The steps between a driver's looks for other vehicles.}
  driverSightMargin:     {value: 15, unit: m, doc: What a driver adds to its stopping distance when it looks.}
  driverMostSight:       {value: 400, unit: m, doc: The furthest that it looks.}
  driverSteepest:        {value: 0.2, doc: A vehicle that is more steeply above or below is on another road.}
  driverCrossingCosine:  {value: 0.7, doc: Two vehicles cross if the cosine of the angle between them is less.}
  driverHeadroom:        {value: 3.5, unit: m, doc: One that crosses this far above or below is on a bridge or under it.}
  driverGridlockSize:    {value: 12, type: int, doc: The most vehicles that are found to wait for each other in a ring.}
  driverBackGap:         {value: 0.4, unit: m, doc: The room that a driver who backs out leaves to the vehicle behind.}
  driverBackRise:        {value: 1, unit: m, doc: How much more than its own height that one may be above or below.}
  driverLeastUpright:    {value: 0.5, doc: The cosine of the steepest tilt that a driver takes for the road's.}
  driverBackTime:        {value: 0.7, unit: s, doc: It backs no faster than would use up its room in this time.}
  driverCellSize:        {value: 48, unit: m, doc: The side of a cell in the grid that drivers find each other with.}
  joltVersion:           {value: 328960, type: int, doc: "Jolt 5.5.0, with a byte for each part."}
  unitTolerance:         {value: 0.01,
                          doc: "How far a rotation's length may be from 1. Within it the rotation is normalised."}

enums:
  Drive: {values: [front, rear, all], doc: Which wheels the engine drives.}
  Gearbox: {values: [automatic, manual], doc: Who changes gear. The clutch always works by itself.}
  DifferentialKind: {values: [open, limitedSlip, locked], doc: How far driven wheels may turn at different speeds.}
  WheelCast: {values: [sphere, ray], doc: How a wheel finds the ground.}
  Detail:    {values: [full, light], doc: How closely a vehicle is simulated.}
  Layout:    {values: [car, motorcycle, tracked], doc: What a vehicle runs on.}
  JointType: {values: [swingTwist, point, fifthWheel],
              doc: "The kind of joint at the ball. A point has no limits, so only the bodies stop a jackknife. A fifth
                    wheel carries a semi-trailer over the rear axle, and does not roll."}

records:
  # Parts of the tuning tables. A tuple is an array in YAML and JS.
  HeightRange:
    tuple: true
    doc: A window of heights.
    fields:
      min: {unit: m, min: -1000000, below: max, doc: The lowest.}
      max: {unit: m, max: 1000000, doc: The highest.}
  Spawn:
    doc: A place on the map.
    fields:
      x: &mapCoordinate {value: 0, unit: m, min: -1000000000, max: 1000000000, doc: A map coordinate.}
      y: {value: null, nullable: true, unit: m, min: -1000000, max: 1000000,
          doc: "Height of the chassis centre. Null drops it onto the ground."}
      z: *mapCoordinate
  Wheel:
    doc: One wheel of a vehicle.
    fields:
      x: &wheelX {unit: m, min: -10, max: 10, doc: To the left of the centre.}
      z: &wheelZ {unit: m, min: -20, max: 20, doc: Ahead of the centre.}
      steer:     {value: false, type: bool, doc: Whether it steers.}
      handbrake: {value: false, type: bool, doc: Whether the handbrake holds it.}
  TrailerWheel:
    doc: One wheel of a trailer.
    fields:
      x: *wheelX
      z: *wheelZ
  Differential:
    tuple: true
    doc: A driven pair of wheels.
    fields:
      left:  {type: int, min: 0, below: right, doc: Index of the pair's first wheel.}
      right: {type: int, max: 15, doc: Index of its second.}
      share: {unit: share, min: 0, max: 1, doc: Its part of the engine's torque.}
  CurvePoint:
    tuple: true
    doc: One point of a tyre curve.
    fields:
      slip:     {min: 0, max: 90, doc: "Slip ratio, or slip angle in degrees."}
      friction: {min: 0, max: 10, doc: Friction at that slip.}
  TorqueShare:
    tuple: true
    doc: One point of a torque curve.
    fields:
      revs:   {unit: x maxRPM, min: 0, max: 1, doc: The engine's speed.}
      torque: {unit: x engineTorque, min: 0, max: 1, doc: Its torque there.}
  Grip:
    doc: How tyres hold one surface.
    fields:
      long: {unit: x curve, min: 0, max: 10, doc: Scales braking and driving friction.}
      lat:  {unit: x curve, min: 0, max: 10, doc: Scales side friction.}
      wet:  {unit: share, min: 0, max: 1, doc: How much of the weather's wetness reaches it.}
      adhesion: {value: 0, unit: x tyreGrip, min: 0, max: 3, doc: "How a real car's tyres hold it. At 0, long counts."}
  Box:
    tuple: true
    doc: A box within a compound.
    fields:
      x: &offset {unit: m, min: -2000, max: 2000, doc: Its centre in the compound's frame.}
      y: *offset
      z: *offset
      hx: &halfSize {unit: m, min: 0.001, max: 2000, doc: Half its size.}
      hy: *halfSize
      hz: *halfSize
  Sphere:
    tuple: true
    doc: A sphere within a compound.
    fields:
      x: *offset
      y: *offset
      z: *offset
      r: &radius {unit: m, min: 0.001, max: 2000, doc: Its radius.}
  Jockey:
    doc: The ball under an unhitched drawbar.
    fields:
      x: &jockeyOffset {unit: m, min: -20, max: 20, doc: Its centre in the trailer's frame.}
      y: *jockeyOffset
      z: *jockeyOffset
      r: {unit: m, min: 0.001, max: 2, doc: Its radius.}
  Joint:
    doc: The joint between ball and coupler.
    fields:
      type: {value: swingTwist, type: JointType, doc: Its kind.}
      yaw:  {value: 70, unit: deg, min: 1, max: 179, doc: The jackknife stop to each side.}
      tilt: {value: 25, unit: deg, min: 1, max: 90, doc: "The stop in pitch, and in roll for a ball."}

  # Arguments.
  TorquePoint:
    tuple: true
    doc: One point of an engine's torque curve.
    fields:
      rpm:    {unit: rpm, go: RPM, min: 0, max: 100000, doc: The engine's speed.}
      torque: {unit: Nm, min: 0, max: 100000, doc: Its torque there at full throttle.}
  Sheet:
    doc: A real car's data sheet.
    fields:
      layout:     {value: null, type: Layout, nullable: true,
                   doc: "What it runs on. Null is a car. For tracks, the tyre stands for a road wheel."}
      mass:       {unit: kg, min: 0.2, max: 100000, doc: With its driver and load.}
      frontShare: {value: 0.5, unit: share, min: 0.15, max: 0.85, doc: The part of the weight on the front axle.}
      size:       {type: vec3, unit: m, min: 0.02, max: 20, doc: "Width, height and length."}
      wheelbase:  {value: 0, unit: m, min: 0, max: 20, doc: From axle to axle. 0 derives it from the length.}
      track:      {value: 0, unit: m, min: 0, max: 20, doc: From wheel to wheel. 0 derives it from the width.}
      tyre:       {type: string, doc: "The code on the tyre, such as 205/45R17, 31x10.5R15 or 11R22.5."}
      tyreGrip:   {value: 0.9, min: 0.05, max: 3, doc: Peak adhesion on dry asphalt.}
      drive:      {value: rear, type: Drive, doc: Which wheels are driven.}
      torque:     {type: TorquePoint, list: true, minItems: 2, maxItems: 32, increasing: rpm,
                   doc: "The torque curve, from idle to the rev limit. An electric motor's starts at 0 rpm."}
      power:      {value: 0, unit: W, min: 0, max: 100000000,
                   doc: "The peak power, which caps the torque curve. 0 leaves the curve as it is."}
      gears:      {list: true, minItems: 1, maxItems: 24, min: 0.01, max: 50, doc: "The ratios, from first gear on."}
      finalDrive: {min: 0.01, max: 100, doc: The ratio between the gearbox and the wheels.}
      dragArea:   {value: 0, unit: m^2, min: 0, max: 100,
                   doc: The drag coefficient times the frontal area. 0 derives it from the size.}
      liftArea:   {value: 0, unit: m^2, min: 0, max: 100, doc: The downforce coefficient times the frontal area.}
      comHeight:  {value: 0, unit: m, min: 0, max: 10,
                   doc: The centre of mass over the ground. 0 derives one at which the car slides before it tips.}
  BoxSize:
    internal: true
    doc: The size of a box shape.
    fields: {hx: *halfSize, hy: *halfSize, hz: *halfSize}
  CylinderSize:
    internal: true
    doc: The size of a cylinder shape.
    fields: {halfHeight: *halfSize, radius: *radius}
  CompoundParts:
    internal: true
    doc: What a compound shape is made of.
    fields:
      boxes:   {value: [], type: Box, list: true, maxItems: 16384, doc: Its boxes.}
      spheres: {value: [], type: Sphere, list: true, maxItems: 16384, doc: Its spheres.}
      com:     {value: null, type: vec3, nullable: true, unit: m, min: -100, max: 100, go: COM,
                doc: "Moves its centre of mass."}
  DynamicBody:
    doc: A dynamic body of any shape.
    fields:
      position:       &position {value: [0, 0, 0], type: vec3, unit: m, min: -1000000000, max: 1000000000,
                                 doc: "Where it is on the map."}
      rotation:       &rotation {value: [0, 0, 0, 1], type: quat, doc: How it is turned.}
      mass:           &mass {unit: kg, min: 0.001, max: 1000000, doc: Its mass. Inertia follows from the shape.}
      friction:       &friction {value: 0.8, min: 0, max: 1000, doc: Its friction.}
      restitution:    &restitution {value: 0.1, min: 0, max: 1, doc: How much it bounces.}
      angularDamping: &angularDamping {value: 0.05, unit: 1/s, min: 0, max: 1000, doc: How fast its spin dies away.}
      allowSleeping:  {value: true, type: bool, doc: Whether it falls asleep at rest.}
      activate:       {value: true, type: bool, doc: Whether it starts awake.}
      surface:        &surface {value: null, type: surface, nullable: true,
                                doc: "What wheels find on it. Null leaves that to surfaceAt."}
      tag:            &tag {type: tag, doc: Your own name for it. Snapshots keep it.}
  DynamicBox:
    doc: A loose box.
    fields:
      x: *mapCoordinate
      y: *mapCoordinate
      z: *mapCoordinate
      hx: *halfSize
      hy: *halfSize
      hz: *halfSize
      mass: *mass
      rotation: *rotation
      friction: *friction
      restitution: *restitution
      angularDamping: *angularDamping
      activate: &asleep {value: false, type: bool, doc: Whether it starts awake. Asleep it costs nothing until touched.}
      surface: *surface
      tag: *tag
  DynamicCylinder:
    doc: A loose cylinder along its own Y.
    fields:
      x: *mapCoordinate
      y: *mapCoordinate
      z: *mapCoordinate
      halfHeight: *halfSize
      radius: *radius
      mass: *mass
      rotation: *rotation
      friction:    {value: 0.6, min: 0, max: 1000, doc: Its friction.}
      restitution: {value: 0.15, min: 0, max: 1, doc: How much it bounces.}
      angularDamping: *angularDamping
      activate: *asleep
      surface: *surface
      tag: *tag
  StaticBox:
    doc: A fixed box.
    fields:
      x: *mapCoordinate
      y: *mapCoordinate
      z: *mapCoordinate
      hx: *halfSize
      hy: *halfSize
      hz: *halfSize
      rotation: *rotation
      friction: &staticFriction {value: null, nullable: true, min: 0, max: 1000,
                                 doc: "Its friction. Null is the world's staticFriction."}
      surface: *surface
      tag: *tag
  PlacedBox:
    doc: One box of a static compound.
    fields:
      x: *mapCoordinate
      y: *mapCoordinate
      z: *mapCoordinate
      hx: *halfSize
      hy: *halfSize
      hz: *halfSize
      rotation: *rotation
  StaticCompound:
    doc: Many fixed boxes as one body.
    fields:
      boxes: {type: PlacedBox, list: true, maxItems: 16384, doc: "The boxes, in map coordinates."}
      x: *mapCoordinate
      z: *mapCoordinate
      friction: *staticFriction
      surface: *surface
      tag: *tag
  StaticMesh:
    doc: A fixed triangle mesh.
    fields:
      key:         {value: null, type: string, nullable: true,
                    doc: "Meshes with one key share one shape. Null shares nothing."}
      positions:   {type: floats, doc: "Vertices as x, y, z in the mesh's own frame."}
      indices:     {type: indices, doc: "Three vertices for each triangle. With none, they come in order."}
      x: *mapCoordinate
      y: *mapCoordinate
      z: *mapCoordinate
      rotation: *rotation
      friction: *staticFriction
      surface: *surface
      tag: *tag
      isCancelled: {type: predicate, doc: Asked before the body is made. True drops the request.}
  HeightfieldChunk:
    doc: A square of terrain.
    fields:
      x: *mapCoordinate
      z: *mapCoordinate
      size:     {unit: m, min: 0.25, max: 20000, doc: "Its side. It reaches from x, z toward +X and +Z."}
      cells:    {type: int, min: 1, max: 2048, doc: Cells along a side.}
      heights:  {type: floats, doc: "Heights, cells + 1 along a side, in rows that run along +X."}
      friction: {value: null, nullable: true, min: 0, max: 1000, doc: Its friction. Null is the world's groundFriction.}
      surface: *surface
      tag: *tag
  Trigger:
    doc: A box that reports what enters and leaves it, and stops nothing.
    fields:
      x: *mapCoordinate
      y: *mapCoordinate
      z: *mapCoordinate
      hx: *halfSize
      hy: *halfSize
      hz: *halfSize
      rotation: *rotation
      tag: *tag
  PathPoint:
    tuple: true
    doc: A point of a driver's path.
    fields:
      x: &pathCoordinate {unit: m, min: -1000000000, max: 1000000000, doc: A map coordinate.}
      z: *pathCoordinate
  DriverConfig:
    doc: A path, and how to drive it.
    fields:
      path:      {type: PathPoint, list: true, minItems: 2, maxItems: 131072, doc: The middle of the lane.}
      loop:      {value: false, type: bool,
                  doc: "Whether the last point leads to the first. If not, the driver stops there."}
      speed:     {value: 14, unit: m/s, min: 0, max: 200, doc: The speed on a free straight.}
      cornering: {value: 2.5, unit: m/s^2, min: 0.1, max: 100,
                  doc: "The sideways acceleration that bends are taken with. Keep it under the tyres' grip."}
      braking:   {value: 2.5, unit: m/s^2, min: 0.1, max: 100, doc: How hard it plans to slow down.}
      gap:       {value: 2, unit: m, min: 0, max: 100, doc: The room that it leaves to a vehicle that stands.}
      timeGap:   {value: 1.2, unit: s, min: 0.1, max: 10, doc: How far it stays behind one that moves.}
      stuckTime: {value: 2.5, unit: s, min: 0.1, max: 3600, doc: How long it tries to move before it backs out.}
      backTime:  {value: 2.5, unit: s, min: 0, max: 60, doc: How long it backs out. At 0 it never does.}
  Placement:
    internal: true
    doc: A pose to put a body in.
    fields: {position: *position, rotation: *rotation}
  ChassisFit:
    internal: true
    doc: The plan of a chassis collider.
    fields:
      hx:   {unit: m, min: 0.005, max: 20, doc: Half its width.}
      zMin: {unit: m, min: -20, below: zMax, doc: Its tail.}
      zMax: {unit: m, max: 20, doc: Its nose.}
  TrailerSave:
    doc: A trailer's place, for a game's save file. Both kits read and write the same JSON.
    fields:
      x: &savedCoordinate {unit: m, min: -1000000000, max: 1000000000, doc: A map coordinate.}
      y: *savedCoordinate
      z: *savedCoordinate
      qx: &savedRotation {min: -2, max: 2, doc: Part of its rotation.}
      qy: *savedRotation
      qz: *savedRotation
      qw: *savedRotation
      attached: {value: false, type: bool, doc: Whether it was hitched.}

  # What goes in and out each step. Plain records are types only, with no rules or defaults.
  Input:
    plain: true
    optional: true
    doc: What the driver asks for. Values out of range are clamped.
    fields:
      throttle:  {doc: From 0 to 1.}
      brake:     {doc: From 0 to 1. A fresh press reverses a stopped car.}
      steer:     {doc: "From -1, left, to 1, right."}
      handbrake: {type: bool, doc: Whether the handbrake is pulled.}
      reverse:   {type: bool, doc: Whether the throttle drives backward.}
      handbrakeLevel: {doc: "How hard the handbrake is pulled, from 0 to 1. Above 0 it counts in place of handbrake."}
      shift:     {type: int, doc: "1 is up and -1 is down. A real car changes one gear for each fresh press."}
  WheelContact:
    plain: true
    doc: Where a wheel met the ground, as of the last update.
    fields:
      x:        {unit: m, doc: "On the map. In the air, the bottom of the tyre."}
      y:        {unit: m, doc: Its height.}
      z:        {unit: m, doc: On the map.}
      grounded: {type: bool, doc: Whether the wheel touches anything.}
      surface:  {type: surface, doc: What it last touched.}
  WheelTelemetry:
    plain: true
    doc: One wheel after the last step.
    fields:
      grounded:   {type: bool, doc: "Whether it touches anything. If not, slip, load, point and normal are zero."}
      surface:    {type: surface, doc: What it touched at the last update.}
      longSlip:   {unit: ratio, doc: "0 when it rolls, 1 when it is locked, more when it spins."}
      latSlip:    {unit: rad, doc: The angle between where it points and where it goes.}
      load:       {unit: N, doc: The force of its suspension.}
      suspension: {unit: m, doc: The length from mount to hub.}
      spinRate:   {unit: rad/s, doc: Positive when it rolls forward.}
      point:      {type: point, unit: m, doc: "The contact, on the map."}
      normal:     {type: point, doc: The ground's normal there.}
      body:       {type: body, nullable: true, doc: What it stands on.}
  Telemetry:
    plain: true
    doc: A vehicle's gauges after the last step.
    fields:
      rpm:        {unit: rpm, go: RPM, doc: The engine's speed.}
      gear:       {type: int, doc: "From 1, with 0 for neutral and -1 for reverse."}
      steerAngle: {unit: rad, doc: "The steered wheels' angle, positive to the right."}
      wheels:     {type: WheelTelemetry, list: true, doc: In wheel order.}
  Collision:
    plain: true
    doc: Two bodies that began to touch.
    fields:
      bodyA:   {type: body, doc: The one with the lower id.}
      bodyB:   {type: body, doc: The other.}
      point:   {type: point, unit: m, doc: "The middle of the contact, on the map."}
      normal:  {type: point, doc: From bodyA toward bodyB.}
      speed:   {unit: m/s, doc: How fast they closed along the normal.}
      impulse: {unit: N s, doc: "The strength: what it takes to stop that closing, leaving out spin."}
  TriggerEvent:
    plain: true
    doc: A dynamic body that entered or left a trigger.
    fields:
      trigger: {type: body, doc: The trigger.}
      body:    {type: body, doc: What entered or left. A removed body gives no event.}
      entered: {type: bool, doc: False when it left.}
