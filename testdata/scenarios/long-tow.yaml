doc: Five minutes of towing over streamed hills, through crates, barrels, gates, a ford and changing weather.
terrain:
  kind: hills
  amplitude: 0.6
  wavelength: 90
  points: [[400, 0], [700, 25], [1000, 5], [1200, 5], [1260, 0], [1300, 0], [1360, 5], [2000, 40], [2600, -10], [3200, 10]]
world: {collisionEvents: true}
surface: dirt
patches:
  - {surface: gravel, z: [500, 900]}
  - {surface: grass, z: [1100, 1500]}
  - {surface: ice, z: [2000, 2050]}
  - {surface: snow, z: [1800, 2300]}
water: [{level: 0.4, z: [1200, 1360]}]
# The props stand where a corner of the car knocks them aside.
bodies:
  - {kind: crate, x: 126.5, z: 300, half: [0.4, 0.4, 0.4], mass: 15, count: 12, spacing: [0, 0, 230]}
  - {kind: barrel, x: 129.4, z: 420, radius: 0.3, halfHeight: 0.45, mass: 20, count: 12, spacing: [0, 0, 230]}
  - {kind: compound, x: 140, z: 200, half: [0.3, 3, 0.3], count: 60, spacing: [0, 0, 30]}
  - {kind: trigger, x: 128, z: 250, half: [30, 5, 1], count: 6, spacing: [0, 0, 500]}
trailer: {mass: 500, overrun: true}
script:
  - {steps: 180}
  - {do: attach}
  - {steps: 5820, input: &onward {cruiseKmh: 45, steer: {lane: 128}}, expect: {sum(collisions): {min: 5}, sum(entered): {min: 6}, max(inWater): true}}
  - {do: shiftOrigin}
  - {steps: 6000, input: *onward, wetness: 1, expect: {max(tilt): {max: 20}, attached: true}}
  - {steps: 5640, input: *onward, wetness: 0.4, expect: {z: {min: 3400}, max(trailer.tilt): {max: 25}, attached: true}}
  - {steps: 360, input: {brake: 1}, expect: {asleep: true, trailer.asleep: true}}
