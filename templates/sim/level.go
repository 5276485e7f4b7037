package sim

import (
	"cmp"
	"math"
	"slices"
	"strconv"
)

// LevelConfig says how a model becomes a level. The zero value makes all of it solid.
//
// A name also stands for numbered copies, such as "Grass.001" and "Grass_2". One that ends in * stands for all that
// start like it.
type LevelConfig struct {
	// Materials gives a surface to each material that it names. It comes before the model's own surfaces.
	Materials map[string]Surface
	// Skip names nodes and materials to leave out. If Only names any, all else is left out too.
	Skip, Only []string
	// Surface is what wheels find where nothing names a surface. The empty name leaves that to SurfaceAt.
	Surface Surface
	// Friction is for bodies that slide on it. Nil is the world's StaticFriction.
	Friction *float64
	// Tag is your own name for the body. Snapshots keep it.
	Tag string
}

// levelPart is a placed part with what it is sorted by.
type levelPart struct {
	part        *placedPart
	area        float64
	hash, names int
}

func newLevelPart(part *placedPart) *levelPart {
	size, hash := part.bounds.high.minus(part.bounds.low), uint32(0)
	for _, value := range part.coords {
		hash = (hash ^ hash>>15 ^ uint32(floorToInt(float64(value*weldsPerMetre)))) * 2654435761
	}
	return &levelPart{part, float64(size.X * size.Z), int(hash), checksum(bytesOf(string(part.surface)))}
}

// compareParts puts what should be felt last, as compareLevels does. It goes by content alone, so the order of a
// model's nodes changes nothing.
func compareParts(a, b *levelPart) int {
	switch {
	case a.part.surface == "" && b.part.surface != "":
		return -1
	case a.part.surface != "" && b.part.surface == "":
		return 1
	case a.area != b.area:
		return cmp.Compare(b.area, a.area)
	case a.hash != b.hash:
		return cmp.Compare(a.hash, b.hash)
	}
	return cmp.Compare(a.names, b.names)
}

// levelPlan is a level that is ready to be built.
type levelPlan struct {
	label  string
	parts  []*levelPart
	origin Vec3
	// key is a checksum of the triangles and their surfaces, so that a snapshot fits only the same level.
	key       string
	triangles int
	isMixed   bool
}

func checkLevelConfig(label string, o *LevelConfig) error {
	switch {
	case !isUnicode(o.Tag):
		return valueError(label+"."+spell("tag"), quote(o.Tag), "valid Unicode")
	case !isUnicode(string(o.Surface)):
		return valueError(label+"."+spell("surface"), quote(string(o.Surface)), "valid Unicode")
	}
	return checkNumber(label, spell("friction"), numberOr(o.Friction, 0), 0, maxFriction)
}

// planLevel takes the keys of the config's materials, in the order of their bytes.
func planLevel(label string, model *Model, o *LevelConfig, materialNames []string) (*levelPlan, error) {
	skip, skipErr := newNameList(label+"."+spell("skip"), o.Skip)
	only, onlyErr := newNameList(label+"."+spell("only"), o.Only)
	materials, materialsErr := newNameList(label+"."+spell("materials"), materialNames)
	if err := either(either(checkLevelConfig(label, o), skipErr), either(onlyErr, materialsErr)); err != nil {
		return nil, err
	}
	placed, err := placeModel(label, model, unmoved(), skip, only, maxLevelTriangles)
	if err != nil {
		return nil, err
	}
	bounds := boundsOf(placed.parts)
	size, middle := bounds.high.minus(bounds.low), bounds.middle()
	if widest := max(size.X, size.Y, size.Z); widest > 2*maxMeshExtent {
		return nil, valueError(placed.label, numberText(widest)+" m across", "at most "+numberText(2*maxMeshExtent)+" m; skip the sky, or make several levels of it")
	}
	plan := &levelPlan{label: placed.label, origin: Vec3{math.Floor(middle.X), math.Floor(middle.Y), math.Floor(middle.Z)}}
	for _, part := range placed.parts {
		if at := materials.find(part.material); at >= 0 {
			part.surface = o.Materials[materialNames[at]]
		}
		if !isUnicode(string(part.surface)) {
			return nil, valueError(placed.label+": a surface", quote(string(part.surface)), "valid Unicode")
		}
		plan.parts = append(plan.parts, newLevelPart(part))
		plan.triangles += len(part.coords) / 9
		plan.isMixed = plan.isMixed || part.surface != placed.parts[0].surface
	}
	slices.SortStableFunc(plan.parts, compareParts)
	digest := newBuffer()
	for _, part := range plan.parts {
		digest.addF64(float64(part.hash))
		digest.addI32(part.names)
	}
	plan.key = "level " + strconv.Itoa(int(uint32(checksum(digest.from(0)))))
	return plan, nil
}

// weldParts also gives the surface map, or nil if all parts have one surface.
func (p *levelPlan) weldParts() (*levelMesh, *surfaceMap) {
	m, surfaces := newLevelMesh(p.triangles), &surfaceMap{}
	var corners []int
	for _, sorted := range p.parts {
		part := sorted.part
		for at := 0; at < len(part.coords); at += 9 {
			a := m.vertexAt(part.corner(at).minus(p.origin))
			b := m.vertexAt(part.corner(at + 3).minus(p.origin))
			c := m.vertexAt(part.corner(at + 6).minus(p.origin))
			before := len(m.corners)
			if m.addUnlessSliver(a, b, c); p.isMixed && len(m.corners) > before {
				corners = append(corners, a, b, c)
				surfaces.surfaces = append(surfaces.surfaces, part.surface)
			}
		}
	}
	if !p.isMixed {
		return m, nil
	}
	coords := make([]float32, 3*len(corners))
	for corner, vertex := range corners {
		putPoint(coords, corner, &m.points[vertex])
	}
	surfaces.plant(coords)
	return m, surfaces
}

// addLevel is no method of the world, so that a game which never calls it does not bundle it.
func addLevel(w *world, label string, model *Model, o *LevelConfig, materialNames []string) (int, error) {
	plan, err := planLevel(label, model, o, materialNames)
	if err != nil {
		return noBody, err
	}
	recipe, surface := w.fixedRecipe(plan.origin, Quat{W: 1}, o.Friction), o.Surface
	recipe.Shape.MeshKey = plan.key
	if only := plan.parts[0].part.surface; !plan.isMixed && only != "" {
		surface = only
	}
	return w.addProp(&prop{recipe, surface, o.Tag, false, func() (*shape, error) { return buildLevel(w, plan) }})
}
