doc: A heavy trailer jackknifes when braked in a downhill bend, unless it brakes too.
terrain: {kind: grade, angle: -15}
script:
  - {steps: 180}
  - {do: attach}
  - {steps: 600, input: {throttle: 1}, until: {speedKmh: {min: 60}}}
cases:
  unbraked:
    trailer: &unbraked {mass: 1100, antiRoll: 1500, brakeTorque: 4000}
    then: &turnInUnderPower
      - {steps: 60, input: {throttle: 1, steer: 0.15}}
      - &brake {steps: 360, input: {brake: 1, steer: 0.15}}
    expect: &folds {peak(hitchAngle): {above: 45}}
  braked:
    trailer: &braked {mass: 1100, antiRoll: 1500, brakeTorque: 4000, overrun: true}
    then: *turnInUnderPower
    expect: &follows {peak(hitchAngle): {below: 10}, speedKmh: {max: 0.1}}
  # With no taper, 0.15 of the lock is enough to fold it while coasting.
  unbrakedCoasting:
    vehicle: {highSpeedSteer: 1}
    trailer: *unbraked
    then: &turnInCoasting [{steps: 60, input: {steer: 0.15}}, *brake]
    expect: *folds
  brakedCoasting:
    vehicle: {highSpeedSteer: 1}
    trailer: *braked
    then: *turnInCoasting
    expect: *follows
