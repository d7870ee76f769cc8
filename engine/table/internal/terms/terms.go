// Package terms knows the words that mean something in a file of points:
// the names of label columns and of weights, and the usual names of classes.
package terms

import (
	"regexp"
	"strings"
)

var labelRanks = map[string]int{"label": 3, "标签": 3, "標籤": 3, "class": 2, "类别": 2, "類別": 2, "target": 1}

// LabelRank is positive for the names that only a label column has, and higher for the likelier.
func LabelRank(name string) int { return labelRanks[strings.ToLower(name)] }

// IsLabel reports whether a name may be that of the label column. That includes y, which may also be a coordinate.
func IsLabel(name string) bool { return LabelRank(name) > 0 || name == "y" || name == "Y" }

// WeightPattern is a regular expression for what programs call their weights.
const WeightPattern = `(?i:(w|weights?|theta|θ)_?(\d*|init)|bias|coef_?|intercept_?)`

var weightName = regexp.MustCompile(`^` + WeightPattern + `$`)

// IsWeight reports whether a name is that of a weight, or of all of them.
func IsWeight(name string) bool { return weightName.MatchString(name) }

// A Pair is two classes that say which of them is +1.
type Pair struct{ Positive, Negative string }

// truths are the pairs that a feature can hold too, as 1 and 0.
var truths = []Pair{{"yes", "no"}, {"true", "false"}, {"t", "f"}, {"是", "否"}, {"真", "假"}}

// Pairs are all the usual pairs, in lower case.
var Pairs = append([]Pair{
	{"1", "-1"}, {"1", "0"}, {"+", "-"}, {"y", "n"}, {"positive", "negative"}, {"pos", "neg"},
	{"o", "x"}, {"○", "×"}, {"o", "×"}, {"○", "x"}, {"○", "✕"}, {"正", "负"}, {"正", "負"}, {"对", "错"}, {"對", "錯"},
}, truths...)

// Sign returns +1 or −1 for a class of one of the [Pairs], and else 0.
func Sign(class string) int {
	if class == "+1" {
		return 1
	}
	return signIn(Pairs, class)
}

// Truth returns 1 or 0 for a word such as "true" or "no".
func Truth(word string) (v float64, ok bool) {
	sign := signIn(truths, word)
	return float64(max(sign, 0)), sign != 0
}

func signIn(pairs []Pair, class string) int {
	for _, pair := range pairs {
		switch {
		case strings.EqualFold(class, pair.Positive):
			return 1
		case strings.EqualFold(class, pair.Negative):
			return -1
		}
	}
	return 0
}

// ToASCII maps full-width characters and typographic minus signs to the plain ones.
func ToASCII(r rune) rune {
	switch {
	case '！' <= r && r <= '～':
		return r - '！' + '!'
	case r == '−' || r == '–' || r == '‐' || r == '‑' || r == '﹣':
		return '-'
	}
	return r
}
