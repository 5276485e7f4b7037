//go:build ignore

package driving

import (
	"fmt"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// BodyJoint holds two bodies together, or one and the world. It goes when either body does.
type BodyJoint struct {
	world *World
	row   *bodyJoint
}

// partLists is as of the simulation's changes being listedAt.
type partLists struct {
	joints     []*BodyJoint
	characters []*Character
	listedAt   int
}

func (w *World) listParts() *partLists {
	if g := &w.sim.gameplay; w.parts.listedAt != g.changes {
		w.parts = partLists{joints: w.jointsOf(g.joints), listedAt: g.changes}
		for _, row := range g.characters {
			w.parts.characters = append(w.parts.characters, w.characterOf(row))
		}
	}
	return &w.parts
}

func (w *World) jointsOf(rows []*bodyJoint) (joints []*BodyJoint) {
	for _, row := range rows {
		if row.handle == nil {
			row.handle = &BodyJoint{w, row}
		}
		joints = append(joints, row.handle.(*BodyJoint))
	}
	return joints
}

// Joints is [World.Vehicles] for joints.
func (w *World) Joints() []*BodyJoint {
	return get(w, func() []*BodyJoint { return w.listParts().joints })
}

// BrokenJoints lists the joints that broke in the last call to Step.
func (w *World) BrokenJoints() []*BodyJoint {
	return get(w, func() []*BodyJoint { return w.jointsOf(w.sim.gameplay.broken) })
}

// CreateJoint joins body a to body b, or to the world if b is the zero Body. One of them must be dynamic.
// Start settings from [DefaultJointSettings].
func (w *World) CreateJoint(a, b jolt.Body, settings JointSettings) (*BodyJoint, error) {
	idA, err := w.find(a)
	idB := noBody
	if a == (jolt.Body{}) {
		err = firstError(w.check(), valueError("CreateJoint.a", "the zero Body", "a body; only b may be the world"))
	}
	if err == nil && b != (jolt.Body{}) {
		idB, err = w.find(b)
	}
	s := cloneRecord(&settings)
	if err = firstError(err, validate("JointSettings", s)); err != nil {
		return nil, err
	}
	row, err := w.sim.createJoint(idA, idB, s)
	if row == nil {
		return nil, w.result(err)
	}
	return w.jointsOf([]*bodyJoint{row})[0], w.result(nil)
}

// readJoint is for a getter, which gives zero on the nil that a failed CreateJoint returned.
func readJoint[T any](j *BodyJoint, read func(row *bodyJoint) T) (value T) {
	if j != nil && j.row != nil {
		value = read(j.row)
	}
	return value
}

// ID counts from 1 in each world, and outlasts a restore.
func (j *BodyJoint) ID() int { return readJoint(j, func(row *bodyJoint) int { return row.state.ID }) }

// Tag is your own name for it.
func (j *BodyJoint) Tag() string {
	return readJoint(j, func(row *bodyJoint) string { return row.state.Tag })
}

// Type is its kind.
func (j *BodyJoint) Type() BodyJointType {
	return readJoint(j, func(row *bodyJoint) BodyJointType { return row.state.Settings.Type })
}

// A is its first body, or the zero Body if that has gone.
func (j *BodyJoint) A() jolt.Body {
	return readJoint(j, func(row *bodyJoint) jolt.Body { return j.world.engine.body(row.bodyID(row.a)) })
}

// B is its second body. It is the zero Body for the world too.
func (j *BodyJoint) B() jolt.Body {
	return readJoint(j, func(row *bodyJoint) jolt.Body { return j.world.engine.body(row.bodyID(row.b)) })
}

// Alive is false once it has broken or gone.
func (j *BodyJoint) Alive() bool {
	return readJoint(j, func(row *bodyJoint) bool { return row.row != nil })
}

// Position is how far body a has turned or slid since the joint was made. Of a distance joint it is the distance.
func (j *BodyJoint) Position() float64 { return readJoint(j, (*bodyJoint).position) }

// Force is what held it together in the last step, in N. A motor's own is left out, but for a winch's.
func (j *BodyJoint) Force() float64 {
	return readJoint(j, func(row *bodyJoint) float64 { return row.load().X })
}

// Torque is [BodyJoint.Force] for turning, in N m.
func (j *BodyJoint) Torque() float64 {
	return readJoint(j, func(row *bodyJoint) float64 { return row.load().Y })
}

// SetMotor replaces the motor. Nil turns it off.
func (j *BodyJoint) SetMotor(motor *JointMotor) error {
	if !j.Alive() {
		if j != nil && j.world.check() != nil {
			return ErrClosed
		}
		return fmt.Errorf("%w: this joint broke or was removed", ErrRemoved)
	}
	if motor = cloneRecord(motor); motor != nil {
		if err := validate("JointMotor", motor); err != nil {
			return err
		}
	}
	return j.world.result(j.row.setMotor(motor))
}

// Close removes it, and wakes its bodies. A second time does nothing.
func (j *BodyJoint) Close() error {
	if !j.Alive() {
		return nil
	}
	return j.world.result(j.row.close())
}
