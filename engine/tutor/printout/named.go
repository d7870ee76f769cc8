package printout

import "slices"

// named reads the fields that the text calls weights, with the bias that it names beside them.
// The pocket's or the average weights count only where no others are printed.
func (p *printout) named(width int) []*Reading {
	for _, isDerived := range []bool{false, true} {
		vectors, biases := p.namedFields(isDerived, width)
		if len(vectors) == 0 {
			continue
		}
		readings := p.readVectors(ofUsualSize(vectors, width), biases, width)
		for _, reading := range readings {
			reading.named = true
		}
		return readings
	}
	return nil
}

// namedWithSteps is [printout.named] for a text that may name only its first and last weights, and print the steps
// between them bare. Those steps may also be points, so named last weights remain a reading by themselves.
func (p *printout) namedWithSteps(width int) []*Reading {
	named := p.named(width)
	if named == nil || named[0].Len() > 2 || !named[0].Fits() {
		return named
	}
	steps := p.bracketed(width)
	if steps == nil || !steps[0].Fits() || steps[0].Len() <= named[0].Len()+1 {
		return named
	}
	if named[0].lastLine() < steps[0].lastLine() {
		return steps
	}
	return append(steps[:min(len(steps), mostReadings/2)], named...)
}

// A vector is the numbers of one printed w.
type vector struct {
	numbers []Number
	field   int // index of the last field that it is made of
}

// namedFields returns the named weights, and the fields of the named biases.
func (p *printout) namedFields(isDerived bool, width int) (vectors []vector, biases []field) {
	var singles []int // fields of one number that are named like weights
	for i, f := range p.fields {
		switch {
		case f.label.isDerived != isDerived:
		case f.size() == 1 && f.label.role.namesBias():
			biases = append(biases, f)
		case f.size() == 1 && f.label.role.namesWeights():
			singles = append(singles, i)
		case f.label.ofWeights:
			vectors = append(vectors, vector{p.numbersOf(f), i})
		}
	}
	hasVectors := len(vectors) > 0
	hasOwnName := func(i int) bool { return p.fields[i].label.role != theta }
	hasWeights := hasVectors || slices.ContainsFunc(singles, hasOwnName)
	if hasVectors && width > 2 && !slices.ContainsFunc(singles, p.isLaterComponent) {
		// Beside a vector, a single w0 is the bias.
		for _, i := range singles {
			if role := p.fields[i].label.role; role == component || role == theta {
				biases = append(biases, p.fields[i])
			}
		}
		singles = nil
	}
	last := name{}
	for _, i := range singles {
		f := p.fields[i]
		switch {
		case f.label.role == theta && hasWeights:
			biases = append(biases, f)
			continue
		case f.label.role == component && last.role == component && f.label.index == last.index+1:
			joined := &vectors[len(vectors)-1]
			joined.numbers = append(joined.numbers, p.numbers[f.from])
			joined.field = i
		default:
			vectors = append(vectors, vector{slices.Clip(p.numbersOf(f)), i})
		}
		last = f.label.name
	}
	slices.SortFunc(vectors, func(a, b vector) int { return a.field - b.field })
	slices.SortFunc(biases, func(a, b field) int { return int(a.from - b.from) })
	return vectors, biases
}

// isLaterComponent reports whether field i is named like w1 or w2.
func (p *printout) isLaterComponent(i int) bool {
	label := p.fields[i].label
	return label.role == component && label.index > 0
}

// ofUsualSize keeps the vectors of the commonest size. One that suits the width goes before any other.
func ofUsualSize(vectors []vector, width int) []vector {
	counts := map[int]int{}
	for _, v := range vectors {
		counts[len(v.numbers)]++
	}
	usual := width
	if counts[width-1] > counts[width] {
		usual = width - 1
	}
	if counts[usual] == 0 {
		for size, count := range counts {
			if count > counts[usual] || count == counts[usual] && size > usual {
				usual = size
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(vectors), func(v vector) bool { return len(v.numbers) != usual })
}

// readVectors returns the readings of vectors of one size. biases are the fields that are named as the bias.
func (p *printout) readVectors(vectors []vector, biases []field, width int) []*Reading {
	size, rows := len(vectors[0].numbers), make([][]Number, len(vectors))
	for k, v := range vectors {
		rows[k] = v.numbers
	}
	if len(biases) > 0 {
		joined := p.withNamedBias(vectors, biases)
		if size != width || !repeatsBias(joined) {
			return readWithBias(joined, biases[0].label.role, width)
		}
	}
	if size != width-1 {
		return readWhole(rows, 0, size, width)
	}
	var readings []*Reading
	if after := p.withNeighbour(vectors, +1); after != nil {
		readings = append(readings, newReading(after, 0, width, BiasLast, width))
	}
	if before := p.withNeighbour(vectors, -1); before != nil {
		readings = append(readings, readWithBias(before, bias, width)...)
	}
	return append(readings, newReading(rows, 0, size, NoBias, width))
}

// readWhole returns the readings of count numbers in a row that have the bias among them, at either end.
func readWhole(rows [][]Number, from, count, width int) []*Reading {
	return []*Reading{newReading(rows, from, count, BiasFirst, width), newReading(rows, from, count, BiasLast, width)}
}

// readWithBias returns the readings of rows that end with a number of the given role.
// Programs also call their bias a threshold, so that is read with either sign.
func readWithBias(rows [][]Number, role role, width int) []*Reading {
	size := len(rows[0])
	plain := newReading(rows, 0, size, BiasLast, width)
	if b := rows[0][size-1]; !b.isMissing() && b.Start < rows[0][0].Start {
		plain.Bias = BiasFirst
	}
	if role == threshold || role == theta {
		return []*Reading{newReading(rows, 0, size, Threshold, width), plain}
	}
	return []*Reading{plain}
}

// repeatsBias reports whether the bias that ends each row is only its first or its last weight, printed again.
func repeatsBias(rows [][]Number) bool {
	last := len(rows[0]) - 1
	differsFrom := func(j int) bool {
		return slices.ContainsFunc(rows, func(row []Number) bool { return !row[last].isMissing() && row[j].Value != row[last].Value })
	}
	return !differsFrom(0) || !differsFrom(last-1)
}

// withNamedBias ends each vector with its bias: the one between it and the next vector or, in a text
// that prints the bias first, between it and the one before.
func (p *printout) withNamedBias(vectors []vector, biases []field) [][]Number {
	start := func(f field) int32 { return p.numbers[f.from].Start }
	lastVector := vectors[len(vectors)-1].numbers[0]
	comesFirst := start(biases[len(biases)-1]) < lastVector.Start && start(biases[0]) < vectors[0].numbers[0].Start
	rows, next := make([][]Number, len(vectors)), 0
	for k, v := range vectors {
		var b Number
		for ; next < len(biases) && start(biases[next]) < v.numbers[0].Start; next++ {
			if comesFirst {
				b = p.numbers[biases[next].from]
			}
		}
		if !comesFirst && next < len(biases) && (k+1 == len(vectors) || start(biases[next]) < vectors[k+1].numbers[0].Start) {
			b = p.numbers[biases[next].from]
		}
		rows[k] = append(slices.Clip(v.numbers), b)
	}
	return rows
}

// withNeighbour ends each vector with the number just after it (side +1) or before it (−1).
// It returns nil unless most have such a number, with no name that rules it out.
func (p *printout) withNeighbour(vectors []vector, side int) [][]Number {
	rows, found := make([][]Number, len(vectors)), 0
	for k, v := range vectors {
		var b Number
		if i := v.field + side; 0 <= i && i < len(p.fields) && p.mayBeBias(p.fields[i]) {
			numbers := p.numbersOf(p.fields[i])
			b = numbers[0]
			if side < 0 {
				b = numbers[len(numbers)-1]
			}
			found++
		}
		rows[k] = append(slices.Clip(v.numbers), b)
	}
	if 2*found <= len(vectors) {
		return nil
	}
	return rows
}

func (p *printout) mayBeBias(f field) bool {
	return f.label.role != other && (f.size() == 1 || f.depth == 0)
}
