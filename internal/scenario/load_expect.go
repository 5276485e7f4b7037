package scenario

import (
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/joltgen/joltgen/gen/strictyaml"
	"github.com/joltgen/joltgen/internal/scenario/protocol"
)

func (l *loader) expectations(n strictyaml.Node) []expectation {
	var all []expectation
	for _, entry := range n.Entries() {
		m := parseMeasure(entry.Name)
		if summaries[m.summary] == nil {
			entry.Key.Errorf("unknown summary %q, want one of %s", m.summary, strings.Join(slices.Sorted(maps.Keys(summaries))[1:], ", "))
		} else if known := l.plan.quantities(); !slices.Contains(known, m.quantity) {
			entry.Key.Errorf("unknown quantity %q%s", m.quantity, l.hint(m.quantity, known))
		} else {
			all = append(all, expectation{entry.Key.Pos().String(), m, l.bounds(m, entry.Value)})
		}
	}
	return all
}

func (l *loader) hint(quantity string, known []string) string {
	if len(l.plan.Trailers) == 0 && (strings.HasPrefix(quantity, "trailer.") || slices.Contains(hitchColumns, quantity)) {
		return "; the scenario has no trailer"
	}
	return strictyaml.DidYouMean(quantity, known)
}

func (l *loader) bounds(m measure, n strictyaml.Node) []bound {
	if !n.IsMap() {
		return []bound{l.bound(m, "is", n)}
	}
	problems := l.errs.Len()
	relations := []string{"is", "min", "above", "max", "below"}
	fields := n.Fields("bound", append(relations, "within")...)
	var bounds []bound
	for _, relation := range relations {
		if value := fields.Get(relation); value.Present() {
			bounds = append(bounds, l.bound(m, relation, value))
		}
	}
	if within := fields.Get("within"); within.Present() && !fields.Get("is").Present() {
		within.Errorf(`"within" needs "is"`)
	} else if within.Present() {
		bounds[0].widen(m, within)
	}
	if len(bounds) == 0 && l.errs.Len() == problems {
		n.Errorf("want a bound: one of %s", strings.Join(relations, ", "))
	}
	return bounds
}

func (b *bound) widen(m measure, within strictyaml.Node) {
	text, isShare := strings.CutSuffix(within.Text(), "%")
	value, ok := strictyaml.ParseNumber(strings.TrimSpace(text))
	if converted, want := within.Quantity(m.unit()); !isShare && want == "" {
		value, ok = converted, true
	}
	switch {
	case !ok || value < 0:
		within.Errorf("want a tolerance such as 0.1 or 5%%, got %s", within.Describe())
	case isShare:
		b.withinShare = value / 100
	default:
		b.within = value
	}
	b.text += " within " + within.Text()
}

// startsAsNumber tells "60 mph" from a comparison such as "1.5 * dry".
var startsAsNumber = regexp.MustCompile(`^[-+]?[\d.][^*]*$`)

var comparison = regexp.MustCompile(`^(?:(\S+) \* )?(` + namePattern + `(?:\.` + namePattern + `)?)(?: ([-+]) (\S+))?$`)

func (l *loader) bound(m measure, relation string, n strictyaml.Node) bound {
	b := bound{relation: relation, factor: 1}
	if !n.IsScalar() || n.IsNull() {
		n.Errorf("want a value for %s, got %s", m, n.Describe())
		return b
	}
	b.text = relationWords[relation] + n.Text()
	switch value, want := n.Quantity(m.unit()); {
	case m.isFlag():
		b.offset = protocol.Flag(n.Bool())
	case m.isSurface():
		b.offset = float64(slices.Index(l.plan.Surfaces, l.surface(n, "")))
	case want == "":
		b.offset = value
	case startsAsNumber.MatchString(n.Text()):
		n.Errorf("%s is %s, want %s", m, n.Describe(), want)
	default:
		l.compare(&b, m, n)
	}
	return b
}

// compare reads a bound such as "1.5 * asphalt + 2".
func (l *loader) compare(b *bound, m measure, n strictyaml.Node) {
	match := comparison.FindStringSubmatch(n.Text())
	ok := match != nil
	if ok && match[1] != "" {
		b.factor, ok = strictyaml.ParseNumber(match[1])
	}
	if ok && match[3] != "" {
		b.offset, ok = strictyaml.ParseNumber(match[3] + match[4])
	}
	if !ok {
		n.Errorf(`want a number or a comparison such as "1.5 * name + 2", got %s`, n.Describe())
		return
	}
	other, known := l.names[match[2]]
	if !known {
		n.Errorf("no earlier case or stage is named %q%s", match[2], strictyaml.DidYouMean(match[2], slices.Sorted(maps.Keys(l.names))))
	} else if !slices.Contains(other.plan.quantities(), m.quantity) {
		n.Errorf("%q has no %s to compare with", match[2], m.quantity)
	}
	b.other = &other
}

func (l *loader) until(n strictyaml.Node) []protocol.Limit {
	var limits []protocol.Limit
	for _, entry := range n.Entries() {
		column := slices.Index(l.plan.Columns, entry.Name)
		if column < 0 {
			if slices.Contains(l.plan.quantities(), parseMeasure(entry.Name).quantity) {
				entry.Key.Errorf("%s is worked out after the run; until takes a recorded quantity, such as speedKmh or z", entry.Name)
			} else {
				entry.Key.Errorf("unknown quantity %q%s", entry.Name, l.hint(entry.Name, l.plan.Columns))
			}
			continue
		}
		lim := protocol.Limit{Column: column, Min: -math.MaxFloat64, Max: math.MaxFloat64}
		for _, b := range l.bounds(measure{"", entry.Name}, entry.Value) {
			if b.other != nil {
				entry.Value.Errorf("until takes numbers, and cannot compare with another stage")
			}
			narrow(&lim, b)
		}
		limits = append(limits, lim)
	}
	return limits
}

func narrow(l *protocol.Limit, b bound) {
	margin := b.within + b.withinShare*math.Abs(b.offset)
	switch b.relation {
	case "min":
		l.Min = max(l.Min, b.offset)
	case "max":
		l.Max = min(l.Max, b.offset)
	case "above":
		l.Min = max(l.Min, math.Nextafter(b.offset, math.MaxFloat64))
	case "below":
		l.Max = min(l.Max, math.Nextafter(b.offset, -math.MaxFloat64))
	default:
		l.Min, l.Max = max(l.Min, b.offset-margin), min(l.Max, b.offset+margin)
	}
}
