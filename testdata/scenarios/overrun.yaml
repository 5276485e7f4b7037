doc: A heavy trailer jackknifes when braked in a downhill bend, unless it brakes too.
terrain: {kind: grade, angle: -15}
# With no taper, a steer of 0.15 is 0.15 of the lock at any speed.
vehicle: {highSpeedSteer: 1}
script:
  - {steps: 180}
  - {do: attach}
  - {steps: 600, input: {throttle: 1}, until: {speedKmh: {min: 60}}}
  - {steps: 60, input: {steer: 0.15}}
  - {steps: 360, input: {brake: 1, steer: 0.15}}
cases:
  unbraked:
    trailer: {mass: 1100, antiRoll: 1500, brakeTorque: 4000}
    expect: {peak(hitchAngle): {above: 45}}
  braked:
    trailer: {mass: 1100, antiRoll: 1500, brakeTorque: 4000, overrun: true}
    expect: {peak(hitchAngle): {below: 10}, speedKmh: {max: 0.1}}
