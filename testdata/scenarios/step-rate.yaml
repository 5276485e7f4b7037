doc: Steering responds in the same time at any step rate.
cases:
  hz60:
    then:
      - {steps: 180, input: {cruiseKmh: 36}}
      - {steps: 6, name: early, input: {cruiseKmh: 36, steer: 0.5}}
      - {steps: 54, input: {cruiseKmh: 36, steer: 0.5}}
  hz120:
    world: {fixedDt: 0.008333333333333333}
    then:
      - {steps: 360, input: {cruiseKmh: 36}}
      - {steps: 12, input: {cruiseKmh: 36, steer: 0.5}, expect: {steerAngle: {is: hz60.early, within: 1%}}}
      - {steps: 108, input: {cruiseKmh: 36, steer: 0.5}, expect: {turned: {is: hz60, within: 5%}}}
