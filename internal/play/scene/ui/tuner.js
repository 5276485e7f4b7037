// Keeps the panel's edits, and has joltgen play turn them into options for the kit.

/** @import { Game } from '../game.js' */
import { showProblem } from './dom.js';

/** @typedef {{value: number, field?: string}} Bound */
/**
 * One constant, as Go's gen.Describe gives it. Values are in the overlay's units.
 * @typedef {{name: string, doc: string, type: string, tuning: boolean, unit?: string, value?: any, nullable?: boolean,
 *   list?: boolean, choices?: string[], fields?: Field[], min?: Bound, above?: Bound, max?: Bound, below?: Bound}} Field
 */
/** @typedef {{name: string, doc: string, changes: Record<string, unknown>}} Preset */
/** @typedef {{name: string, groups: {name: string, fields: Field[]}[], options: Record<string, unknown>, presets?: Preset[]}} Table */
/** @typedef {{tables: Table[], surfaces: {name: string, doc: string, grip: Record<string, number>}[]}} Spec */

/** A constant's place in an overlay, as a key for a Map. @param {string[]} path */
export const keyOf = (...path) => JSON.stringify(path);

/** @param {unknown} a @param {unknown} b */
export const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @param {Spec} spec @returns {Map<string, any>} */
function valuesOf({ tables, surfaces }) {
  const values = new Map();
  for (const { name, groups } of tables) {
    for (const field of groups.flatMap(({ fields }) => fields)) values.set(keyOf(name, field.name), field.value);
  }
  for (const { name, grip } of surfaces) {
    for (const [key, value] of Object.entries(grip)) values.set(keyOf('surfaces', name, key), value);
  }
  return values;
}

/** @param {Map<string, unknown>} edits */
function toOverlay(edits) {
  const overlay = Object.create(null);
  for (const [key, value] of edits) {
    const path = JSON.parse(key);
    let parent = overlay;
    for (const name of path.slice(0, -1)) parent = parent[name] ??= Object.create(null);
    parent[path.at(-1)] = value;
  }
  // Without spaces, the server could take the comma between two numbers for a decimal one.
  return JSON.stringify(overlay, null, 1);
}

/**
 * Asks joltgen play what the edits give.
 * @param {Map<string, unknown>} edits
 * @returns {Promise<{tuning: Spec, overlay: string, problem?: string}>}
 */
async function ask(edits) {
  const response = await fetch('api/edits', { method: 'POST', body: toOverlay(edits) }).catch(() => null);
  if (!response) throw new Error('The change needs joltgen play. Start it again, and keep this page open.');
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** Returns the edits that the files allow. @param {Map<string, unknown>} edits */
async function allowedOf(edits) {
  const allowed = new Map();
  for (const [key, value] of edits) {
    allowed.set(key, value);
    if ((await ask(allowed).catch(() => null))?.tuning === undefined) allowed.delete(key);
  }
  return allowed;
}

/** A table's options without those that are the scene's to set, such as the spawn. @param {Spec} spec @param {string} name */
function optionsOf(spec, name) {
  const table = spec.tables.find((table) => table.name === name);
  const fields = table?.groups.flatMap(({ fields }) => fields).filter(({ tuning }) => tuning) ?? [];
  return Object.fromEntries(fields.map((field) => [field.name, table?.options[field.name]]));
}

/** Fires "load" when the overlay files say something new, and "change" whenever the car was retuned or an edit refused. */
export class Tuner extends EventTarget {
  /** The overlay files, and the spec with them applied. @type {{files: string[], tuning: Spec}} */
  saved = { files: [], tuning: { tables: [], surfaces: [] } };
  savedValues = valuesOf(this.saved.tuning);
  /** What the car drives on: `saved` with the edits that were accepted. */
  current = this.saved.tuning;
  /** One short overlay that gives `current`. */
  overlay = '';
  /** Resolves once every edit so far has been accepted or refused. */
  settled = Promise.resolve();
  /** @type {Map<string, unknown>} */
  edits = new Map();
  #accepted = this.edits;
  /** The edits that were left when the files were last saved, which may now break a rule. */
  #carriedOver = this.edits;
  #isSending = false;
  #game;

  /** @param {Game} game */
  constructor(game) {
    super();
    this.#game = game;
    /** @type {EventSource | undefined} */
    let events;
    let hasStopped = false;
    // A browser allows six connections to a server, so hidden tabs give theirs up.
    const listen = () => {
      events?.close();
      if (document.hidden) return;
      events = new EventSource('api/saved');
      events.onmessage = ({ data }) => {
        hasStopped = false;
        this.#load(JSON.parse(data));
      };
      // The browser keeps trying, and each failure would open a message that was closed.
      events.onerror = () => {
        if (!hasStopped) showProblem('files', 'joltgen play has stopped. You can drive on, and still export.');
        hasStopped = true;
      };
    };
    document.addEventListener('visibilitychange', listen);
    listen();
  }

  /** @param {string} key */
  value(key) {
    return this.edits.has(key) ? this.edits.get(key) : this.savedValues.get(key);
  }

  /** @param {[string, unknown][]} changes */
  set(changes) {
    this.edits = this.#unsaved([...new Map([...this.edits, ...changes])]);
    this.#send();
  }

  /** Keeps the values that differ from the files'. @param {[string, unknown][]} values */
  #unsaved(values) {
    return new Map(values.filter(([key, value]) => !isSame(value, this.savedValues.get(key))));
  }

  /** Drops the edits. */
  revert() {
    this.set([...this.savedValues]);
  }

  /** @param {Tuner['saved'] & {problem: string}} saved */
  #load(saved) {
    showProblem('files', saved.problem && `${saved.problem}\nThe car keeps its last good tuning.`);
    showProblem('edits', '');
    if (isSame(saved.tuning, this.saved.tuning)) return;
    const values = valuesOf(saved.tuning);
    // A save wins over an edit of the same constant, and leaves the others be.
    this.edits = new Map([...this.edits].filter(([key]) => isSame(values.get(key), this.savedValues.get(key))));
    this.#carriedOver = this.edits;
    this.#accepted = new Map();
    this.saved = saved;
    this.savedValues = values;
    this.dispatchEvent(new Event('load'));
    this.#send();
  }

  /** One request at a time. A drag's other values are skipped, but never its last. */
  #send() {
    if (!this.#isSending) this.settled = this.#sendAll();
  }

  async #sendAll() {
    this.#isSending = true;
    let sent;
    let problem = '';
    while (sent !== this.edits) {
      sent = this.edits;
      const refusal = await this.#apply(sent).catch((error) => String(error.message));
      if (!refusal) {
        // Typed text, such as "3000 lb", becomes the number that the server read.
        const read = valuesOf(this.current);
        this.#accepted = this.#unsaved([...sent.keys()].map((key) => [key, read.get(key)]));
        if (sent === this.edits) sent = this.edits = this.#accepted;
      } else if (sent === this.edits) {
        problem = refusal;
        const kept = sent === this.#carriedOver ? await allowedOf(sent) : this.#accepted;
        if (sent === this.edits) this.edits = kept;
      }
      this.dispatchEvent(new Event('change'));
    }
    showProblem('edits', problem);
    this.#isSending = false;
  }

  /** Returns why the edits were refused, if they were. @param {Map<string, unknown>} edits */
  async #apply(edits) {
    const { tuning, overlay, problem } = await ask(edits);
    if (problem) return problem.replaceAll(/^panel:\d+:\d+: /gm, '');
    if (!isSame(tuning, this.current)) {
      const [world, vehicle, trailer] = ['world', 'vehicle', 'trailer'].map((name) => optionsOf(tuning, name));
      this.#game.retune({ world, vehicle, trailer });
    }
    this.current = tuning;
    this.overlay = overlay;
    return '';
  }
}
