package dataset

import (
	"strings"

	"plaviz/engine"
)

// Select makes the points. The first row with a fault in a chosen column is an
// error, unless c.SkipBad. The codes of such errors are "bad-value",
// "missing-value", "huge-value", "ragged" and "bad-pair".
func (t *Table) Select(c Choice, progress engine.Progress) (Data, error) {
	return t.selectIn(c, Reading{Columns: t.width(), ZeroBased: t.sparse != nil && t.sparse.zeroBased}, progress)
}

// selectIn counts the columns of a sparse table as frame does, which may be another file's.
func (t *Table) selectIn(c Choice, frame Reading, progress engine.Progress) (Data, error) {
	m := &meter{progress: progress}
	if err := t.checkChoice(c, frame.Columns); err != nil {
		return Data{}, err
	}
	c.Features = append([]int(nil), c.Features...)
	r := &Reading{Choice: c, Columns: frame.Columns, Names: t.names(), Sparse: t.sparse != nil, ZeroBased: frame.ZeroBased}
	d := Data{Positive: c.Positive, Negative: c.Negative, Reading: r}
	if t.headed {
		for _, j := range c.Features {
			d.Features = append(d.Features, r.Names[j])
		}
	}
	told := append(notes(nil), t.notes...)
	t.noteColumns(&told, c, frame.Columns)
	signs, err := t.signs(&d, &told)
	if err != nil {
		return Data{}, err
	}
	d.Points, err = t.points(r, signs, &told, m)
	if err != nil {
		return Data{}, err
	}
	r.Notes = told
	return d, nil
}

func (t *Table) names() []string {
	var names []string
	for j := 0; t.headed && j < len(t.columns); j++ {
		names = append(names, t.columns[j].Name)
	}
	return names
}

func (t *Table) checkChoice(c Choice, width int) error {
	if c.Label < 0 || c.Label >= len(t.columns) {
		return refuse("label-column", "column %v cannot be the label", c.Label+1)
	}
	if t.columns[c.Label].distinct > maxClasses {
		return refuse("many-classes", "column %v has more than %v different values, too many for classes; choose another label column", c.Label+1, maxClasses)
	}
	if len(c.Features) == 0 {
		return refuse("no-features", "besides the label, at least one column of numbers is needed as a feature")
	}
	if err := checkSize(len(t.lines), max(len(c.Features), width-1)); err != nil {
		return err
	}
	taken := make([]bool, width)
	for _, j := range c.Features {
		if j < 0 || j >= width || j == c.Label || taken[j] {
			return refuse("feature-column", "column %v cannot be a feature: it is the label, is chosen twice, or does not exist", j+1)
		}
		taken[j] = true
	}
	if c.Negative != "" && sameClass(c.Positive, c.Negative) {
		return refuse("same-class", "“%v” cannot be both +1 and −1", clip(c.Positive))
	}
	return nil
}

// noteColumns tells which columns are left out, and why.
func (t *Table) noteColumns(told *notes, c Choice, width int) {
	const mostNotes = 10
	used := make([]bool, len(t.columns))
	for _, j := range c.Features {
		if j < len(used) {
			used[j] = true
		}
	}
	before, unused := len(*told), 0
	if t.sparse != nil {
		unused = width - 1 - len(c.Features)
	}
	for j, col := range t.columns {
		room := len(*told)-before < mostNotes
		switch {
		case j == c.Label || col.empty && col.Name == "":
		case used[j]:
			if col.counts && room && !col.RowNumbers {
				told.add("counting-feature", j+1)
			}
		case col.Numeric && !col.RowNumbers || !room:
			unused++
		case col.RowNumbers:
			told.add("row-numbers", j+1, clip(col.Name))
		case col.empty:
			told.add("empty-column", j+1, clip(col.Name))
		default:
			name := col.Name
			for i := 0; name == "" && i < len(t.lines); i++ {
				name = t.cell(i, j).name(t.text)
			}
			told.add("text-column", j+1, clip(name))
		}
	}
	if unused > 0 {
		told.add("unused-columns", unused)
	}
}

// signs returns the label of each class, 0 for one that is left out, and names the classes in d.
func (t *Table) signs(d *Data, told *notes) ([]int8, error) {
	c := d.Reading.Choice
	classes := t.Classes(c.Label)
	signs := make([]int8, len(classes))
	negatives, others := 0, 0
	for k, class := range classes {
		d.Reading.Classes = append(d.Reading.Classes, class.Name)
		switch {
		case sameClass(class.Name, c.Positive):
			signs[k], d.Positive = +1, class.Name
		case c.Negative == "" || sameClass(class.Name, c.Negative):
			signs[k], d.Negative = -1, class.Name
			negatives++
		default:
			others += class.Count
		}
	}
	if negatives > 1 {
		d.Negative = ""
		told.add("rest", clip(d.Positive), negatives)
	}
	if others > 0 {
		told.add("other-classes", others)
	}
	// A slip of the keyboard, a cut-off last row or a header of numbers looks like this.
	for _, class := range classes {
		if class.Count == 1 && len(classes) > 2 && len(t.lines) >= 2*len(classes) {
			told.add("lone-class", clip(class.Name))
			break
		}
	}
	for _, class := range classes {
		if strings.Contains(class.Name, "\ufffd") {
			return nil, checkDecoded(class.Name, t.firstLine(c.Label, class.Name))
		}
	}
	return signs, nil
}

// firstLine returns the line on which a class first occurs.
func (t *Table) firstLine(column int, class string) int {
	v, _, isNumber := parseNumber(class, '.')
	for i, line := range t.lines {
		c := t.cell(i, column)
		if isNumber && c.value() == v || !c.isNumber() && c.name(t.text) == class {
			return int(line)
		}
	}
	return 0
}

func (t *Table) points(r *Reading, signs []int8, told *notes, m *meter) (engine.Points, error) {
	c, dim := r.Choice, len(r.Choice.Features)
	classes := t.tally(c.Label, m)
	rows := 0
	for k, count := range classes.counts {
		if signs[k] != 0 {
			rows += count
		}
	}
	x, y := make([]float64, rows*dim), make([]int8, 0, rows)
	var place []int32
	if t.sparse != nil {
		place = make([]int32, r.Columns-1)
		for k, j := range c.Features {
			place[j-1] = int32(k + 1)
		}
	}
	s := &scanner{meter: m, text: t.text, dialect: spaces}
	bad, unknown := t.broken, 0
	for i := 0; i < len(t.lines) && m.spend(4+dim/2); i++ {
		m.done = float64(i) / float64(len(t.lines))
		wrong := c.Label
		if k := classes.find(t.cell(i, c.Label), t.text, m); k >= 0 {
			if signs[k] == 0 {
				continue
			}
			point := x[len(y)*dim:][:dim]
			if wrong = -1; t.sparse != nil {
				unknown += t.sparse.expand(point, s, i, place, firstIndex(r.ZeroBased))
			} else {
				wrong = t.copyRow(point, i, c.Features)
			}
			if wrong < 0 {
				y = append(y, signs[k])
				continue
			}
		}
		text := t.cell(i, wrong).in(t.text)
		if err := checkDecoded(text, int(t.lines[i])); err != nil && !c.SkipBad {
			return engine.Points{}, err
		}
		bad.addCell(int(t.lines[i]), wrong, text)
		m.spend(64)
	}
	switch {
	case m.err != nil:
		return engine.Points{}, m.err
	case bad.count > 0 && !c.SkipBad:
		return engine.Points{}, bad.err()
	case len(y) == 0:
		return engine.Points{}, refuse("no-points", "no row is left with these classes and features")
	case bad.count > 0:
		told.add("bad-rows", bad.count, bad.line)
	}
	if unknown > 0 {
		told.add("extra-indices", unknown)
	}
	return engine.NewPoints(dim, x[:len(y)*dim], y)
}

// copyRow fills x, and returns the first column that holds no number, or −1.
func (t *Table) copyRow(x []float64, row int, columns []int) int {
	cells := t.cells[row*len(t.columns):]
	for k, j := range columns {
		if !cells[j].isNumber() {
			return j
		}
		x[k] = cells[j].value()
	}
	return -1
}
