package scene

import (
	"slices"

	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/player"
)

// A LegendItem names something in the picture or, without a swatch, is a note on how to read it.
type LegendItem struct {
	Swatch string // a class in the style sheet
	Key    string // of its text
	Args   []any
}

func note(key string, args ...any) LegendItem { return LegendItem{Key: key, Args: args} }

// Legend returns what the state's views draw, each thing once. It stays the same through one beat of an animation.
func (st *Stage) Legend(s app.State) []LegendItem {
	var items []LegendItem
	for _, v := range st.Viewports(s) {
		if v.projection == nil {
			continue
		}
		for _, item := range v.view.legend(v) {
			if !slices.ContainsFunc(items, func(listed LegendItem) bool { return listed.Key == item.Key }) {
				items = append(items, item)
			}
		}
	}
	return items
}

// commonLegend names what every view draws: the boundaries of w and w_f, the mistakes and the witness.
func (v *Viewport) commonLegend() (items []LegendItem) {
	if !v.Shows.Line {
		return nil
	}
	if v.hasLine() {
		item := LegendItem{Swatch: "line", Key: "legend.line"}
		if v.Doc.ByHand && (v.Player.Now == nil || v.Player.Now.T == 0) {
			item.Key = "legend.yourLine"
		}
		items = append(items, item)
	}
	if v.showsTarget() && withinRange(v.boundary(v.target())) {
		item := LegendItem{Swatch: "dashed", Key: "legend.widest"}
		if v.Display.Staging.HeldTarget != nil || v.Player.Verdict.IsTarget {
			item.Key = "legend.target"
		}
		items = append(items, item)
	}
	if v.Player.Now != nil && (v.Player.Now.Mistakes > 0 || v.Player.Phase < 1) {
		items = append(items, LegendItem{Swatch: "halo", Key: "legend.mistake"})
	}
	if v.sizesByAlpha() {
		items = append(items, note("legend.alphas"))
	}
	if v.Shows.Witness {
		items = append(items, LegendItem{Swatch: "ring", Key: "legend.witness"})
	}
	return items
}

// hasLine reports whether the classifier has a boundary in this beat.
func (v *Viewport) hasLine() bool {
	if v.Player.Now == nil {
		return v.Doc.Carried != nil
	}
	before := v.Player.Beat() != player.AtRest && exists(v.boundary(v.Player.Now.Before))
	after := v.Player.Beat() >= player.Swinging && exists(v.boundary(v.Player.Now.W))
	return before || after
}

// fullLegend adds the boundaries that only a view of all weights can draw.
func (v *Viewport) fullLegend() []LegendItem {
	items := v.commonLegend()
	if v.showsPrevious() && v.boundary(v.Player.Now.Before).Paths(v.size) != nil {
		items = append(items, LegendItem{Swatch: "before", Key: "legend.previous"})
	}
	if v.showsPocket() {
		item := LegendItem{Swatch: "pocket", Key: "plot.pocket"}
		if !exists(v.boundary(v.Player.Now.PocketW)) {
			item.Key = "legend.pocketNoLine"
		}
		items = append(items, item)
	}
	if v.showsAverage() && exists(v.boundary(v.Player.Now.Average.W)) {
		items = append(items, LegendItem{Swatch: "average", Key: "plot.average"})
	}
	return items
}
