doc: Each vehicle preset rests level at its restHeight, steers without tipping or spinning, stops, parks on a slope and climbs it.
# Flat, but for a slope of 15 degrees far behind the start.
terrain: {kind: profile, points: [[-1100, -53.59], [-900, 0]]}
script:
  - {steps: 180, expect: {tilt: {max: 0.3}, asleep: true}}
  - {steps: 900, input: {throttle: 1}, until: {speedKmh: {min: 80}}, expect: {seconds: {max: 10}, peak(turned): {max: 1}}}
  - {steps: 600, input: {brake: 1}, until: {fwdSpeed: {max: 0.3}}, expect: {distance: {max: 35}, peak(turned): {max: 2}}}
  - {steps: 900, input: {throttle: 1}, until: {speedKmh: {min: 80}}}
  - {do: kick, spin: [0, 0, 1.5]}
  - {steps: 120, input: {cruiseKmh: 80}, expect: {decay(roll): {below: 1}, tilt: {max: 0.5}}}
  - {steps: 240, input: {throttle: 0.5, steer: {amplitude: 1, period: 2}}, expect: {max(tilt): {max: 14}}}
  - steps: 300
    input: {throttle: 1, steer: 1}
    expect: {max(tilt): {max: 14}, peak(turned): {min: 90}, max(wheel2.latSlip): {max: 15}}
  - {do: reset, x: 128, z: -1000}
  - {steps: 300, input: {handbrake: true}, until: {asleep: true}}
  - {steps: 60, expect: {moved: 0, pitch: {is: 15, within: 3}}}
  - {steps: 180, input: {throttle: 1}, expect: {change(z): {min: 2}}}
  - {do: reset, x: 128, z: 128}
  - {steps: 300, until: {asleep: true}}
cases:
  suv:       {vehicle: {preset: suv}, expect: {height: {is: 1.02, within: 0.01}}}
  hatchback: {vehicle: {preset: hatchback}, expect: {height: {is: 0.78, within: 0.01}}}
  sportsCar: {vehicle: {preset: sportsCar}, expect: {height: {is: 0.63, within: 0.01}}}
  pickup:    {vehicle: {preset: pickup}, expect: {height: {is: 1.02, within: 0.01}}}
  truck:     {vehicle: {preset: truck}, expect: {height: {is: 1.51, within: 0.01}}}
