package save

import (
	"encoding/json"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/settings"
)

// mostViews is how many views can stand side by side.
const mostViews = 2

// header is the second line of the text, in JSON. Its own types keep the format apart from the app's.
type header struct {
	common
	Shared   bool              `json:"shared,omitempty"`
	Course   string            `json:"course,omitempty"`
	ByHand   bool              `json:"byHand,omitempty"`
	Picking  bool              `json:"picking,omitempty"`
	Chosen   []string          `json:"chosen,omitempty"`
	Views    []string          `json:"views,omitempty"`
	Windows  map[string]window `json:"windows,omitempty"`
	Switched map[string]bool   `json:"switched,omitempty"`

	format   int             // version of the text that was read
	defaults engine.Settings // values for the settings that the text leaves out
}

// common is the part of the header that all formats have. It is embedded so that its fields stand flat in the JSON.
type common struct {
	Dim      int             `json:"d"`
	N        int             `json:"n"`
	TestN    int             `json:"testN,omitempty"`
	TestFile string          `json:"testFile,omitempty"`
	Features []string        `json:"features,omitempty"`
	Positive string          `json:"positive,omitempty"`
	Negative string          `json:"negative,omitempty"`
	Target   *target         `json:"target,omitempty"`
	Reading  *reading        `json:"reading,omitempty"`
	Example  string          `json:"example,omitempty"`
	File     string          `json:"file,omitempty"`
	Recipe   recipe          `json:"recipe,omitzero"`
	Edited   bool            `json:"edited,omitempty"`
	Settings settings.Values `json:"settings"`
	Carried  []float64       `json:"carried,omitempty"`
	T        int             `json:"t"`
}

// A window is the fields of a [document.Window], in their order. Those that a text leaves out at the end are 0.
type window [7]float64

func newHeader(doc document.Document) header {
	h := header{
		common: common{
			Dim:      doc.Points.Dim(),
			N:        doc.Points.Len(),
			TestN:    doc.Test.Len(),
			TestFile: doc.TestFile,
			Features: doc.Features,
			Positive: doc.Positive,
			Negative: doc.Negative,
			Target:   (*target)(doc.Target),
			Reading:  storedReading(doc.Reading),
			Example:  doc.Source.Example,
			File:     doc.Source.File,
			Recipe:   recipe(doc.Source.Recipe),
			Edited:   doc.Source.Edited,
			Settings: settings.All(doc.Settings),
			Carried:  doc.Carried,
			T:        doc.Step,
		},
		Shared:   doc.Source.Shared,
		Course:   doc.CourseName,
		ByHand:   doc.ByHand,
		Picking:  doc.Picking,
		Chosen:   doc.Chosen,
		Views:    doc.Views,
		Windows:  map[string]window{},
		Switched: doc.Switched,
	}
	for view, w := range doc.Windows {
		h.Windows[view] = window{w.X, w.Y, w.HalfX, w.HalfY, w.Stretch, w.Yaw, w.Pitch}
	}
	return h
}

func parseHeader(line string) (header, error) {
	h := header{defaults: settings.Default()}
	err := json.Unmarshal([]byte(line), &h)
	return h, err
}

func (h header) valid() bool {
	fits := func(n int) bool { return 0 <= n && dataset.Fits(n, h.Dim) }
	if h.Dim < 1 || h.Dim > dataset.MaxValues || !fits(h.N) || !fits(h.TestN) {
		return false
	}
	namesFit := h.Features == nil || len(h.Features) == h.Dim
	targetFits := h.Target == nil || h.Target.valid(h.Dim)
	recipeFits := h.Recipe.N == 0 || h.Recipe.valid(h.Dim) && (h.Edited || h.Recipe.N == h.N)
	inRange := document.InRange(h.Carried) && len(h.Views) <= mostViews && 0 <= h.T && h.T <= engine.MaxLimit
	return namesFit && targetFits && recipeFits && inRange
}

// document returns the work without its points and test set. The app drops the views that it does not know.
func (h header) document() (document.Document, error) {
	reading, err := h.Reading.restore(h.Dim)
	if err != nil {
		return document.Document{}, err
	}
	chosen, err := settings.With(h.defaults, h.Settings, h.Dim)
	if err != nil {
		return document.Document{}, err
	}
	if h.Carried != nil && len(h.Carried) != chosen.Width(h.Dim) {
		return document.Document{}, errDamaged
	}
	return document.Document{
		Data: dataset.Data{
			Features: h.Features,
			Positive: h.Positive,
			Negative: h.Negative,
			Target:   (*dataset.Target)(h.Target),
		},
		Reading: reading,
		Source: document.Source{
			Example: h.Example,
			File:    h.File,
			Recipe:  dataset.Recipe(h.Recipe),
			Edited:  h.Edited,
			Shared:  h.Shared,
		},
		TestFile:   h.TestFile,
		Settings:   chosen,
		CourseName: h.Course,
		Carried:    h.Carried,
		ByHand:     h.ByHand,
		Picking:    h.Picking,
		Chosen:     h.Chosen,
		Step:       h.T,
		Views:      h.Views,
		Windows:    h.usableWindows(),
		Switched:   h.Switched,
	}, nil
}

// usableWindows leaves out invalid windows, which the app then fits to the points.
func (h header) usableWindows() document.Windows {
	windows := document.Windows{}
	for view, w := range h.Windows {
		stored := document.Window{X: w[0], Y: w[1], HalfX: w[2], HalfY: w[3], Stretch: w[4], Yaw: w[5], Pitch: w[6]}
		if stored.Valid() {
			windows[view] = stored
		}
	}
	return windows
}
