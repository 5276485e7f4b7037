doc: Each trailer preset rests level, and each vehicle preset tows one through a slalom, stops and parks.
script:
  - {steps: 180, expect: {trailer.tilt: {max: 1.5}, trailer.asleep: true}}
  - {do: attach}
  - {steps: 90, expect: {trailer.tilt: {max: 2.5}, tilt: {max: 1.5}}}
  - {steps: 600, input: {throttle: 1}, until: {speedKmh: {min: 50}}}
  - steps: 360
    input: {cruiseKmh: 50, steer: {amplitude: 0.3, period: 3}}
    expect: {peak(hitchAngle): {below: 20}, max(trailer.tilt): {max: 10}}
  - {steps: 300, input: {brake: 1}, until: {fwdSpeed: {max: 0.3}}, expect: {distance: {max: 16}, peak(hitchAngle): {below: 20}}}
  - {steps: 300, until: {asleep: true, trailer.asleep: true}, expect: {attached: true}}
cases:
  suvCaravan:       {vehicle: {preset: suv}, trailer: {preset: caravan}}
  hatchbackBox:     {vehicle: {preset: hatchback}, trailer: {preset: boxTrailer}, parkBehind: 4.2}
  hatchbackCaravan: {vehicle: {preset: hatchback}, trailer: {preset: caravan}, parkBehind: 4.2}
  sportsCarBox:     {vehicle: {preset: sportsCar}, trailer: {preset: boxTrailer}, parkBehind: 4.4}
  pickupCaravan:    {vehicle: {preset: pickup}, trailer: {preset: caravan}}
  truckCaravan:     {vehicle: {preset: truck}, trailer: {preset: caravan}, parkBehind: 6}
