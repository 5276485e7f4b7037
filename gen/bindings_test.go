package gen

import (
	"strings"
	"testing"
)

// tests/outside compiles and runs a kit with a good overlay.
func TestBadBindingsInAnOverlayAreNamed(t *testing.T) {
	t.Parallel()
	for section, want := range map[string]string{
		"{methods: {Body: {SetFriction: {doc: x.}}}}":                         "my.yaml:1:25: Body_SetFriction is declared twice",
		"{methods: {Bdy: {Wake: {doc: x.}}}}":                                 `unknown type "Bdy"`,
		"{methods: {Body: {wake: {doc: x.}}}}":                                "starts with a capital",
		"{methods: {Body: {Slow: {via: MotionOf, doc: x.}}}}":                 "needs: moving",
		"{settings: {BodySettings: {fields: {Friction: f32}}}}":               "has the field Friction already",
		"{settings: {BodySettings: {fields: {A: {type: f32, extra: true}}}}}": "nothing would apply",
		"{settings: {WorldSettings: {fields: {Speed: f32}}}}":                 "cannot take more fields",
		"{includes: [Jolt/Jolt.h]}":                                           "without Jolt/ and .h",
		"{method: {}}":                                                        `"methods"`,
	} {
		_, err := Generate(Options{Overlays: inline("jolt: " + section), Go: true, ImportPath: "example.com/kit"})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", section, err, want)
		}
	}
}
