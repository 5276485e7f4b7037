//go:build ignore

package jolt

import (
	"fmt"

	"github.com/joltgen/joltgen/out/go/internal/native"
)

func checkNewGroupFilter(subGroups int, apart []SubGroupPair) error {
	for i, pair := range apart {
		if pair.A == pair.B || min(pair.A, pair.B) < 0 || max(pair.A, pair.B) >= subGroups {
			return invalid(indexed("apart", i), pair, fmt.Sprintf("two different sub-groups from 0 to %d", subGroups-1))
		}
	}
	return nil
}

// A group filter keeps its number of sub-groups in the parts field.
func afterNewGroupFilter(ptr native.Ptr, subGroups int, _ []SubGroupPair) (*GroupFilter, error) {
	return newGroupFilter(ptr, &call{parts: subGroups}), nil
}

func (g *CollisionGroup) check(*call) error {
	filter := g.Filter.shared()
	switch {
	case filter == nil && g.SubGroup != 0:
		return invalid("SubGroup", g.SubGroup, "0 without a Filter")
	case filter == nil:
		return nil
	case g.ID == 0:
		return invalid("ID", g.ID, "above 0 with a Filter")
	case g.SubGroup >= filter.parts:
		return invalid("SubGroup", g.SubGroup, fmt.Sprintf("one of the filter's %d sub-groups", filter.parts))
	}
	return nil
}
