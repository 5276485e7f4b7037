doc: Stopping distance from 100 km/h on each surface.
script:
  - {steps: 180}
  - {steps: 900, input: {throttle: 1}, surface: asphalt, wetness: 0, until: {speedKmh: {min: 100}}}
  - {steps: 600, input: {brake: 1}, until: {fwdSpeed: {max: 0.3}}}
cases:
  asphalt:    {expect: {distance: {is: 38, within: 5%}}}
  snow:       {surface: snow, expect: {distance: {is: 38.9, within: 5%, above: asphalt}}}
  gravel:     {surface: gravel, expect: {distance: {is: 39.7, within: 5%, above: snow}}}
  dirt:       {surface: dirt, expect: {distance: {is: 40.2, within: 5%, above: gravel}}}
  grass:      {surface: grass, expect: {distance: {is: 42.6, within: 5%, above: dirt}}}
  wetAsphalt: {surface: wetAsphalt, expect: {distance: {is: 43.9, within: 5%, above: grass}}}
  ice:        {surface: ice, expect: {distance: {is: 68.2, within: 5%, above: wetAsphalt}}}
  rain:       {wetness: 1, expect: {distance: {is: wetAsphalt, within: 0.01}}}
