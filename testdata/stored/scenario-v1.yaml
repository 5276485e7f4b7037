doc: A scenario as the first release read it.
terrain: {kind: hills, amplitude: 3, wavelength: 40}
surface: gravel
wetness: 0.5
vehicle: {mass: 1500}
trailer: {mass: 400}
script:
  - {steps: 180}
  - {do: attach}
  - {steps: 360, input: {throttle: 1, steer: 0.2}, expect: {speedKmh: {min: 30}}}
