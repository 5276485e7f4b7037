package sim

import (
	"fmt"
	"math"
)

// Model is a node of a level's or a car's model, with all that hangs under it. Package gltf reads one from a file.
// Start your own from [NewModel].
type Model struct {
	Name string
	// The node is scaled and turned about its Pivot, and then moved to its Position in its parent.
	Position Vec3
	Rotation Quat
	Scale    Vec3
	Pivot    Vec3
	// Matrix, if it has 16 numbers in columns, takes the place of those four.
	Matrix []float64
	// Instances holds such a matrix for each copy of the Parts. If it is empty, they are there once.
	Instances []float32
	// Surface is for the parts in and under it that name none.
	Surface Surface
	// IsDecoration leaves it out, with all under it.
	IsDecoration bool
	Parts        []*ModelPart
	Children     []*Model
	// flaw says why its triangles could not be read.
	flaw string
}

// ModelPart is the triangles of a node that have one material.
type ModelPart struct {
	// Positions holds x, y and z for each vertex.
	Positions []float32
	// Indices holds three vertices for each triangle. With none, they come in order.
	Indices []uint32
	// Material is the material's name. Surface and IsDecoration are as for a node.
	Material     string
	Surface      Surface
	IsDecoration bool
}

// NewModel returns an empty node that is not moved, turned or scaled.
func NewModel() *Model { return &Model{Rotation: Quat{W: 1}, Scale: Vec3{1, 1, 1}} }

// affine holds where a transform takes the three axes and the origin.
type affine struct{ x, y, z, at Vec3 }

func unmoved() *affine { return &affine{Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}, Vec3{}} }

// composeAffine rounds as Three does, since GLTFLoader gives instances only as the matrices that it made.
func composeAffine(position Vec3, q Quat, scale Vec3) *affine {
	x2, y2, z2 := q.X+q.X, q.Y+q.Y, q.Z+q.Z
	xx, xy, xz := float64(q.X*x2), float64(q.X*y2), float64(q.X*z2)
	yy, yz, zz := float64(q.Y*y2), float64(q.Y*z2), float64(q.Z*z2)
	wx, wy, wz := float64(q.W*x2), float64(q.W*y2), float64(q.W*z2)
	return &affine{
		Vec3{1 - (yy + zz), xy + wz, xz - wy}.times(scale.X),
		Vec3{xy - wz, 1 - (xx + zz), yz + wx}.times(scale.Y),
		Vec3{xz + wy, yz - wx, 1 - (xx + yy)}.times(scale.Z),
		position,
	}
}

func (a *affine) turn(v Vec3) Vec3 { return a.x.times(v.X).plus(a.y.times(v.Y)).plus(a.z.times(v.Z)) }

// after is the transform b, and then a.
func (a *affine) after(b *affine) *affine {
	return &affine{a.turn(b.x), a.turn(b.y), a.turn(b.z), a.turn(b.at).plus(a.at)}
}

func (m *Model) ownTransform() *affine {
	if e := m.Matrix; len(e) > 0 {
		return &affine{Vec3{e[0], e[1], e[2]}, Vec3{e[4], e[5], e[6]}, Vec3{e[8], e[9], e[10]}, Vec3{e[12], e[13], e[14]}}
	}
	a := composeAffine(m.Position, m.Rotation, m.Scale)
	a.at = a.at.plus(m.Pivot.minus(a.turn(m.Pivot)))
	return a
}

func vectorAt(numbers []float32, at int) Vec3 {
	return Vec3{float64(numbers[at]), float64(numbers[at+1]), float64(numbers[at+2])}
}

// placedPart is one copy of a part, in the frame that the model's root is in.
type placedPart struct {
	// coords holds x, y and z for each corner of each triangle, on the welding grid.
	coords   []float64
	material string
	surface  Surface
	bounds   extent
	// instance is which of its node's it is, or wholeNode unless the node has several.
	instance int
}

const wholeNode = -1

func (p *placedPart) corner(at int) Vec3 { return Vec3{p.coords[at], p.coords[at+1], p.coords[at+2]} }

// placedNode has the parts from first up to end in and under it. Its own come before ownEnd.
type placedNode struct {
	node               *Model
	first, ownEnd, end int
}

// placedModel is a model with its transforms applied.
type placedModel struct {
	// label starts each error.
	label      string
	skip, only *nameList
	parts      []*placedPart
	// nodes has each node before its children.
	nodes                    []*placedNode
	triangles, mostTriangles int
	visits                   int
}

func (e *extent) merge(other *extent) {
	e.low = Vec3{min(e.low.X, other.low.X), min(e.low.Y, other.low.Y), min(e.low.Z, other.low.Z)}
	e.high = Vec3{max(e.high.X, other.high.X), max(e.high.Y, other.high.Y), max(e.high.Z, other.high.Z)}
}

func (e *extent) middle() Vec3 { return e.low.plus(e.high).times(0.5) }

func boundsOf(parts []*placedPart) extent {
	all := *emptyExtent()
	for _, part := range parts {
		all.merge(&part.bounds)
	}
	return all
}

func onWeldGrid(value float64) float64 {
	return float64(math.Floor(float64(value*weldsPerMetre)+0.5) / weldsPerMetre)
}

func (p *placedModel) problem(node *Model, what, want string) error {
	return valueError(p.label+": the node "+quote(node.Name), what, want)
}

// placeModel leaves out decoration and what skip names. If only has names, it also leaves out all else.
func placeModel(label string, root *Model, frame *affine, skip, only *nameList, mostTriangles int) (*placedModel, error) {
	p := &placedModel{label: label + "." + spell("model"), skip: skip, only: only, mostTriangles: mostTriangles}
	if err := p.addNode(root, frame, "", len(only.names) == 0, 0); err != nil {
		return nil, err
	}
	if len(p.parts) == 0 {
		return nil, valueError(p.label, "without triangles", "a mesh that is not decoration or left out by name")
	}
	return p, nil
}

func (p *placedModel) addNode(node *Model, parent *affine, surface Surface, isWanted bool, depth int) error {
	if node == nil {
		return valueError(p.label, "missing a node", "one in each place")
	}
	p.visits += 1 + len(node.Parts)
	switch {
	case depth > MaxModelDepth:
		return valueError(p.label, "nested too deeply, or inside itself", fmt.Sprintf("a tree of at most %d levels", MaxModelDepth))
	case p.visits > MaxModelNodes:
		return valueError(p.label, "too large", fmt.Sprintf("at most %d nodes and parts", MaxModelNodes))
	case node.IsDecoration || p.skip.has(node.Name):
		return nil
	case len(node.Matrix) != 0 && len(node.Matrix) != 16 || len(node.Instances)%16 != 0:
		return p.problem(node, "placed by a bad matrix", "16 numbers for each")
	}
	if node.Surface != "" {
		surface = node.Surface
	}
	isWanted = isWanted || p.only.has(node.Name)
	if isWanted && node.flaw != "" {
		return p.problem(node, node.flaw, "a Mesh or an InstancedMesh; or skip it")
	}
	placed, transform := &placedNode{node: node, first: len(p.parts)}, parent.after(node.ownTransform())
	p.nodes = append(p.nodes, placed)
	for _, part := range node.Parts {
		if part == nil {
			return p.problem(node, "missing a part", "one in each place")
		}
		if !part.IsDecoration && !p.skip.has(part.Material) && (isWanted || p.only.has(part.Material)) {
			if err := p.addCopies(node, part, transform, surface); err != nil {
				return err
			}
		}
	}
	placed.ownEnd = len(p.parts)
	for _, child := range node.Children {
		if err := p.addNode(child, transform, surface, isWanted, depth+1); err != nil {
			return err
		}
	}
	placed.end = len(p.parts)
	return nil
}

func (p *placedModel) addCopies(node *Model, part *ModelPart, transform *affine, surface Surface) error {
	corners, copies := len(part.Indices), max(1, len(node.Instances)/16)
	if corners == 0 {
		corners = len(part.Positions) / 3
	}
	// A last triangle that lacks a corner is not drawn either.
	triangles := corners / 3
	if float64(triangles)*float64(copies) > float64(p.mostTriangles-p.triangles) {
		return valueError(p.label, "too large", fmt.Sprintf("at most %d triangles, with each instance counted; skip the decoration", p.mostTriangles))
	}
	if part.Surface != "" {
		surface = part.Surface
	}
	for i := 0; i < copies && triangles > 0; i++ {
		own := transform
		if e := node.Instances; len(e) > 0 {
			own = transform.after(&affine{vectorAt(e, 16*i), vectorAt(e, 16*i+4), vectorAt(e, 16*i+8), vectorAt(e, 16*i+12)})
		}
		placed := &placedPart{make([]float64, 9*triangles), part.Material, surface, *emptyExtent(), wholeNode}
		if copies > 1 {
			placed.instance = i
		}
		if err := p.fill(node, part, own, placed); err != nil {
			return err
		}
		p.triangles += triangles
		// A scale of 0 is how an instance is hidden.
		if placed.bounds.low != placed.bounds.high {
			p.parts = append(p.parts, placed)
		}
	}
	return nil
}

func (p *placedModel) fill(node *Model, part *ModelPart, a *affine, out *placedPart) error {
	// A mirror turns triangles inside out, so two corners change places.
	isMirrored := a.x.cross(a.y).dot(a.z) < 0
	vertices := len(part.Positions) / 3
	for corner := range len(out.coords) / 3 {
		vertex := corner
		if isMirrored && corner%3 > 0 {
			vertex += 3 - 2*(corner%3)
		}
		if len(part.Indices) > 0 {
			vertex = int(part.Indices[vertex])
		}
		if vertex >= vertices {
			return p.problem(node, fmt.Sprintf("using vertex %d", vertex), fmt.Sprintf("one of its %d", vertices))
		}
		u, v, w := float64(part.Positions[3*vertex]), float64(part.Positions[3*vertex+1]), float64(part.Positions[3*vertex+2])
		x := onWeldGrid(float64(a.x.X*u) + float64(a.y.X*v) + float64(a.z.X*w) + a.at.X)
		y := onWeldGrid(float64(a.x.Y*u) + float64(a.y.Y*v) + float64(a.z.Y*w) + a.at.Y)
		z := onWeldGrid(float64(a.x.Z*u) + float64(a.y.Z*v) + float64(a.z.Z*w) + a.at.Z)
		if isOnMap := max(math.Abs(x), math.Abs(y), math.Abs(z)) <= maxMapPosition; !isOnMap {
			return p.problem(node, "reaching to "+pointText(&Vec3{x, y, z}), "finite vertices and transforms")
		}
		out.coords[3*corner] = x
		out.coords[3*corner+1] = y
		out.coords[3*corner+2] = z
		out.bounds.include(x, y, z)
	}
	return nil
}
