package driving_test

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

var (
	fusedInstruction = regexp.MustCompile(`\(.*\)\s+FN?M(ADD|SUB)[DS]`)
	objectHeader     = regexp.MustCompile(`go object .*\n`)
)

func goForArch(t *testing.T, arch string, arguments ...string) []byte {
	t.Helper()
	command := exec.Command("go", arguments...)
	command.Env = append(os.Environ(), "GOARCH="+arch)
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("go %v: %v\n%.2000s", arguments, err, output)
	}
	return output
}

// relabel gives a compiled package another machine's header. Its export data suits any 64-bit
// machine, and building package jolt for one would take a C++ cross compiler.
func relabel(archive, header []byte) []byte {
	const sizeAt, sizeEnd = 56, 66
	old := objectHeader.Find(archive)
	size := must(strconv.Atoi(strings.TrimSpace(string(archive[sizeAt:sizeEnd]))))
	copy(archive[sizeAt:], fmt.Sprintf("%-10d", size+len(header)-len(old)))
	return bytes.Replace(archive, old, header, 1)
}

// arm64 fuses every form that GOAMD64=v3 does, and subtractions too. A fused operation rounds
// once where JS rounds twice.
func TestTheKitHasNoFusedMultiplyAddOnArm64(t *testing.T) {
	t.Parallel()
	const kit = "../../out/go/driving"
	dir := t.TempDir()
	inTemp := func(name string) string { return filepath.Join(dir, name) }
	fused := func(arguments ...string) [][]byte {
		listing := goForArch(t, "arm64", append([]string{"tool", "compile", "-S", "-p", "driving", "-o", inTemp("out.o")}, arguments...)...)
		return fusedInstruction.FindAll(listing, -1)
	}
	check(t, os.WriteFile(inTemp("probe.go"), []byte("package p\nfunc F(a, b, c float64) float64 { return c - a*b }"), 0o600))
	want(t, "fused operations in c - a*b", len(fused(inTemp("probe.go"))), 1)
	header := objectHeader.Find(must(os.ReadFile(inTemp("out.o"))))

	var config strings.Builder
	imports := strings.Fields(string(goForArch(t, "", "list", "-f", `{{join .Imports " "}}`, kit)))
	for line := range strings.Lines(string(goForArch(t, "", append([]string{"list", "-export", "-f", "{{.ImportPath}} {{.Export}}"}, imports...)...))) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		copied := inTemp(filepath.Base(file))
		check(t, os.WriteFile(copied, relabel(must(os.ReadFile(file)), header), 0o600))
		fmt.Fprintf(&config, "packagefile %s=%s\n", path, copied)
	}
	check(t, os.WriteFile(inTemp("importcfg"), []byte(config.String()), 0o600))
	arguments := []string{"-importcfg", inTemp("importcfg")}
	for _, name := range strings.Fields(string(goForArch(t, "", "list", "-f", `{{join .GoFiles " "}}`, kit))) {
		arguments = append(arguments, filepath.Join(kit, name))
	}
	for _, instruction := range fused(arguments...) {
		t.Errorf("%s: write float64(a*b) around the product", instruction)
	}
}
