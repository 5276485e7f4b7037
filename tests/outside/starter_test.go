package outside_test

import (
	"bufio"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"
)

func newRaceIsBundledWithItsPage(t *testing.T, dir string, shell func(string) string) {
	root := strconv.Quote(repoRoot(t))
	// The race takes this checkout's Go kit, whose C++ is compiled already. The copies stand in for npm install.
	shell(`joltgen new -install=false race && cp -P .jolt race && cd race && rm -r out/go &&
		sed -i.old 's|"race/out/|"` + modulePath + `/out/|' *.go rules/*.go &&
		go mod edit -require ` + modulePath + `@v0.0.0 -replace ` + modulePath + `=` + root + ` &&
		mkdir -p node_modules/jolt-physics/dist && cp -R ` + root + `/node_modules/three node_modules &&
		cp ` + root + `/node_modules/jolt-physics/dist/jolt-physics.wasm-compat.js node_modules/jolt-physics/dist &&
		joltgen bundle -out ../dist && cd .. && rm -r race`)

	server := exec.CommandContext(t.Context(), filepath.Join(dir, "dist", "race"), "-addr", "127.0.0.1:0")
	server.Dir, server.Stderr = t.TempDir(), os.Stderr
	stdout, err := server.StdoutPipe()
	must(t, err)
	must(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() })
	line, err := bufio.NewReader(stdout).ReadString('\n')
	must(t, err)
	get := func(path, tag string, want int) (body, newTag string) {
		request, err := http.NewRequestWithContext(t.Context(), "GET", regexp.MustCompile(`http://\S+`).FindString(line)+"/"+path, nil)
		must(t, err)
		request.Header.Set("If-None-Match", tag)
		answer, err := http.DefaultClient.Do(request)
		must(t, err)
		defer answer.Body.Close()
		text, err := io.ReadAll(answer.Body)
		if err != nil || answer.StatusCode != want {
			t.Errorf("/%s gave %s (%v), want %d", path, answer.Status, err, want)
		}
		return string(text), answer.Header.Get("ETag")
	}
	page, _ := get("", "", http.StatusOK)
	wantText(t, page, "./kit/rules.js")
	paths := []string{"main.js", "kit/jolt-towing.js", "three/build/three.core.js", "three/examples/jsm/loaders/GLTFLoader.js", "three/LICENSE"}
	for _, imported := range regexp.MustCompile(`"\./(\S+\.js)"`).FindAllStringSubmatch(page, -1) {
		paths = append(paths, imported[1])
	}
	for _, path := range paths {
		_, tag := get(path, "", http.StatusOK)
		get(path, tag, http.StatusNotModified)
	}
}
