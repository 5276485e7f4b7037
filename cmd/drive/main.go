// Drive runs scenario files in the Go kit and the JS kit. It fails when the two differ in any bit,
// or when an expect does not hold. It is not part of joltgen, because the Go kit needs cgo.
package main

import (
	"os"

	"github.com/joltgen/joltgen/internal/drive"
)

func main() { os.Exit(drive.Run(os.Args[1:], os.Stdout, os.Stderr)) }
