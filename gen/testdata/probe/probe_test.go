package driving

// Answers each case in cases.json as the Go kit's rules and codec see it. The test that
// runs this adds records_test.go, with newRecord.

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"errors"
	"math"
	"os"
	"reflect"
	"strings"
	"testing"
)

type probeCase struct {
	Record, Preset string
	Options        json.RawMessage
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func load(name string) (cases []probeCase) {
	must(0, json.Unmarshal(must(os.ReadFile("../../"+name)), &cases))
	return cases
}

func save(name string, value any) {
	must(0, os.WriteFile("../../"+name, must(json.Marshal(value)), 0o644))
}

func encode(record checkedRecord) []byte {
	writer := newWriter(nil)
	record.code(writer)
	return writer.data
}

func TestCases(t *testing.T) {
	var answers []map[string]string
	for _, c := range load("cases.json") {
		record := newRecord[c.Record]()
		if c.Preset != "" && c.Record == "VehicleConfig" {
			record = pointerTo(must(VehiclePreset(c.Preset)))
		} else if c.Preset != "" {
			record = pointerTo(must(TrailerPreset(c.Preset)))
		}
		must(0, json.Unmarshal(c.Options, record))
		var bad *ValueError
		if err := record.validate(); errors.As(err, &bad) {
			answers = append(answers, map[string]string{"error": err.Error()})
			continue
		}
		data := encode(record)
		again, reader := newRecord[c.Record](), newReader(data)
		if again.code(reader); reader.err != nil || len(reader.data) > 0 || !bytes.Equal(encode(again), data) {
			t.Errorf("%s %s does not read back: %v", c.Record, c.Options, reader.err)
		}
		short := newReader(data[:len(data)-1])
		if again.code(short); short.err == nil {
			t.Errorf("%s reads without its last byte", c.Record)
		}
		answers = append(answers, map[string]string{"bytes": hex.EncodeToString(data)})
	}
	save("go.json", answers)
}

func TestDamaged(*testing.T) {
	var verdicts []string
	for _, c := range load("damaged.json") {
		data, verdict := encode(newRecord[c.Record]()), ""
		for i := range data {
			reader := newReader(bytes.Clone(data))
			reader.data[i] ^= 0x42
			newRecord[c.Record]().code(reader)
			verdict += map[bool]string{true: ".", false: "x"}[reader.err == nil]
		}
		verdicts = append(verdicts, verdict)
	}
	save("go-damaged.json", verdicts)
}

func TestMessages(t *testing.T) {
	change := func(edit func(*VehicleConfig)) error {
		config := DefaultVehicleConfig()
		edit(&config)
		return config.Validate()
	}
	_, unknown := VehiclePreset("bus?")
	for want, err := range map[string]error{
		"driving: VehicleConfig.Mass is -1, want at least":    change(func(c *VehicleConfig) { c.Mass = -1 }),
		"VehicleConfig.Yaw is NaN, want":                      change(func(c *VehicleConfig) { c.Yaw = math.NaN() }),
		"VehicleConfig.Spawn.Y is +Inf":                       change(func(c *VehicleConfig) { c.Spawn.Y = pointerTo(math.Inf(1)) }),
		"looks like degrees, so write 34 * math.Pi / 180":     change(func(c *VehicleConfig) { c.MaxSteer = 34 }),
		`VehicleConfig.Surfaces["a"].Wet is 2`:                change(func(c *VehicleConfig) { c.Surfaces["a"], c.Surfaces["b"] = Grip{Wet: 2}, Grip{Wet: 3} }),
		"Differentials[0].Right is 9, want below 4":           change(func(c *VehicleConfig) { c.Differentials[0].Right = 9 }),
		"(start from DefaultVehicleConfig())":                 VehicleConfig{Mass: 1400}.Validate(),
		"(start from DefaultDynamicBox())":                    (&DynamicBox{HX: 1, HY: 1, HZ: 1, Mass: 1}).validate(),
		`VehiclePreset's name is "bus?", want suv or`:         unknown,
		"driving: dt is NaN, want at least 0":                 checkNumber("dt", math.NaN(), 0, math.Inf(1)),
		"driving: n is 3, want at least 1 and at most 2":      checkInteger("n", 3, 1, 2),
		"a Vec3 in JSON is [1,2], want an array of 3 numbers": json.Unmarshal([]byte("[1,2]"), new(Vec3)),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestJSONRoundTrip(t *testing.T) {
	var read VehicleConfig
	must(0, json.Unmarshal(must(json.Marshal(DefaultVehicleConfig())), &read))
	if !reflect.DeepEqual(read, DefaultVehicleConfig()) {
		t.Errorf("got %+v", read)
	}
}

func TestCloneSharesNothing(t *testing.T) {
	original := DefaultVehicleConfig()
	clone := original.clone()
	*clone.Spawn.Y, *clone.MaxReverseSpeed, clone.LongCurve[1].Slip = 1, 1, 1
	clear(clone.Surfaces)
	if !reflect.DeepEqual(original, DefaultVehicleConfig()) {
		t.Error("changing the clone changed the original")
	}
}

func TestNoGarbage(t *testing.T) {
	config, latches, buffer := DefaultVehicleConfig(), defaultVehicleLatches(), make([]byte, 0, 256)
	if n := testing.AllocsPerRun(10, func() {
		must(0, config.Validate())
		writer := newWriter(buffer)
		latches.code(writer)
		latches.code(newReader(writer.data))
	}); n != 0 {
		t.Errorf("%v allocations, want none", n)
	}
}
