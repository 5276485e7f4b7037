package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// The drawing area of a plot, within the viewBox of page.html.
const (
	plotLeft, plotRight = 52.0, 464.0
	plotTop, plotBottom = 12.0, 236.0
)

// plot is a few curves, in the page's coordinates.
type plot struct {
	Title, Note, XLabel, YLabel string
	XTicks, YTicks              []tick
	Lines                       []line
	// Missing says why a curve is left out.
	Missing string
}

// series is a curve in its own units. Its class is one of page.html's.
type series struct {
	class, label string
	points       [][2]float64
}

// The room that a label of three characters takes.
const labelWidth, labelHeight = 24.0, 12.0

// line is a series as an SVG path, with its label near its end, at X and Y.
type line struct {
	Class, Label, Path string
	X, Y               float64
}

type tick struct {
	At    float64
	Label string
}

// axis reaches from one round number to another.
type axis struct{ low, high, step float64 }

func newAxis(low, high float64) axis {
	if high-low < 1e-3 {
		high = low + 1
	}
	magnitude := math.Pow10(int(math.Floor(math.Log10((high - low) / 5))))
	step := 10 * magnitude
	for _, factor := range []float64{5, 2, 1} {
		if (high-low)/(factor*magnitude) <= 7 {
			step = factor * magnitude
		}
	}
	// The slack keeps rounding noise from adding an empty step.
	const slack = 1e-3
	return axis{math.Floor(low/step+slack) * step, math.Ceil(high/step-slack) * step, step}
}

func (a axis) place(value, from, to float64) float64 {
	return math.Round(10*(from+(value-a.low)/(a.high-a.low)*(to-from))) / 10
}

func (a axis) ticks(from, to float64) []tick {
	var ticks []tick
	// Long labels would run into each other, so large numbers count in thousands or millions.
	unit, suffix := 1.0, ""
	if size := max(-a.low, a.high); size >= 1e7 {
		unit, suffix = 1e6, "M"
	} else if size >= 1e4 {
		unit, suffix = 1e3, "k"
	}
	decimals := max(0, -int(math.Floor(math.Log10(a.step/unit))))
	for i := math.Ceil(a.low/a.step - 1e-9); i <= a.high/a.step+1e-9; i++ {
		label := "0"
		if i != 0 {
			label = strconv.FormatFloat(i*a.step/unit, 'f', decimals, 64) + suffix
		}
		ticks = append(ticks, tick{a.place(i*a.step, from, to), label})
	}
	return ticks
}

// fit returns axes that hold the curves and the zero point.
func fit(curves ...[][2]float64) (x, y axis) {
	var low, high [2]float64
	for _, curve := range curves {
		for _, point := range curve {
			for i, value := range point {
				low[i], high[i] = min(low[i], value), max(high[i], value)
			}
		}
	}
	return newAxis(low[0], high[0]), newAxis(low[1], high[1])
}

// widen grows an axis evenly at both ends.
func (a axis) widen(length float64) axis {
	margin := max(length-(a.high-a.low), 0) / 2
	low, high := a.low-margin, a.high+margin
	return axis{low, high, newAxis(low, high).step}
}

// toScale widens one axis, so that a circle is drawn round.
func toScale(x, y axis) (axis, axis) {
	const aspect = (plotRight - plotLeft) / (plotBottom - plotTop)
	return x.widen((y.high - y.low) * aspect), y.widen((x.high - x.low) / aspect)
}

// curveFor returns a curve only if its manoeuvre gave its figure, since half of a manoeuvre would mislead.
func (o outcome) curveFor(curve, figure string) [][2]float64 {
	if _, has := o.Figures[figure]; !has {
		return nil
	}
	return o.Curves[curve]
}

// draw fits the axes to some curves, and adds them. With sameScale, a circle is drawn round.
func (p plot) draw(sameScale bool, all ...series) plot {
	var curves [][][2]float64
	for _, s := range all {
		curves = append(curves, s.points)
	}
	x, y := fit(curves...)
	if sameScale {
		x, y = toScale(x, y)
	}
	p.XTicks, p.YTicks = x.ticks(plotLeft, plotRight), y.ticks(plotBottom, plotTop)
	for _, s := range all {
		drawn := line{Class: s.class, Label: s.label}
		var path strings.Builder
		for i, point := range s.points {
			drawn.X, drawn.Y = x.place(point[0], plotLeft, plotRight), y.place(point[1], plotBottom, plotTop)
			switch {
			case s.class == "dots":
				fmt.Fprintf(&path, "M%v,%vh0", drawn.X, drawn.Y)
			case i == 0:
				fmt.Fprintf(&path, "M%v,%v", drawn.X, drawn.Y)
			default:
				fmt.Fprintf(&path, " %v,%v", drawn.X, drawn.Y)
			}
		}
		if drawn.Path = path.String(); drawn.Path != "" {
			p.Lines = append(p.Lines, drawn)
		}
	}
	placeLabels(p.Lines)
	return p
}

// placeLabels puts each label over the end of its line, or under it if a higher line's label is in the way.
func placeLabels(lines []line) {
	var labelled []*line
	for i := range lines {
		if lines[i].Label != "" {
			labelled = append(labelled, &lines[i])
		}
	}
	slices.SortStableFunc(labelled, func(a, b *line) int { return cmp.Compare(a.Y, b.Y) })
	for i, l := range labelled {
		isInTheWay := func(other *line) bool {
			return math.Abs(other.X-l.X) < labelWidth && math.Abs(other.Y-l.Y) < 1.5*labelHeight
		}
		for l.Y -= 5; slices.ContainsFunc(labelled[:i], isInTheWay); {
			l.Y += 1.5*labelHeight + 1
		}
	}
}

func (r *Report) plot(p plot, curve, figure string) plot {
	p.Missing = r.whyDashes(figure)
	return p.draw(curve == "circle",
		series{class: "default", points: r.defaults.curveFor(curve, figure)},
		series{class: "tuned", points: r.tuned.curveFor(curve, figure)},
		series{class: "estimate", points: r.tuned.Curves["estimated "+curve]})
}

func (r *Report) plots() []plot {
	const time = "time (s)"
	return slices.Insert([]plot{
		r.plot(plot{Title: "Launch", Note: "Full throttle from rest.", XLabel: time, YLabel: "speed (km/h)"}, "launch", "topSpeed"),
		r.plot(plot{Title: "Turning circle", Note: "Full right lock at 3 m/s, from above.", XLabel: "right (m)", YLabel: "ahead (m)"}, "circle", "turningRadius"),
		r.plot(plot{Title: "Tilt", Note: "Full lock and full throttle from rest.", XLabel: time, YLabel: "tilt (deg)"}, "tilt", "tilt"),
		r.plot(plot{Title: "Roll kick", Note: "2.2 rad/s at 10 m/s. Each swing should be smaller.", XLabel: time, YLabel: "roll (deg)"}, "roll", "rollPeak"),
		r.plot(plot{Title: "Rest height", Note: "The chassis centre, dropped from its spawn.", XLabel: time, YLabel: "height (m)"}, "rest", "restHeight"),
		r.plot(plot{Title: "Parking", Note: "No pedal down on a 15 deg slope.", XLabel: time, YLabel: "creep (mm)"}, "slope", "creep"),
		r.plot(plot{Title: "Trailer sway", Note: "A slalom at 50 km/h, with 0.3 of the lock.", XLabel: time, YLabel: "hitch angle (deg)"}, "sway", "sway"),
	}, 1, r.realPlots()...)
}
