package sim

import "fmt"

// overflow says which of Jolt's tables were too small for the last step, which then dropped contacts.
type overflow struct {
	pairs, contacts bool
	// heldBack is how many of the world's contacts the engine had no memory for.
	heldBack int
}

// maxContactsOf gives a world with room for a crowd the contacts that a crowd needs.
func maxContactsOf(config *WorldConfig) int {
	if maxBodiesOf(config) > crowdBodies {
		return integerOr(config.MaxContactConstraints, crowdContacts)
	}
	return firstContactsOf(config)
}

// firstContactsOf is enough until a world holds a crowd. An engine with little memory need not have room for more.
func firstContactsOf(config *WorldConfig) int {
	return integerOr(config.MaxContactConstraints, defaultMaxContacts)
}

// maxPairsOf pays for a crowd's contacts, since Jolt keeps both in one pool, where a contact is as large as four pairs.
func maxPairsOf(config *WorldConfig) int {
	contacts := integerOr(config.MaxContactConstraints, max(defaultMaxContacts, min(maxBodiesOf(config), crowdContacts)))
	return integerOr(config.MaxBodyPairs, max(defaultMaxBodyPairs, 4*contacts)-4*(maxContactsOf(config)-contacts))
}

// checkOverflow comes after a step. Which contacts Jolt drops is not repeatable, so the game must know.
func (w *world) checkOverflow() error {
	if !w.overflow.pairs && !w.overflow.contacts {
		return nil
	}
	name, limit := "maxContactConstraints", maxContactsOf(w.config)-w.overflow.heldBack
	if !w.overflow.contacts {
		name, limit = "maxBodyPairs", maxPairsOf(w.config)
	}
	return failure(failureFull, fmt.Sprintf("step %d dropped contacts, since %s is %d; raise it or remove bodies", w.stepCount, spell(name), limit))
}
