doc: A snapshot at each awkward moment restores in either kit, and the next 600 steps repeat.
cases:
  midSlide:
    patches: [{surface: ice, z: [165, 400]}]
    wetness: 0.5
    then:
      - {steps: 240, input: {throttle: 1}}
      - {do: kick, spin: [0, -1.5, 0]}
      - {steps: 40, input: &slide {steer: 1, handbrake: true}, expect: {peak(wheel2.latSlip): {min: 10}, speedKmh: {min: 15}}}
      - {do: snapshot}
      - {steps: 60, input: *slide}
      - {steps: 540, input: &weave {cruiseKmh: 40, steer: {amplitude: 0.3, period: 4}}}
  midAir:
    surface: gravel
    bodies:
      - {kind: box, x: 128, y: 0.5, z: 170, half: [4, 0.5, 6], pitch: 12}
      - {kind: crate, x: 127, z: 205, half: [0.4, 0.4, 0.4], mass: 20, count: 3, spacing: [1, 0, 0]}
    then:
      - {steps: 400, input: {throttle: 1}, until: {z: {min: 180}}, expect: {airborne: true}}
      - {do: snapshot}
      - {steps: 600, input: *weave}
  leavingTheGround:
    then:
      - {steps: 30}
      - {do: teleport, x: 128, y: 5, z: 128}
      - {steps: 1}
      - {do: snapshot}
      - {do: kick, velocity: [0, 0, 1]}
      - {steps: 90, expect: {max(airborne): true, airborne: false}}
  afloat:
    water: [{level: 6}]
    vehicle: {spawn: {x: 128, y: 7, z: 128}}
    then:
      - {do: kick, velocity: [1, 0, 6], spin: [0.2, 0.5, 0]}
      - {steps: 45, expect: {inWater: true}}
      - {do: snapshot}
      - {steps: 600, input: *weave}
  asleep:
    surface: grass
    terrain: {kind: grade, angle: 8}
    trailer: {}
    then:
      - {steps: 240, expect: {asleep: true, trailer.asleep: true}}
      - {do: snapshot}
      - {steps: 60, expect: {asleep: true}}
      - {steps: 540, input: *weave}
  coupling:
    trailer: {overrun: true}
    then:
      - {steps: 120}
      - {do: snapshot}
      - {do: attach}
      - {do: snapshot}
      - {steps: 300, input: *weave}
      - {steps: 150, input: {brake: 1}}
      - {do: snapshot}
      - {do: detach}
      - {do: snapshot}
      - {steps: 600, input: *weave}
  chunkChange:
    terrain: {kind: hills, amplitude: 1, wavelength: 60}
    ring: {chunkSize: 32}
    then:
      - {steps: 600, input: &ahead {cruiseKmh: 50}, until: {z: {min: 223.5}}, expect: {z: {below: 224}}}
      - {do: snapshot}
      - {steps: 4, input: *ahead, expect: {z: {above: 224}}}
      - {do: snapshot}
      - {steps: 600, input: *weave}
  originShift:
    terrain: {kind: hills, amplitude: 1, wavelength: 60}
    world: {collisionEvents: true}
    trailer: {}
    bodies:
      - {kind: barrel, x: 127.5, z: 190, radius: 0.3, halfHeight: 0.45, mass: 20, count: 2, spacing: [1, 0, 0]}
      - {kind: trigger, x: 128, z: 165, half: [20, 4, 15]}
    then:
      - {steps: 120}
      - {do: attach}
      - {steps: 240, input: *ahead, expect: {sum(entered): 2}}
      - {do: snapshot}
      - {do: shiftOrigin}
      - {do: snapshot}
      - {steps: 600, input: *ahead, expect: {sum(left): {min: 2}, sum(collisions): {min: 1}}}
