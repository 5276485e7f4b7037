doc: A manual gearbox changes one gear for each press, holds its gear at the rev limit, and revs freely in neutral.
vehicle: {preset: roadster, gearbox: manual}
script:
  - {steps: 120}
  # First gear reaches 59.7 km/h at 7,500 rpm.
  - steps: 360
    input: {throttle: 1}
    expect: {gear: 1, speedKmh: {is: 59.7, within: 5%}, max(rpm): {max: 7650}}
  - {steps: 90, input: {throttle: 1, shift: 1}, expect: {gear: 2, speedKmh: {min: 65}}}
  - {steps: 30, input: {throttle: 1}}
  - {steps: 30, input: {shift: 1}, expect: {gear: 3}}
  - {do: snapshot}
  - {steps: 30, input: {shift: 1}, expect: {gear: 3}}
  - {steps: 300, input: {brake: 1}, until: {speedKmh: {max: 20}}, expect: {gear: 3}}
  - {steps: 30, input: {shift: -1}, expect: {gear: 2}}
  - {steps: 1}
  - {steps: 30, input: {shift: -1}, expect: {gear: 1}}
  - {steps: 1}
  - {steps: 30, input: {shift: -1}, expect: {gear: 0}}
  - {steps: 120, input: {throttle: 1}, expect: {gear: 0, max(rpm): {min: 7000, max: 7650}, change(speedKmh): {max: 0}}}
