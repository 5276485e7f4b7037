package report

import (
	_ "embed"
	"html/template"
	"io"
	"math"
	"strings"
)

//go:embed page.html
var pageText string

var page = template.Must(template.New("report").Parse(pageText))

// IsPage reports whether a file is one that WritePage wrote. It knows them by their start, up to the
// title, so that part of page.html must not change.
func IsPage(file []byte) bool {
	head, _, _ := strings.Cut(pageText, "{{")
	return strings.HasPrefix(strings.ReplaceAll(string(file), "\r\n", "\n"), head)
}

// stop is one surface's pair of bars. The lengths are percentages of the longest stop.
type stop struct {
	Surface                    string
	Tuned, Default             float64
	TunedLength, DefaultLength float64
}

func (r *Report) stops() []stop {
	var stops []stop
	longest := 1.0
	for _, surface := range r.surfaces {
		s := stop{Surface: surface, Tuned: r.tuned.Figures["braking "+surface], Default: r.defaults.Figures["braking "+surface]}
		stops, longest = append(stops, s), max(longest, s.Tuned, s.Default)
	}
	for i, s := range stops {
		stops[i].TunedLength, stops[i].DefaultLength = math.Round(100*s.Tuned/longest), math.Round(100*s.Default/longest)
	}
	return stops
}

// WritePage writes one HTML page that loads nothing else.
func (r *Report) WritePage(w io.Writer) error {
	return page.Execute(w, map[string]any{
		"Overlays": strings.Join(r.overlayNames, ", "),
		"Warnings": r.Warnings(),
		"Changed":  r.changed,
		"IsReal":   r.isReal(),
		"Rows":     r.rows(),
		"Stops":    r.stops(),
		"Plots":    r.plots(),
	})
}
