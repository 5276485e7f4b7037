package netplay

import (
	"math"
	"slices"
)

// reader reads bytes that anyone may have sent. Past their end it gives zeros, and remembers that.
type reader struct {
	data   []byte
	buffer *byteBuffer
	at     int
	isBad  bool
}

func newReader(data []byte) *reader { return &reader{data: data, buffer: bufferOver(data)} }

func (r *reader) left() int { return len(r.data) - r.at }

// take moves on by size bytes, if there are so many.
func (r *reader) take(size int) bool {
	if r.isBad || size < 0 || size > r.left() {
		r.isBad = true
		return false
	}
	r.at += size
	return true
}

func (r *reader) u8() int {
	if !r.take(1) {
		return 0
	}
	return int(r.data[r.at-1])
}

func (r *reader) i32() int {
	if !r.take(4) {
		return 0
	}
	return r.buffer.i32(r.at - 4)
}

func (r *reader) f64() float64 {
	if !r.take(8) {
		return 0
	}
	return r.buffer.f64(r.at - 8)
}

// bytes does not copy.
func (r *reader) bytes(size int) []byte {
	if !r.take(size) {
		return nil
	}
	return r.data[r.at-size : r.at]
}

func (r *reader) sized() []byte {
	size := r.i32()
	return r.bytes(size)
}

// isDone reports whether all was read, and no more.
func (r *reader) isDone() bool { return !r.isBad && r.left() == 0 }

func addSized(out *byteBuffer, data []byte) {
	out.addI32(len(data))
	out.addBytes(data)
}

func addSizedText(out *byteBuffer, text string) {
	start := out.size()
	out.addI32(0)
	out.addText(text)
	out.setI32(start, out.size()-start-4)
}

func addBool(out *byteBuffer, value bool) {
	if value {
		out.addU8(1)
	} else {
		out.addU8(0)
	}
}

func product(a, b int) int { return int(int32(a) * int32(b)) }

// A row is all that comes from outside in one tick. Each seat has a byte that is 1 while it is taken,
// and then its input.

func newRow(game *Game) []byte { return make([]byte, product(game.Seats, 1+len(game.Inputs))) }

func seatOf(game *Game, row []byte, seat int) []byte {
	start := product(seat, 1+len(game.Inputs))
	return row[start : start+1+len(game.Inputs)]
}

func inputOf(game *Game, row []byte, seat int) []byte { return seatOf(game, row, seat)[1:] }

func isSeated(game *Game, row []byte, seat int) bool { return seatOf(game, row, seat)[0] == 1 }

// encodeInput rounds values as the wire does, so that a client predicts with what the server will see.
// A value that is missing or NaN is 0.
func encodeInput(game *Game, values []float64, input []byte) {
	for i, field := range game.Inputs {
		wire := 0.0
		switch {
		case i >= len(values) || math.IsNaN(values[i]) || values[i] == 0:
		case field.Kind == ButtonInput:
			wire = 1
		case field.Kind == AxisInput:
			wire = float64(max(-1, min(values[i], 1)) * 127)
		default:
			wire = max(0, min(values[i], 255))
		}
		input[i] = byte(floorToInt(wire + 256.5))
	}
}

// fillRow takes each seat's input, as Input.Values gives it. A seat with none is empty.
func fillRow(game *Game, inputs [][]float64, row []byte) {
	clear(row)
	for seat := range min(len(inputs), game.Seats) {
		if len(inputs[seat]) > 0 {
			taken := seatOf(game, row, seat)
			taken[0] = 1
			encodeInput(game, inputs[seat], taken[1:])
		}
	}
}

func isValidInput(game *Game, input []byte) bool {
	for i, wire := range input {
		if kind := game.Inputs[i].Kind; kind == ButtonInput && wire > 1 || kind == AxisInput && wire == 128 {
			return false
		}
	}
	return true
}

// addFrame writes one tick, for the wire and for a replay: a bit for each seat that changed, those seats,
// and the hash of the state after the tick.
func addFrame(out *byteBuffer, game *Game, before, row []byte, hash int) {
	for first := 0; first < game.Seats; first += 8 {
		end, changed := min(first+8, game.Seats), 0
		for seat := end - 1; seat >= first; seat-- {
			changed += changed
			if !slices.Equal(seatOf(game, before, seat), seatOf(game, row, seat)) {
				changed++
			}
		}
		out.addU8(changed)
		for seat := first; seat < end; seat++ {
			if changed%2 == 1 {
				out.addBytes(seatOf(game, row, seat))
			}
			changed /= 2
		}
	}
	out.addI32(hash)
}

// frame changes a row into the next tick's, and returns the hash.
func (r *reader) frame(game *Game, row []byte) int {
	for first := 0; first < game.Seats; first += 8 {
		changed := r.u8()
		for seat := first; seat < min(first+8, game.Seats); seat++ {
			if changed%2 == 1 {
				into := seatOf(game, row, seat)
				copy(into, r.bytes(len(into)))
				if into[0] > 1 || !isValidInput(game, into[1:]) {
					r.isBad = true
				}
			}
			changed /= 2
		}
		if changed != 0 {
			r.isBad = true
		}
	}
	return r.i32()
}
