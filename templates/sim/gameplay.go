package sim

// gameplay holds a world's joints between bodies, its characters and the bodies that the game moves.
type gameplay struct {
	// joints and characters are oldest first. changes goes up whenever either list does.
	joints                       []*bodyJoint
	characters                   []*character
	changes                      int
	lastJointID, lastCharacterID int
	// broken holds the joints that broke in the last call to step.
	broken []*bodyJoint
	// moved holds the bodies that are on their way after moveBody.
	moved []*body
	// thinLinks may need more inertia in a step than they have.
	thinLinks      []*link
	isChainPlanOld bool

	// The rest is scratch.
	motion                        motion
	pose                          Pose
	velocity, spin, center, carry Vec3
	// axes is a rotation alone. Its position stays zero.
	axes    Pose
	hits    shapeHits
	footing footing
	drive   jointDrive
	input   CharacterInput
}

// beginGameplay comes before each step, after the game's callback.
func (w *world) beginGameplay() {
	g := &w.gameplay
	w.stopArrivals()
	for _, j := range g.joints {
		if j.state.Settings.Motor != nil {
			j.runMotor()
		}
	}
	for _, c := range g.characters {
		c.startBlend()
		if c.state.Seat == noBody {
			c.walk()
		} else {
			c.ride()
		}
		c.state.WishX = 0
		c.state.WishZ = 0
		c.state.Jumps = false
	}
}

// detach ends all that depends on a body which is about to go.
func (w *world) detach(b *body) error {
	g := &w.gameplay
	var err error
	for i := len(g.joints) - 1; i >= 0; i-- {
		if j := g.joints[i]; j.a == b || j.b == b || j.holder == b {
			j.release()
			err = either(err, j.dropAnchor(b))
		}
	}
	if b.character != nil {
		b.character.leaveGround()
		b.character.release()
	}
	if b.state != nil {
		w.setMoveSteps(b, 0)
	}
	return err
}

// closeGameplay leaves the constraints to the engine, which frees them.
func (w *world) closeGameplay() {
	g := &w.gameplay
	for _, j := range g.joints {
		j.row = nil
	}
	for len(g.characters) > 0 {
		g.characters[len(g.characters)-1].release()
	}
	g.joints = nil
	g.broken = nil
	g.thinLinks = nil
	g.changes++
}
