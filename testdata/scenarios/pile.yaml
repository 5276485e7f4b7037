doc: Two cars plough into a wall of crates and a row of barrels, which gives worker threads many contacts to share.
vehicles: [{}, {spawn: {x: 132, z: 126}, preset: pickup}]
bodies:
  - {kind: crate, x: 126, y: 0.4, z: 150, half: &crate [0.4, 0.4, 0.4], mass: 20, count: 10, spacing: &row [0.85, 0, 0]}
  - {kind: crate, x: 126.4, y: 1.2, z: 150, half: *crate, mass: 20, count: 9, spacing: *row}
  - {kind: crate, x: 126.8, y: 2, z: 150, half: *crate, mass: 20, count: 8, spacing: *row}
  - {kind: barrel, x: 126, z: 156, radius: 0.3, halfHeight: 0.45, mass: 30, count: 10, spacing: *row}
script:
  - {steps: 300, input: {throttle: 1}, expect: {z: {min: 160}, vehicle1.z: {min: 160}, speedKmh: {max: 80}}}
