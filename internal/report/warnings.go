package report

import (
	"fmt"
	"math"
)

// What counts as a fault. docs/report.md lists these.
const (
	tippingTilt     = 30   // deg
	lastingRoll     = 0.5  // deg
	leastTravelLeft = 5    // %
	heightTolerance = 0.03 // m
	mostCreep       = 5    // mm
	mostSway        = 30   // deg
)

// Warnings says in plain words what is wrong with the tuning, and which constant to move.
func (r *Report) Warnings() []string {
	f := r.tuned.Figures
	var warnings []string
	warn := func(isWrong bool, format string, args ...any) {
		if isWrong {
			warnings = append(warnings, fmt.Sprintf(format, args...))
		}
	}
	warn(f["tilt"] >= min(tippingTilt, f["tiltLimit"]),
		"The car tips: it leans %.0f deg at full lock. Raise comDrop, or widen halfTrack.", f["tilt"])
	warn(f["rollLeft"] > lastingRoll,
		"The car rocks without settling: %.1f deg of roll is left 4 s after a kick. Lower antiRoll, or raise suspDamping.", f["rollLeft"])
	warn(f["travelLeft"] < leastTravelLeft,
		"The car sits on its bump stops, with %.0f %% of its travel left. Raise suspFrequency, or lower suspMinFrac.", max(f["travelLeft"], 0))
	warn(math.Abs(f["restHeight"]-f["declaredHeight"]) > heightTolerance,
		"The car rests at %.2f m, but restHeight is %.2f m, so its model and tow ball are at the wrong height. Set restHeight to %.2[1]f.",
		f["restHeight"], f["declaredHeight"])
	warn(f["creep"] > mostCreep,
		"The car does not stay parked: it moves %.0f mm on a 15 deg slope. Raise maxBrakeTorque or parkPinSpeed.", f["creep"])
	sway, stayedHitched := f["sway"]
	warn(!stayedHitched, "The trailer did not hitch, or came off. Check the trailer's reach, attachMaxSpeed and teleportGap.")
	warn(sway > mostSway,
		"The trailer sways %.0f deg in a slalom. Move the trailer's com forward, or its axleZ back.", sway)
	return warnings
}
