package stepstab

import (
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/steps"
	"plaviz/wasm/internal/words"
)

// worksheet returns the excerpt with a worksheet's columns, under the starting weights if it is the first.
func (e excerpt) worksheet(s *sheet.Sheet) string {
	columns := e.table.Columns(e.firstWeight, app.WeightColumns)
	rules := make([]string, len(columns)) // the class attribute of each column
	var html sheet.Markup
	html.Write("<thead><tr>")
	for i, column := range columns {
		if i > 0 && group(column) != group(columns[i-1]) {
			rules[i] = ` class="ruled"`
		}
		html.Add(`<th scope="col"%s>%s%s</th>`, rules[i], s.Heading(e.table.Heading(column)), e.featureName(s, column))
	}
	html.Write("</tr></thead><tbody>")
	if e.from == 0 {
		// It leads nowhere, since a click that went back to the start would empty the table.
		cells := e.table.StartCells(columns)
		html.Add(`<tr class="pale"><th scope="row">%s</th>`, s.Cell(cells[0]))
		for i := 1; i < len(cells); i++ {
			html.Add("<td%s>%s</td>", sheet.When(!cells[i].Blank, rules[i]), s.Cell(cells[i]))
		}
		html.Write("</tr>")
	}
	pass := 0
	for row := range e.table.Rows(e.from, e.count) {
		number := s.Cell(e.table.Cell(row, columns[0]))
		if e.table.Visits && row.Pass == pass {
			number = `<span class="unseen">` + number + "</span>"
		}
		html.Write(e.rowTag(row, sheet.When(row.Pass != pass, "new-pass")))
		html.Add(`<th scope="row">%s</th><td>%s</td>`, number, e.wayTo(s, row, pointName(s, row)))
		for i := 2; i < len(columns); i++ {
			html.Write("<td" + rules[i] + ">" + s.Cell(e.table.Cell(row, columns[i])) + "</td>")
		}
		html.Write("</tr>")
		pass = row.Pass
	}
	note := sheet.When(s.Doc.Settings.Standardize, s.Say("card.standardized"))
	return sheet.Each("caption", note) + html.String() + "</tbody>"
}

// group returns the first kind of the columns that stand together between two rules.
func group(c steps.Column) steps.Kind {
	switch c.Kind {
	case steps.Pass, steps.Point:
		return steps.Number
	case steps.Target:
		return steps.Input
	case steps.Output, steps.Error, steps.Mistake:
		return steps.Sum
	}
	return c.Kind
}

// featureName returns the name or formula of a column's feature, to stand under its heading. Each is named once.
func (e excerpt) featureName(s *sheet.Sheet, c steps.Column) string {
	if c.J == 0 || c.Kind != steps.Input && !e.table.Split() {
		return ""
	}
	name := s.Words.Feature(s.Doc, c.J-1)
	if transform := s.Player.Problem.Space().Transform; transform != nil {
		name = transform.Name(c.J - 1)
	}
	if name == "" {
		return ""
	}
	name = words.Escape(name)
	return `<br><bdi class="name" title="` + name + `">` + name + "</bdi>"
}

// describeWeightsPager writes the controls of a table whose weights do not all fit.
func describeWeightsPager(s *sheet.Sheet, e excerpt) {
	s.Press("part-inputs", e.table.Part == steps.Inputs)
	s.Press("part-changes", e.table.Part == steps.Changes)
	s.Press("part-weights", e.table.Part == steps.Weights)
	listed := e.table.Listed()
	if s.Show("weights-pages", listed > app.WeightColumns) {
		s.Text("weights-range", s.Words.Plain("steps.weightRange", min(app.WeightColumns, listed-e.firstWeight), listed))
		s.EnableFor("weights-before", "weights-page", "-1")
		s.EnableFor("weights-after", "weights-page", "1")
	}
}
