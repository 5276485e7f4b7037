doc: One ring keeps the ground under three vehicles that drive apart.
terrain: {kind: hills, amplitude: 1, wavelength: 60}
ring: {chunkSize: 64}
vehicles:
  - {}
  - {spawn: {x: 140, z: 128}, yaw: 90, preset: hatchback}
  - {spawn: {x: -900, z: -700}, yaw: 200, preset: truck}
script:
  - steps: 900
    input: [{cruiseKmh: 60}, {cruiseKmh: 70}, {cruiseKmh: 50}]
    expect:
      moved: &far {min: 140}
      vehicle1.moved: *far
      vehicle2.moved: *far
      min(height): &onTop {min: 0.3}
      min(vehicle1.height): *onTop
      min(vehicle2.height): *onTop
