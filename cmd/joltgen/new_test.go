package main

import (
	"os"
	"strings"
	"testing"
)

func TestTheStarterUsesJoltgensWebSockets(t *testing.T) {
	own, err := os.ReadFile("../../go.sum")
	if err != nil || !strings.Contains(string(own), starterGoSum) {
		t.Errorf("starterGoSum is not in go.sum (%v)", err)
	}
}

func TestTheStarterIsShort(t *testing.T) {
	files, err := starterFiles()
	if err != nil {
		t.Fatal(err)
	}
	lines := 0
	for name, text := range files {
		isDrawing := name == "web/view.js" || name == "web/models.js"
		if (strings.HasSuffix(name, ".go") || strings.HasSuffix(name, ".js")) && !isDrawing {
			lines += strings.Count(text, "\n")
		}
	}
	if t.Logf("%d lines", lines); lines < 100 || lines >= 400 {
		t.Error("the starter's own code, with its test, should be under 400 lines")
	}
}
