// What only the JS kit has to get right about options: types, copies and warnings.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as kit from './kit.mjs';

const record = (options) => kit.readOptions('Car', options, kit.defaultVehicleConfig());
const vehicle = (options) => kit.asOptions(record(options));
const box = (options) => kit.readOptions('box', { hx: 1, hy: 1, hz: 1, mass: 1, ...options }, kit.defaultDynamicBox());

test('the defaults and each preset store the bytes that they do in Go', () => {
  const inGo = Object.entries(JSON.parse(readFileSync('go.json')));
  assert.equal(inGo.length, Object.keys(kit.VEHICLE_PRESETS).length + 1);
  for (const [name, bytes] of inGo) {
    const options = name ? Object.getOwnPropertyDescriptor(kit.VEHICLE_PRESETS, name).value : kit.VEHICLE_DEFAULTS;
    assert.equal(Buffer.from(kit.encode(record(options), true)).toString('hex'), bytes, name);
  }
});

test('the result is a fast object that shares nothing', () => {
  const given = { longCurve: [[0, 0], Float64Array.of(1, 1)], surfaces: { mud: { long: 1, lat: 1, wet: 1 } } };
  const config = record(given);
  assert.ok(new Function('object', 'return %HasFastProperties(object)')(config));
  given.longCurve[0][1] = given.surfaces.mud.long = 9;
  assert.deepEqual(kit.asOptions(config).longCurve, [
    [0, 0],
    [1, 1],
  ]);
  assert.equal(config.surfaces.get('mud').long, 1);
  config.halfExtents.x = config.surfaces.get('ice').long = config.spawn.x = 9;
  assert.deepEqual(vehicle(), vehicle(kit.VEHICLE_DEFAULTS));
  assert.ok(Object.isFrozen(kit.VEHICLE_DEFAULTS.surfaces.ice));
});

test('records merge, and vectors come in either form', () => {
  assert.deepEqual(vehicle({ spawn: { x: 3 }, mass: undefined }).spawn, { x: 3, y: 5, z: 0 });
  assert.deepEqual(vehicle({ surfaces: { tar: { wet: 1 } } }).surfaces.tar, { long: 0.5, lat: 0.5, wet: 1, adhesion: 0 });
  assert.deepEqual(vehicle({ halfExtents: { x: 1, y: 2, z: 3 } }).halfExtents, [1, 2, 3]);
  assert.deepEqual(Object.values(box({ rotation: Object.create({ x: 0, y: 1, z: 0, w: 0 }) }).rotation), [0, 1, 0, 0]);
  assert.deepEqual(Object.values(box({ rotation: null }).rotation), [0, 0, 0, 1]);
});

test('hostile names are ordinary keys', () => {
  const { surfaces } = vehicle();
  for (const name of ['__proto__', 'constructor', `it's "wet" \\ \`x\` \${y}`, '*/ throw 1; /*', '</script><b>|']) {
    assert.equal(surfaces[name].long, 0.5, name);
  }
  assert.equal(surfaces.toString, undefined);
  assert.equal(vehicle(Object.getOwnPropertyDescriptor(kit.VEHICLE_PRESETS, '__proto__').value).mass, 1111);
});

test('a bad value names its field, itself and the rule', () => {
  for (const [call, name, message] of [
    [() => vehicle({ mass: '1400' }), 'TypeError', /^Car.mass is "1400", want a number$/],
    [() => vehicle({ mass: null }), 'TypeError', /^Car.mass is null/],
    [() => vehicle({ mass: NaN }), 'RangeError', /^Car.mass is NaN, want at least [\d.]+ and at most \d+ kg$/],
    [() => vehicle({ yaw: Infinity }), 'RangeError', /^Car.yaw is Infinity/],
    [() => vehicle({ maxSteer: 34 }), 'RangeError', /looks like degrees, so write 34 \* Math.PI \/ 180$/],
    [() => vehicle({ castInterval: 1.5 }), 'RangeError', /want a whole number/],
    [() => vehicle({ brakeToReverse: 1 }), 'TypeError', /want true or false$/],
    [() => vehicle({ mass: Symbol('s') }), 'TypeError', /is Symbol\(s\), want a number$/],
    [() => vehicle({ halfExtents: [1, 2] }), 'TypeError', /is an array of 2, want \[x, y, z\]/],
    [() => vehicle({ wheels: new Array(4) }), 'TypeError', /^Car.wheels\[0\] is missing, want an object$/],
    [() => vehicle({ wheels: new Array(1e9) }), 'RangeError', /^Car.wheels is a list of 1000000000/],
    [() => vehicle({ surfaces: { mud: { long: 1, lat: 1 } } }), 'TypeError', /^Car.surfaces.mud.wet is missing/],
    [() => vehicle({ surfaces: new Map() }), 'TypeError', /^Car.surfaces is/],
    [() => vehicle(7), 'TypeError', /^Car is 7, want an object$/],
    [() => box({ mass: undefined }), 'TypeError', /^box.mass is missing/],
    [() => box({ rotation: [NaN, 0, 0, 1] }), 'RangeError', /want a quaternion of length 1$/],
  ]) {
    assert.throws(call, { name, message });
  }
});

test('an unknown key warns once, with the nearest name', (t) => {
  const { mock } = t.mock.method(console, 'warn', () => {});
  vehicle({ enginTorque: 1 });
  vehicle({ enginTorque: 1 });
  assert.deepEqual(
    mock.calls.map((call) => call.arguments[0]),
    ['Car: unknown option "enginTorque" is ignored (did you mean "engineTorque"?)'],
  );
  assert.equal(kit.didYouMean('zebra', ['mass']), '');
});
