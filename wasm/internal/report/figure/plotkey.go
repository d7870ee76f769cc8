package figure

import (
	"slices"

	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/export"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/report/lessonpanel"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/words"
)

// plotKey names the classes, what the view of any of the states draws, and the transform.
func (d *drawing) plotKey(states []app.State) (key []entry) {
	s := d.sheet
	stage := d.stage(geom.XY(columnWidth, columnWidth).Times(unitsPerCm), 1)
	stage.Ratio = 1
	add := func(entries ...entry) {
		for _, e := range entries {
			if !slices.Contains(key, e) {
				key = append(key, e)
			}
		}
	}
	for _, state := range states {
		add(d.classEntries(stage.Viewports(state)[0])...)
	}
	for _, state := range states {
		for _, item := range stage.Legend(state) {
			if name := lessonpanel.LegendKey(s, item); item.Swatch != "" && name != "" {
				add(entry{item.Swatch, s.Say(name, item.Args...)})
			}
		}
		// On the page, the card and the animation say what is marked in this way.
		switch v := stage.Viewports(state)[0]; {
		case v.Corrected() < 0 || v.Projection == nil:
		case hasWalls(v):
			add(entry{"corrected wall", s.Say("figure.correctedWall")})
		case v.Player.Now.T > 1 || !v.Player.IsZero(v.Player.Now.Before): // the first line has no ring
			add(entry{"corrected", s.Say("figure.corrected")})
		}
	}
	if s.Doc.Transformed() {
		add(entry{"", words.Escape(export.TransformText(stage, states[0], textSize, stage.Size.X-2*margin).Words)})
	}
	return key
}

func hasWalls(v *scene.Viewport) bool {
	_, has := v.Projection.(scene.WallProjection)
	return has
}

// classEntries names the classes by what a viewport draws for a point: a mark, a dot of a cloud or a wall.
func (d *drawing) classEntries(v *scene.Viewport) []entry {
	positive, negative := d.className(+1), d.className(-1)
	switch {
	case hasWalls(v) && d.Colour(scene.Positive) == d.Colour(scene.Negative):
		return []entry{{"positive wall", d.sheet.Say("figure.wall")}}
	case hasWalls(v):
		wallOf := func(class string) string { return d.sheet.Say("figure.wallOf", words.HTML(class)) }
		return []entry{{"positive wall", wallOf(positive)}, {"negative wall", wallOf(negative)}}
	}
	form := sheet.When(v.Crowded(), " dots")
	return []entry{{"positive" + form, positive}, {"negative" + form, negative}}
}

// className returns what the data calls the class y, or else its number, as HTML.
func (d *drawing) className(y int) string {
	if name := d.sheet.ClassName(y); name != "" {
		return name
	}
	return words.Label(d.sheet.Doc.Settings.Target(y))
}
