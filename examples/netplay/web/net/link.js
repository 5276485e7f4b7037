// JSON messages to and from the server, with a simulated delay to try the game on a bad network.

/** @import { Command, Frame } from './protocol.js' */

/** @template T @typedef {{message: T, at: number}[]} Queue */

/** Takes what is due from the front only, since TCP never reorders. @template T @param {Queue<T>} queue @param {number} now */
function takeDue(queue, now) {
  const firstWaiting = queue.findIndex(({ at }) => at > now);
  return queue.splice(0, firstWaiting < 0 ? queue.length : firstWaiting);
}

export class Link {
  /** Milliseconds added in each direction, give or take `jitter`. */
  delay = 0;
  jitter = 0;
  /** @type {Queue<Command>} */
  #outgoing = [];
  /** @type {Queue<Frame>} */
  #incoming = [];
  #write;
  #random;

  /** @param {(text: string) => void} write Sends on the socket. */
  constructor(write, random = Math.random) {
    this.#write = write;
    this.#random = random;
  }

  /** Call it with each message from the socket. @param {string} text @param {number} now */
  deliver(text, now) {
    this.#incoming.push({ message: JSON.parse(text), at: this.#arrival(now) });
  }

  /** The frames that have arrived, each with its time. @param {number} now */
  receive(now) {
    return takeDue(this.#incoming, now);
  }

  /** Queues a command for `flush`. @param {Command} command @param {number} now */
  send(command, now) {
    this.#outgoing.push({ message: command, at: this.#arrival(now) });
  }

  /** @param {number} now */
  flush(now) {
    for (const { message } of takeDue(this.#outgoing, now)) this.#write(JSON.stringify(message));
  }

  /** @param {number} now */
  #arrival(now) {
    return now + this.delay + this.jitter * (2 * this.#random() - 1);
  }
}
