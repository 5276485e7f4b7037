// Keeps the client just far enough ahead of the server that its commands arrive before their tick.

/** The most ticks that are predicted. It is maxLead in server/player.go. */
const MAX_LEAD = 60;
/** Ticks to spare, for jitter that has not been seen yet. */
const MARGIN = 3;
/** The lead suits the slowest of this many recent trips. */
const WINDOW = 120;
/** A lead that is too long shrinks by this share of the excess each tick, and time never runs below half speed. */
const EASE = 0.02;
const MAX_SLOWING = 0.5;

export class Pacer {
  /** The round trip in milliseconds, smoothed. It includes the wait for the server's next tick. */
  latency = 0;
  /** Add it to the local clock, counted in ticks, to get the tick to play. */
  #offset = -Infinity;
  /** For recent commands, the offset with which each would just have been in time. @type {number[]} */
  #needed = [];
  /** Commands that the server has not answered. @type {{tick: number, at: number, offset: number}[]} */
  #unheard = [];
  #clock = 0;
  #tickMs;

  /** @param {number} tickMs */
  constructor(tickMs) {
    this.#tickMs = tickMs;
  }

  /** Whether a round trip was measured. Until then, commands arrive late. */
  get isReady() {
    return this.#needed.length > 0;
  }

  /** @param {number} tick @param {number} at */
  noteSent(tick, at) {
    this.#unheard.push({ tick, at, offset: this.#offset });
  }

  /** @param {{tick: number, heard: number}} frame @param {number} at When it arrived. */
  noteFrame(frame, at) {
    while (this.#unheard.length > 0 && this.#unheard[0].tick <= frame.heard) {
      const [sent] = this.#unheard.splice(0, 1);
      this.latency += (at - sent.at - this.latency) * (this.isReady ? 0.05 : 1);
      this.#needed.push(sent.offset + frame.tick - sent.tick);
      if (this.#needed.length > WINDOW) this.#needed.shift();
    }
  }

  /**
   * The tick to play now, with a fraction.
   * @param {number} now In milliseconds. @param {number} confirmed The first tick that the server has not confirmed.
   */
  tickAt(now, confirmed) {
    const clock = now / this.#tickMs;
    if (this.isReady) {
      const excess = this.#offset - (Math.max(...this.#needed) + MARGIN);
      const slowing = Math.min(excess * EASE, MAX_SLOWING) * (clock - this.#clock);
      this.#offset -= excess < 0 ? excess : Math.min(slowing, excess);
    }
    this.#clock = clock;
    const tick = Math.min(Math.max(clock + this.#offset, confirmed + 1), confirmed + MAX_LEAD);
    this.#offset = tick - clock;
    return tick;
  }
}
