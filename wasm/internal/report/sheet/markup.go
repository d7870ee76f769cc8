package sheet

import (
	"fmt"
	"math"
	"strings"

	"plaviz/wasm/internal/words"
)

// Markup collects HTML. It escapes nothing.
type Markup struct{ text strings.Builder }

// Add appends HTML, formatted as by [fmt.Sprintf].
func (m *Markup) Add(format string, args ...any) { fmt.Fprintf(&m.text, format, args...) }

func (m *Markup) String() string { return m.text.String() }

// A Plot is a chart as HTML: the words above it, what stays put, and what moves with the playhead.
type Plot struct{ Caption, Curves, Playhead string }

// If returns yes if the condition holds, and else no. Both are worked out in either case.
func If[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

// When returns text if the condition holds, and else "".
func When(condition bool, text string) string { return If(condition, text, "") }

// Join joins the parts that are not empty.
func Join(separator string, parts ...string) string {
	var kept []string
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, separator)
}

// Prose joins the sentences that are not empty. Chinese punctuation brings its own space.
func Prose(sentences ...string) string { return chineseSpaces.Replace(Join(" ", sentences...)) }

var chineseSpaces = strings.NewReplacer("。 ", "。", "。</b> ", "。</b>", "，</b> ", "，</b>")

// Each puts every content that is not empty into an element of its own. The tag may have attributes.
func Each(tag string, contents ...string) string {
	name, _, _ := strings.Cut(tag, " ")
	var html strings.Builder
	for _, content := range contents {
		html.WriteString(When(content != "", "<"+tag+">"+content+"</"+name+">"))
	}
	return html.String()
}

// Headings returns a table's cells for those column headings that are not empty.
func Headings(headings ...string) string { return Each(`th scope="col"`, headings...) }

// Row returns a table's row with its heading.
func Row(heading string, cells ...string) string {
	return `<tr><th scope="row">` + heading + "</th>" + Each("td", cells...) + "</tr>"
}

// MostWeights is how many weights fit side by side.
const MostWeights = 5

// Vector writes the first entries of v in brackets.
func Vector(v []float64, most int) string {
	var entries []string
	for _, entry := range v[:min(len(v), most)] {
		entries = append(entries, words.Short(entry))
	}
	return "(" + strings.Join(entries, ", ") + When(len(v) > most, ", …") + ")"
}

// Coordinates writes the first features of a point.
func Coordinates(x []float64) string { return Vector(x, MostWeights-1) }

// Signed writes the number of a term in a sum as one would type it, with a spaced sign unless it stands first.
func Signed(v float64, first bool) string {
	size := strings.ReplaceAll(words.Short(math.Abs(v)), ",", "")
	if first {
		return When(v < 0, "−") + size
	}
	return If(v < 0, "− ", "+ ") + size
}

// WholeBound returns the most corrections that a bound allows, forgiving its rounding.
func WholeBound(bound float64) float64 { return math.Floor(bound * (1 + 1e-12)) }

// BoundText writes a bound with enough digits that rounding it down gives [WholeBound], or a huge one to three digits.
func BoundText(bound float64) string {
	whole := WholeBound(bound)
	switch {
	case math.IsInf(bound, 1):
		return words.Number(bound)
	case bound >= 1e6: // ρ is not known to that many digits
		return strings.Replace(words.Scientific(bound, 3), "e0", "e", 1)
	case bound-whole < 1e-9*whole:
		return words.Number(whole)
	}
	decimals := 1
	for math.Round(bound*math.Pow10(decimals)) >= (whole+1)*math.Pow10(decimals) {
		decimals++
	}
	return words.Fixed(bound, decimals)
}
