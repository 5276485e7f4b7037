package jslink

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

var tree = map[string]string{
	"road/index.js": "export { Road } from './road.js';\n",
	"road/road.js":  "export class Road {}\n\nclass Lane {}\n",
	"car/index.js":  "// A car.\n\nexport { Car, makeHorn } from './car.js';\nexport { MASS } from '#spec/car';\n",
	"car/car.js": `/** @import Jolt from 'jolt-physics' */
/** @import { Vector3, Object3D } from 'three' */
/** @import { Road } from '../road/road.js' */
/** @import { Size } from '#spec/size' */
import { Vector3 } from 'three';
import {
  twice,
} from '../shared/math.js';

export class Car {
  up = new Vector3();
  #secret = 2e3; // kg

  /** @param {Road} road @param {Size} size @param {Jolt.Body} body */
  constructor(road, size, body) {
    this.width = twice(size.half);
  }

  get speed() {
    if (this.up) return this.#secret;
  }
}

export function makeHorn() {
  return {
    honk: () => {},
    get loud() {
      return true;
    },
  };
}
`,
	"shared/math.js": `// Maths.

import { Quaternion, Matrix4 } from 'three';

const TWO = [...new Quaternion()].length / 2;

/** Unlike half, this doubles. */
export function twice(x) {
  return TWO * x;
}

/** Halves. */
export function half(x) {
  return new Matrix4(x / TWO);
}
`,
}

func link(changes map[string]string) (*File, error) {
	all := maps.Clone(tree)
	maps.Copy(all, changes)
	sources := fstest.MapFS{}
	for name, text := range all {
		sources[name] = &fstest.MapFile{Data: []byte(text)}
	}
	linker := Linker{Sources: sources, Outputs: map[string]string{"car": "car.js", "road": "road.js"}, Virtual: map[string]string{
		"#spec/car":  "export const MASS = 1;\n\nexport const HEIGHT = 2;\n",
		"#spec/size": "/**\n * @typedef {object} Size\n * @property {number} half\n */\n\nexport const SIZE_RULES = {};\n",
	}}
	return linker.Link("car")
}

func TestLink(t *testing.T) {
	file, err := link(nil)
	if err != nil {
		t.Fatal(err)
	}
	const head = `// A car.

import { Quaternion, Vector3 } from 'three';
/** @import Jolt from 'jolt-physics' */
/** @import { Road } from './road.js' */

export { Car, makeHorn, MASS };
`
	if !strings.HasPrefix(file.Text, head) {
		t.Errorf("the head is not\n%s\nin\n%s", head, file.Text)
	}
	rest := strings.TrimPrefix(file.Text, head)
	for _, dropped := range []string{"export", "import", "Halves", "HEIGHT", "SIZE_RULES"} {
		if strings.Contains(rest, dropped) {
			t.Errorf("%s is still there", dropped)
		}
	}
	for _, kept := range []string{"const MASS", "2e3; // kg", "{object} Size", "// Maths.\n\nconst TWO", "/** Unlike half, this doubles. */\nfunction twice"} {
		var found bool
		if _, rest, found = strings.Cut(rest, kept); !found {
			t.Fatalf("%q is missing or out of order in\n%s", kept, file.Text)
		}
	}
	want := map[string][]string{"Car": {"up", "width", "speed"}, "makeHorn": {"honk", "loud"}, "MASS": nil}
	if !maps.EqualFunc(file.Exports, want, slices.Equal) {
		t.Errorf("got %v, want %v", file.Exports, want)
	}
}

func TestHelpersStandBelowTheirUsersUnlessLoadingNeedsThem(t *testing.T) {
	for code, above := range map[string]bool{
		"function four() {\n  return twice(2);\n}\n":                                        false,
		"class Wheel {\n  size = twice(2);\n}\n":                                            false,
		"class Wheel {\n  static make() {\n    return twice(2);\n  }\n}\n":                  false,
		"const SIZES = { TWO: 2 };\n":                                                       false,
		"class Wheel {\n  static [Symbol.hasInstance](x) {\n    return twice(x);\n  }\n}\n": false,
		"const FOUR = twice(2);\n":                                                          true,
		"const FOUR = four();\n\nfunction four() {\n  return twice(2);\n}\n":                true,
		"class Wheel {\n  size = twice(2);\n}\n\nconst SPARE = new Wheel();\n":              true,
		"class Wheel {\n  static size = twice(2);\n}\n":                                     true,
		"class Wheel {\n  get [twice(2)]() {}\n}\n":                                         true,
		"class Wheel extends twice(2) {\n}\n":                                               true,
	} {
		file, err := link(map[string]string{"car/car.js": tree["car/car.js"] + "\n" + code})
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Index(file.Text, "const TWO") < strings.Index(file.Text, code); got != above {
			t.Errorf("TWO is above %q: %v, want %v", code, got, above)
		}
	}
}

func TestRefusals(t *testing.T) {
	const twice, math = "export const twice = 2;\n", "templates/js/shared/math.js"
	for _, c := range []struct{ code, want string }{
		{"export function twice( {\n", math + ":2:1: "},
		{twice + "break;\n", `Cannot use "break" here`},
		{"export const twice = 2; const one = 1;\n", math + ": start each top-level statement on a new line"},

		{"const twice = 2;\nexport { twice };\n", math + `:2: cannot link "export { twice };"`},
		{"export default 2;\n", math + `:1: cannot link "export default 2;"`},
		{"export * from '#spec/car';\n", `cannot link "export * from '#spec/car';"`},
		{"import './polyfill.js';\n", `cannot link "import './polyfill.js';"`},
		{"/** @import { A } */\n", `cannot link "/** @import { A } */"`},
		{"import { MASS as twice } from '#spec/car';\n", `import from #spec/car by name, without "as"`},
		{"import * as spec from '#spec/car';\n", "import from #spec/car by name"},
		{"export { twice } from 'three';\n", math + ":1: twice cannot be re-exported"},

		{"\nimport { a } from './gone.js';\n", math + ":2: there is no module templates/js/shared/gone.js"},
		{"function twice() {}\n", "templates/js/car/car.js:6: " + math + ` does not export "twice"`},
		{"/** @typedef {number} twice */\n", `does not export "twice"`},
		{"import { twice } from 'three';\n", `does not export "twice"`},
		{"export { twice } from './math.js';\n", `does not export "twice"`},
		{"/** @import { Lane } from '../road/index.js' */\n" + twice, math + `:1: road.js does not export "Lane"`},
		{"/** @import { Lane } from '../road/road.js' */\n" + twice, math + `:1: road.js does not export "Lane"`},

		{"export function twice(x) {\n  // tow\n  return x * tow;\n}\n", math + ":3: tow is not imported or declared"},
		{twice + "const unreached = () => window;\n", math + ":2: window is not imported or declared"},
		{"export const twice = () => makeHorn();\n", math + ":1: makeHorn is not imported here; templates/js/car/car.js:24 declares it"},
		{"export const twice = () => HEIGHT;\n", math + ":1: HEIGHT is not imported here; #spec/car:3 declares it"},
		{"export const twice = new Vector3();\n", math + ":1: Vector3 is not imported here; templates/js/car/car.js:5 imports it"},
		{"/**\n * @type {Size}\n */\n" + twice, math + ":2: Size is not imported here; #spec/size:1 declares it"},
		{"/** @import { Car } from '../car/car.js' */\nexport const twice = () => new Car();\n", math + ":2: Car is imported only as a type"},

		{"const Car = 1;\nexport const twice = Car;\n", "templates/js/car/car.js:10: Car is also declared at " + math + ":1, and car.js needs both"},
		{"export const { twice, MASS } = globalThis;\n", "#spec/car:1: MASS is also declared at " + math + ":1"},
		{"export function twice() {}\nfunction twice() {}\n", math + ":2: twice is also declared at " + math + ":1"},
		{"import { twice } from 'three';\n" + twice, math + ":1: twice is also declared at " + math + ":2"},
		{"class Road {}\nexport const twice = Road;\n", "templates/js/car/car.js:3: Road is also declared at " + math + ":1"},
		{"const Vector3 = 1;\nexport const twice = Vector3;\n", "templates/js/car/car.js:5: Vector3 is also declared at " + math + ":1"},
		{"import { Vector2 as Vector3 } from 'three';\nexport const twice = Vector3;\n", "Vector3 is another import at templates/js/car/car.js:5"},
	} {
		if _, err := link(map[string]string{"shared/math.js": c.code}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q gave %v, want %s", c.code, err, c.want)
		}
	}
}

func TestANameThatIsNotReachedDoesNotClash(t *testing.T) {
	file, err := link(map[string]string{"shared/math.js": "export const twice = 2;\nexport const Car = 77;\nconst Vector3 = 77;\n"})
	if err != nil {
		t.Fatal(err)
	}
	if strings.Contains(file.Text, "77") {
		t.Errorf("got\n%s", file.Text)
	}
}
