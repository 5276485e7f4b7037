package sim

import (
	"math"
	"reflect"
	"slices"
	"testing"
)

// tunedConfig differs from the defaults in a field of each kind.
func tunedConfig() *VehicleConfig {
	config := DefaultVehicleConfig()
	config.Mass, config.CastInterval, config.BrakeToReverse = 1234.5, 3, !config.BrakeToReverse
	config.HalfExtents.Z, config.WheelCast, config.CrawlSpeed = 2.25, WheelCastRay, someNumber(1.5)
	config.Wheels = []Wheel{{X: -1, Z: 2, Steer: true}, {X: 1, Z: 2, Steer: true}, {X: -1, Z: -2}, {X: 1, Z: -2}}
	config.Surfaces["沼"] = Grip{Long: 0.5, Lat: 0.25, Wet: 1}
	return &config
}

func decodeConfig(data []byte) (*VehicleConfig, error) {
	config := DefaultVehicleConfig()
	return &config, decode("vehicle", data, &config)
}

func TestARecordComesBackAsItWasWritten(t *testing.T) {
	read, err := decodeConfig(encode(tunedConfig(), true))
	if err != nil || !reflect.DeepEqual(read, tunedConfig()) {
		t.Errorf("got %+v and %v, want %+v", read, err, tunedConfig())
	}
}

// Actors share a tuning, and a restore keeps a chassis, only if the bytes are equal.
func TestEqualTuningsHaveEqualBytes(t *testing.T) {
	moved := tunedConfig()
	moved.Spawn.X, moved.Yaw, moved.Tag = 7, 1, "red"
	// Go ranges over the surfaces in another order each time.
	for range 20 {
		wantEqual(t, "whether the bytes are equal", slices.Equal(encode(moved, true), encode(tunedConfig(), true)), true)
	}
}

// storedNumber is a record that has only one field, like one from a kit that lacked the others.
func storedNumber(name string, value float64) []byte {
	out := newBuffer()
	out.addU16(fieldTag(name))
	out.addF64(value)
	out.addU16(0)
	return out.from(0)
}

func TestAFieldThatWasNotStoredReadsAsItsDefault(t *testing.T) {
	wanted := DefaultVehicleConfig()
	wanted.Mass = 777
	if read, err := decodeConfig(storedNumber("mass", 777)); err != nil || !reflect.DeepEqual(read, &wanted) {
		t.Errorf("got %+v and %v, want %+v", read, err, wanted)
	}
}

func TestADamagedRecordIsRefusedWithItsCause(t *testing.T) {
	for words, data := range map[string][]byte{
		"from a newer kit":      storedNumber("wingArea", 1),
		"vehicle.mass is -1":    storedNumber("mass", -1),
		"vehicle.mass is NaN":   storedNumber("mass", math.NaN()),
		"2 bytes are left over": append(storedNumber("mass", 777), 0, 0),
		"ends early":            nil,
	} {
		_, err := decodeConfig(data)
		wantError(t, err, words)
		wantError(t, err, string(failureBad))
	}
}

func TestARecordThatIsCutShortIsRefused(t *testing.T) {
	data := encode(tunedConfig(), true)
	for length := range data {
		if _, err := decodeConfig(data[:length:length]); err == nil {
			t.Fatalf("the first %d of %d bytes were accepted", length, len(data))
		}
	}
}

// A snapshot's checksum catches a changed byte first. The codec must still not crash on one, or misread what follows.
func TestAChangedByteIsRefusedOrGivesASoundRecord(t *testing.T) {
	data := encode(tunedConfig(), true)
	for at := range data {
		for _, flipped := range []byte{0x01, 0x80, 0xff} {
			damaged := slices.Clone(data)
			damaged[at] ^= flipped
			if read, err := decodeConfig(damaged); err == nil {
				wantEqual(t, "the problem of a record that was accepted", checkRecord("vehicle", read), nil)
				wantEqual(t, "whether the change went unnoticed", slices.Equal(encode(read, true), data), false)
			}
		}
	}
}
