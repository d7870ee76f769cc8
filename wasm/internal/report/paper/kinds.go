package paper

import (
	"slices"
	"strconv"

	"plaviz/engine"
	"plaviz/engine/tutor/problem"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/report/task"
	"plaviz/wasm/internal/steps"
	"plaviz/wasm/internal/words"
)

// What each kind of problem has under its task.

// run writes the Steps tab's table of visits. On a sheet its length depends on nothing but the number of points.
func (p part) run() (string, error) {
	run, err := p.Train()
	if err != nil {
		return "", err
	}
	s := p.wording
	visits := steps.Table{Run: run, Step: run.Len(), Visits: true, Notation: s.Notation()}
	columns := slices.DeleteFunc(visits.Columns(0, visits.Listed()), func(c steps.Column) bool {
		given := c.Kind == steps.Input || c.Kind == steps.Target
		absent := c.Kind == steps.Pass && !run.HasPasses() || c == steps.Column{Kind: steps.Weight} && p.Settings.X0 == 0
		return given || absent || c.Kind == steps.Change
	})
	var headings, start []string
	for i, cell := range visits.StartCells(columns) {
		headings = append(headings, s.Heading(visits.Heading(columns[i])))
		start = append(start, s.Cell(cell))
	}
	rows := slices.Repeat([][]string{make([]string, len(columns))}, problem.MostPasses*p.Points.Len())
	if p.solved {
		rows = p.visitRows(visits, columns)
	}
	last := run.Weights(run.Len())
	result := sheet.Each(`p class="result"`,
		s.Say("paper.corrections", p.gap(words.Count(run.Len()))),
		s.Say("paper.lastWeights", p.gap(task.Weights(p.Settings, last))),
	)
	spare := sheet.Each("small", sheet.When(!p.solved, s.Say("paper.spareRows")))
	beside := sheet.Each(`div class="beside"`, p.points(nil, nil)+p.grid(last)+result+spare)
	return beside + table("visits", headings, append([][]string{start}, rows...)), nil
}

// visitRows returns the solution's row for each visit.
func (p part) visitRows(visits steps.Table, columns []steps.Column) (rows [][]string) {
	before := p.Start()
	for row := range visits.Rows(0, visits.Len()) {
		var cells []string
		for _, column := range columns {
			cell := p.wording.Cell(visits.Cell(row, column))
			if column.Kind == steps.Sum {
				cell = p.workedSum(before, row.Row, cell)
			} else if row.Wrong && column.Kind > steps.Sum {
				cell = sheet.Each("b", cell)
			}
			cells = append(cells, cell)
		}
		rows = append(rows, cells)
		before = row.W
	}
	return rows
}

// separate has the same blanks whichever the answer is.
func (p part) separate() string {
	s, w := p.wording, p.Separation.Weights
	heading := s.Heading(s.Notation().SumHeading())
	if p.solved && w == nil {
		heading = s.Say("paper.forbids")
	}
	points := p.points([]string{heading}, func(i int) []string {
		if w == nil {
			return []string{sheet.When(slices.Contains(p.Separation.Forbidding, i), s.Say("steps.yes"))}
		}
		return []string{p.workedSum(w, i, words.Short(s.Notation().Sum(engine.Dot(w, p.X(i)), w[0])))}
	})
	var result string
	switch {
	case !p.solved:
		var blanks []string
		for _, name := range task.WeightNames(p.Settings, p.Points.Dim()) {
			blanks = append(blanks, words.Math(name+" =")+string(p.gap("")))
		}
		result = sheet.Each(`p class="result"`, s.Say("paper.yes", words.HTML(sheet.Join(" ", blanks...))), s.Say("paper.no", p.gap("")))
	case w != nil:
		result = sheet.Each("p", s.Say("paper.separable", words.HTML(task.Weights(p.Settings, w))))
	default:
		result = sheet.Each("p", s.Say("paper.inseparable", pointNumbers(p.Separation.Forbidding), words.HTML(task.ExtendedPoint(p.Settings)), p.cancellation()))
	}
	return p.grid(w) + sheet.Each("div", points+result)
}

// cancellation writes the multiples of y·x that add up to 0.
func (p part) cancellation() string {
	var terms []string
	for k, i := range p.Separation.Forbidding {
		multiple := float64(p.Separation.Multiples[k] * p.Points.Y(i))
		terms = append(terms, sheet.Signed(multiple, k == 0)+"·"+task.Vector(p.Settings, p.X(i)))
	}
	return sheet.Join(" ", terms...) + " = 0"
}

func (p part) bound() string {
	m, rule := p.Measures, task.Listed(p.Settings, p.WF)
	points := p.points([]string{words.Math("‖x‖²"), words.Math("y w_f·x")}, func(i int) []string {
		score := products(rule, task.Listed(p.Settings, p.X(i)))
		working := sheet.If(p.Points.Y(i) > 0, score, "−("+score+")")
		return []string{words.Short(m.Squares[i]), sheet.Each("small", working+" =") + " " + words.Short(m.Margins[i])}
	})
	equals := func(name, value string) string { return words.Math(name+" =") + string(p.gap(value)) }
	result := sheet.Join(" ",
		equals("R", words.Short(m.R)),
		equals("‖w_f‖", words.Short(m.Length)),
		equals("ρ", words.Short(m.LeastMargin)+"/"+words.Short(m.Length)),
		equals("R²/ρ²", words.Short(m.Bound)),
	)
	return p.grid(p.WF) + sheet.Each("div", points+sheet.Each(`p class="result"`, result))
}

func (p part) pocket() string {
	s := p.wording
	var rows [][]string
	for t, step := range p.Steps {
		rows = append(rows, []string{
			strconv.Itoa(t), task.Vector(p.Settings, step.W),
			p.answer(pointNumbers(step.Wrong)), p.answer(strconv.Itoa(len(step.Wrong))), p.answer(strconv.Itoa(step.Pocket)),
		})
	}
	weights := words.Math("(" + sheet.Join(", ", task.WeightNames(p.Settings, p.Points.Dim())...) + ")")
	headings := []string{words.Math("t"), weights, s.Say("paper.wrong"), s.Say("steps.mistakes"), s.Say("paper.pocket")}
	best := p.Steps[p.Steps[len(p.Steps)-1].Pocket].W
	tables := sheet.Each(`div class="work"`, p.points(nil, nil)+table("steps", headings, rows))
	return p.grid(best) + sheet.Each("div", tables+sheet.Each(`p class="result"`, s.Say("paper.pocketHolds", p.gap(task.Vector(p.Settings, best)))))
}
