package bundle

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/joltgen/joltgen/gen"
)

func build(t *testing.T, script string) (Site, error) {
	dir := t.TempDir()
	// As CommonJS, the stand-in need not list all that the kit imports.
	three := []byte("exports.Vector3 = class { fromNpm }")
	if err := os.CopyFS(dir, fstest.MapFS{"shared/three/index.js": {Data: three}}); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink("shared", filepath.Join(dir, "node_modules")); err != nil {
		t.Fatal(err)
	}
	return Build(Page{
		Files: fstest.MapFS{
			"index.html": {Data: []byte("<canvas>")},
			"main.js":    {Data: []byte("import './cars/a.js'")},
			"cars/a.js":  {Data: []byte(script)},
		},
		Entries:     []string{"main.js"},
		Overlays:    []gen.Overlay{{Name: "a.yaml", Data: []byte("vehicle: {mass: 1234.5}")}},
		NodeModules: filepath.Join(dir, "node_modules"),
	})
}

func TestServesThePageOnTheTunedKit(t *testing.T) {
	site, err := build(t, "import { WheeledVehicle, VEHICLE_DEFAULTS } from 'joltgen/vehicle'; new WheeledVehicle(null, VEHICLE_DEFAULTS)")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		path   string
		status int
		text   string
	}{
		{"/", http.StatusOK, "<canvas>"},
		{"/main.js", http.StatusOK, "1234.5"},
		{"/main.js", http.StatusOK, "fromNpm"},
		{"/cars/a.js", http.StatusNotFound, "not found"},
	} {
		got := httptest.NewRecorder()
		site.ServeHTTP(got, httptest.NewRequest(http.MethodGet, c.path, nil))
		if got.Code != c.status || !strings.Contains(got.Body.String(), c.text) {
			t.Errorf("%s gave status %d, want %d with %q", c.path, got.Code, c.status, c.text)
		}
	}
}

func TestNamesAMissingImport(t *testing.T) {
	for name, want := range map[string]string{"joltgen/boat": "joltgen/world", "./b.js": "cars/b.js", "absent": `"absent"`} {
		if _, err := build(t, "import '"+name+"'"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("importing %s gave %v, want a mention of %s", name, err, want)
		}
	}
}
