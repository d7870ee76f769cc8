package scene

import (
	"math"

	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/words"
)

// Describe returns one sentence for each of the state's views, for a screen reader.
// It tells of the step on screen as that will be once its animation is over.
func (st *Stage) Describe(s app.State) []LegendItem {
	var sentences []LegendItem
	for _, v := range st.Viewports(s) {
		if v.projection == nil || v.Player.Now == nil || !v.Shows.Results || v.Doc.Points.Len() == 0 {
			sentences = append(sentences, note("describe.points", st.Words.Plain("view."+v.Name()), v.Doc.Points.Len()))
		} else {
			sentences = append(sentences, v.view.describe(v))
		}
	}
	return sentences
}

// describeMistakes returns a sentence whose first arguments are the numbers of points and of mistakes.
func (v *Viewport) describeMistakes(key string, more ...any) LegendItem {
	return note(key, append([]any{v.Doc.Points.Len(), v.Player.Now.Mistakes}, more...)...)
}

// describeNoBoundary is the sentence of any view for weights that give all points the same score.
func (v *Viewport) describeNoBoundary() LegendItem {
	return v.describeMistakes("describe.noBoundary", v.stage.Words.Plain("view."+v.Name()))
}

// showsTheta reports whether there is an angle between w and w_f, and whether it may be told.
func (v *Viewport) showsTheta() bool { return v.showsTarget() && !math.IsNaN(v.Player.Now.Theta) }

func (plane) describe(v *Viewport) LegendItem {
	boundary := v.boundary(v.Player.Now.W)
	if v.curved() {
		return v.describeMistakes("describe.curve", len(boundary.Paths(v.size)))
	}
	if !exists(boundary) {
		return v.describeNoBoundary()
	}
	// The eight directions are counted clockwise from straight up.
	directions := []string{"up", "upRight", "right", "downRight", "down", "downLeft", "left", "upLeft"}
	eighths := int(math.Round(geom.Vec2{Y: -1}.AngleTo(boundary.(geom.Line).Normal) / (math.Pi / 4)))
	return v.describeMistakes("describe.plane", v.stage.Words.Plain("describe."+directions[(eighths+8)%8]))
}

func (angle) describe(v *Viewport) LegendItem {
	switch {
	case document.IsZero(v.Player.Now.W):
		return v.describeNoBoundary()
	case v.showsTheta():
		return v.describeMistakes("describe.angle", words.Degrees(v.Player.Now.Theta))
	}
	return v.describeMistakes("describe.angleAlone")
}
