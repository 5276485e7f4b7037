# Every name and doc here must stay text in Go, JS and Markdown.
surfaces:
  __proto__: &grip {long: 0.5, lat: 0.5, wet: 0}
  constructor: *grip
  func: *grip
  class: *grip
  "null": *grip
  4x4 track: *grip
  "it's \"wet\" \\ `x` ${y}": *grip
  "*/ throw 1; /*": *grip
  "</script><b>|": *grip
  泥: *grip
  "\U00020000": *grip
  "\uFF21": *grip
  tar:
    <<: *grip
    doc: "*/ ends it\nimport x from 'y';\r\n//go:build ignore\u2028throw 1\uFEFF @ts-nocheck </script> | [a](b) <img src=x> \\"
presets:
  vehicle:
    __proto__: {doc: "*/\npackage main", values: {mass: 1111, defaultSurface: "*/ throw 1; /*"}}
    "} */ @typedef {'": {doc: "@typedef {1} Rules"}
    default: {values: {wheels: [{x: -1, z: 1, steer: true}, {x: 1, z: 1, steer: true}, {x: -1, z: -1}, {x: 1, z: -1}]}}
vehicle:
  defaultSurface: __proto__
  spawn: {y: 5}
  yaw: -123.456
  maxSteer: 38 # an angle whose last bit depends on the order of the conversion
  maxReverseSpeed: 3
world:
  gravity: [0, -1e-7, -0]
  maxBodies: 500
trailer:
  jockey: null
  halfExtents: [1, 1, 1]
  wheels: [{x: -1, z: 0}, {x: 1, z: 0}]
