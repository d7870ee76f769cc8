package foreign

import (
	"regexp"
	"strings"
	"unicode"
)

// An item is a word or a number, or else a pair of brackets with the items between them.
type item struct {
	line  int
	text  string
	items []item
}

func (it item) isGroup() bool { return it.items != nil }

// A statement is the items of a line, or of as many lines as its brackets take.
type statement struct {
	name  string // It is assigned to this name, if any.
	items []item
}

// plainSigns gives each bracket and separator one spelling, and drops transposes and arrows.
var plainSigns = strings.NewReplacer("\r\n", "\n", "\r", "\n", "（", "(", "）", ")", "［", "[", "］", "]", "，", ",", "、", ",",
	"；", ";", "：", ":", "＝", "=", "。", " ", "\u00a0", " ", "\u3000", " ", "$", "", "^{T}", "", "^T", "", "ᵀ", "", ")T", ")", "<-", "=", "->", " ", "→", " ")

const (
	opening   = "([{"
	closing   = ")]}"
	wordEnds  = opening + closing + " \t\n,;:=#"
	mostDepth = 20
)

// A bracketParser takes statements off the front of a text.
type bracketParser struct {
	sink Sink
	text string
	line int
	name string // This is the last name that stood before "=".
	err  error
}

func (p *bracketParser) goesOn() bool { return p.text != "" && p.err == nil && p.sink.Spend(64) }

// statement reads up to the end of a line outside all brackets.
func (p *bracketParser) statement() (s statement) {
	for p.goesOn() {
		switch p.text[0] {
		case '\n':
			p.next(nil, 0)
			return s
		case ')':
			if len(s.items) == 1 && !s.items[0].isGroup() {
				s.items = nil // "2)" numbers the line.
			}
		case '=':
			if len(s.items) == 1 {
				s.name = s.items[0].text
			}
		}
		s.items = p.next(s.items, 0)
		if len(s.items) == 1 && s.items[0].isGroup() && listFollows(p.text) {
			// In "X = [[…]], y = […]" each list is a statement.
			return s
		}
	}
	return s
}

// next reads one sign, word or group, and returns the items with it.
func (p *bracketParser) next(items []item, depth int) []item {
	first := p.text[0]
	switch {
	case strings.IndexByte(opening, first) >= 0:
		return append(items, p.group(depth+1))
	case first == '#':
		comment, _, _ := strings.Cut(p.text, "\n")
		p.text = p.text[len(comment):]
		return items
	case strings.IndexByte(wordEnds, first) < 0:
		return p.word(items, depth)
	case first == '\n':
		p.line++
	case first == '=' && len(items) > 0:
		p.name = items[len(items)-1].text
		items = items[:len(items)-1]
		// Chinese has no space between a class and the name of its first point: "正实例点是x1=(3,3)".
		class := chineseClass.FindString(p.name)
		if class != "" && strings.HasPrefix(strings.TrimLeft(p.text, "= "), "(") {
			items = append(items, item{line: p.line, text: class[:len("正")]})
		}
	}
	p.text = p.text[1:]
	return items
}

// word adds a word to the items, unless it is no value.
func (p *bracketParser) word(items []item, depth int) []item {
	text, rest, quoted := cutQuoted(p.text)
	if !quoted {
		end := strings.IndexAny(rest, wordEnds)
		if end < 0 {
			end = len(rest)
		}
		text, rest = rest[:end], rest[end:]
	}
	p.text = rest
	isType := p.name == "dtype"
	p.name = ""
	// The x and o of "x(1, 2)" are classes.
	isFunction := rest != "" && strings.IndexByte(opening, rest[0]) >= 0 && strings.IndexFunc(text, unicode.IsLetter) == 0 && text != "x" && text != "o"
	numbersLine := depth == 0 && len(items) == 0 && strings.HasSuffix(text, ".")
	isCaption := depth == 0 && len(items) > 0 && strings.HasPrefix(rest, ":") && strings.IndexFunc(text, unicode.IsLetter) == 0 && !startsGroup(rest[1:])
	switch {
	case text == "..." || text == "…":
		p.err = refuse("list-cut", "line %v has “…” in place of values; print the whole list, or save it as CSV", p.line)
	case isType, isFunction, numbersLine, isCaption, text == ".":
		return items
	}
	return append(items, item{line: p.line, text: text})
}

// group reads from an opening bracket to the one that closes it. Brackets around a single value
// mean nothing, and semicolons in square brackets part rows, as in MATLAB.
func (p *bracketParser) group(depth int) item {
	line, square := p.line, p.text[0] == '['
	p.text = p.text[1:]
	if !square && mayHaveDecimalCommas(p.text) {
		p.err = refuse("typed-comma", "on line %v, a comma could be a decimal mark or stand between two numbers; write decimals with a point", line)
	}
	var rows []item
	items := []item{}
	for depth <= mostDepth && p.goesOn() {
		closes := strings.IndexByte(closing, p.text[0]) >= 0
		if len(items) > 0 && (square && p.text[0] == ';' || closes && rows != nil) {
			rows = append(rows, item{line: items[0].line, items: items})
			items = []item{}
		}
		items = p.next(items, depth)
		switch {
		case !closes:
		case rows != nil:
			return item{line: line, items: rows}
		case len(items) == 1:
			return items[0]
		default:
			return item{line: line, items: items}
		}
	}
	if p.err == nil {
		p.err = refuse("list-open", "a bracket on line %v is not closed; the list may be cut short", line)
	}
	return item{}
}

// mayHaveDecimalCommas reports whether a text is like "1,5; 2,5" or "1,5, 2,5" up to its first bracket.
func mayHaveDecimalCommas(text string) bool {
	inner := text[:max(0, strings.IndexAny(text, opening+closing))]
	return strings.Contains(inner, ";") && strings.Count(inner, ",") > strings.Count(inner, ", ") || twoDecimals.MatchString(inner)
}

func startsGroup(text string) bool {
	text = strings.TrimLeft(text, " \t")
	return text != "" && strings.IndexByte(opening, text[0]) >= 0
}

// listFollows reports whether the line goes on like ", y = [" or "; y = np.array(".
func listFollows(text string) bool { return assignedList.MatchString(text[:min(len(text), 100)]) }

var (
	assignedList = regexp.MustCompile(`^[,; ]*\w+ *= *[a-z.(]*\[`)
	twoDecimals  = regexp.MustCompile(`^[^,]*\d,\d+,?[ |]+[-+−]?\d+,\d`)
	chineseClass = regexp.MustCompile(`[正负負][实實例样樣类類]`)
)
