doc: Tunes how terrain colliders stream around the vehicles.
groups:
  Streaming:
    chunkSize:      {value: 256, unit: m, min: 1, max: 4096,
                     doc: "Side of one chunk. Smaller chunks take less memory and must be built more often."}
    radius:         {value: 1, type: int, unit: chunks, min: 0, max: 16, tuning: false,
                     doc: "How far around a point chunks are built; 1 gives 3 x 3. Wheels never reach a wider ring."}
    keepRadius:     {value: 2, type: int, unit: chunks, min: radius, max: 64, tuning: false,
                     doc: "Chunks farther than this from every point are retired. Keep it over radius, or a car on a
                           seam rebuilds them."}
    buildsPerFrame: {value: 1, type: int, unit: chunks, min: 0, max: 1089, tuning: false,
                     doc: "Neighbours built by one update, or tiles of the chunks ahead. More fills the ring sooner and
                           lengthens that frame."}
