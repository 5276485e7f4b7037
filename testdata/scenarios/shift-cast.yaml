doc: A shift of the origin does not wake a parked car, or jolt one whose wheels are not cast in every step.
terrain: {kind: grade, angle: 6}
vehicle: {castInterval: 4}
cases:
  parked:
    then:
      - {steps: 300, name: before, expect: {asleep: true}}
      - {do: shiftOrigin, x: 0, z: 1000}
      - {do: snapshot}
      - steps: 30
        expect:
          min(asleep): true
          wheel0.suspension: {is: before, within: 0.005}
          wheel0.contactZ: {is: before, within: 0.005}
      - {steps: 60, input: {throttle: 1}, expect: {speedKmh: {min: 5}}}
  moving:
    then:
      - {steps: 200, input: {throttle: 0.3}}
      - {do: shiftOrigin, x: 0, z: 1000}
      - {do: snapshot}
      - {steps: 30, input: {throttle: 0.3}, expect: {peak(jolt): {max: 1}}}
