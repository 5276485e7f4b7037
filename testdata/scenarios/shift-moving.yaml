doc: Shifting the origin under a moving car and trailer leaves them on their path.
terrain: {kind: hills, amplitude: 1, wavelength: 60}
trailer: {}
patches: [{surface: gravel, z: [190, 400]}]
script:
  - {steps: 180}
  - {do: attach}
  - {steps: 300, input: &drive {cruiseKmh: 50, steer: 0.02}}
cases:
  unshifted:
    then: [{steps: 180, input: *drive}]
  shifted:
    then:
      - {do: shiftOrigin, expect: {moved: {max: 0.0001}, trailer.moved: {max: 0.0001}, originZ: {min: 160}}}
      - steps: 180
        input: *drive
        expect:
          x: &same {is: unshifted, within: 0.02}
          z: *same
          peak(jolt): {max: 1.1 * unshifted}
          wheel0.surface: gravel
          attached: true
