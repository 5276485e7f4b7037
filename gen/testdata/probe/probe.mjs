// Answers each case in cases.json as the JS kit's rules and codec see it.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';

const kit = await import('./kit.mjs');

const writer = new kit.ByteWriter();
function encode(rules, record) {
  writer.reset();
  writer.record(rules, record);
  return Buffer.from(writer.view());
}

const answers = JSON.parse(readFileSync('cases.json', 'utf8')).map(({ record, rules: name, preset, options }) => {
  const rules = kit[name];
  const presets = kit[name.replace('_RULES', '_PRESETS')];
  let value;
  try {
    value = kit.resolveOptions(record, { ...(preset ? presets[preset] : {}), ...options }, rules);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return { error: error.message };
  }
  const bytes = encode(rules, value);
  const reader = new kit.ByteReader(bytes);
  assert.deepEqual(encode(rules, reader.record(rules)), bytes);
  assert.equal(reader.remaining, 0);
  assert.throws(() => new kit.ByteReader(bytes.subarray(0, -1)).record(rules), /ends early/);
  assert.equal(kit.crc32(bytes), crc32(bytes));
  return { bytes: bytes.toString('hex') };
});
writeFileSync('js.json', JSON.stringify(answers));

// Each byte of each sample is damaged in turn, and the Go kit must refuse the same ones.
const verdicts = JSON.parse(readFileSync('damaged.json', 'utf8')).map(({ rules: name }) => {
  const bytes = encode(kit[name], kit.resolveOptions(name, undefined, kit[name]));
  return Array.from(bytes, (byte, i) => {
    try {
      new kit.ByteReader(Uint8Array.from(bytes).with(i, byte ^ 0x42)).record(kit[name]);
      return '.';
    } catch {
      return 'x';
    }
  }).join('');
});
writeFileSync('js-damaged.json', JSON.stringify(verdicts));
