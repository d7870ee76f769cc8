package parts

import (
	"cmp"
	"math"

	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/scene"
)

// CommonLegend names what every view draws: the boundaries of w and w_f, the mistakes and the witness.
func CommonLegend(v *scene.Viewport) (items []scene.LegendItem) {
	if !v.Shows.Line {
		return nil
	}
	if HasLine(v) {
		item := scene.LegendItem{Swatch: "line", Key: "legend.line"}
		if v.Doc.ByHand && (v.Player.Now == nil || v.Player.Now.T == 0) {
			item.Key = "legend.yourLine"
		}
		item.Key = cmp.Or(v.Display.Staging.LineKey, item.Key)
		item.Args = v.Display.Staging.LineArgs
		items = append(items, item)
	}
	if v.ShowsTarget() && withinRange(v.Boundary(v.Target())) {
		item := scene.LegendItem{Swatch: "dashed", Key: "legend.widest"}
		if v.Display.Staging.HeldTarget != nil || v.Player.Verdict.IsTarget {
			item.Key = "legend.target"
		}
		items = append(items, item)
	}
	if v.ShowsMistakes() && (v.Player.Now.Mistakes > 0 || v.Player.Phase < 1) {
		items = append(items, scene.LegendItem{Swatch: "halo", Key: "legend.mistake"})
	}
	if v.SizesByAlpha() {
		items = append(items, scene.LegendItem{Swatch: "sized", Key: "legend.alphas"})
	}
	if v.Shows.Witness {
		items = append(items, scene.LegendItem{Swatch: "ring", Key: "legend.witness"})
	}
	return items
}

// HasLine reports whether the classifier has a boundary in this beat.
func HasLine(v *scene.Viewport) bool {
	if v.Player.Now == nil {
		return v.Doc.Carried != nil
	}
	before := v.Player.Beat() != player.AtRest && HasBoundary(v.Boundary(v.Player.Now.Before))
	after := v.Player.Beat() >= player.Swinging && HasBoundary(v.Boundary(v.Player.Now.W))
	return before || after
}

// FullLegend adds the boundaries that only a view of all weights can draw.
func FullLegend(v *scene.Viewport) []scene.LegendItem {
	items := CommonLegend(v)
	if showsPrevious(v) && v.Boundary(v.Player.Now.Before).Paths(v.Size) != nil {
		items = append(items, scene.LegendItem{Swatch: "before", Key: "legend.previous"})
	}
	if ShowsPocket(v) {
		item := scene.LegendItem{Swatch: "pocket", Key: "plot.pocket"}
		if !HasBoundary(v.Boundary(v.Player.Now.PocketW)) {
			item.Key = "legend.pocketNoLine"
		}
		items = append(items, item)
	}
	if ShowsAverage(v) && HasBoundary(v.Boundary(v.Player.Now.Average.W)) {
		items = append(items, scene.LegendItem{Swatch: "average", Key: "plot.average"})
	}
	return append(items, secondLegend(v)...)
}

// Reword replaces the items' keys by those that a map has for them.
func Reword(items []scene.LegendItem, keys map[string]string) {
	for i, item := range items {
		items[i].Key = cmp.Or(keys[item.Key], item.Key)
	}
}

// ArrowNotes say how the arrows differ from the card's numbers: no bias, another scale or another start.
func ArrowNotes(v *scene.Viewport, moved bool) (items []scene.LegendItem) {
	if v.ShowsSum() && v.Doc.Settings.X0 != 0 && !v.Player.IsZero(v.Player.Now.Before) {
		key := "legend.bias"
		if len(v.Doc.Views) > 1 && v.Name() == document.PlaneView { // those of the view beside it are whole
			key = "legend.biasInPlane"
		}
		items = append(items, scene.Note(key))
	}
	if v.ShowsSum() && !v.Player.IsZero(v.Player.Now.Before) && ArrowScale(v, v.Player.Now.Before, v.Player.Now.W) != 1 {
		items = append(items, scene.Note("legend.scaled"))
	}
	switch {
	case !v.ShowsArrows() || v.Player.Now.T == 0 && v.Projection.Offset(v.W) == geom.Vec2{}:
	case moved:
		items = append(items, scene.Note("legend.moved"))
	case v.Doc.Settings.Standardize:
		items = append(items, scene.Note("legend.mean"))
	}
	return items
}

// Sentence returns a sentence whose first arguments are the numbers of points and of mistakes.
func Sentence(v *scene.Viewport, key string, more ...any) scene.LegendItem {
	return scene.Note(key, append([]any{v.Doc.Points.Len(), v.Player.Now.Mistakes}, more...)...)
}

// NoBoundarySentence is the sentence of any view for weights that give all points the same score.
func NoBoundarySentence(v *scene.Viewport) scene.LegendItem {
	return Sentence(v, "describe.noBoundary", v.Stage.Words.Plain("view."+v.Name()))
}

// ShowsTheta reports whether there is an angle between w and w_f, and whether it may be told.
func ShowsTheta(v *scene.Viewport) bool { return v.ShowsTarget() && !math.IsNaN(v.Player.Now.Theta) }
