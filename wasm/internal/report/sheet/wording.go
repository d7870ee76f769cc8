package sheet

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"plaviz/engine/table"
	"plaviz/wasm/internal/notice"
	"plaviz/wasm/internal/words"
)

// Markup collects HTML. It escapes nothing.
type Markup struct{ text strings.Builder }

// Add appends HTML, formatted as by [fmt.Sprintf].
func (m *Markup) Add(format string, args ...any) { fmt.Fprintf(&m.text, format, args...) }

// Write appends HTML as it is.
func (m *Markup) Write(html string) { m.text.WriteString(html) }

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
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), separator)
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

// FirstFew lists the first of n items, at most so many, and ends in "…" if there are more.
func FirstFew(n, most int, item func(i int) string) string {
	var items []string
	for i := range min(n, most) {
		items = append(items, item(i))
	}
	return strings.Join(items, ", ") + When(n > most, ", …")
}

// Vector writes the first entries of v in brackets.
func Vector(v []float64, most int) string {
	return "(" + FirstFew(len(v), most, func(j int) string { return words.Short(v[j]) }) + ")"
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

// Say returns a text as HTML, in the variant that is true of the document.
// It takes the variant for keys or for fingers, if there is one and the user works with those.
func (s *Sheet) Say(key string, args ...any) string {
	key = s.Words.KeyFor(s.Doc, key)
	if s.Display.Keyboard && s.Words.Has(key+".keys") {
		key += ".keys"
	} else if s.Display.Touch && s.Words.Has(key+".touch") {
		key += ".touch"
	}
	return s.Words.Rich(key, args...)
}

// Attribute returns a text for an attribute within markup.
func (s *Sheet) Attribute(key string, args ...any) string {
	return words.Escape(s.Words.Plain(key, args...))
}

// Explain returns an error as HTML, or "" for nil.
func (s *Sheet) Explain(err error) string {
	if err == nil {
		return ""
	}
	return words.Escape(s.Words.Error(err))
}

// Link returns a button that looks like a link, to stand after a sentence.
func (s *Sheet) Link(command, arg, key string) string {
	return fmt.Sprintf(`<button id="do-%s" class="link" data-do="%[1]s" data-arg="%s" data-once>%s</button>`, command, arg, s.Say(key))
}

// Target returns the label y as the textbook writes it: +1 and −1, or 1 and 0.
func (s *Sheet) Target(y int) string { return words.Target(s.Doc.Settings, y) }

// Notes returns a sentence for each note.
func (s *Sheet) Notes(notes []table.Note) (sentences []string) {
	for _, note := range notes {
		sentences = append(sentences, s.Say("note."+note.Code, s.NameSettings(note.Args)...))
	}
	return sentences
}

// NameSettings returns a text's arguments with each list of settings written out.
func (s *Sheet) NameSettings(args []any) []any {
	args = slices.Clone(args)
	for i, arg := range args {
		keys, isList := arg.(notice.SettingNames)
		if !isList {
			continue
		}
		var names []string
		for _, key := range keys {
			names = append(names, s.Say("set.quoted", words.HTML(s.Say("set."+key))))
		}
		args[i] = words.HTML(Join(s.Say("set.separator"), names...))
	}
	return args
}

// BoundaryName returns the usual word for w·x = 0 with this many features, as plain text.
func (s *Sheet) BoundaryName() string {
	switch dim := s.Doc.Points.Dim(); {
	case s.Doc.Transformed():
		return s.Words.Plain("boundary.lifted")
	case dim == 1:
		return s.Words.Plain("boundary.threshold")
	case dim == 2:
		return s.Words.Plain("boundary.line")
	case dim == 3:
		return s.Words.Plain("boundary.plane")
	}
	return s.Words.Plain("boundary.hyperplane")
}

// FeatureHeading returns the column heading of the data's feature j, counted from 1.
func (s *Sheet) FeatureHeading(j int) string {
	name := words.Escape(s.Words.Feature(s.Doc, j-1))
	if name == "" {
		return words.Math("x_{1}", strconv.Itoa(j))
	}
	return `<bdi class="name" title="` + name + `">` + name + "</bdi>"
}

// ClassName returns what the data calls the class y, as HTML, or "" if it only says 1 and −1.
func (s *Sheet) ClassName(y int) string {
	if s.Doc.Positive == "1" && s.Doc.Negative == "-1" {
		return ""
	}
	return words.Escape(s.Words.ClassName(s.Doc, y, 20))
}

// Class returns the symbol of the class y, with its name if it has one.
func (s *Sheet) Class(y int) words.HTML {
	name := s.ClassName(y)
	return words.HTML(words.Symbol(y) + When(name != "", " ("+name+")"))
}

// ShortName cuts a feature's name or formula to the length that fits in a sentence.
func ShortName(text string) string { return words.Name(text, 24) }
