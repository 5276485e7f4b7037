//go:build ignore

package gltf

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/joltgen/joltgen/out/go/driving"
)

// The model has the same nodes, with the same names and numbers, as the tree that GLTFLoader makes.

type reader struct {
	document
	body []byte
	open func(path string) ([]byte, error)
	// These hold what was read before, by index. A mesh has nil for each primitive of points or lines.
	buffers   map[whole][]byte
	positions map[whole][]float32
	meshes    map[whole][]*driving.ModelPart

	isPlaced, isJoint map[whole]bool
	numbers, nodes    int
}

func (r *reader) newNode(labels *labels) (*driving.Model, error) {
	if r.nodes++; r.nodes > driving.MaxModelNodes {
		return nil, bad("it has over %d nodes and primitives", driving.MaxModelNodes)
	}
	model := driving.NewModel()
	labels.applyTo(model)
	return model, nil
}

func (l *labels) applyTo(model *driving.Model) {
	if l.Name != "" {
		model.Name = string(l.Name)
	}
	// GLTFLoader puts a node's name among its extras, where one of theirs replaces it.
	if own := l.Extras.name; own != nil {
		model.Name = *own
	}
	l.Extras.applyTo(&model.Surface, &model.IsDecoration)
}

func (r *reader) readScene() (*driving.Model, error) {
	scene, err := r.Scenes.at("scene", r.Scene)
	if err != nil {
		return nil, err
	}
	r.isPlaced, r.isJoint = map[whole]bool{}, map[whole]bool{}
	for _, skin := range r.Skins {
		for _, joint := range skin.Joints {
			if joint >= 0 && int(joint) < len(r.Nodes) {
				r.isJoint[joint] = true
			}
		}
	}
	root, err := r.newNode(&scene.labels)
	if err == nil {
		err = r.addChildren(root, scene.Nodes, 1)
	}
	if err != nil {
		return nil, err
	}
	// GLTFLoader reads every scene, and a parent in another one would take the node out of this one.
	for i, n := range r.Nodes {
		for _, child := range n.Children {
			if r.isPlaced[child] && !r.isPlaced[whole(i)] {
				return nil, bad("node %d is in the scene, and is also a child of node %d, which is not", child, i)
			}
		}
	}
	return root, nil
}

func (r *reader) addChildren(parent *driving.Model, indices []whole, depth int) error {
	for _, index := range indices {
		child, err := r.readNode(index, depth)
		if err != nil {
			return err
		}
		parent.Children = append(parent.Children, child)
	}
	return nil
}

func (r *reader) readNode(index whole, depth int) (*driving.Model, error) {
	n, err := r.Nodes.at("node", index)
	switch {
	case err != nil:
		return nil, err
	case r.isPlaced[index]:
		return nil, bad("node %d is inside itself, or has two parents", index)
	case depth > driving.MaxModelDepth:
		return nil, bad("its nodes are nested over %d deep", driving.MaxModelDepth)
	}
	r.isPlaced[index] = true
	model, own, err := r.readContent(n, r.isJoint[index])
	if err != nil {
		return nil, err
	}
	n.applyTo(model)
	if !n.place(model) {
		return nil, bad("the transform of node %d has too few or too many numbers", index)
	}
	first := len(model.Children)
	if err := r.addChildren(model, n.Children, depth+1); err != nil {
		return nil, err
	}
	// Three's exporter writes a pivot as an offset of the first child.
	pivot := n.Extras.pivot
	if pivot == nil {
		pivot = own.Extras.pivot
	}
	if len(pivot) == 3 && len(n.Children) > 0 {
		model.Pivot = vec3(pivot)
		model.Position = vec3([]float64{model.Position.X - pivot[0], model.Position.Y - pivot[1], model.Position.Z - pivot[2]})
		model.Children[first].Position = driving.Vec3{}
	}
	return model, nil
}

// readContent makes a node from what it holds. A node with just one mesh, camera or light is that thing, and own has
// the labels that it gets from it.
func (r *reader) readContent(n *node, isJoint bool) (model *driving.Model, own *labels, err error) {
	own = &labels{}
	switch light := n.Extensions.Light.Light; {
	case isJoint || n.Mesh != nil || n.Camera != nil && light != nil:
	case n.Camera != nil:
		own, err = r.Cameras.at("camera", *n.Camera)
	case light != nil:
		if own, err = r.Extensions.Lights.Lights.at("light", *light); err == nil && own.Name == "" {
			own.Name = name(fmt.Sprint("light_", *light))
		}
	}
	if err == nil {
		model, err = r.newNode(own)
	}
	if err != nil || n.Mesh == nil {
		return model, own, err
	}
	drawn, err := r.readMesh(n)
	switch {
	case err != nil:
	case isJoint || n.Camera != nil || n.Extensions.Light.Light != nil:
		model.Children = []*driving.Model{drawn}
	case len(r.meshes[*n.Mesh]) == 1:
		model, own = drawn, &r.Meshes[*n.Mesh].labels
	default:
		model = drawn
	}
	return model, own, err
}

func vec3(v []float64) driving.Vec3 { return driving.Vec3{X: v[0], Y: v[1], Z: v[2]} }

func quat(v []float64) driving.Quat { return driving.Quat{X: v[0], Y: v[1], Z: v[2], W: v[3]} }

// place reports whether each list has the right length.
func (n *node) place(model *driving.Model) bool {
	if len(n.Matrix) == 16 {
		decompose(n.Matrix, model)
		return true
	}
	if len(n.Translation) == 3 {
		model.Position = vec3(n.Translation)
	}
	if len(n.Rotation) == 4 {
		model.Rotation = quat(n.Rotation)
	}
	if len(n.Scale) == 3 {
		model.Scale = vec3(n.Scale)
	}
	fits := func(values []float64, length int) bool { return len(values) == 0 || len(values) == length }
	return len(n.Matrix) == 0 && fits(n.Translation, 3) && fits(n.Rotation, 4) && fits(n.Scale, 3)
}

// decompose rounds at the same points as Three, whose loader keeps only the result. Any shear is lost there too.
func decompose(e []float64, model *driving.Model) {
	model.Position = vec3(e[12:])
	minor := func(a, b, c, d int) float64 { return float64(e[a]*e[b]) - float64(e[c]*e[d]) }
	determinant := float64(e[0]*minor(5, 10, 9, 6)) - float64(e[4]*minor(1, 10, 9, 2)) + float64(e[8]*minor(1, 6, 5, 2))
	if determinant == 0 {
		return
	}
	var scale [3]float64
	var m [3][3]float64 // by row and column
	for column := range 3 {
		v := e[4*column:]
		scale[column] = math.Sqrt(float64(v[0]*v[0]) + float64(v[1]*v[1]) + float64(v[2]*v[2]))
		if column == 0 && determinant < 0 {
			scale[0] = -scale[0]
		}
		for row := range 3 {
			m[row][column] = float64(v[row] * (1 / scale[column]))
		}
	}
	model.Scale = vec3(scale[:])
	x, y, z := m[2][1]-m[1][2], m[0][2]-m[2][0], m[1][0]-m[0][1]
	xy, xz, yz := m[0][1]+m[1][0], m[0][2]+m[2][0], m[1][2]+m[2][1]
	switch trace := m[0][0] + m[1][1] + m[2][2]; {
	case trace > 0:
		s := 0.5 / math.Sqrt(trace+1)
		model.Rotation = driving.Quat{X: x * s, Y: y * s, Z: z * s, W: 0.25 / s}
	case m[0][0] > m[1][1] && m[0][0] > m[2][2]:
		s := 2 * math.Sqrt(1+m[0][0]-m[1][1]-m[2][2])
		model.Rotation = driving.Quat{X: s / 4, Y: xy / s, Z: xz / s, W: x / s}
	case m[1][1] > m[2][2]:
		s := 2 * math.Sqrt(1+m[1][1]-m[0][0]-m[2][2])
		model.Rotation = driving.Quat{X: xy / s, Y: s / 4, Z: yz / s, W: y / s}
	default:
		s := 2 * math.Sqrt(1+m[2][2]-m[0][0]-m[1][1])
		model.Rotation = driving.Quat{X: xz / s, Y: yz / s, Z: s / 4, W: z / s}
	}
}

// readMesh gives a node for a mesh of one primitive, and a group of nodes for any other.
func (r *reader) readMesh(n *node) (*driving.Model, error) {
	mesh, err := r.Meshes.at("mesh", *n.Mesh)
	if err != nil {
		return nil, err
	}
	parts, err := r.readParts(*n.Mesh)
	if err != nil {
		return nil, err
	}
	instances, err := r.readInstances(n, parts)
	if err != nil {
		return nil, err
	}
	if mesh.Name == "" {
		mesh.Name = name(fmt.Sprint("mesh_", *n.Mesh))
	}
	group := driving.NewModel()
	for _, part := range parts {
		child, err := r.newNode(&mesh.labels)
		if err != nil {
			return nil, err
		}
		if part != nil && (instances == nil || len(instances.Instances) > 0) {
			child.Parts = []*driving.ModelPart{part}
			if instances != nil {
				child.Instances = instances.Instances
			}
		}
		group.Children = append(group.Children, child)
	}
	if len(parts) == 1 {
		return group.Children[0], nil
	}
	return group, nil
}

// readInstances gives nil for a node that has its mesh once. GLTFLoader does not copy a mesh that has lines or points.
func (r *reader) readInstances(n *node, parts []*driving.ModelPart) (*driving.Model, error) {
	instancing := n.Extensions.Instancing
	if instancing == nil || len(instancing.Attributes) == 0 || slices.Contains(parts, nil) {
		return nil, nil
	}
	count := -1
	for _, key := range slices.Sorted(maps.Keys(instancing.Attributes)) {
		a, err := r.Accessors.at("accessor", instancing.Attributes[key])
		if err != nil {
			return nil, err
		}
		if a.Count < 0 || count >= 0 && int(a.Count) != count {
			return nil, bad("the instances of node %q differ in number", n.Name)
		}
		count = int(a.Count)
	}
	err := r.spend(count, 16)
	attribute := func(key string, usual ...float64) func(i int) []float64 {
		index, ok := instancing.Attributes[key]
		if !ok || err != nil {
			return func(int) []float64 { return usual }
		}
		var values []float64
		values, err = unpack[float64](r, index, len(usual))
		return func(i int) []float64 { return values[i*len(usual):] }
	}
	position, rotation, scale := attribute("TRANSLATION", 0, 0, 0), attribute("ROTATION", 0, 0, 0, 1), attribute("SCALE", 1, 1, 1)
	if err != nil {
		return nil, err
	}
	holder := &driving.Model{Instances: make([]float32, 0, 16*count)}
	for i := range count {
		holder.AddInstance(vec3(position(i)), quat(rotation(i)), vec3(scale(i)))
	}
	return holder, nil
}

func (r *reader) readParts(index whole) ([]*driving.ModelPart, error) {
	if parts, ok := r.meshes[index]; ok {
		return parts, nil
	}
	var primitives list[primitive]
	if err := json.Unmarshal(r.Meshes[index].Primitives, &primitives); err != nil {
		return nil, bad("the primitives of mesh %d: %.200v", index, err)
	}
	parts := make([]*driving.ModelPart, len(primitives))
	for i := range primitives {
		var err error
		if parts[i], err = r.readPart(&primitives[i]); err != nil {
			return nil, fmt.Errorf("%w, in mesh %d", err, index)
		}
	}
	r.meshes[index] = parts
	return parts, nil
}

const triangles, triangleStrip, triangleFan = 4, 5, 6

func (r *reader) readPart(p *primitive) (*driving.ModelPart, error) {
	mode, part, position := triangles, &driving.ModelPart{}, p.Attributes.Position
	if p.Mode != nil {
		mode = int(*p.Mode)
	}
	switch {
	case p.Extensions.Draco != nil:
		// Even with a plain copy beside it, a browser would use the compressed one, whose vertices are rounded.
		return nil, compressed("Draco")
	case mode < 0 || mode > triangleFan:
		return nil, bad("a primitive has the mode %d", mode)
	case mode < triangles:
		return nil, nil
	case position == nil:
		return part, nil
	}
	if p.Material != nil {
		material, err := r.Materials.at("material", *p.Material)
		if err != nil {
			return nil, err
		}
		part.Material = string(material.Name)
		material.Extras.applyTo(&part.Surface, &part.IsDecoration)
	}
	var err error
	if part.Positions = r.positions[*position]; part.Positions == nil {
		if part.Positions, err = unpack[float32](r, *position, 3); err != nil {
			return nil, err
		}
		r.positions[*position] = part.Positions
	}
	corners := len(part.Positions) / 3
	if p.Indices != nil {
		if part.Indices, err = unpack[uint32](r, *p.Indices, 1); err != nil {
			return nil, err
		}
		corners = len(part.Indices)
	}
	if corners < 3 {
		return &driving.ModelPart{}, nil
	}
	if mode != triangles {
		if err := r.spend(corners, 3); err != nil {
			return nil, err
		}
		part.Indices = listTriangles(part.Indices, corners, mode == triangleFan)
	}
	return part, nil
}

// listTriangles spells out a strip or a fan, with the corners in Three's order.
func listTriangles(given []uint32, corners int, isFan bool) []uint32 {
	indices := make([]uint32, 0, 3*corners)
	for i := range uint32(corners - 2) {
		switch {
		case isFan:
			indices = append(indices, 0, i+1, i+2)
		case i%2 == 0:
			indices = append(indices, i, i+1, i+2)
		default:
			indices = append(indices, i+2, i+1, i)
		}
	}
	for i := 0; given != nil && i < len(indices); i++ {
		indices[i] = given[indices[i]]
	}
	return indices
}
