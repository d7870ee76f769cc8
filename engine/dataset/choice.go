package dataset

import "strings"

// A Choice says how a [Table] becomes points.
type Choice struct {
	Label int // Label is the column of classes.
	// Positive is the class that becomes +1; it need not occur. Negative becomes
	// −1, and rows of any third class are left out; "" is all the rest.
	Positive, Negative string
	Features           []int // Features are the columns that become x1, x2 …
	SkipBad            bool  // SkipBad leaves out rows with a fault instead of refusing the file.
}

// fewClasses is the most whole numbers that pass for classes in a column not named so.
const fewClasses = 20

// Suggest takes as the label the column named label, class or target, or else
// the first that looks like classes among a column named y, the last and the
// first. If there is none, the error's code is "no-label".
func (t *Table) Suggest() (Choice, error) {
	// These are columns, or −1 while there is no such column.
	named, y, first, last := -1, -1, -1, -1
	rank := 0
	for j, col := range t.columns {
		if r := labelRank(col.Name); r > rank && !col.literal {
			named, rank = j, r
		}
		if y < 0 && isOneOf(col.Name, "y") && !col.literal {
			y = j
		}
		if !col.empty && !col.RowNumbers {
			last = j
			if first < 0 {
				first = j
			}
		}
	}
	candidates, most := []int{y, last, first}, fewClasses
	if t.sparse != nil {
		named = 0
	}
	if named >= 0 {
		candidates, most = []int{named}, maxClasses
	}
	for _, j := range candidates {
		if j >= 0 && (t.looksLikeClasses(j, most) || j == named && t.columns[j].distinct <= 2) {
			return t.ChoiceFor(j), nil
		}
	}
	return Choice{}, refuse("no-label", "no column looks like classes (text, or a few different whole numbers); choose the label column")
}

func (t *Table) looksLikeClasses(j, most int) bool {
	col, rows := t.columns[j], len(t.lines)
	if !col.Numeric {
		return col.CanLabel && (col.distinct < rows || rows <= 10)
	}
	return col.CanLabel && col.whole && col.distinct <= max(3, min(most, 2*rows/3))
}

// ChoiceFor returns the default classes and features for a label column.
//
// The usual pairs, such as ±1, 1/0 and yes/no, mean what they say, even if only
// one of the two occurs. Of two other numbers the larger is +1. Otherwise the
// first class is +1 and the rest are −1. Every other column of numbers is a
// feature, except row numbers.
func (t *Table) ChoiceFor(label int) Choice {
	c := Choice{Label: label, Features: make([]int, 0, t.width())}
	for j := range t.width() {
		if j != label && t.canBeFeature(j) && (t.sparse != nil || !t.columns[j].RowNumbers) {
			c.Features = append(c.Features, j)
		}
	}
	switch classes := t.Classes(label); len(classes) {
	case 0:
	case 1:
		c.Positive = classes[0].Name
		if positive := positiveOf(c.Positive); positive != "" {
			c.Positive, c.Negative = positive, c.Positive
		}
	case 2:
		c.Positive, c.Negative = classes[0].Name, classes[1].Name
		a, _, aIsNumber := parseNumber(c.Positive, '.')
		b, _, bIsNumber := parseNumber(c.Negative, '.')
		if aIsNumber && bIsNumber && a < b || isPair(c.Negative, c.Positive) {
			c.Positive, c.Negative = c.Negative, c.Positive
		}
	default:
		c.Positive = classes[0].Name
	}
	return c
}

func (t *Table) canBeFeature(j int) bool {
	if t.sparse != nil {
		return j > 0
	}
	return 0 <= j && j < len(t.columns) && t.columns[j].Numeric
}

const usualPairs = "1/-1 1/0 yes/no y/n true/false t/f +/- o/x ○/× o/× ○/x positive/negative pos/neg 是/否 正/负 正/負 真/假 对/错 對/錯"

// positiveOf returns the other class of a usual pair, given the negative one; else "".
func positiveOf(name string) string {
	for _, pair := range strings.Fields(usualPairs) {
		if positive, negative, _ := strings.Cut(pair, "/"); sameClass(name, negative) {
			return positive
		}
	}
	return ""
}

func isPair(positive, negative string) bool {
	for _, pair := range strings.Fields(usualPairs) {
		if p, n, _ := strings.Cut(pair, "/"); sameClass(positive, p) && sameClass(negative, n) {
			return true
		}
	}
	return false
}
