doc: Reset, hold and a refitted chassis.
bodies: [{kind: box, x: 128, z: 140, half: [5, 2, 0.5]}]
script:
  - {steps: 60, input: {throttle: 1, steer: 1}}
  - {do: reset, x: 128, z: 128, expect: {speedKmh: 0, tilt: 0, height: {is: 1.34, within: 0.001}}}
  - {do: hold, y: 3, expect: {y: {is: 3, within: 0.001}}}
  - {steps: 120}
  - {steps: 300, input: {cruiseKmh: 8}, name: stock, expect: {z: {is: 136.6, within: 0.05}}}
  - {do: reset, x: 128, z: 128}
  - {do: fitChassis, hx: 1, zMin: -2, zMax: 2.2}
  - {steps: 360, input: {cruiseKmh: 8}, expect: {z: {is: stock + 0.7, within: 0.05}}}
