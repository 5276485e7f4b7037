package jslink

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// linkFiles links one folder of a tree whose entries are a and b. A name that starts with # is virtual.
func linkFiles(t *testing.T, folder string, files map[string]string) *File {
	t.Helper()
	sources := fstest.MapFS{}
	linker := Linker{Sources: sources, Virtual: map[string]string{}, Outputs: map[string]string{"a": "a.js", "b": "b.js"}}
	for name, text := range files {
		if isVirtual(name) {
			linker.Virtual[name] = text
		} else {
			sources[name] = &fstest.MapFile{Data: []byte(text)}
		}
	}
	file, err := linker.Link(folder)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func linkMain(t *testing.T, code string) *File {
	t.Helper()
	return linkFiles(t, "a", map[string]string{"a/index.js": "export { main } from '../lib/lib.js';\n", "lib/lib.js": code})
}

func TestTextThatLooksLikeCodeIsKept(t *testing.T) {
	for _, code := range []string{
		"const main = `\nexport const a = 1;\nimport { b } from './b.js';\n\n/** @import { C } from './c.js' */\n${`\nexport {}\n`}`;\n",
		"function main(text) {\n  if (text) /[{`'/]/.test(text);\n  return text.length / 2 / (/=\\(/.exec(text).length);\n}\n",
		"function main() {\n/*\nexport const a = 1;\n*/\nconst b = 2;\nreturn b;\n}\n",
		"const main = /* @__PURE__ */ Object.freeze({ a: 1 }); // é\n",
		"class main {\n  static [Symbol.hasInstance](value) {}\n  /*! kept */\n  *[Symbol.iterator]() {}\n}\n",
	} {
		if text := linkMain(t, "export "+code+"\nconst unused = 1;\n").Text; !strings.HasSuffix(text, "-\n\n"+code) {
			t.Errorf("%q became\n%s", code, text)
		}
	}
}

func TestWhatCountsAsAUse(t *testing.T) {
	for body, want := range map[string]bool{
		"return size;":                                       true,
		"return { size };":                                   true,
		"return { [size]: 1 };":                              true,
		"return { [size]() {} };":                            true,
		"return class { [size] = 1; };":                      true,
		"return `${size}`;":                                  true,
		"return (size);":                                     true,
		"return (x, [size]);":                                true,
		"return (a = size) => a;":                            true,
		"{ const size = 1; } return size;":                   true,
		"for (const size of x) {} return size;":              true,
		"return /** @type {typeof size} */ (x);":             true,
		"/** @type {X extends Y ? size : Z} */ let y;":       true,
		"return class { static { size; } };":                 true,
		"return class { #a = size; };":                       true,
		"return class extends size {};":                      true,
		"return size`a`;":                                    true,
		"const { a = size } = x;":                            true,
		"const { [size]: a } = x;":                           true,
		"return x?.[size];":                                  true,
		"return { ...size };":                                true,
		"switch (x) { case size: }":                          true,
		"try {} catch (size) {} finally { size; }":           true,
		"try {} catch (size) { size; }":                      false,
		"size: for (;;) break size;":                         false,
		"return function size() { size(); };":                false,
		"return class size { a() { size; } };":               false,
		"/** @template A, size @type {size} */ let y;":       false,
		"return { size: 1, get size() {} };":                 false,
		"return x.size + x?.size;":                           false,
		"return 'size' + `size`; // size":                    false,
		"const { size: a } = x;":                             false,
		"const size = 1; return () => size;":                 false,
		"return (size) => size;":                             false,
		"return ({ size }) => size;":                         false,
		"return class { size = 1; #size; };":                 false,
		"/** @type {{ size?: X.size, b: 'size' }} */ let y;": false,
		"/** @type {(size: number) => void} size */ let y;":  false,
	} {
		size, main := "const size = 7;\n", "export function main(x) {\n  "+body+"\n}\n"
		for _, code := range []string{size + main, main + size} {
			if got := strings.Contains(linkMain(t, code).Text, size); got != want {
				t.Errorf("%q keeps size: %v, want %v", code, got, want)
			}
		}
	}
}

func TestMembers(t *testing.T) {
	for code, want := range map[string][]string{
		"class main {\n  static [Symbol.hasInstance](v) {}\n  static make() {}\n  static {}\n  #a;\n  b;\n  constructor() {\n    this.#a = 1;\n    this.c = 2;\n    this.c.d = 3;\n  }\n}\n": {"make", "b", "c"},
		"function main(a, b) {\n  return { a, ...b, [a]: 1, c: { d: 1 }, e() {}, get f() {}, set f(v) {} };\n}\n":                                                                            {"a", "c", "e", "f"},
		"function main() {\n  return /** @type {object} */ ({ a: 1 });\n}\n":                                                                                                                 {"a"},
		"function main() {}\n": nil,
	} {
		if got := linkMain(t, "export "+code).Exports["main"]; !slices.Equal(got, want) {
			t.Errorf("%q has %q, want %q", code, got, want)
		}
	}
}

func TestVirtualModuleKeepsItsOrderAndHeadings(t *testing.T) {
	const unused = "// Water\n\n/** @typedef {number} Depth */\n\nexport function float() {}\n\n"
	const used = `// Tyres

/** Slips. */
export function slip() {
  return new Tyre(GRIP);
}

/** @typedef {number} Grip */

export class Tyre {}

/** @type {Grip} */
export const GRIP = BYTE;
`
	text := linkFiles(t, "a", map[string]string{
		"a/index.js":           "export { slip } from '#sim';\n",
		"native/index.js":      "export { BYTE, WORD } from './deep/bytes.js';\n",
		"native/deep/bytes.js": "export const BYTE = 8;\nexport const WORD = 16;\n",
		"native/broken.js":     "not reached (",
		"#sim":                 "import { BYTE } from '/native/index.js';\n\n" + unused + used + "\n// Air\n\nexport const DRAG = 1;\n",
	}).Text
	above, sim, _ := strings.Cut(text, "// ---- sim ")
	if !strings.Contains(above, "const BYTE") || strings.Contains(above, "WORD") || strings.TrimLeft(sim, "-\n") != strings.ReplaceAll(used, "export ", "") {
		t.Errorf("got\n%s", text)
	}
}

func TestEntriesShareModules(t *testing.T) {
	files := map[string]string{
		"a/index.js": "export { make } from './core.js';\n",
		"a/core.js": `/**
 * @import { Car as PublicCar } from '../b/index.js'
 */
import { Car } from '../b/car.js';

/** @typedef {object} Core */

/** @returns {PublicCar} */
export function make() {
  return new Car();
}
`,
		"b/index.js": "export { Car, park } from './car.js';\n",
		"b/car.js": `/** @import { Core } from '../a/index.js' */
/** @import { Car as Self } from './index.js' */

export class Car {
  /** @type {Core} */
  core;
}

/** @param {Self} car */
export function park(car) {}
`,
	}
	for folder, wants := range map[string]map[string]bool{
		"a": {"/** @import { Car as PublicCar } from './b.js' */": true, "class Car": true, "park": false, "./a.js": false},
		"b": {"/** @import { Core } from './a.js' */": true, "/** @import { Car as Self } from './b.js' */": true, "class Car": true, "make": false},
	} {
		text := linkFiles(t, folder, files).Text
		for part, want := range wants {
			if strings.Contains(text, part) != want {
				t.Errorf("has %q: want %v, in\n%s", part, want, text)
			}
		}
	}
}

func TestEachEntryTakesItsPartOfALargeModule(t *testing.T) {
	var sim strings.Builder
	sim.WriteString("export const part0 = 0;\n")
	for i := 1; i <= 1000; i++ {
		fmt.Fprintf(&sim, "\n/** @typedef {number} Type%d */\n\n/** @type {Type%[1]d} */\nexport const part%[1]d = part%d + 1;\n", i, i-1)
	}
	files := map[string]string{"#sim": sim.String(), "a/index.js": "export { part10 } from '#sim';\n", "b/index.js": "export { part900 } from '#sim';\n"}
	for folder, want := range map[string]int{"a": 10, "b": 900} {
		text := linkFiles(t, folder, files).Text
		if values, types := strings.Count(text, " + 1;"), strings.Count(text, "@typedef"); values != want || types != want {
			t.Errorf("%s has %d values and %d types, want %d of each", folder, values, types, want)
		}
	}
}
