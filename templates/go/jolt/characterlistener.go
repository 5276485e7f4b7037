//go:build ignore

package jolt

import "github.com/joltgen/joltgen/out/go/internal/native"

// CharacterListener watches and changes one character's contacts. Any function may be nil.
//
// The functions run on the goroutine that calls Update, RefreshContacts, RefreshGroundVelocity or SetShape. The world
// is busy during that call, so its methods give ErrBusy. If a function panics, the call finishes first, and then panics
// with a [*CallbackPanic].
type CharacterListener struct {
	// AdjustBodyVelocity returns the velocity that a body seems to have for this character. Use it to make a static
	// body act as a conveyor belt. The result shows in CharacterState.GroundVelocity. The body does not change.
	AdjustBodyVelocity func(touch CharacterTouch, velocity BodyVelocity) BodyVelocity
	// Accept reports whether the character collides with a surface. It may be asked several times in one update.
	Accept func(touch CharacterTouch) bool
	// Added is called for each new contact, including one with a sensor. Its result says whether the character pushes
	// the body, and whether the body pushes the character.
	Added func(touch CharacterTouch, response CharacterResponse) CharacterResponse
	// Persisted is like Added, but is called once in each update for a contact that continues. A response lasts for
	// only one update.
	Persisted func(touch CharacterTouch, response CharacterResponse) CharacterResponse
	// Removed is called when a contact has ended. The body may already have been removed.
	Removed func(touch CharacterTouch)
}

type characterCallbacks struct {
	adjust, accept, added, persisted, removed native.Callback
}

func (c *characterCallbacks) delete() {
	for _, callback := range []*native.Callback{&c.adjust, &c.accept, &c.added, &c.persisted, &c.removed} {
		callback.Delete()
	}
}

// SetListener replaces the character's listener. The zero CharacterListener removes it.
func (h Character) SetListener(listener CharacterListener) error {
	if err := h.enter(writing, ""); err != nil {
		return err
	}
	w := h.world
	defer w.leave(writing)
	c := &h.state().callbacks
	c.delete()
	if adjust := listener.AdjustBodyVelocity; adjust != nil {
		c.adjust = newCallback(w, func(touch *native.CharacterTouch, velocity *native.BodyVelocity) {
			answer := adjust(characterTouchOf(w, touch), bodyVelocityOf(velocity))
			if err := answer.validate(&call{world: w}); err != nil {
				panic(within("BodyVelocity", err))
			}
			*velocity = answer.toNative()
		})
	}
	if accept := listener.Accept; accept != nil {
		c.accept = newCallback(w, func(touch *native.CharacterTouch, accepted *bool) {
			*accepted = accept(characterTouchOf(w, touch))
		})
	}
	if removed := listener.Removed; removed != nil {
		c.removed = newCallback(w, func(touch *native.CharacterTouch, _ *bool) { removed(characterTouchOf(w, touch)) })
	}
	c.added, c.persisted = newResponder(w, listener.Added), newResponder(w, listener.Persisted)
	native.Character_SetCallbacks(w.ptr, h.toNative(), uint64(c.adjust), uint64(c.accept), uint64(c.added), uint64(c.persisted), uint64(c.removed))
	return nil
}

func newResponder(w *World, respond func(CharacterTouch, CharacterResponse) CharacterResponse) native.Callback {
	if respond == nil {
		return 0
	}
	return newCallback(w, func(touch *native.CharacterTouch, response *native.CharacterResponse) {
		answer := respond(characterTouchOf(w, touch), characterResponseOf(response))
		*response = answer.toNative()
	})
}
