package foreign

import (
	"regexp"
	"slices"
	"strings"
)

// maxTypedBytes is the most text in a format that people type or print rather than save.
const maxTypedBytes = 2_000_000

func errTypedTooLong() error {
	return refuse("list-long", "a list or a LaTeX table may have at most %v MB; save it as CSV", maxTypedBytes/1_000_000)
}

const (
	// Before its bracket a line may have a name or a class, but no cells of a table.
	beforeBracket = `^\s*[^\n,;\t"#%]*\t?`
	number        = `\s*([-+−–]?\.?\d[\d.eE+-]*|np\.\w+\([^)]*\))`
)

var (
	nestedList = regexp.MustCompile(`(?m)` + beforeBracket + `([\[({]\s*[\[(](\s*['"]|` + number + `([,\s]|\],))|=\s*\[(` + number + `[,; \t]){2})`)
	tuple      = regexp.MustCompile(beforeBracket + `(\(` + number + `[,;\s]` + number + `[^()\[\]]*\)|\[` + number + `[,;\s]` + number + `[^()\[\]]*(\]|$))`)
	jsonObject = regexp.MustCompile(`^[\s\[]*\{\s*"`)
)

// IsList reports whether a text has a list of lists, or numbers in brackets on most lines.
func IsList(text string) bool {
	text = head(text)
	if !strings.ContainsAny(text, "([（［") || jsonObject.MatchString(text) {
		return false
	}
	text = plainSigns.Replace(text)
	with, without := 0, 0
	for _, line := range strings.Split(text, "\n") {
		if tuple.MatchString(line) {
			with++
		} else if strings.ContainsAny(line, "0123456789") && !strings.HasPrefix(line, "#") {
			without++
		}
	}
	return with > without || nestedList.MatchString(text)
}

// Lists gives the points of Python's lists and tuples, or of an exercise sheet.
func Lists(text string, sink Sink) error {
	if len(text) > maxTypedBytes {
		return errTypedTooLong()
	}
	p := &bracketParser{sink: sink, text: plainSigns.Replace(text), line: 1}
	var statements []statement
	hasMatrix := false
	for p.goesOn() {
		s := p.statement().transposed()
		if len(s.items) > 0 {
			statements = append(statements, s)
			hasMatrix = hasMatrix || s.isMatrix()
		}
	}
	if p.err != nil {
		return p.err
	}
	var rows []row
	if hasMatrix {
		rows, p.err = matrixRows(statements)
	} else {
		for _, s := range statements {
			rows = append(rows, s.rows()...)
		}
	}
	for _, r := range rows {
		if !sink.Row(r.line, r.cells) {
			break
		}
	}
	return p.err
}

type row struct {
	line  int
	cells []string
}

// transposed carries out NumPy's .T or MATLAB's ' after a list, unless its rows differ in length.
func (s statement) transposed() statement {
	if len(s.items) != 2 || s.items[1].text != ".T" && s.items[1].text != "'" {
		return s
	}
	list := s.items[0]
	if hasGroups(list.items) {
		columns := make([]item, len(list.items[0].items))
		for _, r := range list.items {
			if len(r.items) != len(columns) {
				return s
			}
			for j, value := range r.items {
				columns[j] = item{line: list.line, items: append(columns[j].items, value)}
			}
		}
		list.items = columns
	}
	s.items = []item{list}
	return s
}

// isMatrix reports whether the statement is one list with several points in it.
func (s statement) isMatrix() bool { return len(s.items) == 1 && len(s.rows()) > 1 }

// matrixRows returns the rows of a program's one matrix, each with its label if a second list holds those.
func matrixRows(statements []statement) ([]row, error) {
	var lists []statement
	for _, s := range statements {
		isCode := s.name != "" || !strings.ContainsAny(s.items[0].text, "0123456789")
		if hasGroups(s.items) || !isCode {
			lists = append(lists, s)
		}
	}
	if len(lists) == 2 && !lists[0].isMatrix() {
		lists[0], lists[1] = lists[1], lists[0]
	}
	rows := lists[0].rows()
	if len(lists) == 1 {
		return rows, nil
	}
	labels := flatten(nil, lists[1].items)
	if len(lists) > 2 || len(labels) != len(rows) {
		return nil, refuse("lists", "the list on line %v is not one label for each of the %v points; paste one list of points, with or without one list of labels",
			lists[len(lists)-1].items[0].line, len(rows))
	}
	for i, label := range labels {
		rows[i].cells = append(rows[i].cells, label)
	}
	return rows, nil
}

// rows makes a row of each group, with the values beside it. As many belong after
// each group as follow the last, and what stands before a group holds for the next too,
// as in "positive: (3, 3), (4, 3)".
func (s statement) rows() (rows []row) {
	items := s.items
	if len(items) == 1 && hasGroups(items[0].items) {
		items = items[0].items
	} else if len(items) == 1 && items[0].isGroup() && s.name != "" {
		// This may be a column of the table, such as "y = [1, 1, -1]".
		return []row{{line: items[0].line, cells: flatten([]string{s.name}, items)}}
	}
	if !hasGroups(items) {
		return []row{{line: items[0].line, cells: flatten(nil, items)}}
	}
	after := 0
	for !items[len(items)-1-after].isGroup() {
		after++
	}
	// In "{'x1': […], 'y': […]}" the groups are columns, and their names stay in front.
	areColumns := len(items) > 2 && slices.Contains([]string{"y", "label", "class", "target"}, strings.ToLower(items[len(items)-2].text))
	var before []item
	for len(items) > 0 {
		start := 0
		for !items[start].isGroup() {
			start++
		}
		if start > 0 {
			before = items[:start]
		}
		end := start + 1
		for end <= start+after && !items[end].isGroup() {
			end++
		}
		// What stands before a group is its class, unless that follows.
		front, back := before, items[start:end]
		if after == 0 && !areColumns {
			front, back = back, front
		}
		rows = append(rows, row{line: items[start].line, cells: flatten(flatten(nil, front), back)})
		items = items[end:]
	}
	return rows
}

func hasGroups(items []item) bool {
	for _, it := range items {
		if it.isGroup() {
			return true
		}
	}
	return false
}

func flatten(cells []string, items []item) []string {
	for _, it := range items {
		if it.isGroup() {
			cells = flatten(cells, it.items)
		} else {
			cells = append(cells, it.text)
		}
	}
	return cells
}
