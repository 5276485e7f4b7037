doc: Tunes one vehicle. Its frame has +Y up and +Z forward, so right is -X.
groups:
  Spawn:
    spawn:    {value: {x: 0, z: 0}, type: Spawn, tuning: false, doc: "Where the vehicle starts, in map coordinates."}
    yaw:      {value: 0, unit: deg, min: -36000000, max: 36000000, tuning: false,
               doc: "Starting heading. 0 faces +Z and a quarter turn faces +X."}
    heightAt: {type: heightFunc, tuning: false,
               doc: "Ground height at a map point, for spawning, holding and the fell-through net. Without it the ground
                     is at 0 and there is no net."}
    detail:   {value: full, type: Detail, tuning: false,
               doc: "A light vehicle costs a fraction of a full one, and drives nearly the same. It suits traffic."}
    tag:      {type: tag,
               doc: "Your own name for the vehicle, such as its player's. Snapshots keep it, and a restore finds the
                     vehicle by it."}
  Chassis:
    halfExtents:    {value: [1.3, 0.65, 2.9], type: vec3, unit: m, min: 0.005, max: 20,
                     doc: "Half the size of the collider box. A larger box also turns and rolls more slowly."}
    boxes:          {value: null, type: Box, list: true, nullable: true, minItems: 1, maxItems: 64,
                     doc: "With hulls, a collider in place of the one box, such as a cab and an open bed. halfExtents
                           still gives the inertia."}
    hulls:          {value: null, type: Hull, list: true, nullable: true, minItems: 1, maxItems: 64,
                     doc: "Convex parts of that collider, each around its points."}
    bodyLift:       {value: 0.2, unit: m, min: 0, max: halfExtents.y,
                     doc: "Raises the collider's floor and not its roof. With less, the overhangs ground in dips."}
    comDrop:        {value: 0.45, unit: m, min: -2, max: 3,
                     doc: "Lowers the centre of mass. Raise it if the car leans or tips, lower it if it feels glued
                           down."}
    comAhead:       {value: 0, unit: m, min: -20, max: 20,
                     doc: "Moves the centre of mass forward, which puts more weight on the front wheels."}
    mass:           {value: 2000, unit: kg, min: 0.02, max: 100000,
                     doc: "Heavier is slower to launch on the same torque."}
    linearDamping:  {value: 0.05, unit: 1/s, min: 0, max: 20,
                     doc: "The share of its speed that it loses in a second. Lower coasts further."}
    angularDamping: {value: 0.5, unit: 1/s, min: 0, max: 20, doc: "Lower is livelier after a bump."}
    maxPitchRoll:   {value: 60, unit: deg, min: 1, max: 180,
                     doc: "A cone limit that holds the body up at this tilt. Half a turn lets it roll over."}
    friction:       {value: 0.8, min: 0, max: 10, doc: "Of the body, not the tyres. Lower slides along walls."}
    restitution:    {value: 0.1, min: 0, max: 1, doc: "Higher bounces off what it hits."}
  Wheels:
    layout:         {value: car, type: Layout,
                     doc: "A motorcycle has two wheels in line, and leans. A tracked vehicle steers by the speed of its
                           tracks. Both leave differentials unused."}
    wheelRadius:    {value: 0.49, unit: m, min: 0.005, max: 3,
                     doc: "Larger raises the car and its top speed, and weakens the launch."}
    wheelWidth:     {value: 0.28, unit: m, min: 0.001, max: 3, doc: "For drawing. It does not change grip."}
    wheelInertia:   {value: 0.9, unit: kg m^2, min: 0.000000001, max: 1000,
                     doc: "Of each wheel about its axle. Higher spins up more slowly; scale it with a heavy vehicle's
                           wheels."}
    wheelDamping:   {value: 0.2, unit: 1/s, min: 0, max: 20, doc: The share of its spin that a wheel loses in a second.}
    halfTrack:      {value: 1.02, unit: m, min: 0.01, max: 10,
                     doc: "Wheel mounts sit this far to each side. Wider resists tipping."}
    halfWheelbase:  {value: 1.65, unit: m, min: 0.01, max: 20,
                     doc: "Axles sit this far ahead and behind. Longer is steadier and turns wider."}
    mountY:         {value: 0.15, unit: m, min: -5, max: 5,
                     doc: "Height of the wheel mounts over the chassis centre. Higher lowers the body."}
    wheels:         {value: null, type: Wheel, list: true, nullable: true, minItems: 4, maxItems: 16, paired: true,
                     doc: "Wheels in pairs, -X first, with an anti-roll bar for each pair. Null gives four from
                           halfTrack and halfWheelbase, front pair first."}
    wheelCast:      {value: sphere, type: WheelCast,
                     doc: "How wheels find the ground. A ray is cheaper and suits background traffic, but drops into
                           gaps and hits kerbs hard."}
    castRadiusFrac: {value: 0.5, unit: x radius, min: 0.01, max: 1,
                     doc: "Size of the cast sphere. Larger rolls over edges more smoothly."}
    castInterval:   {value: 1, type: int, unit: steps, min: 1, max: 16,
                     doc: "Steps between one wheel's casts, with the ground taken as flat meanwhile. Higher is cheaper
                           and rougher."}
  Suspension:
    restHeight:    {value: 0.94, unit: m, min: 0, max: 10,
                    doc: "How far under the chassis centre the model's origin hangs, and the tow ball's reference. It
                          does not set the ride height."}
    suspRest:      {value: 0.7, unit: m, min: 0.002, max: 3,
                    doc: "The length that the travel is measured from. Longer raises the car."}
    suspMinFrac:   {value: 0.4, unit: x rest, min: 0, below: suspMaxFrac,
                    doc: "The bump stop. Higher bottoms out sooner."}
    suspMaxFrac:   {value: 1.25, unit: x rest, min: 0.1, max: 3,
                    doc: "Full droop, where the spring is slack. More raises the car and feeds rocking through the
                          bars."}
    suspFrequency: {value: 1, unit: Hz, min: 0.1, max: 10, doc: "Higher is stiffer, rides higher and bounces off-road."}
    suspDamping:   {value: 0.95, unit: ratio, min: 0, max: 5,
                    doc: "1 is critical. Lower stores the rebound and bounces."}
    antiRoll:      {value: 600, unit: N/m, min: 0, max: 100000,
                    doc: "Higher corners flatter, but the bars are undamped: from about 2,500 the rocking grows. Jolt
                          multiplies it by the springs' damping, so it acts as a much stiffer bar."}
  Steering:
    maxSteer:          {value: 34, unit: deg, min: 0, max: 90, doc: "Lock at walking pace. More turns tighter."}
    steerSmoothing:    {value: 0.12, unit: per 1/60 s, above: 0, max: 1,
                        doc: "Share of the way to the input that the wheel turns. Higher is twitchier."}
    highSpeedSteer:    {value: 0.7, unit: share, min: 0, max: 1,
                        doc: "Lock that is left at speed. Lower is calmer on a fast road."}
    steerTaperSpeed:   {value: 0.85, unit: x topSpeed, min: 0.01, max: 2,
                        doc: "The speed that the taper is measured against. Lower calms the steering sooner."}
    steerTaperStart:   {value: 0.12, unit: share, min: 0, below: steerTaperEnd,
                        doc: "Full lock is kept up to this share of the taper speed."}
    steerTaperEnd:     {value: 0.78, unit: share, min: 0.01, max: 2,
                        doc: "From this share of the taper speed only highSpeedSteer is left."}
  Drivetrain:
    engineTorque:    {value: 900, unit: Nm, min: 0, max: 100000,
                      doc: "Peak torque. More launches harder, up to tractionLimit."}
    torqueCurve:     {value: [[0, 0.8], [0.66, 1], [1, 0.8]], type: TorqueShare, list: true, minItems: 1, maxItems: 64,
                      increasing: revs, doc: The share of engineTorque at each share of maxRPM.}
    engineInertia:   {value: null, nullable: true, unit: kg m^2, min: 0.000000000001, max: 1000,
                      doc: "Higher revs more slowly. Null is 0.5, or less where that would be too much for a small
                            car."}
    engineDamping:   {value: 0.2, unit: 1/s, min: 0, max: 20,
                      doc: "The share of its speed that the engine loses in a second. Higher slows a coasting car."}
    minRPM:          {value: 800, unit: rpm, min: 1, below: maxRPM, doc: "Idle. Higher kicks more as the clutch bites."}
    maxRPM:          {value: 6000, unit: rpm, min: 100, max: 100000,
                      doc: "With the gear and the wheel radius, this sets the speed on the flat."}
    neutralRPM:      {value: 2000, unit: rpm, min: 1, below: maxRPM,
                      doc: "A coasting car drops into neutral under this. Lower drags the engine along for longer."}
    gearRatio:       {value: 3.2, min: 0.01, max: 50,
                      doc: "The one forward gear. Higher pulls harder and tops out sooner."}
    reverseRatio:    {value: -3.2, min: -50, max: -0.01,
                      doc: "The one reverse gear. Further from 0 pulls harder and tops out sooner."}
    finalDrive:      {value: 3.42, min: 0.01, max: 100, doc: The ratio between the gearbox and the wheels.}
    clutchStrength:  {value: 10, min: 0.0000001, max: 1000, doc: "Lower slips more and softens the launch."}
    clutchTime:      {value: 0.3, unit: s, min: 0, max: 5, doc: How long the clutch takes to close. Longer is gentler.}
    shiftTime:       {value: 0.5, unit: s, min: 0, max: 5, doc: How long a change of gear interrupts the drive.}
    shiftPause:      {value: 0.5, unit: s, min: 0, max: 10, doc: The least time between two automatic changes of gear.}
    limitedSlip:     {value: 1.4, unit: ratio, min: 1.01, max: 1000,
                      doc: "When a driven wheel or axle turns this much faster than another, the slower gets all the
                            torque."}
    tractionLimit:   {value: 0.68, nullable: true, unit: share, min: 0.05, max: 2,
                      doc: "Caps the engine's pull at this share of what the tyre curve can hold. Null turns it off."}
    tractionFade:    {value: 0.4, unit: share, min: 0, max: 0.9, doc: How much that cap falls on the way to top speed.}
    differentials:
      {value: [[0, 1, 0.5], [2, 3, 0.5]], type: Differential, list: true, minItems: 1, maxItems: 8, sumsToOne: share,
       indexes: {fields: [left, right], into: wheels, whenNull: 4},
                 doc: "Driven pairs and their shares of the torque. One entry of wheels 2 and 3 is rear drive."}
    topSpeed:        {value: 38, unit: m/s, min: 1, max: 200,
                      doc: "Where the drag starts, and the steering taper's reference. It does not make the car
                            faster."}
    topSpeedDrag:    {value: 2, unit: 1/s, min: 0, max: 20,
                      doc: "How fast speed over topSpeed bleeds away. 0 turns it off."}
    maxReverseSpeed: {value: null, nullable: true, unit: m/s, min: 0.1, max: 200,
                      doc: "Caps reversing. Null leaves it to the gear."}
    crawlSpeed:      {value: null, nullable: true, unit: m/s, min: 0.1, max: 50,
                      doc: "Makes light throttle ask for a speed, up to this one, in place of a torque. Null turns it
                            off."}
    crawlThrottle:   {value: 0.3, unit: share, above: 0, max: 1, doc: "Throttle up to this counts as light."}
    governorBand:    {value: 1, unit: m/s, min: 0.05, max: 20,
                      doc: "The crawl and the reverse cap go from no pedal to full over this much error. Narrower is
                            more exact, and can hunt."}
  Brakes:
    maxBrakeTorque:     {value: 6000, unit: Nm, min: 0, max: 1000000,
                         doc: "For each wheel. More stops sooner, until the tyres lock."}
    maxHandBrakeTorque: {value: 24000, unit: Nm, min: 0, max: 1000000,
                         doc: "For each handbrake wheel. Less lets them keep turning."}
    brakeToReverse:     {value: true, type: bool, doc: "Whether a fresh press of the brake reverses a stopped car."}
    pedalDeadZone:      {value: 0.05, unit: share, min: 0, max: 0.5,
                         doc: "A pedal that is pressed less than this counts as released, as a gamepad's trigger
                               needs."}
    brakeOverlap:       {value: 0.12, unit: x throttle, min: 0, max: 1,
                         doc: "A brake that is pressed less than this share of the throttle counts as released."}
    reverseRearmSpeed:  {value: 0.3, unit: m/s, min: 0, max: 10,
                         doc: "Under this forward speed the car counts as stopped for brakeToReverse."}
    engineBraking:      {value: 0, unit: m/s^2, min: 0, max: 10,
                         doc: "Extra slowing with no pedal down. Higher shortens coasting."}
    holdBrakeOn:        {value: 0.5, unit: m/s, min: 0, below: holdBrakeOff,
                         doc: "A coasting car holds itself under this."}
    holdBrakeOff:       {value: 1, unit: m/s, above: 0, max: 20,
                         doc: "A held car that is pushed past this rolls free. Close to holdBrakeOn it lurches."}
    landingSpeed:       {value: 4, unit: m/s, min: 0, max: 20,
                         doc: "Takes the place of holdBrakeOff until a car that was just put down has settled."}
    handbrakeLat:       {value: 0.35, unit: share, min: 0, max: 1,
                         doc: "Side grip left on the handbrake wheels. Lower spins the car more readily."}
    handbrakeDecel:     {value: 12, unit: m/s^2, min: 0, max: 100,
                         doc: "Extra slowing under the handbrake at full grip. Slippery ground gives less."}
    handbrakeMinSpeed:  {value: 0.5, unit: m/s, min: 0, max: 20, doc: "The extra slowing acts above this."}
    brakingSpeed:       {value: 1, unit: m/s, min: 0, max: 20,
                         doc: "The braking flag shows above this. It changes no motion."}
    reversingSpeed:     {value: 0.5, unit: m/s, min: 0, max: 20,
                         doc: "The reversing flag shows when rolling back faster than this. It changes no motion."}
  Real car:
    tyreGrip:         {value: null, nullable: true, min: 0.05, max: 3,
                       doc: "Peak adhesion on dry asphalt. A value makes it a real car, with the tyres, drivetrain and
                             aids of this group. Null leaves the group unused."}
    peakSlip:         {value: 0.12, min: 0.02, max: 0.5,
                       doc: "The slip at which a tyre grips best, as a ratio or in radians. Lower is sharper."}
    slideGrip:        {value: 0.85, unit: share, min: 0.1, max: 1,
                       doc: "Grip that is left in a full slide. Higher makes a drift easier to catch. Tracks keep all."}
    rearGrip:         {value: 1.14, unit: x front, min: 0.3, max: 2,
                       doc: "Side grip of the wheels that do not steer. Under 1 the car oversteers at the limit."}
    rearStiffness:    {value: 1.3, unit: x front, min: 0.3, max: 3,
                       doc: "How much sooner those wheels reach their peak. Higher is steadier at speed."}
    rollingResistance: {value: 0.012, unit: x load, min: 0, max: 1, doc: The force that slows a rolling tyre.}
    gears:            {value: null, list: true, nullable: true, minItems: 1, maxItems: 24, min: 0.01, max: 50,
                       doc: "The forward ratios, from first gear on. Null is one gear of gearRatio."}
    gearbox:          {value: automatic, type: Gearbox, doc: Who changes gear.}
    manualHold:       {value: 4, unit: s, min: 0, max: 600,
                       doc: How long an automatic gearbox keeps a gear that the driver chose.}
    launchRPM:        {value: 2500, unit: rpm, min: 0, max: 100000,
                       doc: "At full throttle in first gear, the clutch slips until the engine turns this fast."}
    engineDrag:       {value: 0.15, unit: x engineTorque, min: 0, max: 1,
                       doc: "Engine braking at maxRPM, with the throttle closed."}
    efficiency:       {value: 0.88, unit: share, min: 0.1, max: 1, doc: The torque that reaches the wheels.}
    differential:     {value: limitedSlip, type: DifferentialKind, doc: What ties the driven wheels together.}
    differentialLock: {value: 0.4, unit: share, min: 0, max: 1,
                       doc: The torque that a limited-slip differential can move away from a wheel that spins.}
    brakeBias:        {value: 0.7, unit: share, min: 0, max: 1,
                       doc: "The front wheels' part of the braking. Too low locks the rear first, and spins the car."}
    abs:              {value: true, type: bool, go: ABS, doc: Whether the foot brake eases off before a wheel locks.}
    tractionControl:  {value: true, type: bool, doc: Whether the engine eases off before the wheels spin.}
    stabilityControl: {value: false, type: bool,
                       doc: Whether a sliding tail brakes the outer front wheel and closes the throttle.}
    countersteer:     {value: false, type: bool,
                       doc: "Whether the steering turns into a slide by itself, for keyboards."}
    gripSteering:     {value: true, type: bool,
                       doc: Whether the lock narrows with speed to what the front tyres can use.}
    ackermann:        {value: true, type: bool, doc: "Whether the inner wheel turns further, so that neither scrubs."}
  Motorcycle and tracks:
    maxLean:       {value: 42, unit: deg, min: 5, max: 60,
                    doc: "How far a motorcycle leans at full steering. More corners harder, up to its grip."}
    leanRate:      {value: 9, unit: 1/s, min: 1, max: 30,
                    doc: "How briskly its rider balances it. Lower feels heavier."}
    roadWheels:    {value: 5, type: int, min: 2, max: 8, doc: "The wheels in each track, unless wheels lists them."}
    trackTurnRate: {value: 0.9, unit: rad/s, min: 0, max: 10,
                    doc: "How fast a tracked vehicle turns on the spot at full steering."}
  Parking:
    parkPinSpeed: {value: 0.35, unit: m/s, min: 0, max: 5,
                   doc: "A braked car under this is pinned, since tyres creep on a slope. 0 turns off the pin and
                         sleep."}
    sleepSpeed:   {value: 0.05, unit: m/s, min: 0, max: 5,
                   doc: "A pinned car may sleep while it moves slower than this. Higher can freeze it in mid-bounce."}
    sleepSpin:    {value: 0.01, unit: rad/s, min: 0, max: 5,
                   doc: "It must also turn slower than this. Higher can freeze it nose-down."}
    settleTime:   {value: 0.4, unit: s, min: 0, max: 60, doc: "How long it must stay that calm before it sleeps."}
    restlessTime: {value: 2, unit: s, min: 0, max: 60,
                   doc: "A car still awake after this long pinned sleeps by Jolt's looser test, along with the props
                         that touch it. Lower can freeze it nose-down."}
  Tyres:
    longCurve:      {value: [[0, 0], [0.06, 1.2], [0.2, 1]], type: CurvePoint, list: true, minItems: 2, maxItems: 16,
                     increasing: slip,
                     doc: "Friction along the wheel, by slip ratio. Below its first peak the peak counts. A higher tail
                           shortens a locked stop."}
    latCurve:       {value: [[0, 0], [3, 1.2], [20, 1]], type: CurvePoint, list: true, minItems: 2, maxItems: 16,
                     increasing: slip,
                     doc: "Friction across the wheel, by slip angle in degrees. A later peak softens the turn-in."}
    surfaces:       {type: surfaces,
                     doc: "Grip by surface name. It starts with the built-in surfaces; add or replace entries."}
    defaultSurface: {value: asphalt, type: surface, doc: "The ground where neither a body nor surfaceAt names one."}
    wetLong:        {value: 0.3, unit: share, min: 0, max: 1, doc: "Braking and driving grip lost at wetness 1."}
    wetLat:         {value: 0.38, unit: share, min: 0, max: 1, doc: "Side grip lost at wetness 1."}
    wetnessLevels:  {value: 4, type: int, min: 1, max: 100,
                     doc: "Wetness is rounded to this many levels. More is smoother, and rewrites the curves more
                           often."}
  Air and water:
    dragArea:         {value: 0, unit: m^2, min: 0, max: 100,
                       doc: "The drag coefficient times the frontal area. More lowers the top speed."}
    liftArea:         {value: 0, unit: m^2, min: 0, max: 100,
                       doc: "The downforce coefficient times that area. More grips harder at speed."}
    airGravity:       {value: 1.9, unit: x g, min: 0, max: 10,
                       doc: "Gravity with every wheel off the ground. Higher lands jumps sooner."}
    waterFloatOffset: {value: 0.45, unit: m, min: -5, max: 5,
                       doc: "Lift starts when water is this far under the chassis centre. More floats higher."}
    waterBuoyancy:    {value: 14, unit: 1/s^2, min: 0, max: 200,
                       doc: "Lift for each metre of depth. More floats higher; 0 sinks."}
    waterDamping:     {value: 4, unit: 1/s, min: 0, max: 20, doc: "Lower bobs for longer."}
    waterMaxLift:     {value: 22, unit: m/s^2, min: 0, max: 200,
                       doc: "Caps the lift. Under gravity the car sinks; far over it, it leaps out."}
    waterDrag:        {value: 3, unit: m/s^2, min: 0, max: 100,
                       doc: "Steady slowing in water. Too much and the engine cannot push out."}
    waterDragK:       {value: 0.9, unit: 1/s, min: 0, max: 20,
                       doc: "Slowing that grows with speed. More lowers the wading speed."}
  Recovery:
    fallThrough:     {value: 2, unit: m, min: 0, max: 1000000,
                      doc: "A car this far under heightAt, with no floor beneath it, is put back on the ground."}
    reseatClearance: {value: 0.4, unit: m, min: 0, max: 10, doc: "It is put back this far over restHeight."}
    spawnClearance:  {value: 0.15, unit: m, min: 0, max: 10,
                      doc: "Drop height over suspRest plus the wheel radius, on spawn, reset and flip."}
