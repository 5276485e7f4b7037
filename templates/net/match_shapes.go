package netplay

import (
	"math"
	"strconv"
)

// The part of the host for hulls, compounds and queries.

// MadeShape is a hull, which has Points, or a compound, which has Parts.
type MadeShape struct {
	Shape  Shape
	Points []Vec3
	Parts  []ShapePart
}

// ShapePart is a part of a compound, at its Prop's X, Y and Z.
type ShapePart struct {
	Prop     Prop
	Rotation Quat
}

// Shape describes a hull or a compound, for drawing. It is nil for any other shape.
func (m *Match) Shape(shape Shape) *MadeShape {
	for _, made := range m.shapeList {
		if made.Shape == shape {
			return made
		}
	}
	return nil
}

// takeProp copies a prop without its angles. It refuses the call, and gives nil, if there is no such shape.
func (h *matchHost) takeProp(call string, given *Prop) *Prop {
	p := &Prop{
		Shape: given.Shape, X: given.X, Y: given.Y, Z: given.Z, HX: given.HX, HY: given.HY, HZ: given.HZ, Radius: given.Radius,
		Mass: given.Mass, IsKinematic: given.IsKinematic, IsTrigger: given.IsTrigger, Surface: given.Surface, Tag: given.Tag,
	}
	switch p.Shape {
	case "":
		p.Shape = Box
	case Box, Sphere, Cylinder, Capsule:
	default:
		if h.match.Shape(p.Shape) == nil {
			h.refuse(call, "the Shape "+string(p.Shape)+" is not Box, Sphere, Cylinder or Capsule, nor from AddHull or AddCompound")
			return nil
		}
	}
	return p
}

func (m *Match) newShape(kind string) *MadeShape {
	return &MadeShape{Shape: Shape(kind + " " + strconv.Itoa(len(m.shapeList)))}
}

func (h *matchHost) AddHull(points []Vec3) Shape {
	if !h.isStarting("AddHull") {
		return ""
	}
	m := h.match
	made := m.newShape("hull")
	made.Points = make([]Vec3, len(points))
	for i := range points {
		made.Points[i] = Vec3{points[i].X, points[i].Y, points[i].Z}
	}
	m.physics.addHull(made.Shape, made.Points)
	m.shapeList = append(m.shapeList, made)
	return made.Shape
}

func (h *matchHost) AddCompound(parts []Prop) Shape {
	if !h.isStarting("AddCompound") {
		return ""
	}
	m := h.match
	made := m.newShape("compound")
	made.Parts = make([]ShapePart, len(parts))
	for i := range parts {
		given := &parts[i]
		p := h.takeProp("AddCompound", given)
		if p == nil {
			return ""
		}
		rotation := m.rotationOf(given.Yaw, given.Pitch, given.Roll)
		made.Parts[i] = ShapePart{*p, *rotation}
	}
	m.physics.addCompound(made.Shape, made.Parts)
	m.shapeList = append(m.shapeList, made)
	return made.Shape
}

func squareOf(v *Vec3) float64 { return float64(v.X*v.X) + float64(v.Y*v.Y) + float64(v.Z*v.Z) }

// reachOf is how far a cast goes. It is 0 for a line that leads nowhere, such as the velocity of a body at rest.
func (m *Match) reachOf(direction *Vec3, length float64) float64 {
	reach := min(length, m.physics.maxRayLength())
	if scale := reach / math.Sqrt(squareOf(direction)); scale > 0 && !math.IsInf(scale, 0) {
		return reach
	}
	return 0
}

func (h *matchHost) CastRay(from, direction *Vec3, length float64, ignore int, out *Hit) {
	out.Body = None
	if reach := h.match.reachOf(direction, length); reach > 0 {
		h.match.physics.castRay(from, direction, reach, ignore, out)
	}
}

func (h *matchHost) CastShape(given *Prop, direction *Vec3, length float64, ignore int, out *Hit) {
	out.Body = None
	probe := h.takeProp("CastShape", given)
	if reach := h.match.reachOf(direction, length); probe != nil && reach > 0 {
		rotation := h.match.rotationOf(given.Yaw, given.Pitch, given.Roll)
		h.match.physics.castShape(probe, rotation, direction, reach, ignore, out)
	}
}

func (h *matchHost) Overlaps(given *Prop) []int {
	probe := h.takeProp("Overlaps", given)
	if probe == nil {
		return nil
	}
	rotation := h.match.rotationOf(given.Yaw, given.Pitch, given.Roll)
	return h.match.physics.overlap(probe, rotation)
}
