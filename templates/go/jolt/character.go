//go:build ignore

package jolt

import (
	"fmt"

	"github.com/joltgen/joltgen/out/go/internal/native"
)

func init() {
	onRebase(rebaseCharacters, func(w *World, f frame) {
		native.World_RebaseCharacters(w.ptr, native.Quat(f.rotation), native.Vec3(f.translation))
	})
}

// HumanoidPreset returns the settings of an upright capsule of that height and radius, with its feet at the character's
// position. The settings hold a new Shape, which you may close once the characters are created.
func HumanoidPreset(height, radius float32) (CharacterSettings, error) {
	if radius > 0 && !(height > 2*radius) {
		return CharacterSettings{}, invalid("height", height, "above twice the radius")
	}
	capsule, err := NewCapsule(height/2-radius, radius)
	if err != nil {
		return CharacterSettings{}, err
	}
	s := DefaultCharacterSettings()
	s.Shape, s.ShapeOffset, s.SupportHeight = capsule, Vec3{Y: height / 2}, radius
	return s, nil
}

// characterState is what Go keeps for a character.
type characterState struct {
	// inner is the character's inner body, or the zero Body if it has none.
	inner     Body
	callbacks characterCallbacks
}

func (h Character) state() *characterState { return h.object().state.(*characterState) }

func (w *World) checkCreateCharacter(settings CharacterSettings) error {
	if settings.InnerBodyShape == nil {
		return nil
	}
	return w.checkRoom(1)
}

func (w *World) afterCreateCharacter(ptr native.Ptr, _ CharacterSettings) (Character, error) {
	state := new(characterState)
	character := object{ptr: ptr, kind: "Character", state: state}
	if id := BodyID(native.Character_InnerBody(w.ptr, ptr)); id != InvalidBodyID {
		state.inner = w.adoptBody(id, Kinematic)
		character.pins = []Body{state.inner}
	}
	// Removing an inner body notifies the listeners, so it must happen before any of them is freed.
	character.destroy = func() {
		native.World_RemoveCharacter(w.ptr, ptr)
		state.callbacks.delete()
	}
	return Character{handle: w.adopt(character)}, nil
}

func (w *World) checkRemoveCharacter(character Character) error {
	if inner := character.state().inner; inner != (Body{}) && inner.slot().pins > 1 {
		return fmt.Errorf("%w: remove what is attached to the character's inner body first", ErrInUse)
	}
	return nil
}

func (w *World) afterRemoveCharacter(character Character) error {
	state := character.state()
	state.callbacks.delete()
	w.forget(character.handle)
	if state.inner != (Body{}) {
		w.forgetBody(state.inner)
	}
	return nil
}

func (h Character) afterUpdate(float32, Vec3, CharacterUpdateSettings, QueryFilter) error {
	h.world.resumePanic()
	return nil
}

func (h Character) afterRefreshContacts(QueryFilter) error {
	h.world.resumePanic()
	return nil
}

func (h Character) afterRefreshGroundVelocity() error {
	h.world.resumePanic()
	return nil
}

func (h Character) afterSetShape(changed bool, _ *Shape, _ Vec3, _ float32, _ QueryFilter) (bool, error) {
	if changed {
		h.world.structure++
	}
	h.world.resumePanic()
	return changed, nil
}
