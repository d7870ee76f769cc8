// Package save writes and reads work as a file, an autosave or a link. All three
// hold the same text, which web/docs/format.md describes.
package save

import (
	"bufio"
	"encoding/json"
	"io"
	"slices"
	"strconv"
	"strings"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/settings"
)

const (
	version = 1
	magic   = "plaviz "
	ending  = "end"
)

// header is the second line. Its own types keep the format apart from the app's.
type header struct {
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
	View     string          `json:"view"`
	Windows  [2][5]float64   `json:"windows"`
}

type target struct {
	Rule []float64  `json:"rule"`
	Min  [2]float64 `json:"min"`
	Max  [2]float64 `json:"max"`
}

type recipe struct {
	N             int     `json:"n"`
	Gap           float64 `json:"gap"`
	Noise         float64 `json:"noise"`
	ThroughOrigin bool    `json:"throughOrigin"`
	Seed          uint64  `json:"seed"`
}

var viewNames = [...]string{"plane", "angle"}

// Is reports whether text is saved work rather than a table.
func Is(text string) bool {
	first, _ := cutLine(strings.TrimPrefix(text[:min(len(text), 40)], "\ufeff"))
	number, found := strings.CutPrefix(first, magic)
	return found && strings.Trim(number, "0123456789") == ""
}

// Write writes doc.
func Write(w io.Writer, doc app.Document, progress engine.Progress) error {
	if _, err := io.WriteString(w, head(doc)); err != nil {
		return err
	}
	return writeBody(w, doc, progress)
}

func head(doc app.Document) string {
	h := header{
		Dim: doc.Points.Dim(), N: doc.Points.Len(), TestN: doc.Test.Len(), TestFile: doc.TestFile,
		Features: doc.Features, Positive: doc.Positive, Negative: doc.Negative,
		Target: (*target)(doc.Target), Reading: storedReading(doc.Reading),
		Example: doc.Source.Example, File: doc.Source.File, Recipe: recipe(doc.Source.Recipe), Edited: doc.Source.Edited,
		Settings: settings.All(doc.Settings), Carried: doc.Carried, T: doc.Step, View: viewNames[0],
	}
	if len(doc.Views) > 0 {
		h.View = doc.Views[0]
	}
	for i, name := range viewNames {
		w := doc.Windows[name]
		h.Windows[i] = [5]float64{w.X, w.Y, w.HalfX, w.HalfY, w.Stretch}
	}
	line, _ := json.Marshal(h) // every number in a document is finite
	return magic + strconv.Itoa(version) + "\n" + string(line) + "\n"
}

func writeBody(w io.Writer, doc app.Document, progress engine.Progress) error {
	out := bufio.NewWriter(w)
	for _, points := range []engine.Points{doc.Points, doc.Test} {
		if err := writeRows(out, points, progress); err != nil {
			return err
		}
	}
	out.WriteString(ending + "\n")
	return out.Flush()
}

var errDamaged = refusal.New("saved-damaged")

// Read reads what Write wrote, in this release or an earlier one.
func Read(text string, progress engine.Progress) (app.Document, error) {
	return read(text, progress, func(header) error { return nil })
}

// read lets check refuse a valid header before anything is allocated for it.
func read(text string, progress engine.Progress, check func(header) error) (doc app.Document, err error) {
	first, text := cutLine(strings.TrimPrefix(text, "\ufeff"))
	if err := checkVersion(strings.TrimPrefix(first, magic)); err != nil {
		return doc, err
	}
	second, text := cutLine(text)
	var h header
	if json.Unmarshal([]byte(second), &h) != nil || !h.valid() {
		return doc, errDamaged
	}
	if err := check(h); err != nil {
		return doc, err
	}
	if doc, err = h.document(); err != nil {
		return doc, errDamaged
	}
	if doc.Points, text, err = readRows(text, h.N, h.Dim, progress); err != nil {
		return doc, err
	}
	if doc.Test, text, err = readRows(text, h.TestN, h.Dim, progress); err != nil {
		return doc, err
	}
	if strings.TrimSpace(text) != ending {
		return doc, errDamaged
	}
	return doc, nil
}

func checkVersion(text string) error {
	v, err := strconv.Atoi(text)
	if err != nil || v < 1 {
		return errDamaged
	}
	if v > version {
		return refusal.New("saved-newer", v)
	}
	return nil
}

func cutLine(text string) (line, rest string) {
	line, rest, _ = strings.Cut(text, "\n")
	return strings.TrimSuffix(line, "\r"), rest
}

func (h header) valid() bool {
	fits := func(n int) bool { return 0 <= n && n <= dataset.MaxRows && n <= dataset.MaxValues/h.Dim }
	return 1 <= h.Dim && h.Dim <= dataset.MaxValues && fits(h.N) && fits(h.TestN) &&
		(h.Features == nil || len(h.Features) == h.Dim) &&
		(h.Carried == nil || len(h.Carried) == h.Dim+1 && app.InRange(h.Carried)) &&
		(h.Target == nil || h.Dim == 2 && h.Target.valid()) &&
		(h.Recipe.N == 0 || h.Dim == 2 && h.Recipe.valid() && (h.Edited || h.Recipe.N == h.N)) &&
		slices.Contains(viewNames[:], h.View) &&
		0 <= h.T && h.T <= engine.MaxLimit
}

func (t target) valid() bool {
	return len(t.Rule) == 3 && app.InRange(t.Rule) && app.InRange(t.Min[:]) && app.InRange(t.Max[:]) &&
		t.Min[0] < t.Max[0] && t.Min[1] < t.Max[1]
}

func (r recipe) valid() bool {
	n := r.N
	r.N = 1 // enough to try the other fields
	_, err := dataset.Recipe(r).Generate()
	return err == nil && 0 < n && n <= dataset.MaxRows
}

func (h header) document() (doc app.Document, err error) {
	doc = app.Document{
		Data:     dataset.Data{Features: h.Features, Positive: h.Positive, Negative: h.Negative, Target: (*dataset.Target)(h.Target)},
		Source:   app.Source{Example: h.Example, File: h.File, Recipe: dataset.Recipe(h.Recipe), Edited: h.Edited},
		TestFile: h.TestFile, Carried: h.Carried, Step: h.T, Views: []string{h.View},
	}
	for i, w := range h.Windows {
		doc.Windows = doc.Windows.With(viewNames[i], app.Window{X: w[0], Y: w[1], HalfX: w[2], HalfY: w[3], Stretch: w[4]})
	}
	if doc.Reading, err = h.Reading.restore(h.Dim); err != nil {
		return doc, err
	}
	doc.Settings, err = settings.With(engine.DefaultSettings(), h.Settings, h.Dim)
	return doc, err
}
