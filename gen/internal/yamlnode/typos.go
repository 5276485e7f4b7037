package yamlnode

import (
	"regexp"
	"slices"

	"gopkg.in/yaml.v3"
)

var (
	wholePart    = regexp.MustCompile(`^[-+]?\d+$`)
	fractionPart = regexp.MustCompile(`^\d+([eE][-+]?\d+)?( *[^\d.\s].*)?$`)
	tightColon   = regexp.MustCompile(`^\w+(:\S|:\x{a0}| *=)`)
)

// findTypos reports what is valid YAML but not what its writer meant. It also corrects each typo
// in the tree where it can, so that one typo does not cause more errors later.
func (n Node) findTypos() {
	if n.raw.Style&yaml.TaggedStyle != 0 && !slices.Contains([]string{"!!str", "!!int", "!!float", "!!bool", "!!map", "!!seq"}, n.raw.Tag) {
		n.Errorf("the tag %s is not supported; remove it, or put the value in quotes", quote(n.raw.Tag))
	}
	if n.raw.Style&yaml.FlowStyle != 0 {
		if n.IsMap() {
			n.fixFlowMap()
		} else {
			n.fixFlowList()
		}
	}
	for _, raw := range n.raw.Content {
		if raw.Kind != yaml.AliasNode {
			n.child(raw).findTypos()
		}
	}
}

// fixFlowMap finds {long: 0,55} and {long:0.55}, which both read as a key with no value.
func (n Node) fixFlowMap() {
	var kept []*yaml.Node
	for pair := range slices.Chunk(n.raw.Content, 2) {
		key, bare := pair[0], isEmpty(pair[1])
		switch {
		case bare && len(kept) > 0 && splitByComma(kept[len(kept)-1], key) && joinThousands(kept[len(kept)-1], key):
		case bare && len(kept) > 0 && splitByComma(kept[len(kept)-1], key):
			whole := kept[len(kept)-1]
			n.child(whole).Errorf("%s,%s has a comma in it%s", whole.Value, key.Value, commaFix(whole.Value, key.Value))
			whole.Value += "." + key.Value
		case bare && key.Style == 0 && tightColon.MatchString(key.Value):
			n.child(key).Errorf("%s has no value%s", quote(key.Value), n.child(key).colonHint())
		default:
			kept = append(kept, pair...)
		}
	}
	n.raw.Content = kept
}

// fixFlowList finds [2,66, 1,78]. A comma with no space after it counts as a decimal comma only when
// the list's other commas have a space, so [2,3,1] is three numbers.
func (n Node) fixFlowList() {
	items := n.raw.Content
	var suspects []int
	for i := 1; i < len(items); i++ {
		if !adjoins(items[i-1], items[i]) {
			continue
		}
		if !splitByComma(items[i-1], items[i]) || len(suspects) > 0 && suspects[len(suspects)-1] == i-1 {
			return
		}
		suspects = append(suspects, i)
	}
	if len(items) == 2 {
		return
	}
	for _, i := range suspects {
		whole, fraction := items[i-1], items[i]
		if items[i] = nil; !joinThousands(whole, fraction) {
			format := "%s,%s looks like a decimal comma; write %[1]s.%[2]s for one number, or add a space for two"
			if mayGroupThousands(whole.Value, fraction.Value) {
				format = "%s,%s has a comma in it; write %[1]s%[2]s, or %[1]s.%[2]s if the comma is a decimal one, or add a space for two numbers"
			}
			n.child(whole).Errorf(format, whole.Value, fraction.Value)
			whole.Value += "." + fraction.Value
		}
	}
	n.raw.Content = slices.DeleteFunc(items, func(item *yaml.Node) bool { return item == nil })
}

// CommaHint says how to correct a list that has more values than wanted, if its commas may have cut numbers in two.
// It starts with "; ", or gives "".
func (n Node) CommaHint(wanted int) string {
	for i := 1; len(n.raw.Content) > wanted && i < len(n.raw.Content); i++ {
		if whole, rest := n.raw.Content[i-1], n.raw.Content[i]; splitByComma(whole, rest) {
			return "; the comma in " + whole.Value + "," + rest.Value + " was read as the start of a new value, so put a space after the commas between values, and only those"
		}
	}
	return ""
}

// joinThousands mends a figure such as 1,060 kg, which YAML cut in two. It reports whether it was one.
func joinThousands(first, rest *yaml.Node) bool {
	text := first.Value + "," + rest.Value
	_, ok := ungrouped(text)
	if ok {
		first.Value, first.Tag = text, "!!str"
	}
	return ok
}

// adjoins reports whether only a comma stands between two unquoted scalars.
func adjoins(a, b *yaml.Node) bool {
	return a.Kind == yaml.ScalarNode && b.Kind == yaml.ScalarNode && a.Style == 0 && b.Style == 0 &&
		a.Line == b.Line && a.Column+len(a.Value)+1 == b.Column
}

func splitByComma(whole, fraction *yaml.Node) bool {
	return adjoins(whole, fraction) && wholePart.MatchString(whole.Value) && fractionPart.MatchString(fraction.Value)
}

// colonHint says how to correct text that is nearly a key with its value.
func (n Node) colonHint() string {
	if n.IsScalar() && tightColon.MatchString(n.raw.Value) {
		return `; write "key: value", with a colon and a plain space`
	}
	return ""
}
