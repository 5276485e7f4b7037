package main

import (
	"context"
	"encoding/binary"
	"fmt"
	"math"
	"net"
	"net/http"
	"os"
	"os/exec"
	"sync/atomic"
	"time"

	"github.com/joltgen/joltgen/out/go/netplay"
	"github.com/joltgen/joltgen/out/go/netplay/ws"
	"github.com/joltgen/joltgen/templates/starter/rules"
)

// The players run in a copy of this program, so that this one's processor time is the server's alone.
const playersVariable = "JOLTGEN_BENCH_PLAYERS"

const tickPeriod = time.Second / 60

// weaving changes at nearly every tick, as a gamepad does. That is the most that a race sends.
func weaving(tick, seat int) []float64 {
	phase := float64(tick)/9 + float64(seat)
	return rules.Input{Throttle: 0.35 + 0.2*math.Cos(phase), Steer: 0.05 + 0.2*math.Sin(phase)}.Values()
}

// servePlayers fills the room that the environment names, if any, until the server stops. Then it exits.
func servePlayers() {
	url := os.Getenv(playersVariable)
	if url == "" {
		return
	}
	for seat := range rules.Seats {
		go play(must(ws.Dial(context.Background(), url)), seat)
	}
	select {}
}

// play sends what a client would, but predicts nothing, so that it keeps up on a busy machine.
func play(conn netplay.Conn, seat int) {
	client := netplay.NewClient(rules.Netplay(), netplay.ClientOptions{})
	client.Connect(func(hello []byte) { check(conn.Write(hello)) })
	check(client.Receive(must(conn.Read()), 0))
	const lead = 20
	for tick := client.Match.Tick() + lead; ; tick += 3 {
		if _, err := conn.Read(); err != nil {
			os.Exit(0)
		}
		_ = conn.Write(commands(tick, seat)) // Read sees the end too.
	}
}

// commands is a message for three ticks, as docs/netplay-protocol.md lays it out.
func commands(first, seat int) []byte {
	message := append(binary.LittleEndian.AppendUint32([]byte{3}, uint32(first)), 3)
	for i := range 3 {
		for _, value := range weaving(first+i, seat) {
			message = append(message, byte(int8(math.Round(value*127))))
		}
	}
	return message
}

// meter counts the bytes of every connection, with the WebSocket's own.
type meter struct {
	net.Listener
	up, down atomic.Int64
}

type meteredConn struct {
	net.Conn
	*meter
}

func (m *meter) Accept() (net.Conn, error) {
	conn, err := m.Listener.Accept()
	return meteredConn{conn, m}, err
}

func (c meteredConn) Close() error { return c.Conn.Close() }

func (c meteredConn) Read(data []byte) (int, error) {
	n, err := c.Conn.Read(data)
	c.up.Add(int64(n))
	return n, err
}

func (c meteredConn) Write(data []byte) (int, error) {
	c.down.Add(int64(len(data)))
	return c.Conn.Write(data)
}

func measureNetplay(r *run) {
	ticks := r.size(600, 12)
	type reading struct{ time, up, down float64 }
	listener := &meter{Listener: must(net.Listen("tcp", "127.0.0.1:0"))}
	readings, full := make(chan reading, 2), 0
	server := netplay.NewServer(rules.Netplay(), netplay.Options{
		OnTick: func(room *netplay.RoomInfo) {
			if room.Players == rules.Seats {
				full++
			}
			// The first ticks, with the welcomes, do not count.
			if room.Players == rules.Seats && (full == ticks/4 || full == ticks/4+ticks) {
				readings <- reading{processorTime(), float64(listener.up.Load()), float64(listener.down.Load())}
			}
		},
	})
	web := &http.Server{Handler: ws.Handler(server)}
	defer web.Close()
	go func() { _ = web.Serve(listener) }() // It ends with Close.
	players := exec.Command(must(os.Executable()))
	players.Env, players.Stderr = append(os.Environ(), playersVariable+"=ws://"+listener.Addr().String()), os.Stderr
	check(players.Start())
	exited := make(chan error, 1)
	go func() { exited <- players.Wait() }()
	var read [2]reading
	for i := range read {
		select {
		case read[i] = <-readings:
		case err := <-exited:
			check(fmt.Errorf("the players left early: %w", err))
		}
	}

	shutDown(server)
	check(<-exited)
	physics := pacedPhysics(ticks)

	perPlayer := 60.0 / 1000 / rules.Seats / float64(ticks)
	down, up := (read[1].down-read[0].down)*perPlayer, (read[1].up-read[0].up)*perPlayer
	if !r.quick && down < 3 {
		check(fmt.Errorf("the players got only %.2f kB/s, so their inputs did not change at each tick", down))
	}
	r.add(
		figure("Netplay, to each of 8 players with gamepads", down, "kB/s").want("under 4 kB/s", down < 4),
		figure("Netplay, from each of them", up, "kB/s").want("under 1 kB/s", up < 1),
		figure("Netplay, the server's tick for that room, with its sockets", (read[1].time-read[0].time)/float64(ticks), "ms").
			beside("its rules and physics alone, also at 60 Hz", physics).atMost(1.3),
	)
	rooms := r.size(100, 1)
	early, late := megabytes("rooms", rooms), megabytes("older rooms", rooms)
	r.add(figure(fmt.Sprintf("Netplay, %d rooms of 8 after 20 s", rooms), late, "MB").beside("after 5 s", early).atMost(1.05))
}

func shutDown(server *netplay.Server) {
	now, cancel := context.WithCancel(context.Background())
	cancel()
	server.Shutdown(now)
}

// pacedPhysics sleeps between ticks as a room does, so that its caches are as cold.
func pacedPhysics(ticks int) float64 {
	match := must(netplay.NewMatch(rules.Netplay(), 1))
	defer match.Close()
	inputs, pace := make([][]float64, rules.Seats), time.Tick(tickPeriod)
	tick := func() {
		<-pace
		for seat := range inputs {
			inputs[seat] = weaving(match.Tick(), seat)
		}
		check(match.Step(inputs))
	}
	repeated(processorTime, ticks/4, tick)()
	return repeated(processorTime, ticks, tick)()
}

// scriptedConn is a player with no world, who answers each message with commands for three ticks.
type scriptedConn struct {
	toServer chan []byte
	tick     int
}

func (c *scriptedConn) Read() ([]byte, error) { return <-c.toServer, nil }

func (c *scriptedConn) Close() error { return nil }

func (c *scriptedConn) Write([]byte) error {
	c.tick += 3
	c.toServer <- commands(c.tick, 0)
	return nil
}

// newRooms runs full rooms for so many ticks.
func newRooms(count, ticks int) *netplay.Server {
	var players atomic.Int64
	server := netplay.NewServer(rules.Netplay(), netplay.Options{
		ManualClock: true,
		OnTick:      func(room *netplay.RoomInfo) { players.Add(int64(room.Players)) },
	})
	for i := range count * rules.Seats {
		conn := &scriptedConn{toServer: make(chan []byte, 1)}
		netplay.NewClient(rules.Netplay(), netplay.ClientOptions{}).Connect(func(hello []byte) { conn.toServer <- hello })
		go func() { check(server.Serve(context.Background(), fmt.Sprint(i/rules.Seats), conn)) }()
	}
	for ticks > 0 {
		players.Store(0)
		server.Tick()
		if players.Load() == int64(count*rules.Seats) {
			ticks--
		}
		time.Sleep(100 * time.Microsecond)
	}
	return server
}
