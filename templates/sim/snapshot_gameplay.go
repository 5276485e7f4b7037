package sim

import (
	"fmt"
	"slices"
)

func (w *world) captureGameplay(s *savedWorld) {
	g := &w.gameplay
	s.LastJointID = g.lastJointID
	s.LastCharacterID = g.lastCharacterID
	s.BodyStates = s.BodyStates[:0]
	for _, b := range w.bodies.slots {
		if b != nil && b.state != nil {
			s.BodyStates = append(s.BodyStates, *b.state)
		}
	}
	s.BodyJoints = s.BodyJoints[:0]
	for i, j := range g.joints {
		j.index = i
		s.BodyJoints = append(s.BodyJoints, j.state)
	}
	s.Characters = s.Characters[:0]
	for _, c := range g.characters {
		s.Characters = append(s.Characters, savedCharacter{c.tuning, c.state})
	}
}

// ownerIndex comes after the actors and the joints have been captured.
func (j *joint) ownerIndex() int {
	if j.between != nil {
		return j.between.index
	}
	return j.owner.index
}

// hashGameplay adds nothing for a world that has none of it.
func (w *world) hashGameplay(e *encoder) {
	e.isTagged = true
	for _, b := range w.bodies.slots {
		if b != nil && b.state != nil {
			e.write(b.state)
		}
	}
	for _, j := range w.gameplay.joints {
		s := &j.state
		e.out.addI32(s.A)
		e.out.addI32(s.B)
		e.out.addF64(s.Length + 0)
		if s.Settings.Motor != nil {
			e.write(s.Settings.Motor)
		}
	}
	for _, c := range w.gameplay.characters {
		e.write(&c.state)
	}
}

// A restore takes all joints and characters apart and makes the snapshot's, since they are cheap. What is wrong
// with one shows only then, and the restore goes back to its backup.

// formerParts holds the joints and characters from before a restore. Those that the snapshot has stay the same objects.
type formerParts struct {
	joints     map[int]*bodyJoint
	characters []*character
}

func (w *world) listParts() *formerParts {
	former := &formerParts{map[int]*bodyJoint{}, slices.Clone(w.gameplay.characters)}
	for _, j := range w.gameplay.joints {
		former.joints[j.state.ID] = j
	}
	return former
}

func (r *restoration) removeParts() {
	g := &r.world.gameplay
	for i := len(g.joints) - 1; i >= 0; i-- {
		g.joints[i].unbuild()
	}
	g.joints = nil
	g.changes++
	for len(g.characters) > 0 {
		g.characters[len(g.characters)-1].release()
	}
}

// addParts comes after the bodies.
func (r *restoration) addParts() error {
	w, s := r.world, r.saved
	g := &w.gameplay
	g.lastJointID = s.LastJointID
	g.lastCharacterID = s.LastCharacterID
	err := r.restoreStates()
	for i := 0; i < len(s.BodyJoints) && err == nil; i++ {
		err = r.addJoint(i)
	}
	for i := 0; i < len(s.Characters) && err == nil; i++ {
		err = r.addCharacter(&s.Characters[i])
	}
	return err
}

func (r *restoration) restoreStates() error {
	w, states, next := r.world, r.saved.BodyStates, 0
	for _, b := range w.bodies.slots {
		switch {
		case b == nil:
		case next < len(states) && states[next].BodyID == b.id:
			wanted := &states[next]
			isMassWrong := wanted.Mass != b.recipe.Mass && (!b.isDynamic() || wanted.Mass < minBodyMass)
			if isMassWrong || wanted.Group > 0 && b.isStatic() || wanted.MoveSteps > 0 && b.recipe.Motion != motionTypeKinematic {
				return badSnapshot(fmt.Sprintf("body %d makes no sense", b.id))
			}
			w.setState(b, wanted)
			next++
		case b.state != nil:
			w.setState(b, firstState(b))
			b.state = nil
		}
	}
	if next < len(states) {
		return badSnapshot("a body that was changed is missing")
	}
	return nil
}

func (r *restoration) addJoint(index int) error {
	w, saved := r.world, &r.saved.BodyJoints[index]
	g := &w.gameplay
	a, b := w.bodies.get(saved.A), w.bodies.get(saved.B)
	isSound := a != nil && b != nil && a != b && (a.isDynamic() || b.isDynamic()) && a.isStatic() == a.recipe.IsAnchor && b.isStatic() == b.recipe.IsAnchor &&
		(saved.Holder == noBody || w.bodies.get(saved.Holder) != nil) &&
		saved.Settings.check() == nil && saved.ID <= g.lastJointID && (index == 0 || g.joints[index-1].state.ID < saved.ID)
	if !isSound {
		return badSnapshot(fmt.Sprintf("joint %d makes no sense", saved.ID))
	}
	j := r.former.joints[saved.ID]
	if j == nil || j.state.A != saved.A || j.state.Settings.Type != saved.Settings.Type || j.state.Tag != saved.Tag {
		j = &bodyJoint{world: w}
	}
	j.state = *saved
	j.a = a
	j.b = b
	j.holder = w.bodies.get(saved.Holder)
	g.joints = append(g.joints, j)
	if err := j.build(); err != nil {
		return badSnapshot(fmt.Sprintf("joint %d: %s", saved.ID, err.Error()))
	}
	return nil
}

func (r *restoration) addCharacter(saved *savedCharacter) error {
	w, state := r.world, &saved.State
	b := w.bodies.get(state.BodyID)
	if b == nil || !b.recipe.IsUpright || b.character != nil || state.ID > w.gameplay.lastCharacterID {
		return badSnapshot(fmt.Sprintf("character %d makes no sense", state.ID))
	}
	// A tag says which one it is. Without tags, the id does.
	c := &character{world: w}
	for _, known := range r.former.characters {
		if known.body == nil && known.lastTag == b.tag && (known.state.ID == state.ID || b.tag != "" && c.config == nil) {
			c = known
		}
	}
	if !slices.Equal(c.tuning, saved.Config) {
		config := DefaultCharacterConfig()
		if err := decode("character", saved.Config, &config); err != nil {
			return err
		}
		config.Tag = b.tag
		c.config = &config
		c.tuning = slices.Clone(saved.Config)
	}
	if c.config == nil {
		return badSnapshot("a character has no config")
	}
	c.state = *state
	return c.open()
}

// countBodyJoints counts the joints between bodies in the order of constraints. It gives -1 unless each is there once.
func (r *restoration) countBodyJoints() int {
	s, count := r.saved, 0
	isListed := make([]bool, len(s.BodyJoints))
	for _, saved := range s.Joints {
		if saved.Kind == jointKindBodies {
			if saved.Actor >= len(isListed) || isListed[saved.Actor] {
				return -1
			}
			isListed[saved.Actor] = true
			count++
		}
	}
	if count < len(isListed) {
		return -1
	}
	return count
}
