//go:build ignore

package jolt

import "github.com/joltgen/joltgen/out/go/internal/native"

// CharacterListener watches and changes one character's contacts. Any function may be nil.
//
// They run on the goroutine that calls Update, RefreshContacts, RefreshGroundVelocity or SetShape. The world is busy
// meanwhile, so its methods give ErrBusy. If one panics, that call finishes and then panics with a [*CallbackPanic].
type CharacterListener struct {
	// AdjustBodyVelocity returns the velocity that the character feels a body to have, which makes a static body
	// a conveyor belt. The result shows in CharacterState.GroundVelocity, and does not change the body.
	AdjustBodyVelocity func(touch CharacterTouch, velocity BodyVelocity) BodyVelocity
	// Accept reports whether the character collides with a surface. It may be asked several times in one update.
	Accept func(touch CharacterTouch) bool
	// Added is told of a new contact, a sensor's too, and returns who pushes whom.
	Added func(touch CharacterTouch, response CharacterResponse) CharacterResponse
	// Persisted is Added for a contact that goes on, once in each update. A response lasts for only one update.
	Persisted func(touch CharacterTouch, response CharacterResponse) CharacterResponse
	// Removed is told of a contact that has ended. Its body may be gone.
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
