package save

import (
	"slices"
	"testing"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/settings"
)

// format3Document is the work in format3.plaviz and format3.link: AND as a program runs it.
func format3Document() document.Document {
	chosen := settings.Default()
	chosen.Eta = 0.1
	chosen.Zero = engine.ZeroPositive
	chosen.Arithmetic = engine.Float
	return document.Document{
		Data: dataset.Data{
			Points:   rows([]float64{0, 0, -1}, []float64{0, 1, -1}, []float64{1, 0, -1}, []float64{1, 1, 1}),
			Features: []string{"a", "b"},
			Positive: "yes",
			Negative: "no",
		},
		Source:   document.Source{File: "and.csv"},
		Settings: chosen,
		Step:     8,
		Views:    []string{"plane"},
		Windows:  document.Windows{"plane": unitWindow},
	}
}

func TestFormat3AlwaysOpens(t *testing.T) {
	fromLink, linkErr := ReadFragment(sample(t, "format3.link"), nil)
	fromFile, fileErr := Read(sample(t, "format3.plaviz"), nil)
	if linkErr != nil || fileErr != nil {
		t.Fatal(linkErr, fileErr)
	}
	for _, doc := range []document.Document{fromLink, fromFile} {
		checkFrame(t, doc, format3Document(), 3, []float64{-0.20000000000000004, 0.2, 0.1})
	}
}

// In format 2 a float run from zero left out η, so point 3 was still a mistake at turn 9.
func TestOlderPicksStayAsFarAsTheyAreMistakes(t *testing.T) {
	const header = `{"d":2,"n":4,"t":9,"settings":{"eta":0.1,"zero":"positive","arithmetic":"float","picks":[1,4,1,2,4,2,3,4,3]}}`
	doc, err := Read("plaviz 2\n"+header+"\n- z2\n- 0 1\n- 1 0\n+ 1 1\nend", nil)
	if err != nil || doc.Step != 9 || !slices.Equal(doc.Settings.Picks, []int{0, 3, 0, 1, 3, 1, 2, 3}) {
		t.Errorf("step %d with the picks %v, %v", doc.Step, doc.Settings.Picks, err)
	}
}
