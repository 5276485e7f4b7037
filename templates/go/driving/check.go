//go:build ignore

package driving

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/joltgen/joltgen/out/go/jolt"
)

// ValueError reports a setting or an argument that breaks a rule.
type ValueError = jolt.ValueError

func newValueError(field string, value any, rule string) *ValueError {
	return &ValueError{Package: "driving", Field: field, Value: value, Rule: rule}
}

// checkNumber refuses a value that is not finite, or is outside min to max. Either may be infinite.
func checkNumber(field string, value, min, max float64) error {
	if l := inUnit("").min(min).max(max); !l.allow(value) {
		return newValueError(field, value, l.wantNumber(value))
	}
	return nil
}

func checkInteger(field string, value, min, max int) error {
	if value < min || value > max {
		return newValueError(field, value, fmt.Sprintf("at least %d and at most %d", min, max))
	}
	return nil
}

func notAmong(field, value string, known []string) *ValueError {
	return newValueError(field, strconv.Quote(value), strings.Join(known, " or "))
}

// numberLimits is the range of a number. Under the unit "deg" the bounds are given in
// degrees and the number is in radians.
type numberLimits struct {
	unit              string
	low, high         float64
	lowOpen, highOpen bool
}

// inUnit allows any finite number.
func inUnit(unit string) numberLimits {
	return numberLimits{unit, math.Inf(-1), math.Inf(1), false, false}
}

func (l numberLimits) min(bound float64) numberLimits   { l.low = bound; return l }
func (l numberLimits) max(bound float64) numberLimits   { l.high = bound; return l }
func (l numberLimits) above(bound float64) numberLimits { l.low, l.lowOpen = bound, true; return l }
func (l numberLimits) below(bound float64) numberLimits { l.high, l.highOpen = bound, true; return l }

func (l numberLimits) allow(value float64) bool {
	low, high := l.low, l.high
	if l.unit == "deg" {
		low, high = fromDegrees(low), fromDegrees(high)
	}
	return (value > low || value == low && !l.lowOpen) && (value < high || value == high && !l.highOpen) && !math.IsInf(value, 0)
}

func (l numberLimits) wantNumber(value float64) string {
	var parts []string
	add := func(bound float64, open bool, ifClosed, ifOpen string) {
		if open {
			ifClosed = ifOpen
		}
		if l.unit == "deg" {
			bound = math.Round(fromDegrees(bound)*1e4) / 1e4
		}
		if !math.IsInf(bound, 0) {
			parts = append(parts, ifClosed+" "+strconv.FormatFloat(bound, 'f', -1, 64))
		}
	}
	add(l.low, l.lowOpen, "at least", "above")
	add(l.high, l.highOpen, "at most", "below")
	want := strings.Join(parts, " and ")
	switch {
	case parts == nil:
		return "a finite number"
	case math.IsInf(value, 0) && len(parts) == 1:
		return strings.TrimSpace("a finite number, " + want + " " + l.unit)
	case l.unit != "deg":
		return strings.TrimSpace(want + " " + l.unit)
	case l.allow(fromDegrees(value)):
		return fmt.Sprintf("%s rad; it looks like degrees, so write %v * math.Pi / 180", want, value)
	}
	return want + " rad"
}

// checker keeps the first problem of one record. It allocates nothing until it has one.
type checker struct {
	record, constructor string
	err                 *ValueError
}

func (c *checker) fail(field string, value any, rule string) {
	if c.err == nil {
		c.err = newValueError(c.record+"."+field, value, rule)
	}
}

// result names the constructor when the refused value is zero, as in a bare struct literal.
func (c *checker) result() error {
	if c.err == nil {
		return nil
	}
	if value := c.err.Value; c.constructor != "" && (reflect.ValueOf(value).IsZero() || value == `""`) {
		c.err.Rule, _, _ = strings.Cut(c.err.Rule, " (start from ")
		c.err.Rule += " (start from " + c.constructor + "())"
	}
	return c.err
}

func (c *checker) number(field string, value float64, l numberLimits) {
	if !l.allow(value) {
		c.fail(field, value, l.wantNumber(value))
	}
}

// integer also keeps to the 32 bits that a snapshot stores.
func (c *checker) integer(field string, value int, l numberLimits) {
	if l = l.min(max(l.low, -math.MaxInt32)).max(min(l.high, math.MaxInt32)); !l.allow(float64(value)) {
		c.fail(field, value, l.wantNumber(float64(value)))
	}
}

func (c *checker) vec3(field string, v Vec3, l numberLimits) {
	for i, component := range [...]float64{v.X, v.Y, v.Z} {
		if !l.allow(component) {
			c.fail(field+"."+"XYZ"[i:i+1], component, l.wantNumber(component))
		}
	}
}

func (c *checker) quat(field string, q Quat) {
	length := math.Sqrt(float64(q.X*q.X) + float64(q.Y*q.Y) + float64(q.Z*q.Z) + float64(q.W*q.W))
	if unit := math.Abs(length-1) <= unitTolerance; !unit {
		c.fail(field, q, "a quaternion of length 1")
	}
}

func (c *checker) among(field, value string, known ...string) {
	if !slices.Contains(known, value) {
		c.fail(field, strconv.Quote(value), strings.Join(known, " or "))
	}
}

func (c *checker) surface(field string, name Surface) {
	if name == "" || !utf8.ValidString(string(name)) {
		c.fail(field, strconv.Quote(string(name)), "a surface's name")
	}
}

// surfaces reports the bad entry that sorts first, so that the message is the same each run.
func (c *checker) surfaces(field string, grips map[Surface]Grip) {
	var worst Surface
	found := false
	for name, grip := range grips {
		entry := checker{}
		entry.surface(field, name)
		if (entry.err != nil || grip.validate() != nil) && (!found || name < worst) {
			worst, found = name, true
		}
	}
	if found {
		grip := grips[worst]
		c.surface(field+" key", worst)
		c.nested(fmt.Sprintf("%s[%q]", field, worst), grip.validate())
	}
}

// nested takes over an inner record's problem, with the field's path in place of that record's name.
func (c *checker) nested(field string, err error) {
	if err == nil {
		return
	}
	var inner *ValueError
	if errors.As(err, &inner) {
		_, rest, _ := strings.Cut(inner.Field, ".")
		c.fail(field+"."+rest, inner.Value, inner.Rule)
	}
}

func (c *checker) item(field string, i int, err error) {
	if err != nil {
		c.nested(fmt.Sprintf("%s[%d]", field, i), err)
	}
}

// listLength is the value of an error about how many items a list has.
type listLength int

func (n listLength) String() string { return fmt.Sprintf("a list of %d", int(n)) }

func (c *checker) length(field string, n, least, most int, paired bool) {
	if n < least || n > most || paired && n%2 != 0 {
		want := fmt.Sprintf("%d to %d", least, most)
		if paired {
			want += ", in pairs"
		}
		c.fail(field, listLength(n), want)
	}
}

// increasing compares as float32, in which Jolt stores a curve and two close values can become one.
func (c *checker) increasing(field string, i int, name string, value, previous float64) {
	if float32(value) <= float32(previous) {
		c.fail(fmt.Sprintf("%s[%d].%s", field, i, name), value, fmt.Sprintf("above the one before it (%v)", previous))
	}
}

func (c *checker) sumsToOne(field, name string, total, tolerance float64) {
	if math.Abs(total-1) > tolerance {
		c.fail(field, fmt.Sprintf("a list with a total %s of %v", name, total), "a total of 1")
	}
}

// beyond reports a value on the wrong side of a sibling.
func (c *checker) beyond(field string, value any, want string, sibling any) {
	c.fail(field, value, fmt.Sprintf("%s (%v)", want, sibling))
}

func (c *checker) index(field string, i int, name string, index int, into string, length int) {
	if index >= length {
		c.fail(fmt.Sprintf("%s[%d].%s", field, i, name), index, fmt.Sprintf("below %d, the number of %s", length, into))
	}
}
