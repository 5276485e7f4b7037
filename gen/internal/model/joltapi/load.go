package joltapi

import (
	"cmp"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/joltgen/joltgen/gen/internal/yamlnode"
)

type loader struct {
	errs      *yamlnode.Errors
	types     map[string]*Type
	aliases   map[string]yamlnode.Node
	fieldSets map[string]yamlnode.Node
	symbols   map[string]bool
	isOverlay bool
	// later holds work that needs every type's name, so that files may refer to each other in any order.
	later []func()
}

// Load reads jolt/*.yaml, and then the jolt sections of overlays. The result is usable only if no error was recorded.
func Load(spec fs.FS, overlays []yamlnode.Node, errs *yamlnode.Errors) (*API, error) {
	names, err := fs.Glob(spec, "jolt/*.yaml")
	if err != nil {
		return nil, err
	}
	l := &loader{
		errs: errs, types: builtins(), symbols: map[string]bool{},
		aliases: map[string]yamlnode.Node{}, fieldSets: map[string]yamlnode.Node{},
	}
	api, before := &API{}, errs.Len()
	for _, name := range names {
		data, err := fs.ReadFile(spec, name)
		if err != nil {
			return nil, err
		}
		topic := &Topic{Name: strings.TrimSuffix(path.Base(name), ".yaml")}
		l.topic(topic, yamlnode.Parse("spec/"+name, data, errs))
		api.Topics = append(api.Topics, topic)
	}
	if len(overlays) > 0 {
		api.Topics = append(api.Topics, l.overlays(overlays))
	}
	for _, resolve := range l.later {
		resolve()
	}
	done := map[*Type]bool{}
	for _, topic := range api.Topics {
		for _, t := range topic.Types {
			l.order(api, t, done)
		}
	}
	if errs.Len() == before {
		finish(api)
	}
	return api, nil
}

func (l *loader) topic(topic *Topic, root yamlnode.Node) {
	file := root.Fields("section", "includes", "aliases", "fieldSets", "scalars", "enums", "records", "unions", "settings", "objects", "methods", "functions")
	for _, include := range file.Get("includes").Items() {
		if !headerPath.MatchString(include.Text()) {
			include.Errorf("want a header such as Physics/Body/Body, without Jolt/ and .h, got %s", include.Describe())
		}
		topic.Includes = append(topic.Includes, include.Text())
	}
	collect(l.aliases, file.Get("aliases"))
	collect(l.fieldSets, file.Get("fieldSets"))
	for _, section := range []struct {
		name string
		read func(*Type, yamlnode.Node)
	}{{"scalars", l.scalar}, {"enums", enum}, {"records", l.record}, {"unions", union}, {"settings", l.settings}, {"objects", l.object}} {
		for _, entry := range file.Get(section.name).Entries() {
			if known := l.types[entry.Name]; known != nil && l.isOverlay && section.name == "settings" {
				l.extend(known, entry)
				continue
			} else if known != nil {
				entry.Key.Errorf("type %q is declared twice", entry.Name)
			}
			t := &Type{Name: identifier(entry.Key), declared: true, pos: entry.Key.Pos()}
			l.types[t.Name] = t
			section.read(t, entry.Value)
			topic.Types = append(topic.Types, t)
		}
	}
	l.later = append(l.later, func() {
		for _, object := range file.Get("methods").Entries() {
			receiver := l.lookUp(object.Key)
			if receiver.Kind < World {
				object.Key.Errorf("%q is not an object", object.Name)
			}
			for _, entry := range object.Value.Entries() {
				topic.Methods = append(topic.Methods, l.method(receiver, entry))
			}
		}
		for _, entry := range file.Get("functions").Entries() {
			topic.Methods = append(topic.Methods, l.method(nil, entry))
		}
	})
}

func collect(into map[string]yamlnode.Node, section yamlnode.Node) {
	for _, entry := range section.Entries() {
		if into[entry.Name].Present() {
			entry.Key.Errorf("%q is declared twice", entry.Name)
		}
		into[entry.Name] = entry.Value
	}
}

var headerPath = regexp.MustCompile(`^\w+(/\w+)*$`)

var identifierPath = regexp.MustCompile(`^[A-Za-z]\w*((::|\.)\w+)*$`)

// identifier reads a name, which keeps C++ code out of the spec. An absent node gives "".
func identifier(node yamlnode.Node) string {
	if node.Present() && !identifierPath.MatchString(node.Text()) {
		node.Errorf("want an identifier, got %s", node.Describe())
		return "Invalid"
	}
	return node.Text()
}

func joltName(node yamlnode.Node) string {
	name := identifier(node)
	if name == "" || strings.HasPrefix(name, "jg::") {
		return name
	}
	return "JPH::" + name
}

func (l *loader) lookUp(node yamlnode.Node) *Type {
	if t := l.types[node.Text()]; t != nil {
		return t
	}
	known := append(slices.Sorted(maps.Keys(l.types)), slices.Sorted(maps.Keys(l.aliases))...)
	node.Errorf("unknown type %q%s", node.Text(), yamlnode.DidYouMean(node.Text(), known))
	return builtins()["f32"]
}

func (l *loader) scalar(t *Type, node yamlnode.Node) {
	keys := node.Fields("scalar key", "type", "cpp", "check", "doc")
	base := l.lookUp(keys.Require("type"))
	if base.Kind != Integer || base.Name == "int" {
		keys.Get("type").Errorf("a scalar is u8, u32 or u64")
	}
	t.Kind, t.Native, t.C, t.Cpp = Integer, base.Native, base.C, cmp.Or(joltName(keys.Get("cpp")), base.Cpp)
	t.Doc, t.Check = keys.Require("doc").Text(), keys.Get("check").Bool()
}

func enum(t *Type, node yamlnode.Node) {
	keys := node.Fields("enum key", "cpp", "prefix", "flags", "values", "doc")
	t.Kind, t.Native, t.C, t.Jolt = Enum, "uint32", "uint32_t", joltName(keys.Get("cpp"))
	t.Cpp, t.Doc, t.Flags = "spec::"+t.Name, keys.Require("doc").Text(), keys.Get("flags").Bool()
	add := func(key, details yamlnode.Node) {
		name, more := identifier(key), details.Fields("enum value key", "cpp", "value", "doc")
		value := EnumValue{
			Key: name, Name: keys.Get("prefix").Text() + name, Value: uint32(len(t.Values)), //nolint:gosec // A handful of values.
			Cpp: cmp.Or(identifier(more.Get("cpp")), name), Doc: more.Get("doc").Text(),
		}
		if t.Flags {
			value.Value = 1 << value.Value
		}
		if more.Get("value").Present() {
			value.Value = uint32(number(more.Get("value")))
		}
		t.Values = append(t.Values, value)
	}
	if values := keys.Require("values"); values.IsMap() {
		for _, entry := range values.Entries() {
			add(entry.Key, entry.Value)
		}
	} else {
		for _, item := range values.Items() {
			add(item, keys.Get(""))
		}
	}
}

func (l *loader) record(t *Type, node yamlnode.Node) {
	keys := node.Fields("record key", "check", "include", "fields", "doc", "callback")
	t.Kind, t.Native, t.C, t.Cpp = Record, t.Name, "Jg"+t.Name, "Jg"+t.Name
	if use := keys.Get("callback"); use.Present() {
		if t.callback = use.Text(); t.callback != "reads" && t.callback != "changes" {
			use.Errorf("callback is %s, want reads or changes", use.Describe())
		}
	}
	l.structure(t, keys)
}

func union(t *Type, node yamlnode.Node) {
	t.Kind, t.Cpp, t.Doc = Union, "spec::"+t.Name, node.Fields("union key", "doc").Require("doc").Text()
}

func (l *loader) settings(t *Type, node yamlnode.Node) {
	keys := node.Fields("settings key", "cpp", "union", "check", "include", "fields", "doc")
	t.Kind, t.Cpp, t.Jolt = Settings, "spec::"+t.Name, joltName(keys.Get("cpp"))
	l.structure(t, keys)
	if name := keys.Get("union"); name.Present() {
		l.later = append(l.later, func() {
			if t.Parent = l.lookUp(name); t.Parent.Kind != Union {
				name.Errorf("%s is not a union", name.Describe())
			}
			t.Parent.Members = append(t.Parent.Members, t)
		})
	}
}

func (l *loader) structure(t *Type, keys yamlnode.Fields) {
	t.Doc, t.Check = keys.Require("doc").Text(), keys.Get("check").Bool()
	l.later = append(l.later, func() {
		var entries []yamlnode.Entry
		for _, name := range keys.Get("include").Items() {
			if !l.fieldSets[name.Text()].Present() {
				name.Errorf("unknown field set %s", name.Describe())
			}
			entries = append(entries, l.fieldSets[name.Text()].Entries()...)
		}
		t.Fields = l.fields(append(entries, keys.Get("fields").Entries()...))
		for _, f := range t.Fields {
			if t.Kind != Record {
				continue
			}
			if f.Member = f.Name; f.Type.Kind > Record && f.Type.Kind != Body {
				l.errs.Addf(t.pos, "record field %s must be a number, vector, enum, record or Body; use settings for more", f.Name)
			}
		}
	})
}

func (l *loader) object(t *Type, node yamlnode.Node) {
	keys := node.Fields("object key", "kind", "cpp", "base", "extends", "doc")
	kind, ok := map[string]Kind{"world": World, "body": Body, "handle": Handle, "shared": Shared}[keys.Require("kind").Text()]
	if !ok {
		keys.Get("kind").Errorf("kind is handle or shared")
	}
	t.Kind, t.Native, t.C, t.Jolt = kind, "Ptr", "uintptr_t", joltName(keys.Require("cpp"))
	t.Doc, t.Base, t.Cpp = keys.Get("doc").Text(), cmp.Or(joltName(keys.Get("base")), t.Jolt), t.Jolt+" *"
	switch kind {
	case Body:
		t.Native, t.C, t.Cpp = "uint32", "uint32_t", t.Jolt
	case Shared:
		t.Cpp = "const " + t.Cpp
	default:
	}
	if parent := keys.Get("extends"); parent.Present() {
		l.later = append(l.later, func() {
			if t.Parent = l.lookUp(parent); t.Parent.Kind != Handle || kind != Handle {
				parent.Errorf("only a handle extends a handle")
			}
			t.Base = t.Parent.Base
		})
	}
}

// order appends t to api.Types after all that it uses. done is false for a type whose fields are being visited.
func (l *loader) order(api *API, t *Type, done map[*Type]bool) {
	if t.Elem != nil {
		t = t.Elem
	}
	if finished, seen := done[t]; seen || !t.declared {
		if seen && !finished {
			l.errs.Addf(t.pos, "%s contains itself", t.Name)
		}
		return
	}
	done[t] = false
	for _, f := range t.Fields {
		l.order(api, f.Type, done)
	}
	for _, member := range t.Members {
		l.order(api, member, done)
	}
	done[t] = true
	api.Types = append(api.Types, t)
}

// finish reads the defaults and notes how each record is used.
func finish(api *API) {
	for _, t := range api.Types {
		for _, f := range t.Fields {
			if f.defaultNode.Present() {
				f.Default = value(f.Type, f.Unit, f.defaultNode)
			}
		}
		if t.Kind == Settings {
			mark(t, func(t *Type) { t.Checked, t.Encoded = true, true })
		}
		if t.callback != "" {
			mark(t, func(t *Type) { t.Returned = true })
		}
		if t.callback == "changes" {
			mark(t, func(t *Type) { t.Checked, t.Passed = true, true })
		}
	}
	for _, topic := range api.Topics {
		for _, m := range topic.Methods {
			if m.NativeOnly {
				continue
			}
			for _, arg := range m.Args {
				mark(arg.Type, func(t *Type) {
					t.Checked = true
					t.Encoded = t.Encoded || arg.Type.Streamed()
					t.Passed = t.Passed || arg.Type.Kind == Record
				})
			}
			returned := func(t *Type) { t.Returned = true }
			mark(m.Returns, returned)
			if m.Appends != nil && !m.Appends.Plain() {
				m.Appends.Appended = true
				for _, f := range m.Appends.Fields {
					mark(f.Type, returned)
				}
			}
		}
	}
}

func mark(t *Type, set func(*Type)) {
	if t == nil {
		return
	}
	set(t)
	mark(t.Elem, set)
	for _, f := range t.Fields {
		mark(f.Type, set)
	}
}
