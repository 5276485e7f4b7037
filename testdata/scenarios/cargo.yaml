doc: Loose cargo stays in an open bed through a launch, a turn, a jump and a stop. Where it lies on a flat floor, a wheel does not stand on it.
vehicle: {preset: bedTruck}
bodies:
  - {kind: crate, name: crate, x: 128.4, y: 1.4, z: 126.5, half: [0.25, 0.25, 0.25], mass: 10}
  - {kind: barrel, x: 127.6, y: 1.4, z: 126.3, radius: 0.25, halfHeight: 0.2, mass: 80}
script:
  - {do: push, body: crate, impulse: [0, -1, 0]}
  - {steps: 120}
cases:
  fast:
    then:
      - {steps: 900, input: {throttle: 1}, until: {speedKmh: {min: 100}}}
      - {do: snapshot}
      - {steps: 90, input: {throttle: 0.5, steer: 0.4}}
      - {steps: 400, input: {brake: 1}, until: {speedKmh: {max: 1}}}
    expect: {crate.y: {is: 1.08, within: 0.1}, min(crate.y): {min: 0.9}}
  jump:
    vehicle: {preset: bedTruck, airGravity: 1.9}
    then:
      - {do: kick, velocity: [0, 4, 0]}
      - {steps: 20, expect: {airborne: true}}
    # The crate's weight takes a little of the speed. Under airGravity, 6.5 m/s would be gone.
    expect: {change(vy): {min: -4.5}}
  flatbed:
    vehicle: {boxes: [[0, -0.2, 0, 1.3, 0.25, 2.9]]}
    bodies: [{kind: crate, name: crate, x: 129, y: 1.5, z: 126.35, half: [0.3, 0.03, 0.3], mass: 60}]
    then: [{steps: 60}]
    expect: {crate.y: {is: 1.09, within: 0.03}, tilt: {max: 0.3}}
  hull:
    vehicle:
      hulls:
        - points: [[-1.3, -0.45, -2.9], [1.3, -0.45, -2.9], [-1.3, -0.45, 2.9], [1.3, -0.45, 2.9], [-1.3, 0.65, 2.9], [1.3, 0.65, 2.9]]
    bodies: [{kind: ball, name: crate, x: 128, y: 2.2, z: 129, radius: 0.3, mass: 20}]
    then:
      - {do: snapshot}
      - {steps: 240}
    # The ball rolls down the wedge, and off its tail.
    expect: {crate.y: {is: 0.3, within: 0.03}, crate.z: {max: 125}, y: {is: 1.02, within: 0.01}}
