package table

import (
	"slices"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/engine/internal/work"
)

// Select makes the points. The first row with a fault in a chosen column is an
// error, unless c.SkipBad; see [IsInRows].
func (t *Table) Select(c Choice, progress engine.Progress) (Selection, error) {
	return t.selectIn(c, Reading{Columns: t.width(), ZeroBased: t.sparse != nil && t.sparse.zeroBased}, progress)
}

// selectIn counts the columns of a sparse table as shape does, which may be another file's.
func (t *Table) selectIn(c Choice, shape Reading, progress engine.Progress) (Selection, error) {
	m := work.NewMeter(progress)
	if err := t.checkChoice(c, shape.Columns); err != nil {
		return Selection{}, err
	}
	c.Features = slices.Clone(c.Features)
	r := &Reading{Choice: c, Columns: shape.Columns, Names: t.names(), Sparse: t.sparse != nil, ZeroBased: shape.ZeroBased, Options: t.lasting()}
	d := Selection{Data: dataset.Data{Positive: c.Positive, Negative: c.Negative}, Reading: r}
	if t.headed {
		for _, j := range c.Features {
			d.Features = append(d.Features, r.Names[j])
		}
	}
	found := slices.Clone(t.notes)
	t.noteColumns(&found, c, shape.Columns)
	signs := t.signs(&d, &found)
	points, err := t.points(r, signs, &found, m)
	if err != nil {
		return Selection{}, err
	}
	d.Points, r.Notes = points, found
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
	if c.Label == -1 {
		return errNoLabel()
	}
	if c.Label < 0 || c.Label >= len(t.columns) {
		return refuse("label-column", "column %v cannot be the label", c.Label+1)
	}
	if err := t.checkDecoded(c.Label); err != nil {
		return err
	}
	if t.columns[c.Label].distinct > maxClasses {
		return refuse("many-classes", "column %v has more than %v different values, too many for classes; choose another label column", c.Label+1, maxClasses)
	}
	if len(c.Features) == 0 {
		return refuse("no-features", "besides the label, at least one column of numbers is needed as a feature")
	}
	if features := max(len(c.Features), width-1); t.sparse == nil || !dataset.Fits(len(t.lines), features) {
		if err := checkSize(len(t.lines), features); err != nil {
			return err
		}
	}
	taken := make([]bool, width)
	for _, j := range c.Features {
		if j < 0 || j >= width || j == c.Label || taken[j] {
			return refuse("feature-column", "column %v cannot be a feature: it is the label, is chosen twice, or does not exist", j+1)
		}
		taken[j] = true
	}
	if c.Negative != "" && t.sameClass(c.Positive, c.Negative) {
		return refuse("same-class", "“%v” cannot be both +1 and −1", clip(c.Positive))
	}
	return nil
}

// noteColumns tells which columns are left out, and why.
func (t *Table) noteColumns(found *notes, c Choice, width int) {
	const mostNotes = 10
	used := make([]bool, len(t.columns))
	for _, j := range c.Features {
		if j < len(used) {
			used[j] = true
		}
	}
	before, unused, ones := len(*found), 0, t.columnOfOnes(c.Label)
	if t.sparse != nil {
		unused = width - 1 - len(c.Features)
	}
	for j, col := range t.columns {
		room := len(*found)-before < mostNotes
		switch {
		case j == c.Label || col.empty && col.Name == "":
		case used[j]:
			if col.counts && room && !col.setAside {
				found.add("counting-feature", j+1)
			}
		case col.numeric && !col.setAside && j != ones || !room:
			unused++
		case col.isConstant || j == ones:
			found.add("constant", j+1, t.Classes(j)[0].Name)
		case col.suspicion >= likely:
			found.add("row-numbers", j+1, t.nameOrFirstValue(j))
		case col.empty:
			found.add("empty-column", j+1, clip(col.Name))
		default:
			found.add("text-column", j+1, t.nameOrFirstValue(j))
		}
	}
	if unused > 0 {
		found.add("unused-columns", unused)
	}
}

// signs returns the label of each class, 0 for one that is left out, and names the classes in d.
func (t *Table) signs(d *Selection, found *notes) []int8 {
	c := d.Reading.Choice
	classes := t.Classes(c.Label)
	signs := make([]int8, len(classes))
	negatives, others := 0, 0
	for k, class := range classes {
		d.Reading.Classes = append(d.Reading.Classes, class.Name)
		switch {
		case t.sameClass(class.Name, c.Positive):
			signs[k], d.Positive = +1, class.Name
		case c.Negative == "" || t.sameClass(class.Name, c.Negative):
			signs[k], d.Negative = -1, class.Name
			negatives++
		default:
			others += class.Count
		}
	}
	if negatives > 1 {
		d.Negative = ""
		found.add("rest", clip(d.Positive), negatives)
	}
	if others > 0 {
		found.add("other-classes", others)
	}
	// A typing error, a cut-off last row or a header of numbers looks like this.
	for _, class := range classes {
		if class.Count == 1 && others == 0 && len(classes) > 2 && len(t.lines) >= 2*len(classes) {
			found.add("lone-class", clip(class.Name))
			break
		}
	}
	return signs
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

// nameOrFirstValue returns what lets the user recognize column j in a message.
func (t *Table) nameOrFirstValue(j int) string {
	name := t.columns[j].Name
	for i := 0; name == "" && i < len(t.lines); i++ {
		name = t.cell(i, j).name(t.text)
	}
	return clip(name)
}
