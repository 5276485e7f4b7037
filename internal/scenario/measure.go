package scenario

import (
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/joltgen/joltgen/internal/scenario/protocol"
)

// window is the rows of one stage, with the row before them as its start, seen from one body.
type window struct {
	plan        *Plan
	trace       *Trace
	first, last int
	prefix      string
}

func (w window) column(name string) []float64 {
	column := slices.Index(w.trace.Columns, w.prefix+name)
	values := make([]float64, 0, w.last-w.first+1)
	for row := w.first; row <= w.last; row++ {
		values = append(values, w.trace.Row(row)[column])
	}
	return values
}

func (w window) each(value func(i int) float64) []float64 {
	values := make([]float64, w.last-w.first+1)
	for i := range values {
		values[i] = value(i)
	}
	return values
}

func (w window) angle(radians func(x, y, z, w float64) float64) []float64 {
	qx, qy, qz, qw := w.column("qx"), w.column("qy"), w.column("qz"), w.column("qw")
	return w.each(func(i int) float64 { return radians(qx[i], qy[i], qz[i], qw[i]) * protocol.DegreesPerRadian })
}

// perStep is for a quantity of two neighbouring rows. The start has none.
func (w window) perStep(value func(before, i int) float64) []float64 {
	return w.each(func(i int) float64 {
		if i == 0 {
			return 0
		}
		return value(i-1, i)
	})
}

func length(x, y, z float64) float64 { return math.Sqrt(x*x + y*y + z*z) }

func runningSum(values []float64) []float64 {
	for i := 1; i < len(values); i++ {
		values[i] += values[i-1]
	}
	return values
}

func heading(w window) []float64 {
	return w.angle(func(x, y, z, w float64) float64 { return math.Atan2(2*(x*z+w*y), 1-2*(x*x+y*y)) })
}

func turned(w window) []float64 {
	h := heading(w)
	return runningSum(w.perStep(func(a, b int) float64 { return math.Remainder(h[b]-h[a], 360) }))
}

func distance(w window) []float64 {
	x, y, z := w.column("x"), w.column("y"), w.column("z")
	return runningSum(w.perStep(func(a, b int) float64 { return length(x[b]-x[a], y[b]-y[a], z[b]-z[a]) }))
}

// derived holds the quantities that are worked out from a body's motion, a value for each row.
var derived = map[string]func(window) []float64{
	"heading":  heading,
	"turned":   turned,
	"distance": distance,
	"tilt": func(w window) []float64 {
		return w.angle(func(x, y, z, w float64) float64 { return 2 * math.Atan2(math.Hypot(x, z), math.Hypot(y, w)) })
	},
	"roll": func(w window) []float64 {
		return w.angle(func(x, y, z, w float64) float64 { return math.Asin(protocol.Clamp(2*(x*y+w*z), -1, 1)) })
	},
	"pitch": func(w window) []float64 {
		return w.angle(func(x, y, z, w float64) float64 { return math.Asin(protocol.Clamp(2*(y*z-w*x), -1, 1)) })
	},
	"height": func(w window) []float64 {
		x, y, z := w.column("x"), w.column("y"), w.column("z")
		return w.each(func(i int) float64 { return y[i] - w.plan.Land.HeightAt(x[i], z[i]) })
	},
	"seconds": func(w window) []float64 {
		start := w.trace.Step(w.first)
		return w.each(func(i int) float64 { return float64(w.trace.Step(w.first+i)-start) * w.plan.FixedDt })
	},
	"moved": func(w window) []float64 {
		x, y, z := w.column("x"), w.column("y"), w.column("z")
		return w.each(func(i int) float64 { return length(x[i]-x[0], y[i]-y[0], z[i]-z[0]) })
	},
	"radius": func(w window) []float64 {
		path, turn := distance(w), turned(w)
		return w.each(func(i int) float64 { return path[i] / math.Abs(turn[i]/protocol.DegreesPerRadian) })
	},
	"jolt": func(w window) []float64 {
		vy := w.column("vy")
		return w.perStep(func(a, b int) float64 { return (vy[b] - vy[a]) / w.plan.FixedDt })
	},
	"drift": func(w window) []float64 {
		x, z := w.column("x"), w.column("z")
		vx, vz := w.column("vx"), w.column("vz")
		vx[0], vz[0] = 0, 0
		dueX, dueZ := runningSum(vx), runningSum(vz)
		return w.perStep(func(_, i int) float64 {
			dx, dz := x[i]-x[0], z[i]-z[0]
			return math.Abs(math.Atan2(dx*dueZ[i]-dz*dueX[i], dx*dueX[i]+dz*dueZ[i])) * protocol.DegreesPerRadian
		})
	},
	"jitter": func(w window) []float64 {
		x, z, vx, vz, dt := w.column("x"), w.column("z"), w.column("vx"), w.column("vz"), w.plan.FixedDt
		return w.perStep(func(a, b int) float64 { return math.Hypot(x[b]-x[a]-vx[b]*dt, z[b]-z[a]-vz[b]*dt) })
	},
}

// summaries reduce a quantity to one number. Only range and change look at the start,
// which belongs to the stage before.
var summaries = map[string]func(values []float64) float64{
	"":       func(v []float64) float64 { return v[len(v)-1] },
	"max":    func(v []float64) float64 { return slices.Max(v[1:]) },
	"min":    func(v []float64) float64 { return slices.Min(v[1:]) },
	"peak":   func(v []float64) float64 { return max(slices.Max(v[1:]), -slices.Min(v[1:])) },
	"sum":    func(v []float64) float64 { return runningSum(v[1:])[len(v)-2] },
	"mean":   func(v []float64) float64 { return runningSum(v[1:])[len(v)-2] / float64(len(v)-1) },
	"range":  func(v []float64) float64 { return slices.Max(v) - slices.Min(v) },
	"change": func(v []float64) float64 { return v[len(v)-1] - v[0] },
	"decay":  func(v []float64) float64 { return decay(v[1:]) },
}

// decay is the largest ratio of one swing's peak to the peak before it, so under 1 a rocking dies away.
// Swings under a hundredth of the first are noise.
func decay(values []float64) float64 {
	peaks := []float64{0}
	for i, value := range values {
		if i > 0 && value*values[i-1] < 0 {
			peaks = append(peaks, 0)
		}
		peaks[len(peaks)-1] = max(peaks[len(peaks)-1], math.Abs(value))
	}
	worst := 0.0
	for i := 1; i < len(peaks); i++ {
		if peaks[i] > peaks[0]/100 {
			worst = max(worst, peaks[i]/peaks[i-1])
		}
	}
	return worst
}

// measure is a number taken from a stage, written as "tilt" or "max(trailer.tilt)".
type measure struct{ summary, quantity string }

var measureSyntax = regexp.MustCompile(`^(\w+)\((.*)\)$`)

func parseMeasure(text string) measure {
	if match := measureSyntax.FindStringSubmatch(text); match != nil {
		return measure{match[1], match[2]}
	}
	return measure{"", text}
}

func (m measure) String() string {
	if m.summary == "" {
		return m.quantity
	}
	return m.summary + "(" + m.quantity + ")"
}

// unitsOf lists the quantities that have each unit.
var unitsOf = map[string][]string{
	"m":     {"x", "y", "z", "originX", "originZ", "suspension", "contactX", "contactY", "contactZ", "height", "distance", "moved", "radius", "jitter"},
	"m/s":   {"vx", "vy", "vz", "fwdSpeed", "impactSpeed"},
	"km/h":  {"speedKmh"},
	"m/s^2": {"jolt"},
	"deg":   {"steerAngle", "latSlip", "hitchAngle", "heading", "pitch", "roll", "tilt", "turned", "drift"},
	"rad/s": {"spinX", "spinY", "spinZ", "spinRate"},
	"rpm":   {"rpm"},
	"s":     {"seconds"},
	"N":     {"load"},
	"share": {"longSlip"},
}

func (m measure) unit() string {
	for unit, names := range unitsOf {
		if slices.Contains(names, m.quantity[strings.LastIndex(m.quantity, ".")+1:]) {
			return unit
		}
	}
	return ""
}

// quantities lists all that can be measured in a plan's trace.
func (p *Plan) quantities() []string {
	names := slices.Clone(p.Columns)
	for _, column := range p.Columns {
		if prefix, isBody := strings.CutSuffix(column, "qw"); isBody {
			for _, name := range slices.Sorted(maps.Keys(derived)) {
				names = append(names, prefix+name)
			}
		}
	}
	return names
}

func (m measure) over(w window) float64 {
	dot := strings.LastIndex(m.quantity, ".") + 1
	w.prefix = m.quantity[:dot]
	if derive, ok := derived[m.quantity[dot:]]; ok {
		return summaries[m.summary](derive(w))
	}
	return summaries[m.summary](w.column(m.quantity[dot:]))
}
