// Keeps track of a world's constraints and characters, which jolt-physics cannot list.

/** @import Jolt from 'jolt-physics' */
/** @import { Vec3 } from '#sim' */
/** @import { WasmEngine } from './engine.js' */
/** @import { JoltModule } from './wasm.js' */
import { NO_BODY } from '#sim';

export class Objects {
  /** The address of each constraint, in Jolt's order. @type {number[]} */
  order = [];
  /** The game's own constraints, by address. @type {Map<number, {name: string, ids: number[]}>} */
  #games = new Map();
  #engine;

  /** @param {WasmEngine} engine */
  constructor(engine) {
    const { Jolt, system } = engine;
    this.#engine = engine;
    system.AddConstraint = (constraint) => {
      this.#games.set(Jolt.getPointer(constraint), this.#describe(constraint));
      this.add(constraint);
    };
    system.RemoveConstraint = (constraint) => this.remove(constraint);
    // Unlike `destroy`, the last `Release` leaves the wrapper, which would pass for a live character.
    Jolt.CharacterVirtual.prototype.Release = releaseOf(Jolt);
  }

  /** @param {Jolt.Constraint} constraint */
  #describe(constraint) {
    const { Jolt } = this.#engine;
    const joint = Jolt.castObject(constraint, Jolt.TwoBodyConstraint);
    const subType = constraint.GetSubType();
    const [key] = Object.entries(Jolt).find(([k, v]) => v === subType && k.startsWith('EConstraintSubType_')) ?? [''];
    const bodies =
      subType === Jolt.EConstraintSubType_Vehicle
        ? [Jolt.castObject(constraint, Jolt.VehicleConstraint).GetVehicleBody()]
        : [joint.GetBody1(), joint.GetBody2()];
    return { name: `${key.slice(19)}Constraint`, ids: bodies.map((body) => body.GetID().GetIndexAndSequenceNumber()) };
  }

  /** @param {Jolt.Constraint} constraint */
  add(constraint) {
    const { Jolt, system } = this.#engine;
    this.order.push(Jolt.getPointer(constraint));
    Jolt.PhysicsSystem.prototype.AddConstraint.call(system, constraint);
  }

  /** @param {Jolt.Constraint} constraint */
  remove(constraint) {
    const { Jolt, system } = this.#engine;
    const { order } = this;
    const at = order.indexOf(Jolt.getPointer(constraint));
    if (at < 0) return;
    this.#games.delete(order[at]);
    order.copyWithin(at, -1).pop();
    Jolt.PhysicsSystem.prototype.RemoveConstraint.call(system, constraint);
  }

  /** A character's third word is its system. @returns {Jolt.CharacterVirtual[]} */
  characters() {
    const { Jolt, system, wasm } = this.#engine;
    const all = Object.values(/** @type {any} */ (Jolt).getCache(Jolt.CharacterVirtual));
    return all.filter((character) => Jolt.HEAP32[wasm.wordIndex(character) + 2] === Jolt.getPointer(system));
  }

  /** @param {number} id */
  find(id) {
    for (const { name, ids } of this.#games.values()) if (id === NO_BODY || ids.includes(id)) return name;
    const uses = (/** @type {Jolt.CharacterVirtual} */ c) => c.GetInnerBodyID().GetIndexAndSequenceNumber() === id;
    return this.characters().some((character) => id === NO_BODY || uses(character)) ? 'Character' : '';
  }

  /** jolt-physics cannot move a pulley's fixed points, nor an anchor that has no body. @param {Vec3} by */
  move(by) {
    const { wasm } = this.#engine;
    for (const { name, ids } of this.#games.values()) {
      if (name === 'PulleyConstraint' || ids.includes(NO_BODY)) return `${name} that is fixed to the world`;
    }
    for (const character of this.characters()) {
      const at = wasm.read(character.GetPosition(), by.clone());
      character.SetPosition(wasm.rvec3(at.plus(by)));
    }
    return '';
  }
}

/** @param {JoltModule} module */
function releaseOf(module) {
  /** @this {Jolt.CharacterVirtual} */
  return function () {
    const cache = /** @type {any} */ (module).getCache(module.CharacterVirtual);
    if (this.GetRefCount() === 1) delete cache[module.getPointer(this)];
    module.CharacterBase.prototype.Release.call(this);
  };
}
