package models_test

import (
	"encoding/binary"
	"encoding/json"
	"math"
	"slices"
)

type (
	object = map[string]any
	array  = []any
)

// file is a .glb that is being written.
type file struct {
	json object
	body []byte
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (f *file) add(list string, item object) int {
	items, _ := f.json[list].(array)
	f.json[list] = append(items, item)
	return len(items)
}

func (f *file) at(list string, index int) object { return f.json[list].(array)[index].(object) }

func (f *file) view(numbers any) int {
	start := len(f.body)
	f.body = must(binary.Append(f.body, binary.LittleEndian, numbers))
	view := f.add("bufferViews", object{"buffer": 0, "byteOffset": start, "byteLength": len(f.body) - start})
	f.body = append(f.body, make([]byte, -len(f.body)&3)...)
	return view
}

func (f *file) floats(width int, numbers ...float32) int {
	return f.add("accessors", object{
		"bufferView": f.view(numbers), "componentType": 5126, "count": len(numbers) / width, "type": map[int]string{3: "VEC3", 4: "VEC4"}[width],
		"min": array{-99, -99, -99}, "max": array{99, 99, 99},
	})
}

func (f *file) indices(numbers ...uint16) int {
	return f.add("accessors", object{"bufferView": f.view(numbers), "componentType": 5123, "count": len(numbers), "type": "SCALAR"})
}

// primitive has no indices if they are nil.
func (f *file) primitive(positions int, indices []uint16, material object) object {
	primitive := object{"attributes": object{"POSITION": positions}}
	if indices != nil {
		primitive["indices"] = f.indices(indices...)
	}
	if material != nil {
		primitive["material"] = f.add("materials", material)
	}
	return primitive
}

func (f *file) mesh(name string, primitives ...any) int {
	return f.add("meshes", object{"name": name, "primitives": primitives})
}

func (f *file) setScene(nodes ...object) {
	var roots array
	for _, node := range nodes {
		roots = append(roots, f.add("nodes", node))
	}
	f.add("scenes", object{"nodes": roots})
}

func newFile() *file { return &file{json: object{"asset": object{"version": "2.0"}}} }

func (f *file) bytes() []byte {
	if f.json["buffers"] == nil {
		f.add("buffers", object{"byteLength": len(f.body)})
	}
	text := must(json.Marshal(f.json))
	text = append(text, "   "[:-len(text)&3]...)
	word := func(value int) []byte { return binary.LittleEndian.AppendUint32(nil, uint32(value)) }
	return slices.Concat([]byte("glTF"), word(2), word(28+len(text)+len(f.body)), word(len(text)), []byte("JSON"), text, word(len(f.body)), []byte("BIN\x00"), f.body)
}

var quadIndices = []uint16{0, 1, 2, 0, 2, 3}

// quad is level, faces up, and reaches from z = -1 to 1.
func (f *file) quad(left, right float32) int {
	return f.floats(3, left, 0, -1, left, 0, 1, right, 0, 1, right, 0, -1)
}

// prism has its axis along X. With many sides it is a wheel.
func (f *file) prism(sides int, radius, halfWidth float32) object {
	var positions []float32
	var indices []uint16
	for i := range sides {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + 0.5) / float64(sides))
		y, z := radius*float32(cos), radius*float32(sin)
		positions = append(positions, -halfWidth, y, z, halfWidth, y, z)
		a, b := uint16(2*i), uint16(2*((i+1)%sides))
		indices = append(indices, a, b, a+1, b, b+1, a+1, 0, b, a, 1, a+1, b+1)
	}
	return f.primitive(f.floats(3, positions...), indices, nil)
}

// turned is a matrix that scales, turns about Y, and moves along Z.
func turned(angle, x, y, z, along float64) array {
	sin, cos := math.Sincos(angle)
	return array{cos * x, 0, -sin * x, 0, 0, y, 0, 0, sin * z, 0, cos * z, 0, 0, 0, along, 1}
}

// levelFile is a track along +Z with a stretch for each way of storing triangles, and things beside it.
func levelFile() *file {
	f := newFile()
	named := func(name string) object { return object{"name": name} }
	stretch := func(primitive object, z float64) object {
		return object{"mesh": f.mesh("", primitive), "translation": array{0, 0, z}, "scale": array{12, 1, 5}}
	}
	inMode := func(mode int, primitive object) object {
		primitive["mode"] = mode
		return primitive
	}
	halves := f.mesh("Start",
		f.primitive(f.quad(-1, 0), quadIndices, named("Grass.001")),
		f.primitive(f.quad(0, 1), quadIndices, object{"name": "Kerb", "extras": object{"surface": "asphalt"}}),
		inMode(1, f.primitive(f.floats(3, 0, 1, 0, 1, 1, 1), nil, nil)))
	quantised := f.add("accessors", object{
		"bufferView": f.view([]int16{7, -32768, 0, -32767, 7, -32767, 0, 32767, 7, 30000, 0, 32767, 7, 32767, 0, -32767}), "byteOffset": 2,
		"componentType": 5122, "normalized": true, "count": 4, "type": "VEC3", "min": array{0, 0, 0}, "max": array{1, 1, 1},
	})
	f.at("bufferViews", f.at("accessors", quantised)["bufferView"].(int))["byteStride"] = 8
	sparse := f.floats(3, -1, 0, -1, -1, 9, 1, 1, 0, 1, 1, 0, -1)
	f.at("accessors", sparse)["sparse"] = object{
		"count": 1, "indices": object{"bufferView": f.view([]uint8{1}), "componentType": 5121}, "values": object{"bufferView": f.view([]float32{-1, 0, 1})},
	}
	mirrored := f.add("nodes", object{"mesh": f.mesh("", f.primitive(quantised, quadIndices, nil)), "matrix": turned(math.Pi, -6, 1, 10, 0)})
	post := f.mesh("Post", f.prism(4, 1, 0.3))
	tree := f.mesh("Tree", f.prism(4, 3, 9))
	pivoted := f.add("meshes", object{"primitives": array{f.prism(4, 1, 0.3)}, "extras": object{"pivot": array{1, 2, 3}}})
	camera := f.add("cameras", object{"name": "Tree", "type": "perspective", "perspective": object{"yfov": 1, "znear": 1}})
	f.json["extensions"] = object{"KHR_lights_punctual": object{"lights": array{object{"type": "point", "extras": object{"collide": false}}}}}
	barrier := f.mesh("Barrier", f.prism(4, 3, 9))
	beside := func(node object) int { return f.add("nodes", node) }
	sideways := array{
		beside(object{"mesh": post, "matrix": turned(0.3, 1.1, 2, 0.7, 1)}),
		beside(object{"mesh": post, "matrix": turned(2.9, 1.1, 2, 0.7, 5)}),
		beside(object{"mesh": post, "matrix": array{1.5, 0.1, 0, 0, 0.1, -1, 0.2, 0, 0, -0.2, -1, 0, 0, 0, 9, 1}}),
		beside(object{"mesh": post, "matrix": array{-1, 0.1, 0, 0, -0.1, -1, 0.2, 0, 0, 0.2, 1, 0, 0, 0, 13, 1}}),
		beside(object{"extras": object{"pivot": array{1, 0, 2}}, "rotation": array{0, 0.6, 0, 0.8}, "children": array{beside(object{"mesh": post, "translation": array{-1, 0, -2}})}}),
		beside(object{"mesh": pivoted, "rotation": array{0, 0.6, 0, 0.8}, "translation": array{3, 0, 30}, "children": array{beside(object{"mesh": post, "translation": array{0, 3, 0}})}}),
		beside(object{"mesh": post, "extensions": object{"EXT_mesh_gpu_instancing": object{"attributes": object{
			"TRANSLATION": f.floats(3, 0, 0, 20, 0.1, 0, 25.3), "ROTATION": f.floats(4, 0, 0.6, 0, 0.8, 0.28, 0, 0, 0.96), "SCALE": f.floats(3, 1, 2, 1, -1, 1, 0.3),
		}}}}),
	}
	f.json["extensionsUsed"] = array{"EXT_mesh_gpu_instancing", "KHR_mesh_quantization", "KHR_lights_punctual"}
	f.json["extensionsRequired"] = f.json["extensionsUsed"]
	f.setScene(
		object{"mesh": halves, "scale": array{12, 1, 5}},
		object{"extras": object{"surface": "dirt"}, "translation": array{0, 0, 10}, "scale": array{2, 1, 0.5}, "children": array{mirrored}},
		stretch(f.primitive(f.floats(3, -1, 0, -1, -1, 0, 1, 1, 0, 1, -1, 0, -1, 1, 0, 1, 1, 0, -1), nil, named("Frozen lake")), 20),
		stretch(inMode(5, f.primitive(f.quad(-1, 1), []uint16{0, 1, 3, 2}, named("Gravel"))), 30),
		stretch(inMode(6, f.primitive(sparse, nil, object{"extras": object{"surface": "snow"}})), 40),
		object{"mesh": f.mesh("", f.primitive(f.quad(-1, 1), quadIndices, nil)), "translation": array{0, 0, 145}, "scale": array{99, 1, 100}},
		object{"translation": array{9.3, 0, 0}, "rotation": array{0, 0.01, 0, 0.99995}, "children": sideways},
		// Each of these would block the track.
		object{"mesh": tree, "translation": array{0, 0, 12}},
		object{"mesh": tree, "translation": array{0, 0, 15}},
		object{"mesh": tree, "name": "Banner [big].002", "translation": array{0, 0, 18}},
		object{"mesh": tree, "name": "Arch", "extras": object{"collide": 0}, "translation": array{0, 0, 21}},
		object{"camera": camera, "translation": array{0, 0, 24}, "children": array{beside(object{"mesh": barrier})}},
		object{"extensions": object{"KHR_lights_punctual": object{"light": 0}}, "translation": array{0, 0, 27}, "children": array{beside(object{"mesh": barrier})}},
	)
	return f
}

// instancedCarFile is carFile as gltfpack -mi writes it.
func instancedCarFile() *file {
	f := newFile()
	body := f.add("nodes", object{"mesh": f.mesh("Body", f.prism(4, 0.7, 0.9)), "translation": array{0, 0.7, 0}, "scale": array{1, 1, 4.3}})
	wheels := f.add("nodes", object{
		"mesh": f.mesh("Wheel", f.prism(24, 0.34, 0.11), f.prism(24, 0.2, 0.12)),
		"extensions": object{"EXT_mesh_gpu_instancing": object{"attributes": object{
			"TRANSLATION": f.floats(3, 0.8, 0.34, -1.4, -0.8, 0.34, 1.2, 0.8, 0.34, 1.2, -0.8, 0.34, -1.4),
		}}},
	})
	f.json["extensionsUsed"] = array{"EXT_mesh_gpu_instancing"}
	f.setScene(object{"translation": array{3, -1, 2}, "children": array{body, wheels}})
	return f
}

// carFile faces -Z, and has its origin off to a side.
func carFile() *file { return carFileWith(array{0, 0, 0, 1}) }

// steeredCarFile has its front wheels turned by 23 degrees.
func steeredCarFile() *file { return carFileWith(array{0, 0.2, 0, math.Sqrt(0.96)}) }

func carFileWith(steering array) *file {
	f := newFile()
	wheel := f.mesh("Wheel", f.prism(24, 0.34, 0.11), f.prism(24, 0.2, 0.12))
	parts := array{f.add("nodes", object{"mesh": f.mesh("Body", f.prism(4, 0.7, 0.9)), "translation": array{0, 0.7, 0}, "scale": array{1, 1, 4.3}})}
	for _, at := range []array{{0.8, 0.34, -1.4}, {-0.8, 0.34, 1.2}, {0.8, 0.34, 1.2}, {-0.8, 0.34, -1.4}} {
		node := object{"mesh": wheel, "translation": at}
		if at[2] == -1.4 {
			node["rotation"] = steering
		}
		parts = append(parts, f.add("nodes", node))
	}
	f.setScene(object{"translation": array{3, -1, 2}, "children": parts})
	return f
}
