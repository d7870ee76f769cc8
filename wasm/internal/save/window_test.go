package save

import (
	"testing"

	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/testkit"
)

func TestSavedWorkKeepsTheCamera(t *testing.T) {
	a := testkit.Example("credit3")
	window := a.Doc.Windows[app.SpaceView].TurnedTo(-2.5, 0.75)
	a.SetWindow(app.SpaceView, window)
	doc, err := Read(written(a.Shown()), nil)
	if err != nil || doc.Windows[app.SpaceView] != window {
		t.Errorf("%+v came back as %+v, %v", window, doc.Windows[app.SpaceView], err)
	}
}
