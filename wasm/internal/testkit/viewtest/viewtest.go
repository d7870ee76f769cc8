// Package viewtest reads lines, arrows and labels back from a drawn frame, for the tests of the views. Start with [Draw].
package viewtest

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/scene"
)

// A Picture is a frame with its first pane at hand.
type Picture struct {
	scene.Pane
	Frame scene.Frame
}

// Draw returns the picture of a state.
func Draw(st *scene.Stage, s app.State) Picture {
	frame := st.Draw(s)
	return Picture{Pane: frame.Panes[0], Frame: frame}
}

// Line returns the straight boundary between the tinted sides.
func (f Picture) Line() geom.Line { return f.Ground.Side.(geom.Line) }

// BoldStrokes returns the straight strokes in an ink that are at least 2 wide.
func BoldStrokes(layer []scene.Shape, ink scene.Ink) (paths [][]geom.Vec2) {
	for _, shape := range layer {
		if shape.Ink == ink && shape.Width >= 2 && len(shape.Path) == 2 {
			paths = append(paths, shape.Path)
		}
	}
	return paths
}

// An Arrow is one that was found in a picture.
type Arrow struct{ Tail, Tip geom.Vec2 }

// Offset leads from the tail to the tip.
func (a Arrow) Offset() geom.Vec2 { return a.Tip.Sub(a.Tail) }

// Arrows finds each shaft that is followed by its head.
func Arrows(f Picture, ink scene.Ink) (found []Arrow) {
	for i, head := range f.Front {
		if i > 0 && head.Width == 0 && head.Ink == ink && f.Front[i-1].Ink == ink && f.Front[i-1].Width >= 2 {
			found = append(found, Arrow{f.Front[i-1].Path[0], head.Path[0]})
		}
	}
	return found
}

// HasLabel reports whether the picture shows the text with the given key.
func HasLabel(st *scene.Stage, f Picture, key string) bool {
	return slices.ContainsFunc(f.Frame.Labels, func(l scene.Label) bool { return l.Words == st.Words.Plain(key) })
}

// CheckClassifier holds a frame's tint, line and halos to the weights w.
func CheckClassifier(t *testing.T, st *scene.Stage, s app.State, f Picture, w []float64) {
	t.Helper()
	var halos []geom.Vec2
	for _, mark := range f.Marks {
		if mark.Ink == scene.Mistake {
			halos = append(halos, mark.At)
		}
	}
	for i := range s.Doc.Points.Len() {
		margin := engine.Dot(w, s.Player.Problem.YX(i))
		at, _ := st.Spot(i)
		clear := math.Abs(margin) > 1e-6*engine.Norm(w)*s.Player.Verdict.R
		if side := f.Ground.Side.Distance(at) * float64(s.Doc.Points.Y(i)); clear && side*margin < 0 && math.Abs(side) > 1e-3 {
			t.Fatalf("t = %d, phase %v: point %d has margin %v, but is %v pixels on its side", s.Player.Now.T, s.Player.Phase, i, margin, side)
		}
		if wrong := s.Doc.Settings.Zero.Wrong(margin, s.Doc.Points.Y(i)); clear && wrong && !slices.Contains(halos, at) || clear && !wrong && s.Doc.HasView(document.PlaneView) && slices.Contains(halos, at) {
			t.Fatalf("t = %d, phase %v: point %d has margin %v and the wrong halo", s.Player.Now.T, s.Player.Phase, i, margin)
		}
	}
	if s.Player.Phase == 1 && len(halos) != s.Player.Now.Mistakes {
		t.Fatalf("t = %d: %d halos for %d mistakes", s.Player.Now.T, len(halos), s.Player.Now.Mistakes)
	}
	for _, path := range BoldStrokes(f.Back, scene.Strong) {
		if s.Player.Answered(engine.Separable) && math.Abs(f.Ground.Side.Distance(path[0]))+math.Abs(f.Ground.Side.Distance(path[1])) > 1e-6 {
			t.Fatalf("t = %d: the line %v is not where the tint changes", s.Player.Now.T, path)
		}
	}
}

// Inked returns all shapes in an ink.
func Inked(f Picture, ink scene.Ink) (shapes []scene.Shape) {
	for _, shape := range slices.Concat(f.Back, f.Front) {
		if shape.Ink == ink {
			shapes = append(shapes, shape)
		}
	}
	return shapes
}

// SeededRows returns n points that a hyperplane separates. Feature j is shift ± spread^j.
func SeededRows(seed uint64, n, dim int, shift, spread float64) (rows [][]float64) {
	random := rand.New(rand.NewPCG(seed, 7))
	for range n {
		var row []float64
		score := 0.2
		for j := range dim {
			u := 2*random.Float64() - 1
			score += u / float64(j+1)
			row = append(row, shift+u*math.Pow(spread, float64(j)))
		}
		rows = append(rows, append(row, math.Copysign(1, score)))
	}
	return rows
}

// Swing returns the share of a correction that the line has made in a phase.
func Swing(phase float64) float64 { return scene.Ease(phase, player.AddedPhase, 1) }

// Camera returns the camera of the state's first view.
func Camera(st *scene.Stage, s app.State) geom.Camera { return st.Viewports(s)[0].Camera }
