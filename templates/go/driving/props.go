//go:build ignore

package driving

import (
	"fmt"
	"math"
	"slices"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// The body helpers. Each checks its arguments in full before it touches Jolt.

func staticRecipe(position Vec3, rotation Quat, friction float64) bodyRecipe {
	return bodyRecipe{Layer: LayerNonMoving, Position: position, Rotation: rotation, Friction: friction, AllowSleeping: true}
}

func dynamicRecipe(body DynamicBody) bodyRecipe {
	return bodyRecipe{
		Layer: LayerMoving, Position: body.Position, Rotation: body.Rotation, Mass: body.Mass, Friction: body.Friction,
		Restitution: body.Restitution, AngularDamping: body.AngularDamping, AllowSleeping: body.AllowSleeping,
	}
}

func boxRecipe(hx, hy, hz float64) *shapeRecipe {
	return &shapeRecipe{kind: kindBox, box: boxSize{hx, hy, hz}}
}

func valueOr[T any](pointer *T, usual T) T {
	if pointer == nil {
		return usual
	}
	return *pointer
}

// prop is a body to add. Without build, its shape is built from the recipe.
type prop struct {
	recipe   bodyRecipe
	shape    *shapeRecipe
	build    func() (*sharedShape, error)
	surface  Surface
	activate bool
}

// addProp adds a body, unless its arguments were found invalid.
func (w *World) addProp(invalid error, p prop) (jolt.Body, error) {
	if err := firstError(w.check(), invalid); err != nil {
		return jolt.Body{}, err
	}
	if err := w.checkRoom(p.recipe); err != nil {
		return jolt.Body{}, err
	}
	if p.build == nil {
		p.build = func() (*sharedShape, error) { return w.buildShape(p.shape) }
	}
	shape, err := p.build()
	if err != nil {
		return jolt.Body{}, err
	}
	defer shape.release()
	record, err := w.createBody(p.recipe, p.shape, shape, p.activate)
	if err != nil {
		return jolt.Body{}, err
	}
	record.surface = p.surface
	return record.body, nil
}

func dynamicProp(body DynamicBody, shape *shapeRecipe) prop {
	return prop{recipe: dynamicRecipe(body), shape: shape, surface: body.Surface, activate: body.Activate}
}

// CreateDynamicShape adds a loose body of any shape.
func (w *World) CreateDynamicShape(shape *Shape, body DynamicBody) (jolt.Body, error) {
	if err := w.check(); err != nil {
		return jolt.Body{}, err
	}
	if shape == nil || shape.recipe.kind == kindOpaque && shape.custom == nil {
		return jolt.Body{}, newValueError("CreateDynamicShape.shape", "empty", "one from BoxShape, CompoundShape or CustomShape")
	}
	p := dynamicProp(body, &shape.recipe)
	if shape.custom != nil {
		p.build = func() (*sharedShape, error) { return borrow(shape.custom), nil }
	}
	return w.addProp(body.validate(), p)
}

// CreateDynamicBox adds a loose box.
func (w *World) CreateDynamicBox(box DynamicBox) (jolt.Body, error) {
	body := DynamicBody{
		Position: Vec3{box.X, box.Y, box.Z}, Rotation: box.Rotation, Mass: box.Mass, Friction: box.Friction, Restitution: box.Restitution,
		AngularDamping: box.AngularDamping, AllowSleeping: true, Activate: box.Activate, Surface: box.Surface,
	}
	return w.addProp(box.validate(), dynamicProp(body, boxRecipe(box.HX, box.HY, box.HZ)))
}

// CreateDynamicCylinder adds a loose cylinder.
func (w *World) CreateDynamicCylinder(c DynamicCylinder) (jolt.Body, error) {
	body := DynamicBody{
		Position: Vec3{c.X, c.Y, c.Z}, Rotation: c.Rotation, Mass: c.Mass, Friction: c.Friction, Restitution: c.Restitution,
		AngularDamping: c.AngularDamping, AllowSleeping: true, Activate: c.Activate, Surface: c.Surface,
	}
	return w.addProp(c.validate(), dynamicProp(body, &shapeRecipe{kind: kindCylinder, cylinder: cylinderSize{c.HalfHeight, c.Radius}}))
}

// CreateStaticBox adds a fixed box.
func (w *World) CreateStaticBox(box StaticBox) (jolt.Body, error) {
	recipe := staticRecipe(Vec3{box.X, box.Y, box.Z}, box.Rotation, valueOr(box.Friction, orZero(w).config.StaticFriction))
	return w.addProp(box.validate(), prop{recipe: recipe, shape: boxRecipe(box.HX, box.HY, box.HZ), surface: box.Surface})
}

// CreateStaticCompound adds many fixed boxes as one body, which costs far less than a body for each.
func (w *World) CreateStaticCompound(parts StaticCompound) (jolt.Body, error) {
	parts.Boxes, parts.Friction = slices.Clone(parts.Boxes), clonePointer(parts.Friction)
	recipe := staticRecipe(Vec3{X: parts.X, Z: parts.Z}, Quat{W: 1}, valueOr(parts.Friction, orZero(w).config.StaticFriction))
	shape := &shapeRecipe{kind: kindPlaced, placed: parts}
	return w.addProp(firstError(parts.validate(), checkPlaced(parts)), prop{recipe: recipe, shape: shape, surface: parts.Surface})
}

func checkPlaced(parts StaticCompound) error {
	if len(parts.Boxes) == 0 {
		return newValueError("StaticCompound.Boxes", listLength(0), "at least one")
	}
	for i, box := range parts.Boxes {
		if away := max(math.Abs(box.X-parts.X), math.Abs(box.Y), math.Abs(box.Z-parts.Z)); away > maxMeshExtent {
			return newValueError(fmt.Sprintf("StaticCompound.Boxes[%d]", i), fmt.Sprintf("%v m from its frame", away), fmt.Sprintf("at most %v", maxMeshExtent))
		}
	}
	return nil
}

// CreateTrigger adds a box that fills [World.TriggerEvents]. Wheels, rays and bodies pass through it.
func (w *World) CreateTrigger(box Trigger) (jolt.Body, error) {
	recipe := staticRecipe(Vec3{box.X, box.Y, box.Z}, box.Rotation, 0)
	recipe.Layer = layerTrigger
	return w.addProp(box.validate(), prop{recipe: recipe, shape: boxRecipe(box.HX, box.HY, box.HZ)})
}

// SetBodySurface says what wheels find on a body. The empty surface leaves that to SurfaceAt.
func (w *World) SetBodySurface(body jolt.Body, surface Surface) error {
	record, err := w.find(body)
	if err != nil {
		return err
	}
	if record == nil {
		return newValueError("SetBodySurface.body", body.ID(), "a body made by this world's helpers")
	}
	if surface != "" {
		c := checker{record: "SetBodySurface"}
		if c.surface("surface", surface); c.err != nil {
			return c.err
		}
	}
	record.surface = surface
	return nil
}
