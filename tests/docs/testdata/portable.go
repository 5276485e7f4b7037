package main

import "slices"

// The names that the examples of portable Go use without declaring them.

type garage struct{ cars []int }

func without(cars []int, car int) []int {
	cars = slices.DeleteFunc(cars, func(other int) bool { return other == car })
	return cars
}

func portableExamples(w *garage, a, b, c, x, y float64, car, n, i int) {
	// EXAMPLES
}
