package yamlnode

import (
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// unit is one way to measure a kind of quantity.
type unit struct {
	// size is in the first unit of its kind, as an exact decimal or a fraction.
	size string
	// names holds the usual spelling, then the others.
	names []string
}

func sized(size string, names ...string) unit { return unit{size, names} }

// kinds lists the units that convert to each other.
var kinds = [][]unit{
	{
		sized("1", "kg", "kgs"), sized("0.001", "g"), sized("1000", "t", "tonne", "tonnes"),
		sized("0.45359237", "lb", "lbs", "pounds"),
	},
	{
		sized("1", "m", "metres", "meters"), sized("0.001", "mm"), sized("0.01", "cm"), sized("1000", "km"),
		sized("0.0254", "in", "inch", "inches", `"`, "″"), sized("0.3048", "ft", "feet"), sized("1609.344", "mi", "mile", "miles"),
	},
	{sized("1", "m^2", "sq m"), sized("0.0001", "cm^2"), sized("0.09290304", "ft^2", "sq ft")},
	{sized("1", "m/s"), sized("5/18", "km/h", "kmh", "kph", "kmph", "km/hr"), sized("0.44704", "mph", "mi/h"), sized("0.3048", "ft/s")},
	{sized("1", "m/s^2"), sized("9.80665", "g"), sized("0.3048", "ft/s^2")},
	{sized("1", "N"), sized("1000", "kN"), sized("4.4482216152605", "lbf"), sized("9.80665", "kgf")},
	{sized("1", "N/m"), sized("1000", "N/mm", "kN/m"), sized("44482216152605/254000000000", "lb/in", "lbf/in")},
	{
		sized("1", "Nm"), sized("9.80665", "kgf-m", "kgm", "mkg"),
		sized("1.3558179483314004", "lb-ft", "lbs-ft", "lbf-ft", "ft-lb", "ft-lbs", "ft-lbf", "lb/ft", "lbs/ft", "ft/lb", "ft/lbs", "pound-feet"),
	},
	{sized("1", "W"), sized("1000", "kW"), sized("745.69987158227022", "hp", "bhp"), sized("735.49875", "PS", "cv", "ch")},
	{sized("1", "deg", "degrees", "°"), sized(degreesPerRadian, "rad", "radians")},
	{sized("1", "rad/s"), sized("0.0174532925199432957692369", "deg/s", "°/s"), sized("0.1047197551196597746154214", "rpm", "r/min", "rev/min", "1/min", "/min", "U/min")},
	{sized("1", "s", "sec", "seconds"), sized("0.001", "ms"), sized("60", "min")},
	{sized("1", "share"), sized("0.01", "%", "percent")},
}

const degreesPerRadian = "57.2957795130823208767981548"

// plain drops what differs between printings of one unit: "lb.-ft." is "lbft", and "ft²" is "ft2".
func plain(name string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '²':
			return '2'
		case unicode.In(r, unicode.Z, unicode.Pd) || strings.ContainsRune(".·⋅*^", r):
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

// find looks for the unit called name among those that convert to home. It returns nil if there is none.
func find(name, home string) (given, own *unit) {
	kind := kindOf(home)
	for i := range kind {
		if slices.ContainsFunc(kind[i].names, func(other string) bool { return plain(other) == plain(name) }) {
			given = &kind[i]
		}
		if kind[i].names[0] == home {
			own = &kind[i]
		}
	}
	return given, own
}

func kindOf(name string) []unit {
	for _, kind := range kinds {
		if slices.ContainsFunc(kind, func(u unit) bool { return u.names[0] == name }) {
			return kind
		}
	}
	return []unit{sized("1", name, strings.TrimPrefix(name, "1"))}
}

// Units lists a unit, then the others that convert to it.
func Units(home string) []string {
	names := []string{home}
	for _, u := range kindOf(home) {
		if u.names[0] != home {
			names = append(names, u.names[0])
		}
	}
	return names
}

// convert rounds once, so that "2310 mm" is the very number that "2.31" is.
func convert(number float64, from, to *unit) (float64, bool) {
	exact := func(text string) *big.Rat {
		value, _ := new(big.Rat).SetString(text)
		return value
	}
	value := exact(strconv.FormatFloat(number, 'g', -1, 64))
	converted, _ := value.Mul(value, exact(from.size)).Quo(value, exact(to.size)).Float64()
	return converted, !math.IsInf(converted, 0)
}
