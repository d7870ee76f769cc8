package report

import (
	"strconv"

	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/words"
)

// table is one page of the points. Its markup changes only when the page turns,
// so that focus stays in a cell while the values around it change.
func (r *Reporter) table() {
	n, dim := r.Points.Len(), r.Points.Dim()
	firstRow, firstColumn := min(r.TableRow, max(n-1, 0)/app.TableRows*app.TableRows), min(r.TableColumn, dim-1)
	endRow, endColumn := min(firstRow+app.TableRows, n), min(firstColumn+app.TableColumns, dim)
	label := func(key string, args ...any) string { return words.Escape(r.Words.Plain(key, args...)) }

	var html markup
	html.add(`<thead><tr><th scope="col">%s</th>`, r.say("table.point"))
	for j := firstColumn; j < endColumn; j++ {
		html.add(`<th scope="col">%s</th>`, r.featureName(j+1))
	}
	html.add(`<th scope="col">%s</th><th scope="col">%s</th><td></td></tr></thead><tbody>`, words.Math("y"), words.Math("y w·x"))
	for i := firstRow; i < endRow; i++ {
		html.add(`<tr id="row-%d"><th scope="row"><button id="pick-%[1]d" data-do="select" data-arg="%[1]d" aria-label="%s">%d</button></th>`, i, label("table.select", i+1), i+1)
		for j := firstColumn; j < endColumn; j++ {
			html.add(`<td><input id="cell-%d-%d" data-change="cell" data-arg="%[1]d %[2]d" autocomplete="off" aria-label="%s"></td>`, i, j, label("table.cell", i+1, j+1))
		}
		html.add(`<td><button id="label-%d" data-do="flip" data-arg="%[1]d"></button></td><td id="margin-%[1]d"></td>`, i)
		html.add(`<td><button id="remove-%d" data-do="remove" data-arg="%[1]d" class="bin" aria-label="%s"></button></td></tr>`, i, label("table.remove", i+1))
	}
	html.add("</tbody>")
	r.fill("table", pick(n > 0, html.String(), ""))

	for i := firstRow; i < endRow; i++ {
		id, y := strconv.Itoa(i), r.Points.Y(i)
		for j := firstColumn; j < endColumn; j++ {
			r.set("cell-"+id+"-"+strconv.Itoa(j), Value, words.Exact(r.Points.X(i)[j]))
		}
		r.set("row-"+id, "class", pick(i == r.Selected, "selected", ""))
		r.pressed("pick-"+id, i == r.Selected)
		r.set("label-"+id, HTML, words.Symbol(y))
		r.set("label-"+id, "aria-label", r.Words.Plain("table.flip", i+1, pick(y > 0, "+1", "−1")))
		margin := ""
		if r.Now != nil {
			value := r.Now.Margin(i, 1)
			margin = pick(r.Settings.Zero.Wrong(value, y), `<i class="swatch halo" role="img" aria-label="`+label("legend.mistake")+`"></i>`, "") + words.Number(value)
		}
		r.set("margin-"+id, HTML, margin)
	}
	r.show("row-pager", n > app.TableRows)
	r.set("row-range", Text, r.Words.Plain("table.rows", firstRow+1, endRow, n))
	r.enable("rows-before", firstRow > 0)
	r.enable("rows-after", endRow < n)
	r.show("column-pager", dim > app.TableColumns)
	r.set("column-range", Text, r.Words.Plain("table.columns", firstColumn+1, endColumn, dim))
	r.enable("columns-before", firstColumn > 0)
	r.enable("columns-after", endColumn < dim)
	r.set("new-point", "placeholder", pick(dim == 2, "0.5, -0.25", r.Words.Plain("table.numbers", dim)))
}
