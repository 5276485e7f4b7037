doc: A retune keeps the motion and changes what follows. A snapshot from before it undoes it, and one from after it keeps it.
vehicle: {preset: roadster}
script:
  # Third gear, where the engine and not the tyres sets the pace.
  - {steps: 900, input: {throttle: 1}, until: {speedKmh: {min: 110}}}
  - {do: snapshot}
  - {steps: 10, input: {throttle: 1}}
cases:
  stock:
    then:
      - {do: snapshot}
      - {steps: 60, input: {throttle: 1}}
  nitro:
    then:
      - {do: retune, changes: {engineTorque: 307.5 Nm}, expect: &unmoved {change(vz): 0, moved: {max: 0.001}}}
      - {do: snapshot}
      - {steps: 60, input: {throttle: 1}}
    expect: {change(fwdSpeed): {min: 1.4 * stock, max: 1.7 * stock}}
  cargo:
    then:
      - {do: retune, changes: {mass: 1,325 kg}, expect: *unmoved}
      - {do: snapshot}
      - {steps: 60, input: {throttle: 1}}
    expect: {change(fwdSpeed): {is: 0.8 * stock, within: 5%}}
