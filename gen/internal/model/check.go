package model

import (
	"math"
	"slices"
	"strings"

	"github.com/joltgen/joltgen/gen/internal/model/bounds"
	"github.com/joltgen/joltgen/gen/internal/yamlnode"
)

// checkTables applies the rules across fields. It runs last, so that one overlay may
// move a bound and the next the value under it.
func (k *Kit) checkTables() {
	for _, table := range k.Tables {
		k.checkSiblings(table, table.Section, table.Defaults().Items)
		for _, preset := range table.Presets {
			k.checkSiblings(table, table.Section, preset.Values)
		}
	}
}

func (k *Kit) checkSiblings(record *Record, path string, values []*Value) {
	for i, field := range record.Fields {
		value, name := values[i], path+"."+field.Name
		if value == nil || value.Null || value.refused {
			continue
		}
		for _, bound := range field.Relations() {
			k.checkRelation(bound, path, field.Name, value, record.lookUp(bound.Field, values))
		}
		if field.Indexes != nil {
			k.checkIndexes(field, name, value, values[record.Index(field.Indexes.Into)])
		}
		if field.Kind == SurfaceName && record.Section != "" && !slices.Contains(k.SurfaceNames(), value.Text) {
			k.errs.Addf(value.pos, "%s is %q, want a surface that exists%s; add new ones under surfaces",
				name, value.Text, yamlnode.DidYouMean(value.Text, k.SurfaceNames()))
		}
	}
}

func (r *Record) lookUp(path string, values []*Value) *Value {
	name, axis, dotted := strings.Cut(path, ".")
	if !r.hasNumber(path) {
		return nil
	}
	value := values[r.Index(name)]
	if value == nil || value.refused {
		return nil
	}
	if dotted {
		return value.Items[slices.Index(Axes, axis)]
	}
	return value
}

// checkRelation blames whichever of the two values was written last.
func (k *Kit) checkRelation(bound bounds.Bound, path, name string, value, limit *Value) {
	if limit == nil || bound.Allows(value.Number, limit.Number) {
		return
	}
	if limit.order > value.order {
		mirrored := map[string]string{"min": "max", "max": "min", "above": "below", "below": "above"}
		name, bound = bound.Field, bounds.Bound{Key: mirrored[bound.Key], Field: name}
		value, limit = limit, value
	}
	k.errs.Addf(value.pos, "%s.%s is %s, want %s (%s); change one of the two",
		path, name, bounds.Format(value.Number), bounds.Describe([]bounds.Bound{bound}, ""), bounds.Format(limit.Number))
}

func (k *Kit) checkIndexes(field *Field, path string, list, into *Value) {
	if into == nil || into.refused {
		return
	}
	length := len(into.Items)
	if into.Null {
		length = field.Indexes.WhenNull
	}
	for i, item := range list.Items {
		for _, name := range field.Indexes.Fields {
			index := field.Record.lookUp(name, item.Items)
			if index == nil || int(index.Number) < length {
				continue
			}
			pos := index.pos
			if into.order > index.order {
				pos = into.pos
			}
			k.errs.Addf(pos, "%s[%d].%s is %d, want below %d, the number of %s; they count from 0",
				path, i, name, int(index.Number), length, field.Indexes.Into)
		}
	}
}

func (k *Kit) checkList(field *Field, path string, pos yamlnode.Pos, items []*Value) {
	var sum float64
	var previous *Value
	for i, item := range items {
		if share := field.Record.lookUp(field.SumsToOne, item.Items); share != nil {
			sum += share.Number
		}
		current := field.Record.lookUp(field.Increasing, item.Items)
		// Jolt stores float32, where two close values can become one.
		if previous != nil && float32(current.Number) <= float32(previous.Number) {
			k.errs.Addf(current.pos, "%s[%d].%s is %s, want above the one before it (%s)",
				path, i, field.Increasing, bounds.Format(current.Number), bounds.Format(previous.Number))
		}
		previous = current
	}
	if field.SumsToOne != "" && math.Abs(sum-1) > SumTolerance {
		k.errs.Addf(pos, "%s has a total %s of %.6g, want 1", path, field.SumsToOne, sum)
	}
}
