package netplay

import (
	"errors"
	"slices"
)

// Event is what rules pass to World.Emit.
type Event struct {
	Tick   int
	Kind   string
	Player int
	Value  float64
}

// PropBody is a prop that the rules added. Its Prop has no place: ReadBody gives that.
type PropBody struct {
	Body int
	Prop Prop
}

// MeshBody is a mesh that the rules added.
type MeshBody struct {
	Body int
	Mesh Mesh
}

// LevelBody is a model that the rules placed. The body has an origin of its own, so draw the model at this pose.
type LevelBody struct {
	Body     int
	Model    string
	Position Vec3
	Rotation Quat
}

// Ground is terrain that the rules added. Heights has Cells + 1 along a side, in rows that run along +X.
type Ground struct {
	Terrain Terrain
	Heights []float32
}

type car struct {
	number, body int
	controls     Controls
	preset       string
	tuning       Tuning
}

type character struct{ number, body int }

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
	// These are fixed once Start has run, so snapshots leave them out.
	groundList []*Ground
	meshList   []*MeshBody
	levelList  []*LevelBody
	shapeList  []*MadeShape
	fixedProps []PropBody
	stream     *stream
	routeCount int
	// startEvents are what Start emitted.
	startEvents []Event

	tick int
	// row is the last tick's.
	row        []byte
	random     uint32
	carList    []car
	trailers   []trailer
	people     []character
	propList   []PropBody
	wetness    float64
	crossings  []Crossing
	collisions []Collision

	// next is the row of the tick that is running.
	next    []byte
	emitted []Event
	writer  *tapeWriter
	body    Body
	points  []Vec3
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
	m.physics.guard(func() { m.rules.Start() })
	m.physics.markScenery()
	if m.err != nil {
		return nil, m.err
	}
	m.isStarted = true
	m.startEvents = slices.Clone(m.emitted)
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

// Events lists what the rules emitted in the last tick. Those of Start belong to the first.
func (m *Match) Events() []Event { return slices.Clone(m.emitted) }

// Grounds lists the terrain, for drawing.
func (m *Match) Grounds() []*Ground { return slices.Clone(m.groundList) }

// Meshes lists the meshes, for drawing.
func (m *Match) Meshes() []*MeshBody { return slices.Clone(m.meshList) }

// Levels lists the models that were placed, for drawing.
func (m *Match) Levels() []*LevelBody { return slices.Clone(m.levelList) }

// Props lists every prop, for drawing.
func (m *Match) Props() []PropBody {
	all := slices.Clone(m.fixedProps)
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

// Characters lists the numbers of the characters.
func (m *Match) Characters() []int {
	numbers := make([]int, len(m.people))
	for i := range m.people {
		numbers[i] = m.people[i].number
	}
	return numbers
}

// CharacterBody is the body of a character, or None.
func (m *Match) CharacterBody(number int) int {
	for i := range m.people {
		if m.people[i].number == number {
			return m.people[i].body
		}
	}
	return None
}

// actorBodies lists the bodies of the cars, trailers and characters.
func (m *Match) actorBodies() []int {
	var bodies []int
	for i := range m.carList {
		bodies = append(bodies, m.carList[i].body)
	}
	for i := range m.trailers {
		bodies = append(bodies, m.trailers[i].body)
	}
	for i := range m.people {
		bodies = append(bodies, m.people[i].body)
	}
	return bodies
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

func (m *Match) exists(body int) bool { return m.physics.readBody(body, &m.body) }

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
			m.forgetRemoved()
		} else if is && !was {
			m.rules.Join(seat)
			m.forgetRemoved()
		}
	}
	m.rules.Update()
	for seat := range m.game.Seats {
		if isSeated(m.game, m.next, seat) {
			m.rules.Control(seat, inputOf(m.game, m.next, seat))
		}
	}
	m.streamAroundActors()
	for i := range m.carList {
		c := &m.carList[i]
		m.boost(c)
		m.physics.drive(c.body, &c.controls, m.wetness)
		c.controls = Controls{}
	}
	for i := range m.trailers {
		m.physics.tow(m.trailers[i].body)
	}
	m.crossings = m.crossings[:0]
	m.collisions = m.collisions[:0]
}

// forgetRemoved keeps Update from hearing of a body that it cannot read, such as the car of a player who just left.
func (m *Match) forgetRemoved() {
	m.crossings = slices.DeleteFunc(m.crossings, func(c Crossing) bool { return !m.exists(c.Trigger) || !m.exists(c.Body) })
	m.collisions = slices.DeleteFunc(m.collisions, func(c Collision) bool { return !m.exists(c.BodyA) || !m.exists(c.BodyB) })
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
	if m.tick == 0 {
		m.emitted = append(m.emitted, m.startEvents...)
	}
	if !state.in.isDone() {
		m.fail(errors.New("the snapshot is of other rules"))
	}
	return m.err
}
