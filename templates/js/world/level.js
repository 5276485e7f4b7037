// A level from a tree of Three's objects.

/** @import Jolt from 'jolt-physics' */
/** @import { Object3D } from 'three' */
/** @import { JoltWorld } from './world.js' */
import { addLevel, LevelConfig } from '#sim';
import { resultOf, surfaceNames, wrongType } from '../native/text.js';
import { readText } from '../options/read.js';
import { coreOf } from '../options/world.js';
import { checkKeys, ModelReader, readNames } from '../three/model.js';

/**
 * A name also stands for numbered copies, such as "Grass.001" and "Grass_2". One that ends in * stands for all that
 * start like it.
 * @typedef {object} LevelOptions
 * @property {Readonly<Record<string, string | null>>} [materials] A surface for each material's name. It comes before `userData.surface`.
 * @property {readonly string[]} [skip] Names of objects and materials to leave out.
 * @property {readonly string[]} [only] If it names any, all else is left out too.
 * @property {string | null} [surface] What wheels find where nothing names a surface. Null leaves that to `surfaceAt`.
 * @property {number | null} [friction] For bodies that slide on it. Null is the world's `staticFriction`.
 * @property {string | null} [tag] Your own name for the body. Snapshots keep it.
 */

/**
 * Makes one fixed body of an object and all under it, where it is drawn, with a surface for each material.
 * `world.removeBody` removes it.
 * @param {JoltWorld} world @param {Object3D} model @param {LevelOptions} [options] @returns {Jolt.Body}
 */
export function createLevel(world, model, options = {}) {
  const label = 'createLevel';
  const core = coreOf(world, label);
  const config = new LevelConfig();
  checkKeys(label, options, Object.keys(config));
  const materials = options.materials ?? {};
  if (typeof materials !== 'object' || Symbol.iterator in materials) {
    throw wrongType(`${label}.materials`, materials, 'a plain object of names and surfaces');
  }
  for (const [name, surface] of Object.entries(materials)) {
    config.materials.set(name, readText(`${label}.materials.${name}`, surface));
  }
  config.skip = readNames(`${label}.skip`, options.skip);
  config.only = readNames(`${label}.only`, options.only);
  config.surface = readText(`${label}.surface`, options.surface ?? null);
  config.tag = readText(`${label}.tag`, options.tag ?? null);
  config.friction = options.friction ?? null;

  const reader = new ModelReader(label);
  let root = reader.read(model);
  model.traverseAncestors((object) => {
    root = Object.assign(reader.readTransform(object), { children: [root] });
  });
  return core.engine.body(resultOf(addLevel(core.live(), label, root, config, surfaceNames(config.materials))));
}
