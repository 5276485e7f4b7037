package main

import (
	"fmt"
	"io"
	"net/http"
	"sync"

	"github.com/joltgen/joltgen/out/go/netplay"
	"github.com/joltgen/joltgen/templates/starter/rules"
)

// record is the best time trial since the server started. Its lock also lets only one upload be simulated at a time.
type record struct {
	sync.Mutex
	replay  []byte
	seconds float64
}

// ServeHTTP takes a lap that is posted, if simulating it again gives a better time. It answers with the record's replay.
func (best *record) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	replay, err := io.ReadAll(http.MaxBytesReader(w, r.Body, 1<<17))
	best.Lock()
	if err == nil && r.Method == http.MethodPost {
		var match *netplay.Match
		if match, err = netplay.VerifyReplay(game, replay, 2*60*60); err == nil {
			seconds := match.State().(*rules.Game).Racers[0].BestLap
			if match.Seed() == 0 && seconds > 0 && (best.replay == nil || seconds < best.seconds) {
				best.replay, best.seconds = replay, seconds
			}
			match.Close()
		}
	}
	w.Header().Set("Lap-Time", fmt.Sprintf("%.2f", best.seconds))
	replay = best.replay
	best.Unlock()
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	_, _ = w.Write(replay) // It fails only if the page has gone.
}
