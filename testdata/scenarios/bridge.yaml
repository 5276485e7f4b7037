doc: On a bridge, the deck is the ground, whatever lies under it.
bodies:
  - {kind: box, x: 128, y: 9.5, z: 300, half: [8, 0.5, 200]}
vehicle: {spawn: {x: 128, y: 11.2, z: 128}}
script:
  - {steps: 180}
cases:
  overWater:
    water: [{level: 2}]
    then:
      - {steps: 720, input: {throttle: 1}, expect: {max(inWater): false, speedKmh: {min: 100, max: 104}}}
  flipped:
    then:
      - {steps: 30, input: {throttle: 0.5}, expect: {wheel0.contactY: &deck {is: 10, within: 0.01}, wheel3.contactY: *deck}}
      - {do: teleport, x: 128, y: 11.8, z: 140, yaw: 30, roll: 55}
      - {do: flip, expect: {y: {min: 11, max: 12.5}, tilt: {max: 0.001}, heading: {is: 30, within: 0.01}}}
      - {steps: 180, expect: {y: {is: 11.02, within: 0.02}, asleep: true}}
