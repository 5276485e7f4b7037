doc: A motorcycle stands by itself, leans as far as its turn asks, and rides out a knock. On ice it leans less and stays up.
vehicle: {preset: motorcycle}
script:
  - {steps: 180, expect: {asleep: true, tilt: {max: 0.5}}}
  - {steps: 400, input: {cruiseKmh: 54}, until: {speedKmh: {min: 52}}}
cases:
  dry:
    then:
      - {steps: 60, input: {cruiseKmh: 54, steer: 1}}
      - {do: snapshot}
      # At 15 m/s, a lean of 38 degrees balances a radius of 29 m.
      - {steps: 120, input: {cruiseKmh: 54, steer: 1}, expect: {roll: {is: 38, within: 4}, radius: {is: 29, within: 12%}}}
      - {steps: 120, input: {cruiseKmh: 54}, expect: {peak(roll): {max: 42}, roll: {is: 0, within: 0.5}}}
      - {do: kick, spin: [3, 0, 3]}
      - {steps: 180, input: {cruiseKmh: 54}, expect: {peak(roll): {max: 45}, roll: {is: 0, within: 1}}}
      - {steps: 200, input: {brake: 1}, until: {speedKmh: {max: 0.5}}}
      - {steps: 180}
    expect: {asleep: true, tilt: {max: 1}}
  ice:
    then:
      - {steps: 240, surface: ice, input: {throttle: 0.1, steer: 1}}
    expect: {peak(roll): {min: 2, max: 10}}
  hills:
    terrain: {kind: hills, amplitude: 3, wavelength: 50, cell: 2}
    then:
      - {steps: 420, input: {cruiseKmh: 60, steer: {amplitude: 0.6, period: 4}}}
    expect: {peak(roll): {min: 15, max: 45}, speedKmh: {min: 50}}
