doc: Three trailers in a row follow their car, park as one, and part in the middle.
trailers: [{}, {mass: 500}, {}]
script:
  - {steps: 30}
  - {do: attach}
  - {do: attach, trailer: 1}
  - {do: attach, trailer: 2}
  - {steps: 300, input: {cruiseKmh: 22, steer: 0.4}}
  - {do: snapshot}
  # Each trailer of one length cuts the bend by about the same angle.
  - {steps: 240, input: {cruiseKmh: 22, steer: 0.4},
     expect: {trailer1.hitchAngle: &fold {is: 15, within: 2}, trailer2.hitchAngle: *fold}}
  - {steps: 240, input: {cruiseKmh: 22}}
  - {steps: 200, input: {brake: 1}, until: {speedKmh: {max: 0.5}}}
  - {steps: 240, expect: {asleep: true, trailer2.asleep: true}}
  - {do: detach, trailer: 1}
  - {do: snapshot}
  - {steps: 180, input: {throttle: 0.5}, expect: {trailer.moved: {min: 10}, trailer2.moved: {max: 0.1}, trailer2.attached: true}}
