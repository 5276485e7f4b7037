doc: A car that has slept for long is back on its springs at once when something disturbs it.
cases:
  rammed:
    vehicles: [{}, {spawn: {x: 128, z: 100}}]
    then:
      - {steps: 300, expect: {asleep: true}}
      - {do: snapshot}
      - {steps: 400, input: &ram [{}, {throttle: 1}], until: {asleep: false}}
      - {do: snapshot}
      - {steps: 30, input: *ram, expect: {moved: {min: 0.5}, min(height): {min: 0.95}, min(wheel0.load): {min: 500}}}
      - {steps: 600, input: {handbrake: true}, expect: {asleep: true, height: {is: 1.02, within: 0.02}}}
  rammedTrailer:
    vehicles: [{}, {spawn: {x: 128, z: 95}}]
    trailer: {}
    world: {collisionSteps: 2}
    then:
      - {steps: 120}
      - {do: attach}
      - {steps: 300, expect: {asleep: true, trailer.asleep: true}}
      - {steps: 400, input: *ram, until: {trailer.asleep: false}}
      - {do: snapshot}
      - {steps: 30, expect: {moved: {min: 0.2}, min(height): {min: 0.9}}}
  platformRammed:
    world: {groundFriction: 0.05}
    bodies: [{kind: crate, x: 128, y: 0.5, z: 128, half: [3, 0.5, 8], mass: 3000}]
    vehicles: [{spawn: {x: 128, y: 2.1, z: 128}}, {spawn: {x: 128, z: 100}}]
    then:
      - {steps: 420, expect: {asleep: true}}
      - {do: snapshot}
      - {do: kick, vehicle: 1, velocity: [0, 0, 25]}
      - {steps: 120, input: *ram, until: {asleep: false}}
      - {steps: 60, expect: {moved: {min: 0.1}, min(y): {min: 1.8}}}
  afterAShift:
    vehicle: {castInterval: 4}
    then:
      - {steps: 300, expect: {asleep: true}}
      - {do: shiftOrigin, x: 500, z: -300}
      - {steps: 30, expect: {asleep: true, wheel0.contactZ: {min: 128, max: 131}}}
      - {do: snapshot}
      - {steps: 60, input: {throttle: 1}, expect: {moved: {min: 0.5}, max(airborne): false}}
