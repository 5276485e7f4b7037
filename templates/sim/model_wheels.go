package sim

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

// FittedWheel is a wheel that was found in a model. It is measured in the vehicle's frame, at rest.
type FittedWheel struct {
	// Nodes are what turns with it, such as a tyre and a rim.
	Nodes []*Model
	// Instances says for each of the Nodes which of its instances is meant. It is -1 for the node with all under it.
	Instances     []int
	Hub           Vec3
	Radius, Width float64
	// Straighten turns the Nodes about the Hub so that the axle lies along X, if it was modelled steered or cambered.
	Straighten Quat
}

// foundNode is a node with the box around all in and under it, or one instance of a node.
type foundNode struct {
	placed   *placedNode
	bounds   extent
	instance int
	// turn is what the model was turned by to measure the bounds.
	turn Quat
}

// findNodes lists each node before its instances, whose parts it puts together.
func findNodes(p *placedModel) []*foundNode {
	var nodes []*foundNode
	add := func(placed *placedNode, instance int) {
		nodes = append(nodes, &foundNode{placed, boundsOf(slices.Clone(p.parts[placed.first:placed.end])), instance, Quat{W: 1}})
	}
	for _, placed := range p.nodes {
		if placed.end > placed.first {
			add(placed, wholeNode)
		}
		own, first := slices.Clone(p.parts[placed.first:placed.ownEnd]), placed.first
		slices.SortStableFunc(own, func(a, b *placedPart) int { return a.instance - b.instance })
		for i, part := range own {
			end := placed.first + i + 1
			p.parts[end-1] = part
			if part.instance != wholeNode && (end == placed.ownEnd || own[i+1].instance != part.instance) {
				add(&placedNode{placed.node, first, end, end}, part.instance)
				first = end
			}
		}
	}
	return nodes
}

// isInstanced reports whether it is a node of nothing but instances.
func (f *foundNode) isInstanced(p *placedModel) bool {
	return f.instance == wholeNode &&
		!slices.ContainsFunc(p.parts[f.placed.first:f.placed.end], func(part *placedPart) bool { return part.instance == wholeNode })
}

func (f *foundNode) radius() float64 { return float64((f.bounds.high.Y - f.bounds.low.Y) / 2) }

// isRound reports whether the node is a disc about the X axis. A box is not, since its corners stick out.
func (f *foundNode) isRound(p *placedModel) bool {
	size, hub, radius := f.bounds.high.minus(f.bounds.low), f.bounds.middle(), f.radius()
	if math.Abs(size.Y-size.Z) > wheelRoundness*size.Y || size.X > wheelWidest*radius || radius == 0 {
		return false
	}
	furthest := float64(max(size.Y, size.Z) / 2 * (1 + wheelRoundness))
	a, point := composeAffine(Vec3{}, f.turn, Vec3{1, 1, 1}), &Vec3{}
	for _, part := range p.parts[f.placed.first:f.placed.end] {
		for at := 0; at < len(part.coords); at += 3 {
			part.turnCorner(at, a, point)
			if y, z := point.Y-hub.Y, point.Z-hub.Z; float64(y*y)+float64(z*z) > furthest*furthest {
				return false
			}
		}
	}
	return true
}

// wheelSearch finds wheels by their shape, so that their names may be anything.
type wheelSearch struct {
	model  *placedModel
	layout Layout
	bounds extent
	// Until the search ends, each wheel's Hub is turned by its Straighten.
	wheels []*FittedWheel
	// crossed is a named wheel whose axle is turned too far, or nil.
	crossed *Model
	// isWheel says for each part whether it is in a wheel.
	isWheel []bool
}

// wheelAround finds a wheel that a node shares its axle with and touches, or gives nil.
func (s *wheelSearch) wheelAround(found *foundNode) *FittedWheel {
	for _, wheel := range s.wheels {
		// Turning a node takes a look at each corner, so one that is far from the axle is passed over.
		near := composeAffine(Vec3{}, wheel.Straighten, Vec3{1, 1, 1}).turn(found.centre())
		if max(math.Abs(near.Y-wheel.Hub.Y), math.Abs(near.Z-wheel.Hub.Z)) > wheel.Radius {
			continue
		}
		f := found.turnedBy(s.model, wheel.Straighten)
		hub := f.bounds.middle()
		gap := math.Abs(hub.X-wheel.Hub.X) - float64((wheel.Width+f.bounds.high.X-f.bounds.low.X)/2)
		if max(math.Abs(hub.Y-wheel.Hub.Y), math.Abs(hub.Z-wheel.Hub.Z), float64(gap/2)) <= wheelRoundness*wheel.Radius {
			return wheel
		}
	}
	return nil
}

// asTyre gives a node with its axle along X, or nil if it is no tyre. A named one need not be round.
func (s *wheelSearch) asTyre(f *foundNode, isNamed bool) *foundNode {
	size := f.bounds.high.minus(f.bounds.low)
	// The search for an axle is slow, so what no steering could explain is passed over.
	isMiddle := s.layout != LayoutMotorcycle && 4*math.Abs(f.centre().X-s.bounds.middle().X) <= size.X
	if !isNamed && (isMiddle || f.bounds.low.Y-s.bounds.low.Y > wheelHighest*f.radius() || size.Z > (2+wheelWidest)*f.radius()) {
		return nil
	}
	tyre := f.straightened(s.model)
	if tyre == nil || tyre.isTurnedTooFar() {
		switch {
		case f.isRound(s.model):
		case !isNamed:
			return nil
		case tyre != nil:
			s.crossed = f.placed.node
		}
		tyre = f
	}
	isAside := 2*math.Abs(tyre.centre().X-s.bounds.middle().X) > tyre.bounds.high.X-tyre.bounds.low.X
	if isNamed || isAside || s.layout == LayoutMotorcycle {
		return tyre
	}
	return nil
}

func (s *wheelSearch) take(found *foundNode, isTyre bool) {
	wheel := s.wheelAround(found)
	if wheel == nil {
		wheel = &FittedWheel{Hub: found.bounds.middle(), Radius: found.radius(), Straighten: found.turn}
		s.wheels = append(s.wheels, wheel)
	}
	f := found.turnedBy(s.model, wheel.Straighten)
	wheel.Nodes = append(wheel.Nodes, f.placed.node)
	wheel.Instances = append(wheel.Instances, f.instance)
	if isTyre {
		half := float64(wheel.Width / 2)
		low, high := min(wheel.Hub.X-half, f.bounds.low.X), max(wheel.Hub.X+half, f.bounds.high.X)
		wheel.Hub.X = float64((low + high) / 2)
		wheel.Width = high - low
		wheel.Radius = max(wheel.Radius, f.radius())
	}
	for i := f.placed.first; i < f.placed.end; i++ {
		s.isWheel[i] = true
	}
}

// searchWheels takes the nodes that names lists, or else those that are round and reach down to the ground.
func searchWheels(p *placedModel, layout Layout, names *nameList) *wheelSearch {
	s := &wheelSearch{model: p, layout: layout, bounds: boundsOf(p.parts), isWheel: make([]bool, len(p.parts))}
	// The name of a node of instances stands for each of them. Their parts reach up to namedEnd.
	nodes, namedEnd := findNodes(p), 0
	for i, f := range nodes {
		if s.isWheel[f.placed.first] || len(s.wheels) > mostWheels {
			continue
		}
		isNamed := names.has(f.placed.node.Name) || f.placed.first < namedEnd
		if isNamed && f.isInstanced(p) {
			namedEnd = max(namedEnd, f.placed.end)
			continue
		}
		// A group of one child measures as that child does.
		isSeen := i > 0 && nodes[i-1].placed.first == f.placed.first && nodes[i-1].placed.end == f.placed.end
		if isNamed || len(names.names) == 0 && !isSeen {
			if tyre := s.asTyre(f, isNamed); tyre != nil {
				s.take(tyre, true)
			}
		}
	}
	// A rim or a hub cap may be beside its tyre in the tree.
	for _, found := range nodes {
		if slices.Contains(s.isWheel[found.placed.first:found.placed.end], true) {
			continue
		}
		if wheel := s.wheelAround(found); wheel != nil {
			f := found.turnedBy(p, wheel.Straighten)
			if f.radius() <= wheel.Radius && f.bounds.high.X-f.bounds.low.X <= 2*wheel.Width && f.isRound(p) {
				s.take(f, false)
			}
		}
	}
	for _, wheel := range s.wheels {
		unrotate(&wheel.Straighten, &wheel.Hub)
	}
	return s
}

// pairUp puts the wheels in the vehicle's order, and reports whether they make axles.
func (s *wheelSearch) pairUp() bool {
	slices.SortStableFunc(s.wheels, func(a, b *FittedWheel) int { return cmp.Compare(b.Hub.Z, a.Hub.Z) })
	count := len(s.wheels)
	if s.layout == LayoutMotorcycle {
		return count == 2 && s.wheels[0].Hub.Z-s.wheels[1].Hub.Z > s.wheels[0].Radius
	}
	if count < 4 || count > mostWheels || count%2 != 0 {
		return false
	}
	for i := 0; i < len(s.wheels); i += 2 {
		a, b := s.wheels[i], s.wheels[i+1]
		if a.Hub.X > b.Hub.X {
			s.wheels[i] = b
			s.wheels[i+1] = a
		}
		if math.Abs(a.Hub.Z-b.Hub.Z) > a.Radius || i > 0 && s.wheels[i-1].Hub.Z-a.Hub.Z < a.Radius {
			return false
		}
	}
	return true
}

func (s *wheelSearch) problem(hint string) error {
	found := "without wheels"
	if len(s.wheels) > 0 {
		found = fmt.Sprintf("a model with %d wheels", len(s.wheels))
		for _, wheel := range s.wheels {
			found += ", " + quote(wheel.Nodes[0].Name)
		}
	}
	if s.layout == LayoutMotorcycle {
		return valueError(s.model.label, found, "2 wheels in line; "+hint)
	}
	return valueError(s.model.label, found, fmt.Sprintf("4 to %d wheels in pairs; %s", mostWheels, hint))
}
