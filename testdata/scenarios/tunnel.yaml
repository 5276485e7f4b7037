doc: The fell-through net leaves a car on a tunnel floor alone, and catches one with nothing under it.
bodies:
  - {kind: box, x: 128, y: -10.5, z: 150, half: [6, 0.5, 40]}
vehicle: {spawn: {x: 128, y: -8.8, z: 128}}
script:
  - {steps: 180, expect: {y: {is: -8.98, within: 0.02}}}
  - {steps: 600, input: {cruiseKmh: 40}, until: {z: {min: 185}}, expect: {max(y): {max: -8.8}}}
  - {steps: 240, input: {cruiseKmh: 40}, expect: {height: {is: 1.02, within: 0.05}, airborne: false}}
