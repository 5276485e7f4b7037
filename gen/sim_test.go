package gen

import (
	"bytes"
	"io/fs"
	"strings"
	"testing"

	"github.com/joltgen/joltgen/templates"
)

func TestTheTestsOfTheSimulationStayOutOfTheKits(t *testing.T) {
	const fake = "fakeEngine"
	if text, _ := fs.ReadFile(templates.FS, "sim/fake_test.go"); !bytes.Contains(text, []byte(fake)) {
		t.Fatalf("templates/sim/fake_test.go has no %s to look for", fake)
	}
	files, err := Generate(Options{Go: true, JS: true, ImportPath: "example.com/game/kit", JoltDir: "../../../../.jolt"})
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range files {
		isSimTest := strings.HasPrefix(name, "go/driving/sim_") && strings.HasSuffix(name, "_test.go")
		if isSimTest || bytes.Contains(bytes.ToLower(text), []byte(strings.ToLower(fake))) {
			t.Errorf("%s holds test code", name)
		}
	}
}
