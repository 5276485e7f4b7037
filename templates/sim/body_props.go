package sim

import (
	"fmt"
	"math"
)

// The body helpers. Each takes a record that has been checked, and returns the new body's id.

// prop is a body to add.
type prop struct {
	recipe  *bodyRecipe
	surface Surface
	tag     string
	isAwake bool
	// build returns a reference to its shape. If it is nil, the recipe gives the shape.
	build func() (*shape, error)
}

func (w *world) addProp(p *prop) (int, error) {
	if err := w.checkRoom(p.recipe, 0); err != nil {
		return noBody, err
	}
	build := p.build
	if build == nil {
		build = func() (*shape, error) { return w.buildShape(&p.recipe.Shape) }
	}
	s, err := build()
	if err != nil {
		return noBody, err
	}
	defer w.release(s)
	b, err := w.addBody(p.recipe, s, p.isAwake)
	if err != nil {
		return noBody, err
	}
	b.surface = p.surface
	b.tag = p.tag
	w.releaseProps(b)
	if !b.isDynamic() && !b.recipe.IsTrigger && !b.recipe.IsAnchor {
		w.wakeOver(b, false)
	}
	return b.id, nil
}

func staticRecipe(position Vec3, rotation Quat, friction float64) *bodyRecipe {
	recipe := defaultBodyRecipe()
	recipe.Position = position
	recipe.Rotation = rotation
	recipe.Friction = friction
	return &recipe
}

// fixedRecipe is for a static body whose friction the game may have given.
func (w *world) fixedRecipe(position Vec3, rotation Quat, friction *float64) *bodyRecipe {
	recipe := staticRecipe(position, rotation, numberOr(friction, w.config.StaticFriction))
	recipe.HasOwnFriction = friction != nil
	return recipe
}

func dynamicRecipe(position Vec3, rotation Quat, mass, friction, restitution, angularDamping float64) *bodyRecipe {
	recipe := staticRecipe(position, rotation, friction)
	recipe.Motion = motionTypeDynamic
	recipe.Mass = mass
	recipe.Restitution = restitution
	recipe.AngularDamping = angularDamping
	return recipe
}

// createDynamicShape takes the shape from build, or from the recipe if that is nil.
func (w *world) createDynamicShape(of *shapeRecipe, build func() (*shape, error), o *DynamicBody) (int, error) {
	recipe := dynamicRecipe(o.Position, o.Rotation, o.Mass, o.Friction, o.Restitution, o.AngularDamping)
	recipe.AllowSleeping = o.AllowSleeping
	recipe.Shape = *of
	return w.addProp(&prop{recipe, o.Surface, o.Tag, o.Activate, build})
}

func (w *world) createDynamicBox(o *DynamicBox) (int, error) {
	recipe := dynamicRecipe(Vec3{o.X, o.Y, o.Z}, o.Rotation, o.Mass, o.Friction, o.Restitution, o.AngularDamping)
	recipe.Shape.Box = &boxSize{o.HX, o.HY, o.HZ}
	return w.addProp(&prop{recipe, o.Surface, o.Tag, o.Activate, nil})
}

func (w *world) createDynamicCylinder(o *DynamicCylinder) (int, error) {
	recipe := dynamicRecipe(Vec3{o.X, o.Y, o.Z}, o.Rotation, o.Mass, o.Friction, o.Restitution, o.AngularDamping)
	recipe.Shape.Cylinder = &cylinderSize{o.HalfHeight, o.Radius}
	return w.addProp(&prop{recipe, o.Surface, o.Tag, o.Activate, nil})
}

func (w *world) createStaticBox(o *StaticBox) (int, error) {
	recipe := w.fixedRecipe(Vec3{o.X, o.Y, o.Z}, o.Rotation, o.Friction)
	recipe.Shape.Box = &boxSize{o.HX, o.HY, o.HZ}
	return w.addProp(&prop{recipe, o.Surface, o.Tag, false, nil})
}

func (w *world) createTrigger(o *Trigger) (int, error) {
	recipe := staticRecipe(Vec3{o.X, o.Y, o.Z}, o.Rotation, 0)
	recipe.IsTrigger = true
	recipe.Shape.Box = &boxSize{o.HX, o.HY, o.HZ}
	return w.addProp(&prop{recipe, "", o.Tag, false, nil})
}

// createStaticCompound keeps the record, which has also passed checkPlaced.
func (w *world) createStaticCompound(o *StaticCompound) (int, error) {
	recipe := w.fixedRecipe(Vec3{o.X, 0, o.Z}, Quat{W: 1}, o.Friction)
	recipe.Shape.Placed = o
	return w.addProp(&prop{recipe, o.Surface, o.Tag, false, nil})
}

// checkPlaced refuses boxes that cannot be one body.
func checkPlaced(o *StaticCompound) error {
	if len(o.Boxes) == 0 {
		return valueError("StaticCompound.Boxes", listText(0), "at least one")
	}
	for i := range o.Boxes {
		box := &o.Boxes[i]
		if away := max(math.Abs(box.X-o.X), math.Abs(box.Y), math.Abs(box.Z-o.Z)); away > maxMeshExtent {
			return valueError(fmt.Sprintf("StaticCompound.Boxes[%d]", i), numberText(away)+" m from its frame", "at most "+numberText(maxMeshExtent))
		}
	}
	return nil
}
