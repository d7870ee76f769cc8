package table

import (
	"slices"
	"strings"
)

// faults counts the rows that cannot be used, and remembers what is wrong with the first.
type faults struct {
	count, line  int
	code, format string
	args         []any
}

// add takes a sentence whose first %v is the line.
func (f *faults) add(line int, code, format string, args ...any) {
	f.count++
	if f.count == 1 || line < f.line {
		f.line, f.code, f.format = line, code, format
		f.args = append([]any{line}, args...)
	}
}

// addCell adds a row with text where a number or a class belongs.
func (f *faults) addCell(line, column int, text string) {
	if f.count > 0 && line > f.line {
		f.count++
		return
	}
	v, _, isNumber := parseNumber(text, '.')
	switch {
	case isNumber && !inRange(v):
		f.add(line, "huge-value", "line %v, column %v: %v is beyond ±1e100", column+1, clip(text))
	case text == "":
		f.add(line, "missing-value", "line %v, column %v: a value is missing", column+1)
	default:
		f.add(line, "bad-value", "line %v, column %v: “%v” is not a usable value", column+1, clip(text))
	}
}

func (f faults) err() error {
	args := append(slices.Clone(f.args), f.count)
	return refuse(f.code, f.format+" (rows with a problem: %v)", args...)
}

// checkDecoded refuses text with lost characters, which could merge two classes.
func checkDecoded(text string, line int) error {
	if strings.Contains(text, "\ufffd") {
		return refuse("encoding", "line %v has characters that could not be read (“%v”); choose the encoding, or save the file as UTF-8", line, clip(text))
	}
	return nil
}

// checkDecoded looks at the header, and at the classes of a label column.
func (t *Table) checkDecoded(label int) error {
	for _, col := range t.columns {
		if err := checkDecoded(col.Name, t.headerLine); err != nil {
			return err
		}
	}
	for _, class := range t.Classes(label) {
		if strings.Contains(class.Name, "\ufffd") {
			return checkDecoded(class.Name, t.firstLine(label, class.Name))
		}
	}
	return nil
}

// rejectsNUL counts the present row as faulty if it has a NUL, which is left where a file has lost some of its text.
func (t *Table) rejectsNUL(s *scanner) bool {
	found := strings.Contains(s.row(), "\x00")
	if found {
		t.broken.add(s.line, "nul", "line %v has a NUL character, so the file may be damaged")
	}
	return found
}

// IsInRows reports whether an error is about single rows, which [Choice.SkipBad] would leave out.
func IsInRows(err error) bool {
	return hasCode(err, "bad-value", "missing-value", "huge-value", "ragged", "bad-pair", "nul")
}
