package table

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"plaviz/engine"
	"plaviz/engine/table/internal/foreign"
	"plaviz/engine/table/internal/terms"
)

// parseNumber reads a fraction, or a decimal with the given decimal mark, '.' or ','. The other mark,
// spaces and apostrophes may group thousands. The value may be out of range.
func parseNumber(s string, mark byte) (v float64, grouped, ok bool) {
	if v, ok := parseShort(s, mark); ok {
		return v, false, true
	}
	if mark != '.' || !isPlainNumber(s) {
		if strings.ContainsAny(s, "/／") {
			v, ok = parseFraction(s)
			return v, false, ok
		}
		s, grouped = toPlainNumber(s, mark)
		if !isPlainNumber(s) {
			return 0, false, false
		}
	}
	v, err := strconv.ParseFloat(s, 64)
	return v, grouped, err == nil || math.IsInf(v, 0)
}

// parseShort reads the usual number, and takes a third off the time to open a large file. Up to
// 15 digits and their power of ten are exact in a float64, so one division rounds correctly.
func parseShort(s string, mark byte) (v float64, ok bool) {
	s, negative := strings.CutPrefix(s, "-")
	if s == "" || len(s) > 15 {
		return 0, false
	}
	digits, decimals := int64(0), 0
	for i, b := range []byte(s) {
		switch {
		case isDigit(rune(b)):
			digits = 10*digits + int64(b-'0')
		case b == mark && decimals == 0 && i < len(s)-1:
			decimals = len(s) - 1 - i
		default:
			return 0, false
		}
	}
	v = float64(digits) / math.Pow10(decimals)
	if negative {
		v = -v
	}
	return v, true
}

// isPlainNumber keeps from [strconv.ParseFloat] what it would take besides decimals: Inf, NaN, underscores and hexadecimals.
func isPlainNumber(s string) bool {
	for _, b := range []byte(s) {
		if !isDigit(rune(b)) && b != '.' && b != '-' && b != '+' && b != 'e' && b != 'E' {
			return false
		}
	}
	return s != ""
}

var (
	fraction = regexp.MustCompile(`^([-+]?(?:0|[1-9]\d{0,14}))/([1-9]\d{0,14})$`)
	year     = regexp.MustCompile(`\b(19\d\d|20[0-3]\d)\b`)
)

// parseFraction reads 1/2 or -3/4, but not what only a date would be: 01/02 or 3/2024.
func parseFraction(s string) (v float64, ok bool) {
	match := fraction.FindStringSubmatch(strings.Map(terms.ToASCII, s))
	if match == nil || year.MatchString(match[0]) && match[2] != "2000" {
		return 0, false
	}
	numerator, _ := strconv.ParseFloat(match[1], 64)
	denominator, _ := strconv.ParseFloat(match[2], 64)
	return numerator / denominator, true
}

const groupSeparators = ".,'’ \u00a0\u2009\u202f"

// groupedDigits matches the whole part of a number with thousands separators.
var groupedDigits = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}([` + groupSeparators + `]\d{3})+$`)

// toPlainNumber rewrites a number in ASCII, with a decimal point and no thousands separators.
// Of other text it makes something that is no plain number.
func toPlainNumber(s string, mark byte) (plain string, grouped bool) {
	if !hasDigit(s) || strings.HasSuffix(s, ",") {
		return "", false
	}
	whole, decimals, hasMark := strings.Cut(strings.Map(terms.ToASCII, s), string(mark))
	grouped = strings.ContainsAny(whole, groupSeparators)
	if grouped {
		if !groupedDigits.MatchString(whole) {
			return "", false
		}
		whole = strings.Join(strings.FieldsFunc(whole, isGroupSeparator), "")
	}
	if hasMark {
		return whole + "." + decimals, grouped
	}
	return whole, grouped
}

func isGroupSeparator(r rune) bool { return strings.ContainsRune(groupSeparators, r) }

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func hasDigit(s string) bool {
	return strings.ContainsFunc(s, func(r rune) bool { return isDigit(terms.ToASCII(r)) })
}

func inRange(v float64) bool { return math.Abs(v) <= engine.MaxValue }

// formatNumber gives the shortest text that reads back as v.
func formatNumber(v float64) string {
	if size := math.Abs(v); size != 0 && (size < 1e-6 || size >= 1e15) {
		return strconv.FormatFloat(v, 'e', -1, 64)
	}
	return strconv.FormatFloat(v, 'f', -1, 64)
}

// A kind is what a cell appears to be, before the file's decimal mark is known.
type kind int

const (
	blank   kind = iota
	missing      // a mark for an absent value: NA, ?, #DIV/0!
	number       // a number, perhaps with a unit: 45%, $3
	garbled      // meant as a number, but not readable: (2.5), 1..2
	word         // any other text, dates and times too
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
	return len(s) <= 4 && isOneOf(s, "?", "na", "n/a", "nan", "null", "<na>", foreign.Uncalculated)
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
	return slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(s, word) })
}

// countValuesIn counts the numbers in a row. A row of a truth table has none, and its words count instead.
func (s *scanner) countValuesIn(row []cell) int {
	numbers, truths := 0, 0
	for _, c := range row {
		s.meter.Spend(64)
		if kindOf(c.in(s.text)) == number {
			numbers++
		} else if isTruth(c.in(s.text)) {
			truths++
		}
	}
	if numbers == 0 && truths >= max(2, len(row)-1) {
		return truths
	}
	return numbers
}
