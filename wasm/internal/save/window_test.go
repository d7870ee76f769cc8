package save

import (
	"testing"

	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/testkit"
)

func TestSavedWorkKeepsTheCamera(t *testing.T) {
	a := testkit.Example("credit3")
	window := a.Doc.Windows[document.SpaceView].TurnedTo(-2.5, 0.75)
	a.SetWindow(document.SpaceView, window)
	doc, err := Read(written(a.Shown()), nil)
	if err != nil || doc.Windows[document.SpaceView] != window {
		t.Errorf("%+v came back as %+v, %v", window, doc.Windows[document.SpaceView], err)
	}
}
