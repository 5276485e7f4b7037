package report

import (
	"fmt"
	"slices"
	"strings"
)

// What counts as a fault. docs/report.md lists these.
const (
	tippingTilt     = 30   // deg
	mostOverLean    = 10   // deg past a motorcycle's maxLean
	lastingRoll     = 0.5  // deg
	lowDamping      = 0.5  // of critical
	leastClearance  = 0.01 // m
	leastTravelLeft = 5    // %
	heightTolerance = 0.03 // m
	mostLift        = 0.1  // of the rest height
	mostCreep       = 5    // mm
	mostSway        = 30   // deg
)

// Warnings says in plain words what is wrong with the tuning, and which constant to move.
// It leaves out a fault that follows from another, whose advice would mislead.
func (r *Report) Warnings() []string {
	f := r.tuned.Figures
	if f["clearance"] < leastClearance && f["travelLeft"] >= leastTravelLeft {
		floor := "bodyLift"
		if f["isShaped"] == 1 {
			floor = "its boxes and hulls"
		}
		return []string{"The car lies on its belly, so its other figures mean little. Lower mountY, or raise " + floor + " or suspFrequency."}
	}
	warnings := []string{r.tipping(), r.rocking(), r.resting(), r.steering(), r.stopping(), r.parking(), r.towing()}
	return slices.DeleteFunc(warnings, func(warning string) bool { return warning == "" })
}

// tips reports whether a tilt is a fall, or would be without the cone of maxPitchRoll.
func (r *Report) tips(tilt string) bool {
	f := r.tuned.Figures
	if r.isMotorcycle() && tilt != "rollLeft" {
		return f[tilt] >= min(f["maxLean"]+mostOverLean, f["tiltLimit"])
	}
	return f[tilt] >= min(tippingTilt, f["tiltLimit"])
}

func (r *Report) isMotorcycle() bool { return r.tuned.Figures["maxLean"] > 0 }

// staysOver reports whether the kick left the car on one side, as opposed to swinging that far.
func (r *Report) staysOver() bool {
	roll := r.tuned.Curves["roll"]
	late := roll[len(roll)/2:]
	return r.tips("rollLeft") && !slices.ContainsFunc(late, func(point [2]float64) bool { return point[1]*late[0][1] < 0 })
}

func (r *Report) tipping() string {
	text := "The car tips: it leans %.0f deg %s. Raise comDrop, or widen halfTrack."
	if r.isMotorcycle() {
		text = "The motorcycle falls: it leans %.0f deg %s. Raise leanRate, lower maxLean, or raise maxPitchRoll above it."
	}
	switch f := r.tuned.Figures; {
	case r.tips("tilt"):
		return fmt.Sprintf(text, f["tilt"], "at full lock")
	case r.staysOver():
		return fmt.Sprintf(text, f["rollLeft"], "4 s after a kick")
	}
	return ""
}

func (r *Report) rocking() string {
	f := r.tuned.Figures
	if f["rollLeft"] <= lastingRoll || r.staysOver() {
		return ""
	}
	advice := "Lower antiRoll, or raise angularDamping"
	if r.isMotorcycle() {
		advice = "Raise leanRate"
	} else if f["suspDamping"] < lowDamping {
		advice = "Raise suspDamping"
	}
	return fmt.Sprintf("The car rocks without settling: %.1f deg of roll is left 4 s after a kick. %s.", f["rollLeft"], advice)
}

func (r *Report) resting() string {
	switch f := r.tuned.Figures; {
	case f["travelLeft"] < leastTravelLeft:
		return fmt.Sprintf("The car sits on its bump stops, with %.0f %% of its travel left. Raise suspFrequency, or lower suspMinFrac.",
			max(f["travelLeft"], 0))
	// A model that sinks into the ground shows at once. One that rides a little high passes for longer springs.
	case f["declaredHeight"]-f["restHeight"] > heightTolerance, f["restHeight"]-f["declaredHeight"] > max(heightTolerance, mostLift*f["restHeight"]):
		return fmt.Sprintf("The car rests at %.2f m, but restHeight is %.2f m, so its model and tow ball are at the wrong height. Set restHeight to %.2[1]f.",
			f["restHeight"], f["declaredHeight"])
	}
	return ""
}

func (r *Report) steering() string {
	if _, cameRound := r.tuned.Figures["turningRadius"]; cameRound {
		return ""
	}
	lock := "maxSteer"
	if r.tuned.Figures["isTracked"] == 1 {
		lock = "trackTurnRate"
	}
	return "The car does not come round in 2 minutes at full lock. Raise " + lock + ", or engineTorque if it hardly moves."
}

// stopping allows for surfaces that are meant to have no grip.
func (r *Report) stopping() string {
	for name := range r.tuned.Figures {
		if strings.HasPrefix(name, "braking ") {
			return ""
		}
	}
	return "The car does not stop from 100 km/h in a minute, on any surface. Raise maxBrakeTorque."
}

func (r *Report) parking() string {
	if creep := r.tuned.Figures["creep"]; creep > mostCreep {
		return fmt.Sprintf("The car does not stay parked: it moves %.0f mm on a 15 deg slope. Raise parkPinSpeed or maxBrakeTorque.", creep)
	}
	return ""
}

func (r *Report) towing() string {
	switch f := r.tuned.Figures; {
	case f["tooSmallToTow"] == 1, f["noFifthWheel"] == 1, r.tips("towingTilt") && r.tipping() != "":
		return ""
	case f["trailerMisfit"] == 1:
		return "The trailer would be deep in the car when hitched. Move its hitchLocalOnTractor, or give the car boxes that leave room."
	case f["stayedHitched"] == 0:
		return "The trailer did not hitch, or came off. Check the trailer's reach, attachMaxSpeed and teleportGap."
	case f["sway"] > mostSway:
		return fmt.Sprintf("The trailer sways %.0f deg in a slalom. Move the trailer's com forward, or its axleZ back.", f["sway"])
	}
	return ""
}
