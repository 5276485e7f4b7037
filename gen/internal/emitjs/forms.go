package emitjs

import (
	"slices"
	"strings"

	"github.com/joltgen/joltgen/gen/internal/model"
)

// SimTypeNames renames the simulation's classes where a type that users see has their name.
// The two differ: users give a vector as an array, for example.
func SimTypeNames(kit *model.Kit) map[string]string {
	names := map[string]string{"Pose": "PoseData", "rayHit": "RayHitData", "wheel": "ChassisWheel", "joint": "JointRow", "record": "SpecRecord"}
	names["character"], names["bodyJoint"] = "CharacterRow", "BodyJointRow"
	for _, enum := range kit.Enums {
		if !enum.Internal {
			names[enum.GoName] = enum.Name + "Data"
		}
	}
	for _, record := range slices.Concat(kit.Records, kit.Tables) {
		if !record.Internal {
			names[record.GoName] = className(record)
		}
	}
	return names
}

func className(record *model.Record) string {
	if record.Internal {
		return record.Name
	}
	return record.Name + "Data"
}

// forms tells the options reader what only JS has to know of each record.
func forms(kit *model.Kit) string {
	var m module
	var tuples, required []string
	for _, record := range kit.Records {
		var names []string
		for _, field := range record.Fields {
			if field.Required() {
				names = append(names, quote(field.Name))
			}
		}
		switch {
		case record.Plain || record.Saved:
		case record.Tuple:
			tuples = append(tuples, m.value(className(record), "#sim"))
		case names != nil:
			required = append(required, "  ["+m.value(className(record), "#sim")+", ["+strings.Join(names, ", ")+"]],\n")
		}
	}
	m.printf("/** The records that are written as arrays. @type {unknown[]} */\nexport const TUPLES = [%s];\n\n", strings.Join(tuples, ", "))
	m.printf("/** The fields that have no default, by record. @type {[unknown, string[]][]} */\n")
	m.printf("export const REQUIRED_FIELDS = [\n%s];\n", strings.Join(required, ""))
	return m.text()
}
