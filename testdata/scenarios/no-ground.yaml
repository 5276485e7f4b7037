doc: With no collider under it, a car is held up, and so is a hitched pair. They drive on when it is back.
cases:
  alone:
    then:
      - {steps: 180}
      - {steps: 180, ground: false, expect: {range(y): {max: 0.35}, height: {min: 0.9}, max(tilt): {max: 1}}}
      - {steps: 180, input: {throttle: 1}, expect: {speedKmh: {min: 30}}}
  hitched:
    trailer: {}
    then:
      - {steps: 180}
      - {do: attach}
      - {steps: 60, input: {throttle: 0.5}}
      - steps: 300
        ground: false
        input: {throttle: 0.5}
        expect: {min(height): {min: 0.9}, max(tilt): {max: 3}, min(trailer.height): {min: -0.1}, max(trailer.tilt): {max: 5}, attached: true}
      - {steps: 180, input: {throttle: 1}, expect: {speedKmh: {min: 30}, attached: true}}
  teleported:
    trailer: {}
    then:
      - {steps: 180}
      - {do: attach}
      - {do: teleport, x: 200, y: 30, z: 128}
      - {steps: 30, ground: false, expect: {attached: false}}
      - {steps: 120, expect: {min(trailer.height): {min: -0.1}}}
