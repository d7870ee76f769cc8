package save

import (
	"plaviz/engine/dataset"
	"plaviz/engine/table"
)

// reading is how a file became points, which a later test set must follow.
type reading struct {
	Label     int      `json:"label"`
	Positive  string   `json:"positive"`
	Negative  string   `json:"negative"`
	Features  [][2]int `json:"features"` // runs of columns: the first and how many
	SkipBad   bool     `json:"skipBad,omitempty"`
	Columns   int      `json:"columns"`
	Names     []string `json:"names,omitempty"`
	Sparse    bool     `json:"sparse,omitempty"`
	ZeroBased bool     `json:"zeroBased,omitempty"`
	Classes   []string `json:"classes,omitempty"`
	Encoding  string   `json:"encoding,omitempty"`
	Header    *bool    `json:"header,omitempty"`
	Sideways  *bool    `json:"sideways,omitempty"`
	Mark      string   `json:"decimalMark,omitempty"`
	Notes     []note   `json:"notes,omitempty"`
}

type note struct {
	Code string `json:"code"`
	Args []any  `json:"args"`
}

func storedReading(r *table.Reading) *reading {
	if r == nil {
		return nil
	}
	stored := &reading{
		Label:     r.Choice.Label,
		Positive:  r.Choice.Positive,
		Negative:  r.Choice.Negative,
		Features:  columnRuns(r.Choice.Features),
		SkipBad:   r.Choice.SkipBad,
		Columns:   r.Columns,
		Names:     r.Names,
		Sparse:    r.Sparse,
		ZeroBased: r.ZeroBased,
		Classes:   r.Classes,
		Encoding:  r.Options.Encoding,
		Header:    storedAnswer(r.Options.Header),
		Sideways:  storedAnswer(r.Options.Sideways),
	}
	if r.Options.Mark != 0 {
		stored.Mark = string(rune(r.Options.Mark))
	}
	for _, n := range r.Notes {
		stored.Notes = append(stored.Notes, note(n))
	}
	return stored
}

// storedAnswer returns nil for what was left to the reader.
func storedAnswer(answer table.Answer) *bool {
	if answer == table.Unsaid {
		return nil
	}
	return new(answer == table.Yes)
}

func restoredAnswer(stored *bool) table.Answer {
	if stored == nil {
		return table.Unsaid
	}
	return table.AnswerOf(*stored)
}

// columnRuns returns the first column and the length of each run of neighbours.
func columnRuns(columns []int) (runs [][2]int) {
	for i, column := range columns {
		if i == 0 || column != columns[i-1]+1 {
			runs = append(runs, [2]int{column, 0})
		}
		runs[len(runs)-1][1]++
	}
	return runs
}

func (stored *reading) restore(dim int) (*table.Reading, error) {
	if stored == nil {
		return nil, nil
	}
	if stored.Columns < 2 || stored.Columns > dataset.MaxValues+1 {
		return nil, errDamaged
	}
	r := &table.Reading{
		Choice: table.Choice{
			Label:    stored.Label,
			Positive: stored.Positive,
			Negative: stored.Negative,
			SkipBad:  stored.SkipBad,
		},
		Columns:   stored.Columns,
		Names:     stored.Names,
		Sparse:    stored.Sparse,
		ZeroBased: stored.ZeroBased,
		Classes:   stored.Classes,
		Options: table.Options{
			Encoding: stored.Encoding,
			Header:   restoredAnswer(stored.Header),
			Sideways: restoredAnswer(stored.Sideways),
		},
	}
	if stored.Mark == "." || stored.Mark == "," {
		r.Options.Mark = stored.Mark[0]
	}
	for _, run := range stored.Features {
		first, count := run[0], run[1]
		inTable := first >= 0 && count >= 0 && first <= r.Columns-count
		if !inTable || count > dim-len(r.Choice.Features) {
			return nil, errDamaged
		}
		for i := range count {
			r.Choice.Features = append(r.Choice.Features, first+i)
		}
	}
	hasLabel := 0 <= stored.Label && stored.Label < r.Columns
	namesFit := r.Names == nil || len(r.Names) == r.Columns
	if len(r.Choice.Features) != dim || !hasLabel || !namesFit {
		return nil, errDamaged
	}
	for _, n := range stored.Notes {
		for i, arg := range n.Args {
			v, isNumber := arg.(float64)
			if isNumber {
				n.Args[i] = int(v) // JSON has no whole numbers
			}
		}
		r.Notes = append(r.Notes, table.Note(n))
	}
	return r, nil
}
