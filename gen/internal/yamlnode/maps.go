package yamlnode

import "slices"

// Entry is one key of a map with its value.
type Entry struct {
	Name       string
	Key, Value Node
}

// Entries returns a map's entries in written order, and reports duplicate keys.
// Entries merged in with "<<" come last, unless the map has that key itself. A null is an empty map.
func (n Node) Entries() []Entry {
	if n.IsNull() {
		return nil
	}
	if !n.IsMap() {
		n.Errorf("want a map, got %s%s", n.Describe(), n.colonHint())
		return nil
	}
	var entries, merged []Entry
	firstLine := map[string]int{}
	for pair := range slices.Chunk(n.raw.Content, 2) {
		key := n.child(pair[0])
		if !key.IsScalar() {
			key.Errorf("want a name as the key, got %s", key.Describe())
			continue
		}
		name := key.raw.Value
		if line, seen := firstLine[name]; seen {
			key.Errorf("duplicate key %q (first on line %d); keep one", name, line)
			continue
		}
		firstLine[name] = key.pos.Line
		if value := n.child(pair[1]); key.raw.Tag == "!!merge" {
			merged = value.mergedEntries()
		} else {
			value.key = name
			entries = append(entries, Entry{name, key, value})
		}
	}
	for _, entry := range merged {
		if _, seen := firstLine[entry.Name]; !seen {
			firstLine[entry.Name] = entry.Key.pos.Line
			entries = append(entries, entry)
		}
	}
	return entries
}

// mergedEntries reads the value of a "<<" key: a map, or a list of maps.
func (n Node) mergedEntries() []Entry {
	sources := []Node{n}
	if n.IsList() {
		sources = n.Items()
	}
	var entries []Entry
	for _, source := range sources {
		if source.IsMap() {
			entries = append(entries, source.Entries()...)
		} else {
			source.Errorf(`"<<" merges maps, as in "<<: *name", but got %s`, source.Describe())
		}
	}
	return entries
}

// Fields is a map whose keys are all known.
type Fields struct {
	parent Node
	values map[string]Node
}

// Fields reads a map and reports each key that is not known, as an "unknown <what>".
func (n Node) Fields(what string, known ...string) Fields {
	fields := Fields{n, map[string]Node{}}
	for _, entry := range n.Entries() {
		if slices.Contains(known, entry.Name) {
			fields.values[entry.Name] = entry.Value
		} else {
			entry.Key.Errorf("unknown %s %s%s", what, quote(entry.Name), DidYouMean(entry.Name, known))
		}
	}
	return fields
}

// Get returns the value of key, or an absent node.
func (f Fields) Get(key string) Node {
	if value, ok := f.values[key]; ok {
		return value
	}
	return Node{pos: f.parent.pos, errs: f.parent.errs}
}

// Require is Get for a key that must have a value.
func (f Fields) Require(key string) Node {
	value := f.Get(key)
	if value.IsNull() {
		value.Errorf("missing %q", key)
	}
	return value
}
