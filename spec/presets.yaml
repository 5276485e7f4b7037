# Starting points for a vehicle or a trailer. Each lists what it changes from the defaults.
vehicle:
  suv:
    doc: The defaults, a heavy four-wheel drive.
trailer:
  boxTrailer:
    doc: The defaults, a light open trailer.
  caravan:
    doc: Tall and heavy, with an overrun brake.
    values:
      mass: 1100
      antiRoll: 1500
      brakeTorque: 4000
      overrun: true
