package worksheet

import (
	"encoding/csv"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"plaviz/wasm/internal/refusal"
)

// longestName is the most characters that fit at the head of a page.
const longestName = 100

// A Name is a student's cells in a list, such as an ID and a name. A numbered version has none.
type Name []string

// String returns the cells as one line.
func (n Name) String() string { return singleSpaced(strings.Join(n, " ")) }

// A Class is those who get a sheet.
type Class struct {
	Names   []Name
	Heading Name   // the list's line that names the columns, or nil
	Title   string // what stands above the heading
}

// Namesake returns the first name that comes twice, or nil.
func (c Class) Namesake() Name {
	seen := map[string]bool{}
	for _, name := range c.Names {
		if seen[name.String()] {
			return name
		}
		seen[name.String()] = true
	}
	return nil
}

// readClass reads a pasted list, which has a student on each line that is not blank.
// Tabs part a line's cells. Commas and semicolons do so only under a heading with them, since "Lee, Ann" is one name.
func readClass(text string) (Class, error) {
	var lines []string
	for line := range strings.Lines(onePerLine(text)) {
		if singleSpaced(line) != "" {
			lines = append(lines, line)
		}
	}
	var class Class
	at, separator := findHeading(lines)
	if at >= 0 {
		class.Title = singleSpaced(strings.Join(lines[:at], " "))
		class.Heading = cells(lines[at], separator)
	}
	for _, line := range lines[at+1:] {
		switch name := cells(line, separator); {
		case name.String() == "":
		case utf8.RuneCountInString(name.String()) > longestName:
			return Class{}, refusal.New("name-long", len(class.Names)+1, longestName)
		case len(class.Names) == MostVersions:
			return Class{}, refusal.New("names-many", MostVersions)
		default:
			class.Names = append(class.Names, name)
		}
	}
	return class, nil
}

// findHeading returns which line names the columns, or -1, and what parts its cells.
// A title can stand above a heading of several cells, in lines that have fewer.
func findHeading(lines []string) (at int, separator rune) {
	const mostTitleLines = 3
	for _, separator := range "\t,;" {
		widestAbove := 0
		for at, line := range lines[:min(len(lines), mostTitleLines+1)] {
			heading := cells(line, separator)
			var below Name
			if at+1 < len(lines) {
				below = cells(lines[at+1], separator)
			}
			// "ID,Name" is also a heading as a single cell, but then its separator is a later one.
			isParted := len(heading) > 1 || separator == '\t' && !strings.ContainsAny(line, ",;")
			if isParted && filled(heading) > widestAbove && isHeading(heading, below) {
				return at, separator
			}
			widestAbove = max(widestAbove, filled(heading))
		}
	}
	return -1, '\t'
}

// filled counts the cells that are not empty.
func filled(line Name) (count int) {
	for _, cell := range line {
		if cell != "" {
			count++
		}
	}
	return count
}

// onePerLine breaks up a list that runs along a single line, as in a message.
func onePerLine(text string) string {
	if strings.ContainsAny(strings.TrimSpace(text), "\t\n") {
		return text
	}
	names := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(";；、，", r) })
	if len(names) == 1 && strings.Count(text, ",") > 1 {
		names = strings.Split(text, ",")
	}
	return strings.Join(names, "\n")
}

// cells splits a line. Quotes that do not enclose a whole cell are part of the name.
func cells(line string, separator rune) Name {
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma = separator
	name, err := reader.Read()
	if err != nil {
		name = strings.Split(line, string(separator))
	}
	for i, cell := range name {
		name[i] = singleSpaced(cell)
	}
	return name
}

// singleSpaced also drops the invisible characters that come along with copied text.
func singleSpaced(text string) string {
	isGap := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) || r == '\ufeff' || r == '\u200b' }
	return strings.Join(strings.FieldsFunc(text, isGap), " ")
}

// columnName matches what class lists call a column or several, in small letters and with nothing between the words.
var columnName = regexp.MustCompile(`^((full|first|last|given|family|sur|user)?names?|students?(no|number)?|id|email|` +
	`姓名|名字|[学學]生|[学學序座][号號])+$`)

// isHeading reports whether a line has a column's name. A word that comes again below it is a role, such as Student.
func isHeading(line, below Name) bool {
	for j, cell := range line {
		parts := strings.FieldsFunc(strings.ToLower(cell), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		if columnName.MatchString(strings.Join(parts, "")) && (j >= len(below) || below[j] != cell) {
			return true
		}
	}
	return false
}
