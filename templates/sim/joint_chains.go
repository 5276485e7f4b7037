package sim

import (
	"cmp"
	"slices"
)

// Jolt's solver passes a load along one joint at a time, so light links under a heavy load stretch, and thin ones
// shake apart. The kit works out what hangs on each link. It gives the joints the solver steps for that, and the links
// enough inertia. Both follow from the joints and the masses alone, so a snapshot holds neither.

// link is a body that has joints.
type link struct {
	body   *body
	joints []*bodyJoint
	// parent is the next link toward what holds it up. A link that nothing holds is its own.
	parent *link
	// above is the mass from it up to there, and below that of all that hangs on it.
	above, below float64
	// spanned stands for what a bridge carries, which no joint tells of.
	spanned float64
	// strain adds up the load over the own mass of each link from it up.
	strain float64
	// looseness is the most inverse inertia that it has in a step. own is what it has between steps.
	looseness float64
	own       Vec3
}

// chainPlan is the links of all joints.
type chainPlan struct {
	links map[*body]*link
	// order has each link after its parent.
	order []*link
}

func (l *link) load() float64 { return l.below + l.spanned }

// hang adds all links that the joints lead to from those in the order, from one on.
func (p *chainPlan) hang(first int) {
	for i := first; i < len(p.order); i++ {
		l := p.order[i]
		for _, j := range l.joints {
			next := p.links[j.a]
			if next == l {
				next = p.links[j.b]
			}
			if next.parent == nil {
				next.parent = l
				next.above = l.above + next.body.mass()
				p.order = append(p.order, next)
			} else if next.parent != l && l.parent != next {
				l.spanned = max(l.spanned, float64(spanLoadFactor*(l.above+next.above)))
			}
		}
	}
}

// newChainPlan hangs each link from the nearest body that is not dynamic, or else from the heaviest one.
func newChainPlan(joints []*bodyJoint) *chainPlan {
	p := &chainPlan{links: map[*body]*link{}}
	var loose []*link
	for _, j := range joints {
		for _, b := range []*body{j.a, j.b} {
			l := p.links[b]
			if l == nil {
				l = &link{body: b}
				p.links[b] = l
				if b.isDynamic() {
					loose = append(loose, l)
				} else {
					l.parent = l
					p.order = append(p.order, l)
				}
			}
			l.joints = append(l.joints, j)
		}
	}
	p.hang(0)
	slices.SortStableFunc(loose, func(a, b *link) int { return cmp.Compare(b.body.mass(), a.body.mass()) })
	for _, l := range loose {
		if l.parent == nil {
			l.parent = l
			p.order = append(p.order, l)
			p.hang(len(p.order) - 1)
		}
	}
	for i := len(p.order) - 1; i >= 0; i-- {
		l := p.order[i]
		l.parent.below += l.below + l.body.mass()
		l.parent.spanned = max(l.parent.spanned, l.spanned)
	}
	return p
}

// length is the diagonal of the box around its joints.
func (l *link) length() float64 {
	box := emptyExtent()
	for _, j := range l.joints {
		at := &j.state.FrameB.Position
		if j.a == l.body {
			at = &j.state.FrameA.Position
		}
		box.include(at.X, at.Y, at.Z)
	}
	size := box.high.minus(box.low)
	return size.size()
}

// reweigh follows a change of a body's mass.
func (w *world) reweigh(b *body) {
	for _, j := range w.gameplay.joints {
		if j.a == b || j.b == b {
			w.gameplay.isChainPlanOld = true
		}
	}
}

// planChains comes before a step, if a joint or the mass at one of its ends has changed.
func (w *world) planChains() {
	g := &w.gameplay
	p, dt := newChainPlan(g.joints), w.config.FixedDt/float64(w.collisionSteps)
	g.isChainPlanOld = false
	g.thinLinks = nil
	for _, l := range p.order {
		if l.parent == l {
			continue
		}
		l.strain = l.parent.strain + l.load()/l.body.mass()
		// The load pulls a link straight like a spring, which must not swing it to and fro within a step.
		inertia := float64(linkInertiaFactor * l.load() * standardGravity * l.length() * dt * dt)
		if inertia > 0 && l.body.isProp() {
			l.looseness = 1 / inertia
			g.thinLinks = append(g.thinLinks, l)
		}
	}
	for _, j := range g.joints {
		// Jolt takes the most that any joint of an island asks for. With 0 it takes its usual number.
		steps := floorToInt(min(max(p.links[j.a].strain, p.links[j.b].strain)/strainPerSolverStep, maxSolverSteps))
		if steps <= usualSolverSteps {
			steps = 0
		}
		if steps != j.solverSteps {
			j.solverSteps = steps
			j.native.setSolverSteps(steps, min(steps/solverStepsPerPosition, maxPositionSteps))
		}
	}
}

// steadyLinks comes just before Jolt's step, and releaseLinks just after it.
func (w *world) steadyLinks() {
	g := &w.gameplay
	if g.isChainPlanOld {
		w.planChains()
	}
	for _, l := range g.thinLinks {
		w.engine.readProperties(l.body.id, &w.properties)
		now := &w.properties.InverseInertia
		l.own = *now
		now.X = min(now.X, l.looseness)
		now.Y = min(now.Y, l.looseness)
		now.Z = min(now.Z, l.looseness)
		w.engine.bodyEngine().setInverseInertia(l.body.id, now)
	}
}

func (w *world) releaseLinks() {
	for _, l := range w.gameplay.thinLinks {
		w.engine.bodyEngine().setInverseInertia(l.body.id, &l.own)
	}
}
