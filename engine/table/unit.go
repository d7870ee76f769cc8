package table

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"plaviz/engine/table/internal/terms"
)

// cutUnit parts "45%", "-$3", "NT$ 80" or "1,50 €" into the number and its unit. Other text has the unit "".
func cutUnit(text string) (amount, unit string) {
	i := strings.IndexFunc(text, func(r rune) bool { return isSuffix(r) || r == '$' || r > unicode.MaxASCII && unicode.Is(unicode.Sc, r) })
	if i < 0 {
		return text, ""
	}
	symbol, size := utf8.DecodeRuneInString(text[i:])
	before, after := text[:i], text[i+size:]
	if after == "" {
		return strings.TrimSpace(before), string(terms.ToASCII(symbol))
	}
	country := strings.TrimLeft(before, "+-−")
	if isSuffix(symbol) || len(country) > 2 || strings.Trim(country, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") != "" {
		return text, ""
	}
	sign := before[:len(before)-len(country)]
	return sign + strings.TrimSpace(after), country + string(terms.ToASCII(symbol))
}

func isSuffix(r rune) bool { return terms.ToASCII(r) == '%' || r == '元' }

// commonUnit returns the unit that most of a column's numbers have. Those with any other are faults.
func commonUnit(text string, rows [][]cell, column int) (common string) {
	counts := map[string]int{}
	for _, row := range rows {
		value := row[column].in(text)
		if kindOf(value) == number {
			_, unit := cutUnit(value)
			counts[unit]++
			if counts[unit] > counts[common] {
				common = unit
			}
		}
	}
	return common
}

// amount returns the number in a cell of a column whose numbers have a unit, or "" if the cell lacks it.
func (l *layout) amount(text string, column int) string {
	if l.unit(column) == "" {
		return text
	}
	amount, unit := cutUnit(text)
	if unit != l.units[column] {
		return ""
	}
	return amount
}

func (l *layout) unit(column int) string {
	if column >= len(l.units) {
		return ""
	}
	return l.units[column]
}

func (l *layout) noteUnits(n *notes) {
	const mostNotes = 5
	told := 0
	for j, unit := range l.units {
		if unit != "" && l.numeric[j] && told < mostNotes {
			n.add("unit", j+1, unit)
			told++
		}
	}
}
