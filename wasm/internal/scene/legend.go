package scene

import (
	"slices"

	"plaviz/wasm/internal/app"
)

// A LegendItem names something in the picture or, without a swatch, is a note on how to read it.
type LegendItem struct {
	Swatch string // a class in the style sheet
	Key    string // the key of its text in the catalog
	Args   []any
}

// Note returns an item without a swatch.
func Note(key string, args ...any) LegendItem { return LegendItem{Key: key, Args: args} }

// Legend returns what the state's views draw, each thing once. It stays the same through one beat of an animation.
func (st *Stage) Legend(s app.State) []LegendItem {
	var items []LegendItem
	for _, v := range st.Viewports(s) {
		if v.Projection == nil {
			continue
		}
		for _, item := range v.view.Legend(v) {
			if !slices.ContainsFunc(items, func(listed LegendItem) bool { return listed.Key == item.Key }) {
				items = append(items, item)
			}
		}
	}
	return items
}

// Describe returns one sentence for each of the state's views, for a screen reader.
// It tells of the step on screen as that will be once its animation is over.
func (st *Stage) Describe(s app.State) []LegendItem {
	var sentences []LegendItem
	for _, v := range st.Viewports(s) {
		if v.Projection == nil || v.Player.Now == nil || !v.Shows.Results || !v.Shows.Mistakes || v.Doc.Points.Len() == 0 {
			sentences = append(sentences, Note("describe.points", st.Words.Plain("view."+v.Name()), v.Doc.Points.Len()))
		} else {
			sentences = append(sentences, v.view.Describe(v))
		}
	}
	return sentences
}
