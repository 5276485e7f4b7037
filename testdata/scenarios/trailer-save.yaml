doc: A trailer saved by one kit restores in the other, and hitches itself again if it was hitched.
trailer: {}
script:
  - {steps: 180}
cases:
  hitched:
    then:
      - {do: attach}
      - {steps: 180, input: {cruiseKmh: 20, steer: 0.5}}
      - {steps: 240, input: {handbrake: true}}
      - {do: saveTrailer, name: saved}
      - {do: detach}
      - {do: placeTrailer, x: 200, z: 200, yaw: 90}
      - {steps: 60, expect: {attached: false}}
      - {do: restoreTrailer, expect: {trailer.x: &same {is: saved, within: 0.001}, trailer.z: *same, trailer.heading: *same}}
      - {steps: 30, expect: {attached: true}}
      - {steps: 120, input: {throttle: 1}, expect: {trailer.distance: {min: 5}, attached: true}}
  parked:
    then:
      - {do: saveTrailer, name: left}
      - {do: attach}
      - {steps: 120, input: {throttle: 1}}
      - {do: restoreTrailer}
      - {steps: 120, expect: {attached: false, trailer.z: {is: left, within: 0.01}, trailer.asleep: true}}
