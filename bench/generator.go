package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/joltgen/joltgen/gen"
)

// usualNames is how many surfaces a usual overlay adds, and how many presets of vehicles and of trailers.
const usualNames = 20

func overlay(names int) gen.Overlay {
	var text strings.Builder
	each := func(heading, format string) {
		text.WriteString(heading)
		for i := range names {
			fmt.Fprintf(&text, format, i, 1000+i)
		}
	}
	text.WriteString("vehicle: {mass: 1400, maxSteer: 38, differentials: [[2, 3, 1]]}\ntrailer: {mass: 400}\n")
	each("surfaces:\n", "  ground%d: {long: 0.%[2]d, lat: 0.%[2]d, wet: 1}\n")
	each("presets:\n  vehicle:\n", "    car%d:\n      doc: A car.\n      values: {mass: %[2]d, engineTorque: %[2]d, maxSteer: 30, suspFrequency: 1.2, defaultSurface: ground%[1]d}\n")
	each("  trailer:\n", "    cart%d:\n      doc: A trailer.\n      values: {mass: %d}\n")
	return gen.Overlay{Name: "bench.yaml", Data: []byte(text.String())}
}

func measureGenerator(r *run) {
	generate := func(names int) func() {
		options := gen.Options{Overlays: []gen.Overlay{overlay(names)}, Go: true, JS: true, ImportPath: "example.com/game/out", JoltDir: "../.jolt"}
		return func() { must(gen.Generate(options)) }
	}
	large, small := generate(10*r.size(usualNames, 1)), generate(r.size(usualNames, 1))
	ms := interleave(r.size(7, 1), repeated(processorTime, 1, large), repeated(processorTime, 1, small))
	_, largeBytes := allocated(large)
	_, smallBytes := allocated(small)
	const work, baseline = "Generator, an overlay of 200 surfaces and 400 presets: ", "a tenth of that overlay"
	r.add(
		compare(work+"time", ms[0], baseline, ms[1]).atMost(tenfold),
		figure(work+"memory allocated", largeBytes/1e6, "MB").beside(baseline, smallBytes/1e6).atMost(tenfold))

	program := filepath.Join(r.temp, "joltgen")
	output(exec.Command("go", "build", "-o", program, "./cmd/joltgen"))
	whole := typical(r.size(9, 1), func() float64 {
		cmd := exec.Command(program)
		cmd.Dir = must(os.MkdirTemp(r.temp, ""))
		return clock(wallTime).time(func() { output(cmd) })
	})
	r.add(figure("`joltgen`, both kits into an empty folder", whole, "ms").want("under 500 ms", whole < 500))
}
