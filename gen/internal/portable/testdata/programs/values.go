package main

type vec struct{ X, Y, Z float64 }

func (v vec) plus(o vec) vec { return vec{v.X + o.X, v.Y + o.Y, v.Z + o.Z} }

func (v vec) flattened() vec {
	v.Y = 0
	return v
}

func (v *vec) rotateFrom(o vec) {
	v.X = o.Y
	v.Y = o.Z
	v.Z = o.X
}

type body struct {
	pos, vel vec
	corners  [2]vec
	grips    [5]float64
	flags    [3]byte
	id       int
	mass     *float64
}

type pose struct {
	at    vec
	turns [2][2]int
}

func logVec(v vec) {
	logFloat(v.X)
	logFloat(v.Y)
	logFloat(v.Z)
}

func logBody(b *body) {
	logVec(b.pos)
	logVec(b.vel)
	logVec(b.corners[1])
	logFloat(b.grips[4])
	logInt(b.id + int(b.flags[2]))
	logBool(b.mass == nil)
}

func newBody() *body {
	return &body{pos: vec{1, 2, 3}, vel: vec{Z: 4}, corners: [2]vec{1: {5, 6, 7}}, grips: [5]float64{4: 8}, id: 9}
}

func RunCopies() {
	a := newBody()
	b := *a
	inner := &a.pos
	b.pos.X, b.corners[1].Y, b.grips[4], b.flags[2] = 10, 11, 12, 13
	logBody(a)
	*a = b
	b.corners[1].Y = 14
	logVec(*inner)
	logBody(a)
	*a = body{}
	logVec(*inner)
	logBody(a)
	logBody(&b)
}

func RunVariablesKeepTheirValue() {
	a := newBody()
	before := a.pos
	again := before
	a.pos.X = 20
	logVec(again)

	own := vec{1, 1, 1}
	seen := own
	taken := own
	taken.X = 2
	logVec(seen)
	logVec(taken)

	old := a.vel
	for range 2 {
		logVec(old)
		a.vel.Z++
	}
	base := vec{}
	for range 2 {
		each := base
		each.X++
		logVec(each)
	}
	logVec(a.pos.flattened())
	logVec(a.pos)
}

func (b *body) position() vec { return b.pos }

func same(v vec) vec { return v }

func keep(v vec) *vec { return &v }

func stopThenLog(b *body, v vec) {
	b.vel = vec{}
	logVec(v)
}

func passOn(b *body, v vec) { stopThenLog(b, v) }

func countDown(b *body, v vec, n int) {
	if n > 0 {
		b.pos.X++
		countDown(b, v, n-1)
	}
	logVec(v)
}

func RunParameters() {
	a := newBody()
	a.pos.rotateFrom(a.pos)
	got, echoed, kept := a.position(), same(a.pos), keep(a.pos)
	got.X, echoed.Y, kept.Z = 30, 31, 32
	passOn(a, a.vel)
	a.vel.X = 33
	through := stopThenLog
	through(a, a.vel)
	countDown(a, a.pos, 2)
	logBody(a)

	local := vec{1, 2, 3}
	change := func(v vec) {
		local.X = 34
		logVec(v)
	}
	change(local)
}

func (v vec) logAfterClearing(p *vec) {
	*p = vec{}
	logVec(v)
}

type clearer interface{ logAfterClearing(p *vec) }

type triple [3]float64

func RunHiddenCopies() {
	a := newBody()
	var c clearer = &a.pos
	c.logAfterClearing(&a.pos)
	plain := [3]float64{1, 2, 3}
	converted := triple(plain)
	plain[0] = 4
	logFloat(converted[0])
	current := a.vel
	previous, current := current, vec{}
	logVec(previous.plus(current))
}

func RunLiteralsReadTheOldValue() {
	a := newBody()
	a.pos = vec{a.pos.Y, a.pos.Z, a.pos.X}
	*a = body{vel: a.pos, pos: a.vel, id: a.id + 1, corners: [2]vec{a.corners[1], {X: a.pos.X}}}
	logBody(a)
	view := a.pos
	*a = body{vel: view}
	logBody(a)
	*a = body{pos: a.position().plus(a.vel)}
	logBody(a)
	a.pos, a.vel = a.vel, a.pos
	logBody(a)
	pair := [2]int{1, 2}
	pair = [2]int{pair[1], pair[0]}
	logInt(pair[0] - pair[1])
}

func RunArrays() {
	p := pose{turns: [2][2]int{{1, 2}, {3, 4}}}
	q := p
	logBool(p == q)
	q.turns[1][0] = 5
	logBool(p != q)
	row := &p.turns[1]
	p.turns = q.turns
	logInt(row[0])
	for i, n := range p.turns[0] {
		p.turns[0][1] = 50
		logInt(i + n)
	}
	for _, n := range row {
		row[1] = 60
		logInt(n)
	}
	all := []vec{{X: 1}, {X: 2}}
	for i, v := range all {
		all[i].X = 7
		all[1].Y++
		logVec(v)
	}
	for _, v := range all {
		v.X = 8
	}
	logVec(all[0])
}

func RunOptionalAndNative() {
	a := newBody()
	a.mass = optional(0)
	b := *a
	if b.mass != nil {
		logFloat(*b.mass + 1)
	}
	sum := newAccumulator()
	sum.Add(a.pos)
	before := a.vel
	sum.Read(&a.vel)
	logVec(before)
	logVec(a.vel)
}

// tally has members with the names of the generated methods.
type tally struct{ copy, class int }

func (t tally) clone() int { return t.copy }

func RunNamesThatCollide() {
	this, null := tally{1, 2}, tally{}
	null = this
	this.class++
	function := this
	function.copy++
	logInt(null.class + function.clone() + this.copy)
	same := same(vec{X: 1})
	{
		logVec(same)
		same := same.X + 1
		logFloat(same)
	}
}

// wide has so many fields that it is copied in one call.
type wide struct {
	a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, b0, b1, b2, b3, b4, b5 float64
	c0, c1, c2, c3, c4, c5, c6, c7, c8, c9, d0, d1, d2, d3, d4, d5 float64
	pos                                                            vec
	corners                                                        [2]vec
}

func RunWideCopies() {
	a, b := &wide{}, &wide{d5: 1, pos: vec{2, 3, 4}}
	inner := &a.pos
	b.corners[1].X = 5
	*a = *b
	b.d5, b.pos.X, b.corners[1].X = 6, 7, 8
	logVec(*inner)
	logVec(vec{a.d5, a.pos.X, a.corners[1].X})
}

func watchedNumber(way int) (n int, get func() int) {
	get = func() int { return n }
	switch way {
	case 0:
		return 5, get
	case 1:
		return forwardedNumber()
	}
	n = 2
	return n + 1, func() int { return n * 10 }
}

func forwardedNumber() (int, func() int) { return 7, func() int { return 8 } }

func watchedVec() (v vec, p *vec) {
	p = &v
	v.X = 4
	return vec{1, v.X, 3}, p
}

func watchedSwap() (a, b [2]int, list []int, get func() int) {
	a[0], b[0] = 1, 2
	get = func() int { return a[0]*100 + b[0]*10 + len(list) }
	return b, a, []int{1, 2, 3}, get
}

func watchedForward(into *watcher) (n int, other func() int) {
	into.get = func() int { return n }
	return forwardedNumber()
}

func collected() (list []int) {
	add := func(n int) { list = append(list, n) }
	add(1)
	add(2)
	return
}

type watcher struct{ get func() int }

func RunReturnSetsSharedResults() {
	for way := range 3 {
		n, get := watchedNumber(way)
		logInt(n)
		logInt(get())
	}
	v, p := watchedVec()
	logVec(*p)
	p.X = 9
	logVec(v)
	a, b, _, get := watchedSwap()
	a[0] += b[0]
	logInt(a[0])
	logInt(get())
	w := &watcher{}
	watchedForward(w)
	logInt(w.get())
	logInts(collected())
}
