doc: A chunk seam at 100 km/h gives no more of a jolt than the same ground without one.
terrain: {kind: hills, amplitude: 1.5, wavelength: 220, cell: 2}
vehicle: {spawn: {x: 128, z: 10}}
script:
  - {steps: 900, input: {throttle: 1}, until: {z: {min: 240}}, expect: {speedKmh: {min: 100}}}
  - {steps: 90, input: {throttle: 1}, until: {z: {min: 272}}}
cases:
  # No chunk or tile of this size ends near z = 256.
  whole: {ring: {chunkSize: 400, radius: 0}}
  seam:
    ring: {chunkSize: 256}
    expect: {peak(jolt): {max: whole + 0.1}, range(wheel0.suspension): {max: whole + 0.002}, min(wheel0.grounded): true}
  steepWhole:
    terrain: &steep {kind: hills, amplitude: 14, wavelength: 420}
    ring: {chunkSize: 400, radius: 0}
  steepSeam:
    terrain: *steep
    expect: {peak(jolt): {max: steepWhole + 0.1}, range(wheel0.suspension): {max: steepWhole + 0.002}, min(wheel0.grounded): true}
