package jslink

import "strings"

// globals are the names that a module may use without an import: those of the language,
// and those that browsers, workers and Node all have, since the kit runs in each.
// Reach anything else through globalThis.
var globals = strings.Fields(`
	arguments globalThis Infinity NaN undefined isFinite isNaN parseFloat parseInt
	decodeURI decodeURIComponent encodeURI encodeURIComponent
	Array BigInt Boolean Date Function Intl JSON Math Number Object Promise Proxy Reflect RegExp String Symbol
	FinalizationRegistry Map Set WeakMap WeakRef WeakSet
	AggregateError Error EvalError RangeError ReferenceError SyntaxError TypeError URIError
	ArrayBuffer Atomics DataView SharedArrayBuffer BigInt64Array BigUint64Array Float32Array Float64Array
	Int8Array Int16Array Int32Array Uint8Array Uint8ClampedArray Uint16Array Uint32Array
	AbortController AbortSignal TextDecoder TextEncoder URL URLSearchParams WebAssembly WebSocket
	atob btoa console crypto fetch performance queueMicrotask structuredClone
	clearInterval clearTimeout setInterval setTimeout
`)
