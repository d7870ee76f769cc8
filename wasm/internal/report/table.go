package report

import (
	"fmt"
	"strconv"

	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/words"
)

// table is one page of the points. Its markup changes only when the page turns,
// so that focus stays in a cell while the values around it change.
func (r *Reporter) table() {
	n, dim := r.Doc.Points.Len(), r.Doc.Points.Dim()
	firstRow, firstColumn := min(r.Display.TableRow, max(n-1, 0)/display.TableRows*display.TableRows), min(r.Display.TableColumn, dim-1)
	endRow, endColumn := min(firstRow+display.TableRows, n), min(firstColumn+display.TableColumns, dim)

	var html markup
	html.add(`<thead><tr><th scope="col">%s</th>`, r.say("table.point"))
	for j := firstColumn; j < endColumn; j++ {
		html.add(`<th scope="col">%s</th>`, r.featureName(j+1))
	}
	html.add(`<th scope="col">%s</th><th scope="col">%s</th>`, words.Math("y"), words.Math("y w·x"))
	html.add(`<th scope="col" title="%s">%s</th><td></td></tr></thead><tbody>`, r.label("tip.alpha"), words.Math("α"))
	for i := firstRow; i < endRow; i++ {
		html.add(`<tr id="row-%d"><th scope="row"><button id="pick-%[1]d" data-do="select" data-arg="%[1]d" aria-label="%s">%d</button></th>`, i, r.label("table.select", i+1), i+1)
		for j := firstColumn; j < endColumn; j++ {
			html.add(`<td><input id="cell-%d-%d" data-change="cell" data-arg="%[1]d %[2]d" autocomplete="off" aria-label="%s"></td>`, i, j, r.label("table.cell", i+1, j+1))
		}
		html.add(`<td><button id="label-%d" data-do="flip" data-arg="%[1]d"></button></td><td id="margin-%[1]d"></td><td id="alpha-%[1]d"></td>`, i)
		html.add(`<td><button id="remove-%d" data-do="remove" data-arg="%[1]d" data-once class="bin" aria-label="%s"></button></td></tr>`, i, r.label("table.remove", i+1))
	}
	html.add("</tbody>")
	r.fill("table", pick(n > 0, html.String(), ""))

	for i := firstRow; i < endRow; i++ {
		id, y := strconv.Itoa(i), r.Doc.Points.Y(i)
		for j := firstColumn; j < endColumn; j++ {
			r.set("cell-"+id+"-"+strconv.Itoa(j), Value, words.Exact(r.Doc.Points.At(i, j)))
		}
		r.set("row-"+id, "class", pick(i == r.Display.Selected, "selected", ""))
		r.pressed("pick-"+id, i == r.Display.Selected)
		r.set("label-"+id, HTML, words.Symbol(y))
		r.set("label-"+id, "aria-label", r.Words.Plain("table.flip", i+1, pick(y > 0, "+1", "−1")))
		r.set("margin-"+id, HTML, r.marginCell(i))
		if r.Player.Now != nil {
			r.set("alpha-"+id, Text, words.Count(r.Player.OnScreen().Alphas()[i]))
		}
	}
	r.show("row-pager", n > display.TableRows)
	r.set("row-range", Text, r.Words.Plain("table.rows", firstRow+1, endRow, n))
	r.allow("rows-before", "rows", "-1")
	r.allow("rows-after", "rows", "1")
	r.show("column-pager", dim > display.TableColumns)
	r.set("column-range", Text, r.Words.Plain("table.columns", firstColumn+1, endColumn, dim))
	r.allow("columns-before", "columns", "-1")
	r.allow("columns-after", "columns", "1")
	r.show("reorder", n > 1)
	r.set("reorder-text", HTML, r.say(pick(r.Display.Selected < 0, "table.selectToMove", "table.move"), r.Display.Selected+1))
	r.allow("row-up", "move-row", "-1")
	r.allow("row-down", "move-row", "1")
	r.newPoint()
}

// marginCell is y·w·x of point i. While the user chooses the mistakes, a mistake's is the button that corrects it.
func (r *Reporter) marginCell(i int) string {
	if r.Player.Now == nil {
		return ""
	}
	margin := r.Player.Run.Margin(r.Player.OnScreen().T, i)
	text := pick(r.Player.Run.IsNoise(r.Player.OnScreen().T, i), "≈ 0", words.Short(margin))
	if !r.Doc.Settings.Zero.Wrong(margin, r.Doc.Points.Y(i)) {
		return text
	}
	if r.Doc.Picking {
		return fmt.Sprintf(`<button id="correct-%d" data-do="pick" data-arg="%[1]d" data-once aria-label="%s"><i class="swatch halo"></i>%s</button>`, i, r.label("table.correct", i+1), text)
	}
	return `<i class="swatch halo" role="img" aria-label="` + r.label("legend.mistake") + `"></i>` + text
}

// newPoint is the field for a point to add or to ask about, and the answer.
func (r *Reporter) newPoint() {
	dim := r.Doc.Points.Dim()
	r.set("new-point", "placeholder", pick(dim == 2, "0.5, -0.25", r.Words.Plain("table.numbers", dim)))
	r.set("new-point", Value, r.Display.NewPoint)
	answer := ""
	if r.Display.Asked != nil && r.canPredict(r.Display.Asked) {
		answer = r.describePlace(r.Display.Asked)
	}
	r.set("answer", HTML, answer)
}
