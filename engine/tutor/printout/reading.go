package printout

import (
	"math"
	"slices"
)

// A Number is one number of the text.
type Number struct {
	Value      float64
	Start, End int32 // its bytes in the text; both are 0 for a bias that a row lacks
	Line       int32 // counted from 1

	place  int16 // power of ten of the last digit
	digits int16 // significant digits
	isLong bool  // whether it is printed with longDecimals or more
}

// longDecimals is how many decimals MATLAB and PyTorch print, with or without a power of ten.
const longDecimals = 4

func (n Number) isMissing() bool { return n.End == 0 }

// Bias says where a reading finds the bias.
type Bias int

const (
	BiasFirst Bias = iota
	BiasLast
	Threshold // the text has the bias with the other sign
	NoBias    // the text has only the other weights
)

// A Reading is one way to take a text's numbers for weights. Its rows are in the order of the text.
type Reading struct {
	Bias Bias

	rows    [][]Number // shared between readings
	columns []int      // place in a row of each weight, the bias first; noColumn for a bias that is not printed
	fits    bool
	named   bool     // whether the text calls these numbers weights
	formats []format // of each weight; nil until a tolerance is asked for
}

const noColumn = -1

// newReading takes count numbers of each row, from the one at index from, for rows of width weights.
func newReading(rows [][]Number, from, count int, bias Bias, width int) *Reading {
	columns := make([]int, count)
	for j := range columns {
		columns[j] = from + j
	}
	switch bias {
	case BiasLast, Threshold:
		columns = slices.Insert(columns[:count-1], 0, from+count-1)
	case NoBias:
		columns = slices.Insert(columns, 0, noColumn)
	}
	return &Reading{Bias: bias, rows: rows, columns: columns, fits: len(columns) == width}
}

// Fits reports whether a row has as many weights as were asked for, or lacks only the bias.
func (r *Reading) Fits() bool { return r.fits }

// Len returns the number of rows, which is at least 1.
func (r *Reading) Len() int { return len(r.rows) }

// Width returns the number of weights in a row, with the bias even if that is not printed.
func (r *Reading) Width() int { return len(r.columns) }

// Line returns the line on which row k begins, counted from 1.
func (r *Reading) Line(k int) int { return int(r.Numbers(k)[0].Line) }

func (r *Reading) lastLine() int { return r.Line(r.Len() - 1) }

// Numbers returns the numbers that row k takes, in the order of the text.
func (r *Reading) Numbers(k int) []Number {
	var numbers []Number
	for j := range r.columns {
		if n := r.number(k, j); !n.isMissing() {
			numbers = append(numbers, n)
		}
	}
	slices.SortFunc(numbers, func(a, b Number) int { return int(a.Start - b.Start) })
	return numbers
}

func (r *Reading) number(k, j int) Number {
	if r.columns[j] == noColumn {
		return Number{}
	}
	return r.rows[k][r.columns[j]]
}

// Weight returns weight j of row k. The bias is weight 0, and is 0 if it is not printed.
func (r *Reading) Weight(k, j int) float64 {
	v := r.number(k, j).Value
	if j == 0 && r.Bias == Threshold {
		v = -v
	}
	return v + 0 // which turns −0 into 0
}

// Weights returns row k in a new slice, the bias first.
func (r *Reading) Weights(k int) []float64 {
	w := make([]float64, r.Width())
	for j := range w {
		w[j] = r.Weight(k, j)
	}
	return w
}

// A format is the most digits that a weight is printed with in any row.
type format struct{ place, digits int16 }

// Rounding returns how far printing may have moved weight j of row k. It is infinite for a bias that is not printed.
//
// Programs drop the zeros at the end, so 0.5 below 0.125 is good to three places. Whether they round to
// so many places or to so many significant digits is not known, so the coarser of the two counts.
// A long number is good to its own last digit at best, since 1.0002e+03 follows 999.1234 in one printout.
func (r *Reading) Rounding(k, j int) float64 {
	n := r.number(k, j)
	if n.isMissing() {
		return math.Inf(1)
	}
	f := r.format(j)
	place := f.place
	if n.Value != 0 {
		place = max(place, n.place+n.digits-f.digits)
	}
	if n.isLong {
		place = max(place, n.place)
	}
	return math.Pow10(int(place)) / 2
}

// IsWhole reports whether weight j has no digit after the point in any row.
func (r *Reading) IsWhole(j int) bool { return r.columns[j] != noColumn && r.format(j).place >= 0 }

func (r *Reading) format(j int) format {
	if r.formats == nil {
		r.formats = make([]format, r.Width())
		for j := range r.formats {
			r.formats[j] = r.findFormat(j)
		}
	}
	return r.formats[j]
}

func (r *Reading) findFormat(j int) format {
	f := format{place: math.MaxInt16}
	for k := range r.rows {
		if n := r.number(k, j); !n.isMissing() {
			f.place = min(f.place, n.place)
			f.digits = max(f.digits, n.digits)
		}
	}
	return f
}
