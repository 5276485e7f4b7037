package yamlnode

import (
	"fmt"
	"io"
	"os"
)

const maxBytes = 1 << 20

var tooLarge = fmt.Sprintf("the file is over the limit of %d MiB", maxBytes>>20)

// ReadFile is os.ReadFile that refuses a file too large for Parse without reading all of it.
func ReadFile(name string) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxBytes {
		return nil, fmt.Errorf("%s: %s", Pos{name, 1, 1}, tooLarge)
	}
	return data, nil
}
