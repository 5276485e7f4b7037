doc: A light trailer through a slalom at 50 km/h.
trailer: {}
script:
  - {steps: 180}
  - {do: attach}
  - {steps: 360, input: {cruiseKmh: 50}, expect: {speedKmh: {is: 50, within: 2}}}
  - {steps: 720, input: {cruiseKmh: 50, steer: {amplitude: 0.3, period: 3}}, expect: {peak(hitchAngle): {min: 3, below: 15}, attached: true}}
