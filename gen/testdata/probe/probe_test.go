package driving

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"os"
	"testing"
)

// TestPresets leaves each preset's bytes in a file, for the JS half of the test.
func TestPresets(t *testing.T) {
	var table struct {
		Options json.RawMessage
		Presets []struct {
			Name    string
			Options json.RawMessage
		}
	}
	text, _ := os.ReadFile("../../vehicle.json")
	if err := json.Unmarshal(text, &table); err != nil {
		t.Fatal(err)
	}
	stored := map[string]string{}
	store := func(name string, config VehicleConfig, described json.RawMessage) {
		var fromJSON VehicleConfig
		if err := firstError(json.Unmarshal(described, &fromJSON), config.Validate()); err != nil {
			t.Fatal(name, err)
		}
		if !bytes.Equal(encode(&config, true), encode(&fromJSON, true)) {
			t.Errorf("%q differs from its description", name)
		}
		stored[name] = hex.EncodeToString(encode(&config, true))
	}
	store("", DefaultVehicleConfig(), table.Options)
	for _, preset := range table.Presets {
		config, err := VehiclePreset(preset.Name)
		if err != nil {
			t.Fatal(err)
		}
		store(preset.Name, config, preset.Options)
	}
	text, _ = json.Marshal(stored)
	if err := os.WriteFile("../../go.json", text, 0o644); err != nil {
		t.Fatal(err)
	}
}
