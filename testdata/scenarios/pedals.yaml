doc: The brake stops the car in either direction, and only a fresh press reverses it.
script:
  - {steps: 180}
cases:
  heldThenFresh:
    then:
      - {steps: 180, input: {throttle: 1}}
      - {steps: 480, input: {brake: 1}, expect: {fwdSpeed: {is: 0, within: 0.01}, min(fwdSpeed): {min: -0.3}, max(braking): true}}
      - {steps: 10}
      - {steps: 120, input: {brake: 1}, expect: {fwdSpeed: {is: -10.5, within: 5%}, reversing: true}}
  brakeInReverse:
    then:
      - {steps: 120, input: {throttle: 1, reverse: true}, expect: {fwdSpeed: {max: -5}}}
      - {steps: 240, input: {brake: 1, reverse: true}, expect: {fwdSpeed: {is: 0, within: 0.01}, distance: {max: 10}}}
  releasedAsItStops:
    then:
      - {steps: 180, input: {throttle: 1}}
      - {steps: 300, input: {brake: 1}, until: {fwdSpeed: {max: 0.3}}, expect: {pitch: {max: -1}}}
      - {steps: 300, until: {asleep: true}, expect: {tilt: {max: 0.2}}}
