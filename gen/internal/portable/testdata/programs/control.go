package main

import "errors"

type ticker struct{ n float64 }

func (t *ticker) next() float64 {
	t.n++
	return t.n
}

func (t *ticker) pair() (float64, vec) { return t.next(), vec{X: t.next()} }

func logPair(x float64, v vec) { logFloat(x + v.X) }

type source interface{ next() float64 }

func RunEvaluationOrder() {
	t := &ticker{}
	logVec(vec{Z: t.next(), X: t.next(), Y: t.next()})
	v := vec{}
	v = vec{Y: t.next(), X: t.next()}
	logVec(v)
	logFloat(t.next() - t.n)
	a, b := 1.0, 2.0
	a, b = b, a+b
	a, c := t.next(), a
	logVec(vec{a, b, c})
	held := &v
	a, v = t.pair()
	_, w := t.pair()
	logVec(held.plus(w))
	logPair(t.pair())
	var s source = t
	bound := t.next
	logFloat(s.next() - bound())
	logBool(t.n > 0 && t.next() > 0 || t.next() > 0)
	logFloat(t.n)
	var tag, other any = t, s
	logBool(tag == other)
}

func RunClosures() {
	var all []func() int
	for i := 0; i < 3; i++ {
		all = append(all, func() int { i += 10; return i })
	}
	for i, n := range []int{5, 6} {
		all = append(all, func() int { return i + n })
		i += 100
	}
	for _, f := range all {
		logInt(f())
		logInt(f())
	}
	var fib func(n int) int
	fib = func(n int) int {
		if n < 2 {
			return n
		}
		return fib(n-1) + fib(n-2)
	}
	logInt(fib(10))
	count := 3
	for range count {
		count++
	}
	logInt(count)
}

type stage struct {
	spot  vec
	marks []int
}

func (s *stage) visit(callback func()) {
	before := s.spot
	for _, n := range s.marks {
		callback()
		logInt(n)
	}
	logVec(before)
}

func RunCallbackComesBack() {
	s := &stage{marks: []int{7, 8}}
	s.visit(newHook(func(n int) {
		s.marks = append(s.marks, n)
		s.spot.X++
	}).Callback())
}

func deferred(b *body, early bool) vec {
	defer logString("last")
	if early {
		return b.vel
	}
	defer func() {
		b.pos.X = 99
	}()
	return b.pos
}

func RunDefer() {
	b := newBody()
	logVec(deferred(b, true))
	logVec(deferred(b, false))
	logVec(b.pos)
}

func RunJumps() {
outer:
	for i := range 6 {
		for j, k := 0, 5; ; j, k = j+1, k-1 {
			switch {
			default:
				logInt(k)
			case j == 1, i == 1 && j == 0:
				if i > 1 {
					break
				}
				continue
			case j > i:
				continue outer
			case i == 4:
				break outer
			}
			switch n := i + j; n {
			case 0, 2:
				n := n + 40
				logInt(n)
			default:
				logInt(-n)
			case k:
			case 3:
				continue
			}
			logString("end")
		}
	}
}

type rangeProblem struct {
	field string
	value any
}

func (e *rangeProblem) Error() string { return e.field + " is out of range" }

func check(x float64) error {
	if x < 0 {
		return errors.New("negative")
	} else if y := x - 1; y > 0 {
		return &rangeProblem{"x", x}
	}
	return nil
}

func RunErrors() {
	for _, x := range []float64{-1, 0, 2} {
		if err := check(x); err != nil {
			logString(err.Error())
		}
		if err := check(-x); err == nil {
			logString("fine")
		}
	}
}
