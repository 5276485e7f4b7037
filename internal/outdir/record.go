package outdir

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/joltgen/joltgen/gen"
)

// RecordName is the file in which a folder lists what the last run wrote there.
const RecordName = ".joltgen.sum"

// record maps a slash path below the folder to its digests. A merge of two branches can leave several.
type record map[string][]string

// firstRelease stands in for the records that joltgen 0.1.0 did not write. Its paths begin with go/ or js/.
//
//go:embed v0.1.0.sum
var firstRelease string

var kitImport = regexp.MustCompile(`(?m)^(import |\t)"[^"\n]*/go/(jolt|driving|internal/native)"\n`)

// digest leaves out what differs between unedited copies: git's line ends, and the kit's import path.
func digest(data []byte) string {
	if !hasMarker(data) {
		return fmt.Sprintf("%.16x", sha256.Sum256(data))
	}
	kept := make([]byte, 0, len(data))
	for line := range bytes.Lines(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))) {
		// The pattern is slow, so it sees only the few lines that may match.
		if !bytes.Contains(line, []byte("/go/")) || !kitImport.Match(line) {
			kept = append(kept, line...)
		}
	}
	return fmt.Sprintf("%.16x", sha256.Sum256(kept))
}

func (r record) vouchesFor(name string, data []byte) bool {
	return slices.Contains(r[name], digest(data))
}

var recordLine = regexp.MustCompile(`(?m)^([0-9a-f]{32})  ([^\r\n]+)`)

// readRecord returns what was last written in dir, and the text of its record if it has one.
func readRecord(dir string) (record, []byte, error) {
	data, err := os.ReadFile(filepath.Join(dir, RecordName))
	text, prefix := string(data), ""
	if errors.Is(err, fs.ErrNotExist) {
		text, prefix = firstRelease, filepath.Base(dir)+"/"
	} else if err != nil {
		return nil, nil, err
	}
	r := record{}
	for _, line := range recordLine.FindAllStringSubmatch(text, -1) {
		if name, ok := strings.CutPrefix(line[2], prefix); ok && filepath.IsLocal(name) {
			r[name] = append(r[name], line[1])
		}
	}
	return r, data, nil
}

func recordOf(files gen.Files) []byte {
	text := []byte("# " + gen.Marker + "\n# joltgen removes a file only if it is listed here and unchanged.\n")
	for _, name := range slices.Sorted(maps.Keys(files)) {
		text = fmt.Appendf(text, "%s  %s\n", digest(files[name]), name)
	}
	return text
}
