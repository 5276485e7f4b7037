package sim

import (
	"cmp"
	"math"
	"slices"
)

// A body that slides along a row of boxes catches on their hidden ends. So boxes of one cross-section that touch
// end to end are joined into one.

// block is a box, measured along the axes of its frame.
type block struct {
	low, high [3]float64
	// members holds the indexes of the boxes that it is made of.
	members []int
}

// blockGroup holds boxes whose edges are parallel.
type blockGroup struct {
	frame  Quat
	blocks []*block
}

func (q Quat) inverse() Quat { return Quat{-q.X, -q.Y, -q.Z, q.W} }

func (q Quat) turn(v Vec3) Vec3 {
	t := Vec3{q.X, q.Y, q.Z}.cross(v).times(2)
	return v.plus(t.times(q.W)).plus(Vec3{q.X, q.Y, q.Z}.cross(t))
}

func (v Vec3) cross(u Vec3) Vec3 {
	return Vec3{float64(v.Y*u.Z) - float64(v.Z*u.Y), float64(v.Z*u.X) - float64(v.X*u.Z), float64(v.X*u.Y) - float64(v.Y*u.X)}
}

// reachIn is how far a box reaches from its centre along each axis of a frame.
func reachIn(frame, rotation Quat, half Vec3) Vec3 {
	// The rotation as seen from the frame, and then its matrix.
	f, r := &frame, &rotation
	x := float64(f.W*r.X) - float64(f.X*r.W) - float64(f.Y*r.Z) + float64(f.Z*r.Y)
	y := float64(f.W*r.Y) - float64(f.Y*r.W) - float64(f.Z*r.X) + float64(f.X*r.Z)
	z := float64(f.W*r.Z) - float64(f.Z*r.W) - float64(f.X*r.Y) + float64(f.Y*r.X)
	w := float64(f.W*r.W) + float64(f.X*r.X) + float64(f.Y*r.Y) + float64(f.Z*r.Z)
	xx, yy, zz := float64(x*x), float64(y*y), float64(z*z)
	xy, yz, zx, wx, wy, wz := float64(x*y), float64(y*z), float64(z*x), float64(w*x), float64(w*y), float64(w*z)
	size := half.times(2)
	return Vec3{
		size.dot(Vec3{math.Abs(0.5 - yy - zz), math.Abs(xy - wz), math.Abs(zx + wy)}),
		size.dot(Vec3{math.Abs(xy + wz), math.Abs(0.5 - zz - xx), math.Abs(yz - wx)}),
		size.dot(Vec3{math.Abs(zx - wy), math.Abs(yz + wx), math.Abs(0.5 - xx - yy)}),
	}
}

// slant is the same for all the rotations that differ by quarter turns of a box. Few others share it.
func slant(rotation Quat) float64 {
	reach := reachIn(rotation, Quat{W: 1}, Vec3{1, 0, 0})
	rise := reachIn(rotation, Quat{W: 1}, Vec3{0, 1, 0})
	return reach.X + reach.Y + reach.Z + float64(0.37*(rise.X+rise.Y+rise.Z))
}

func isParallel(a, b Quat) bool {
	if a == b {
		return true
	}
	reach := reachIn(a, b, Vec3{1, 1, 1})
	return reach.X+reach.Y+reach.Z < 3+float64(6*joinAngle)
}

func (b *block) continues(run *block, axis int) bool {
	for k := range 3 {
		if k != axis && max(math.Abs(run.low[k]-b.low[k]), math.Abs(run.high[k]-b.high[k])) > joinTolerance {
			return false
		}
	}
	return b.high[axis]-run.low[axis] <= maxJoinLength
}

func joinAlong(blocks []*block, axis int) []*block {
	slices.SortStableFunc(blocks, func(a, b *block) int { return cmp.Compare(a.low[axis], b.low[axis]) })
	var runs, open []*block
	low, across := math.Inf(-1), (axis+2)%3
	for _, b := range blocks {
		if b.low[axis] > low {
			low = b.low[axis]
			open = slices.DeleteFunc(open, func(run *block) bool { return run.high[axis]+joinGap < low })
		}
		// A floor has a run open for each row, and one number tells most of them apart.
		at, side := 0, b.low[across]
		for at < len(open) && (math.Abs(open[at].low[across]-side) > joinTolerance || !b.continues(open[at], axis)) {
			at++
		}
		if at < len(open) {
			run := open[at]
			run.high[axis] = max(run.high[axis], b.high[axis])
			for i := 0; i < len(b.members); i++ {
				run.members = append(run.members, b.members[i])
			}
		} else {
			runs = append(runs, b)
			open = append(open, b)
		}
	}
	return runs
}

// joinedBox is a box that takes the place of several.
type joinedBox struct {
	pose    Pose
	half    Vec3
	members []int
}

// groupParallel sorts by slant first, which saves comparing each box with every group.
func groupParallel(boxes []shapePart) []*blockGroup {
	slants, order := make([]float64, len(boxes)), make([]int, len(boxes))
	for i := range boxes {
		slants[i] = slant(boxes[i].pose.Rotation)
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(slants[a], slants[b]) })
	var groups []*blockGroup
	first := 0
	for _, i := range order {
		box := &boxes[i]
		for first < len(groups) && slants[groups[first].blocks[0].members[0]] < slants[i]-float64(4*joinAngle) {
			first++
		}
		at := first
		for at < len(groups) && !isParallel(groups[at].frame, box.pose.Rotation) {
			at++
		}
		if at == len(groups) {
			groups = append(groups, &blockGroup{frame: box.pose.Rotation})
		}
		g := groups[at]
		centre, reach := g.frame.inverse().turn(box.pose.Position), reachIn(g.frame, box.pose.Rotation, box.half)
		low, high := centre.minus(reach), centre.plus(reach)
		g.blocks = append(g.blocks, &block{[3]float64{low.X, low.Y, low.Z}, [3]float64{high.X, high.Y, high.Z}, []int{i}})
	}
	return groups
}

// joinBoxes returns the joins of two boxes or more.
func joinBoxes(boxes []shapePart) []*joinedBox {
	var joins []*joinedBox
	for _, g := range groupParallel(boxes) {
		// Level joins come first, since most sliding is level. Bricks that overlap by half join only along their rows.
		for _, b := range joinAlong(joinAlong(joinAlong(g.blocks, 0), 2), 1) {
			if len(b.members) > 1 {
				low, high := Vec3{b.low[0], b.low[1], b.low[2]}, Vec3{b.high[0], b.high[1], b.high[2]}
				pose := Pose{g.frame.turn(low.plus(high).times(0.5)), g.frame}
				joins = append(joins, &joinedBox{pose, high.minus(low).times(0.5), slices.Clone(b.members)})
			}
		}
	}
	return joins
}

// joinParts gives the same solid with fewer seams.
func (w *world) joinParts(boxes []shapePart) []shapePart {
	var parts []shapePart
	isJoined := make([]bool, len(boxes))
	for _, join := range joinBoxes(boxes) {
		parts = append(parts, w.boxPart(join.pose, join.half.X, join.half.Y, join.half.Z))
		for _, member := range join.members {
			isJoined[member] = true
		}
	}
	for i := range boxes {
		if !isJoined[i] {
			parts = append(parts, boxes[i])
		}
	}
	return parts
}
