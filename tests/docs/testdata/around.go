// The names that the manual's Go examples use without declaring them.
package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"

	"github.com/joltgen/joltgen/out/go/driving"
	"github.com/joltgen/joltgen/out/go/gltf"
	"github.com/joltgen/joltgen/out/go/jolt"
	"github.com/joltgen/joltgen/out/go/netplay"
	"github.com/joltgen/joltgen/out/go/netplay/ws"
	"github.com/joltgen/joltgen/templates/starter/rules"
)

var (
	physics    = must(jolt.NewWorld(jolt.DefaultWorldSettings()))
	player     = must(physics.CreateCharacter(must(jolt.HumanoidPreset(1.8, 0.3))))
	post, gate = addBall(0), addBall(2)

	pivot, walk, gravity = jolt.Vec3{}, jolt.Vec3{X: 1}, jolt.Vec3{Y: -9.81}
	filter               jolt.QueryFilter
	tasks                = make(chan func(), 4)
	vertices, indices    = cloth()
	contacts             []jolt.ContactEvent
	visits               []jolt.SensorEvent
	poses                []jolt.BodyPose
	hits                 []jolt.RayHit
	tick, earlier        = 9, 9

	kit = must(driving.NewWorld(driving.DefaultWorldConfig()))
	car = must(driving.NewVehicle(kit, driving.DefaultVehicleConfig()))

	ctx       = context.Background()
	triangles = []float32{0, 0, 0, 0, 0, 1, 1, 0, 0}
	w         = httptest.NewRecorder()
	r         = httptest.NewRequest("POST", "/lap", bytes.NewReader(must(netplay.SyncTest(rules.Netplay(), seed, ticks, script))))
)

const seed, ticks = 1, 5

func script(*netplay.Match) [][]float64 { return [][]float64{{1}} }

// playRules plays the whole game of rules.md in both kits, whose JS is in dir.
func playRules(dir string) {
	portableExamples(&garage{}, 1, 2, 3, 4, 5, 6, 1, 0)
	withTrack := must(netplay.WithModel(Netplay(), "track", trackFile, gltf.Parse))
	withTrack.Make = func(host netplay.Host) netplay.Rules {
		world := netplay.NewWorld(host)
		world.AddCar(0, "suv", netplay.Spot{})
		callExamples(world, 0)
		return Netplay().Make(host)
	}
	must(netplay.NewMatch(withTrack, seed)).Close()
	replay := must(netplay.SyncTest(Netplay(), seed, 360, script))
	must(0, netplay.CompareWithJS(ctx, Netplay(), replay, dir+"/js/rules.js"))
	if game := must(netplay.VerifyReplay(Netplay(), replay, 360)).State().(*Game); game.Score[0] != 1 {
		log.Fatalf("the game of rules.md ends as %+v", game)
	}
}

// trackFile is one triangle.
var trackFile = []byte(`{"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
	"meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}], "bufferViews": [{"byteLength": 9}],
	"accessors": [{"bufferView": 0, "componentType": 5121, "count": 3, "type": "VEC3"}],
	"buffers": [{"uri": "data:application/octet-stream;base64,AAAAAAAJCQAA"}]}`)

const dt, seconds = 1.0 / 60, 1.0 / 60

func update(dt float64) error { return car.Update(dt, driving.Input{}, driving.Env{}) }

func addBall(x float32) jolt.Body {
	settings := jolt.DefaultBodySettings()
	settings.Position.X = x
	return must(physics.CreateBody(must(jolt.NewSphere(0.5)), settings))
}

// cloth is a square of 3 by 3 vertices.
func cloth() (vertices []jolt.Vec3, indices []uint32) {
	for i := range uint32(9) {
		vertices = append(vertices, jolt.Vec3{X: float32(i % 3), Z: float32(i / 3)})
		if i%3 < 2 && i < 6 {
			indices = append(indices, i, i+3, i+1, i+1, i+3, i+4)
		}
	}
	return vertices, indices
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type example struct {
	place string
	run   func() error
}

var examples []example

func main() {
	playRules(os.Args[1])
	for _, e := range examples {
		if err := e.run(); err != nil {
			log.Fatal(errors.Join(errors.New(e.place), err))
		}
		fmt.Println(e.place)
	}
}
