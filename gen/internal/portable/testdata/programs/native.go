//joltgen:native

// Package main holds programs that must print the same in Go and in JavaScript.
// Each function named Run... is one program. native.js is the twin of this file.
package main

import (
	"fmt"
	"math"
)

func logFloat(x float64) {
	if math.IsNaN(x) {
		fmt.Println("NaN")
	} else {
		fmt.Printf("%016x\n", math.Float64bits(x))
	}
}

func logBool(b bool) { fmt.Println(b) }

func logString(s string) { fmt.Println(s) }

func optional(x float64) *float64 { return &x }

// accumulator is a native type, used by pointer.
type accumulator struct{ sum float64 }

func newAccumulator() *accumulator { return &accumulator{} }

func (a *accumulator) Add(v vec) { a.sum += v.X + v.Y + v.Z }

func (a *accumulator) Read(into *vec) { into.X = a.sum }

// hook calls the package again, as a game's callback can, by a way that the translator does not see.
type hook struct{ action func() }

func newHook(action func(n int)) *hook { return &hook{func() { action(1) }} }

func (h *hook) Callback() func() { return h.action }

func run(name string, program func()) {
	fmt.Println("==", name)
	defer func() {
		if recover() != nil {
			fmt.Println("panic")
		}
	}()
	program()
}
