package main

import (
	"cmp"
	"slices"
)

type queue struct{ items, spare []int }

func logInts(list []int) {
	logInt(len(list))
	for _, n := range list {
		logInt(n)
	}
}

func withSquares(list []int, count int32) []int {
	for i := range count {
		list = append(list, int(i*i))
	}
	return list
}

func (q *queue) view() []int { return q.items }

func (q *queue) refilled(n int) []int {
	q.spare = append(q.spare[:0], n)
	return q.spare
}

func RunResizing() {
	q := &queue{}
	for n := range 2 {
		found := q.refilled(n)
		logInts(found)
	}
	q.items = withSquares(q.items, 6)
	q.items = append(q.items, q.items...)
	q.items = slices.Delete(q.items, 1, 3)
	q.items = slices.Insert(q.items, 2, -1)
	q.items = q.items[1:9]
	logInts(q.view())
	q.items = slices.DeleteFunc(q.items, func(n int) bool { return n%2 == 0 })
	q.spare = append(q.spare[:0], 7, 8)
	q.items, q.spare = q.spare, q.items
	q.items = q.items[:len(q.items)-1]
	logInts(q.items)
	logInts(q.spare)
	logInts(append(slices.Clone(q.spare[1:]), 3))
	for _, n := range q.spare[1:3] {
		logInt(n)
	}
	q.items = nil
	logInts(q.items)
}

type ranking struct{ all []vec }

func (r *ranking) at(i int) *vec { return &r.all[i] }

func (r *ranking) view() []vec { return r.all }

func rankByX(list []vec) {
	slices.SortStableFunc(list, func(a, b vec) int { return cmp.Compare(a.X, b.X) })
}

func (v *vec) raiseAndRank(r *ranking) float64 {
	v.X += 10
	rankByX(r.all)
	return v.Y
}

func RunPointersStayOnTheirSlots() {
	r := &ranking{[]vec{{5, 0, 0}, {3, 1, 0}, {1, 2, 0}, {3, 3, 0}}}
	first, last, was := r.at(0), &r.all[3], r.all[0]
	for range 2 {
		rankByX(r.all)
		logVec(*first)
		logVec(*last)
	}
	logVec(was)
	logFloat(r.all[0].raiseAndRank(r))
	slices.Reverse(r.view())
	first.Z = 7
	for _, v := range r.all {
		logVec(v)
	}
	rankByX(nil)

	poses := [3]pose{{at: vec{X: 1}}, {at: vec{X: 2}}, {at: vec{X: 3}}}
	inner := &poses[0].at
	slices.Reverse(poses[:])
	logVec(*inner)

	rows := [3][2]int{{1, 2}, {5, 6}, {3, 4}}
	row := rows[0][:]
	slices.Reverse(rows[:])
	logInts(row)
	slices.SortStableFunc(rows[:], func(a, b [2]int) int { return b[0] - a[0] })
	logInts(row)

	queues := []queue{{items: []int{1}}, {items: []int{2, 3}}}
	front := &queues[0]
	slices.Reverse(queues)
	front.items = append(front.items, 4)
	logInts(queues[0].items)
	logInts(queues[1].items)
}

func RunPointersThatEndBeforeAResize() {
	all := []vec{{X: 2}, {X: 1}}
	var best *vec
	for i := range all {
		if p := &all[i]; best == nil || p.X < best.X {
			best = p
		}
	}
	best.Y = 5
	was := *best
	all = append(all, vec{Z: best.Y})
	var last = &all[2]
	last.X = was.X
	logVec(all[1])
	logVec(all[2])
}

func RunSliceFunctions() {
	all := []vec{{2, 1, 0}, {1, 2, 0}, {2, 3, 0}, {1, 4, 0}}
	twin := slices.Clone(all)
	logBool(slices.Equal(all, twin))
	slices.SortStableFunc(all, func(a, b vec) int { return cmp.Compare(a.X, b.X) })
	slices.Reverse(twin)
	twin[0].Z = 9
	logInt(slices.IndexFunc(all, func(v vec) bool { return v.Y == 3 }))
	logBool(slices.ContainsFunc(all, func(v vec) bool { return v.Z == 9 }))
	logInt(copy(all, twin[:2]))
	twin[1].Z = 8
	one := vec{X: 5}
	all = append(all, one)
	all = append(all, twin...)
	one.X++
	clear(twin)
	for i := range all {
		logVec(all[i])
	}
	grid := make([]vec, 2)
	grid[0].X = 1
	logVec(grid[1])
	zero := 0.0
	logBool(slices.Contains([]float64{zero / zero}, zero/zero))
	logInt(slices.Index([]string{"a", "b"}, "b"))
}

func RunTypedArrays() {
	bytes := make([]byte, 6)
	for i := range bytes {
		bytes[i] = byte(i * 100)
	}
	tail, twin := bytes[2:], slices.Clone(bytes)
	tail[0] += 200
	logInt(copy(bytes[1:], bytes))
	logBool(slices.Equal(bytes, twin))
	for _, b := range bytes[1:5] {
		logInt(int(b))
	}
}

func RunMaps() {
	a := newBody()
	grips := map[surface]vec{"ice": {X: 1}}
	grips["mud"] = a.pos
	a.pos.X = 5
	mud, found := grips["mud"]
	mud.Y = 6
	logBool(found)
	logVec(grips["mud"])
	if _, ok := grips["air"]; !ok {
		logVec(grips["air"])
	}
	counts := map[*body]int{}
	counts[a]++
	counts[a] += 2
	logInt(counts[a] + counts[nil])
	nested := map[int]map[uint32][]int{1: {}}
	nested[1][4e9] = append(nested[1][4e9], 3)
	logInts(nested[1][4e9])
	delete(grips, "ice")
	logInt(len(grips))
	clear(grips)
	logInt(len(grips))
}

func sum(values ...float64) (total float64) {
	for _, v := range values {
		total += v
	}
	return
}

func RunVariadic() {
	logFloat(sum() + sum(1, 2) + sum([]float64{3, 4}...))
}

func three() int { return 3 }

func PanicReadPastEnd()    { logFloat([]float64{1}[three()]) }
func PanicReadBeforeZero() { logBool(make([]bool, 4)[-three()]) }
func PanicWritePastEnd()   { list := []int{1}; list[three()] = 2 }
func PanicArrayIndex()     { newBody().flags[three()] = 1 }
func PanicFieldOfMissing() { list := []vec{{}}; logFloat(list[three()].X) }
func PanicCopyToMissing()  { list := []vec{{}}; list[three()] = vec{} }
func PanicCompareMissing() { list := []vec{{}}; logBool(vec{} == list[three()]) }
func PanicView()           { logInt(len(make([]byte, 2)[:three()])) }
func PanicDelete()         { list := []int{1}; list = slices.Delete(list, 0, three()) }
func PanicDivision()       { logInt(int(1 / int32(three()-3))) }
func PanicShift()          { logInt(int(int32(1) << -three())) }
func PanicOptional()       { logFloat(*newBody().mass) }
func PanicNilPointer()     { var b *body; logInt(b.id) }
func PanicExplicit()       { defer logInt(1); panic("stop") }

func PanicShrunkInLoop() {
	list := []int{1, 2}
	for i := 0; i < len(list); i++ {
		list = list[:0]
		logInt(list[i])
	}
}
