//go:build ignore

package gltf

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/joltgen/joltgen/out/go/driving"
)

// document is the part of a file's JSON that shapes a model.
type document struct {
	Asset              struct{ Version string }
	ExtensionsRequired list[name]
	Scene              whole
	Scenes             list[scene]
	Nodes              list[node]
	Meshes             list[mesh]
	Materials, Cameras list[labels]
	Skins              list[struct{ Joints list[whole] }]
	Accessors          list[accessor]
	BufferViews        list[bufferView]
	Buffers            list[struct{ URI string }]
	Extensions         struct {
		Lights struct{ Lights list[labels] } `json:"KHR_lights_punctual"`
	}
}

// labels is what scenes, nodes, meshes, materials, cameras and lights have in common.
type labels struct {
	Name   name
	Extras extras
}

type scene struct {
	labels
	Nodes list[whole]
}

type node struct {
	labels
	Children                             list[whole]
	Mesh, Camera                         *whole
	Matrix, Translation, Rotation, Scale list[float64]
	Extensions                           struct {
		Instancing *struct{ Attributes map[string]whole } `json:"EXT_mesh_gpu_instancing"`
		Light      struct{ Light *whole }                 `json:"KHR_lights_punctual"`
	}
}

type mesh struct {
	labels
	// Primitives is decoded when it is used, so that nested lists cannot multiply.
	Primitives json.RawMessage
}

type primitive struct {
	Attributes              struct{ Position *whole }
	Indices, Material, Mode *whole
	Extensions              struct {
		Draco *struct{} `json:"KHR_draco_mesh_compression"`
	}
}

// A place is where an accessor's numbers are.
type place struct {
	BufferView    *whole
	ByteOffset    whole
	ComponentType whole
}

type accessor struct {
	place
	Type       string
	Count      whole
	Normalized bool
	Sparse     *struct {
		Count           whole
		Indices, Values place
	}
}

type bufferView struct{ Buffer, ByteOffset, ByteLength, ByteStride whole }

// whole is an integer, which glTF lets a file write as 4.0 or 4e0.
type whole int

func (w *whole) UnmarshalJSON(data []byte) error {
	var number float64
	if err := json.Unmarshal(data, &number); err != nil || number != math.Trunc(number) || math.Abs(number) > 1<<62 {
		return fmt.Errorf("%.20s is not a whole number", data)
	}
	*w = whole(number)
	return nil
}

// list stops at a limit, since "{}," takes 3 bytes in a file and hundreds in memory.
type list[T any] []T

func (l *list[T]) UnmarshalJSON(data []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	if token, err := decoder.Token(); err != nil || token != nil && token != json.Delim('[') {
		return fmt.Errorf("%.20s is not an array", data)
	}
	for *l = nil; decoder.More(); {
		var item T
		if err := decoder.Decode(&item); err != nil {
			return err
		}
		if *l = append(*l, item); len(*l) > driving.MaxModelNodes {
			return fmt.Errorf("a list has over %d items", driving.MaxModelNodes)
		}
	}
	return nil
}

func (l list[T]) at(kind string, index whole) (*T, error) {
	if index < 0 || int(index) >= len(l) {
		return nil, bad("it has no %s %d", kind, index)
	}
	return &l[index], nil
}

type name string

func (n *name) UnmarshalJSON(data []byte) error {
	err := json.Unmarshal(data, (*string)(n))
	if len(*n) > MaxNameSize {
		return fmt.Errorf("a name is over %d bytes", MaxNameSize)
	}
	return err
}

// extras has the keys that the kit or GLTFLoader reads, or nil. Other tools may use them for values of any type.
type extras struct {
	name, surface *string
	isDecoration  *bool
	pivot         list[float64]
}

func (e *extras) UnmarshalJSON(data []byte) error {
	// A map, unlike a struct, minds the case of a key.
	keys := valueOf[map[string]json.RawMessage](data)
	*e = extras{name: valueOf[*string](keys["name"]), pivot: valueOf[list[float64]](keys["pivot"])}
	if given := keys["surface"]; given != nil {
		surface := valueOf[string](given)
		e.surface = &surface
	}
	if given := keys["collide"]; given != nil {
		number := valueOf[*float64](given)
		isOff := string(given) == "false" || number != nil && *number == 0
		e.isDecoration = &isOff
	}
	if e.name != nil && len(*e.name) > MaxNameSize || e.surface != nil && len(*e.surface) > MaxNameSize {
		return fmt.Errorf("a name is over %d bytes", MaxNameSize)
	}
	return nil
}

// applyTo sets what the extras have a key for.
func (e *extras) applyTo(surface *driving.Surface, isDecoration *bool) {
	if e.surface != nil {
		*surface = driving.Surface(*e.surface)
	}
	if e.isDecoration != nil {
		*isDecoration = *e.isDecoration
	}
}

// valueOf gives zero for a value of another type.
func valueOf[T any](data json.RawMessage) (value T) {
	if json.Unmarshal(data, &value) != nil {
		var zero T
		return zero
	}
	return value
}

// checkExtensions lets through those that it reads, and those that change only how things look.
func (d *document) checkExtensions() error {
	for _, required := range d.ExtensionsRequired {
		has := func(part string) bool { return strings.Contains(string(required), part) }
		switch {
		case has("_draco_"):
			return compressed("Draco")
		case has("_meshopt_"):
			return compressed("meshopt")
		case !slices.ContainsFunc([]string{"KHR_mesh_quantization", "EXT_mesh_gpu_instancing", "_materials_", "_texture_", "_lights_", "KHR_node_visibility"}, has):
			return fmt.Errorf("%w: it requires the extension %.64q", ErrUnsupported, required)
		}
	}
	return nil
}

func compressed(method string) error {
	return fmt.Errorf("%w: its meshes have %s compression; export it without, and load that file in both kits", ErrUnsupported, method)
}
