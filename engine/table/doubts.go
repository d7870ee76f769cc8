package table

import "slices"

// manyRows is the least among which a class that occurs once is surprising.
const manyRows = 10

// Doubts returns the questions that the table leaves open under a choice.
// Without any it is a plain table, and may be opened unseen. Their codes begin with "ask-".
func (t *Table) Doubts(c Choice) []Note {
	if t.checkDecoded(c.Label) != nil {
		// Nothing else can be judged until the text is readable.
		return []Note{{Code: "ask-encoding"}}
	}
	doubts := t.formDoubts()
	t.doubtLabel(&doubts, c.Label)
	t.doubtClasses(&doubts, c.Label)
	return append(doubts, t.columnDoubts(c)...)
}

// columnDoubts asks about the first few columns that may be wrongly taken, or wrongly left out.
func (t *Table) columnDoubts(c Choice) (doubts notes) {
	const most = 3
	constants := t.constantEnds(c.Label)
	hasNumbers := slices.ContainsFunc(t.usualFeatures(c.Label), t.holdsNumbers)
	for j := 0; j < len(t.columns) && len(doubts) < most; j++ {
		switch col := t.columns[j]; {
		case col.uncalculated:
			doubts.add("ask-uncalculated", j+1)
		case j == c.Label:
		case col.suspicion == possible || col.suspicion == likely:
			doubts.add("ask-identifier", j+1)
		case slices.Contains(constants, j):
			doubts.add("ask-ones", j+1, t.Classes(j)[0].Name)
		case col.isConstant && !t.holdsOnes(j):
			doubts.add("ask-constant", j+1, t.Classes(j)[0].Name)
		case col.mayBeDates:
			doubts.add("ask-fractions", j+1)
		case col.truths && hasNumbers && col.distinct > 1:
			doubts.add("ask-truths", j+1)
		case col.numeric || col.setAside || !col.hasDigits || col.Name != "" && namesRowNumbers(col.Name):
		case col.CanFeature:
			doubts.add("ask-unreadable", j+1)
		default:
			doubts.add("ask-digits", j+1)
		}
	}
	return doubts
}

// TestDoubts is [Table.Doubts] for a test set, whose columns and classes the training file settles.
func (t *Table) TestDoubts(training Reading) []Note {
	if t.checkDecoded(training.Choice.Label) != nil {
		return []Note{{Code: "ask-encoding"}}
	}
	doubts := t.formDoubts()
	if !training.Sparse && t.sparse == nil && t.width() == training.Columns-1 && t.guessLabel().label < 0 {
		doubts.add("ask-test-labels")
	}
	return doubts
}

// formDoubts returns the questions that no choice of columns settles.
func (t *Table) formDoubts() notes {
	var doubts notes
	if t.loose {
		doubts.add("ask-format")
	}
	t.rowLike.note(&doubts, "ask-row-like")
	t.valuesBeside.note(&doubts, "ask-beside")
	if t.ambiguous != nil {
		a := t.ambiguous
		doubts.add("ask-number", a.line, a.text, a.withPoint, a.withComma)
	}
	if t.turned && t.said.Sideways == Unsaid || t.mayLieSideways() {
		doubts.add("ask-sideways")
	}
	if t.skipped > len(t.lines) && len(t.lines) < manyRows {
		doubts.add("ask-prose", t.skipped)
	}
	return doubts
}

func (t *Table) doubtLabel(doubts *notes, label int) {
	guess := t.guessLabel()
	switch {
	case label < 0:
		doubts.add("ask-labels")
	case guess.rival >= 0:
		doubts.add("ask-label", min(guess.label, guess.rival)+1, max(guess.label, guess.rival)+1)
	case guess.unsure && label == guess.label:
		doubts.add("ask-guess", label+1)
	}
}

func (t *Table) doubtClasses(doubts *notes, label int) {
	classes, rows := t.Classes(label), len(t.lines)
	if len(classes) == 1 {
		doubts.add("ask-one-class", clip(classes[0].Name))
		return
	}
	_, strays := splitStrays(classes)
	if strays == nil {
		strays = besideSigns(classes)
	}
	surprising := len(classes) > 2 && rows > len(classes) || rows >= max(manyRows, 2*len(classes))
	for _, class := range classes {
		if strays == nil && class.Count == 1 && surprising {
			strays = []Class{class}
		}
	}
	if strays == nil {
		return
	}
	line := t.firstLine(label, strays[0].Name)
	doubts.add("ask-rare-class", line, clip(strays[0].Name), strays[0].Count, rows)
	if !t.headed && t.sparse == nil && t.said.Header == Unsaid && classes[0].Count == 1 {
		doubts.add("ask-header", t.Line(0))
	}
}

// splitStrays parts the two classes of a column that has plainly two from the slips
// among them, such as a 2 among ±1. Any other column has only classes.
func splitStrays(classes []Class) (kept, strays []Class) {
	if len(classes) < 3 {
		return classes, nil
	}
	rows, most, second := 0, 0, 0
	for _, class := range classes {
		rows += class.Count
		most, second = max(most, class.Count), max(second, min(most, class.Count))
	}
	for _, class := range classes {
		if class.Count >= second {
			kept = append(kept, class)
		} else {
			strays = append(strays, class)
		}
	}
	if len(kept) != 2 {
		return classes, nil
	}
	slips := rows - most - second
	allLone := slips == len(strays) && 5*slips <= rows
	// Beside 0 and 1, a 2 may well be a third class.
	a, b := kept[0].Name, kept[1].Name
	closed := (isPair(a, b) || isPair(b, a)) && a != "0" && b != "0"
	if allLone && (closed || rows > manyRows) || closed && 20*slips <= rows {
		return kept, strays
	}
	return classes, nil
}

// besideSigns returns the other classes of a column in which most rows have +1 or −1.
// They may be too many to leave out as slips, but must not decide which class is +1.
func besideSigns(classes []Class) (others []Class) {
	signs, signed, unsigned := 0, 0, 0
	for _, class := range classes {
		if class.Name == "1" || class.Name == "-1" {
			signs++
			signed += class.Count
		} else {
			others = append(others, class)
			unsigned += class.Count
		}
	}
	if signs < 2 || 3*unsigned > signed {
		return nil
	}
	return others
}
