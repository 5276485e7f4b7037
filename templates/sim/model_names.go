package sim

import (
	"fmt"
	"slices"
)

// Exporters and GLTFLoader rename things: they add numbers to copies, and change some characters. So a name that a
// game gives also stands for what those make of it.

// nameList finds which of a game's names a node or a material has.
type nameList struct {
	names [][]byte
	// found holds each answer so far, plus 2.
	found map[string]int
}

func newNameList(field string, names []string) (*nameList, error) {
	if len(names) > maxModelNames {
		return nil, valueError(field, listText(len(names)), fmt.Sprintf("at most %d names", maxModelNames))
	}
	list := &nameList{found: map[string]int{}}
	for _, name := range names {
		if name == "" || !isUnicode(name) {
			return nil, valueError(field, "holding "+quote(name), "names")
		}
		list.names = append(list.names, plainName(name))
	}
	return list, nil
}

// plainName has _ for a space, and lacks the characters that GLTFLoader drops.
func plainName(name string) []byte {
	given, length := bytesOf(name), 0
	plain := make([]byte, len(given))
	for _, letter := range given {
		switch letter {
		case '[', ']', '.', ':', '/':
		case ' ', '\t':
			plain[length] = '_'
			length++
		default:
			plain[length] = letter
			length++
		}
	}
	return plain[:length]
}

// isCopySuffix is true for "", and for a row of suffixes such as "_2", "_instance_0" and Blender's ".001".
func isCopySuffix(rest []byte) bool {
	instance := bytesOf("_instance_")
	for at := 0; at < len(rest); {
		least := 1
		switch {
		case slices.Equal(rest[at:min(at+len(instance), len(rest))], instance):
			at += len(instance)
		case rest[at] == '_':
			at++
		default:
			least = 3
		}
		start := at
		for at < len(rest) && rest[at] >= '0' && rest[at] <= '9' {
			at++
		}
		if at-start < least {
			return false
		}
	}
	return true
}

// closeness is 0 unless the name fits the pattern. A longer pattern is closer, and one with a * less so.
func closeness(pattern, name []byte) int {
	length := len(pattern)
	isOpen := length > 0 && pattern[length-1] == '*'
	if isOpen {
		length--
	}
	switch {
	case length > len(name) || !slices.Equal(pattern[:length], name[:length]):
		return 0
	case isOpen:
		return 2*length + 1
	case length > 0 && isCopySuffix(name[length:]):
		return 2*length + 2
	}
	return 0
}

// find gives the index of the closest name, or -1.
func (l *nameList) find(name string) int {
	if len(l.names) == 0 || name == "" {
		return -1
	}
	if l.found[name] == 0 {
		plain, best, most := plainName(name), -1, 0
		for i, pattern := range l.names {
			if score := closeness(pattern, plain); score > most {
				best = i
				most = score
			}
		}
		l.found[name] = best + 2
	}
	return l.found[name] - 2
}

func (l *nameList) has(name string) bool { return l.find(name) >= 0 }
