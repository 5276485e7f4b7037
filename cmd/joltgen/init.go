package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/joltgen/joltgen/gen"
)

const (
	defaultOverlay = "tuning.yaml"
	// schemaFile is the name that the starter's first line gives to editors.
	schemaFile = "joltgen.schema.json"
)

var initCommand = command{
	name:    "init",
	operand: "FILE",
	summary: "write a starter overlay, and a JSON Schema for editor completion",
	details: `Writes FILE (default ` + defaultOverlay + `), an overlay that lists every constant in a comment, and
` + schemaFile + ` beside it. A file that exists is kept; to renew the schema, delete it first.`,
	define: func(*flag.FlagSet) action { return initOverlay },
}

func initOverlay(_ context.Context, call invocation) error {
	overlay := cmp.Or(call.operand(), defaultOverlay)
	if ext := filepath.Ext(overlay); ext != ".yaml" && ext != ".yml" {
		return usageError(fmt.Sprintf("want a file name that ends in .yaml, got %q", overlay))
	}
	schemaPath := filepath.Join(filepath.Dir(overlay), schemaFile)
	starter, starterErr := gen.Starter()
	schema, schemaErr := gen.Schema()
	if err := errors.Join(starterErr, schemaErr); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(overlay), 0o777); err != nil {
		return err
	}
	wroteOverlay, err := createIfAbsent(overlay, starter)
	if err != nil {
		return err
	}
	wroteSchema, err := createIfAbsent(schemaPath, schema)
	if err != nil {
		if wroteOverlay {
			err = errors.Join(err, os.Remove(overlay))
		}
		return err
	}
	if !wroteOverlay && !wroteSchema {
		return fmt.Errorf("%s and %s exist already, and init never overwrites", overlay, schemaPath)
	}
	did := map[bool]string{true: "wrote", false: "kept the existing"}
	fmt.Fprintf(call.stdout, "%s %s\n%s %s\nEdit the overlay, then run: joltgen -spec %s\n",
		did[wroteOverlay], overlay, did[wroteSchema], schemaPath, shellWord(overlay))
	return nil
}

func createIfAbsent(name string, data []byte) (created bool, err error) {
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Close()); err != nil {
		return false, errors.Join(err, os.Remove(name))
	}
	return true, nil
}
