// How the JS benchmarks time work, count garbage and state their results.

/// <reference types="node" />
import { getHeapStatistics } from 'node:v8';

/**
 * One line of the table.
 * @typedef {object} Row
 * @property {string} work
 * @property {string} baseline
 * @property {number} ours
 * @property {number | null} base
 * @property {string} unit
 * @property {string} target
 * @property {boolean | null} holds
 */
/** Scales a count of cars, rounds or ticks: a smoke run keeps few. @typedef {(count: number) => number} Scale */

/** @param {readonly number[]} values */
export function median(values) {
  const sorted = [...values].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Leaves out the time that other programs take. */
function processorClock() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function wallClock() {
  return performance.now();
}

/**
 * Milliseconds for one short call. The wall clock would count other programs, and the processor's V8's other threads,
 * so this takes the lesser.
 * @param {() => unknown} work
 */
export function timeOnce(work) {
  const start = processorClock();
  return Math.min(time(work, 1, wallClock), processorClock() - start);
}

/** Milliseconds for each of `times` calls. @param {() => unknown} work */
export function time(work, times = 1, clock = processorClock) {
  const start = clock();
  for (let i = 0; i < times; i++) work();
  return (clock() - start) / times;
}

/**
 * Takes each measurement once a round, so that a busy moment hits all alike, and gives their medians.
 * The first quarter of the rounds only warms the compilers.
 * @param {number} rounds @param {readonly (() => number)[]} measurements
 */
export function interleave(rounds, measurements) {
  /** @type {number[][]} */
  const samples = measurements.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [i, measure] of measurements.entries()) samples[i].push(measure());
  }
  return samples.map((values) => median(values.slice(Math.floor(rounds / 4))));
}

/**
 * `interleave` for two measurements that differ by less than the machine's speed drifts. Ours is the baseline's
 * median times the median ratio within a round.
 * @param {number} rounds @param {() => number} ours @param {() => number} baseline
 */
export function interleaveClosely(rounds, ours, baseline) {
  let base = 0;
  const measureBase = () => {
    base = baseline();
    return base;
  };
  const [baseMedian, ratio] = interleave(rounds, [measureBase, () => ours() / base]);
  return [ratio * baseMedian, baseMedian];
}

/** @param {() => unknown} work */
function heapGrowth(work) {
  const before = getHeapStatistics().used_heap_size;
  work();
  return getHeapStatistics().used_heap_size - before;
}

/** Bytes that one call allocates. A collection in the middle spoils a sample, so take a median. @param {() => unknown} work */
export function garbage(work) {
  return heapGrowth(work) - heapGrowth(() => {});
}

/**
 * A row that is judged by its ratio to a baseline, or without `most` only shown beside it.
 * @param {string} work @param {string} baseline @param {readonly number[]} medians Ours, then the baseline's.
 * @param {number} [most]
 * @returns {Row}
 */
export function ratioRow(work, baseline, [ours, base], most) {
  const judged = most !== undefined;
  const target = judged ? `at most ${most}x` : '';
  return { work, baseline, ours, base, unit: 'ms', target, holds: judged ? ours <= most * base : null };
}

/** A row with no baseline. @param {string} work @param {number} ours @param {string} unit @param {number} [most] @returns {Row} */
export function plainRow(work, ours, unit, most) {
  const judged = most !== undefined;
  const target = judged ? `at most ${most} ${unit}` : '';
  return { work, baseline: '', ours, base: null, unit, target, holds: judged ? ours <= most : null };
}

/** Stops a benchmark whose scene is not what its row says. @param {boolean} isSo @param {string} claim */
export function insist(isSo, claim) {
  if (!isSo) throw new Error(`the benchmark is void unless ${claim}`);
}
