package netplay

import (
	"errors"
	"fmt"
	"slices"
)

// A replay is a header and a frame for each tick. It holds inputs and hashes, and never Jolt's bytes,
// so a server can play one from anyone.

const (
	// replayMagic is "JRPL".
	replayMagic = 0x4c50524a
	// MaxReplayTicks is the length of the longest replay: an hour at 60 ticks a second.
	MaxReplayTicks = 216000
	// keyframeTicks is the time between the snapshots that a Playback takes for seeking.
	keyframeTicks = 300
)

// Recorder writes the replay of a match.
type Recorder struct {
	match  *Match
	frames *byteBuffer
	row    []byte
	ticks  int
}

// NewRecorder starts a replay. The match must not have run a tick yet.
func NewRecorder(match *Match) *Recorder {
	return &Recorder{match: match, frames: newBuffer(), row: newRow(match.game)}
}

// Step is the match's Step, and adds the tick to the replay.
func (r *Recorder) Step(inputs [][]float64) error {
	switch {
	case r.match.tick != r.ticks:
		return errors.New("a recorder must run every tick of its match")
	case r.ticks == MaxReplayTicks:
		return errors.New(fmt.Sprintf("a replay holds at most %d ticks", MaxReplayTicks))
	}
	if err := r.match.Step(inputs); err != nil {
		return err
	}
	r.add(r.match.hash())
	return nil
}

func (r *Recorder) add(hash int) {
	if r.ticks < MaxReplayTicks {
		addFrame(r.frames, r.match.game, r.row, r.match.row, hash)
		copy(r.row, r.match.row)
		r.ticks++
	}
}

// Replay returns the file so far.
func (r *Recorder) Replay() []byte {
	out := newBuffer()
	out.addI32(replayMagic)
	addVersions(out, r.match.game)
	out.addI32(r.match.seed)
	out.addI32(r.ticks)
	out.addBytes(r.frames.from(0))
	return slices.Clone(out.from(0))
}

// keyframe is a place in a replay from which playing can go on.
type keyframe struct {
	at       int
	snapshot []byte
}

// Playback plays a replay in a match of its own. For a ghost car, draw a car of that match beside the live one.
type Playback struct {
	// Match is only for reading.
	Match *Match
	// Ticks is the replay's length.
	Ticks     int
	in        *reader
	keyframes []keyframe
}

// newPlayback reads the whole file before it makes a world, so that a bad one costs little.
func newPlayback(game *Game, replay []byte, maxTicks int, open opener) (*Playback, error) {
	r := newReader(slices.Clone(replay))
	if r.i32() != replayMagic {
		return nil, errors.New("these bytes are not a replay")
	}
	if err := r.checkVersions(game, "the replay"); err != nil {
		return nil, err
	}
	seed := r.i32()
	ticks := r.i32()
	if most := min(maxTicks, MaxReplayTicks); ticks < 0 || ticks > most {
		return nil, errors.New(fmt.Sprintf("the replay has %d ticks, and the limit is %d", ticks, most))
	}
	start, row := r.at, newRow(game)
	for tick := 0; tick < ticks && !r.isBad; tick++ {
		r.frame(game, row)
	}
	if !r.isDone() {
		return nil, errors.New("the replay is cut short or damaged")
	}
	r.at = start
	match, err := newMatch(game, seed, open)
	if err != nil {
		return nil, err
	}
	return &Playback{Match: match, Ticks: ticks, in: r}, nil
}

// Seek makes a tick the next to run, forward or back. It checks the hash of each tick that it runs.
// A tick beyond either end is that end.
func (p *Playback) Seek(tick int) error {
	m := p.Match
	tick = max(0, min(tick, p.Ticks))
	// The tick before must run, since no snapshot holds its events.
	if i := min(max(tick-1, 0)/keyframeTicks, len(p.keyframes)-1); i >= 0 && (tick < m.tick || i*keyframeTicks > m.tick) {
		if err := m.Restore(p.keyframes[i].snapshot); err != nil {
			return err
		}
		p.in.at = p.keyframes[i].at
	}
	for m.tick < tick {
		if m.tick == len(p.keyframes)*keyframeTicks {
			snapshot := m.Snapshot()
			p.keyframes = append(p.keyframes, keyframe{p.in.at, snapshot})
		}
		if err := p.step(); err != nil {
			return err
		}
	}
	return m.err
}

func (p *Playback) step() error {
	m := p.Match
	copy(m.next, m.row)
	hash := p.in.frame(m.game, m.next)
	if err := m.stepRow(m.next); err != nil {
		return err
	}
	if m.hash() != hash {
		m.fail(errors.New(fmt.Sprintf("the replay's inputs do not give its hash at tick %d", m.tick-1)))
	}
	return m.err
}
