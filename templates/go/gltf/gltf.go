//go:build ignore

// Package gltf reads a glTF 2.0 file into a [driving.Model], for [driving.CreateLevel] and [driving.FitVehicle].
// They then give the same bits as the JS kit does with the scene of Three's GLTFLoader.
//
// It reads the default scene's nodes, triangles, material names and extras, and no images. It refuses Draco and
// meshopt compression.
package gltf

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/joltgen/joltgen/out/go/driving"
)

// The limits keep a hostile file from taking much time or memory. [driving.MaxModelNodes] also limits each of a
// file's lists, and [driving.MaxModelDepth] its nesting.
const (
	// MaxFileSize is for a file and its buffers together, and MaxJSONSize for the JSON, with any data in it.
	MaxFileSize = 1 << 30
	MaxJSONSize = 64 << 20
	// MaxNumbers counts the coordinates, indices and numbers of instances that a scene unpacks to.
	MaxNumbers = 64 << 20
	// MaxNameSize is the longest name, in bytes.
	MaxNameSize = 1024
)

var (
	// ErrBadFile is the error of bytes that are not glTF, are damaged, or are past a limit.
	ErrBadFile = errors.New("gltf: bad file")
	// ErrUnsupported is the error of a sound file that needs what this package lacks.
	ErrUnsupported = errors.New("gltf: not supported")
)

func bad(format string, values ...any) error {
	return fmt.Errorf("%w: %s", ErrBadFile, fmt.Sprintf(format, values...))
}

// Load reads a .glb or a .gltf file. Buffers in other files must be in its folder, or below that.
func Load(name string) (*driving.Model, error) {
	room := int64(MaxFileSize)
	read := func(file *os.File, err error) ([]byte, error) {
		if err != nil {
			return nil, err
		}
		defer file.Close()
		info, err := file.Stat()
		if err != nil {
			return nil, err
		}
		if room -= info.Size(); room < 0 {
			return nil, bad("it is over %d bytes", MaxFileSize)
		}
		data := make([]byte, info.Size())
		_, err = io.ReadFull(file, data)
		return data, err
	}
	data, err := read(os.Open(name))
	if err != nil {
		return nil, err
	}
	model, err := parse(data, func(path string) ([]byte, error) { return read(os.OpenInRoot(filepath.Dir(name), path)) })
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return model, nil
}

// Parse reads the bytes of a file that holds its own buffers, such as one that is embedded. It does not keep them.
func Parse(data []byte) (*driving.Model, error) {
	return parse(data, func(path string) ([]byte, error) {
		return nil, fmt.Errorf("%w: Parse cannot open the buffer %.64q; use Load, or a .glb", ErrUnsupported, path)
	})
}

func parse(data []byte, open func(path string) ([]byte, error)) (*driving.Model, error) {
	text, body, err := split(data)
	if err != nil {
		return nil, err
	}
	if len(text) > MaxJSONSize {
		return nil, bad("its JSON is over %d bytes; use a .glb", MaxJSONSize)
	}
	r := &reader{body: body, open: open, buffers: map[whole][]byte{}, positions: map[whole][]float32{}, meshes: map[whole][]*driving.ModelPart{}}
	if err := json.Unmarshal(bytes.TrimPrefix(text, []byte("\uFEFF")), &r.document); err != nil {
		return nil, bad("it is not glTF: %.200v", err)
	}
	if !strings.HasPrefix(r.Asset.Version, "2.") {
		return nil, bad("its version is %.16q, want 2.0", r.Asset.Version)
	}
	if err := r.checkExtensions(); err != nil {
		return nil, err
	}
	return r.readScene()
}

// split gives a .glb's JSON and binary chunks. Any other file is all JSON.
func split(data []byte) (text, body []byte, err error) {
	const headerSize, chunkHeaderSize = 12, 8
	word := func(from []byte) int64 { return int64(binary.LittleEndian.Uint32(from)) }
	switch {
	case len(data) > MaxFileSize:
		return nil, nil, bad("it is over %d bytes", MaxFileSize)
	case !bytes.HasPrefix(data, []byte("glTF")):
		return data, nil, nil
	case len(data) < headerSize || word(data[8:]) > int64(len(data)) || word(data[8:]) < headerSize:
		return nil, nil, bad("it is cut short at %d bytes", len(data))
	case word(data[4:]) != 2:
		return nil, nil, bad("its version is %d, want 2", word(data[4:]))
	}
	for rest := data[headerSize:word(data[8:])]; len(rest) > 0; {
		if len(rest) < chunkHeaderSize || word(rest) > int64(len(rest)-chunkHeaderSize) {
			return nil, nil, bad("a chunk is cut short")
		}
		chunk := rest[chunkHeaderSize:][:word(rest)]
		switch string(rest[4:chunkHeaderSize]) {
		case "JSON":
			text = chunk
		case "BIN\x00":
			body = chunk
		}
		rest = rest[chunkHeaderSize+len(chunk):]
	}
	return text, body, nil
}
