// The simulation's host: it holds the world, and passes on what the game should hear of.

/** @import { Host, Touch, WorldConfigData } from '#sim' */
/** @import { Collision } from '#spec/Collision' */
/** @import { TriggerEvent } from '#spec/TriggerEvent' */
/** @import { JoltModule } from '../engine/wasm.js' */
import { Vector3 } from 'three';
import { newWorld } from '#sim';
import { WasmEngine } from '../engine/engine.js';
import { createInterface } from '../engine/system.js';
import { must } from '../native/text.js';
import { readCallback } from '../options/read.js';
import { Drawing } from '../three/drawing.js';
import { Actors } from './actors.js';

/** Warnings stop here, in case a callback makes up a new bad name on every call. */
const MAX_WARNINGS = 64;

/** @implements {Host} */
export class Core {
  /** @type {Collision[]} */
  collisions = [];
  /** @type {TriggerEvent[]} */
  triggerEvents = [];
  drawing = new Drawing();
  /** @type {Set<string>} */
  #warned = new Set();
  /** The game's callback for the steps that are running. @type {((dt: number) => void) | null} */
  #callback = null;
  #beforeStep;
  /** The handles of each list of rows, as of the simulation's `changes` being `#listedAt`. @type {Map<object, readonly any[]>} */
  #lists = new Map();
  #listedAt = 0;

  /** @param {JoltModule} Jolt @param {WorldConfigData} config */
  constructor(Jolt, config) {
    const { fixedDt } = config;
    this.engine = new WasmEngine(Jolt, createInterface(Jolt, config), config);
    this.sim = newWorld(config, this.engine, this);
    this.engine.world = this.sim;
    /** @type {Actors} */
    this.actors = new Actors(this);
    this.#beforeStep = () => {
      this.#callback?.call(undefined, fixedDt);
      return null;
    };
  }

  /** Returns the simulation's world, unless it was disposed of. */
  live() {
    if (this.sim.isClosed) throw new Error('this world was disposed of');
    return this.sim;
  }

  /**
   * The game's objects for the joints or the characters. Those that a restore made get theirs here.
   * @template {{handle: any}} Row @template T @param {Row[]} rows @param {(row: Row) => T} make @returns {readonly T[]}
   */
  listParts(rows, make) {
    if (this.#listedAt !== this.sim.gameplay.changes) this.#lists.clear();
    this.#listedAt = this.sim.gameplay.changes;
    const list = this.#lists.get(rows) ?? Object.freeze(rows.map((row) => row.handle ?? make(row)));
    this.#lists.set(rows, list);
    return list;
  }

  /** A bad value in a frame only warns, since a throw would end the render loop. @param {string} key @param {Error | null} problem */
  ignored(key, problem) {
    if (this.#warned.has(key) || this.#warned.size >= MAX_WARNINGS) return;
    this.#warned.add(key);
    console.warn(`jolt kit: ${problem?.message}; it is ignored`);
  }

  /** @param {Touch} touch */
  collided({ bodyA, bodyB, point, normal, speed, impulse }) {
    this.collisions.push({
      bodyA: this.engine.body(bodyA),
      bodyB: this.engine.body(bodyB),
      point: new Vector3().copy(point),
      normal: new Vector3().copy(normal),
      speed,
      impulse,
    });
  }

  /** @param {number} trigger @param {number} body @param {boolean} entered */
  crossed(trigger, body, entered) {
    this.triggerEvents.push({ trigger: this.engine.body(trigger), body: this.engine.body(body), entered });
  }

  clearEvents() {
    if (this.collisions.length > 0) this.collisions.length = 0;
    if (this.triggerEvents.length > 0) this.triggerEvents.length = 0;
  }

  /** @param {boolean} isOnce @param {number} frameDt @param {((dt: number) => void) | null | undefined} callback */
  step(isOnce, frameDt, callback) {
    const sim = this.live();
    const outer = this.#callback;
    this.#callback = readCallback("step's callback", callback);
    try {
      const problem = isOnce ? sim.stepOnce(this.#beforeStep) : sim.step(frameDt, this.#beforeStep);
      const { thrown } = this.engine;
      if (thrown && !sim.isStepping) {
        this.engine.thrown = null;
        throw thrown.error;
      }
      must(problem);
    } finally {
      this.#callback = outer;
    }
  }

  dispose() {
    if (this.sim.isClosed) return;
    must(this.sim.checkIdle('dispose'));
    this.sim.close();
    this.engine.dispose();
  }
}
