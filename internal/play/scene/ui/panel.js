// The tuning panel. It knows no constant by name: the spec gives the groups, units, ranges, docs and presets.

/** @import { Game } from '../game.js' */
/** @import { Binding } from './rows.js' */
/** @import { Field, Table } from './tuner.js' */
import { surfaceAt } from '../land.js';
import { byId, make, setText, showProblem } from './dom.js';
import { rowsFor } from './rows.js';
import { keyOf, Tuner } from './tuner.js';

const TABS = ['vehicle', 'trailer', 'surfaces', 'world'];
const AS_MAPPED = 'as drawn';

class Panel {
  #tab = TABS[0];
  #openGroups = new Set(['Chassis', 'Body', 'Conditions', 'Stepping']);
  #ground = AS_MAPPED;
  /** @type {(() => void)[]} */
  #refreshers = [];
  #search = /** @type {HTMLInputElement} */ (byId('search'));
  #game;
  #tuner;

  /** @param {Game} game @param {Tuner} tuner */
  constructor(game, tuner) {
    this.#game = game;
    this.#tuner = tuner;
    tuner.addEventListener('load', () => this.#build());
    tuner.addEventListener('change', () => this.#refresh());
    this.#search.oninput = () => this.#build();
    byId('revert').onclick = () => tuner.revert();
    // The click itself ends any typing, and that value is then still on its way to the server.
    byId('export').onclick = () => tuner.settled.then(() => showExport(tuner.overlay));
  }

  #build() {
    const { tables, surfaces } = this.#tuner.saved.tuning;
    if (this.#ground !== AS_MAPPED && !surfaces.some(({ name }) => name === this.#ground)) this.#setGround(AS_MAPPED);
    this.#refreshers = [];
    const tabs = TABS.map((name) => {
      const onclick = () => {
        this.#tab = name;
        this.#search.value = '';
        this.#build();
        byId('groups').scrollTop = 0;
      };
      return make('button', { ariaPressed: String(name === this.#tab), onclick }, name);
    });
    byId('tabs').replaceChildren(...tabs);
    const sections = (this.#search.value ? TABS : [this.#tab]).flatMap((tab) => {
      const table = tables.find(({ name }) => name === tab);
      return table ? this.#tableSections(table) : this.#surfaceSections();
    });
    byId('groups').replaceChildren(...(sections.length > 0 ? sections : [make('p', {}, 'No constant matches.')]));
    byId('panel').hidden = false;
    this.#refresh();
  }

  #refresh() {
    for (const refresh of this.#refreshers) refresh();
    const { edits, saved } = this.#tuner;
    const count = edits.size === 1 ? ' + 1 edit' : edits.size > 1 ? ` + ${edits.size} edits` : '';
    const names = saved.files.map((path) => path.split(/[/\\]/).at(-1));
    setText(byId('source'), (names.join(', ') || 'built-in spec') + count);
    byId('revert').toggleAttribute('disabled', edits.size === 0);
  }

  /** @param {string[]} parent @param {string} name @returns {Binding} */
  #bind(parent, name) {
    const tuner = this.#tuner;
    const key = keyOf(...parent, name);
    const sibling = (/** @type {string} */ path) => {
      const [other, axis] = path.split('.');
      const value = tuner.value(keyOf(...parent, other));
      return axis ? value['xyz'.indexOf(axis)] : value;
    };
    return {
      get: () => tuner.value(key),
      set: (value) => tuner.set([[key, value]]),
      saved: tuner.savedValues.get(key),
      sibling,
    };
  }

  /** A heading with the rows that match the search. @param {string} title @param {string} scope @param {[Field, Binding][]} fields */
  #group(title, scope, fields) {
    const sought = this.#search.value.trim().toLowerCase();
    const hasEveryWord = (/** @type {string} */ text) => sought.split(/\s+/).every((word) => text.includes(word));
    const rows = fields
      .filter(([{ name, doc }]) => hasEveryWord(`${scope} ${title} ${name} ${doc}`.toLowerCase()))
      .flatMap(([field, binding]) => rowsFor(field, binding, scope));
    if (rows.length === 0) return [];
    for (const { element, doc, refresh } of rows) {
      for (const event of ['pointerenter', 'focusin']) element.addEventListener(event, () => setText(byId('doc'), doc));
      this.#refreshers.push(refresh);
    }
    const summary = make('summary', {}, sought && scope !== title ? `${scope} · ${title}` : title);
    const details = make(
      'details',
      { open: Boolean(sought) || this.#openGroups.has(title) },
      summary,
      ...rows.map(({ element }) => element),
    );
    if (!sought) details.ontoggle = () => this.#openGroups[details.open ? 'add' : 'delete'](title);
    return [details];
  }

  /** @param {Table} table */
  #tableSections(table) {
    const choices = this.#tuner.saved.tuning.surfaces.map(({ name }) => name);
    const groups = table.groups.flatMap((group) => {
      const fields = group.fields.filter(({ tuning, type }) => tuning && type !== 'surfaces');
      return this.#group(
        group.name,
        table.name,
        fields.map((field) => [
          field.type === 'surface' ? { ...field, choices } : field,
          this.#bind([table.name], field.name),
        ]),
      );
    });
    return table.presets && !this.#search.value ? [this.#presets(table), ...groups] : groups;
  }

  /** @param {Table} table */
  #presets(table) {
    const tuner = this.#tuner;
    const fields = table.groups.flatMap((group) => group.fields);
    const buttons = (table.presets ?? []).map(({ name, doc, changes }, i) => {
      const onclick = () =>
        tuner.set(
          fields.map((field) => [
            keyOf(table.name, field.name),
            field.name in changes ? changes[field.name] : field.value,
          ]),
        );
      const button = make('button', { onclick, onpointerenter: () => setText(byId('doc'), doc) }, name);
      this.#refreshers.push(() => {
        const remaining = tuner.current.tables.find((other) => other.name === table.name)?.presets?.[i]?.changes;
        button.ariaPressed = String(remaining !== undefined && Object.keys(remaining).length === 0);
      });
      return button;
    });
    return make('div', { className: 'presets' }, ...buttons);
  }

  /** @param {string} name */
  #setGround(name) {
    this.#ground = name;
    this.#game.env.surfaceAt = name === AS_MAPPED ? surfaceAt : () => name;
  }

  #surfaceSections() {
    const { tables, surfaces } = this.#tuner.saved.tuning;
    const { env } = this.#game;
    const grip = tables
      .flatMap(({ groups }) => groups.flatMap(({ fields }) => fields))
      .find(({ type }) => type === 'surfaces');
    const choices = [AS_MAPPED, ...surfaces.map(({ name }) => name)];
    const setGround = (/** @type {string} */ name) => {
      this.#setGround(name);
      this.#refresh();
    };
    const setWetness = (/** @type {unknown} */ wetness) => {
      // No overlay holds the weather, so the server does not read it.
      const share = Number(wetness);
      const isShare = share >= 0 && share <= 1;
      if (isShare) env.wetness = share;
      showProblem('edits', isShare ? '' : `wetness is "${wetness}", want a plain number from 0 to 1`);
      this.#refresh();
    };
    const conditions = this.#group('Conditions', 'scene', [
      [
        {
          name: 'ground',
          doc: 'Makes all of the terrain grip like one surface. It is not exported.',
          type: 'enum',
          tuning: false,
          choices,
        },
        { get: () => this.#ground, set: setGround, saved: AS_MAPPED },
      ],
      [
        {
          name: 'wetness',
          doc: 'The weather. It is not exported.',
          type: 'number',
          tuning: false,
          min: { value: 0 },
          max: { value: 1 },
        },
        { get: () => env.wetness, set: setWetness, saved: 0 },
      ],
    ]);
    const grips = surfaces.flatMap(({ name, doc }) =>
      this.#group(
        name,
        name,
        (grip?.fields ?? []).map((field) => [
          { ...field, doc: `${doc} ${field.doc}` },
          this.#bind(['surfaces', name], field.name),
        ]),
      ),
    );
    return [...conditions, ...grips];
  }
}

/** @param {string} overlay */
function showExport(overlay) {
  setText(byId('overlay'), overlay);
  byId('download').setAttribute('href', `data:application/yaml;charset=utf-8,${encodeURIComponent(overlay)}`);
  /** @type {HTMLDialogElement} */ (byId('exported')).showModal();
}

/** Shows the panel once joltgen play has sent the spec. @param {Game} game */
export function openPanel(game) {
  new Panel(game, new Tuner(game));
}
