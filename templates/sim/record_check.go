package sim

import (
	"fmt"
	"math"
	"slices"
)

// checkRecord returns an error for the first field that breaks a rule of the spec. label starts the field's name.
func checkRecord(label string, value record) error {
	c := &checker{}
	c.check(label, value)
	if c.field == "" {
		return nil
	}
	return valueError(c.field, c.value, c.want)
}

// checker is the visitor that keeps a record's first problem.
type checker struct {
	field, want string
	value       any
}

func (c *checker) fail(field string, value any, want string) {
	if c.field == "" {
		c.field, c.value, c.want = field, value, want
	}
}

// findsProblem reports whether a record has the first problem.
func (c *checker) findsProblem(value record) bool {
	if c.field != "" {
		return false
	}
	value.visit(c)
	value.checkRules(c)
	return c.field != ""
}

func (c *checker) check(label string, value record) {
	if c.findsProblem(value) {
		c.field = label + "." + c.field
	}
}

func (c *checker) covers(fieldGroup) bool { return true }

func (c *checker) isReading() bool { return false }

func (c *checker) present(_ string, isPresent bool) bool { return isPresent }

func (c *checker) boolean(_ string, value bool) bool { return value }

func (c *checker) bytes(_ string, value []byte) []byte { return value }

func (c *checker) record(name string, value record) {
	if c.findsProblem(value) {
		c.field = spell(name) + "." + c.field
	}
}

func (c *checker) item(name string, index int, value record) {
	if c.findsProblem(value) {
		c.field = itemName(name, index, c.field)
	}
}

func (c *checker) numberItem(name string, index int, value, low, high float64, unit string) float64 {
	if want := rangeProblem(value, low, high, unit); want != "" {
		c.fail(fmt.Sprintf("%s[%d]", spell(name), index), value, want)
	}
	return value
}

func itemName(list string, index int, field string) string {
	return fmt.Sprintf("%s[%d].%s", spell(list), index, field)
}

func rangeText(low, high float64, unit string) string {
	text := "a finite number"
	switch {
	case low > -maxNumber && high < maxNumber:
		text = "at least " + numberText(low) + " and at most " + numberText(high)
	case low > -maxNumber:
		text += ", at least " + numberText(low)
	case high < maxNumber:
		text += ", at most " + numberText(high)
	default:
		return text
	}
	if unit != "" {
		text += " " + unit
	}
	return text
}

// rangeProblem says what a number should be, or gives "" if it is in range.
func rangeProblem(value, low, high float64, unit string) string {
	if unit != "deg" {
		if value >= low && value <= high {
			return ""
		}
		return rangeText(low, high, unit)
	}
	if value >= fromDegrees(low) && value <= fromDegrees(high) {
		return ""
	}
	want := rangeText(shortRadians(low), shortRadians(high), "rad")
	if value >= low && value <= high {
		want += "; it looks like degrees, so write " + numberText(value) + " * " + spell("Math.PI") + " / 180"
	}
	return want
}

func shortRadians(degrees float64) float64 {
	return math.Floor(float64(fromDegrees(degrees)*1e4)+0.5) / 1e4
}

func (c *checker) number(name string, value, low, high float64, unit string) float64 {
	if want := rangeProblem(value, low, high, unit); want != "" {
		c.fail(spell(name), value, want)
	}
	return value
}

func (c *checker) integer(name string, value, low, high int, unit string) int {
	if value < low || value > high {
		c.fail(spell(name), value, rangeText(float64(low), float64(high), unit))
	}
	return value
}

func (c *checker) vec3(name string, value *Vec3, low, high float64, unit string) {
	c.component(name, "x", value.X, rangeProblem(value.X, low, high, unit))
	c.component(name, "y", value.Y, rangeProblem(value.Y, low, high, unit))
	c.component(name, "z", value.Z, rangeProblem(value.Z, low, high, unit))
}

func (c *checker) component(name, axis string, value float64, want string) {
	if want != "" {
		c.fail(spell(name)+"."+spell(axis), value, want)
	}
}

func isRotation(q *Quat) bool { return math.Abs(q.length()-1) <= unitTolerance }

func (c *checker) quat(name string, value *Quat) {
	if !isRotation(value) {
		c.fail(spell(name), "of length "+numberText(value.length()), "a quaternion of length 1")
	}
}

func (c *checker) text(name, value string) string {
	if !isUnicode(value) {
		c.fail(spell(name), quote(value), "valid Unicode")
	}
	return value
}

func (c *checker) surface(name string, value Surface) {
	if value == "" || !isUnicode(string(value)) {
		c.fail(spell(name), quote(string(value)), "a surface's name")
	}
}

func (c *checker) surfaces(name string, value map[Surface]Grip) map[Surface]Grip {
	for _, surface := range surfaceNames(value) {
		grip := value[surface]
		c.surface(name+" key", surface)
		c.check(spell(name)+"["+quote(string(surface))+"]", &grip)
	}
	return value
}

func (c *checker) list(name string, length, least, most int) int {
	if length < least || length > most {
		c.fail(spell(name), listText(length), fmt.Sprintf("%d to %d", least, most))
	}
	return length
}

func (c *checker) among(name, value string, known []string) {
	if slices.Contains(known, value) {
		return
	}
	want := known[0]
	for i := 1; i < len(known); i++ {
		want += " or " + known[i]
	}
	c.fail(spell(name), quote(value), want)
}

// beyond reports a value on the wrong side of a limit. The limit is another field, unless sibling is "".
func (c *checker) beyond(name string, value float64, side, sibling string, limit float64) {
	if sibling == "" {
		c.fail(spell(name), value, side+" "+numberText(limit))
	} else {
		c.fail(spell(name), value, side+" "+spell(sibling)+" ("+numberText(limit)+")")
	}
}

func (c *checker) paired(name string, length int) {
	if length%2 != 0 {
		c.fail(spell(name), listText(length), "them in pairs")
	}
}

// increasing compares as float32, in which Jolt stores a curve, and two close values can become one.
func (c *checker) increasing(name string, index int, field string, value, previous float64) {
	if float32(value) <= float32(previous) {
		c.fail(itemName(name, index, spell(field)), value, "above the one before it ("+numberText(previous)+")")
	}
}

func (c *checker) sumsToOne(name, field string, total, tolerance float64) {
	if math.Abs(total-1) > tolerance {
		c.fail(spell(name), "a list with a total "+spell(field)+" of "+numberText(total), "a total of 1")
	}
}

// index checks a field that counts into another list, which has usualLength items when it is null.
func (c *checker) index(name string, index int, field string, value int, into string, length, usualLength int) {
	if length == 0 {
		length = usualLength
	}
	if value >= length {
		c.fail(itemName(name, index, spell(field)), value, fmt.Sprintf("below %d, the number of %s", length, spell(into)))
	}
}
