package worksheet

import (
	"encoding/csv"
	"slices"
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
	Heading Name // the list's first line if it names the columns, or nil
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
// Tabs part a line's cells. Commas do so only under a heading with commas, since "Lee, Ann" is one name.
func readClass(text string) (Class, error) {
	var class Class
	separator := '\t'
	for line := range strings.Lines(onePerLine(text)) {
		if singleSpaced(line) == "" {
			continue
		}
		isFirst := class.Names == nil && class.Heading == nil
		if isFirst && !strings.Contains(line, "\t") && isHeading(cells(line, ',')) {
			separator = ','
		}
		switch name := cells(line, separator); {
		case name.String() == "":
		case isFirst && isHeading(name):
			class.Heading = name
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

// headings are what class lists call their columns, in small letters and with nothing between them.
var headings = strings.Fields(`name names fullname firstname lastname surname student students studentname
	id studentid studentno studentnumber email 姓名 名字 学生 學生 学生姓名 學生姓名 学号 學號 序号 序號 座號`)

func isHeading(line Name) bool {
	return slices.ContainsFunc(line, func(cell string) bool {
		parts := strings.FieldsFunc(strings.ToLower(cell), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		return slices.Contains(headings, strings.Join(parts, ""))
	})
}
