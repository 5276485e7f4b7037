doc: Driving 100 km out is as smooth and as straight as at the map's zero.
script:
  - {steps: 300, input: {cruiseKmh: 50}}
  - {steps: 600, input: {cruiseKmh: 50}}
cases:
  home:
    vehicle: {yaw: 30}
    expect: {max(jitter): {max: 0.0001}, drift: {max: 0.01}, peak(turned): {max: 0.01}}
  shifted:
    vehicle: &far {spawn: {x: 99968, z: 99968}, yaw: 30}
    origin: {x: 99840, z: 99840}
    expect: {max(jitter): {max: 1.1 * home}, drift: {max: home + 0.001}, peak(turned): {max: 0.01}, distance: {is: home, within: 0.01}}
  followed:
    vehicle: *far
    expect: {max(jitter): {max: 0.0001}, drift: {max: 0.01}, peak(turned): {max: 0.01}, distance: {is: home, within: 0.01}}
  # A game that sets the origin keeps it there. This shows that the two measures see the fault.
  unshifted:
    vehicle: *far
    origin: {x: 0, z: 0}
    expect: {max(jitter): {min: 0.002}, drift: {min: 0.1}}
