package printout

import (
	"maps"
	"slices"
)

// bracketed reads vectors in brackets that have no name: first all of them, and then each series of them by itself.
func (p *printout) bracketed(width int) []*Reading {
	var vectors []vector
	var biases []field
	for i, f := range p.fields {
		switch {
		case f.size() == 1 && f.label.role.namesBias():
			biases = append(biases, f)
		case f.depth > 0 && f.label.role != other && (f.size() > 1 || width == 2):
			vectors = append(vectors, vector{p.numbersOf(f), i})
		}
	}
	if len(vectors) == 0 {
		return nil
	}
	usual := ofUsualSize(vectors, width)
	readings := p.readSeries(usual, biases, width)
	// The points may be printed too, without their x0, and be more than the steps.
	whole := slices.DeleteFunc(vectors, func(v vector) bool { return len(v.numbers) != width })
	if len(usual[0].numbers) != width && len(whole) > 0 {
		readings = append(readings, p.readSeries(whole, biases, width)...)
	}
	return readings
}

// readSeries returns the readings of vectors of one size.
func (p *printout) readSeries(vectors []vector, biases []field, width int) []*Reading {
	readings := p.readVectors(vectors, biases, width)
	for _, series := range p.series(vectors) {
		if len(readings) < mostReadings && 1 < len(series) && len(series) < len(vectors) {
			readings = append(readings, p.readVectors(series, biases, width)...)
		}
	}
	return readings
}

// series sorts vectors by where they stand in their lines, so that the weights part from the points
// printed beside them or above them. The series that ends last comes first.
func (p *printout) series(vectors []vector) [][]vector {
	type place struct {
		word    string
		depth   int8
		ordinal int
	}
	series, ordinal := map[place][]vector{}, 0
	for k, v := range vectors {
		ordinal++
		if k == 0 || v.numbers[0].Line != vectors[k-1].numbers[0].Line {
			ordinal = 0
		}
		f := p.fields[v.field]
		at := place{f.label.word, f.depth, ordinal}
		series[at] = append(series[at], v)
	}
	return slices.SortedFunc(maps.Values(series), func(a, b []vector) int { return b[len(b)-1].field - a[len(a)-1].field })
}

// bare reads rows of numbers with neither names nor brackets. Counters may stand before and after
// the weights, so each stretch of the right length is a reading, the last one first.
func (p *printout) bare(width int) (readings []*Reading) {
	counts, size := map[int]int{}, 0
	for _, f := range p.fields {
		if p.isBareRow(f, width) {
			counts[f.size()]++
			if counts[f.size()] > counts[size] || counts[f.size()] == counts[size] && f.size() > size {
				size = f.size()
			}
		}
	}
	var rows [][]Number
	for _, f := range p.fields {
		if f.size() == size && p.isBareRow(f, width) {
			rows = append(rows, p.numbersOf(f))
		}
	}
	if rows != nil && size == width-1 {
		return []*Reading{newReading(rows, 0, size, NoBias, width)}
	}
	for from := size - width; from >= 0 && len(readings) < mostReadings; from-- {
		readings = append(readings, readWhole(rows, from, width, width)...)
	}
	return readings
}

// isBareRow reports whether a field could hold the weights. Without a bias it must have no word before it.
func (p *printout) isBareRow(f field, width int) bool {
	return f.depth == 0 && (f.size() >= width || f.size() == width-1 && f.size() > 1 && f.label.word == "")
}
