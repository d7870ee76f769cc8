package steps

import (
	"strconv"

	"plaviz/engine"
)

// A Kind says what a column holds.
type Kind int

const (
	Number  Kind = iota // the correction's number t
	Pass                // the pass of a visit
	Point               // the point's number
	Input               // one of the point's features, as the learner sees it
	Target              // its label
	Sum                 // see [Notation.Sum]
	Output              // the class that the weights give it
	Error               // target − output
	Mistake             // whether it is one, for a sheet without outputs
	Change              // what the correction adds to one weight
	Weight              // one weight afterwards
)

// A Column is one column of a [Table].
type Column struct {
	Kind Kind
	J    int // index of the weight of an Input, a Change or a Weight; 0 is the bias
}

// A Part is one of the three groups of columns that have a column for each weight.
type Part string

const (
	Weights Part = ""
	Inputs  Part = "inputs"
	Changes Part = "changes"
)

// fewWeights is the most weights whose three parts fit side by side.
const fewWeights = 4

// Listed returns the number of weights that have a column.
func (t Table) Listed() int { return t.Notation.Listed(t.Run.Problem().Width()) }

// Split reports whether there are so many weights that the table holds only one [Part].
func (t Table) Split() bool { return t.Listed() > fewWeights }

// Columns returns the columns, with those of at most count weights from the place from.
func (t Table) Columns(from, count int) []Column {
	columns := []Column{{Kind: Number}, {Kind: Point}}
	if t.Visits {
		columns[0].Kind = Pass
	}
	addPart := func(part Part, kind Kind) {
		if t.Split() && part != t.Part {
			return
		}
		for place := from; place < min(from+count, t.Listed()); place++ {
			column := Column{Kind: kind, J: t.Notation.weightAt(place, t.Run.Problem().Width())}
			if column != (Column{Kind: Input}) || t.showsX0() {
				columns = append(columns, column)
			}
		}
	}
	addPart(Inputs, Input)
	columns = append(columns, Column{Kind: Target}, Column{Kind: Sum})
	if t.Notation.Update.HasOutputs() {
		columns = append(columns, Column{Kind: Output}, Column{Kind: Error})
	} else if t.Visits {
		columns = append(columns, Column{Kind: Mistake})
	}
	addPart(Changes, Change)
	addPart(Weights, Weight)
	return columns
}

// showsX0 reports whether the constant feature has a column. A worksheet leaves the usual one out,
// but the parts of a split table have the same columns.
func (t Table) showsX0() bool {
	n := t.Notation
	return t.Split() || n.X0 != 0 && n.X0 != 1 && n.Bias != engine.Threshold
}

// A Heading is a word or a formula.
type Heading struct {
	Key     string // key of the word's text, or "" for a formula
	Formula string
	Index   string // subscript at the formula's end, if any
}

// Heading returns what stands above a column.
func (t Table) Heading(c Column) Heading {
	switch c.Kind {
	case Number:
		return Heading{Formula: "t"}
	case Pass:
		return Heading{Key: "steps.pass"}
	case Point:
		return Heading{Key: "steps.point"}
	case Input:
		if t.Run.Problem().Space().Transform != nil {
			return Heading{Formula: "z", Index: strconv.Itoa(c.J)} // a formula of the data's features x
		}
		return Heading{Formula: "x", Index: strconv.Itoa(c.J)}
	case Target:
		return t.Notation.TargetHeading()
	case Sum:
		return t.Notation.SumHeading()
	case Output:
		return Heading{Key: "steps.output"}
	case Error:
		return Heading{Key: "steps.error"}
	case Mistake:
		return Heading{Key: "steps.mistake"}
	case Change:
		return t.Notation.weightHeading(c.J, "Δ", "steps.thresholdChange")
	}
	return t.Notation.WeightHeading(c.J)
}

// WeightHeading returns the name of weight j, where 0 is the bias.
func (n Notation) WeightHeading(j int) Heading { return n.weightHeading(j, "", "steps.threshold") }

// weightHeading spells a threshold out, since θ is the proof's angle.
func (n Notation) weightHeading(j int, prefix, thresholdKey string) Heading {
	switch {
	case j > 0 || n.Bias.InFront():
		return Heading{Formula: prefix + "w", Index: strconv.Itoa(j)}
	case n.Bias == engine.Threshold:
		return Heading{Key: thresholdKey}
	}
	return Heading{Formula: prefix + "b"}
}

// A Cell is a number, a word, or nothing.
type Cell struct {
	Number float64
	Near   bool   // Number is true only up to rounding error, which decided the output
	Key    string // key of a word that stands in place of Number
	Blank  bool
}

// Cell returns what a row has in a column.
func (t Table) Cell(row Row, c Column) Cell {
	settings := t.Notation.settings()
	y := t.Run.Problem().Points().Y(row.Row)
	output := y
	if row.Wrong {
		output = -y
	}
	switch c.Kind {
	case Number:
		return Cell{Number: float64(row.T)}
	case Pass:
		return Cell{Number: float64(row.Pass)}
	case Point:
		return Cell{Number: float64(row.Row + 1)}
	case Input:
		return Cell{Number: t.Run.Problem().XAt(row.Row, c.J)}
	case Target:
		return Cell{Number: float64(settings.Target(y))}
	case Sum:
		return t.Notation.SumCell(row.Score, row.Noise, row.biasBefore)
	case Output:
		return Cell{Number: float64(settings.Target(output))}
	case Error:
		return Cell{Number: float64(settings.Target(y) - settings.Target(output))}
	case Mistake:
		if row.Wrong {
			return Cell{Key: "steps.yes"}
		}
		return Cell{Key: "steps.no"}
	case Change:
		added := settings.Rate() * float64(y) * t.Run.Problem().XAt(row.Row, c.J)
		return Cell{Number: t.Notation.written(c.J, added), Blank: !row.Wrong}
	}
	return Cell{Number: t.Notation.written(c.J, row.W[c.J])}
}

// StartCells returns the row that comes before all others: the word "start", and the starting weights.
func (t Table) StartCells(columns []Column) []Cell {
	start := t.Run.Weights(0)
	cells := make([]Cell, len(columns))
	for i, c := range columns {
		cells[i] = Cell{Number: t.Notation.written(c.J, start[c.J]), Blank: c.Kind != Weight}
	}
	cells[0] = Cell{Key: "steps.start"}
	return cells
}
