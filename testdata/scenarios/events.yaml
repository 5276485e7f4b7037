doc: Collisions and triggers report the same events in the same order, and wheels ignore triggers.
world: {collisionEvents: true}
script:
  - {steps: 240, input: {cruiseKmh: 36}}
cases:
  open:
    then: [{steps: 180, input: {cruiseKmh: 36}, expect: {sum(collisions): 0, sum(entered): 0}}]
  gate:
    # The first trigger is too low to reach the body, so only the wheels pass through it.
    bodies: [{kind: trigger, x: 128, z: 175, half: [5, 0.2, 2]}, {kind: trigger, x: 128, z: 175, half: [5, 2, 2]}]
    then: [{steps: 180, input: {cruiseKmh: 36}, expect: {sum(entered): 1, sum(left): 1, max(y): open, z: open}}]
  wall:
    bodies: [{kind: box, x: 128, z: 175, half: [5, 2, 0.5]}]
    then: [{steps: 120, input: {cruiseKmh: 36}, expect: {max(impactSpeed): {is: 10, within: 5%}, max(z): {max: 172}}}]
  crates:
    bodies: [{kind: crate, x: 127, z: 170, half: [0.45, 0.45, 0.45], mass: 20, count: 3, spacing: [1, 0, 0]}]
    then: [{steps: 180, input: {cruiseKmh: 36}, expect: {max(collisions): {min: 3}}}]
