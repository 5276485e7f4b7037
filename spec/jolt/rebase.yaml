methods:
  World:
    RebaseBodies: {args: {rotation: quat, translation: vec3}, native: true, shim: true, fails: true}
