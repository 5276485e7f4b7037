doc: The reverse cap, engine braking and the crawl, each beside a car without it.
script:
  - {steps: 120}
cases:
  reverseFree:
    then: [&backward {steps: 360, input: {throttle: 1, reverse: true}}]
    expect: {fwdSpeed: {max: -15}}
  reverseCapped:
    vehicle: {maxReverseSpeed: 5}
    then: [*backward]
    # Spinning wheels carry it past the cap for a moment, by less than half the governorBand.
    expect: {min(fwdSpeed): {min: -5.5}, fwdSpeed: {is: -5, within: 0.1}}
  coasting:
    then: &coast [{steps: 300, input: {throttle: 1}}, {steps: 180}]
  engineBraking:
    vehicle: {engineBraking: 2}
    then: *coast
    expect: {change(fwdSpeed): {max: coasting - 4.5, min: coasting - 6.5}}
  lightThrottle:
    then: &creep [{steps: 480, input: {throttle: 0.15}}]
    expect: {fwdSpeed: {min: 4}}
  crawl:
    vehicle: {crawlSpeed: 3}
    then: *creep
    expect: {fwdSpeed: {is: 1.5, within: 0.25}}
  crawlDownhill:
    vehicle: {crawlSpeed: 3}
    terrain: {kind: grade, angle: -10}
    then: *creep
    expect: {fwdSpeed: {is: 1.5, within: 0.5}}
