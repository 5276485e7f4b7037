# Levels and cars from models: their fixed figures.

constants:
  maxModelDepth:     {value: 256, type: int, export: true, doc: How deeply the nodes of a model may be nested.}
  maxModelNodes:     {value: 200000, type: int, export: true,
                      doc: "The most nodes and parts that a model has, together."}
  maxModelNames:     {value: 256, type: int, doc: The most names in one option.}
  maxLevelTriangles: {value: 500000, type: int, doc: "The largest level, with each instance counted."}
  maxCarTriangles:   {value: 1000000, type: int, doc: The largest model of a car.}
  levelGap:          {value: 0.005, unit: m, doc: Parts of a level that are this near touch.}
  levelSliver:       {value: 0.0004, unit: m,
                      doc: "A narrower triangle is dropped, since its normal is mostly rounding."}
  levelTuck:         {value: 0.05, unit: m, doc: How far under a surface the edge of a buried face is put.}
  levelMostTuck:     {value: 0.6, unit: m, doc: The furthest that a ramp is continued to get there.}
  levelEndShare:     {value: 0.02, doc: How near its ends an edge is checked for being buried.}
  levelSmoothCosine: {value: 0.9962, doc: The cosine of the sharpest bend that Jolt slides a body over.}
  levelBendCosine:   {value: 0.7, doc: The cosine of the sharpest bend that still counts as one surface.}
  levelFoldCosine:   {value: 0.99, doc: The cosine within which two triangles lie flat on each other.}
  levelWork:         {value: 1500, doc: How many looks at neighbours mending a level may take for each triangle.}
  levelLeastWork:    {value: 20000000, doc: How many more it may take in all.}
  surfaceReach:      {value: 0.02, unit: m, doc: How far from a wheel's contact its triangle is looked for at first.}
  treeLeafSize:      {value: 4, type: int, doc: The most triangles in a leaf of a level's tree.}
  wheelRoundness:    {value: 0.12, doc: The share of its radius by which a model's wheel may be out of round.}
  wheelWidest:       {value: 3, unit: x radius, doc: The widest part that is taken for a wheel.}
  wheelHighest:      {value: 0.5, unit: x radius, doc: How far over the model's lowest point a wheel may end.}
  wheelTreadShare:   {value: 0.9, doc: How far out from a wheel's hub the points lie that its axle is found by.}
  wheelLeastWobble:  {value: 0.002, unit: m, doc: A wheel is straightened only if that makes its tread this much narrower.}
  wheelLeastGain:    {value: 0.2, doc: "It must also gain this share of its width for each radian, which a ball does not."}
  wheelTurnCosine:   {value: 0.5, doc: The cosine of the furthest that a model's wheel is turned to straighten it.}
  axleFirstStep:     {value: 0.125, unit: rad, doc: The first step of the search for a wheel's axle.}
  axleLastStep:      {value: 0.0001, unit: rad, doc: The step at which that search ends.}
  axleMostSteps:     {value: 64, type: int, doc: The most steps that it takes.}
  leastClearance:    {value: 0.5, unit: x radius, doc: The least room under a fitted collider.}
  trimmedShare:      {value: 0.01,
                      doc: "The share of a body's surface, such as a mirror, that may stick out of a side."}
  aerialWidth:       {value: 0.05, unit: m, doc: What is narrower from above may also stick out of a body's ends.}
  trimBins:          {value: 256, type: int, doc: How many slices a body is cut into to find that share.}
  stanceRounds:      {value: 8, type: int, doc: How often a fitted car's springs and centre of mass are matched.}
  mostWheels:        {value: 16, type: int, doc: The most wheels that a vehicle has.}
  mostSuspFrequency: {value: 10, unit: Hz, doc: The stiffest spring that a vehicle has.}
