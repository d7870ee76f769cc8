package stepstab

import (
	"slices"

	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/words"
)

// describePasses writes the bars of the corrections in each pass.
func (tab *Tab) describePasses(s *sheet.Sheet, e excerpt) {
	passes, _ := e.table.Passes()
	if s.Show("passes", s.Display.Has(display.Wide) && passes > 0) {
		s.HTML("passes-table", tab.passes.Get(e, func() string { return e.passBars(s) }))
	}
}

// passBars returns a table with a bar for each pass, or for those around the step on screen if there are many.
func (e excerpt) passBars(s *sheet.Sheet) string {
	passes, finished := e.table.Passes()
	most := 12
	if passes >= 1000 || s.Doc.Points.Len() >= 1000 {
		most = 6 // their numbers are wider
	}
	last := min(passes, max(most, e.table.Run.Pass(e.t)+most/2))
	first := max(1, last-most+1)
	counts := e.table.Corrections(first, last)
	tallest := max(1, slices.Max(counts))

	const height = 30 // pixels
	var bars, numbers sheet.Markup
	for i, count := range counts {
		text, class := words.Count(count), ""
		if first+i == passes && !finished {
			text += "…"
			class = "unfinished"
		}
		// The bar is rounded up, so that a single correction shows.
		bars.Add(`<td>%s<svg class="%s" height="%d" aria-hidden="true"></svg></td>`, text, class, (height*count+tallest-1)/tallest)
		numbers.Add(`<th scope="col">%s</th>`, words.Count(first+i))
	}
	return "<tr><td></td>" + bars.String() + `</tr><tr><th scope="row">` + s.Say("steps.pass") + "</th>" + numbers.String() + "</tr>"
}
