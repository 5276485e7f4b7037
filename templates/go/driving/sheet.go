//go:build ignore

package driving

import "encoding/json"

// VehicleFromSheet derives a real car's tuning from its data sheet. The result is an ordinary config, which you can
// tune further. Start the sheet from [DefaultSheet].
func VehicleFromSheet(sheet Sheet) (VehicleConfig, error) {
	sheet = sheet.clone()
	if err := validate("Sheet", &sheet); err != nil {
		return VehicleConfig{}, err
	}
	derived, err := deriveTuning("Sheet", &sheet)
	if err != nil {
		return VehicleConfig{}, err
	}
	// The derived fields have the config's names.
	text, err := json.Marshal(derived)
	config := DefaultVehicleConfig()
	return config, firstError(err, json.Unmarshal(text, &config))
}
