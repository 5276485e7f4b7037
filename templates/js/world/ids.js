// Body ids shape the simulation, so the kit picks them itself and snapshots can restore the picker.

const INDEX_BITS = 23;

/** The slot of a body id. The bits above it count how often the slot was used. @param {number} id */
export function indexOfId(id) {
  return id & ((1 << INDEX_BITS) - 1);
}

/** @param {number} id */
export function sequenceOfId(id) {
  return id >>> INDEX_BITS;
}

/** @template {{id: number}} T */
export class IdTable {
  /** What holds each slot. @type {(T | undefined)[]} */
  slots = [];
  /** The last sequence number of each slot. @type {number[]} */
  sequences = [];
  count = 0;
  /** Goes up whenever a body comes or goes. */
  changes = 0;
  #lowestFree = 0;

  /** The lowest free slot at or after `from`. @param {number} from */
  freeIndex(from) {
    let index = Math.max(from, this.#lowestFree);
    while (this.slots[index]) index++;
    if (from <= this.#lowestFree) this.#lowestFree = index;
    return index;
  }

  /** The id that the slot's next body gets. @param {number} index */
  nextId(index) {
    return ((((this.sequences[index] ?? 0) + 1) & 0xff) << INDEX_BITS) | index;
  }

  /** @param {T} entry */
  add(entry) {
    const index = indexOfId(entry.id);
    while (this.slots.length <= index) this.slots.push(undefined);
    while (this.sequences.length <= index) this.sequences.push(0);
    this.slots[index] = entry;
    this.sequences[index] = sequenceOfId(entry.id);
    this.count++;
    this.changes++;
  }

  /** @param {T} entry */
  delete(entry) {
    const index = indexOfId(entry.id);
    this.slots[index] = undefined;
    this.#lowestFree = Math.min(this.#lowestFree, index);
    this.count--;
    this.changes++;
  }

  /** @param {number} id */
  get(id) {
    const index = indexOfId(id);
    const entry = index < this.slots.length ? this.slots[index] : undefined;
    return entry?.id === id ? entry : undefined;
  }

  /** Every entry, in slot order. */
  all() {
    return /** @type {T[]} */ (this.slots.filter(Boolean));
  }
}
