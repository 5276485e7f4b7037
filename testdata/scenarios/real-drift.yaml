doc: Under power, a rear-drive car swings its tail out and can hold it there, unless its aids are on. A front-drive car pushes its nose wide.
script:
  - {steps: 600, input: {throttle: 0.6}, until: {speedKmh: {min: 35}}}
  - {steps: 90, input: {cruiseKmh: 35, steer: 0.5}}
  - {steps: 60, input: {throttle: 1, steer: 0.5}}
cases:
  rear:
    vehicle: {preset: roadster, tractionControl: false, stabilityControl: false}
    expect: {peak(wheel2.latSlip): {min: 15}, max(tilt): {max: 8}}
  held:
    surface: wetAsphalt
    vehicle: {preset: roadster, tractionControl: false, countersteer: true}
    then:
      - {steps: 60, input: {throttle: 1, steer: 1}}
      - steps: 240
        input: {throttle: 1, steer: 1}
        expect: {min(wheel2.latSlip): {min: 8}, max(wheel2.latSlip): {max: 55}, min(fwdSpeed): {min: 5}}
  aided:
    vehicle: {preset: roadster, stabilityControl: true}
    expect: {peak(wheel2.latSlip): {max: 10}}
  front:
    vehicle: {preset: cityCar, tractionControl: false, stabilityControl: false}
    expect: {peak(wheel2.latSlip): {max: 6}, peak(turned): {below: rear}}
