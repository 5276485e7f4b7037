package jolt_test

import (
	"slices"
	"testing"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// topic is how one part of the package joins the random-call, leak and determinism tests. Only name is required.
type topic struct {
	name string

	// scene fills an empty world that has the default layers. It returns the handles, shapes and settings that the
	// random-call test starts from, and a function that the other tests call after each step. That function gives the
	// next inputs and returns what must be the same in every run, besides the poses of the awake bodies. It may be nil.
	scene func(world *jolt.World) (objects []any, afterStep func(step int) any)

	// calls are functions for the random-call test: constructors, Default functions, and any that return valid settings.
	// They get made-up arguments or earlier results, and must not panic. The methods of every value that the test
	// has seen are found by reflection, and need no entry.
	calls []any
	// trusting names methods that may crash on made-up input, as "World.RestoreRawState".
	trusting []string

	// cycle creates the topic's objects in a living world, uses them, and removes or closes them all.
	// The leak test repeats it, and also repeats building scene and closing its world.
	cycle func(world *jolt.World)

	// runners are more ways to run a step's jobs, which must all give the same results.
	runners map[string]func(t *testing.T, settings *jolt.WorldSettings)
}

var topics []topic

// scenes returns the topics that have one.
func scenes() []topic {
	return slices.DeleteFunc(slices.Clone(topics), func(t topic) bool { return t.scene == nil })
}

// register is called from a test file's init.
func register(t topic) { topics = append(topics, t) }
