package keep

import (
	"encoding/json"

	"plaviz/wasm/internal/experiment"
)

// The lab's controls are no part of the document, and belong to their tab, so session storage has them.

func (b Browser) labKey() string { return b.key("lab") }

// saveLab tells of no failure: the work's own entry does, and a few clicks set the controls again.
func (k *Keeper) saveLab() {
	controls := k.app.Lab.Controls
	if !k.restored || controls == k.lab {
		return
	}
	k.lab = controls
	text, _ := json.Marshal(controls) // numbers and texts always encode
	k.browser.Session.Set(k.browser.labKey(), string(text))
}

func (k *Keeper) restoreLab() {
	var stored experiment.Controls
	if json.Unmarshal([]byte(k.browser.Session.Get(k.browser.labKey())), &stored) == nil {
		k.app.Lab.RestoreControls(stored)
	}
	k.lab = k.app.Lab.Controls
}
