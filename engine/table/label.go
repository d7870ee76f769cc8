package table

import "plaviz/engine/table/internal/terms"

// fewClasses is the most whole numbers that pass for classes in a column not named so.
const fewClasses = 20

// A likeness is how much the values of a column look like classes.
type likeness int8

const (
	unlike     likeness = iota
	likeOne             // one value only
	barelyLike          // few values, but they could be years, counts or names
	likeCodes           // small whole numbers that repeat
	likeBits            // 0 and 1
	likeWords           // two words, or a few that repeat
	likeSigns           // +1 and −1
)

func (t *Table) looksLikeClasses(j, most int) bool {
	col, rows := t.columns[j], len(t.lines)
	if !col.numeric {
		return col.CanLabel && (col.distinct < rows || rows <= 10)
	}
	return col.CanLabel && col.whole && col.distinct <= max(3, min(most, 2*rows/3))
}

func (t *Table) likenessOf(j int, classes *tally) likeness {
	count := len(classes.cells)
	few := count == 2 || count < len(t.lines) && count <= max(3, len(t.lines)/2)
	switch {
	case !t.looksLikeClasses(j, fewClasses):
		return unlike
	case count == 1:
		return likeOne
	case !few:
		return barelyLike
	case !t.columns[j].numeric:
		return likeWords
	}
	least, most := classes.cells[0].value(), classes.cells[0].value()
	for _, c := range classes.cells {
		least, most = min(least, c.value()), max(most, c.value())
	}
	switch {
	case count == 2 && least == -1 && most == 1:
		return likeSigns
	case least == 0 && most == 1:
		return likeBits
	case least >= -1 && most <= 10:
		return likeCodes
	}
	return barelyLike
}

// A labelGuess is the likeliest column of classes, and the next likeliest if that is plausible too. Either is −1 for none.
type labelGuess struct {
	label, rival int
	unsure       bool // the label has no rival, but is not where or what one usually is
}

// guessLabel goes by the names of the columns, and else by their values and places.
func (t *Table) guessLabel() labelGuess {
	if t.sparse != nil || t.joined {
		return t.guessNamed(len(t.columns)-1, -1)
	}
	named, second, x, y := -1, -1, -1, -1
	for j := range t.columns {
		col := &t.columns[j]
		if col.Name == "" || col.literal {
			continue
		}
		switch rank := terms.LabelRank(col.Name); {
		case rank > 0 && (named < 0 || rank > terms.LabelRank(t.columns[named].Name)):
			named, second = j, named
		case rank > 0:
			second = j
		case y < 0 && isOneOf(col.Name, "y"):
			y = j
		case isOneOf(col.Name, "x"):
			x = j
		}
	}
	if named >= 0 {
		return t.guessNamed(named, second)
	}
	guess := t.guessByValues()
	if t.like(y) == unlike {
		return guess
	}
	other := t.like(guess.label)
	contested := guess.label > y && (other >= likeWords || other >= t.like(y))
	switch {
	case !contested:
		return labelGuess{label: y, rival: -1}
	case x < 0 || !t.columns[y].numeric:
		return labelGuess{label: y, rival: guess.label}
	case t.like(y) >= likeBits && t.like(y) != t.like(x):
		// Beside an x, y is a coordinate, though this one does not look like it.
		guess.rival = y
	}
	return guess
}

func (t *Table) guessNamed(named, second int) labelGuess {
	if !t.looksLikeClasses(named, maxClasses) && t.columns[named].distinct > 2 {
		return labelGuess{label: -1, rival: -1}
	}
	if t.like(second) <= likeOne {
		second = -1
	}
	if other := t.likeliestBesides(named); second < 0 && t.like(named) == barelyLike && t.columns[named].unique && t.like(other) >= likeBits {
		second = other
	}
	return labelGuess{label: named, rival: second}
}

// guessByValues takes the last column, or else the first, unless another is far more like classes.
func (t *Table) guessByValues() labelGuess {
	first, last := -1, -1
	for j, col := range t.columns {
		if !col.empty && !col.setAside {
			last = j
			if first < 0 {
				first = j
			}
		}
	}
	label, best := last, t.likeliestBesides(last)
	switch t.like(last) {
	case unlike:
		label = first
		if t.like(first) < likeCodes && t.like(best) >= likeBits {
			label = best
		}
	case likeOne:
		// A remark may be the same in every row, but so may a label.
		isRemark := t.headed && !t.columns[last].numeric
		if t.like(best) == likeWords || isRemark && t.like(best) >= likeBits {
			label = best
			if !t.columns[last].numeric {
				last = best
			}
		} else if best == first && t.like(best) == likeSigns && t.holdsOnes(last) && len(t.lines) >= fewestOnes && !t.isTruthTable() {
			label = first // The ones are x0.
		}
	case barelyLike:
		if t.like(best) >= likeWords && len(t.lines) > 3 {
			label = best
		}
	case likeCodes:
		if best == first && t.like(first) == likeSigns && t.columns[last].distinct > 2 {
			label = first
		}
	}
	if t.like(label) == unlike {
		return labelGuess{label: -1, rival: -1}
	}
	guess := labelGuess{label: label, rival: -1, unsure: t.isWeakLabel(label, first) || label != first && label != last}
	rival := t.likeliestBesides(label)
	ties := t.like(rival) == t.like(label) && (rival == first || t.headed && rival == label-1 || t.like(rival) >= likeWords || label != last)
	if label != last && t.like(last) > likeOne {
		guess.rival = last
	} else if t.like(rival) >= likeCodes && (t.like(rival) > t.like(label) || ties) && !t.isTruthTable() {
		guess.rival = rival
	}
	return guess
}

// isWeakLabel reports whether a column's values repeat too little to show that they are classes.
func (t *Table) isWeakLabel(label, first int) bool {
	col := t.columns[label]
	switch col.likeness {
	case likeCodes:
		// They may be the last coordinate of points without labels.
		return len(t.lines) < 2*col.distinct && !t.shortened
	case likeWords:
		// They may be the ends of two sentences.
		return col.unique && label != first && !t.columns[first].numeric
	}
	return col.likeness == barelyLike
}

// like is [unlike] for the column −1.
func (t *Table) like(j int) likeness {
	if j < 0 {
		return unlike
	}
	return t.columns[j].likeness
}

// likeliestBesides returns the first of the other columns whose values repeat and are most like classes, or −1.
func (t *Table) likeliestBesides(column int) int {
	best := -1
	for j, col := range t.columns {
		if j != column && !col.unique && !col.setAside && col.likeness > t.like(best) {
			best = j
		}
	}
	return best
}

// isTruthTable reports whether the table has the size and the values of one, whose result always stands last.
func (t *Table) isTruthTable() bool {
	inputs := -1
	for _, col := range t.columns {
		if col.numeric && !col.setAside && col.distinct > 2 {
			return false
		}
		if !col.empty && !col.setAside {
			inputs++
		}
	}
	return 0 < inputs && inputs < 8 && len(t.lines) == 1<<inputs
}
