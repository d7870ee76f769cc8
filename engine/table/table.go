// Package table reads points from files, and writes them.
//
// A file is opened in three steps, so that each decision can be shown and changed:
// [Read] finds the table in the text, [Table.Suggest] chooses its label, classes
// and features, and [Table.Select] makes the points. [Open] does all three.
// A caller that can ask the user takes [ReadWith] and [Table.Guess] instead, and
// shows the table wherever [Table.Doubts] says that another reading is plausible.
//
// Workbooks, ARFF, LaTeX, code and exercises are first rewritten as a table with
// tabs (rewrite.go), so that headers, numbers and faults are dealt with in one place.
// There a scanner splits the text (scan.go), its first rows settle the separator (dialect.go)
// and what a row looks like (layout.go), and the cells are stored (dense.go, sparse.go).
//
// [ReadTyped] reads the points that a user types, and [WriteCSV] and [WriteLIBSVM] save points.
//
// Every refusal is an [engine.Error]. Its Args, like those of a [Note], are only
// numbers and the user's own text. Lines and columns in them count from 1;
// everywhere else columns count from 0.
package table

import (
	"strings"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/engine/internal/work"
	"plaviz/engine/table/internal/foreign"
)

// A Selection is the points that were taken from a table, and how they were.
type Selection struct {
	dataset.Data
	Reading *Reading
}

// Reading records how a file became points. It is plain data, fit to be stored.
type Reading struct {
	Choice    Choice
	Columns   int      // number of the table's columns, used or not
	Names     []string // the header, if any
	Classes   []string // all classes of the label column, used or not
	Sparse    bool     // the file is in LIBSVM's format
	ZeroBased bool     // its indices begin at 0, so that column k is index k−1
	Options   Options  // how to read a test set
	Notes     []Note
}

// A Note says that something in a file was skipped or decided. Args are strings or ints.
type Note struct {
	Code string
	Args []any
}

func refuse(code, format string, args ...any) error {
	return &engine.Error{Code: code, Format: format, Args: args}
}

// notes collects what the reader has to tell.
type notes []Note

func (n *notes) add(code string, args ...any) { *n = append(*n, Note{Code: code, Args: args}) }

// clip makes the user's text fit in a message.
func clip(text string) string { return foreign.Clip(text) }

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// canceled returns [engine.ErrCanceled] if the meter has stopped.
func canceled(m *work.Meter) error {
	if m.Stopped() {
		return engine.ErrCanceled
	}
	return nil
}

// advance moves the meter's bar, but never back, as a second sheet or file would.
func advance(m *work.Meter, done float64) { m.Done = max(m.Done, done) }

// part returns the progress of a stage that goes from one share of the whole to another.
func part(whole engine.Progress, from, to float64) engine.Progress {
	return func(done float64) bool { return whole.Report(from+done*(to-from)) == nil }
}
