doc: Full throttle from rest.
script:
  - {steps: 180}
  - {steps: 360, input: {throttle: 1}, expect: {speedKmh: {min: 86, max: 95}}}
  - {steps: 1440, input: {throttle: 1}, expect: {speedKmh: {min: 100, max: 104}}}
