package foreign

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

// A token is a piece of a program.
type token struct {
	kind   tokenKind
	text   string
	line   int
	spaced bool // white space stands before it
}

type tokenKind int8

const (
	signToken   tokenKind = iota // a bracket, a separator, an operator or a line end
	numberToken                  // with its sign
	nameToken                    // with its dots, as in np.array
	stringToken                  // without its quotes
)

// is reports whether the token is one of some signs.
func (t token) is(signs string) bool {
	return t.kind == signToken && t.text != "" && strings.Contains(signs, t.text)
}

var (
	prompt = regexp.MustCompile("(?m)^([ \t]*(>+|(In|Out) ?\\[[ \\d]*\\]:|\\.\\.\\.:|```\\w*)|\\.\\.\\. )")
	// remainder matches a % or // that is an operator, and so begins no comment.
	remainder = regexp.MustCompile(`^(%|//) *[\d.]+[ )]*(\n|$)|^%[*/a-z]*%`)

	codeNumber = regexp.MustCompile(`^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?(/\d+|[L%])?`)
	codeName   = regexp.MustCompile(`^\.?[\pL_][\pL\d_]*(\.[\pL_][\pL\d_]*)*`)
)

// statements splits a program at the line ends, semicolons and commas that stand outside all brackets.
func statements(text string, sink Sink) ([][]token, error) {
	const deepest = 20
	var all [][]token
	var statement []token
	var open []int // the lines of the brackets that are not yet closed
	text = prompt.ReplaceAllString(text, " ") + "\n"
	for line, previous := 1, (token{text: "\n"}); text != "" && len(open) <= deepest; {
		if !sink.Spend(512) {
			return nil, nil
		}
		var t token
		t, text = cutToken(text, previous)
		t.line = line
		previous = t
		switch {
		case t.is("\n"):
			line++
		case t.is("([{"):
			open = append(open, line)
		case t.is(")]}") && len(open) > 0:
			open = open[:len(open)-1]
		}
		if len(open) > 0 || !t.is("\n;,") {
			statement = append(statement, t)
		} else if statement != nil {
			all = append(all, statement)
			statement = nil
		}
	}
	if len(open) > 0 {
		return nil, refuse("list-open", "a bracket on line %v is not closed; the list may be cut short", open[len(open)-1])
	}
	return all, nil
}

// cutToken takes the first token off a text that ends with a line end.
func cutToken(text string, previous token) (t token, rest string) {
	rest = strings.TrimLeft(text, " \t")
	t.spaced = len(rest) < len(text)
	start := rest[:min(len(rest), 100)]
	isComment := rest[0] == '%' || strings.HasPrefix(rest, "//")
	if rest[0] == '#' || isComment && (previous.is("\n;,") || !remainder.MatchString(start)) {
		_, rest, _ = strings.Cut(rest, "\n")
		t.text = "\n"
		return t, rest
	}
	followsValue := !t.spaced && (previous.kind != signToken || previous.is(")]'"))
	if !followsValue {
		if inner, after, quoted := cutQuoted(rest); quoted {
			t.kind = stringToken
			t.text = inner
			return t, after
		}
	}
	for _, spelling := range [...][2]string{{"<-", "="}, {".'", "'"}, {"...", "..."}} {
		if after, found := strings.CutPrefix(rest, spelling[0]); found {
			t.text = spelling[1]
			return t, after
		}
	}
	if number := codeNumber.FindString(start); number != "" {
		t.kind = numberToken
		t.text = strings.TrimSuffix(number, "L") // R marks whole numbers so.
		return t, rest[len(number):]
	}
	name := codeName.FindString(start)
	switch name {
	case ".T":
		t.text = "'"
		return t, rest[len(name):]
	case "":
		_, size := utf8.DecodeRuneInString(rest)
		t.text = rest[:size]
	default:
		t.kind = nameToken
		t.text = strings.TrimSuffix(name, ".T")
	}
	return t, rest[len(t.text):]
}
