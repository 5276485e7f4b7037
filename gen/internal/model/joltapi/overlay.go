package joltapi

import (
	"regexp"
	"slices"

	"github.com/joltgen/joltgen/gen/internal/yamlnode"
)

// overlays reads the jolt sections of a user's overlays as one more topic.
func (l *loader) overlays(sections []yamlnode.Node) *Topic {
	topic := &Topic{Name: "overlay"}
	l.isOverlay = true
	for _, section := range sections {
		l.topic(topic, section)
		for _, kind := range section.Entries() {
			for _, object := range entriesIf(kind, "methods") {
				for _, method := range object.Value.Entries() {
					checkExported(method.Key)
				}
			}
			for _, entry := range entriesIf(kind, "scalars", "enums", "records", "unions", "settings", "objects", "functions") {
				checkExported(entry.Key)
			}
		}
	}
	return topic
}

func entriesIf(section yamlnode.Entry, names ...string) []yamlnode.Entry {
	if !slices.Contains(names, section.Name) {
		return nil
	}
	return section.Value.Entries()
}

var exportedName = regexp.MustCompile(`^[A-Z][A-Za-z0-9]*$`)

func checkExported(name yamlnode.Node) {
	if !exportedName.MatchString(name.Text()) {
		name.Errorf("want a Go name that starts with a capital, got %s", name.Describe())
	}
}

// extend adds fields to settings that are declared already. No shim knows of them, so they must be members of
// Jolt's own struct.
func (l *loader) extend(t *Type, entry yamlnode.Entry) {
	if t.Kind != Settings || t.Jolt == "" {
		entry.Key.Errorf("%s is not one of Jolt's own settings structs, so it cannot take more fields", t.Name)
		return
	}
	given := entry.Value.Fields("key of settings that exist", "fields").Require("fields").Entries()
	l.later = append(l.later, func() {
		for i, field := range l.fields(given) {
			checkExported(given[i].Key)
			if slices.ContainsFunc(t.Fields, func(f *Field) bool { return f.Name == field.Name }) {
				given[i].Key.Errorf("%s has the field %s already", t.Name, field.Name)
			} else if field.Extra {
				given[i].Key.Errorf("nothing would apply an extra field of %s; name a member of Jolt's struct", t.Name)
			}
			t.Fields = append(t.Fields, field)
		}
	})
}
