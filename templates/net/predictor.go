package netplay

import "slices"

// snapshotTicks bounds how many good ticks a rollback runs again.
const snapshotTicks = 6

// played is a tick that the client has run.
type played struct {
	row    []byte
	hash   int
	events []Event
	// before is a snapshot from before the tick, or empty.
	before []byte
}

// predictor runs a match ahead of the server on guessed inputs, and rolls it back when a guess was wrong.
type predictor struct {
	match *Match
	// confirmed is the first tick that the server has not confirmed, and known is the row before it.
	confirmed int
	known     []byte
	// history ends at the match's tick. Unless it is empty, it starts with a snapshot from no later than confirmed.
	history []*played
}

func newPredictor(match *Match) *predictor {
	return &predictor{match: match, confirmed: match.tick, known: slices.Clone(match.row)}
}

func (p *predictor) indexOf(tick int) int { return tick - p.match.tick + len(p.history) }

// play runs the next tick. A confirmed one needs no snapshot, since nothing will go back to it.
func (p *predictor) play(row []byte, isGuess bool) (*played, error) {
	tick := &played{row: row}
	if isGuess && (len(p.history) == 0 || p.match.tick%snapshotTicks == 0) {
		tick.before = p.match.Snapshot()
	}
	err := p.match.stepRow(row)
	tick.hash = p.match.hash()
	tick.events = p.match.Events()
	if isGuess {
		p.history = append(p.history, tick)
	} else {
		p.history = p.history[:0]
	}
	return tick, err
}

// lastSnapshot is the index in the history from which a tick can be reached.
func (p *predictor) lastSnapshot(tick int) int {
	i := min(p.indexOf(tick), len(p.history)-1)
	for i > 0 && len(p.history[i].before) == 0 {
		i--
	}
	return i
}

// rewind makes a tick the next to run, and forgets the history.
func (p *predictor) rewind(tick int) error {
	if tick == p.match.tick {
		return nil
	}
	first, end := p.lastSnapshot(tick), p.indexOf(tick)
	err := p.match.Restore(p.history[first].before)
	for i := first; i < end && err == nil; i++ {
		err = p.match.stepRow(p.history[i].row)
	}
	p.history = p.history[:0]
	return err
}

// isWrong reports whether the next tick to confirm was run with another row.
func (p *predictor) isWrong(row []byte) bool {
	return p.match.tick > p.confirmed && !slices.Equal(p.history[p.indexOf(p.confirmed)].row, row)
}

// confirm takes the server's row for the next tick. It may leave the match in the past.
func (p *predictor) confirm(row []byte) (*played, error) {
	if p.isWrong(row) {
		if err := p.rewind(p.confirmed); err != nil {
			return nil, err
		}
	}
	p.known = row
	p.confirmed++
	if p.match.tick < p.confirmed {
		return p.play(row, false)
	}
	tick := p.history[p.indexOf(p.confirmed-1)]
	spent := p.lastSnapshot(p.confirmed - 1)
	p.history = slices.Delete(p.history, 0, spent)
	return tick, nil
}

// guess is the row of the next tick if everyone holds their controls.
func (p *predictor) guess() []byte {
	if p.match.tick > p.confirmed {
		return slices.Clone(p.history[len(p.history)-1].row)
	}
	return slices.Clone(p.known)
}
