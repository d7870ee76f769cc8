package table

import (
	"plaviz/engine"
	"plaviz/engine/internal/work"
	"plaviz/engine/table/internal/terms"
)

// points returns the rows as r.Choice picks them. signs has the label of each class, or 0 to leave it out.
func (t *Table) points(r *Reading, signs []int8, found *notes, m *work.Meter) (engine.Points, error) {
	c, dim := r.Choice, len(r.Choice.Features)
	classes := t.tally(c.Label, m)
	rows := 0
	for k, count := range classes.counts {
		if signs[k] != 0 {
			rows += count
		}
	}
	values, rowCost := rows*dim, 16+2*dim
	var place []int32
	if t.sparse != nil {
		// The scanner meters the pairs.
		values, rowCost = min(values, t.sparse.pairs), 16
		place = make([]int32, r.Columns-1)
		for k, j := range c.Features {
			place[j-1] = int32(k + 1)
		}
	}
	s := &scanner{meter: m, text: t.text, dialect: spaces}
	builder := engine.NewBuilder(dim, rows, values)
	bad, unknown, added := t.broken, 0, 0
	for i := 0; i < len(t.lines) && m.Spend(rowCost); i++ {
		m.Done = float64(i) / float64(len(t.lines))
		class := t.findClass(classes, t.cell(i, c.Label), m)
		badColumn := -1
		switch {
		case class < 0:
			badColumn = c.Label
		case signs[class] == 0:
			continue
		case t.sparse != nil:
			unknown += t.sparse.expand(builder.Set, s, i, place, firstIndex(r.ZeroBased))
		default:
			badColumn = t.copyRow(builder, i, c.Features)
		}
		if badColumn < 0 {
			builder.Add(signs[class])
			added++
			continue
		}
		text := t.cell(i, badColumn).in(t.text)
		if err := checkDecoded(text, int(t.lines[i])); err != nil && !c.SkipBad {
			return engine.Points{}, err
		}
		bad.addCell(int(t.lines[i]), badColumn, text)
		m.Spend(256)
	}
	switch {
	case m.Stopped():
		return engine.Points{}, engine.ErrCanceled
	case bad.count > 0 && !c.SkipBad:
		return engine.Points{}, bad.err()
	case added == 0:
		return engine.Points{}, refuse("no-points", "no row is left with these classes and features")
	case bad.count > 0:
		found.add("bad-rows", bad.count, bad.line)
	}
	if unknown > 0 {
		found.add("extra-indices", unknown)
	}
	return builder.Points()
}

// copyRow sets every feature of the next point, which is dense. It returns the first column
// that holds no number, or −1. After such a row, the next one overwrites what it has set.
func (t *Table) copyRow(builder *engine.Builder, row int, columns []int) int {
	for k, j := range columns {
		v, ok := t.feature(row, j)
		if !ok {
			return j
		}
		builder.Set(k, v)
	}
	return -1
}

// feature returns a cell as a feature: its number, or 1 or 0 for a word such as true in a column of words.
func (t *Table) feature(row, column int) (v float64, ok bool) {
	c := t.cell(row, column)
	if c.isNumber() || t.columns[column].numeric {
		return c.value(), c.isNumber()
	}
	return terms.Truth(c.in(t.text))
}
