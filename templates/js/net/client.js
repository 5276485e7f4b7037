// The client as a page sees it: the connection, the clock and the smoothing around the portable client.

/** @import { Object3D } from 'three' */
/** @import { DesyncReport, Match, PlayerInput, RulesEvent } from './match.js' */
/** @import { NetGame, NetJolt } from './physics.js' */
/** @import { Transport } from './socket.js' */
import { ClientOptions, newClient } from '#net';
import { must } from './results.js';
import { matchOver, valuesOf } from './match.js';
import { physicsFor, rulesOf } from './physics.js';
import { posesOf, Smoother } from './smoother.js';

/** A hidden tab gets no animation frames and a slow GPU few, so a message updates a client that is this far behind. */
const MAX_UPDATE_GAP_MS = 50;
/** A connection that is silent for this long is given up for a new one. */
const GIVE_UP_MS = 15000;
/** The wait before connecting again doubles from the first to the last. */
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;

/**
 * @typedef {object} NetClientOptions
 * @property {string} [token] For the server's Authenticate hook. It holds 2,016 bytes, less 8 for each asset or model.
 * @property {boolean} [spectator] Watches without a seat.
 * @property {number} [inputDelay] Shows the player's own input so many ticks late, up to 20. Rollbacks get that much shorter.
 * @property {(event: RulesEvent) => void} [onEvent] Hears once of each event of a confirmed tick.
 * @property {(report: DesyncReport) => void} [onDesync] Gets the report in place of the console. The server then mends the client.
 * @property {() => number} [now] A clock in milliseconds, in place of `performance.now`.
 */

/** One player's side of a match. It connects, predicts, and connects again when it is cut off. */
export class NetClient {
  /** Null until the server has answered. A server that has started again brings a new one. @type {Match | null} */
  match = null;
  /** How often news from the server moved the player's own car, by however little. */
  #corrections = 0;
  /** @type {ReturnType<Transport> | null} */
  #connection = null;
  /** The connection's messages, and null for its end. @type {({data: Uint8Array, at: number} | null)[]} */
  #inbox = [];
  #smoother = new Smoother();
  #retryMs = FIRST_RETRY_MS;
  #retryAt = 0;
  #heardAt = 0;
  #updatedAt;
  /** @type {any} */
  #timer;
  #core;
  #transport;
  #now;

  /** @param {NetJolt} Jolt @param {NetGame} game @param {Transport} transport @param {NetClientOptions} [options] */
  constructor(Jolt, game, transport, options = {}) {
    const { token = '', spectator, inputDelay = 0, onEvent, onDesync, now, ...unknown } = options;
    for (const name in unknown) throw new TypeError(`NetClient has no option "${name}"`);
    if (typeof transport !== 'function') throw new TypeError('NetClient needs a transport, such as webSocket(url)');
    const report = onDesync ?? ((desync) => console.error(desync.message));
    const given = new ClientOptions(token, !!spectator, inputDelay | 0, onEvent, report);
    this.#core = newClient(rulesOf(game), given, physicsFor(Jolt, game));
    this.#transport = transport;
    this.#now = now ?? (() => performance.now());
    this.#updatedAt = this.#now();
    this.#connect();
    this.#setTimer();
  }

  /** "waiting" is for a server that is silent, and "closed" is final. @returns {'connecting' | 'playing' | 'waiting' | 'reconnecting' | 'closed'} */
  get status() {
    return /** @type {any} */ (this.#core.status);
  }

  /** The status as a sentence for the player. It is empty while all is well. @returns {string} */
  get notice() {
    const { status, reason } = this.#core;
    if (status === 'playing') return '';
    if (status === 'connecting') return 'Connecting…';
    if (status === 'waiting') return 'Waiting for the server…';
    return `${reason.charAt(0).toUpperCase()}${reason.slice(1)}.${status === 'closed' ? '' : ' Trying again…'}`;
  }

  /** The player's number, or -1 for a spectator. @returns {number} */
  get seat() {
    return this.#core.seat;
  }

  /**
   * The round trip in milliseconds, the ticks that are predicted, and counts from the start.
   * @returns {{latency: number, lead: number, rollbacks: number, corrections: number, desyncs: number}}
   */
  get stats() {
    const { latency, rollbacks, desyncs } = this.#core;
    return { latency, lead: this.#core.lead(), rollbacks, corrections: this.#corrections, desyncs };
  }

  /** Call it whenever a control changes: even the shortest press reaches a tick. @param {PlayerInput} input @returns {void} */
  setInput(input) {
    this.#core.setInput(valuesOf(this.#core.game, input));
  }

  /** Runs the match up to now. Call it once a frame, before drawing. An error closes the client, and is thrown. @returns {void} */
  update() {
    const core = this.#core;
    const now = this.#now();
    try {
      this.#reconcile();
      must(core.update(now));
    } catch (error) {
      core.leave(`the game has failed: ${/** @type {Error} */ (error)?.message}`);
      throw error;
    } finally {
      if (core.match !== (this.match?.core ?? null)) this.match = core.match && matchOver(core.match);
      this.#smoother.fade(now - this.#updatedAt);
      this.#updatedAt = now;
      this.#keepConnected(now);
    }
  }

  /** Takes what has arrived, and runs again to the tick that was last drawn. */
  #reconcile() {
    const core = this.#core;
    if (this.#inbox.length === 0) return;
    const { match } = core;
    const tick = match?.tick;
    const before = match && posesOf(match);
    for (const message of this.#inbox.splice(0)) {
      if (message) must(core.receive(message.data, message.at));
      else this.#hangUp();
    }
    must(core.predict());
    // After a long pause the server is past what was drawn, and there is nothing to compare.
    if (!match || core.match !== match || match.tick !== tick) return;
    const after = posesOf(match);
    this.#smoother.correct(before, after);
    const [was, is] = [before, after].map((poses) => poses.get(match.carBody(core.seat))?.position);
    if (was && is && !was.equals(is)) this.#corrections++;
  }

  /** @param {number} now */
  #keepConnected(now) {
    const core = this.#core;
    if (core.status === 'playing') this.#retryMs = FIRST_RETRY_MS;
    if (!this.#connection) {
      if (core.status !== 'closed' && now >= this.#retryAt) this.#connect();
    } else if (core.status === 'closed' || now - this.#heardAt > GIVE_UP_MS) {
      this.#hangUp();
    }
    this.#setTimer();
  }

  /** A hidden tab that is cut off gets neither frames nor messages, so a timer updates it when something is due. */
  #setTimer() {
    clearTimeout(this.#timer);
    if (this.#core.status === 'closed') return;
    const due = this.#connection ? this.#heardAt + GIVE_UP_MS : this.#retryAt;
    const wait = this.#inbox.length > 0 ? 0 : due - this.#now();
    this.#timer = setTimeout(() => this.update(), Math.max(wait, MAX_UPDATE_GAP_MS));
    // It must not keep Node.js running.
    this.#timer.unref?.();
  }

  #connect() {
    this.#heardAt = this.#now();
    const inbox = this.#inbox;
    const arrive = (/** @type {Uint8Array | null} */ data) => {
      if (inbox !== this.#inbox) return;
      this.#heardAt = this.#now();
      inbox.push(data && { data, at: this.#heardAt });
      if (this.#heardAt - this.#updatedAt > MAX_UPDATE_GAP_MS) this.update();
      else this.#setTimer();
    };
    this.#connection = this.#transport({
      // The transport may open before it has returned.
      open: () =>
        queueMicrotask(() => inbox === this.#inbox && this.#core.connect((data) => this.#connection?.send(data))),
      message: arrive,
      close: () => arrive(null),
    });
  }

  #hangUp() {
    const connection = this.#connection;
    if (!connection) return;
    // A new inbox makes the old connection's callbacks do nothing.
    this.#inbox = [];
    this.#connection = null;
    connection.close();
    this.#core.disconnected();
    // Chance spreads out the clients of a server that comes back.
    this.#retryAt = this.#now() + this.#retryMs * (0.5 + Math.random() / 2);
    this.#retryMs = Math.min(2 * this.#retryMs, LAST_RETRY_MS);
  }

  /** A car's `applyPoseTo`, with corrections smoothed. @param {number} car @param {Object3D} model @param {Object3D[]} [wheels] @returns {void} */
  poseCar(car, model, wheels = []) {
    const vehicle = this.match?.car(car);
    if (!vehicle) return;
    vehicle.applyPoseTo(model, wheels, this.#core.alpha);
    this.#smoother.apply(this.#core.match.carBody(car), [model, ...wheels.slice(0, vehicle.wheelContacts.length)]);
  }

  /**
   * The same for one of a car's trailers, which count from 0. Its wheels are children of its model.
   * @param {number} car @param {number} index @param {Object3D} model @param {Object3D[]} [wheels] @returns {void}
   */
  poseTrailer(car, index, model, wheels) {
    this.match?.trailer(car, index)?.applyPoseTo(model, wheels, this.#core.alpha);
    if (this.match) this.#smoother.apply(this.#core.match.trailerBody(car, index), [model]);
  }

  /** The same for a character. @param {number} character @param {Object3D} model @returns {void} */
  poseCharacter(character, model) {
    this.match?.character(character)?.applyPoseTo(model, this.#core.alpha);
    if (this.match) this.#smoother.apply(this.#core.match.characterBody(character), [model]);
  }

  /** The same for a prop or a mesh. @param {number} body @param {Object3D} model @returns {void} */
  poseBody(body, model) {
    this.match?.poseBody(body, model, this.#core.alpha);
    this.#smoother.apply(body, [model]);
  }

  /** Gives up the seat and frees the match. @returns {void} */
  dispose() {
    this.#core.close();
    this.match = null;
    this.#hangUp();
    clearTimeout(this.#timer);
  }
}
