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
	layerCount  = layerWheels + massClasses
	treeCount   = layerTrigger + 1
)

func isMovingLayer(layer int) bool {
	return layer == LayerMoving || layer >= layerDebris && layer < layerWheels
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

// sortDebris leaves a prop in LayerMoving for as long as no wheel has to ignore it.
func (w *world) sortDebris(b *body) {
	if class := massClass(b.recipe.Mass); class < w.debrisClasses && w.engine.innerRadius(b.shape.native) < maxDebrisRadius {
		w.engine.setLayer(b.id, layerDebris+class)
	}
}

// wheelLayer is for a new chassis.
func (w *world) wheelLayer(mass float64) int {
	class := massClass(float64(mass / debrisRatio))
	if class > w.debrisClasses {
		w.debrisClasses = class
		for _, b := range w.bodies.slots {
			if b != nil && !b.isStatic() && b.owner == nil {
				w.sortDebris(b)
			}
		}
	}
	return layerWheels + class
}

// settle sets how a new body collides.
func (w *world) settle(b *body) {
	if b.isStatic() && !b.recipe.IsTrigger {
		w.addFixture(b)
	} else if !b.isStatic() {
		w.sortDebris(b)
		// Jolt sweeps it only in a step in which it is fast for its size, and cannot sweep a flat shape.
		w.engine.setSwept(b.id, w.engine.innerRadius(b.shape.native) > 0)
	}
}
