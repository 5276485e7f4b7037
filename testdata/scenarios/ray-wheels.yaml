doc: Ray wheels, also cast less often, drive like sphere wheels on smooth ground.
terrain: {kind: hills, amplitude: 1, wavelength: 80}
script:
  - {steps: 180, expect: {height: {is: 1.02, within: 0.01}, asleep: true}}
  - {steps: 420, input: {throttle: 1, steer: {amplitude: 0.1, period: 3}}}
cases:
  sphere: {}
  ray:
    vehicle: {wheelCast: ray}
    expect: &alike {distance: {is: sphere, within: 2%}, max(tilt): {max: sphere + 1}}
  rayEveryThirdStep:
    vehicle: {wheelCast: ray, castInterval: 3}
    expect: *alike
