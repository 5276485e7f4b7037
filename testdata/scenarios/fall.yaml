doc: A fall of 10 m, with and without the extra gravity.
script:
  - {steps: 180}
  - {do: teleport, x: 128, y: 11.02, z: 128}
  - {steps: 200, until: {y: {max: 1.02}}}
cases:
  extra: {expect: {seconds: {is: 1.08, within: 5%}, max(airborne): true}}
  plain: {vehicle: {airGravity: 1}, expect: {seconds: {is: 1.48, within: 5%}}}
