doc: A light car rides terrain, meshes and bridges, collides, tips and tows, and turns full where it has to.
vehicle: {detail: light}
script:
  - {steps: 180}
cases:
  hills:
    terrain: {kind: hills, amplitude: 1, wavelength: 60}
    then:
      - {steps: 301, input: &cruise {cruiseKmh: 60}}
      - {do: snapshot}
      - {do: shiftOrigin}
      - {steps: 200, input: *cruise, expect: &rides {min(height): {min: 0.9}, max(height): {max: 1.15}}}
      - {do: full}
      - {do: snapshot}
      - {steps: 60, input: *cruise, expect: *rides}
      - {do: light}
      - {steps: 60, input: *cruise, expect: {speedKmh: {is: 58, within: 3}, max(airborne): false}}
  jump:
    bodies: [{kind: box, x: 128, y: 0.5, z: 200, half: [4, 0.2, 5], pitch: 10}]
    then:
      - {steps: 600, input: {cruiseKmh: 50}, until: {airborne: true}, expect: {z: {min: 203, max: 212}, vy: {min: 1}}}
      - {do: snapshot}
      - {steps: 180, input: {cruiseKmh: 50}, expect: {tilt: {max: 3}, speedKmh: {min: 45}}}
  meshBridge:
    bodies: [{kind: mesh, x: 128, y: 4.5, z: 200, half: [8, 0.5, 100]}]
    vehicle: {detail: light, spawn: {x: 128, y: 6.2, z: 128}}
    then:
      - {steps: 300, input: {cruiseKmh: 50}, expect: {y: {is: 6.02, within: 0.03}, wheel0.contactY: {is: 5, within: 0.01}}}
  wall:
    bodies: [{kind: box, x: 128, y: 2, z: 160, half: [10, 2, 0.5]}]
    then:
      - {steps: 300, input: {cruiseKmh: 30}, expect: {max(z): {max: 156.8}, z: {min: 156}}}
  pushed:
    vehicles: [{detail: light, spawn: {x: 128, z: 160}, yaw: 90}, {preset: truck, spawn: {x: 128, z: 128}}]
    vehicle: null
    then:
      - {steps: 360, input: [{}, {throttle: 1}], expect: {moved: {min: 5}}}
  tipped:
    then:
      - {do: kick, spin: [0, 0, 9], velocity: [0, 3, 0]}
      - {steps: 20}
      - {do: snapshot}
      - {steps: 240, expect: {max(tilt): {min: 55, max: 70}, tilt: {max: 3}}}
  slope:
    terrain: {kind: grade, angle: 15}
    then:
      - {steps: 600, expect: {moved: {max: 0.005}, asleep: true}}
  towing:
    trailer: {}
    then:
      - {do: attach}
      - {steps: 400, input: {cruiseKmh: 50, steer: 0.1}}
      - {do: snapshot}
      - {steps: 200, input: {cruiseKmh: 50, steer: 0.1}, expect: {attached: true, speedKmh: {min: 45}, max(tilt): {max: 8}}}
  ferry:
    terrain: {kind: grade, angle: -3}
    world: {groundFriction: 0}
    bodies: [{kind: crate, x: 128, y: 0.26, z: 128, half: [6, 0.25, 20], pitch: -3, mass: 20000}]
    vehicle: {detail: light, spawn: {x: 128, y: 1.9, z: 128}}
    then:
      - {do: snapshot}
      - {steps: 300, expect: {speedKmh: {min: 8}, peak(fwdSpeed): {max: 0.1}}}
