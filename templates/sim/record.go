package sim

import "math"

// A record is a struct that is generated from the spec. Its visit method shows each field to a visitor,
// and takes back what the visitor returns. So one method serves to check, to write and to read it.

const (
	maxNumber  = math.MaxFloat64
	maxInteger = 2147483647
	// absent is the length of a list that the visitor has nothing to say about.
	absent = -1
)

type record interface {
	visit(f visitor)
	// checkRules applies the rules that a field's own type and range do not cover.
	checkRules(c *checker)
}

// fieldGroup is a part of a record. The fields that snapshot format 1 had come first, and every visitor sees them.
type fieldGroup int

const (
	// storedFields are the newer fields that a snapshot stores.
	storedFields fieldGroup = iota
	// allFields adds those that do not shape the simulation, such as budgets.
	allFields
)

// visitor has a method for each type of field. A range in the unit "deg" is in degrees, for a value in radians.
type visitor interface {
	covers(group fieldGroup) bool
	// isReading reports whether it replaces values.
	isReading() bool
	number(name string, value, low, high float64, unit string) float64
	integer(name string, value, low, high int, unit string) int
	boolean(name string, value bool) bool
	text(name, value string) string
	bytes(name string, value []byte) []byte
	vec3(name string, value *Vec3, low, high float64, unit string)
	quat(name string, value *Quat)
	surfaces(name string, value map[Surface]Grip) map[Surface]Grip
	record(name string, value record)
	// present comes before a field that may be null.
	present(name string, isPresent bool) bool
	// list returns how many items follow, or absent.
	list(name string, length, least, most int) int
	item(name string, index int, value record)
	numberItem(name string, index int, value, low, high float64, unit string) float64
}

func optionalNumber(f visitor, name string, value *float64, low, high float64, unit string) *float64 {
	if !f.present(name, value != nil) {
		return nil
	}
	number := f.number(name, numberOr(value, 0), low, high, unit)
	if f.isReading() {
		return someNumber(number)
	}
	return value
}

func optionalInteger(f visitor, name string, value *int, low, high int, unit string) *int {
	if !f.present(name, value != nil) {
		return nil
	}
	return someInteger(f.integer(name, integerOr(value, 0), low, high, unit))
}

func optionalText(f visitor, name, value string) string {
	if !f.present(name, value != "") {
		return ""
	}
	return f.text(name, value)
}

func optionalVec3(f visitor, name string, value *Vec3, low, high float64, unit string) *Vec3 {
	if !f.present(name, value != nil) {
		return nil
	}
	if value == nil {
		value = &Vec3{}
	}
	f.vec3(name, value, low, high, unit)
	return value
}

func numberOr(value *float64, usual float64) float64 {
	if value == nil {
		return usual
	}
	return *value
}

func integerOr(value *int, usual int) int {
	if value == nil {
		return usual
	}
	return *value
}
