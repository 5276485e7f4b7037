package netplay

import "slices"

// Script gives each seat's input for the next tick of a match, as Match.Step takes them.
type Script func(match *Match) [][]float64

// runSyncTest plays a script in one match, again in a second that is rolled back at every tick, and in a third that
// joins late. It returns the replay, or a *Desync if they ever differ.
func runSyncTest(game *Game, seed, ticks int, script Script, open opener) ([]byte, error) {
	straight, err := newMatch(game, seed, open)
	if err != nil {
		return nil, err
	}
	defer straight.Close()
	rolled, err := newMatch(game, seed, open)
	if err != nil {
		return nil, err
	}
	defer rolled.Close()
	late := &lateJoiner{nextTick: 1}
	defer late.leave()
	recorder := NewRecorder(straight)
	for range ticks {
		before := straight.Snapshot()
		if err := late.joinIfDue(straight, before, open); err != nil {
			return nil, err
		}
		inputs := script(straight)
		if err := recorder.Step(inputs); err != nil {
			return nil, err
		}
		if err := guessAndRollBack(rolled, before, straight.row); err != nil {
			return nil, err
		}
		tape := straight.Tape()
		if report := rolled.Compare(tape); report != nil {
			return nil, report
		}
		if err := late.follow(straight.row, tape); err != nil {
			return nil, err
		}
	}
	return recorder.Replay(), nil
}

// lateJoiner has only a snapshot to start from, so it lacks any state that snapshots leave out. A rollback keeps that.
type lateJoiner struct {
	match *Match
	// nextTick doubles, since each new match builds the level.
	nextTick int
}

func (j *lateJoiner) joinIfDue(host *Match, snapshot []byte, open opener) error {
	if host.tick < j.nextTick {
		return nil
	}
	j.leave()
	match, err := newMatch(host.game, host.seed, open)
	if err != nil {
		return err
	}
	j.match, j.nextTick = match, 2*host.tick
	return match.Restore(snapshot)
}

func (j *lateJoiner) follow(row, tape []byte) error {
	if j.match == nil {
		return nil
	}
	if err := j.match.stepRow(row); err != nil {
		return err
	}
	if report := j.match.Compare(tape); report != nil {
		return report
	}
	return nil
}

func (j *lateJoiner) leave() {
	if j.match != nil {
		j.match.Close()
		j.match = nil
	}
}

// guessAndRollBack runs a tick on the last one's row, as a client would, and then again on the right one.
func guessAndRollBack(m *Match, before, row []byte) error {
	if err := m.stepRow(slices.Clone(m.row)); err != nil {
		return err
	}
	if err := m.Restore(before); err != nil {
		return err
	}
	return m.stepRow(row)
}
