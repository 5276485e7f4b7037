package main

import (
	"os"
	"os/exec"
	"path/filepath"
)

func measureGenerator(r *run) {
	program := filepath.Join(r.temp, "joltgen")
	output(exec.Command("go", "build", "-o", program, "./cmd/joltgen"))
	whole := typical(r.size(9, 1), func() float64 {
		cmd := exec.Command(program)
		cmd.Dir = must(os.MkdirTemp(r.temp, ""))
		return clock(wallTime).time(func() { output(cmd) })
	})
	r.add(figure("`joltgen`, both kits into an empty folder", whole, "ms").want("under 500 ms", whole < 500))
}
