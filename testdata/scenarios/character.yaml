doc: A character climbs a step, jumps, pushes a crate, rides a lift, and gets in and out of a car.
bodies:
  - {kind: box, x: 124, z: 122, half: [1, 0.15, 1]}
  - {kind: crate, name: crate, x: 124, z: 126, half: [0.4, 0.4, 0.4], mass: 20}
  - {kind: platform, name: lift, x: 116, z: 128, half: [2, 0.1, 2]}
  - {kind: trigger, x: 124, z: 122, half: [1, 2, 0.2]}
characters: [{name: walker, x: 124, z: 119}]
script:
  - {steps: 90, walk: {z: 2}, expect: {walker.y: {is: 0.3, within: 0.02}, sum(entered): 1}}
  - {steps: 1, walk: {jump: true}}
  - {do: snapshot}
  # 4.5 m/s reaches 1.03 m.
  - {steps: 70, expect: {max(walker.y): {is: 1.33, within: 0.06}, walker.standing: true}}
  - {steps: 180, walk: {z: 2}, expect: {change(crate.z): {min: 2}}}
cases:
  drives:
    then:
      - {steps: 60, walk: {x: 2}}
      - {do: enter, character: walker, expect: {walker.seated: true}}
      - {do: snapshot}
      - {steps: 120, input: {throttle: 1}, expect: {change(walker.z): {min: 8}}}
      - {steps: 200, input: {handbrake: true}, until: {speedKmh: {max: 0.5}}}
      - {do: exit, character: walker}
      - {steps: 60}
    expect: {walker.seated: false, walker.standing: true, walker.y: {is: 0, within: 0.02}}
  rides:
    then:
      - {steps: 240, walk: {x: -2}}
      - {steps: 120, move: {lift: [0.5, 1, 0]}}
    expect: {change(walker.y): {is: 2, within: 0.05}, change(walker.x): {is: 1, within: 0.15}}
