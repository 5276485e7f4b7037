doc: A fifth wheel carries a semi-trailer, lets it swing, and makes it roll with its tractor. Its brakes follow the pedal.
vehicle: {preset: tractorUnit}
trailers: [{preset: semiTrailer}]
script:
  - {steps: 60}
  - {do: attach}
  - {steps: 300, expect: {asleep: true, trailer.asleep: true, trailer.tilt: {max: 1}}}
cases:
  turn:
    then:
      - {steps: 300, input: {cruiseKmh: 14, steer: 0.35}}
      - {do: snapshot}
      - {steps: 600, input: {cruiseKmh: 14, steer: 0.35}}
    # The kingpin runs on a radius of 17 m, 9 m ahead of the trailer's axles.
    expect: {hitchAngle: {is: 31, within: 4}, attached: true}
  linked:
    then: &stop
      - {steps: 900, input: {throttle: 1}, until: {speedKmh: {min: 36}}}
      - {steps: 400, input: {brake: 1}, until: {speedKmh: {max: 0.5}}}
    expect: {distance: {max: 8.5}, peak(hitchAngle): {max: 1}}
  unbraked:
    trailers: [{preset: semiTrailer, linkedBrakes: false}]
    then: *stop
    expect: {distance: {min: 1.3 * linked}}
