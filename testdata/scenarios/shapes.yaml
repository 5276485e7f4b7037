doc: Each shape rests on the ground and is pushed, a platform carries a car, and cars of one group pass through each other.
bodies:
  - {kind: ball, name: ball, x: 120, z: 128, radius: 0.5, mass: 10}
  - {kind: capsule, name: log, x: 116, y: 0.3, z: 128, radius: 0.3, halfHeight: 1, roll: 90, mass: 40}
  - {kind: hull, name: rock, x: 112, z: 128, points: [[-1, -0.4, -1], [1, -0.4, -1], [0, -0.4, 1], [0, 0.8, 0]], mass: 100}
  - {kind: platform, name: lift, x: 140, z: 128, half: [3, 0.1, 5]}
vehicles: [{}, {spawn: {x: 128, z: 140}}, {spawn: {x: 140, y: 1.5, z: 128}}]
script:
  - {steps: 120, expect: {ball.y: {is: 0.5, within: 0.03}, log.y: {is: 0.3, within: 0.03}, rock.y: {is: 0.4, within: 0.03}}}
  # A solid ball keeps five sevenths of its speed once it rolls.
  - {do: push, body: ball, impulse: [0, 0, 35], expect: {ball.vz: 3.5}}
  - {steps: 20, expect: {ball.vz: {is: 2.5, within: 5%}}}
  - {do: group, group: 1}
  - {do: group, vehicle: 1, group: 1}
  - {steps: 90, move: {lift: [0, 1, 0]}, input: [{throttle: 1}, {}, {}]}
  - {do: snapshot}
  - {steps: 120, move: {lift: [0, 1, 0]}, input: [{throttle: 1}, {}, {}],
     expect: {vehicle2.y: {is: 4.72, within: 0.05}, z: {min: 150}, vehicle1.moved: {max: 0.01}}}
