package netplay_test

import (
	"strings"
	"testing"

	"github.com/joltgen/joltgen/gen"
)

func TestAConstantKeepsTheTypeThatItIsWrittenIn(t *testing.T) {
	builtIn, err := gen.Describe(nil)
	must(t, err)
	for given, want := range map[string]string{
		`60`: `60`, `60.0`: `60.0`, `1e3`: `1000.0`, `2E-1`: `0.2`, `true`: `true`, `"pickup"`: `"pickup"`,
		`"1.10"`: `"1.10"`, `"5"`: `"5"`, `"true"`: `"true"`, `"007"`: `"007"`,
	} {
		for _, name := range []string{"a.yaml", "a.json"} {
			tuning, err := gen.Describe([]gen.Overlay{{Name: name, Data: []byte(`{"rules": {"a": ` + given + `}}`)}})
			must(t, err)
			if got := tuning.Export(builtIn); !strings.HasSuffix(got, " a: "+want+"\n") {
				t.Errorf("%s in %s gives %s, want %s", given, name, got, want)
			}
		}
	}
}
