doc: The handbrake's extra slowing scales with grip.
script:
  - {steps: 900, input: {throttle: 1}, surface: asphalt, until: {speedKmh: {min: 100}}}
  - {steps: 900, input: {handbrake: true}, until: {speedKmh: {max: 1}}}
cases:
  asphalt: {expect: {distance: {is: 23, within: 10%}}}
  ice:     {surface: ice, expect: {distance: {min: 1.7 * asphalt}}}
