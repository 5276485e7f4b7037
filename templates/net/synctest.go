package netplay

import "slices"

// Script gives each seat's input for the next tick of a match, as Match.Step takes them.
type Script func(match *Match) [][]float64

// runSyncTest plays a script in one match, and again in a second that is rolled back at every tick. It returns the
// replay, or a *Desync if they ever differ.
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
	recorder := NewRecorder(straight)
	for range ticks {
		before := straight.Snapshot()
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
	}
	return recorder.Replay(), nil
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
