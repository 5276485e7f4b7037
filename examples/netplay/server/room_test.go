package server

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"
)

func TestACommandWaitsForItsTickAndALateOneCountsFromNow(t *testing.T) {
	g := newTable(t).join()
	var got []int
	run := func(ticks int) {
		for range ticks {
			got = append(got, g.tick().Inputs[0].Throttle)
		}
	}
	g.send(2, input{Throttle: 10})
	run(5)
	g.send(3, input{Throttle: 20})
	g.send(4, input{Throttle: 30})
	g.send(5+maxLead, input{Throttle: 40})
	run(2)
	if want := []int{0, 0, 10, 10, 10, 30, 30}; !slices.Equal(got, want) {
		t.Errorf("the throttle was %v, want %v", got, want)
	}
	if heard := g.tick().Heard; heard != 5+maxLead {
		t.Errorf("heard is %d, want %d", heard, 5+maxLead)
	}
}

func TestASeatThatChangesHandsWithinATickGetsANewCar(t *testing.T) {
	tb := newTable(t)
	first, second := tb.join(), tb.join()
	second.tick()
	tb.check(first.conn.CloseNow())
	tb.waitForPlayers(1)
	f := tb.join().tick()
	if f.Welcome == nil || f.Welcome.Seat != 0 || !slices.Equal(f.Roster, []int{1, 0}) || f.Snapshot == nil {
		t.Errorf("the roster is %v, want [1 0] with a welcome to seat 0 and a snapshot", f.Roster)
	}
}

func TestClosingTellsThePlayers(t *testing.T) {
	tb := newTable(t)
	g := tb.join()
	tb.check(tb.room.Close())
	g.wantClosed(websocket.StatusGoingAway, errClosed)
	late, _, err := tb.dial(nil)
	tb.check(err)
	late.wantClosed(websocket.StatusGoingAway, errClosed)
}

func TestRunTicksSixtyTimesASecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room, err := NewRoom()
		if err != nil {
			t.Fatal(err)
		}
		defer room.Close()
		ctx, cancel := context.WithTimeout(t.Context(), 10*time.Second+time.Millisecond)
		defer cancel()
		if err := room.Run(ctx); err != nil || room.Stats().Ticks != 600 {
			t.Errorf("10 s gave %d ticks and %v, want 600", room.Stats().Ticks, err)
		}
	})
}
