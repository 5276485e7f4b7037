package report

import (
	"fmt"
	"strconv"
)

// isReal reports whether the tuning has a real car's figures, from which the manoeuvres made estimates.
func (r *Report) isReal() bool { return len(r.tuned.Estimates) > 0 }

// realPlots shows the engine, the gears and the tyres of a car from a data sheet.
func (r *Report) realPlots() []plot {
	if !r.isReal() {
		return nil
	}
	curves := r.tuned.Curves
	engine := plot{Title: "Torque and power", Note: "At the engine, at full throttle. Torque is blue, and power is green.", XLabel: "revs (rpm)", YLabel: "torque (Nm), power (kW)"}
	gears := plot{Title: "Speed in each gear", Note: "The blue line is the launch.", XLabel: "speed (km/h)", YLabel: "revs (rpm)"}
	circle := plot{
		Title: "Friction circle", XLabel: "right (g)", YLabel: "ahead (g)",
		Note: fmt.Sprintf("Mixes of steering and pedals from %.0f km/h. The circle is what tyreGrip allows.", r.tuned.Figures["corneringSpeed"]),
	}
	var ratios []series
	for gear := 1; curves["gear "+strconv.Itoa(gear)] != nil; gear++ {
		line := curves["gear "+strconv.Itoa(gear)]
		ratios = append(ratios, series{"estimate", fmt.Sprintf("%.0f", line[len(line)-1][0]), line})
	}
	gears.Note = fmt.Sprintf("The km/h of %s at the rev limit. %s", map[bool]string{true: "the one gear", false: "each gear"}[len(ratios) == 1], gears.Note)
	return []plot{
		engine.draw(false, series{"power", "kW", curves["power"]}, series{"tuned", "Nm", curves["torque"]}),
		gears.draw(false, append(ratios, series{class: "tuned", points: curves["revs"]})...),
		circle.draw(true, series{class: "estimate", points: curves["grip limit"]}, series{class: "dots", points: curves["accelerations"]}),
	}
}
