package snapshot_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"testing"

	"github.com/joltgen/joltgen/out/go/driving"
)

var (
	firstSeed = flag.Uint64("seed", 1, "the first random game")
	seedCount = flag.Uint64("seeds", 16, "how many random games to play")
	jsCount   = flag.Uint64("js", 2, "how many of them the JS kit plays too")
	joltBuild = flag.String("jolt", "debug", "the JS kit's build of Jolt: debug finds asserts, and release is faster")
)

// move is one thing that a game does. Its numbers pick what it acts on and how.
// tests/js/random-game.js makes the same moves.
type move struct {
	Op string `json:"op"`
	A  int    `json:"a"`
	B  int    `json:"b"`
	C  int    `json:"c"`
}

// round is some moves, with the snapshot from before them and the hash from after them.
type round struct {
	Moves    []move `json:"moves"`
	Snapshot []byte `json:"snapshot"`
	Hash     uint32 `json:"hash"`
}

// game is played by one world. A second world first goes its own way, and then replays the rounds in another order.
type game struct {
	Rounds []round `json:"rounds"`
	Detour []move  `json:"detour"`
	Order  []int   `json:"order"`
}

const pieces = 6

func randomMoves(dice *rand.Rand, count int) (moves []move) {
	ops := []string{
		"car", "car", "trailer", "trailer", "hitched", "hitched", "attach", "detach", "removeCar", "removeTrailer", "retune", "fit",
		"tag", "flip", "hold", "crate", "wall", "remove", "retire", "pump", "surface", "shift", "drive", "drive", "drive", "rest",
	}
	for range count {
		moves = append(moves, move{ops[dice.IntN(len(ops))], dice.IntN(60), dice.IntN(60), dice.IntN(60)})
	}
	return moves
}

func randomGame(seed uint64) *game {
	dice := rand.New(rand.NewPCG(seed, 0))
	// Jolt's debug build asserts if a body is reshaped and then made again under its id, with no step between.
	thenDrive := func(count int) []move {
		return append(randomMoves(dice, count), move{"drive", dice.IntN(60), dice.IntN(60), dice.IntN(60)})
	}
	g := &game{Rounds: make([]round, 8), Detour: thenDrive(20)}
	for i := range g.Rounds {
		g.Rounds[i].Moves = thenDrive(7)
	}
	g.Order = dice.Perm(len(g.Rounds))
	return g
}

// level is streamed ground with a row of scenery on it.
type level struct {
	*driving.World
	ring *driving.Ring
}

// bowl is the height at a chunk's corner. No two chunks lie in one plane: docs/netplay.md says why that matters.
func bowl(cx, cz int) float32 { return float32(2*cx*cx+3*cz*cz) / 64 }

func newLevel(t *testing.T) level {
	world := must(driving.NewWorld(driving.DefaultWorldConfig()))
	t.Cleanup(func() { check(world.Close()) })
	for i := range pieces - 1 {
		must(world.CreateStaticBox(driving.StaticBox{
			X: float64(i*9 - 18), Z: 4, HX: 4, HY: 0.125, HZ: 9, Rotation: driving.Quat{W: 1}, Tag: fmt.Sprint("piece", i),
		}))
	}
	must(world.CreateTrigger(driving.Trigger{HX: 9, HY: 3, HZ: 9, Rotation: driving.Quat{W: 1}, Tag: fmt.Sprint("piece", pieces-1)}))
	check(world.MarkScenery())
	config := driving.DefaultRingConfig()
	config.ChunkSize, config.KeepRadius = 32, 1
	return level{world, must(driving.NewRing(world, func(cx, cz int) (driving.Samples, bool) {
		return driving.Samples{Heights: []float32{bowl(cx, cz), bowl(cx+1, cz), bowl(cx, cz+1), bowl(cx+1, cz+1)}, Cells: 1}, true
	}, config))}
}

func (l level) addCar(m move, tag string) *driving.Vehicle {
	config := must(driving.VehiclePreset([]string{"hatchback", "pickup", "truck"}[m.B%3]))
	config.Tag, config.Spawn.X, config.Spawn.Z = tag, float64(m.A-30), float64(m.C-30)
	return must(driving.NewVehicle(l.World, config))
}

func (l level) addTrailer(m move, car *driving.Vehicle, tag string) *driving.Hitch {
	config := driving.DefaultTrailerConfig()
	config.Tag, config.Mass, config.Overrun = tag, float64(300+m.B%2*200), m.B%3 == 0
	return must(driving.NewHitch(l.World, car, config))
}

func (l level) drive(steps int, input driving.Input, wetness float64) {
	for range steps {
		points := []driving.Vec3{}
		for _, car := range l.Vehicles() {
			points = append(points, car.Pose().Position)
		}
		check(l.ring.UpdateAll(points))
		check(l.StepOnce(func(dt float64) (err error) {
			for _, car := range l.Vehicles() {
				err = errors.Join(err, car.Update(dt, input, driving.Env{Wetness: wetness}))
			}
			for _, trailer := range l.Hitches() {
				err = errors.Join(err, trailer.Update(dt, driving.TrailerEnv{GroundSolidAt: l.ring.Has}))
			}
			return err
		}))
	}
}

func pick[T any](list []*T, n int) *T {
	if len(list) == 0 {
		return nil
	}
	return list[n%len(list)]
}

func (l level) play(moves []move) uint32 {
	for _, m := range moves {
		l.make(m)
	}
	return must(l.StateHash())
}

func (l level) make(m move) {
	car, trailer := pick(l.Vehicles(), m.A), pick(l.Hitches(), m.A)
	tag, piece := []string{"", "", "ada", "bo"}[m.C%4], fmt.Sprint("piece", m.A%pieces)
	body, hasBody := l.BodyByTag(piece)
	x, z := float64(m.B-30), float64(m.C-30)
	switch {
	case m.Op == "car":
		l.addCar(m, tag)
	case m.Op == "hitched":
		must(l.addTrailer(m, l.addCar(m, tag), tag).Attach())
	case m.Op == "trailer" && car != nil:
		l.addTrailer(m, car, tag)
		// Without a step, the car's next trailer would have exactly this pose, and a wheel on both would be a tie.
		l.drive(1, driving.Input{}, 0)
	case m.Op == "attach" && trailer != nil:
		must(trailer.Attach())
	case m.Op == "detach" && trailer != nil:
		check(trailer.Detach())
	case m.Op == "removeTrailer" && trailer != nil:
		check(trailer.Close())
	case m.Op == "removeCar" && car != nil:
		check(car.Close())
	case m.Op == "retune" && car != nil:
		check(car.Close())
		l.addCar(m, car.Tag())
	case m.Op == "fit" && car != nil:
		check(car.FitChassisBox(1, -2-float64(m.B%2)/4, 2))
	case m.Op == "tag" && car != nil:
		check(car.SetTag(tag))
	case m.Op == "flip" && car != nil:
		check(car.Flip())
	case m.Op == "hold" && car != nil:
		check(car.Hold(2))
	case m.Op == "crate":
		crate := driving.DefaultDynamicBox()
		crate.X, crate.Y, crate.Z, crate.HX, crate.HY, crate.HZ, crate.Mass, crate.Tag = x, 1, z, 0.5, 0.5, 0.5, 20, piece
		crate.Activate = true
		must(l.CreateDynamicBox(crate))
	case m.Op == "wall":
		must(l.CreateStaticBox(driving.StaticBox{X: x, Z: z, HX: 1, HY: 3, HZ: 1, Rotation: driving.Quat{W: 1}, Tag: piece}))
	case m.Op == "remove" && hasBody:
		check(l.RemoveBody(body))
	case m.Op == "retire" && hasBody:
		check(l.RetireBody(body))
	case m.Op == "surface" && hasBody:
		check(l.SetBodySurface(body, []driving.Surface{"", "ice"}[m.B%2]))
	case m.Op == "pump":
		must(l.PumpRetired(m.A % 4))
	case m.Op == "shift":
		check(l.ShiftOrigin(x*8, z*8))
	case m.Op == "drive":
		l.drive(1+m.A/2, driving.Input{Throttle: 1, Steer: x / 32, Handbrake: m.C%5 == 0}, float64(m.C%2))
	case m.Op == "rest":
		l.drive(m.A*2, driving.Input{}, 0)
	}
}

// replay restores each round into a world with another past, and plays it again.
func replay(t *testing.T, g *game, writer string) {
	other := newLevel(t)
	other.play(g.Detour)
	for _, i := range g.Order {
		if err := other.Restore(g.Rounds[i].Snapshot); err != nil {
			t.Fatalf("round %d, as %s wrote it: %v", i, writer, err)
		}
		if other.play(g.Rounds[i].Moves) != g.Rounds[i].Hash {
			t.Errorf("round %d, as %s wrote it, went another way after a restore: %v", i, writer, g.Rounds[i].Moves)
		}
	}
}

func TestRandomGamesReplayInBothKits(t *testing.T) {
	for seed := *firstSeed; seed < *firstSeed+*seedCount; seed++ {
		t.Run(fmt.Sprint("seed", seed), func(t *testing.T) {
			g, first := randomGame(seed), newLevel(t)
			for i := range g.Rounds {
				g.Rounds[i].Snapshot = must(first.AppendSnapshot(nil))
				g.Rounds[i].Hash = first.play(g.Rounds[i].Moves)
			}
			replay(t, g, "Go")
			if seed >= *firstSeed+*jsCount {
				return
			}

			var problems bytes.Buffer
			node := exec.CommandContext(t.Context(), "node", "../js/random-game.js", *joltBuild)
			node.Stdin, node.Stderr = bytes.NewReader(must(json.Marshal(g))), &problems
			output, err := node.Output()
			if err != nil {
				t.Fatalf("the JS kit: %v\n%s", err, &problems)
			}
			var snapshots [][]byte
			check(json.Unmarshal(output, &snapshots))
			for i, snapshot := range snapshots {
				g.Rounds[i].Snapshot = snapshot
			}
			replay(t, g, "JS")
		})
	}
}
