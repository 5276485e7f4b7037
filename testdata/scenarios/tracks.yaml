doc: A tracked vehicle turns on the spot, runs straight, climbs a steep hill and stops.
vehicle: {preset: tank}
script:
  - {steps: 180}
cases:
  flat:
    then:
      - {steps: 60, input: {steer: 1}}
      - {do: snapshot}
      # trackTurnRate is 0.9 rad/s, and right is clockwise.
      - {steps: 120, input: {steer: 1}, expect: {turned: {is: -103, within: 5%}, moved: {max: 0.05}}}
      - {steps: 180, expect: {asleep: true}}
      - {steps: 600, input: {throttle: 1}, until: {speedKmh: {min: 36}}, expect: {turned: {is: 0, within: 0.5}}}
      - {steps: 200, input: {brake: 1}, until: {speedKmh: {max: 0.5}}}
    # From 10 m/s, with a grip of 0.9.
    expect: {distance: {is: 5.66, within: 5%}}
  hill:
    terrain: {kind: grade, angle: 20}
    then:
      - {steps: 120, expect: {moved: {max: 0.005}}}
      - {steps: 360, input: {throttle: 1}}
    expect: {change(z): {min: 6}}
