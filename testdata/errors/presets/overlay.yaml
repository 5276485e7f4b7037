presets:
  vehicles: {}
  vehicle:
    SUV: {}
    rally:
      mass: 1200
      notes: fast
    placed:
      values: {spawn: {x: 5}}
trailer:
  preset: caravn
world:
  preset: moon
