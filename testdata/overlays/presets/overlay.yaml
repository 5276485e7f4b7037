presets:
  vehicle:
    light:
      doc: Less to carry.
      values: {mass: 1200, maxReverseSpeed: 4}
    rally:
      values: {engineTorque: 1234, preset: light}
  trailer:
    caravan:
      values: {jockey: null}
vehicle:
  comDrop: 0.33
  preset: rally
trailer:
  preset: caravan
  mass: 999
