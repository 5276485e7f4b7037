doc: Full lock and full throttle, with and without the lowered centre of mass.
script:
  - {steps: 180}
  - {steps: 600, input: {throttle: 1, steer: 1}}
cases:
  lowered: {expect: {max(tilt): {max: 14}}}
  centred: {vehicle: {comDrop: 0}, expect: {max(tilt): {above: 45}}}
