package netplay

import (
	"errors"
	"slices"
)

// physics is one world of the driving kit. Each kit has an adapter, which decides nothing.
// A call that fails gives its error to the match's fail.
type physics interface {
	dt() float64
	// sin and cos are the kit's exact ones.
	sin(angle float64) float64
	cos(angle float64) float64
	addGround(ground *Ground)
	addBox(box *Box, rotation *Quat) int
	removeBody(body int)
	addCar(preset string, at *Spot) int
	removeCar(body int)
	// measureCar gives half the size of a car's body.
	measureCar(body int, out *Vec3)
	placeCar(body int, at *Spot)
	drive(body int, controls *Controls)
	// readBody reports whether there is such a body.
	readBody(body int, out *Body) bool
	castRay(from, direction *Vec3, length float64, ignore int, out *Hit)
	markScenery()
	// step calls the match's runRules, steps, and then calls its crossed and collided.
	step()
	stateHash() int
	addSnapshot(out *byteBuffer)
	restore(data []byte) error
	close()
}

// Event is what rules pass to World.Emit.
type Event struct {
	Tick   int
	Kind   string
	Player int
	Value  float64
}

// Prop is a box that the rules added. Its Box has no place: ReadBody gives that.
type Prop struct {
	Body int
	Box  Box
}

// Ground is terrain that the rules added. Heights has Cells + 1 along a side, in rows that run along +X.
type Ground struct {
	Terrain Terrain
	Heights []float32
}

type car struct {
	number, body int
	controls     Controls
}

// Match is a world with a game's rules in it. It changes only by Step, so inputs are all that it takes to repeat it.
// It is not safe for use by two goroutines at once.
type Match struct {
	game    *Game
	physics physics
	rules   Rules
	seed    int
	// err is the first failure. After one the match does not step.
	err       error
	isStarted bool
	// groundList and level are fixed once Start has run, so snapshots leave them out.
	groundList []*Ground
	level      []Prop

	tick int
	// row is the last tick's.
	row        []byte
	random     uint32
	carList    []car
	propList   []Prop
	crossings  []Crossing
	collisions []Collision

	// next is the row of the tick that is running.
	next    []byte
	emitted []Event
	writer  *tapeWriter
	body    Body
}

// opener makes a match's world.
type opener func(m *Match) (physics, error)

func newMatch(game *Game, seed int, open opener) (*Match, error) {
	seed = int(int32(seed))
	m := &Match{game: game, seed: seed, random: uint32(seed), row: newRow(game), next: newRow(game), writer: &tapeWriter{newBuffer()}}
	world, err := open(m)
	if err != nil {
		return nil, err
	}
	m.physics = world
	defer m.closeUnlessStarted()
	m.rules = game.Make(&matchHost{m})
	m.rules.Start()
	m.physics.markScenery()
	if m.err != nil {
		return nil, m.err
	}
	m.isStarted = true
	return m, nil
}

// closeUnlessStarted also frees the world when the rules panic.
func (m *Match) closeUnlessStarted() {
	if !m.isStarted {
		m.Close()
	}
}

func (m *Match) fail(err error) {
	if m.err == nil {
		m.err = err
	}
}

// Close frees the world.
func (m *Match) Close() {
	m.fail(errors.New("the match is closed"))
	m.physics.close()
}

// State is the rules' *Game. Only read it.
func (m *Match) State() any { return m.rules.State() }

// Events lists what the rules emitted in the last tick.
func (m *Match) Events() []Event { return slices.Clone(m.emitted) }

// Grounds lists the terrain, for drawing.
func (m *Match) Grounds() []*Ground { return slices.Clone(m.groundList) }

// Props lists every box, for drawing.
func (m *Match) Props() []Prop {
	all := slices.Clone(m.level)
	all = append(all, m.propList...)
	return all
}

// Cars lists the numbers of the cars.
func (m *Match) Cars() []int {
	numbers := make([]int, len(m.carList))
	for i := range m.carList {
		numbers[i] = m.carList[i].number
	}
	return numbers
}

// CarBody is the body of a car, or None.
func (m *Match) CarBody(number int) int {
	for i := range m.carList {
		if m.carList[i].number == number {
			return m.carList[i].body
		}
	}
	return None
}

func (m *Match) carOf(body int) int {
	for i := range m.carList {
		if m.carList[i].body == body {
			return m.carList[i].number
		}
	}
	return None
}

// ReadBody says where a body is, and reports whether there is one.
func (m *Match) ReadBody(body int, out *Body) bool { return m.physics.readBody(body, out) }

// Step runs one tick. It takes each seat's input, as Input.Values gives it. A seat with none is empty.
func (m *Match) Step(inputs [][]float64) error {
	fillRow(m.game, inputs, m.next)
	return m.stepRow(m.next)
}

func (m *Match) stepRow(row []byte) error {
	if m.err != nil {
		return m.err
	}
	copy(m.next, row)
	// What Start emitted belongs to the first tick.
	if m.tick > 0 {
		m.emitted = m.emitted[:0]
	}
	m.physics.step()
	copy(m.row, m.next)
	m.tick++
	return m.err
}

// runRules is the part of a tick that comes before Jolt's step.
func (m *Match) runRules() {
	for seat := range m.game.Seats {
		was, is := isSeated(m.game, m.row, seat), isSeated(m.game, m.next, seat)
		if was && !is {
			m.rules.Leave(seat)
		} else if is && !was {
			m.rules.Join(seat)
		}
	}
	m.rules.Update()
	for seat := range m.game.Seats {
		if isSeated(m.game, m.next, seat) {
			m.rules.Control(seat, inputOf(m.game, m.next, seat))
		}
	}
	for i := range m.carList {
		c := &m.carList[i]
		m.physics.drive(c.body, &c.controls)
		c.controls = Controls{}
	}
	m.crossings = m.crossings[:0]
	m.collisions = m.collisions[:0]
}

func (m *Match) crossed(trigger, body int, entered bool) {
	m.crossings = append(m.crossings, Crossing{Trigger: trigger, Body: body, Entered: entered})
}

func (m *Match) collided(bodyA, bodyB int, speed float64) {
	m.collisions = append(m.collisions, Collision{BodyA: bodyA, BodyB: bodyB, Speed: speed})
}

// Snapshot returns the rules' state with the world's. It restores into a match of the same game and seed.
func (m *Match) Snapshot() []byte {
	out := m.writer.out
	out.reset()
	out.addI32(0)
	out.addI32(0)
	m.visitRules(m.writer)
	m.visitEvents(m.writer)
	out.setI32(0, checksum(out.from(8)))
	out.setI32(4, out.size()-8)
	m.physics.addSnapshot(out)
	return slices.Clone(out.from(0))
}

// Restore goes back to a Snapshot. Jolt believes its part of the bytes: restore only what a trusted peer sent.
func (m *Match) Restore(snapshot []byte) error {
	r := newReader(snapshot)
	sum := r.i32()
	own := r.sized()
	if r.isBad || sum != checksum(own) {
		return errors.New("the snapshot of the match is cut short or damaged")
	}
	if err := m.physics.restore(snapshot[r.at:]); err != nil {
		return err
	}
	state := &tapeReader{newReader(own)}
	m.visitRules(state)
	m.visitEvents(state)
	m.emitted = m.emitted[:0]
	if !state.in.isDone() {
		m.fail(errors.New("the snapshot is of other rules"))
	}
	return m.err
}
