doc: Tunes a world, from its fixed step to its caches.
groups:
  Stepping:
    fixedDt:        {value: 0.016666666666666666, unit: s, min: 0.001, max: 0.05,
                     doc: "Length of one step. The vehicle is tuned at 60 Hz; shorter steps cost more and respond the
                           same."}
    maxSteps:       {value: 5, type: int, unit: steps, min: 1, max: 1000, tuning: false,
                     doc: "Most steps in one frame. Time beyond them is dropped, so that a slow frame cannot cause a
                           slower one."}
    collisionSteps: {value: 1, type: int, min: 1, max: 4,
                     doc: "The least collision passes in each step. Under 48 Hz the kit takes more. Each costs as
                           much as a step."}
    gravity:        {value: null, type: vec3, nullable: true, unit: m/s^2, min: -100, max: 100,
                     doc: "Null is Jolt's, 9.81 downward. Weaker gravity lifts the car on its springs and lengthens
                           jumps."}
    workerThreads:  {value: 0, type: int, min: 0, max: 16, tuning: false,
                     doc: "Threads that help the stepping one, with the same results. JS needs a multithread build of
                           jolt-physics for it."}
  Capacity:
    maxBodies:             {value: null, type: int, nullable: true, unit: bodies, min: 1, max: 65536, tuning: false,
                            doc: "Null is jolt-physics' 10,240. Creating a body beyond it is an error."}
    maxBodyPairs:          {value: null, type: int, nullable: true, min: 16, max: 262144,
                            doc: "Pairs of bodies that are near each other. Null is 24,576 with the other defaults. More
                                  fit while there are few contacts. A step that needs more fails."}
    maxContactConstraints: {value: null, type: int, nullable: true, min: 16, max: 65536,
                            doc: "Contacts of bodies that are awake. Null is 20,480, or 10,240 if maxBodies is at most
                                  1,024. Each takes 1.3 kB. A step that needs more fails."}
  Ground:
    groundFriction:       {value: 1, min: 0, max: 10,
                           doc: "Friction of heightfields. Tyres grip by the square root of it."}
    staticFriction:       {value: 0.75, min: 0, max: 10,
                           doc: "Friction of static boxes, compounds and meshes that give none. At the default, tyres
                                 grip them as they grip terrain. Any other value counts for tyres too."}
    convexRadius:         {value: 0.05, unit: m, min: 0, max: 1,
                           doc: "Rounding of the edges of boxes and cylinders. Sharper edges cost more to collide."}
    heightRange:          {value: [-100000, 100000], type: HeightRange, tuning: false,
                           doc: "A heightfield sample outside this window is refused. Narrow it to catch a broken
                                 terrain function."}
    heightfieldBlockSize: {value: 2, type: int, unit: cells, min: 2, max: 8,
                           doc: "Cells along a side of a heightfield's smallest block. Larger builds faster and stores
                                 heights less exactly."}
  Budgets:
    boxCacheMax:    {value: 512, type: int, unit: shapes, min: 1, max: 65536, tuning: false,
                     doc: "Box shapes kept for reuse. Raise it when props come in more sizes than this."}
    meshCacheMax:   {value: 64, type: int, unit: shapes, min: 1, max: 65536, tuning: false,
                     doc: "Mesh shapes kept by key, beyond those in use. Raise it when meshes are rebuilt often; each
                           holds memory."}
    retirePerFrame: {value: 64, type: int, unit: bodies, min: 1, max: 65536, tuning: false,
                     doc: "Retired bodies destroyed by one pump. Hundreds at once stall a frame."}
    maxRayLength:   {value: 1000, unit: m, min: 1, max: 100000,
                     doc: "A longer ray is refused. It is also how far down the fell-through net looks for a floor."}
  Events:
    collisionEvents: {value: false, type: bool, tuning: false,
                      doc: "Whether to report collisions. In JS it costs a callback for each contact, and needs
                            workerThreads 0."}
    minImpactSpeed:  {value: 0.5, unit: m/s, min: 0, max: 500, tuning: false,
                      doc: "Gentler touches are not reported. At 0, a prop that wakes up reports the floor it lies on."}
