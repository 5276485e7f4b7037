doc: Rocking dies away after a kick in roll at 10 m/s.
script:
  - {steps: 180}
  - {steps: 180, input: {cruiseKmh: 36}}
  - {do: kick, spin: [0, 0, 2.2]}
  - {steps: 240, input: {cruiseKmh: 36}, expect: {max(roll): {min: 2}, min(roll): {below: 0}, decay(roll): {below: 1}, tilt: {max: 0.2}}}
