objects:
  JobPool:
    kind: shared
    cpp: "jg::JobPool"
    doc: >-
      is a set of workers that any number of worlds share, even while they step at the same time. Give it to each in
      WorldSettings.JobPool. The goroutine that steps a world works too, and no pool changes a result.

functions:
  OpenJobPool: {args: {workers: int, submit: u64}, returns: JobPool, native: true}

methods:
  JobPool:
    Help: {native: true, callbacks: true}
    LoseHelper: {native: true}
