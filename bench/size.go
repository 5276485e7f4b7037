package main

import (
	"bytes"
	"compress/gzip"
	"errors"

	"github.com/evanw/esbuild/pkg/api"
)

// releasedSize is what gzippedSize gave for kitImports with release 0.1.0.
const releasedSize = 38510

// kitImports uses what the README's example does, and a trailer.
const kitImports = `
import { TowHitch } from './jolt-towing.js';
import { WheeledVehicle } from './jolt-vehicle.js';
import { createJoltWorld } from './jolt-world.js';
globalThis.kit = [createJoltWorld, WheeledVehicle, TowHitch];`

// gzippedSize bundles and minifies a program that imports from a folder. Three.js stays outside.
func gzippedSize(folder, program string) int {
	result := api.Build(api.BuildOptions{
		Stdin:  &api.StdinOptions{Contents: program, ResolveDir: folder},
		Bundle: true, Format: api.FormatESModule, External: []string{"three"},
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
	})
	for _, problem := range result.Errors {
		check(errors.New(problem.Text))
	}
	var packed bytes.Buffer
	writer := must(gzip.NewWriterLevel(&packed, gzip.BestCompression))
	must(writer.Write(result.OutputFiles[0].Contents))
	check(writer.Close())
	return packed.Len()
}

func measureSize(r *run) {
	size := gzippedSize("out/js", kitImports)
	r.add(figure("JS kit, three files bundled, minified and gzipped", float64(size), "B").beside("release 0.1.0", releasedSize).atMost(1))
}
