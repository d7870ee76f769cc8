// Package testkit stands in for the browser in native tests. The page does not import it.
package testkit

import (
	"bytes"
	"image"
	"image/color"
	"io"
	"maps"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/opening"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/view"
	"plaviz/wasm/internal/words"
)

// Settle does all the work that is due.
func Settle(a *app.App) {
	for a.Busy() {
		a.Work(time.Second)
	}
}

// Slice does the least work possible: one job's, up to its next report.
func Slice(a *app.App) { a.Work(time.Nanosecond) }

// Seek shows step t once it is worked out.
func Seek(a *app.App, t int) {
	a.Player.Seek(t)
	Settle(a)
}

// Example returns a settled app on an example.
func Example(id string) *app.App {
	a := app.New(view.All)
	doc, _ := document.Example(id, a.Doc.Settings)
	a.Restore(doc)
	Settle(a)
	return a
}

// Rows returns a settled app on the points (x1 … xd, y).
func Rows(t testing.TB, values settings.Values, rows ...[]float64) *app.App {
	t.Helper()
	points, err := engine.FromRows(rows)
	if err != nil {
		t.Fatal(err)
	}
	chosen, err := settings.With(settings.Default(), values, points.Dim())
	if err != nil {
		t.Fatal(err)
	}
	a := app.New(view.All)
	a.Restore(document.Document{Data: dataset.Data{Points: points}, Settings: chosen})
	Settle(a)
	return a
}

// Site returns a file of web/site.
func Site(t testing.TB, name string) string {
	t.Helper()
	_, here, _, _ := runtime.Caller(0)
	text, err := os.ReadFile(filepath.Join(here, "../../../../web/site", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// Stage returns a screen of 800×600 in a language.
func Stage(t testing.TB, language string) *scene.Stage {
	t.Helper()
	catalog, err := words.Parse(Site(t, "assets/texts/"+language+".json"))
	if err != nil {
		t.Fatal(err)
	}
	width := func(text scene.Text) float64 { return text.Size / 2 * float64(len(text.Symbol+text.Sub+text.Words)) }
	return &scene.Stage{Views: view.All, Size: geom.Vec2{X: 800, Y: 600}, Ratio: 1, Scale: 1, Words: catalog, Width: width}
}

// Drawable reports whether a frame holds only numbers that float32 can draw.
func Drawable(f scene.Frame) bool {
	var places []geom.Vec2
	for _, pane := range f.Panes {
		places = append(places, geom.Vec2{X: pane.Ground.Tint})
		_, straight := pane.Ground.Side.(geom.Line)
		for _, tile := range pane.Ground.Side.Tiles(pane.Size) {
			for _, distance := range tile.Distances {
				if straight || !math.IsNaN(distance) { // under a transform, NaN is drawn as hatching
					places = append(places, geom.Vec2{X: distance})
				}
			}
		}
		for _, shape := range slices.Concat(pane.Back, pane.Front) {
			places = append(places, shape.Path...)
			places = append(places, geom.Vec2{X: shape.Width, Y: shape.Alpha})
		}
		for _, mark := range pane.Marks {
			places = append(places, mark.At, geom.Vec2{X: mark.Radius, Y: mark.Alpha})
		}
	}
	for _, label := range f.Labels {
		places = append(places, label.At)
	}
	for _, p := range places {
		if !(p.Len() < math.MaxFloat32) {
			return false
		}
	}
	return true
}

// A Browser records what it is asked to do. The zero value is ready.
type Browser struct {
	Shelf                       *Shelf // where lectures are kept; two browsers with the same one are tabs
	Files                       map[string][]byte
	Frames                      []scene.Frame // those rendered
	Clipboard, Language, Active string
	Opened, Deleted             string // IDs of recent work
	Browsed, Printed            int
	Fullscreen                  bool
}

func (b *Browser) BrowseForFile(opening.Purpose)  { b.Browsed++ }
func (b *Browser) Address(fragment string) string { return "https://example.test/#" + fragment }
func (b *Browser) Print()                         { b.Printed++ }
func (b *Browser) OpenRecent(id string)           { b.Opened = id }
func (b *Browser) DeleteRecent(id string)         { b.Deleted = id }
func (b *Browser) SetLanguage(tag string)         { b.Language = tag }
func (b *Browser) SetFullscreen(on bool)          { b.Fullscreen = on }
func (b *Browser) Focus(id string)                { b.Active = id }

func (b *Browser) Copy(text string, done func(bool)) {
	b.Clipboard = text
	done(true)
}

func (b *Browser) Download(name string, write func(io.Writer) error) error {
	var file bytes.Buffer
	if err := write(&file); err != nil {
		return err
	}
	b.keep(name, file.Bytes())
	return nil
}

func (b *Browser) DownloadPNG(name string, picture *image.RGBA) { b.keep(name, picture.Pix) }

func (b *Browser) keep(name string, content []byte) {
	if b.Files == nil {
		b.Files = map[string][]byte{}
	}
	b.Files[name] = content
}

// Inks are far enough apart to survive a GIF's palette.
func (b *Browser) Inks() (inks [scene.InkCount]color.RGBA) {
	for i := range inks {
		inks[i] = color.RGBA{uint8(i % 3 * 120), uint8(i / 3 % 3 * 120), uint8(i / 9 * 120), 255}
	}
	return inks
}

// Render paints the first pane's two sides, a pixel for every 40 of the frame's.
func (b *Browser) Render(f scene.Frame, progress engine.Progress) (*image.RGBA, error) {
	const shrink = 40
	b.Frames = append(b.Frames, f)
	picture := image.NewRGBA(image.Rect(0, 0, int(f.Size.X/shrink), int(f.Size.Y/shrink)))
	inks := b.Inks()
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			ink := scene.NegativeSide
			if f.Panes[0].Ground.Side.Distance(geom.Vec2{X: float64(x * shrink), Y: float64(y * shrink)}) > 0 {
				ink = scene.PositiveSide
			}
			picture.SetRGBA(x, y, inks[ink])
		}
	}
	return picture, progress.Report(0)
}

// Give opens a text as if the user had chosen it as a file.
func Give(a *app.App, name, text string, purpose opening.Purpose) {
	a.OpenFiles([]opening.File{opening.TextFile(name, text)}, []string{text}, purpose)
}

// Load opens a text by the best guess, as a script does. finished, if not nil, learns the outcome.
func Load(files *opening.Files, name, text string, finished func(error)) {
	files.Load(opening.TextFile(name, text), text, finished)
}

// Lectures returns Shelf, which it makes if there is none.
func (b *Browser) Lectures() document.Shelf {
	if b.Shelf == nil {
		b.Shelf = &Shelf{}
	}
	return b.Shelf
}

// A Shelf is a [document.Shelf] in memory. The zero value is empty.
type Shelf struct {
	Err   error // what Set fails with, or nil
	texts map[string]string
}

func (s *Shelf) Keys() []string        { return slices.Sorted(maps.Keys(s.texts)) }
func (s *Shelf) Get(key string) string { return s.texts[key] }
func (s *Shelf) Remove(key string)     { delete(s.texts, key) }

func (s *Shelf) Set(key, text string) error {
	if s.texts == nil {
		s.texts = map[string]string{}
	}
	if s.Err == nil {
		s.texts[key] = text
	}
	return s.Err
}
