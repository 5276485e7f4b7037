doc: The hitch refuses what is out of reach, lets go on a teleport, and stops a jackknife.
trailer: {}
script:
  - {steps: 180}
cases:
  outOfReach:
    parkBehind: 6
    then: [{do: attach, expect: {attached: false}}]
  dropOff:
    then:
      - {do: attach, expect: {towing: true}}
      - {steps: 120, input: {cruiseKmh: 15}}
      - {steps: 120, input: {handbrake: true}}
      - {do: detach, expect: {attached: false, towing: false}}
      - {steps: 180, input: {throttle: 1}, expect: {trailer.moved: {max: 0.1}, trailer.asleep: true, trailer.tilt: {max: 3}}}
  teleported:
    then:
      - {do: attach}
      - {steps: 30}
      - {do: reset, x: 180, z: 180, yaw: 90}
      - {steps: 120, expect: {attached: false, trailer.moved: {max: 0.1}, max(speedKmh): {max: 1}}}
  reversedIntoTheStop:
    trailer: {constraint: {yaw: 40}}
    then:
      - {do: attach}
      - {steps: 360, input: {throttle: 0.3, steer: 1, reverse: true}, expect: {peak(hitchAngle): {is: 40, within: 2}, attached: true}}
  pointJoint:
    trailer: {constraint: {type: point, yaw: 40}}
    then:
      - {do: attach}
      - {steps: 360, input: {cruiseKmh: 40, steer: {amplitude: 0.3, period: 3}}, expect: {peak(hitchAngle): {below: 15}}}
      - {steps: 180, input: {handbrake: true}}
      - {steps: 360, input: {throttle: 0.3, steer: 1, reverse: true}, expect: {peak(hitchAngle): {above: 50}, attached: true}}
