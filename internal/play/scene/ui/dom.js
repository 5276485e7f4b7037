// Small helpers for the page's elements.

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`index.html has no element "${id}"`);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} [properties] @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/** @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {Map<string, string>} */
const problems = new Map();

/** Shows one problem for each source. An empty text takes it down. @param {string} source @param {string} text */
export function showProblem(source, text) {
  problems.set(source, text);
  setText(byId('problem'), [...problems.values()].filter(Boolean).join('\n\n'));
}

/** Takes down all of them, until one is shown again. */
export function closeProblems() {
  problems.clear();
  setText(byId('problem'), '');
}
