// One control for each kind of constant.

/** @import { Field } from './tuner.js' */
import { make, showProblem } from './dom.js';
import { isSame } from './tuner.js';

/**
 * Ties a row to its value. `saved` is what the files say, and `sibling` reads a constant that bounds this one.
 * @typedef {{get: () => any, set: (value: any) => void, saved: any, sibling?: (name: string) => number}} Binding
 */
/** @typedef {{inputs: HTMLElement[], show: (value: any) => void}} Control */

const NOTCHES = 1000;

/** @param {string} text */
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A string is a typed number that the server has yet to read. @param {unknown} value */
function asText(value) {
  if (typeof value === 'string') return value;
  return value === null ? '' : JSON.stringify(value).replaceAll(/[,:]/g, '$& ');
}

/** @param {Field} field */
const isNumber = ({ type, list }) => !list && (type === 'number' || type === 'int');

/** A value as text, for a number or for JSON. @param {Field} field @param {Binding} binding @param {string} name */
function textControl(field, { get, set }, name) {
  const placeholder = field.nullable ? 'null' : '';
  const input = make('input', { type: 'text', name, ariaLabel: name, spellcheck: false, placeholder });
  input.onchange = () => {
    const typed = input.value.trim();
    const isNull = field.nullable && (typed === '' || typed === 'null');
    // A number goes to the server as text, so that it is read just as in an overlay.
    const value = isNull ? null : isNumber(field) ? typed : parseJson(typed);
    if (value !== undefined) return set(value);
    input.value = asText(get());
    showProblem('edits', `"${typed}" is not valid JSON, so ${name} stays ${input.value || 'empty'}.`);
  };
  input.onkeydown = ({ key }) => {
    if (key === 'Escape') input.value = asText(get());
    if (key === 'Enter' || key === 'Escape') input.blur();
  };
  const show = (/** @type {unknown} */ value) => {
    if (document.activeElement !== input) input.value = asText(value);
  };
  return { inputs: [input], show };
}

/** Ranges are as wide as 10 to 100,000, so the slider is even near zero and logarithmic beyond. @param {Field} field @param {Binding} binding @param {string} name */
function numberControl(field, binding, name) {
  const scale = () => {
    const [low, high] = [field.min ?? field.above, field.max ?? field.below].map((bound) =>
      bound?.field ? (binding.sibling?.(bound.field) ?? 0) : (bound?.value ?? 0),
    );
    const inset = (high - low) / NOTCHES;
    const [min, max] = [field.above ? low + inset : low, field.below ? high - inset : high];
    const knee = Math.abs(binding.saved) / 2 || (max - min) / 20;
    const [from, to] = [Math.asinh(min / knee), Math.asinh(max / knee)];
    return { min, max, knee, from, to };
  };
  const slider = make('input', { type: 'range', name, ariaLabel: name, min: '0', max: String(NOTCHES) });
  let slid = Number.NaN;
  slider.oninput = () => {
    const { min, max, knee, from, to } = scale();
    const exact = knee * Math.sinh(from + ((to - from) * slider.valueAsNumber) / NOTCHES);
    const round = field.type === 'int' ? Math.round(exact) : Number(Number(exact.toFixed(4)).toPrecision(3));
    slid = Math.min(Math.max(round, min), max);
    binding.set(slid);
  };
  const text = textControl(field, binding, name);
  const show = (/** @type {number | null} */ value) => {
    const { min, knee, from, to } = scale();
    // Snapping the knob to its own rounded value would trap the arrow keys.
    if (value !== slid || document.activeElement !== slider) {
      slider.value = String((NOTCHES * (Math.asinh((value ?? min) / knee) - from)) / (to - from));
    }
    text.show(value);
  };
  return { inputs: [...text.inputs, slider], show };
}

/** @param {string[]} choices @param {Binding} binding @param {string} name */
function choiceControl(choices, { set }, name) {
  const select = make('select', { name, ariaLabel: name }, ...choices.map((choice) => new Option(choice, choice)));
  select.onchange = () => {
    set(select.value);
    select.blur();
  };
  return { inputs: [select], show: (/** @type {string} */ value) => Object.assign(select, { value }) };
}

/** @param {Binding} binding @param {string} name */
function switchControl({ set }, name) {
  const box = make('input', { type: 'checkbox', name, ariaLabel: name, onchange: () => set(box.checked) });
  return { inputs: [box], show: (/** @type {boolean} */ checked) => Object.assign(box, { checked }) };
}

/** @param {Field} field @param {Binding} binding @param {string} name @returns {Control} */
function controlFor(field, binding, name) {
  if (field.list) return textControl(field, binding, name);
  if (field.choices) return choiceControl(field.choices, binding, name);
  if (field.type === 'bool') return switchControl(binding, name);
  return isNumber(field) ? numberControl(field, binding, name) : textControl(field, binding, name);
}

/** @param {Field} field */
function rangeWords(field) {
  const words = Object.entries({ from: field.min, above: field.above, 'up to': field.max, below: field.below });
  const range = words.flatMap(([word, bound]) => (bound ? `${word} ${bound.field ?? bound.value}` : [])).join(', ');
  return range && ` (${range})`;
}

/**
 * The rows of a constant. A vector or a small record gets one for each part.
 * @param {Field} field @param {Binding} binding @param {string} scope
 * @returns {{element: HTMLElement, doc: string, refresh: () => void}[]}
 */
export function rowsFor(field, binding, scope) {
  const isVector = field.type === 'vec3';
  const parts = isVector ? ['x', 'y', 'z'].map((name) => ({ ...field, name, type: 'number' })) : field.fields;
  if (parts && !field.list && !field.nullable) {
    return parts.flatMap((part, i) => {
      const key = isVector ? i : part.name;
      const set = (/** @type {unknown} */ value) =>
        binding.set(Object.assign(structuredClone(binding.get()), { [key]: value }));
      const partBinding = { get: () => binding.get()[key], set, saved: binding.saved[key] };
      return rowsFor({ ...part, name: `${field.name}.${part.name}` }, partBinding, scope);
    });
  }
  const { inputs, show } = controlFor(field, binding, `${scope}.${field.name}`);
  const undo = make(
    'button',
    { className: 'undo', title: 'Back to the saved value', onclick: () => binding.set(binding.saved) },
    '↺',
  );
  const label = make('span', {}, field.name, make('small', {}, field.unit ?? ''), undo);
  const element = make('div', { className: 'row' }, label, ...inputs);
  element.classList.toggle('wide', Boolean(parts));
  const refresh = () => {
    show(binding.get());
    element.classList.toggle('edited', !isSame(binding.get(), binding.saved));
  };
  return [{ element, doc: field.doc + rangeWords(field), refresh }];
}
