// Package steps is a run as the table that exercises ask for: every correction, or every visit.
//
// Start with [Table]. [Table.Rows] feeds the Steps tab, and [Table.Text] the clipboard.
package steps

import (
	"iter"

	"plaviz/engine"
)

// A Row is one correction or one visit.
type Row struct {
	T     int       // the corrections made up to and including this row
	Pass  int       // counted from 1; 0 in the table of corrections
	Point int       // counted from 0
	Score float64   // w·x before the row
	Noise bool      // whether Score is only rounding error
	Wrong bool      // whether the point was a mistake, and so was corrected
	W     []float64 // the weights after the row; the next row overwrites them
}

// A Table is the rows of a run up to one of its steps.
type Table struct {
	Run    *engine.Run
	Step   int  // the last step that has a row
	Visits bool // every visit, which needs [engine.Run.HasVisits], rather than every correction
}

// Len returns the number of rows.
func (t Table) Len() int {
	if t.Visits {
		return t.Run.VisitCount(t.Step)
	}
	return t.Step
}

// Rows yields at most count rows, from the one at index from.
func (t Table) Rows(from, count int) iter.Seq[Row] {
	count = min(count, t.Len()-from)
	return func(yield func(Row) bool) {
		if count <= 0 {
			return
		}
		if t.Visits {
			for v := range t.Run.Visits(from, count) {
				if !yield(Row{T: v.T, Pass: v.Pass, Point: v.Row, Score: v.Score, Noise: v.Noise, Wrong: v.Wrong, W: v.W}) {
					return
				}
			}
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
				row = Row{T: step.T + 1, Point: point, Score: judged.Score, Noise: judged.Noise, Wrong: true}
			}
		}
	}
}
