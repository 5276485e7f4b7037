# How tyres grip each kind of ground. Jolt takes the square root of tyre friction times
# ground friction, so ice at 0.25 grips like 0.5. The fields are kit.yaml's Grip.
surfaces:
  snow:       {long: 1, lat: 1, wet: 0.5, adhesion: 0.32,
               doc: "Packed. It is the baseline that the tyre curves describe."}
  asphalt:    {long: 1.05, lat: 1.18, wet: 1, adhesion: 1, doc: Dry road.}
  wetAsphalt: {long: 0.735, lat: 0.73, wet: 0, adhesion: 0.6, doc: Road that is wet whatever the weather.}
  ice:        {long: 0.25, lat: 0.35, wet: 0, adhesion: 0.11, doc: Stops take nearly twice as far as on asphalt.}
  gravel:     {long: 0.95, lat: 0.85, wet: 0.5, adhesion: 0.7, doc: Brakes well and slides early.}
  dirt:       {long: 0.92, lat: 0.9, wet: 0.5, adhesion: 0.62, doc: A packed track.}
  grass:      {long: 0.8, lat: 0.8, wet: 0.5, adhesion: 0.45, doc: Loose in both directions.}
