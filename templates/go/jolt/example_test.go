//go:build ignore

package jolt_test

// must keeps the examples short. A program would handle the error.
func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}
