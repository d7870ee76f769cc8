package data

import (
	"slices"
	"strconv"

	"plaviz/engine/table"
	"plaviz/wasm/internal/opening"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/words"
)

const (
	previewRows = 6
	// previewEnds is how many columns are shown at each end of a table too wide for checkboxes.
	previewEnds = 5
)

// A preview is the first rows of a table, as they were read.
type preview struct {
	columns []int // the indices of the columns shown
	rows    []previewRow
}

type previewRow struct {
	line  int
	cells []previewCell
}

type previewCell struct {
	text     string
	isNumber bool
}

func newPreview(draft *opening.Chooser, width int) (p preview) {
	parsed, rows := draft.Table, shownRows(draft)
	ends, wanted := previewEnds, []int{draft.Choice.Label}
	if parsed.IsSparse() {
		// The columns at its ends would show nothing but zeros.
		ends = 1
		for _, i := range rows {
			wanted = append(wanted, parsed.FirstWritten(i))
		}
	}
	for j := range width {
		if width <= mostBoxes || j < ends || j >= width-ends || slices.Contains(wanted, j) {
			p.columns = append(p.columns, j)
		}
	}
	for _, i := range rows {
		row := previewRow{line: parsed.Line(i)}
		for _, j := range p.columns {
			text, isNumber := parsed.Cell(i, j)
			row.cells = append(row.cells, previewCell{text: text, isNumber: isNumber})
		}
		p.rows = append(p.rows, row)
	}
	p.shorten()
	return p
}

// shownRows returns the first rows. One that a doubt names takes the place of the last.
func shownRows(draft *opening.Chooser) (rows []int) {
	for i := range min(draft.Table.Len(), previewRows) {
		rows = append(rows, i)
	}
	for _, doubt := range draft.Doubts {
		if doubt.Code != "ask-rare-class" {
			continue
		}
		for i := previewRows; i < draft.Table.Len(); i++ {
			if doubt.Args[0] == draft.Table.Line(i) {
				rows[previewRows-1] = i
				break
			}
		}
	}
	return rows
}

// shorten cuts long cells so that they still differ from the others in their column.
func (p preview) shorten() {
	const mostRunes = 40
	for k := range p.columns {
		var texts []string
		for _, row := range p.rows {
			texts = append(texts, row.cells[k].text)
		}
		for i, text := range texts {
			if len(text) > mostRunes {
				p.rows[i].cells[k].text = words.NameAmong(text, texts, mostRunes)
			}
		}
	}
}

// previewTable marks each column as a feature, the label or left out. Those of a test set are not for choosing.
func previewTable(s *sheet.Sheet, draft *opening.Chooser, found survey) {
	p := found.preview
	roles := make([]string, len(p.columns))
	var boxes []int
	var html sheet.Markup
	sideways := draft.AsRead().Sideways == table.Yes
	html.Add(`<thead><tr><th scope="col">%s</th>`, s.Say(sheet.If(sideways, "choose.fileColumn", "choose.line")))
	for k, j := range p.columns {
		column := found.columns[j]
		name := "<bdi>" + words.Escape(previewName(s, draft.Table, j, column)) + "</bdi>"
		role := ""
		if !draft.ForTest() {
			roles[k] = roleOf(j, draft.Choice)
			// A doubt names a column by its number.
			role = "<small>" + sheet.When(column.Name != "", strconv.Itoa(j+1)+" · ") + s.Say("choose.role."+roles[k]) + "</small>"
			if j != draft.Choice.Label && column.CanFeature {
				boxes = append(boxes, j)
				name = `<label class="switch"><input type="checkbox" id="feature-` + strconv.Itoa(j) +
					`" data-change="choose-feature" data-arg="` + strconv.Itoa(j) + `">` + name + "</label>"
			}
		}
		html.Add(`%s<th scope="col" class="%s">%s%s</th>`, p.gapBefore(k), roles[k], name, role)
	}
	html.Add("</tr></thead><tbody>")
	for _, row := range p.rows {
		html.Add(`<tr><th scope="row">%s</th>`, words.Count(row.line))
		for k, cell := range row.cells {
			faulty := roles[k] == "feature" && !cell.isNumber
			html.Add(`%s<td class="%s"><bdi>%s</bdi></td>`, p.gapBefore(k), sheet.If(faulty, "faulty", roles[k]), words.Escape(cell.text))
		}
		html.Add("</tr>")
	}
	s.HTML("choose-table", html.String()+"</tbody>")
	for _, j := range boxes {
		s.Flag("feature-"+strconv.Itoa(j), sheet.Checked, slices.Contains(draft.Choice.Features, j))
	}
}

// previewName numbers the columns of LIBSVM's format as the list of features does.
func previewName(s *sheet.Sheet, parsed *table.Table, j int, column table.Column) string {
	switch {
	case !parsed.IsSparse():
		return columnName(s, j, column.Name)
	case j == 0:
		return "y"
	}
	return "x" + strconv.Itoa(j)
}

func roleOf(column int, choice table.Choice) string {
	switch {
	case column == choice.Label:
		return "label"
	case slices.Contains(choice.Features, column):
		return "feature"
	}
	return "unused"
}

// gapBefore returns a cell that stands for the columns that are not shown before the kth, if there are any.
func (p preview) gapBefore(k int) string {
	return sheet.When(k > 0 && p.columns[k] > p.columns[k-1]+1, "<td>…</td>")
}
