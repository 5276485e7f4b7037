doc: A trailer floats level in the water that its tractor is told of, or sinks if it has no buoyancy.
trailers: [{}]
water: [{level: 4}]
vehicle: {spawn: {x: 128, y: 4, z: 128}}
script:
  - {steps: 120}
  - {do: snapshot}
  - {steps: 300}
cases:
  # Lift equals weight 9.81 / 25 m over the hubs, which are 0.24 m over its origin.
  afloat: {expect: {trailer.y: {is: 3.37, within: 0.03}, trailer.tilt: {max: 1}}}
  towed:
    then:
      - {do: attach}
      - {steps: 240, expect: {attached: true, trailer.y: {is: 3.3, within: 0.2}}}
  sunk: {trailers: [{waterBuoyancy: 0}], expect: {trailer.y: {is: 0, within: 0.1}}}
