package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/joltgen/joltgen/out/go/driving"
)

// buildBare compiles the C++ baseline with the compiler, flags and library that cgo uses for the kit.
func (r *run) buildBare() string {
	program := filepath.Join(r.temp, "cars")
	if _, err := os.Stat(program); err == nil {
		return program
	}
	const flags = `{{join .CgoCPPFLAGS "\n"}}{{"\n"}}{{join .CgoCXXFLAGS "\n"}}{{"\n"}}{{join .CgoLDFLAGS "\n"}}`
	fromEnv := strings.Fields(string(output(exec.Command("go", "env", "CXX", "CGO_CPPFLAGS", "CGO_CXXFLAGS", "CGO_LDFLAGS"))))
	fromKit := strings.Split(strings.TrimSpace(string(output(exec.Command("go", "list", "-f", flags, "./out/go/internal/native")))), "\n")
	args := append(fromEnv[1:], "-pthread", "-o", program, "bench/bare/cars.cpp")
	output(exec.Command(fromEnv[0], append(args, fromKit...)...))
	return program
}

// describeForBare writes a scene to a file, as a name and some numbers on each line.
func (r *run) describeForBare(l layout, kit *scene, ticksPerRound int) string {
	var text strings.Builder
	put := func(name string, numbers ...float64) {
		fmt.Fprintln(&text, name, strings.Trim(fmt.Sprint(numbers), "[]"))
	}
	w, c := kit.world.Config(), kit.cars[0].Config()

	put("ticks", warmTicks, float64(ticksPerRound))
	put("dt", w.FixedDt)
	put("ground", chunkSide+1, float64(w.HeightfieldBlockSize), w.GroundFriction)
	for _, corner := range l.chunks {
		put("chunks", corner.x, corner.z)
		fmt.Fprintln(&text, "heights", strings.Trim(fmt.Sprint(sampleChunk(corner)), "[]"))
	}
	for _, at := range l.spawns {
		put("spawns", at.x, heightAt(at.x, at.z)+c.SuspRest+c.WheelRadius+c.SpawnClearance, at.z)
	}
	// The kit narrows the lock with speed, and the baseline's cars should drive the same circles.
	put("input", kit.input.Throttle, kit.mean(func(car *driving.Vehicle) float64 {
		var now driving.Telemetry
		check(car.ReadTelemetry(&now))
		return now.SteerAngle / c.MaxSteer
	}))

	put("box", c.HalfExtents.X, c.HalfExtents.Y-c.BodyLift/2, c.HalfExtents.Z, w.ConvexRadius, c.BodyLift/2, c.ComDrop)
	put("body", c.Mass, c.Friction, c.Restitution, c.AngularDamping)
	put("mount", c.HalfTrack, c.MountY, c.HalfWheelbase)
	put("wheel", c.WheelRadius, c.WheelWidth, c.WheelInertia, c.MaxSteer, c.MaxBrakeTorque, c.MaxHandBrakeTorque)
	put("spring", c.SuspRest*c.SuspMinFrac, c.SuspRest*c.SuspMaxFrac, c.SuspFrequency, c.SuspDamping)
	put("antiRoll", c.AntiRoll)
	put("maxPitchRoll", c.MaxPitchRoll)
	put("castRadius", c.WheelRadius*c.CastRadiusFrac)
	put("engine", c.EngineTorque, c.MinRPM, c.MaxRPM)
	put("gearbox", c.GearRatio, c.ReverseRatio, c.NeutralRPM, (c.NeutralRPM+c.MaxRPM)/2, c.ClutchStrength)
	for _, d := range c.Differentials {
		put("differentials", float64(d.Left), float64(d.Right), d.Share)
	}
	grip := c.Surfaces[env.SurfaceAt(0, 0)]
	// The kit starts this curve at its peak.
	for _, p := range c.LongCurve[1:] {
		put("longCurve", p.Slip, p.Friction*grip.Long)
	}
	for _, p := range c.LatCurve {
		put("latCurve", p.Slip, p.Friction*grip.Lat)
	}

	path := filepath.Join(r.temp, "scene.txt")
	check(os.WriteFile(path, []byte(text.String()), 0o644))
	return path
}
