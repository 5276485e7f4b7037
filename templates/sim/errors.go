package sim

import "fmt"

// failureKind says which of its errors a kit makes. It also starts the message.
type failureKind string

const (
	failureBusy     failureKind = "the world is busy"
	failureFull     failureKind = "the world is full"
	failureInUse    failureKind = "the body is in use"
	failureBad      failureKind = "bad snapshot"
	failureMismatch failureKind = "the snapshot does not fit this world"
	failureForeign  failureKind = "the world was changed directly on Jolt"
)

func badSnapshot(reason string) error { return failure(failureBad, reason) }

func mismatch(reason string) error { return failure(failureMismatch, reason) }

// either returns the first error of the two, or nil.
func either(first, second error) error {
	if first != nil {
		return first
	}
	return second
}

func pointText(point *Vec3) string {
	return fmt.Sprintf("(%s, %s, %s)", numberText(point.X), numberText(point.Y), numberText(point.Z))
}

func listText(length int) string { return fmt.Sprintf("a list of %d", length) }

// checkNumber checks an argument of a call. The call's name is written as in the spec.
func checkNumber(call, argument string, value, low, high float64) error {
	if isNumber(value) && value >= low && value <= high {
		return nil
	}
	return valueError(spell(call)+"."+argument, value, rangeText(low, high, ""))
}

func checkMapPoint(call string, x, z float64) error {
	return either(
		checkNumber(call, "x", x, -maxMapPosition, maxMapPosition),
		checkNumber(call, "z", z, -maxMapPosition, maxMapPosition),
	)
}

func checkYaw(call string, yaw float64) error { return checkNumber(call, "yaw", yaw, -maxYaw, maxYaw) }
