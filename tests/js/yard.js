// The scene that most of the JS kit's tests drive in. Go's is in tests/driving/scene_test.go.

import assert from 'node:assert/strict';
import { TowHitch } from '../../out/js/jolt-towing.js';
import { WheeledVehicle } from '../../out/js/jolt-vehicle.js';

/** A car on a level slab whose top is at 0. */
export class Yard {
  trailer = null;
  input = {};
  env = {};

  constructor(world, options) {
    this.world = world;
    this.ground = world.createStaticBox({ y: -1, hx: 500, hy: 1, hz: 500 });
    this.car = new WheeledVehicle(world, options);
  }

  hitch(options, input) {
    this.drive(60, input);
    this.trailer = new TowHitch(this.world, this.car, options);
    assert.ok(this.trailer.attach());
    return this;
  }

  update = (dt) => {
    this.car.update(dt, this.input, this.env);
    this.trailer?.update(dt, this.env);
  };

  drive(steps, input = {}) {
    this.input = input;
    for (let step = 0; step < steps; step++) this.world.stepOnce(this.update);
    return this;
  }
}
