package rules

import (
	"math"

	"github.com/joltgen/joltgen/out/go/netplay"
)

// The track is a circle of gates. Lengths are in metres.
const (
	GateCount = 8
	HalfWidth = 12.0
	mapSize   = 2*TrackRadius + 120
)

// trackSpot is a place so many gates along the track, and outside its middle, that faces along it.
// Go may fuse a product into a sum, which JavaScript never does. float64(a*b) stops that.
func trackSpot(gates, outside float64) netplay.Spot {
	angle, radius := float64(gates*2*math.Pi/GateCount), TrackRadius+outside
	return netplay.Spot{X: float64(radius * netplay.Cos(angle)), Z: float64(radius * netplay.Sin(angle)), Yaw: -angle}
}

// GateSpot is the middle of a gate.
func GateSpot(gate int) netplay.Spot { return trackSpot(float64(gate), 0) }

func gridSpot(player int) netplay.Spot {
	return trackSpot(float64(float64(player/2+1)*-0.16), float64(player%2*6-3))
}

// heightAt is a level track between hills.
func heightAt(x, z float64) float64 {
	beside := math.Abs(math.Sqrt(float64(x*x)+float64(z*z))-TrackRadius) - HalfWidth - 4
	return float64(max(0, beside) * (0.2 + float64(0.15*netplay.Noise(x/20, z/20, 1))))
}

func buildTrack(w *netplay.World) {
	w.AddTerrain(netplay.Terrain{X: -mapSize / 2, Z: -mapSize / 2, Size: mapSize, Cells: 80}, heightAt)
	ramp := trackSpot(2.5, 7)
	w.AddProp(netplay.Prop{X: ramp.X, Z: ramp.Z, HX: 3, HY: 0.3, HZ: 5, Yaw: ramp.Yaw, Pitch: 0.15, Tag: "ramp"})
	for i := range CrateCount {
		side := w.Random() - 0.5
		at := trackSpot(0.6+float64(float64(i)*0.15), float64(side*HalfWidth))
		w.AddProp(netplay.Prop{X: at.X, Y: 0.6, Z: at.Z, HX: 0.5, HY: 0.5, HZ: 0.5, Mass: 20, Tag: "crate"})
	}
}

// buildGate returns the gate's trigger.
func buildGate(w *netplay.World, gate int) int {
	for _, outside := range []float64{-HalfWidth, HalfWidth} {
		at := trackSpot(float64(gate), outside)
		w.AddProp(netplay.Prop{X: at.X, Y: 3, Z: at.Z, HX: 0.3, HY: 3, HZ: 0.3, Yaw: at.Yaw, Tag: "post"})
	}
	at := GateSpot(gate)
	return w.AddProp(netplay.Prop{X: at.X, Y: 3, Z: at.Z, HX: HalfWidth - 0.3, HY: 3, HZ: 0.3, Yaw: at.Yaw, IsTrigger: true, Tag: "gate"})
}
