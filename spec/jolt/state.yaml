methods:
  World:
    Save: {native: true, shim: true, appends: u8}
    Restore: {native: true, shim: true, args: {data: [u8]}}
