package driving_test

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
)

var (
	firstSeed = flag.Uint64("seed", 1, "the first random script")
	seedCount = flag.Uint64("seeds", 20, "how many random scripts to play")
)

const actionsPerScript = 80

type dice struct{ *rand.Rand }

func oneOf[T any](d dice, choices ...T) T { return choices[d.IntN(len(choices))] }

func (d dice) within(limit float64) float64 { return (2*d.Float64() - 1) * limit }

func (d dice) rotation() []any {
	x, y, z, w := d.NormFloat64(), d.NormFloat64(), d.NormFloat64(), d.NormFloat64()
	length := math.Sqrt(x*x + y*y + z*z + w*w)
	return []any{x / length, y / length, z / length, w / length}
}

// placed adds a pose near the middle, where everything meets.
func (d dice) placed(a args) args {
	a["x"], a["y"], a["z"], a["rotation"] = d.within(8), 1+d.within(1), d.within(8), d.rotation()
	return a
}

func (d dice) box() args {
	return d.placed(args{"hx": oneOf(d, 0.3, 0.5, 2), "hy": 0.4, "hz": oneOf(d, 0.3, 1)})
}

func (d dice) drive() action {
	input := args{"throttle": oneOf(d, 0, 1, 1, 0.3), "brake": oneOf(d, 0, 0, 0, 1), "steer": d.within(1), "handbrake": d.IntN(8) == 0}
	return action{Op: "drive", Args: args{
		"steps": oneOf(d, 1, 2, 5, 20), "input": input, "noGround": d.IntN(10) == 0,
		"water": oneOf[any](d, nil, nil, nil, 1.5), "wetness": d.Float64(),
	}}
}

// actions lists one of each kind, and more of those that others depend on.
func (d dice) actions() []action {
	spot := func() args { return args{"x": d.within(8), "z": d.within(8)} }
	turned := args{"x": d.within(8), "z": d.within(8), "yaw": d.within(4)}
	loose := d.box()
	loose["mass"], loose["activate"] = 30, d.IntN(2) == 0
	mesh := d.placed(args{"key": oneOf[any](d, "a", "b", "c", "cancelled", nil), "positions": rampPositions, "indices": rampIndices})
	joint := args{"type": oneOf(d, "swingTwist", "point")}
	trailer := action{Op: "trailer", On: "car", Args: args{"overrun": d.IntN(2) == 0, "constraint": joint, "sleepAfterSteps": 3}}
	attach := action{Op: "attach", On: "trailer"}
	return []action{
		d.drive(), d.drive(), d.drive(), d.drive(), d.drive(), d.drive(), trailer, attach, attach,
		{Op: "car", Args: args{"spawn": spot(), "yaw": d.within(4), "settleTime": 0, "sleepSpeed": oneOf(d, 0.05, 2), "sleepSpin": 2}},
		{Op: "ring", Args: args{"chunkSize": 32, "keepRadius": 1}},
		{Op: "dynamicBox", Args: loose},
		{Op: "cylinder", Args: d.placed(args{"halfHeight": 0.4, "radius": 0.3, "mass": 20})},
		{Op: "compoundShape", Args: args{"boxes": []any{[]any{0, 0, 0, 1, 0.2, 0.4}}, "spheres": []any{[]any{d.within(1), 0.5, 0, 0.3}}}},
		{Op: "staticBox", Args: d.box()},
		{Op: "trigger", Args: d.box()},
		{Op: "staticCompound", Args: args{"boxes": []any{d.box(), d.box()}}},
		{Op: "mesh", Args: mesh},
		{Op: "pump", Args: args{"count": d.IntN(4)}},
		{Op: "shift", Args: args{"x": d.within(300), "z": oneOf(d, 0, 64, d.within(300), 2e6)}},
		{Op: "ray", Args: spot()},
		{Op: "snapshot"}, {Op: "snapshot"}, {Op: "restore", On: "snapshot"}, {Op: "restore", On: "snapshot"},
		{Op: "remove", On: "body"}, {Op: "retire", On: "body"},
		{Op: "paint", On: "body", Args: args{"surface": oneOf[any](d, "ice", nil)}},
		{Op: "stream", On: "ring", Args: oneOf(d, spot(), spot(), args{"x": d.within(200), "z": 0})},
		{Op: "forget", On: "ring", Args: args{"cx": -d.IntN(2), "cz": -d.IntN(2)}},
		{Op: "reset", On: "car", Args: turned},
		{Op: "place", On: "car", Args: args{"position": []any{d.within(8), oneOf(d, 2, 2, -9), d.within(8)}, "rotation": d.rotation()}},
		{Op: "flip", On: "car"},
		{Op: "hold", On: "car", Args: args{"y": 3}},
		{Op: "fit", On: "car", Args: args{"hx": 1, "zMin": -3 + d.within(1), "zMax": 2}},
		{Op: "detach", On: "trailer"}, {Op: "park", On: "trailer", Args: turned}, {Op: "reload", On: "trailer"},
		{Op: "dispose", On: oneOf(d, "car", "car", "car", "trailer", "trailer", "trailer", "ring", "ring", "")},
	}
}

// callbacks lists those that each action may call.
var callbacks = map[string][]string{
	"drive":  {"step", "step", "surfaceAt", "heightAt", "waterLevelAt", "groundSolidAt"},
	"stream": {"samplesFor"}, "restore": {"samplesFor"},
	"mesh": {"isCancelled"}, "pump": {"isCancelled"},
	"car": {"heightAt"}, "reset": {"heightAt"}, "flip": {"heightAt"}, "park": {"heightAt"}, "reload": {"heightAt"},
}

func (d dice) action() action {
	a := oneOf(d, d.actions()...)
	a.At = oneOf(d, 0, 0, d.IntN(recent))
	return a
}

func randomScript(seed uint64) script {
	d := dice{rand.New(rand.NewPCG(seed, 0))}
	actions := scene(args{"maxBodies": oneOf(d, 16, 256, 256), "boxCacheMax": 2, "meshCacheMax": 2}, args{}, args{})
	for range actionsPerScript {
		a := d.action()
		if via := callbacks[a.Op]; via != nil && d.IntN(3) > 0 {
			inside := d.action()
			inside.Via = oneOf(d, via...)
			a.Inside = &inside
		}
		actions = append(actions, a)
	}
	return script{fmt.Sprint("-seeds 1 -seed ", seed), actions}
}

func TestRandomCallsInAnyOrderKeepTheKitsAlike(t *testing.T) {
	t.Parallel()
	var scripts []script
	for i := range *seedCount {
		scripts = append(scripts, randomScript(*firstSeed+i))
	}
	accepted := map[string]int{}
	for _, p := range playInBoth(t, scripts) {
		for _, o := range p.inGo {
			if o.Refusal == "" {
				accepted[o.Op]++
			}
		}
	}
	t.Log("accepted:", accepted)
	for _, a := range (dice{rand.New(rand.NewPCG(0, 0))}).actions() {
		if accepted[a.Op] == 0 && *seedCount >= 20 {
			t.Errorf("no script got as far as a %s", a.Op)
		}
	}
}

func TestACallbackMayMoveItsOwnVehicle(t *testing.T) {
	t.Parallel()
	var scripts []script
	for _, via := range []string{"heightAt", "waterLevelAt", "surfaceAt"} {
		for _, y := range []int{-9, 3} {
			place := action{Op: "place", On: "car", Via: via, Args: args{"position": []any{5, y, 5}}}
			// Only a car in the air asks for heightAt, and only one on the ground for surfaceAt.
			drive := action{Op: "drive", Args: args{"steps": 20, "water": 0.5}, Inside: &place}
			scripts = append(scripts, script{fmt.Sprint(via, " to ", y), append(scene(nil, args{}, args{}), drive)})
		}
	}
	for _, p := range playInBoth(t, scripts) {
		want(t, p.name+": the call before the last", p.inGo[len(p.inGo)-2].Op, "place")
	}
}

func TestARingInAFullWorldStillTakesBackItsChunks(t *testing.T) {
	t.Parallel()
	stream := func(x, z int) action { return action{Op: "stream", On: "ring", Args: args{"x": x, "z": z}} }
	count := action{Op: "pump", Args: args{"count": 0}}
	actions := append(scene(args{"maxBodies": 6}, args{}, args{}), stream(900, 0), count, stream(40, 0), count)
	for _, p := range playInBoth(t, []script{{"full", actions}}) {
		if away, back := p.inGo[len(actions)-3].Values[0], p.inGo[len(actions)-1].Values[0]; back >= away {
			t.Errorf("%v chunks were retired, and %v still are", away, back)
		}
	}
}
