package export

import (
	"bufio"
	"io"
	"slices"
	"strconv"
	"strings"

	"plaviz/engine"
	"plaviz/engine/table"
	"plaviz/engine/tutor/problem"
	"plaviz/wasm/internal/report/task"
	"plaviz/wasm/internal/worksheet"
)

// Answers writes a row for every worksheet, with the cells of its student's name and the answers to its problems.
func Answers(w io.Writer, order worksheet.Order, sheets []worksheet.Sheet, progress engine.Progress) error {
	out := bufio.NewWriter(w)
	out.WriteString("\ufeff") // without this mark, Excel does not read UTF-8
	nameHeadings := nameColumns(order.Class)
	for i, sheet := range sheets {
		row := record{}
		row.add("sheet", strconv.Itoa(sheet.Number))
		name := slices.Concat(sheet.Name, make([]string, len(nameHeadings)))
		for j, heading := range nameHeadings {
			row.add(heading, table.TextCell(name[j]))
		}
		for _, p := range sheet.Problems {
			row.addAnswers(p)
		}
		row.add("seed", table.TextCell(order.Seed))
		if i == 0 {
			out.WriteString(strings.Join(row.headings, ",") + "\n")
		}
		out.WriteString(strings.Join(row.cells, ",") + "\n")
		if err := progress.Report(float64(i) / float64(len(sheets))); err != nil {
			return err
		}
	}
	return out.Flush()
}

// nameColumns returns a heading for each cell of the longest name: the list's own, or else name, name_2 and so on.
func nameColumns(class worksheet.Class) (headings []string) {
	for _, name := range class.Names {
		for j := len(headings); j < len(name); j++ {
			switch {
			case j < len(class.Heading):
				headings = append(headings, table.TextCell(class.Heading[j]))
			case j == 0:
				headings = append(headings, "name")
			default:
				headings = append(headings, "name_"+strconv.Itoa(j+1))
			}
		}
	}
	return headings
}

// A record is one row of a CSV, with the heading of each cell.
type record struct{ headings, cells []string }

func (r *record) add(heading, cell string) {
	r.headings = append(r.headings, heading)
	r.cells = append(r.cells, cell)
}

func (r *record) addAnswers(p problem.Problem) {
	r.add(string(p.Kind)+"_points", pointList(p))
	switch p.Kind {
	case problem.Run:
		last := p.Visits[len(p.Visits)-1]
		var corrected []int
		for _, visit := range p.Visits {
			if visit.Wrong {
				corrected = append(corrected, visit.Row)
			}
		}
		r.add("run_corrections", strconv.Itoa(last.T))
		r.add("run_corrected_points", spaced(corrected, 1))
		r.addWeights(p, last.W)
	case problem.Separate:
		r.add("separate_separable", decimal(bit(p.Separation.Weights != nil)))
		r.addWeights(p, p.Separation.Weights)
		r.add("separate_forbidding_points", spaced(p.Separation.Forbidding, 1))
	case problem.Bound:
		r.add("bound_R", decimal(p.Measures.R))
		r.add("bound_rho", decimal(p.Measures.Rho))
		r.add("bound", decimal(p.Measures.Bound))
	case problem.Pocket:
		var mistakes []int
		for _, step := range p.Steps {
			mistakes = append(mistakes, len(step.Wrong))
		}
		best := p.Steps[len(p.Steps)-1].Pocket
		r.add("pocket_mistakes", spaced(mistakes, 0))
		r.add("pocket_t", strconv.Itoa(best))
		r.addWeights(p, p.Steps[best].W)
	}
}

// addWeights adds a cell for each weight, in the problem's notation. They are empty if w is nil.
func (r *record) addWeights(p problem.Problem, w []float64) {
	for place, name := range task.WeightNames(p.Settings, p.Points.Dim()) {
		cell := ""
		if w != nil {
			cell = decimal(task.Listed(p.Settings, w)[place])
		}
		r.add(string(p.Kind)+"_"+strings.NewReplacer("_", "", "θ", "threshold").Replace(name), cell)
	}
}

// pointList writes the points as a cell, such as "(2, -1) +1; (0, 3) -1".
func pointList(p problem.Problem) string {
	var points []string
	for i, x := range p.Points.All() {
		label := " -1"
		if p.Points.Y(i) > 0 {
			label = " +1"
		}
		points = append(points, "("+decimal(x[0])+", "+decimal(x[1])+")"+label)
	}
	return `"` + strings.Join(points, "; ") + `"`
}

// spaced writes whole numbers as a cell, each raised by the same amount. With commas it could be read as one number.
func spaced(numbers []int, raise int) string {
	var parts []string
	for _, n := range numbers {
		parts = append(parts, strconv.Itoa(n+raise))
	}
	return strings.Join(parts, " ")
}

// decimal writes twelve digits, which leaves out the error of float64.
func decimal(v float64) string { return strconv.FormatFloat(v+0, 'g', 12, 64) }
