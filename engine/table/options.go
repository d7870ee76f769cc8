package table

// Options are what the user knows about a file. The zero value leaves everything to the reader.
type Options struct {
	// Encoding is the one in which the caller decoded the text, or "" for UTF-8. It is only recorded.
	Encoding string
	Sheet    string // the name of a workbook's sheet, or "" for the first with a table
	Header   Answer // whether the first row names the columns
	Sideways Answer // whether each column of the file is a point
	Mark     byte   // the decimal mark, '.' or ','
	Rows     int    // how many of the first rows are read, or 0 for all
}

// An Answer settles a question, or leaves it to the reader.
type Answer int8

// These are the answers.
const (
	Unsaid Answer = iota
	Yes
	No
)

// AnswerOf returns Yes or No.
func AnswerOf(yes bool) Answer {
	if yes {
		return Yes
	}
	return No
}

// Options returns those that the table was read with, and the reader's answers where they were silent.
func (t *Table) Options() Options {
	o := t.said
	o.Sheet, o.Header, o.Sideways, o.Mark = t.sheet, AnswerOf(t.headed), AnswerOf(t.turned), t.mark
	return o
}

// lasting returns the options that a test set should be read with: those
// that describe the kind of file, and that the reader could not be sure of.
func (t *Table) lasting() Options {
	o := Options{Encoding: t.said.Encoding, Header: t.said.Header, Sideways: t.said.Sideways, Mark: t.said.Mark}
	if t.turned {
		o.Sideways = Yes
	}
	if t.ambiguous != nil {
		o.Mark = t.mark
	}
	return o
}
