doc: The steering taper steers the car, and not only the drawn wheel.
script:
  - {steps: 900, input: {throttle: 1}, until: {speedKmh: {min: 100}}}
  - {steps: 90, input: {throttle: 1, steer: 0.2}}
cases:
  full:    {vehicle: {highSpeedSteer: 1}, expect: {steerAngle: {is: 6.8, within: 1%}, peak(turned): {min: 10}}}
  tapered: {vehicle: {highSpeedSteer: 0.1}, expect: {steerAngle: {is: 0.68, within: 1%}, peak(turned): {min: 1, max: 0.5 * full}}}
