doc: A car left alone settles on its springs and sleeps, on the flat, on a slope and against a loose prop.
cases:
  flat:
    then:
      - steps: 180
        expect:
          asleep: true
          wheel0.suspension: &rest {min: 0.66, max: 0.7}
          wheel1.suspension: *rest
          wheel2.suspension: *rest
          wheel3.suspension: *rest
          height: {is: 1.02, within: 0.01}
  slope:
    terrain: &slope {kind: grade, angle: 15}
    then:
      - {steps: 180}
      - {steps: 1200, expect: &still {max(moved): {below: 0.005}, asleep: true}}
  handbrakeHeld:
    terrain: *slope
    then: [{steps: 180}, {steps: 1200, input: {handbrake: true}, expect: *still}]
  brakeHeld:
    terrain: *slope
    # Braking to a stop first, so that the held pedal is no fresh press, which would reverse.
    then:
      - {steps: 90, input: {throttle: 1}}
      - {steps: 240, input: {brake: 1}}
      - {steps: 1200, input: {brake: 1}, expect: *still}
  steerHeld:
    terrain: *slope
    then: [{steps: 180}, {steps: 1200, input: {steer: 1}, expect: *still}]
  steepAfterBraking:
    terrain: {kind: grade, angle: 25}
    then:
      - {steps: 120, input: {throttle: 1}}
      - {steps: 300, input: {brake: 1}}
      - {steps: 300, input: {brake: 1}, expect: *still}
  crateOnTheBumper:
    terrain: {kind: grade, angle: 10}
    bodies: [{kind: crate, x: 128, z: 133, half: [0.4, 0.4, 0.4], pitch: 10, mass: 15}]
    then:
      - {steps: 240, input: {cruiseKmh: 4}}
      - {steps: 300, input: {handbrake: true}}
      - {steps: 300, expect: *still}
  loadedTrailer:
    trailer: {}
    bodies: [{kind: crate, x: 128, y: 1.32, z: 122.5, half: [0.3, 0.3, 0.3], mass: 40}]
    then:
      - {steps: 300, expect: {trailer.asleep: true}}
      - {do: attach}
      - {steps: 120, input: {cruiseKmh: 10}}
      - {steps: 360, input: {handbrake: true}, expect: {asleep: true, trailer.asleep: true}}
