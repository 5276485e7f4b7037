package sim

import "math"

// straightening is the shortest turn that lays an axle along X.
func straightening(axle Vec3) Quat { return Quat{0, axle.Z, 0 - axle.Y, 1 + axle.X}.normalized() }

// turnedBy gives the node as it measures after a turn about the origin.
func (f *foundNode) turnedBy(p *placedModel, turn Quat) *foundNode {
	if turn == f.turn {
		return f
	}
	turned, a := &foundNode{f.placed, *emptyExtent(), f.instance, turn}, composeAffine(Vec3{}, turn, Vec3{1, 1, 1})
	point := &Vec3{}
	for _, part := range p.parts[f.placed.first:f.placed.end] {
		for at := 0; at < len(part.coords); at += 3 {
			part.turnCorner(at, a, point)
			turned.bounds.include(point.X, point.Y, point.Z)
		}
	}
	return turned
}

func (p *placedPart) turnCorner(at int, a *affine, out *Vec3) {
	x, y, z := p.coords[at], p.coords[at+1], p.coords[at+2]
	out.X = float64(a.x.X*x) + float64(a.y.X*y) + float64(a.z.X*z)
	out.Y = float64(a.x.Y*x) + float64(a.y.Y*y) + float64(a.z.Y*z)
	out.Z = float64(a.x.Z*x) + float64(a.y.Z*y) + float64(a.z.Z*z)
}

// centre is the middle of its box, in the model's frame.
func (f *foundNode) centre() Vec3 {
	middle := f.bounds.middle()
	unrotate(&f.turn, &middle)
	return middle
}

// tread gives x, y and z of the corners that are far from its centre. A hub cap or a brake would mislead the search.
func (f *foundNode) tread(p *placedModel) []float64 {
	var points []float64
	hub, furthest := f.centre(), 0.0
	for pass := range 2 {
		for _, part := range p.parts[f.placed.first:f.placed.end] {
			for at := 0; at < len(part.coords); at += 3 {
				x, y, z := part.coords[at]-hub.X, part.coords[at+1]-hub.Y, part.coords[at+2]-hub.Z
				away := math.Sqrt(float64(x*x) + float64(y*y) + float64(z*z))
				furthest = max(furthest, away)
				if pass > 0 && away >= wheelTreadShare*furthest {
					points = append(points, x, y, z)
				}
			}
		}
	}
	return points
}

// widthAlong stops measuring at limit.
func widthAlong(points []float64, axle *Vec3, limit float64) float64 {
	low, high := math.Inf(1), math.Inf(-1)
	for at := 0; at < len(points) && high-low < limit; at += 3 {
		along := float64(axle.X*points[at]) + float64(axle.Y*points[at+1]) + float64(axle.Z*points[at+2])
		low = min(low, along)
		high = max(high, along)
	}
	return high - low
}

// narrowestAxle tilts an axle for as long as that makes the tread narrower, which a disc is least along its own.
func narrowestAxle(tread []float64, start Vec3) Vec3 {
	axle, before, step := start, widthAlong(tread, &start, math.Inf(1)), axleFirstStep
	width := before
	for i := 0; i < axleMostSteps && step > axleLastStep; i++ {
		from := axle
		for way := range 9 {
			// The middle one of the nine is no step.
			if way == 4 {
				continue
			}
			up, round := float64(float64(way/3-1)*step), float64(float64(way%3-1)*step)
			next := Vec3{from.X - float64(round*from.Z), from.Y + up, from.Z + float64(round*from.X)}
			next.scale(1 / next.size())
			if narrower := widthAlong(tread, &next, width); narrower < width {
				axle = next
				width = narrower
			}
		}
		if axle == from {
			step = float64(step / 2)
		}
	}
	if moved := axle.minus(start); before-width < max(wheelLeastWobble, float64(wheelLeastGain*width*moved.size())) {
		return start
	}
	return axle
}

// straightened gives the node with its axle laid along X, or nil if it is no disc.
func (f *foundNode) straightened(p *placedModel) *foundNode {
	tread := f.tread(p)
	// A wide tyre is narrow across its tread too, so a search from far off its axle can end there.
	for _, start := range []Vec3{{1, 0, 0}, {1, 0, 1}, {1, 0, -1}} {
		turned := f.turnedBy(p, straightening(narrowestAxle(tread, start.times(1/start.size()))))
		// The box of a turned wheel is off its hub, so the tread is picked again.
		if turned != f {
			axle := Vec3{1, 0, 0}
			unrotate(&turned.turn, &axle)
			turned = f.turnedBy(p, straightening(narrowestAxle(turned.tread(p), axle)))
		}
		if turned.isRound(p) {
			return turned
		}
		if f.isRound(p) {
			return f
		}
	}
	return nil
}

// isTurnedTooFar reports whether it is more likely to face another way than to be steered.
func (f *foundNode) isTurnedTooFar() bool { return 2*f.turn.W*f.turn.W < 1+wheelTurnCosine }
