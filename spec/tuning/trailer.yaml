doc: Tunes a trailer and its hitch. Its origin is on the ground, with +Z toward the drawbar.
groups:
  Body:
    tag:            {type: tag,
                     doc: "Your own name for the trailer. Snapshots keep it, and a restore finds the trailer by it."}
    mass:           {value: 300, unit: kg, min: 0.02, max: 100000,
                     doc: "Heavier slows the tractor and pushes it harder under braking."}
    boxes:          {value: [[0, 0.5, -0.49, 0.85, 0.28, 1.2], [0, 0.3, 1.15, 0.07, 0.05, 0.8]], type: Box, list: true,
                     minItems: 1, maxItems: 64,
                     doc: "The collider: by default a load bed and a drawbar. Their volumes place the centre of mass."}
    halfExtents:    {value: null, type: vec3, nullable: true, unit: m, min: 0.005, max: 20,
                     doc: "Makes the collider one box of this half size, in place of boxes."}
    boxCenter:      {value: [0, 0.5, -0.49], type: vec3, unit: m, min: -20, max: 20,
                     doc: "Centre of the halfExtents box."}
    jockey:         {value: {x: 0, y: 0.05, z: 1.6, r: 0.07}, type: Jockey, nullable: true,
                     doc: "The ball that props up the drawbar while unhitched. Null lets the nose drop."}
    com:            {value: [0, -0.15, 0.1], type: vec3, unit: m, min: -10, max: 10, go: COM,
                     doc: "Moves the centre of mass from the collider's own. Behind the axle, the trailer sways."}
    linearDamping:  {value: null, nullable: true, unit: 1/s, min: 0, max: 20,
                     doc: "The share of its speed that it loses in a second. Null is 0.05, or 0.015 behind a real car."}
    angularDamping: {value: 0.3, unit: 1/s, min: 0, max: 20, doc: "Higher calms sway and rocking."}
    friction:       {value: 0.8, min: 0, max: 10, doc: "Of the body and the jockey. Lower lets a parked nose slide."}
    restitution:    {value: 0.1, min: 0, max: 1, doc: "Higher bounces off what it hits."}
  Wheels:
    wheels:         {value: null, type: TrailerWheel, list: true, nullable: true, minItems: 2, maxItems: 16,
                     paired: true,
                     doc: "Wheels in pairs, -X first. Null gives one axle from wheelX and axleZ."}
    wheelRadius:    {value: 0.27, unit: m, min: 0.005, max: 3, doc: "Larger raises the trailer."}
    wheelWidth:     {value: 0.19, unit: m, min: 0.001, max: 3, doc: "For drawing. It does not change grip."}
    wheelInertia:   {value: null, nullable: true, unit: kg m^2, min: 0.000000001, max: 1000,
                     doc: "Of each wheel. Null is 0.9, or less where that would be too much for a small trailer."}
    wheelDamping:   {value: 0.2, unit: 1/s, min: 0, max: 20, doc: The share of its spin that a wheel loses in a second.}
    wheelX:         {value: 0.97, unit: m, min: 0.01, max: 10,
                     doc: "Wheels sit this far to each side. Wider resists tipping."}
    axleZ:          {value: -0.54, unit: m, min: -20, max: 20,
                     doc: "Further back puts more weight on the drawbar and steadies the trailer."}
    axleY:          {value: 0.24, unit: m, min: -5, max: 5, doc: "Hub height at rest. Higher lowers the body."}
    castRadiusFrac: {value: 0.5, unit: x radius, min: 0.01, max: 1,
                     doc: "Size of the cast sphere. Larger rolls over edges more smoothly."}
  Suspension:
    loadShare:    {value: 0.91, unit: share, min: 0.05, max: 1,
                   doc: "Share of the weight that the springs are sized for. The drawbar carries the rest."}
    sag:          {value: 0.09, unit: m, min: 0.0005, below: suspMax,
                   doc: "How far the load compresses the springs. Less is stiffer."}
    dampingRatio: {value: 0.9, unit: ratio, min: 0, max: 5, doc: "1 is critical. Lower bounces."}
    suspMin:      {value: 0.06, unit: m, min: 0, below: suspMax, doc: "The bump stop. Higher bottoms out sooner."}
    suspMax:      {value: 0.22, unit: m, min: 0.002, max: 3, doc: "Full droop. More gives longer travel."}
    antiRoll:     {value: 300, unit: N/m, min: 0, max: 100000,
                   doc: "Higher leans less. A tall 1,100 kg caravan wants about 1,500."}
  Brakes:
    brakeTorque:  {value: 1200, unit: Nm, min: 0, max: 1000000,
                   doc: "For each wheel, as parking brake and overrun brake. 1,100 kg wants about 4,000."}
    linkedBrakes: {value: false, type: bool, doc: "Whether the pedal and the handbrake brake it, as on a semi-trailer."}
    overrun:      {value: false, type: bool,
                   doc: "Whether the trailer brakes when it pushes its tractor. Without it a heavy one jackknifes
                         downhill."}
    overrunStart: {value: 0.8, unit: m/s^2, min: 0, max: 50,
                   doc: "The push, divided by the trailer's mass, at which the brake begins."}
    overrunRange: {value: 4, unit: m/s^2, min: 0.01, max: 50,
                   doc: "This much more gives full brake. Less bites harder."}
    brakeEase:    {value: 0.3, unit: per 1/60 s, above: 0, max: 1,
                   doc: "Share of the way to its target that the brake moves. Higher snatches."}
  Coupling:
    hitchLocalOnTrailer: {value: [0, 0.38, 1.9], type: vec3, unit: m, min: -20, max: 20,
                          doc: "The coupler, in the trailer's frame. A longer drawbar tracks more steadily."}
    hitchLocalOnTractor: {value: null, type: vec3, nullable: true, unit: m, min: -25, max: 25,
                          doc: "The ball, in the tractor's frame. Null puts it at coupler height, just behind the
                                tractor's collider, or for a fifth wheel over its rear axle."}
    tractorRide:         {value: null, nullable: true, unit: m, min: 0, max: 10,
                          doc: "The tractor's centre height, for placing the ball. Higher lowers the ball. Null is its
                                restHeight, or 0 for a trailer."}
    ballBehind:          {value: 0.1, unit: m, min: 0, max: 5,
                          doc: "Gap from the tractor's box to the ball. More allows a tighter fold."}
    constraint:          {value: {type: swingTwist, yaw: 70, tilt: 25}, type: Joint, doc: "The joint at the ball."}
    reach:               {value: 0.9, unit: m, min: 0, max: 20,
                          doc: "The coupler must be this near the ball to attach. The trailer is slid the rest of the
                                way."}
    attachMaxSpeed:      {value: 1.5, unit: m/s, min: 0, max: 200,
                          doc: "The tractor must be slower than this to attach."}
    detachMaxSpeed:      {value: 3, unit: m/s, min: 0, max: 200, doc: "canDetach is true under this speed."}
    attachYawFrac:       {value: 0.9, unit: x yaw, min: 0, max: 1,
                          doc: "The fold must be within this share of the yaw limit to attach."}
    teleportGap:         {value: 1, unit: m, min: 0.05, max: 20,
                          doc: "A wider gap from ball to coupler means that one was moved, and the hitch lets go. Too
                                small lets go in a crash."}
    pendingAttachSteps:  {value: 1500, type: int, unit: steps, min: 0, max: 1000000,
                          doc: "How long a restored trailer on solid ground keeps trying to attach."}
  Water:
    waterFloatOffset: {value: 0, unit: m, min: -5, max: 5,
                       doc: "Lift starts when water is this far under the hubs. More floats higher."}
    waterBuoyancy:    {value: 25, unit: 1/s^2, min: 0, max: 200,
                       doc: "Lift for each metre of depth. More floats higher; 0 sinks."}
    waterDamping:     {value: 4, unit: 1/s, min: 0, max: 20, doc: "Lower bobs and rocks for longer."}
    waterMaxLift:     {value: 22, unit: m/s^2, min: 0, max: 200, doc: "Caps the lift. Under gravity it sinks."}
    waterDrag:        {value: 1, unit: m/s^2, min: 0, max: 100, doc: Steady slowing in water.}
    waterDragK:       {value: 0.9, unit: 1/s, min: 0, max: 20, doc: Slowing that grows with speed.}
  Parking:
    parkClearance:   {value: 0.25, unit: m, min: 0, max: 10, doc: "Drop height when placed."}
    parkPinSpeed:    {value: 0.35, unit: m/s, min: 0, max: 5,
                      doc: "An unhitched trailer under this is pinned, since tyres creep on a slope."}
    sleepSpeed:      {value: 0.05, unit: m/s, min: 0, max: 5, doc: "It may sleep while it moves slower than this."}
    sleepSpin:       {value: 0.05, unit: rad/s, min: 0, max: 5, doc: "It must also turn slower than this."}
    sleepAfterSteps: {value: 45, type: int, unit: steps, min: 0, max: 100000,
                      doc: "How long it must stay that calm. Sooner can freeze it low on its springs."}
    restlessTime:    {value: 2, unit: s, min: 0, max: 60,
                      doc: "A trailer still awake after this long at rest sleeps by Jolt's test, along with its load.
                            Lower can freeze it low on its springs."}
    reseatBelow:     {value: 0.3, unit: m, min: 0, max: 1000000,
                      doc: "A save further under the ground than this is put back on it."}
    reseatAbove:     {value: 6, unit: m, min: 0, max: 1000000,
                      doc: "So is a save further over the ground than this. Raise it for trailers parked on high
                            bridges."}
