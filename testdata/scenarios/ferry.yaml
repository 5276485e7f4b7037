doc: A car parked on a moving platform rides along, and its pedals work as on still ground.
terrain: {kind: grade, angle: -3}
world: {groundFriction: 0}
bodies: [{kind: crate, x: 128, y: 0.26, z: 128, half: [6, 0.25, 20], pitch: -3, mass: 20000}]
vehicle: {spawn: {x: 128, y: 1.9, z: 128}}
script:
  - {steps: 120}
  - {do: snapshot}
  - {steps: 300, expect: {speedKmh: {min: 8}, peak(fwdSpeed): {max: 0.1}, peak(wheel0.spinRate): {max: 0.01}}}
  - {steps: 30, input: {brake: 1}, expect: {reversing: true, fwdSpeed: {max: -0.5}, vz: {min: 0.5}}}
