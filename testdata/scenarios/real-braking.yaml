doc: ABS stops a real car at its tyres' peak grip and keeps it steerable. Locked wheels slide further, and straight on.
vehicle: {preset: roadster}
script:
  - {steps: 900, input: {throttle: 1}, until: {speedKmh: {min: 100}}, surface: asphalt}
cases:
  # v² / 2μg is 41.4 m.
  abs:
    then: &stop [{steps: 1200, input: {brake: 1}, until: {fwdSpeed: {max: 0.3}}}]
    expect: {distance: {is: 41.4, within: 10%}, peak(turned): {max: 1}}
  locked:
    vehicle: &noAbs {preset: roadster, abs: false}
    then:
      - {steps: 60, input: {brake: 1}, expect: {wheel0.spinRate: {is: 0, within: 0.5}, speedKmh: {min: 60}}}
      - {steps: 600, input: {brake: 1}, until: {fwdSpeed: {max: 0.3}}}
    expect: {z: {above: abs + 1}}
  snow: {surface: snow, then: *stop, expect: {distance: {min: 2 * abs}}}
  absSteering:
    then: [{steps: 90, input: {brake: 1, steer: 1}}]
    expect: {peak(turned): {min: 8}}
  lockedSteering:
    vehicle: *noAbs
    then: [{steps: 30, input: {brake: 1}}, {steps: 90, input: {brake: 1, steer: 1}}]
    expect: {peak(turned): {max: 3}}
  handbrake:
    then: [{steps: 60, input: {handbrake: true}, expect: {wheel2.spinRate: {is: 0, within: 0.5}}}]
  lightHandbrake:
    then: [{steps: 60, input: {handbrakeLevel: 15%}}]
    expect: {wheel2.spinRate: {min: 60}, speedKmh: {above: handbrake, max: 97}}
