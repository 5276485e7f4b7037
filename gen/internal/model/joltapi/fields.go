package joltapi

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/joltgen/joltgen/gen/internal/model/bounds"
	"github.com/joltgen/joltgen/gen/internal/yamlnode"
)

var fieldKeys = append([]string{
	"type", "len", "cpp", "extra", "when", "default", "unit", "doc", "maxLength", "normalized", "minItems", "maxItems", "optional",
}, bounds.Keys...)

func number(node yamlnode.Node) float64 {
	if !node.Present() {
		return 0
	}
	n, _ := node.Number()
	return n
}

func (l *loader) fields(entries []yamlnode.Entry) []*Field {
	var fields []*Field
	for _, entry := range entries {
		f := &Field{Name: identifier(entry.Key)}
		f.Member = "m" + Upper(f.Name)
		l.describe(f, entry.Value)
		f.Rule = bounds.Describe(f.Bounds, f.Unit)
		if f.Unit == "deg" {
			for i := range f.Bounds {
				f.Bounds[i].Value *= math.Pi / 180
			}
			f.Rule += ", in radians"
		}
		fields = append(fields, f)
	}
	for _, f := range fields {
		for _, b := range f.Bounds {
			if b.Field != "" && !slices.ContainsFunc(fields, func(other *Field) bool { return other.Name == b.Field }) {
				l.errs.Addf(b.Pos, "%q is neither a number nor a field beside %s", b.Field, f.Name)
			}
		}
	}
	return fields
}

// describe reads a type's name, [a type's name], or a map with a type and its rules. An alias gives its rules first.
func (l *loader) describe(f *Field, node yamlnode.Node) {
	switch {
	case node.IsMap():
		l.rules(f, node.Fields("field key", fieldKeys...))
	case node.IsList() && len(node.Items()) == 1:
		if l.describe(f, node.Items()[0]); f.Type.Kind == List {
			node.Errorf("a list of lists needs a settings type for its items")
		}
		f.Type = &Type{Kind: List, Elem: f.Type}
	case node.Text() == "curve":
		f.Type = &Type{Kind: List, Elem: l.types["CurvePoint"], Curve: true}
	case l.aliases[node.Text()].Present():
		name, alias := node.Text(), l.aliases[node.Text()]
		delete(l.aliases, name) // An alias of itself becomes an unknown type.
		l.describe(f, alias)
		l.aliases[name] = alias
	default:
		f.Type = l.lookUp(node)
	}
}

func (l *loader) rules(f *Field, keys yamlnode.Fields) {
	l.describe(f, keys.Require("type"))
	if length := keys.Get("len"); f.Type.Kind == List {
		f.Type.Len = cmp.Or(int(number(length)), f.Type.Len)
	} else if length.Present() {
		length.Errorf("len needs a list type, such as [f32]")
	}
	f.Member = cmp.Or(identifier(keys.Get("cpp")), f.Member)
	f.Doc, f.Unit = cmp.Or(keys.Get("doc").Text(), f.Doc), cmp.Or(keys.Get("unit").Text(), f.Unit)
	f.Extra = f.Extra || keys.Get("extra").Bool()
	f.Optional = f.Optional || keys.Get("optional").Bool()
	f.Normalized = f.Normalized || keys.Get("normalized").Bool()
	f.MaxLength = cmp.Or(number(keys.Get("maxLength")), f.MaxLength)
	f.MinItems = cmp.Or(int(number(keys.Get("minItems"))), f.MinItems)
	f.MaxItems = cmp.Or(int(number(keys.Get("maxItems"))), f.MaxItems)
	for _, when := range keys.Get("when").Entries() {
		f.WhenMember, f.WhenValue = "m"+identifier(when.Key), identifier(when.Value)
	}
	if own := bounds.Read(keys); len(own) > 0 {
		f.Bounds = own
	}
	if keys.Get("default").Present() {
		f.defaultNode = keys.Get("default")
	}
}

func value(t *Type, unit string, node yamlnode.Node) *Value {
	v := &Value{}
	switch t.Kind {
	case Bool:
		v.Literal = strconv.FormatBool(node.Bool())
	case Integer:
		v.Literal = bounds.Format(number(node))
	case Float:
		n := float32(number(node))
		if unit == "deg" {
			pi := float32(math.Pi)
			n *= pi / 180 // Rounds as Jolt's DegreesToRadians does.
		}
		v.Literal = strconv.FormatFloat(float64(n), 'g', -1, 32)
	case Enum:
		i := slices.IndexFunc(t.Values, func(e EnumValue) bool { return e.Key == node.Text() })
		if i < 0 {
			node.Errorf("%s has no value %s", t.Name, node.Describe())
			break
		}
		v.Literal = t.Values[i].Name
	case Vec3, Quat:
		for _, item := range node.Items() {
			v.Items = append(v.Items, value(&Type{Kind: Float}, unit, item))
		}
		if want := map[Kind]int{Vec3: 3, Quat: 4}[t.Kind]; len(v.Items) != want {
			node.Errorf("want %d numbers", want)
		}
	case List:
		for _, item := range node.Items() {
			v.Items = append(v.Items, value(t.Elem, unit, item))
		}
	case Record, Settings:
		var names []string
		for _, f := range t.Fields {
			names = append(names, f.Name)
		}
		given := node.Fields(t.Name+" field", names...)
		for _, f := range t.Fields {
			if given.Get(f.Name).Present() {
				v.Fields = append(v.Fields, FieldValue{f, value(f.Type, f.Unit, given.Get(f.Name))})
			}
		}
	default:
		node.Errorf("a %s has no default", t.Name)
	}
	return v
}

// reservedArgs are the names that generated functions use for their own variables.
var reservedArgs = []string{"w", "c", "i", "self", "err", "raw", "dst", "out", "count", "found", "failure", "world", "result", "buffer", "ok", "b", "h", "s"}

func (l *loader) method(receiver *Type, entry yamlnode.Entry) *Method {
	keys := entry.Value.Fields("method key", "args", "returns", "appends", "cpp", "via", "needs", "doc",
		"shim", "native", "reads", "check", "after", "found", "fails", "callbacks", "restructures")
	flag := func(key string) bool { return keys.Get(key).Bool() }
	m := &Method{
		Name: identifier(entry.Key), Receiver: receiver, Args: l.fields(keys.Get("args").Entries()), Via: identifier(keys.Get("via")),
		NativeOnly: flag("native"), Reads: flag("reads"), Check: flag("check"), After: flag("after"),
		Found: flag("found"), Fails: flag("fails"), Callbacks: flag("callbacks"), Restructures: flag("restructures"),
		Shim: flag("shim") || receiver == nil,
	}
	m.Symbol, m.Cpp = m.Name, cmp.Or(identifier(keys.Get("cpp")), m.Name)
	if receiver != nil {
		m.Symbol = receiver.Name + "_" + m.Name
	}
	if l.symbols[m.Symbol] {
		entry.Key.Errorf("%s is declared twice", m.Symbol)
	}
	l.symbols[m.Symbol] = true
	if !m.NativeOnly {
		m.Doc = keys.Require("doc").Text()
	}
	m.Returns, m.Appends = l.result(keys.Get("returns")), l.result(keys.Get("appends"))
	if needs := keys.Get("needs"); needs.IsScalar() {
		m.Needs = []string{identifier(needs)}
	} else {
		for _, need := range needs.Items() {
			m.Needs = append(m.Needs, identifier(need))
		}
	}
	for _, arg := range m.Args {
		if slices.Contains(reservedArgs, arg.Name) {
			entry.Key.Errorf("the argument name %q is reserved", arg.Name)
		}
	}
	switch {
	case !m.Shim && (m.Appends != nil || m.Found || m.Fails):
		entry.Key.Errorf("appends, found and fails need shim: true")
	case m.Via == "MotionOf" && !slices.Contains(m.Needs, "moving") && !slices.Contains(m.Needs, "dynamic"):
		entry.Key.Errorf("via: MotionOf goes with needs: moving or needs: dynamic, since a static body has no motion")
	case m.Found && m.Returns == nil:
		entry.Key.Errorf("found needs returns")
	case m.After && (m.Found || m.Appends != nil):
		entry.Key.Errorf("after does not combine with found or appends")
	case m.Returns != nil && m.Returns.Kind == Handle && !m.After && !m.NativeOnly:
		entry.Key.Errorf("a method that returns a handle needs after: true, to adopt the object")
	case m.Restructures && (m.Reads || !m.InWorld()):
		entry.Key.Errorf("restructures needs a method that writes to a world")
	}
	return m
}

func (l *loader) result(node yamlnode.Node) *Type {
	if !node.Present() {
		return nil
	}
	var f Field
	if l.describe(&f, node); f.Type.Streamed() || f.Type.Kind == List {
		node.Errorf("a result cannot be settings or a list; use a record, or appends")
	}
	return f.Type
}
