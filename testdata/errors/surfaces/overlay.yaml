surfaces:
  Ice: {long: 0.1}
  wet-asphalt: {long: 0.7, lat: 0.7, wet: 0}
  sand: 0.6
  clay: {long: 0.5, lat: 11, wett: 1}
  "two\nlines": {long: 1, lat: 1, wet: 1}
  "***": {long: 1, lat: 1, wet: 1}
