//go:build ignore

package netplay

import (
	"github.com/joltgen/joltgen/out/go/driving"
	"github.com/joltgen/joltgen/out/go/jolt"
)

func (p *kitPhysics) shape(shape *driving.Shape, err error) *driving.Shape {
	p.ok(err)
	return shape
}

func (p *kitPhysics) shapeOf(prop *Prop) *driving.Shape {
	switch prop.Shape {
	case Box:
		return p.shape(p.world.BoxShape(prop.HX, prop.HY, prop.HZ))
	case Sphere:
		return p.shape(p.world.SphereShape(prop.Radius))
	case Cylinder:
		return p.shape(p.world.CylinderShape(prop.HY, prop.Radius))
	case Capsule:
		return p.shape(p.world.CapsuleShape(prop.HY, prop.Radius))
	default:
		return p.shapes[prop.Shape]
	}
}

func placeOf(prop *Prop, rotation *Quat) driving.Pose {
	return poseOf(&Vec3{prop.X, prop.Y, prop.Z}, rotation)
}

func (p *kitPhysics) addHull(name Shape, points []Vec3) {
	p.shapes[name] = p.shape(p.world.HullShape(kitPoints(points)))
}

func (p *kitPhysics) addCompound(name Shape, parts []ShapePart) {
	placed := make([]driving.PlacedShape, len(parts))
	for i, part := range parts {
		placed[i] = driving.PlacedShape{Shape: p.shapeOf(&part.Prop), Pose: placeOf(&part.Prop, &part.Rotation)}
	}
	p.shapes[name] = p.shape(p.world.CombineShapes(placed))
}

func hitOf(hit driving.RayHit, isHit bool) Hit {
	if !isHit {
		return Hit{Body: None}
	}
	return Hit{int(hit.Body.ID()), hit.Distance, Vec3(hit.Point), Vec3(hit.Normal)}
}

func (p *kitPhysics) castRay(from, direction *Vec3, length float64, ignore int, out *Hit) {
	// A ray that is not finite misses, as in JS.
	hit, isHit, _ := p.world.CastRay(driving.Vec3(*from), driving.Vec3(*direction), length, p.body(ignore))
	*out = hitOf(hit, isHit)
}

func (p *kitPhysics) castShape(probe *Prop, rotation *Quat, direction *Vec3, length float64, ignore int, out *Hit) {
	hit, isHit, err := p.world.CastShape(p.shapeOf(probe), placeOf(probe, rotation), driving.Vec3(*direction), length, p.body(ignore))
	*out = hitOf(hit, p.answer(isHit, err))
}

func (p *kitPhysics) overlap(probe *Prop, rotation *Quat) (ids []int) {
	bodies, err := p.world.OverlapShape(p.shapeOf(probe), placeOf(probe, rotation), jolt.Body{})
	p.ok(err)
	for _, body := range bodies {
		ids = append(ids, int(body.ID()))
	}
	return ids
}
