package jslink

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

var tree = map[string]string{
	"car/index.js": "// A car.\n\nexport { Car, makeHorn } from './car.js';\nexport { MASS } from '#spec/car';\n",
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
		"function four() {\n  return twice(2);\n}\n":                           false,
		"class Wheel {\n  size = twice(2);\n}\n":                               false,
		"class Wheel {\n  static make() {\n    return twice(2);\n  }\n}\n":     false,
		"const SIZES = { TWO: 2 };\n":                                          false,
		"const FOUR = twice(2);\n":                                             true,
		"const FOUR = four();\n\nfunction four() {\n  return twice(2);\n}\n":   true,
		"class Wheel {\n  size = twice(2);\n}\n\nconst SPARE = new Wheel();\n": true,
		"class Wheel {\n  static size = twice(2);\n}\n":                        true,
		"class Wheel {\n  get [twice(2)]() {}\n}\n":                            true,
		"class Wheel extends twice(2) {\n}\n":                                  true,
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
	for math, want := range map[string]string{
		"export function twice( {\n":                              "templates/js/shared/math.js:2:1: ",
		"function twice() {}\n":                                   `templates/js/shared/math.js does not export "twice"`,
		"export const twice = 2;\nconst Car = 1;\n":               "templates/js/shared/math.js and templates/js/car/car.js both declare Car",
		"import { a } from './gone.js';\n":                        "there is no module templates/js/shared/gone.js",
		"const twice = 2;\nexport { twice };\n":                   `cannot link "export { twice };"`,
		"import { MASS as twice } from '#spec/car';\n":            `#spec/car does not export "MASS as twice"`,
		"import * as spec from '#spec/car';\n":                    "import #spec/car by name",
		"export const twice = 2;\nconst { MASS } = globalThis;\n": `"MASS" has already been declared`,
		"import { twice } from 'three';\n":                        `does not export "twice"`,
		"export const twice = 2;\nconst Vector3 = 1;\n":           "imports Vector3 from three, and templates/js/shared/math.js declares it",
	} {
		if _, err := link(map[string]string{"shared/math.js": math}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %s", math, err, want)
		}
	}
}
