package dataset

// faults counts the rows that cannot be used, and remembers what is wrong with the first.
type faults struct {
	count, line  int
	code, format string
	args         []any
}

// add takes a sentence whose first %v is the line.
func (f *faults) add(line int, code, format string, args ...any) {
	if f.count++; f.count == 1 || line < f.line {
		f.line, f.code, f.format = line, code, format
		f.args = append([]any{line}, args...)
	}
}

// addCell adds a row with text where a number or a class belongs.
func (f *faults) addCell(line, column int, text string) {
	if f.count > 0 && line > f.line {
		f.count++
	} else if v, _, ok := parseNumber(text, '.'); ok && !inRange(v) {
		f.add(line, "huge-value", "line %v, column %v: %v is beyond ±1e100", column+1, clip(text))
	} else if text == "" {
		f.add(line, "missing-value", "line %v, column %v: a value is missing", column+1)
	} else {
		f.add(line, "bad-value", "line %v, column %v: “%v” is not a usable value", column+1, clip(text))
	}
}

func (f faults) err() error {
	return refuse(f.code, f.format+" (rows with a problem: %v)", append(f.args[:len(f.args):len(f.args)], f.count)...)
}
