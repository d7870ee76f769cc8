package display

import (
	"testing"

	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/settings"
)

func TestWhatEachVeilHides(t *testing.T) {
	doc, _ := document.Example("xor", settings.Default())
	for veil, want := range map[Veil]struct{ line, results bool }{
		NoVeil:     {line: true, results: true},
		Held:       {line: true, results: true},
		VeilFuture: {line: true},
		VeilLine:   {},
	} {
		d := New()
		d.SetVeil(veil)
		shows := d.Layers(doc, &player.State{})
		if shows.Line != want.line || shows.Results != want.results {
			t.Errorf("veil %d shows %+v, want %+v", veil, shows, want)
		}
	}
}
