// Drive is another path to cmd/drive. Users' scripts call "go run ./tests/drive", and must keep working.
package main

import (
	"os"

	"github.com/joltgen/joltgen/internal/drive"
)

func main() { os.Exit(drive.Run(os.Args[1:], os.Stdout, os.Stderr)) }
