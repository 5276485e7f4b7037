package model

import (
	"hash/fnv"
	"slices"
	"strings"

	"github.com/joltgen/joltgen/gen/internal/yamlnode"
)

func (k *Kit) readFormat1(root yamlnode.Node) {
	all := slices.Concat(k.Records, k.Tables)
	for _, entry := range root.Entries() {
		at := slices.IndexFunc(all, func(r *Record) bool { return r.Name == entry.Name })
		for _, item := range entry.Value.Items() {
			var field *Field
			if at >= 0 {
				field = all[at].Field(item.Text())
			}
			if field == nil || !field.Stored() {
				item.Errorf("snapshot format 1 stores %s.%s, so the spec must keep that field", entry.Name, item.Text())
				continue
			}
			all[at].Format1 = append(all[at].Format1, field)
		}
	}
}

// Newer lists the stored fields that format 1 lacks. They are stored in order of name, so that
// moving one in the spec does not change a snapshot.
func (r *Record) Newer() []*Field {
	fields := slices.DeleteFunc(slices.Clone(r.Fields), func(f *Field) bool { return !f.Stored() || slices.Contains(r.Format1, f) })
	slices.SortFunc(fields, func(a, b *Field) int { return strings.Compare(a.Name, b.Name) })
	return fields
}

// fieldTag is what a snapshot writes before a field. The simulation has the same function.
func fieldTag(name string) uint16 {
	hash := fnv.New32a()
	hash.Write([]byte(name))
	return uint16(hash.Sum32()>>16) | 1
}

// checkFieldTag refuses a field that a snapshot could take for another of its record.
func checkFieldTag(record *Record, field *Field, at yamlnode.Node) {
	for _, other := range record.Fields {
		if other.Name != field.Name && fieldTag(other.Name) == fieldTag(field.Name) {
			at.Errorf("%s and %s get the same tag in a snapshot; give the newer one another name", other.Name, field.Name)
		}
	}
}
