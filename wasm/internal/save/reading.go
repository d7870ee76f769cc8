package save

import "plaviz/engine/dataset"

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
	Notes     []note   `json:"notes,omitempty"`
}

type note struct {
	Code string `json:"code"`
	Args []any  `json:"args"`
}

func storedReading(r *dataset.Reading) *reading {
	if r == nil {
		return nil
	}
	stored := &reading{
		Label: r.Choice.Label, Positive: r.Choice.Positive, Negative: r.Choice.Negative, SkipBad: r.Choice.SkipBad,
		Columns: r.Columns, Names: r.Names, Sparse: r.Sparse, ZeroBased: r.ZeroBased, Classes: r.Classes,
	}
	for _, column := range r.Choice.Features {
		if n := len(stored.Features); n > 0 && stored.Features[n-1][0]+stored.Features[n-1][1] == column {
			stored.Features[n-1][1]++
		} else {
			stored.Features = append(stored.Features, [2]int{column, 1})
		}
	}
	for _, n := range r.Notes {
		stored.Notes = append(stored.Notes, note(n))
	}
	return stored
}

func (stored *reading) restore(dim int) (*dataset.Reading, error) {
	if stored == nil {
		return nil, nil
	}
	if stored.Columns < 2 || stored.Columns > dataset.MaxValues+1 {
		return nil, errDamaged
	}
	r := &dataset.Reading{
		Choice:  dataset.Choice{Label: stored.Label, Positive: stored.Positive, Negative: stored.Negative, SkipBad: stored.SkipBad},
		Columns: stored.Columns, Names: stored.Names, Sparse: stored.Sparse, ZeroBased: stored.ZeroBased, Classes: stored.Classes,
	}
	for _, run := range stored.Features {
		if run[0] < 0 || run[1] < 0 || run[1] > dim-len(r.Choice.Features) || run[0] > r.Columns-run[1] {
			return nil, errDamaged
		}
		for i := range run[1] {
			r.Choice.Features = append(r.Choice.Features, run[0]+i)
		}
	}
	if len(r.Choice.Features) != dim || stored.Label < 0 || stored.Label >= r.Columns || r.Names != nil && len(r.Names) != r.Columns {
		return nil, errDamaged
	}
	for _, n := range stored.Notes {
		for i, arg := range n.Args {
			if v, isNumber := arg.(float64); isNumber {
				n.Args[i] = int(v)
			}
		}
		r.Notes = append(r.Notes, dataset.Note(n))
	}
	return r, nil
}
