package printout

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind int

const (
	endOfText tokenKind = iota
	endOfLine
	number
	word
	opening // a bracket of any shape
	closing
	colon // ":", "=" or an arrow: what stands before it names what follows
	times // "*", as after the factor that MATLAB takes out of a vector
)

type token struct {
	kind   tokenKind
	word   string
	number Number
}

// A scanner cuts a text into tokens. It passes over spaces, commas and all other marks.
type scanner struct {
	text string
	at   int
	line int32
}

func newScanner(text string) *scanner { return &scanner{text: text, line: 1} }

func (s *scanner) next() token {
	for s.at < len(s.text) {
		if s.skipTime() {
			continue
		}
		if n, found := s.number(); found {
			return token{kind: number, number: n}
		}
		r, size := utf8.DecodeRuneInString(s.text[s.at:])
		if unicode.IsLetter(r) {
			return s.word(r)
		}
		s.at += size
		switch r {
		case '\r', '\n':
			if r == '\r' && strings.HasPrefix(s.text[s.at:], "\n") {
				s.at++
			}
			s.line++
			return token{kind: endOfLine}
		case '[', '(', '{', '（', '【', '［':
			return token{kind: opening}
		case ']', ')', '}', '）', '】', '］':
			return token{kind: closing}
		case ':', '=', '：', '＝', '>', '→', '←':
			return token{kind: colon}
		case '*':
			return token{kind: times}
		case '\x1b':
			s.skip(colour)
		}
	}
	return token{kind: endOfText}
}

var (
	// colour is the rest of a terminal's escape sequence.
	colour = regexp.MustCompile(`^\[[\d;]*m`)
	// index is the "[1]" of "w[1] =", in the ways of several languages. Its group is the number.
	index = regexp.MustCompile(`^(?:\^?[\[({](\d+)[\])}]\s*[=:：]|\{(\d+)\})`)
	// ordinal is the " 1:" of "Weight 1:".
	ordinal = regexp.MustCompile(`^ ?(\d+) ?[=:：]`)
	// attribute is the rest of a tensor's device='cuda:0' or requires_grad=True.
	attribute = regexp.MustCompile(`^=[\w':<>]+`)
	// dateOrTime is one of the two with which a log begins its lines.
	dateOrTime = regexp.MustCompile(`^(?:20\d\d[-/][01]\d[-/][0-3]\d\b|[0-2]\d:[0-5]\d:[0-5]\d(?:[.,]\d{3,})?)`)
	// latexPower is the rest of a number such as 1.5 \times 10^{-7}.
	latexPower = regexp.MustCompile(`^ ?\\times ?10\^\{([-+]?\d+)\}`)
)

// skip passes over a short pattern, if it comes next, and returns its groups joined.
func (s *scanner) skip(pattern *regexp.Regexp) (groups string, found bool) {
	const longest = 24
	match := pattern.FindStringSubmatch(s.text[s.at:min(s.at+longest, len(s.text))])
	if match == nil {
		return "", false
	}
	s.at += len(match[0])
	return strings.Join(match[1:], ""), true
}

// skipTime passes over a date or a time of day, and reports whether one comes next.
func (s *scanner) skipTime() bool {
	// The pattern is too slow to try at each byte.
	rest := s.text[s.at:]
	if len(rest) < len("12:00:00") || rest[5] != ':' && !(rest[0] == '2' && rest[1] == '0' && rest[4] == rest[7]) {
		return false
	}
	_, found := s.skip(dateOrTime)
	return found
}

// word reads a word that begins with the letter first. A Latin word takes its digits along, as in w1, but
// a Chinese one does not, as in 第1次.
func (s *scanner) word(first rune) token {
	start, isChinese := s.at, unicode.Is(unicode.Han, first)
	for s.at < len(s.text) {
		r, size := utf8.DecodeRuneInString(s.text[s.at:])
		goesOn := unicode.IsLetter(r) || unicode.IsNumber(r) || r == '_'
		if !goesOn || (r >= utf8.RuneSelf && unicode.Is(unicode.Han, r)) != isChinese {
			break
		}
		s.at += size
	}
	text := s.text[start:s.at]
	if text == "nan" || text == "NaN" || text == "inf" || text == "Inf" {
		return token{kind: number, number: Number{Value: math.NaN(), Start: int32(start), End: int32(s.at), Line: s.line}}
	}
	if s.at < len(s.text) && strings.IndexByte("^[({", s.text[s.at]) >= 0 && len(text) <= len("weights") {
		digits, _ := s.skip(index)
		text += digits
	}
	if text == "device" || text == "requires_grad" || text == "grad_fn" {
		s.skip(attribute)
	}
	if strings.EqualFold(text, "weight") || text == "权重" || text == "權重" {
		if digits, found := s.skip(ordinal); found {
			text = "w" + digits
		}
	}
	return token{kind: word, word: text}
}

// digits passes over digits, and returns them.
func (s *scanner) digits() string {
	start := s.at
	for s.at < len(s.text) && '0' <= s.text[s.at] && s.text[s.at] <= '9' {
		s.at++
	}
	return s.text[start:s.at]
}

// take passes over the first of some prefixes that comes next, and reports whether one does.
func (s *scanner) take(prefixes ...string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(s.text[s.at:], prefix) {
			s.at += len(prefix)
			return true
		}
	}
	return false
}

// number reads a decimal number or a fraction, if one comes next.
func (s *scanner) number() (n Number, found bool) {
	start := s.at
	isNegative := s.take("-", "−", "–", "－")
	unsigned := s.at
	whole, decimals := s.digits(), ""
	if !strings.HasPrefix(s.text[s.at:], "..") && s.take(".") {
		decimals = s.digits()
	}
	if whole == "" && decimals == "" {
		s.at = start
		return Number{}, false
	}
	mantissa, power := s.text[unsigned:s.at], s.power()
	if power != 0 {
		mantissa += "e" + strconv.Itoa(power)
	}
	n.Value, _ = strconv.ParseFloat(mantissa, 64) // too large a number is infinite
	n.place = clampPower(power - len(decimals))
	n.digits = clampPower(len(strings.TrimLeft(whole+decimals, "0")))
	n.isLong = len(decimals) >= longDecimals
	if divisor := s.divisor(); divisor != 0 {
		const exactDigits = 15
		n.Value /= divisor
		n.place = -exactDigits
		n.digits = exactDigits
	}
	if isNegative {
		n.Value = -n.Value
	}
	n.Start, n.End, n.Line = int32(start), int32(s.at), s.line
	return n, true
}

// clampPower keeps a count of digits a little beyond what float64 has.
func clampPower(power int) int16 { return int16(max(-400, min(power, 400))) }

// power reads the power of ten that ends a number, or returns 0.
func (s *scanner) power() int {
	start, text := s.at, ""
	if s.take("e", "E") {
		s.take("-", "+")
		if s.digits() == "" {
			s.at = start
			return 0
		}
		text = s.text[start+1 : s.at]
	} else if strings.HasPrefix(strings.TrimPrefix(s.text[s.at:], " "), `\times`) {
		text, _ = s.skip(latexPower)
	}
	if text == "" {
		return 0
	}
	power, _ := strconv.Atoi(text) // too large a power is the largest int
	return int(clampPower(power))
}

// divisor reads the lower half of a fraction, or returns 0.
func (s *scanner) divisor() float64 {
	if !s.take("/") {
		return 0
	}
	divisor, _ := strconv.ParseFloat(s.digits(), 64)
	return divisor
}
