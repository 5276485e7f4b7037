package protocol

import (
	"encoding/binary"
	"encoding/json"
	"math"
)

// Job asks a runner to play a plan. Between processes, it and its Answer are one line of JSON each.
type Job struct {
	Plan *Plan `json:"plan"`
	// Foreign is what the other kit saved in its run of the same plan.
	Foreign Saves `json:"foreign"`
}

// Saves holds the snapshots and trailer saves of a run, by stage.
type Saves map[int][]byte

// Answer is what a runner recorded, or why it stopped.
type Answer struct {
	// Values has a row for the start, for each action and for each step. Ends is the last row of each stage.
	Values  Values
	Ends    []int
	Saves   Saves
	Replays []Replay

	Error string
	// Stage is the stage in which Error came, if it came in one.
	Stage *int
}

// Replay is what followed when the snapshot of a stage was restored.
type Replay struct {
	Stage   int
	Foreign bool
	Values  Values
}

// Values travel as little-endian bytes, which keeps every bit and allows NaN.
type Values []float64

// MarshalJSON gives the bytes in base64.
func (v Values) MarshalJSON() ([]byte, error) {
	data, err := binary.Append(nil, binary.LittleEndian, []float64(v))
	if err != nil {
		return nil, err
	}
	return json.Marshal(data)
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (v *Values) UnmarshalJSON(text []byte) error {
	var data []byte
	if err := json.Unmarshal(text, &data); err != nil {
		return err
	}
	*v = make(Values, len(data)/8)
	_, err := binary.Decode(data, binary.LittleEndian, []float64(*v))
	return err
}

// DegreesPerRadian converts the angles of a row.
const DegreesPerRadian = 57.29577951308232

// Flag is how a row holds true and false.
func Flag(on bool) float64 {
	if on {
		return 1
	}
	return 0
}

// HashSeed starts a digest.
const HashSeed = 2166136261

// Hash folds numbers into a digest, with -0 as 0. ../js/record.js has its twin.
func Hash(digest uint32, values ...float64) uint32 {
	for _, value := range values {
		if value == 0 {
			value = 0
		}
		bits := math.Float64bits(value)
		for _, word := range [2]uint32{uint32(bits), uint32(bits >> 32)} {
			digest = (digest ^ word) * 0x9e3779b1
			digest ^= digest >> 15
		}
	}
	return digest
}
