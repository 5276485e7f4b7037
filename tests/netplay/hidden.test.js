// A hidden tab gets no animation frames, so nothing here calls update.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import initJolt from 'jolt-physics/wasm-compat';
import { NetClient } from '../../out/js/jolt-net.js';
import { game } from '../../out/js/rules.js';

const Jolt = await initJolt();

function hide(t, options) {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const links = [];
  let now = 0;
  let looks = 0;
  const transport = (on) => {
    const link = { on, isClosed: false, send() {}, close: () => (link.isClosed = true) };
    links.push(link);
    on.open();
    return link;
  };
  const clock = () => {
    looks++;
    return now;
  };
  const client = new NetClient(Jolt, game, transport, { ...options, now: clock });
  /** Returns whether the client did anything. */
  const wait = (ms) => {
    looks = 0;
    for (const end = now + ms; now < end; t.mock.timers.tick(10)) now += 10;
    return looks > 0;
  };
  return { client, links, wait };
}

test('a hidden tab connects again after a cut, a refusal and a long silence', (t) => {
  const { links, wait } = hide(t);
  wait(1000);
  links[0].on.close();
  for (let ms = 0; ms < 300 && links.length < 2; ms += 10) wait(10);
  // This one is refused at once.
  links[1].on.close();
  wait(600);
  assert.equal(links.length, 3);
  wait(14000);
  assert.ok(!links[2].isClosed);
  wait(2100);
  assert.ok(links[2].isClosed && links.length === 4);
});

test('no timer outlives a client', (t) => {
  const { client, links, wait } = hide(t);
  links[0].on.close();
  client.dispose();
  assert.ok(!wait(20000) && links.length === 1);
});

test('a token that is too long is named, in bytes', async (t) => {
  const { client, links, wait } = hide(t, { token: 'é'.repeat(1050) });
  await Promise.resolve();
  assert.deepEqual([client.status, client.notice], ['closed', 'The token is 84 bytes too long.']);
  wait(20000);
  assert.ok(links[0].isClosed && !wait(20000));
});
