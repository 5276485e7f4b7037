package driving_test

import (
	"bytes"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"math"
	"os/exec"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"
)

var joltBuild = flag.String("jolt", "debug", "the JS kit's build of Jolt: debug finds asserts, and release is faster")

// args holds what JSON can, and numbers that are not finite.
type args = map[string]any

// action is one call, to be made in both kits.
type action struct {
	Op string `json:"op"`
	// On is the kind of thing that it acts on, or empty for the world. At says which of the last few.
	On   string `json:"on,omitempty"`
	At   int    `json:"at"`
	Args any    `json:"args"`
	// Inside is made from within this call, by the callback that its Via names.
	Inside *action `json:"inside,omitempty"`
	Via    string  `json:"via,omitempty"`
	// MustRefuse has the JS side check that the call keeps no memory.
	MustRefuse bool `json:"mustRefuse,omitempty"`
}

type outcome struct {
	Op      string
	Refusal string
	Values  []float64
	// Bytes is a snapshot, which may differ between the kits in padding.
	Bytes []byte
	// Hash is the state after it, or 0 for an action inside another.
	Hash   uint32
	action action
}

type script struct {
	name    string
	actions []action
}

// played is a script with what each kit made of it.
type played struct {
	script
	inGo, inJS []outcome
}

func (o outcome) String() string {
	return fmt.Sprintf("%s gave %v, refusal %q, hash %d", o.Op, o.Values, o.Refusal, o.Hash)
}

func (a action) MarshalJSON() ([]byte, error) {
	type plain action
	a.Args = rewrite(a.Args, func(leaf any) any {
		if number, ok := leaf.(float64); ok && (math.IsNaN(number) || math.IsInf(number, 0)) {
			return args{"number": strings.Replace(fmt.Sprint(number), "Inf", "Infinity", 1)}
		}
		return leaf
	})
	return json.Marshal(plain(a))
}

// rewrite copies a tree of maps and lists.
func rewrite(value any, change func(leaf any) any) any {
	switch value := value.(type) {
	case args:
		copied := args{}
		for key, item := range value {
			copied[key] = rewrite(item, change)
		}
		return copied
	case []any:
		copied := []any{}
		for _, item := range value {
			copied = append(copied, rewrite(item, change))
		}
		return copied
	}
	return change(value)
}

// assign is json.Unmarshal for values that JSON cannot hold. It returns false where Go's types
// would have stopped the value at compile time.
func assign(to reflect.Value, value any) bool {
	if value == nil {
		to.SetZero()
		return slices.Contains([]reflect.Kind{reflect.Pointer, reflect.Slice, reflect.String}, to.Kind())
	}
	if to.Kind() == reflect.Pointer {
		to.Set(reflect.New(to.Type().Elem()))
		return assign(to.Elem(), value)
	}
	fits := true
	switch value := value.(type) {
	case args:
		for key, item := range value {
			if to.Kind() == reflect.Map {
				entry := reflect.New(to.Type().Elem()).Elem()
				fits = assign(entry, item) && fits
				to.SetMapIndex(reflect.ValueOf(key).Convert(to.Type().Key()), entry)
			} else {
				fits = to.Kind() == reflect.Struct && assign(to.FieldByNameFunc(func(name string) bool { return strings.EqualFold(name, key) }), item) && fits
			}
		}
	case []any:
		part := to.Field
		if to.Kind() == reflect.Slice {
			to.Set(reflect.MakeSlice(to.Type(), len(value), len(value)))
			part = to.Index
		} else if to.Kind() != reflect.Struct || to.NumField() != len(value) {
			return false
		}
		for i, item := range value {
			fits = assign(part(i), item) && fits
		}
	default:
		given := reflect.ValueOf(value)
		isNumber := given.CanFloat() || given.CanInt()
		if isNumber != (to.CanFloat() || to.CanInt() || to.CanUint()) || !given.CanConvert(to.Type()) {
			return false
		}
		to.Set(given.Convert(to.Type()))
		fits = to.CanFloat() || to.Convert(given.Type()).Equal(given)
	}
	return fits
}

// playInBoth returns the scripts on which the kits agree. The JS side also
// fails a script on an assert, a trap, a NaN or a leaked byte.
func playInBoth(t *testing.T, scripts []script) []played {
	t.Helper()
	var lists [][]action
	for _, s := range scripts {
		lists = append(lists, s.actions)
	}
	ctx := t.Context()
	if deadline, ok := t.Deadline(); ok {
		var cancel func()
		ctx, cancel = context.WithDeadline(ctx, deadline.Add(-5*time.Second))
		defer cancel()
	}
	var stdout, stderr bytes.Buffer
	node := exec.CommandContext(ctx, "node", "../js/replay.js", *joltBuild)
	node.Stdin, node.Stdout, node.Stderr = bytes.NewReader(must(json.Marshal(lists))), &stdout, &stderr
	check(t, node.Start())
	var all, agreed []played
	for _, s := range scripts {
		all = append(all, played{script: s, inGo: playInGo(s.actions)})
	}
	exit := node.Wait()

	lines := json.NewDecoder(&stdout)
	for _, p := range all {
		var line struct {
			Outcomes []outcome
			Fault    string
		}
		if err := lines.Decode(&line); err != nil {
			t.Fatalf("%s: Node stopped or hung: %v\n%s", p.name, exit, &stderr)
		}
		p.inJS = line.Outcomes
		if line.Fault != "" {
			t.Errorf("%s: JS, %s", p.name, line.Fault)
		} else if difference := p.firstDifference(); difference != "" {
			t.Errorf("%s: %s", p.name, difference)
		} else {
			agreed = append(agreed, p)
		}
	}
	return agreed
}

func (p played) firstDifference() string {
	for i := range min(len(p.inGo), len(p.inJS)) {
		a, b := p.inGo[i], p.inJS[i]
		isRefused := a.Refusal != ""
		if a.Op != b.Op || isRefused != (b.Refusal != "") || a.Hash != b.Hash || !isRefused && !slices.Equal(a.Values, b.Values) {
			return fmt.Sprintf("outcome %d differs: %.600s\nGo: %v\nJS: %v", i, must(json.Marshal(a.action)), a, b)
		}
	}
	if len(p.inGo) != len(p.inJS) {
		return fmt.Sprintf("Go has %d outcomes and JS has %d", len(p.inGo), len(p.inJS))
	}
	return ""
}
