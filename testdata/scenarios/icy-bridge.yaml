doc: A body's own surface beats the map's, so an icy bridge over grass is ice.
surface: grass
vehicle: {spawn: {x: 128, y: 6.2, z: 128}}
script:
  - {steps: 600, input: {throttle: 1}, until: {z: {min: 232}}}
  - {steps: 600, input: {brake: 1}, until: {fwdSpeed: {max: 0.3}}}
cases:
  bare:
    bodies:
      - &approach {kind: box, x: 128, y: 4.5, z: 170, half: [8, 0.5, 60]}
      - {kind: box, x: 128, y: 4.5, z: 290, half: [8, 0.5, 60]}
    expect: {wheel0.surface: grass}
  box:
    bodies: [*approach, {kind: box, x: 128, y: 4.5, z: 290, half: [8, 0.5, 60], surface: ice}]
    expect: &icy {wheel0.surface: ice, wheel3.surface: ice, distance: {min: 1.5 * bare}, y: {min: 5.5}}
  mesh:
    bodies: [*approach, {kind: mesh, x: 128, y: 4.5, z: 290, half: [8, 0.5, 60], surface: ice}]
    expect: *icy
  compound:
    bodies: [*approach, {kind: compound, x: 128, y: 4.5, z: 240, half: [8, 0.5, 10], count: 6, spacing: [0, 0, 20], surface: ice}]
    expect: *icy
