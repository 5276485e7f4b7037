//go:build ignore

package jolt

import (
	"cmp"

	"github.com/joltgen/joltgen/out/go/internal/native"
)

// ContactListener decides about the contacts of rigid bodies during a step. Either function may be nil.
//
// In a world with workers the functions run on several goroutines at once and in no fixed order, so each answer
// should depend only on the arguments and on what was fixed before the step. Calls into the world give ErrBusy.
// A panic, or a response that breaks a rule, comes out of the step as a [*CallbackPanic]. A function that calls
// [runtime.Goexit], as testing's Fatal does, ends the step and closes the world.
type ContactListener struct {
	// Accept returns false to let the shapes pass through each other. It sees the deepest point of each new hit.
	// While two bodies keep still against each other, Jolt reuses the answer; Body.InvalidateContactCache asks anew.
	Accept func(Contact) bool
	// Adjust gets each accepted contact in every collision step, with the usual response, and returns the one to use.
	Adjust func(Contact, ContactResponse) ContactResponse
	// Layers, unless 0, spares the calls for contacts that have no body in one of these layers.
	Layers LayerMask
}

type contactCallbacks struct{ accept, adjust native.Callback }

func (c *contactCallbacks) close() {
	c.accept.Delete()
	c.adjust.Delete()
}

// SetContactListener replaces the world's listener. The zero ContactListener removes it.
func (w *World) SetContactListener(listener ContactListener) error {
	if err := w.enter(writing); err != nil {
		return err
	}
	defer w.leave(writing)
	callbacks := topicState[contactCallbacks](w)
	callbacks.close()
	if listener.Accept != nil {
		callbacks.accept = newCallback(w, func(contact *native.Contact, accepted *bool) {
			*accepted = listener.Accept(contactOf(w, contact))
		})
	}
	if listener.Adjust != nil {
		callbacks.adjust = newCallback(w, func(contact *native.Contact, raw *native.ContactResponse) {
			response := listener.Adjust(contactOf(w, contact), contactResponseOf(raw))
			if err := response.validate(nil); err != nil {
				panic(within("ContactResponse", err))
			}
			*raw = response.toNative()
		})
	}
	w.stepper.listening = listener.Accept != nil || listener.Adjust != nil
	native.World_Listen(w.ptr, uint64(callbacks.accept), uint64(callbacks.adjust), uint64(listener.Layers))
	return nil
}

func (r *ContactResponse) check(*call) error {
	checkScale := func(field string, scale float32) error {
		if scale != 0 && scale < 1e-3 {
			return invalid(field, scale, "0, or at least 0.001")
		}
		return nil
	}
	return cmp.Or(checkScale("InverseMassScale1", r.InverseMassScale1), checkScale("InverseMassScale2", r.InverseMassScale2))
}
