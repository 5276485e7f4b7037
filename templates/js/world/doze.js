// Jolt runs a sleeping vehicle's drivetrain in every step. A rig that dozes is left out of the step altogether.

/** @import Jolt from 'jolt-physics' */
/** @import { Rig } from './rig.js' */
import { LAYER_NON_MOVING } from '#spec/constants';
import { NO_BODY } from './wasm.js';

/** Holds a rig's step listener, for as long as its constraint lives. */
export class Doze {
  /** Jolt's saved state holds this, as a constraint that is not enabled. */
  isDozing = false;
  #rig;
  /** @type {Jolt.VehicleConstraintStepListener} */
  #listener;

  /** @param {Rig} rig */
  constructor(rig) {
    this.#rig = rig;
    this.#listener = new rig.core.Jolt.VehicleConstraintStepListener(rig.constraint);
    rig.core.system.AddStepListener(this.#listener);
  }

  /** @param {boolean} isDozing */
  set(isDozing) {
    if (isDozing === this.isDozing) return;
    const { constraint, core } = this.#rig;
    this.isDozing = isDozing;
    constraint.SetEnabled(!isDozing);
    if (isDozing) core.system.RemoveStepListener(this.#listener);
    else core.system.AddStepListener(this.#listener);
  }

  /** For a rig that sleeps. On anything that may move, only Jolt's step would notice that it has to wake. */
  startIfIdle() {
    // A held tractor moves its trailer along.
    if (this.isDozing || this.#rig.partner?.isHeld()) return;
    const { core, plan, controller, wheels } = this.#rig;
    if (plan.drivetrain) {
      if (controller.GetTransmission().GetCurrentGear() !== 0) return;
      if (controller.GetEngine().GetCurrentRPM() > Math.fround(plan.drivetrain.minRPM)) return;
    }
    for (let i = 0; i < wheels.length; i++) {
      const id = wheels[i].touchedId();
      if (id !== NO_BODY && core.bodies.ids.get(id)?.recipe.layer !== LAYER_NON_MOVING) return;
    }
    this.set(true);
  }

  followRestore() {
    this.set(!this.#rig.constraint.GetEnabled());
  }

  dispose() {
    const { system, Jolt } = this.#rig.core;
    if (!this.isDozing) system.RemoveStepListener(this.#listener);
    Jolt.destroy(this.#listener);
  }
}
