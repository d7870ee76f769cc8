package save

import (
	"encoding/json"

	"plaviz/engine"
)

// format1Header is the header of format 1. It names one view, and lists the windows of the plane and the angle.
type format1Header struct {
	common
	View    string    `json:"view"`
	Windows [2]window `json:"windows"`
}

// parseFormat1 returns a header of format 1 as one of the present format. A setting
// that format 1 lacks gets the engine's default, which makes the run that was saved.
func parseFormat1(line string) (header, error) {
	const plane, angle = "plane", "angle"
	var old format1Header
	if err := json.Unmarshal([]byte(line), &old); err != nil {
		return header{}, err
	}
	if old.View != plane && old.View != angle {
		return header{}, errDamaged
	}
	return header{
		common:   old.common,
		Views:    []string{old.View},
		Windows:  map[string]window{plane: old.Windows[0], angle: old.Windows[1]},
		defaults: engine.DefaultSettings(),
	}, nil
}
