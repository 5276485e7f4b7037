package scenario

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/joltgen/joltgen/gen/strictyaml"
	"github.com/joltgen/joltgen/internal/scenario/protocol"
)

// defaultCell is the side of a terrain cell in metres.
const defaultCell = 4

var terrainKeys = map[string][]string{
	"flat":    nil,
	"grade":   {"angle"},
	"hills":   {"amplitude", "wavelength", "points"},
	"profile": {"points"},
}

func (l *loader) terrain(n strictyaml.Node) {
	ground := &l.plan.Land
	ground.Profile, ground.Wavelength = [][2]float64{{0, 0}}, 1
	cell := float64(defaultCell)
	if kind := kindOf(n, "terrain kind", terrainKeys); kind != "" {
		fields := n.Fields(kind+" terrain key", append([]string{"kind", "cell"}, terrainKeys[kind]...)...)
		cell = quantity(fields.Get("cell"), "m", cell, 0.1, 256)
		switch kind {
		case "grade":
			turns := quantity(fields.Require("angle"), "deg", 0, -60, 60) / 360
			ground.Slope = protocol.Sine(turns) / protocol.Sine(turns+0.25)
		case "hills":
			ground.Amplitude = quantity(fields.Require("amplitude"), "m", 0, 0, 1000)
			ground.Wavelength = quantity(fields.Require("wavelength"), "m", 1, 1, 100000)
		case "profile":
			fields.Require("points")
		}
		if points := fields.Get("points"); !points.IsNull() {
			ground.Profile = profile(points)
		}
	}
	ground.Cells = max(int(math.Round(ground.ChunkSize/cell)), 4)
	if ground.Cells > maxCells {
		n.Errorf("cells of %g m make %d along a chunk of %g m, want at most %d", cell, ground.Cells, ground.ChunkSize, maxCells)
	}
}

// kindOf reads the kind of a map. It gives "" for an absent map and after an error.
func kindOf(n strictyaml.Node, what string, keys map[string][]string) string {
	if !n.Present() {
		return ""
	}
	kinds := slices.Sorted(maps.Keys(keys))
	if !n.IsMap() || !lookup(n, "kind").Present() {
		n.Errorf("want a map with a kind, such as {kind: %s}", kinds[0])
		return ""
	}
	return oneOf(lookup(n, "kind"), what, kinds)
}

func profile(n strictyaml.Node) [][2]float64 {
	var points [][2]float64
	for _, item := range limited(n, maxListItems, "points") {
		p := [2]float64(numbers(item, "m", 2, -maxCoordinate, maxCoordinate))
		if len(points) > 0 && p[0] <= points[len(points)-1][0] {
			item.Errorf("want a z above %g, that of the point before", points[len(points)-1][0])
		} else if math.Abs(p[1]) > maxElevation {
			item.Errorf("want a height within %d m of 0", maxElevation)
		}
		points = append(points, p)
	}
	if len(points) == 0 {
		n.Errorf("want at least one [z, y] point")
		return [][2]float64{{0, 0}}
	}
	return points
}

func limited(n strictyaml.Node, most int, what string) []strictyaml.Node {
	items := n.Items()
	if len(items) > most {
		items[most].Errorf("more than %d %s", most, what)
		return items[:most]
	}
	return items
}

// areas reads patches, whose key is "surface", or water, whose key is "level".
func (l *loader) areas(n strictyaml.Node, key string) []protocol.Area {
	areas := []protocol.Area{}
	for _, item := range limited(n, maxListItems, "areas") {
		fields := item.Fields("area key", key, "x", "z")
		a := protocol.Area{X: span(fields.Get("x")), Z: span(fields.Get("z"))}
		if key == "level" {
			a.Level = elevation(fields.Require(key))
		} else {
			a.Surface = l.surface(fields.Require(key), "")
		}
		areas = append(areas, a)
	}
	return areas
}

func span(n strictyaml.Node) [2]float64 {
	if !n.Present() {
		return [2]float64{-math.MaxFloat64, math.MaxFloat64}
	}
	ends := [2]float64(numbers(n, "m", 2, -maxCoordinate, maxCoordinate))
	if ends[0] > ends[1] {
		n.Errorf("want the lower end first")
	}
	return ends
}

var bodyKeys = map[string][]string{
	"box":      {"half", "surface", "friction"},
	"compound": {"half", "surface", "friction"},
	"mesh":     {"half", "surface", "friction"},
	"crate":    {"half", "surface", "friction", "mass"},
	"barrel":   {"radius", "halfHeight", "surface", "friction", "mass"},
	"trigger":  {"half"},
	"platform": {"half", "surface", "friction"},
	"ball":     {"radius", "surface", "friction", "mass"},
	"capsule":  {"radius", "halfHeight", "surface", "friction", "mass"},
	"hull":     {"points", "surface", "friction", "mass"},
}

func (l *loader) bodies(n strictyaml.Node) []protocol.Body {
	bodies, total := []protocol.Body{}, 0
	for _, item := range n.Items() {
		kind := kindOf(item, "body kind", bodyKeys)
		if kind == "" {
			continue
		}
		b := l.body(kind, item.Fields(kind+" key", append([]string{"kind", "x", "y", "z", "yaw", "pitch", "roll", "count", "spacing", "name"}, bodyKeys[kind]...)...))
		if total += len(b.Places); total > maxBodies {
			item.Errorf("more than %d bodies", maxBodies)
			break
		}
		bodies = append(bodies, b)
	}
	return bodies
}

func (l *loader) body(kind string, fields strictyaml.Fields) protocol.Body {
	b := protocol.Body{Kind: kind, Rotation: orientation(fields), Surface: l.surface(fields.Get("surface"), "")}
	switch kind {
	case "barrel", "capsule", "ball":
		radius := quantity(fields.Require("radius"), "m", 1, minHalf, maxHalf)
		b.Half = protocol.Point{X: radius, Y: radius, Z: radius}
		if kind != "ball" {
			b.Half.Y = quantity(fields.Require("halfHeight"), "m", 1, minHalf, maxHalf)
		}
	case "hull":
		for _, item := range limited(fields.Require("points"), maxListItems, "points") {
			b.Points = append(b.Points, vector(item, "m", -maxHalf, maxHalf))
			b.Half.Y = max(b.Half.Y, -b.Points[len(b.Points)-1].Y)
		}
	default:
		b.Half = vector(fields.Require("half"), "m", minHalf, maxHalf)
	}
	if kind == "crate" || kind == "barrel" {
		fields.Require("mass")
	}
	if slices.Contains(bodyKeys[kind], "mass") {
		b.Mass = quantity(fields.Get("mass"), "kg", 0, 0.001, 1e6)
	}
	if n := fields.Get("friction"); n.Present() {
		friction := number(n, 0, 0, 1000)
		b.Friction = &friction
	}
	if kind == "mesh" {
		b.Key = fmt.Sprint("box ", b.Half)
		b.Positions, b.Indices = boxMesh(b.Half)
	}
	first := protocol.Point{X: coordinate(fields.Require("x")), Y: elevation(fields.Get("y")), Z: coordinate(fields.Require("z"))}
	count := integer(fields.Get("count"), 1, 1, maxBodies)
	if count > 1 {
		fields.Require("spacing")
	}
	if name := fields.Get("name"); name.Present() {
		if count > 1 || kind == "compound" || kind == "mesh" {
			name.Errorf("only a single body can have a name, and not a compound or a mesh")
		}
		b.Name = l.newName(name, kind)
	}
	spacing := vector(fields.Get("spacing"), "m", -maxElevation, maxElevation)
	for i := range count {
		k := float64(i)
		at := protocol.Point{X: first.X + float64(k*spacing.X), Y: first.Y + float64(k*spacing.Y), Z: first.Z + float64(k*spacing.Z)}
		if !fields.Get("y").Present() {
			at.Y += l.plan.Land.HeightAt(at.X, at.Z) + b.Half.Y
			if kind == "capsule" {
				at.Y += b.Half.X
			}
		}
		b.Places = append(b.Places, at)
	}
	return b
}

// boxMesh gives the twelve triangles of a box. Bits 0, 1 and 2 of a corner's index are its +X, +Y and +Z.
func boxMesh(half protocol.Point) (positions []float32, indices []uint32) {
	for corner := range 8 {
		for axis, size := range []float64{half.X, half.Y, half.Z} {
			positions = append(positions, float32(size)*float32(corner>>axis&1*2-1))
		}
	}
	for _, q := range [][4]uint32{{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}} {
		indices = append(indices, q[0], q[1], q[2], q[0], q[2], q[3])
	}
	return positions, indices
}
