package table

import (
	"math"
	"strconv"
	"strings"
	"unicode"

	"plaviz/engine"
)

// parseNumber reads s with the given decimal mark, '.' or ','. The other mark,
// spaces and apostrophes may group thousands. The value may be out of range.
func parseNumber(s string, mark byte) (v float64, grouped, ok bool) {
	if v, ok := parseShort(s, mark); ok {
		return v, false, true
	}
	if v, ok := parseLong(s, mark); ok {
		return v, false, true
	}
	var room [32]byte
	plain := room[:0]
	// run counts the digits of the whole part since the last thousands separator.
	digits, run := 0, 0
	whole, exponent := true, false
	for _, r := range s {
		r = toASCII(r)
		// A sign may stand first, just as it may after an e.
		last := byte('e')
		if len(plain) > 0 {
			last = plain[len(plain)-1]
		}
		switch {
		case isDigit(r):
			digits++
			if whole {
				run++
			}
		case (r == '+' || r == '-') && last == 'e':
		case r == rune(mark) && whole:
			r, whole = '.', false
		case (r == 'e' || r == 'E') && digits > 0 && !exponent && !grouped:
			r, whole, exponent = 'e', false, true
		case whole && (r == '.' || r == ',' || r == '\'' || r == '’' || r != '\t' && unicode.IsSpace(r)):
			if run == 0 || run > 3 || grouped && run != 3 || !grouped && plain[len(plain)-run] == '0' {
				return 0, false, false
			}
			grouped, run = true, 0
			continue
		default:
			return 0, false, false
		}
		plain = append(plain, byte(r))
	}
	if digits == 0 || grouped && run != 3 || s[len(s)-1] == ',' {
		return 0, false, false
	}
	v, err := strconv.ParseFloat(string(plain), 64)
	return v, grouped, err == nil || math.IsInf(v, 0)
}

// parseShort is the quick way for the usual number. Up to 15 digits and their
// power of ten are exact in a float64, so one division rounds correctly.
func parseShort(s string, mark byte) (v float64, ok bool) {
	if len(s) == 0 || len(s) > 17 {
		return 0, false
	}
	i, digits, point := 0, 0, -1
	if s[0] == '-' || s[0] == '+' {
		i++
	}
	var whole int64
	for ; i < len(s); i++ {
		if c := s[i] - '0'; c <= 9 {
			whole = whole*10 + int64(c)
			digits++
		} else if s[i] == mark && point < 0 {
			point = digits
		} else {
			return 0, false
		}
	}
	if digits == 0 || digits > 15 || point == digits {
		return 0, false
	}
	v = float64(whole)
	if point >= 0 {
		v /= math.Pow10(digits - point)
	}
	if s[0] == '-' {
		v = -v
	}
	return v, true
}

// parseLong is the quick way for numbers as programs write them, with all their digits or an exponent.
func parseLong(s string, mark byte) (v float64, ok bool) {
	// ParseFloat would also take Inf, NaN, underscores and hexadecimal numbers.
	if mark != '.' || s == "" || !isDigit(rune(s[len(s)-1])) {
		return 0, false
	}
	hexadecimal := len(s) > 2 && (s[1] == 'x' || s[1] == 'X' || s[2] == 'x' || s[2] == 'X')
	if hexadecimal || strings.IndexByte(s, '_') >= 0 {
		return 0, false
	}
	v, err := strconv.ParseFloat(s, 64)
	return v, err == nil
}

// toASCII maps full-width characters and typographic minus signs to the plain ones.
func toASCII(r rune) rune {
	switch {
	case '！' <= r && r <= '～':
		return r - '！' + '!'
	case r == '−' || r == '–' || r == '‐' || r == '‑' || r == '﹣':
		return '-'
	}
	return r
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func hasDigit(s string) bool {
	return strings.ContainsFunc(s, func(r rune) bool { return isDigit(toASCII(r)) })
}

func inRange(v float64) bool { return math.Abs(v) <= engine.MaxValue }

// formatNumber gives the shortest text that reads back as v.
func formatNumber(v float64) string { return string(appendNumber(nil, v)) }

func appendNumber(dst []byte, v float64) []byte {
	if size := math.Abs(v); size != 0 && (size < 1e-6 || size >= 1e15) {
		return strconv.AppendFloat(dst, v, 'e', -1, 64)
	}
	return strconv.AppendFloat(dst, v, 'f', -1, 64)
}

// A kind is what a cell appears to be, before the file's decimal mark is known.
type kind int

const (
	blank   kind = iota
	missing      // The cell says that a value is absent: NA, ?, #DIV/0!
	number       // The cell is a number, perhaps with a unit: 45%, $3
	garbled      // The cell is meant as a number, but is not readable: (2.5), 1..2
	word         // The cell is any other text, dates and times too.
	kinds
)

func kindOf(s string) kind {
	if s == "" {
		return blank
	}
	if isNumber(s) {
		return number
	}
	amount, unit := cutUnit(s)
	if unit != "" && isNumber(amount) {
		return number
	}
	if isMissing(s) {
		return missing
	}
	if strings.ContainsFunc(s, unicode.IsLetter) || !hasDigit(s) || isDate(s) {
		return word
	}
	return garbled
}

// isNumber reports whether s is one with either decimal mark.
func isNumber(s string) bool {
	_, _, ok := parseNumber(s, '.')
	if !ok {
		_, _, ok = parseNumber(s, ',')
	}
	return ok
}

func isDate(s string) bool {
	if strings.ContainsAny(s, ":/") {
		return true
	}
	marks := max(strings.Count(s, "-"), strings.Count(s, "."))
	return marks == 2 && len(s) >= 8 && s[0] != '-' && !strings.ContainsAny(s, " \t,;") && !strings.Contains(s, "..")
}

func isMissing(s string) bool {
	if s == "" || s[0] == '#' && (strings.Trim(s, "#") == "" || isSheetError(s)) {
		return true
	}
	return len(s) <= 4 && isOneOf(s, "?", "na", "n/a", "nan", "null", "<na>")
}

// isSheetError reports whether s is the mark of a failed formula, in any language: capitals
// between # and ! or ?, or one of the ways to say "not available", which lack that end.
func isSheetError(s string) bool {
	name, found := strings.CutPrefix(s, "#")
	if !found || len(name) < 2 || isDigit(rune(name[0])) || strings.ToUpper(name) != name || strings.ContainsAny(name, "# ") {
		return false
	}
	return strings.ContainsAny(name[len(name)-1:], "!?") || len(name) <= 5 && strings.Contains(name, "/") ||
		isOneOf(name, "NV", "YOK", "HIÁNYZIK", "NENÍ_K_DISPOZICI", "GETTING_DATA")
}

// beginsWithSheetError tells a row whose first cell is a failed formula from a comment.
func beginsWithSheetError(text string) bool {
	const longestMark = 40
	end := strings.IndexAny(text[:min(len(text), longestMark)], ",;|\t \r\n")
	return end > 0 && text[end] != '\r' && text[end] != '\n' && isSheetError(text[:end])
}

func isOneOf(s string, words ...string) bool {
	for _, w := range words {
		if strings.EqualFold(s, w) {
			return true
		}
	}
	return false
}
