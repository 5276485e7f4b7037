package sim

import "fmt"

// overflow says which of Jolt's tables were too small for the last step, which then dropped contacts.
type overflow struct{ pairs, contacts bool }

// maxContactsOf gives a world with room for more bodies room for more contacts.
func maxContactsOf(config *WorldConfig) int {
	return integerOr(config.MaxContactConstraints, max(defaultMaxContacts, min(maxBodiesOf(config), mostDefaultContacts)))
}

func maxPairsOf(config *WorldConfig) int {
	return integerOr(config.MaxBodyPairs, max(defaultMaxBodyPairs, 4*maxContactsOf(config)))
}

// checkOverflow comes after a step. Which contacts Jolt drops is not repeatable, so the game must know.
func (w *world) checkOverflow() error {
	if !w.overflow.pairs && !w.overflow.contacts {
		return nil
	}
	name, limit := "maxContactConstraints", maxContactsOf(w.config)
	if !w.overflow.contacts {
		name, limit = "maxBodyPairs", maxPairsOf(w.config)
	}
	return failure(failureFull, fmt.Sprintf("step %d dropped contacts, since %s is %d; raise it or remove bodies", w.stepCount, spell(name), limit))
}
