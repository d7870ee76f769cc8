package table

import (
	"cmp"
	"slices"
	"strings"

	"plaviz/engine/table/internal/terms"
)

// A Choice says how a [Table] becomes points.
type Choice struct {
	Label int // the column of classes
	// Positive is the class that becomes +1; it need not occur. Negative becomes
	// −1, and rows of any third class are left out; "" is all the rest.
	Positive, Negative string
	Features           []int // the columns that become x1, x2 …
	SkipBad            bool  // leave out rows with a fault instead of refusing the file.
}

// Guess returns the likeliest choice, whatever [Table.Doubts] there are about it.
// Its Label is −1 if no column looks like classes.
func (t *Table) Guess() Choice { return t.ChoiceFor(t.guessLabel().label) }

// Suggest is [Table.Guess] for a caller that cannot ask. It refuses where there is nothing to go by,
// with the code "no-label", "ambiguous-number" or "uncalculated", and where a class is plainly a slip, with "stray-class".
func (t *Table) Suggest() (Choice, error) {
	c := t.Guess()
	err := cmp.Or(t.Ambiguity(), t.checkDecoded(c.Label))
	if err != nil {
		return Choice{}, err
	}
	if j := slices.IndexFunc(t.columns, func(col column) bool { return col.uncalculated }); j >= 0 {
		return Choice{}, refuse("uncalculated", "column %v has formulas that were never calculated; open the workbook in a spreadsheet and save it", j+1)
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
func (t *Table) ChoiceFor(label int) Choice {
	c := Choice{Label: label, Features: t.usualFeatures(label)}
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

// usualFeatures returns the columns of numbers besides the label, identifiers and x0. If there are none, it returns those of true and false.
func (t *Table) usualFeatures(label int) []int {
	numbers := make([]int, 0, t.width())
	var truths []int
	for j := range t.width() {
		switch {
		case j == label:
		case t.holdsNumbers(j) && (t.sparse != nil || !t.columns[j].setAside):
			numbers = append(numbers, j)
		case t.sparse == nil && t.columns[j].truths:
			truths = append(truths, j)
		}
	}
	if len(numbers) == 0 {
		return truths
	}
	ones := t.columnOfOnes(label)
	if ones >= 0 && len(numbers) > 2 && len(t.lines) >= fewestOnes {
		return slices.DeleteFunc(numbers, func(j int) bool { return j == ones })
	}
	return numbers
}

// Relabel returns c with another label column and its default classes. The other features stay, and the old label joins them if it can.
func (t *Table) Relabel(c Choice, label int) Choice {
	next := t.ChoiceFor(label)
	next.Features = slices.DeleteFunc(slices.Clone(c.Features), func(j int) bool { return j == label })
	if c.Label != label && (t.holdsNumbers(c.Label) || slices.Contains(t.usualFeatures(label), c.Label)) {
		next.Features = append(next.Features, c.Label)
		slices.Sort(next.Features)
	}
	return next
}

func (t *Table) holdsNumbers(j int) bool {
	if t.sparse != nil {
		return j > 0
	}
	return 0 <= j && j < len(t.columns) && t.columns[j].numeric
}

// positiveOf returns the other class of a usual pair, given the negative one; else "".
func positiveOf(name string) string {
	for _, pair := range terms.Pairs {
		if isSpelled(name, pair.Negative) {
			return pair.Positive
		}
	}
	return ""
}

func isPair(positive, negative string) bool {
	return slices.ContainsFunc(terms.Pairs, func(pair terms.Pair) bool {
		return isSpelled(positive, pair.Positive) && isSpelled(negative, pair.Negative)
	})
}

func isSpelled(class, usual string) bool {
	return strings.EqualFold(strings.Map(terms.ToASCII, class), usual)
}
