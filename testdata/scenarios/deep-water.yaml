doc: A car in deep water floats with its roof dry, and drives out of a lake.
cases:
  afloat:
    water: [{level: 10}]
    vehicle: {spawn: {x: 128, y: 10.5, z: 128}}
    expect: {inWater: true, y: {is: 9.75, within: 0.02}}
    then: [{steps: 360}]
  ford:
    terrain: {kind: profile, points: [[140, 0], [156, -1.2], [172, -1.2], [188, 0]]}
    water: [{level: -0.3}]
    then:
      - {steps: 600, input: {throttle: 1}, until: {z: {min: 168}}, expect: {inWater: true, speedKmh: {min: 5, max: 40}}}
      - {steps: 600, input: {throttle: 1}, until: {z: {min: 200}}, expect: {inWater: false}}
  flipped:
    water: [{level: 10}]
    vehicle: {spawn: {x: 128, y: 10.5, z: 128}}
    then:
      - {steps: 120}
      - {do: flip}
      - {steps: 30, expect: {min(y): {min: 9.5}}}
