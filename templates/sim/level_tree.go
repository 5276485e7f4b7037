package sim

import (
	"math"
	"slices"
)

// triangleTree finds the triangles near a box. Its nodes are in one list, each before its children, so that a search
// needs no stack and leaves no garbage.
type triangleTree struct {
	// coords holds x, y and z for each corner of each triangle.
	coords []float32
	order  []uint32
	// bounds holds a node's low and high corner. links holds the node after its children, and a leaf's part of order.
	bounds []float32
	links  []uint32
	nodes  int

	// The rest is the search that is running. work counts the steps of all searches.
	box           extent
	node, at, end int
	work          float64
	// distance is what measure found.
	distance float64
}

func newTriangleTree(coords []float32) *triangleTree {
	count := len(coords) / 9
	t := &triangleTree{coords: coords, order: make([]uint32, count), bounds: make([]float32, 12*count), links: make([]uint32, 6*count)}
	centres := make([]float32, 3*count)
	for i := range count {
		t.order[i] = uint32(i)
		for axis := range 3 {
			centres[3*i+axis] = coords[9*i+axis] + coords[9*i+3+axis] + coords[9*i+6+axis]
		}
	}
	if count > 0 {
		t.addNode(centres, 0, count)
	}
	t.bounds = slices.Clone(t.bounds[:6*t.nodes])
	t.links = slices.Clone(t.links[:3*t.nodes])
	return t
}

// divide sorts a part of order to the two sides of the middle of its longest axis, and returns where they meet.
func (t *triangleTree) divide(centres []float32, first, end int) int {
	longest, size, middle := 0, 0.0, 0.0
	for axis := range 3 {
		low, high := math.Inf(1), math.Inf(-1)
		for i := first; i < end; i++ {
			centre := float64(centres[3*int(t.order[i])+axis])
			low = min(low, centre)
			high = max(high, centre)
		}
		if high-low > size {
			longest = axis
			size = high - low
			middle = float64((low + high) / 2)
		}
	}
	if size < levelGap {
		return (first + end) / 2
	}
	cut := first
	for i := first; i < end; i++ {
		if triangle := t.order[i]; float64(centres[3*int(triangle)+longest]) < middle {
			t.order[i] = t.order[cut]
			t.order[cut] = triangle
			cut++
		}
	}
	return cut
}

func (t *triangleTree) addNode(centres []float32, first, end int) {
	node := t.nodes
	t.nodes++
	if end-first <= treeLeafSize {
		t.links[3*node+1] = uint32(first)
		t.links[3*node+2] = uint32(end)
		for axis := range 3 {
			low := t.coords[9*int(t.order[first])+axis]
			high := low
			for i := first; i < end; i++ {
				at := 9*int(t.order[i]) + axis
				low = min(low, t.coords[at], t.coords[at+3], t.coords[at+6])
				high = max(high, t.coords[at], t.coords[at+3], t.coords[at+6])
			}
			t.bounds[6*node+axis] = low
			t.bounds[6*node+3+axis] = high
		}
	} else {
		cut := t.divide(centres, first, end)
		t.addNode(centres, first, cut)
		left, right := 6*(node+1), 6*t.nodes
		t.addNode(centres, cut, end)
		for axis := range 3 {
			t.bounds[6*node+axis] = min(t.bounds[left+axis], t.bounds[right+axis])
			t.bounds[6*node+3+axis] = max(t.bounds[left+3+axis], t.bounds[right+3+axis])
		}
	}
	t.links[3*node] = uint32(t.nodes)
}

// search starts on the box between two points, widened by a margin.
func (t *triangleTree) search(a, b, margin *Vec3) {
	low, high := &t.box.low, &t.box.high
	low.X = min(a.X, b.X) - margin.X
	low.Y = min(a.Y, b.Y) - margin.Y
	low.Z = min(a.Z, b.Z) - margin.Z
	high.X = max(a.X, b.X) + margin.X
	high.Y = max(a.Y, b.Y) + margin.Y
	high.Z = max(a.Z, b.Z) + margin.Z
	t.node = 0
	t.at = 0
	t.end = 0
}

func (t *triangleTree) misses(node int) bool {
	low, high, b, at := &t.box.low, &t.box.high, t.bounds, 6*node
	return float64(b[at]) > high.X || float64(b[at+3]) < low.X || float64(b[at+2]) > high.Z ||
		float64(b[at+5]) < low.Z || float64(b[at+1]) > high.Y || float64(b[at+4]) < low.Y
}

// next gives one more triangle that may touch the box, or -1.
func (t *triangleTree) next() int {
	for t.at == t.end {
		if t.node == t.nodes {
			return -1
		}
		t.work++
		if t.misses(t.node) {
			t.node = int(t.links[3*t.node])
		} else {
			t.at = int(t.links[3*t.node+1])
			t.end = int(t.links[3*t.node+2])
			t.node++
		}
	}
	t.work++
	t.at++
	return int(t.order[t.at-1])
}

// measure sets distance to that from a point to a triangle.
func (t *triangleTree) measure(triangle int, p *Vec3) {
	c, first := t.coords, 9*triangle
	x, y, z := float64(c[first]), float64(c[first+1]), float64(c[first+2])
	ux, uy, uz := float64(c[first+3])-x, float64(c[first+4])-y, float64(c[first+5])-z
	vx, vy, vz := float64(c[first+6])-x, float64(c[first+7])-y, float64(c[first+8])-z
	nx, ny, nz := float64(uy*vz)-float64(uz*vy), float64(uz*vx)-float64(ux*vz), float64(ux*vy)-float64(uy*vx)
	isOver, least := true, math.Inf(1)
	for edge := range 3 {
		from, to := first+3*edge, first+3*((edge+1)%3)
		ex, ey, ez := float64(c[to])-float64(c[from]), float64(c[to+1])-float64(c[from+1]), float64(c[to+2])-float64(c[from+2])
		dx, dy, dz := p.X-float64(c[from]), p.Y-float64(c[from+1]), p.Z-float64(c[from+2])
		inward := float64(nx*(float64(ey*dz)-float64(ez*dy))) + float64(ny*(float64(ez*dx)-float64(ex*dz))) + float64(nz*(float64(ex*dy)-float64(ey*dx)))
		if inward > 0 {
			continue
		}
		isOver = false
		length := float64(ex*ex) + float64(ey*ey) + float64(ez*ez)
		along := max(0, min((float64(ex*dx)+float64(ey*dy)+float64(ez*dz))/length, 1))
		dx -= float64(ex * along)
		dy -= float64(ey * along)
		dz -= float64(ez * along)
		least = min(least, float64(dx*dx)+float64(dy*dy)+float64(dz*dz))
	}
	if isOver {
		height := float64(nx*(p.X-x)) + float64(ny*(p.Y-y)) + float64(nz*(p.Z-z))
		least = height * height / (float64(nx*nx) + float64(ny*ny) + float64(nz*nz))
	}
	t.distance = math.Sqrt(least)
}
