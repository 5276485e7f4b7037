doc: A heavy drawbar does not ratchet the rear springs down, and the pair sleeps.
trailer: {mass: 1100, antiRoll: 1500, brakeTorque: 4000}
script:
  - {steps: 180}
  - {do: attach}
  - {steps: 180}
  - {steps: 780, expect: {range(wheel2.suspension): {below: 0.002}, range(wheel3.suspension): {below: 0.002}, asleep: true, trailer.asleep: true}}
