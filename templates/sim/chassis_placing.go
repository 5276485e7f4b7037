package sim

import "math"

// A chassis that is put down lies as the ground does. Dropped level, it would start partly inside a hill, and tumble.

// layOnGround sets the height and the rotation of a pose. stance holds half the track, the height over the
// ground, and half the wheelbase.
func (w *world) layOnGround(heightAt HeightFunc, yaw float64, stance *Vec3, pose *Pose) error {
	at := &pose.Position
	if err := w.findGround(heightAt, at); err != nil {
		return err
	}
	s, c := sin(yaw), cos(yaw)
	ahead := w.slope(heightAt, at, Vec3{s, 0, c}, stance.Z)
	left := w.slope(heightAt, at, Vec3{c, 0, -s}, stance.X)
	tilt(ahead, left, yaw, stance.Y, pose)
	return nil
}

// slope is the ground's rise for each metre along a direction. Where heightAt has no answer, the ground is level.
func (w *world) slope(heightAt HeightFunc, at *Vec3, direction Vec3, reach float64) float64 {
	front, back := at.plus(direction.times(reach)), at.minus(direction.times(reach))
	if w.findGround(heightAt, &front) != nil || w.findGround(heightAt, &back) != nil {
		return 0
	}
	return (front.Y - back.Y) / (2 * reach)
}

// layOnPlane lifts a pose that is on a plane to a height over it.
func layOnPlane(normal Vec3, yaw, height float64, pose *Pose) {
	s, c := sin(yaw), cos(yaw)
	tilt(-normal.dot(Vec3{s, 0, c})/normal.Y, -normal.dot(Vec3{c, 0, -s})/normal.Y, yaw, height, pose)
}

// tilt keeps the heading. What is steeper than 45 degrees is a cliff, and the pose stays level.
func tilt(ahead, left, yaw, height float64, pose *Pose) {
	steepness := float64(ahead*ahead) + float64(left*left)
	pose.Rotation = yawRotation(yaw)
	if isSlope := steepness > 0 && steepness <= 1; !isSlope {
		pose.Position.Y += height
		return
	}
	pose.Position.Y += float64(height * math.Sqrt(1+steepness))
	// (t, 1 + sqrt(1 + t^2)) points along half the angle whose tangent is t.
	run := math.Sqrt(1 + float64(ahead*ahead))
	pitch := Quat{X: -ahead, W: 1 + run}
	roll := Quat{Z: left, W: run + math.Sqrt(1+steepness)}
	pose.Rotation = pose.Rotation.turned(pitch).turned(roll).normalized()
}
