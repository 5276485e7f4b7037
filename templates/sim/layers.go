package sim

// Jolt cannot pass a car's weight through a far lighter body: the car would sink, and press the body through the
// ground. So wheels ignore such debris, and only the chassis hits it. Jolt's wheels filter by layer alone, which
// takes a layer for each class of debris and one for each class of vehicle. Each class is twice as heavy as the last.
const (
	// layerJoined holds the boxes that another one stands in for. It collides with nothing.
	layerJoined = layerTrigger + 1
	massClasses = 18
	layerDebris = layerJoined + 1
	// No body is in the layers of wheels.
	layerWheels = layerDebris + massClasses
	// Each collision group has a layer for its bodies, and one for their wheels.
	layerGroups      = layerWheels + massClasses
	layerGroupWheels = layerGroups + groupCount
	layerCount       = layerGroupWheels + groupCount
	treeCount        = layerTrigger + 1
)

func isMovingLayer(layer int) bool {
	return layer == LayerMoving || layer >= layerDebris && layer < layerWheels || layer >= layerGroups && layer < layerGroupWheels
}

// treeOf gives a layer's tree in the broad phase.
func treeOf(layer int) int {
	switch {
	case layer < treeCount:
		return layer
	case layer == layerJoined:
		return LayerNonMoving
	}
	return LayerMoving
}

// meets reports whether one layer looks for another. Two layers collide if either looks for the other.
func meets(layer, other int) bool {
	if layer >= layerGroupWheels {
		return other != layer-groupCount && meets(layerWheels+massClass(groupVehicleMass/debrisRatio), other)
	}
	if layer >= layerGroups {
		return other != layer && meets(LayerMoving, other)
	}
	if layer >= layerWheels {
		return other <= LayerMoving || isMovingLayer(other) && other-layerDebris >= layer-layerWheels
	}
	return isMovingLayer(layer) && (other == LayerNonMoving || isMovingLayer(other))
}

func massClass(mass float64) int {
	class := 0
	for limit := lightestDebris; limit <= mass && class < massClasses-1; limit += limit {
		class++
	}
	return class
}

// sortBody puts a moving body in its layer. A prop stays in LayerMoving for as long as no wheel has to ignore it.
func (w *world) sortBody(b *body) {
	layer, class := LayerMoving, massClass(b.mass())
	switch {
	case b.character != nil && b.character.state.Seat != noBody:
		layer = layerTrigger
	case b.group() != 0:
		layer = layerGroups + b.group() - 1
	case b.owner == nil && b.isDynamic() && b.deckJoints == 0 && class < w.debrisClasses && b.innerRadius < maxDebrisRadius:
		layer = layerDebris + class
	}
	w.setLayer(b, layer)
	if b.owner != nil {
		b.owner.chassis.sortWheels()
	}
}

// sortWheels has the wheels follow their body into a collision group, or out of it.
func (c *chassis) sortWheels() {
	w, b := c.world, c.body
	layer := w.wheelLayer(b.recipe.Mass)
	if b.group() != 0 {
		w.wheelLayer(groupVehicleMass)
		layer = layerGroupWheels + b.group() - 1
	}
	c.plan.settings.layer = layer
	// The next step aims the wheels anew.
	c.mode.up = Vec3{}
	c.mode.isUpright = false
}

// wheelLayer is for a new chassis.
func (w *world) wheelLayer(mass float64) int {
	class := massClass(float64(mass / debrisRatio))
	w.setDebrisClasses(max(class, w.debrisClasses))
	return layerWheels + class
}

// setDebrisClasses sorts the props afresh.
func (w *world) setDebrisClasses(count int) {
	former := w.debrisClasses
	if count == former {
		return
	}
	w.debrisClasses = count
	for _, b := range w.bodies.slots {
		if b != nil && b.isDynamic() && b.owner == nil && massClass(b.mass()) < max(count, former) {
			w.sortAgain(b)
		}
	}
}

// sortAgain keeps a layer that the game has set.
func (w *world) sortAgain(b *body) {
	hasOwnLayer := w.isOverridden(b) && w.override.Layer != noOverride
	w.sortBody(b)
	if hasOwnLayer {
		w.engine.setLayer(b.id, w.override.Layer)
	}
}

// countDecks follows a joint that comes, with a change of 1, or goes. The links of a chain are too short to count.
func (j *bodyJoint) countDecks(change int) {
	for _, b := range []*body{j.a, j.b} {
		if b.owner != nil || !b.isDynamic() || j.state.Settings.Type == BodyJointTypeDistance {
			continue
		}
		if box := measure(&b.recipe.Shape).box(); 2*max(box.HX, box.HY, box.HZ) >= leastDeckLength {
			b.deckJoints += change
			j.world.sortAgain(b)
		}
	}
}

// settle sets how a new body collides.
func (w *world) settle(b *body) {
	if b.isStatic() && !b.recipe.IsTrigger && !b.recipe.IsAnchor {
		w.addFixture(b)
	} else if b.isDynamic() {
		b.innerRadius = w.engine.innerRadius(b.shape.native)
		w.sortBody(b)
		// Jolt sweeps it only in a step in which it is fast for its size, and cannot sweep a flat shape.
		w.setSwept(b, b.innerRadius > 0)
	}
}
