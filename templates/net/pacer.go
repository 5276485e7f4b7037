package netplay

import (
	"cmp"
	"math"
	"slices"
)

const (
	// spareTicks is for jitter that has not been seen yet.
	spareTicks = 2
	// The lead suits the slowest of this many recent trips, but for one in outlierEvery. So one stall does not move it.
	tripWindow   = 40
	outlierEvery = 13
	// A lead that is too long shrinks by this share of the excess each tick, and time never runs below half speed.
	leadEasing = 0.02
	maxSlowing = 0.5
	// maxUnheardMs of commands may be on their way. It is half of the burst that the server allows.
	maxUnheardMs = 5000
)

// trip is a message of commands that the server has not answered.
type trip struct {
	lastTick   int
	at, offset float64
}

// pacer keeps a client just so far ahead of the server that its commands arrive before their tick.
// Its times are in milliseconds.
type pacer struct {
	tickMs float64
	// latency is the round trip, smoothed. It includes the wait for the server's next message.
	latency float64
	// offset, added to the local clock in ticks, gives the tick to play. It moves toward target.
	clock, offset, target float64
	// needed has, for recent trips, the offset with which each would just have been in time.
	needed  []float64
	unheard []trip
}

func newPacer(tickMs float64) *pacer { return &pacer{tickMs: tickMs, offset: math.Inf(-1)} }

func (p *pacer) noteSent(lastTick int, now float64) {
	p.unheard = append(p.unheard, trip{lastTick, now, p.offset})
}

// isStalled reports whether commands would only pile up, to reach the server too late and all at once.
func (p *pacer) isStalled(nextTick int) bool {
	return len(p.unheard) > 0 && float64(nextTick-p.unheard[0].lastTick) > maxUnheardMs/p.tickMs
}

// noteReceipt also takes the least tick to play now. A long input delay needs more lead than the commands do, and
// without it each message would push the time forward.
func (p *pacer) noteReceipt(heard *receipt, least int, now float64) {
	answered := 0
	for answered < len(p.unheard) && p.unheard[answered].lastTick <= heard.heard {
		answered++
	}
	if answered == 0 {
		return
	}
	at, offset := p.unheard[answered-1].at, p.unheard[answered-1].offset
	p.unheard = slices.Delete(p.unheard, 0, answered)
	if len(p.needed) == 0 {
		p.latency = now - at
	}
	p.latency += float64((now - at - p.latency) * 0.1)
	p.needed = append(p.needed, max(offset-float64(heard.slack), float64(least)-now/p.tickMs))
	if len(p.needed) > tripWindow {
		p.needed = slices.Delete(p.needed, 0, 1)
	}
	sorted := slices.Clone(p.needed)
	slices.SortStableFunc(sorted, func(a, b float64) int { return cmp.Compare(b, a) })
	p.target = sorted[len(sorted)/outlierEvery] + spareTicks
}

// roundTrip grows while the server is silent, so that a frozen game never shows a healthy latency.
func (p *pacer) roundTrip(now float64) float64 {
	if len(p.unheard) > 0 {
		return max(p.latency, now-p.unheard[0].at)
	}
	return p.latency
}

// tickAt is the tick to play now, with a fraction, kept from low to high.
func (p *pacer) tickAt(now float64, low, high int) float64 {
	clock := now / p.tickMs
	if len(p.needed) > 0 {
		excess := p.offset - p.target
		slowing := float64(min(float64(excess*leadEasing), maxSlowing) * (clock - p.clock))
		if excess < 0 {
			p.offset -= excess
		} else {
			p.offset -= min(slowing, excess)
		}
	}
	p.clock = clock
	tick := max(float64(low), min(clock+p.offset, float64(high)))
	p.offset = tick - clock
	return tick
}
