package yamlnode

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// DidYouMean returns ` (did you mean "x"?)` for the known name nearest to name,
// or "" when none is near.
func DidYouMean(name string, known []string) string {
	length := utf8.RuneCountInString(name)
	best, bestDistance := "", length/3+2
	for _, candidate := range known {
		// A name this much longer cannot be near, and a very long one would be slow to compare.
		if length > 2*len(candidate)+2 {
			continue
		}
		if d := levenshtein.ComputeDistance(strings.ToLower(name), strings.ToLower(candidate)); d < bestDistance {
			best, bestDistance = candidate, d
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf(" (did you mean %q?)", best)
}
