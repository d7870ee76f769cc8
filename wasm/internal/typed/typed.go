// Package typed reads what people type into a field: a [Number], a list of [Numbers] or [Formulas], or [Points].
package typed

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// ASCII replaces the minus sign and the full-width characters of Chinese keyboards with their plain forms.
func ASCII(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '−':
			return '-'
		case r == '。':
			return '.'
		case '！' <= r && r <= '～':
			return r - '！' + '!'
		}
		return r
	}, text)
}

// Number reads one finite number. A comma is refused, as 1,000 could be 1 or 1000.
func Number(text string) (float64, bool) {
	v, err := strconv.ParseFloat(strings.TrimSpace(ASCII(text)), 64)
	return v, err == nil && !math.IsNaN(v) && !math.IsInf(v, 0)
}

// Count reads a whole number, also with its thousands apart as the page writes them.
func Count(text string) (int, bool) {
	groups := strings.Split(strings.TrimSpace(ASCII(text)), ",")
	count, err := strconv.Atoi(strings.Join(groups, ""))
	uneven := slices.ContainsFunc(groups[1:], func(group string) bool { return len(group) != 3 })
	return count, err == nil && !uneven
}

func separates(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;()[]、", r) }

// Numbers reads a list of at least one number, with or without brackets.
func Numbers(text string) ([]float64, bool) {
	var numbers []float64
	for field := range strings.FieldsFuncSeq(ASCII(text), separates) {
		v, ok := Number(field)
		if !ok {
			return nil, false
		}
		numbers = append(numbers, v)
	}
	return numbers, numbers != nil
}

// Formulas splits a list of formulas at commas, semicolons and line ends.
func Formulas(text string) []string {
	formulas := []string{}
	for _, part := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(",;，；、\n", r) }) {
		if strings.TrimSpace(part) != "" {
			formulas = append(formulas, strings.TrimSpace(part))
		}
	}
	return formulas
}
