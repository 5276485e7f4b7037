doc: Full right lock at 3 m/s.
script:
  - {steps: 180}
  - {steps: 180, input: {cruiseKmh: 10.8, steer: 1}, expect: {change(x): {max: -1}}}
  - {steps: 360, input: {cruiseKmh: 10.8, steer: 1}, expect: {radius: {is: 5.98, within: 5%}, turned: {max: -90}}}
