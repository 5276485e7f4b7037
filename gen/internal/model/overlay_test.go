package model

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/joltgen/joltgen/gen/internal/yamlnode"
	"github.com/joltgen/joltgen/spec"
)

func copies[T any](list []*T) []*T {
	copied := make([]*T, len(list))
	for i, item := range list {
		value := *item
		copied[i] = &value
	}
	return copied
}

// FuzzApply wants an error, or else values that can be written out. It loads the spec once,
// so it tries far more inputs than a fuzzer of the whole generator.
func FuzzApply(f *testing.F) {
	var errs yamlnode.Errors
	base := Load(spec.FS, nil, &errs)
	seeds, _ := filepath.Glob("../../../testdata/*/*/overlay.yaml")
	if base == nil || seeds == nil {
		f.Fatalf("%d seeds; %v", len(seeds), errs.Err())
	}
	for _, name := range seeds {
		data, err := os.ReadFile(name)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		k := *base
		k.errs, k.Surfaces, k.Tables = &yamlnode.Errors{}, copies(base.Surfaces), copies(base.Tables)
		for _, table := range k.Tables {
			table.Fields, table.Presets = copies(table.Fields), copies(table.Presets)
		}
		k.apply(Overlay{Name: "my.yaml", Data: data})
		if k.checkTables(); k.errs.Len() > 0 {
			return
		}
		for _, table := range k.Tables {
			if text := KitJSON.Record(table, table.Defaults()); !json.Valid([]byte(text)) {
				t.Errorf("%s is not JSON: %s", table.Section, text)
			}
		}
		for _, surface := range k.Surfaces {
			if surface.Grip == nil || surface.Name != oneLine(surface.Name) || surface.Doc != oneLine(surface.Doc) {
				t.Errorf("accepted the surface %+v", surface)
			}
		}
	})
}
