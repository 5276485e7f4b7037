// What a car or a trailer remembers between steps.

// As plain objects, latches would share a layout with the records that are read from snapshots,
// in which V8 allocates for each number that is written.
class Latches {}

/** @template {object} T @param {Readonly<T>} defaults @returns {T} */
export function createLatches(defaults) {
  return Object.assign(new Latches(), defaults);
}
