doc: Each kind of joint holds what it should. Motors raise a bridge, drive a gate and winch a car, and a knock breaks a sign off.
bodies:
  - {kind: crate, name: leaf, x: 110, y: 2, z: 132, half: [2, 0.1, 4], mass: 2000}
  - {kind: crate, name: gate, x: 100, y: 2, z: 128, half: [1, 1, 0.1], mass: 200}
  - {kind: crate, name: sign, x: 95, y: 2, z: 128, half: [0.5, 0.5, 0.05], mass: 10}
  - {kind: ball, name: bob, x: 92, y: 5, z: 128, radius: 0.2, mass: 5}
  - {kind: ball, name: arm, x: 85, y: 4, z: 128, radius: 0.2, mass: 5}
joints:
  - {name: bridge, type: hinge, a: leaf, point: [110, 2, 128], axis: [-1, 0, 0], min: 0, max: 70}
  - {name: rail, type: slider, a: gate, axis: [1, 0, 0], min: 0, max: 2, motor: {maxForce: 5000, speed: 1}}
  - {name: post, type: fixed, a: sign, breakForce: 2000}
  - {name: chain, type: point, a: bob, point: [90, 5, 128]}
  - {name: shoulder, type: swingTwist, a: arm, point: [85, 5, 128], axis: [0, -1, 0], swing: 30}
  - {name: winch, type: distance, a: vehicle, point: [128, 1, 131], pointB: [128, 1, 150], min: 0}
script:
  - {do: motor, joint: bridge, maxForce: 200000, speed: 20, target: 45}
  - {do: motor, joint: winch, maxForce: 60000, speed: -1}
  - {do: push, body: arm, impulse: [12, 0, 0]}
  - {steps: 90, expect: {min(bob.y): {is: 3, within: 0.03}, max(arm.x): {is: 85.5, within: 0.07}, post.intact: true}}
  - {do: snapshot}
  - {do: push, body: sign, impulse: [0, 0, 100]}
  - {steps: 150, expect: {bridge.position: {is: 45, within: 0.5}, rail.position: {is: 2, within: 0.02}, post.intact: false,
                          change(z): {is: 2.5, within: 0.3}}}
