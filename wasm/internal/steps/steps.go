// Package steps is a run as the table that exercises ask for: every correction, or every visit,
// with a worksheet's columns in that worksheet's notation.
//
// Start with [Table]. Its rows, columns and cells feed both the Steps tab and, through [Table.Text], the clipboard.
package steps

import (
	"iter"
	"sort"

	"plaviz/engine"
)

// A Table is the rows of a run up to one of its steps.
type Table struct {
	Run      *engine.Run
	Step     int      // the last step that has a row
	Visits   bool     // every visit, which needs [engine.Run.HasVisits], rather than every correction
	Notation Notation // from [NotationOf]; only columns and cells need it
	Part     Part     // the part that it holds if it is [Table.Split]
}

// A Row is one visit or correction.
type Row struct {
	engine.Visit
	biasBefore float64 // the bias that is part of Score
}

// Len returns the number of rows, without that of the start.
func (t Table) Len() int {
	if t.Visits {
		return t.Run.VisitCount(t.Step)
	}
	return t.Step
}

// Rows yields at most count rows, from the one at index from. In the table of corrections
// they have no Pass, and each row's weights are overwritten by the next.
func (t Table) Rows(from, count int) iter.Seq[Row] {
	count = min(count, t.Len()-from)
	if t.Visits {
		return t.visits(from, count)
	}
	return t.corrections(from, count)
}

func (t Table) visits(from, count int) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		var before []float64
		for visit := range t.Run.Visits(from, count) {
			if !visit.Wrong {
				before = visit.W
			} else if before == nil {
				before = t.Run.Weights(visit.T - 1)
			}
			if !yield(Row{Visit: visit, biasBefore: before[0]}) {
				return
			}
			before = visit.W
		}
	}
}

func (t Table) corrections(from, count int) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		if count <= 0 {
			return
		}
		// A row has its score from the step before its own, so each step ends one row and begins the next.
		var row Row
		for step := range t.Run.Steps(from, from+count) {
			row.W = step.W
			if step.T > from && !yield(row) {
				return
			}
			if step.T < from+count {
				point := t.Run.Row(step.T + 1)
				judged := step.Judge(point)
				row.Visit = engine.Visit{T: step.T + 1, Row: point, Score: judged.Score, Noise: judged.Noise, Wrong: true}
				row.biasBefore = step.W[0]
			}
		}
	}
}

// Passes returns how many passes the run has begun by the table's last row, and whether it has
// finished the last of them. The count is 0 for a run without passes.
func (t Table) Passes() (count int, finished bool) {
	if !t.Run.HasPasses() {
		return 0, false
	}
	if t.Step == t.Run.Len() && t.Run.End() != engine.Unfinished {
		return t.Run.Passes(), t.Run.End() != engine.LimitReached
	}
	return t.Run.Pass(t.Step), false
}

// Corrections returns how many of the table's corrections fall in each of the passes first … last, counted from 1.
func (t Table) Corrections(first, last int) []int {
	through := func(pass int) int {
		return sort.Search(t.Step, func(step int) bool { return t.Run.Pass(step+1) > pass })
	}
	var counts []int
	earlier := through(first - 1)
	for pass := first; pass <= last; pass++ {
		all := through(pass)
		counts = append(counts, all-earlier)
		earlier = all
	}
	return counts
}
