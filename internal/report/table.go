package report

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
)

// figure is a row of the table.
type figure struct {
	key, label, unit string
	decimals         int
}

func (r *Report) figures() []figure {
	figures := []figure{
		{"timeTo50", "0 to 50 km/h", "s", 1},
		{"timeTo100", "0 to 100 km/h", "s", 1},
		{"topSpeed", "Top speed", "km/h", 1},
	}
	if _, isFast := r.tuned.Figures["timeTo100"]; r.isReal() && !isFast {
		figures = slices.Insert(figures, 0, figure{"timeTo25", "0 to 25 km/h", "s", 1})
	}
	if r.isReal() {
		figures = append(figures, figure{"skidPad", "Skid-pad grip", "g", 2})
	}
	for _, surface := range r.surfaces {
		figures = append(figures, figure{"braking " + surface, "100 to 0 km/h on " + printable(surface), "m", 1})
	}
	return append(figures,
		figure{"turningRadius", "Turning radius at 3 m/s", "m", 2},
		figure{"tilt", "Tilt at full lock", "deg", 1},
		figure{"rollPeak", "Roll after a kick", "deg", 2},
		figure{"rollLeft", "Roll left 4 s later", "deg", 2},
		figure{"restHeight", "Rest height", "m", 2},
		figure{"travelLeft", "Spring travel left at rest", "%", 0},
		figure{"creep", "Creep in 20 s on 15 deg", "mm", 0},
		figure{"sway", "Trailer sway at 50 km/h", "deg", 1},
	)
}

// printable keeps a name from an overlay to one line of plain text.
func printable(name string) string {
	if strings.ContainsFunc(name, func(c rune) bool { return !strconv.IsPrint(c) }) {
		return strconv.Quote(name)
	}
	return name
}

// row is a figure as text. A dash is a figure that was not reached, and Why gives the reason.
type row struct{ Label, Unit, Tuned, Estimate, Default, Change, Why string }

// whyMissing says why a run has no figure under key.
func (o outcome) whyMissing(key string) string {
	stayedHitched, didHitch := o.Figures["stayedHitched"]
	switch {
	case strings.HasPrefix(key, "timeTo"):
		return fmt.Sprintf("reached only %.1f km/h in %.0f s", o.Figures["topSpeed"], o.Figures["launchSeconds"])
	case strings.HasPrefix(key, "braking "):
		return "still rolled after 60 s"
	case key == "turningRadius":
		return "did not come round in 120 s"
	case key == "sway" && o.Figures["tooSmallToTow"] == 1:
		return "is too small to tow the trailer"
	case key == "sway" && o.Figures["noFifthWheel"] == 1:
		return "has no room for a semi-trailer, which needs a vehicle like tractorUnit"
	case key == "sway" && o.Figures["trailerMisfit"] == 1:
		return "has a trailer that does not fit its vehicle"
	case key == "sway" && !didHitch:
		return "could not hitch the trailer"
	case key == "sway" && stayedHitched == 0:
		return "lost the trailer"
	case key == "sway":
		return "could not tow at 50 km/h"
	}
	return "gave no reading"
}

func (r *Report) whyDashes(key string) string {
	var reasons []string
	if _, has := r.tuned.Figures[key]; !has {
		reasons = append(reasons, "The tuning "+r.tuned.whyMissing(key)+".")
	}
	if surface, isBraking := strings.CutPrefix(key, "braking "); isBraking && r.newSurfaces[surface] {
		reasons = append(reasons, "The defaults have no such surface.")
	} else if _, has := r.defaults.Figures[key]; !has {
		reasons = append(reasons, "The defaults "+r.defaults.whyMissing(key)+".")
	}
	return strings.Join(reasons, " ")
}

func (r *Report) rows() []row {
	var rows []row
	for _, f := range r.figures() {
		scale := math.Pow10(f.decimals)
		// Adding 0 turns -0 into 0.
		round := func(value float64) float64 { return math.Round(value*scale)/scale + 0 }
		tuned, hasTuned := r.tuned.Figures[f.key]
		usual, hasUsual := r.defaults.Figures[f.key]
		line := row{Label: f.label, Unit: f.unit, Tuned: "-", Default: "-", Why: r.whyDashes(f.key)}
		if hasTuned {
			line.Tuned = fmt.Sprintf("%.*f", f.decimals, round(tuned))
		}
		if estimate, has := r.tuned.Estimates[f.key]; has {
			line.Estimate = fmt.Sprintf("%.*f", f.decimals, round(estimate))
		}
		if hasUsual {
			line.Default = fmt.Sprintf("%.*f", f.decimals, round(usual))
		}
		if hasTuned && hasUsual && line.Tuned != line.Default {
			line.Change = fmt.Sprintf("%+.*f", f.decimals, round(tuned)-round(usual))
		}
		rows = append(rows, line)
	}
	return rows
}

// WriteTable prints the figures, and then the warnings.
func (r *Report) WriteTable(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	write := func(label string, line row) {
		fmt.Fprintf(table, "%s\t%8s", label, line.Tuned)
		if r.isReal() {
			fmt.Fprintf(table, "\t%8s", line.Estimate)
		}
		fmt.Fprintf(table, "\t%8s\t%8s%s\n", line.Default, line.Change, strings.TrimRight("  "+line.Why, " "))
	}
	write("", row{Tuned: "tuning", Estimate: "estimate", Default: "defaults", Change: "change"})
	for _, line := range r.rows() {
		write(line.Label+" ("+line.Unit+")", line)
	}
	for _, warning := range r.Warnings() {
		fmt.Fprintf(table, "\nwarning: %s\n", warning)
	}
	return table.Flush()
}
