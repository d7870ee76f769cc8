package table

import (
	"cmp"
	"slices"
	"strings"
)

// A Choice says how a [Table] becomes points.
type Choice struct {
	Label int // Label is the column of classes.
	// Positive is the class that becomes +1; it need not occur. Negative becomes
	// −1, and rows of any third class are left out; "" is all the rest.
	Positive, Negative string
	Features           []int // Features are the columns that become x1, x2 …
	SkipBad            bool  // SkipBad leaves out rows with a fault instead of refusing the file.
}

// Guess returns the likeliest choice, whatever [Table.Doubts] there are about it.
// Its Label is −1 if no column looks like classes.
func (t *Table) Guess() Choice { return t.ChoiceFor(t.guessLabel().label) }

// Suggest is [Table.Guess] for a caller that cannot ask. It refuses where there is nothing to go by,
// with the code "no-label" or "ambiguous-number", and where a class is plainly a slip, with "stray-class".
func (t *Table) Suggest() (Choice, error) {
	c := t.Guess()
	err := cmp.Or(t.Ambiguity(), t.checkDecoded(c.Label))
	if err != nil {
		return Choice{}, err
	}
	if c.Label < 0 {
		return Choice{}, errNoLabel()
	}
	_, strays := splitStrays(t.Classes(c.Label))
	if strays != nil {
		return Choice{}, refuse("stray-class", "line %v has the class “%v”, but nearly all rows have “%v” or “%v”",
			t.firstLine(c.Label, strays[0].Name), clip(strays[0].Name), clip(c.Positive), clip(c.Negative))
	}
	return c, nil
}

func errNoLabel() error {
	return refuse("no-label", "no column looks like classes (text, or a few different whole numbers); choose the label column")
}

// ChoiceFor returns the default classes and features for a label column.
//
// The usual pairs, such as ±1, 1/0 and yes/no, mean what they say, even if only
// one of the two occurs. Of two other numbers the larger is +1. Otherwise the
// first class is +1, or 1 where most rows have ±1, and the rest are −1. Slips among two classes are left out.
// Every other column of numbers is a feature, except identifiers.
func (t *Table) ChoiceFor(label int) Choice {
	c := Choice{Label: label, Features: make([]int, 0, t.width())}
	for j := range t.width() {
		if j != label && t.canBeFeature(j) && (t.sparse != nil || !t.columns[j].RowNumbers) {
			c.Features = append(c.Features, j)
		}
	}
	classes, _ := splitStrays(t.Classes(label))
	switch len(classes) {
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
		if besideSigns(classes) != nil {
			c.Positive = "1"
		}
	}
	return c
}

// Relabel returns c with another label column and its default classes. The other features stay, and the old label joins them if it can.
func (t *Table) Relabel(c Choice, label int) Choice {
	next := t.ChoiceFor(label)
	next.Features = slices.DeleteFunc(slices.Clone(c.Features), func(j int) bool { return j == label })
	if c.Label != label && t.canBeFeature(c.Label) {
		next.Features = append(next.Features, c.Label)
		slices.Sort(next.Features)
	}
	return next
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
