package table

import (
	"strings"

	"plaviz/engine"
	"plaviz/engine/internal/work"
	"plaviz/engine/table/internal/foreign"
)

// A rewriter writes rows from another format as a table with tabs, so that one reader serves all formats.
type rewriter struct {
	meter   *work.Meter
	text    strings.Builder
	origins []int32 // the line of the file on which each row stood
	rows    int     // number of rows with more than one cell
	most    int     // number of rows that are needed, or 0 for all
}

// newRewriter stops a little after the rows that o asks for, since titles and notes are rows too.
func newRewriter(m *work.Meter, o Options) *rewriter {
	w := &rewriter{meter: m}
	if o.Rows > 0 && o.Sideways != Yes {
		w.most = o.Rows + sampleRows
	}
	return w
}

func (w *rewriter) Spend(cost int) bool { return w.meter.Spend(cost) }

func (w *rewriter) Row(line int, cells []string) bool {
	if len(cells) > 1 {
		w.rows++
	}
	for j, text := range cells {
		if w.text.Len() > MaxBytes || !w.meter.Spend(4*(8+len(text))) {
			return false
		}
		if j > 0 {
			w.text.WriteByte('\t')
		}
		if strings.ContainsAny(text, "\t\r\n") {
			text = oneLine(text)
		}
		// Quotes keep a cell from beginning a comment or a quotation.
		if len(cells) > 1 && strings.ContainsAny(text, `"#%/`) {
			text = quote(text)
		}
		w.text.WriteString(text)
	}
	w.text.WriteByte('\n')
	w.origins = append(w.origins, int32(line))
	return w.most == 0 || w.rows < w.most
}

// scanner returns one on all that was written, unless that ended with an error.
func (w *rewriter) scanner(err error) (scanner, error) {
	switch {
	case w.meter.Stopped():
		err = engine.ErrCanceled
	case w.text.Len() > MaxBytes:
		err = errTooBig()
	}
	return scanner{meter: w.meter, text: w.text.String(), dialect: spaces, origins: w.origins, tabbed: w.rows > 0}, err
}

// maxLooseBytes is the most text in a format that people type or print rather than save.
const maxLooseBytes = 2_000_000

// scanText returns a scanner on the rows of a file that is no workbook.
func scanText(text string, o Options, m *work.Meter) (scanner, error) {
	if err := refuseOtherFormat(text); err != nil {
		return scanner{}, err
	}
	text = strings.TrimSuffix(strings.TrimPrefix(text, "\ufeff"), "\x1a")
	w := newRewriter(m, o)
	var rewrite func(string, foreign.Sink) error
	switch {
	case foreign.IsARFF(text):
		return w.scanner(foreign.ARFF(text, w))
	case foreign.IsWeights(text):
		return scanner{}, errWeights()
	case foreign.IsLaTeX(text):
		rewrite = foreign.LaTeX
	case foreign.IsCode(text):
		rewrite = foreign.Code
	case foreign.IsExercise(text):
		rewrite = foreign.Exercise
	case isJSON(text):
		return scanner{}, refuse("json", "this is JSON, and no list of points; save the table as CSV, one point on each line")
	default:
		return scanner{meter: m, text: text, dialect: spaces}, nil
	}
	if len(text) > maxLooseBytes {
		return scanner{}, refuse("list-long", "a list or a LaTeX table may have at most %v MB; save it as CSV", maxLooseBytes/1_000_000)
	}
	s, err := w.scanner(rewrite(text, w))
	if err == nil && s.text == "" {
		err = errNoRows()
	}
	s.loose = true
	return s, err
}

// IsArchive reports whether a file that begins so is to be passed as its bytes, and not decoded: it may be a workbook.
func IsArchive(start string) bool { return foreign.IsArchive(start) }

// Sheets names the sheets of a workbook that hold anything. Any other file has none.
func Sheets(file string, progress engine.Progress) []string {
	book, err := openWorkbook(file, work.NewMeter(progress))
	if book == nil || err != nil {
		return nil
	}
	return book.Sheets
}

func openWorkbook(file string, m *work.Meter) (*foreign.Workbook, error) {
	return foreign.OpenWorkbook(file, MaxBytes, &rewriter{meter: m})
}

// readWorkbook reads the sheet that o names, or else the first that holds a table.
func readWorkbook(book *foreign.Workbook, o Options, m *work.Meter) (*Table, error) {
	var firstErr error
	for i, name := range book.Sheets {
		if o.Sheet != "" && name != o.Sheet {
			continue
		}
		t := &Table{said: o, sheet: name}
		w := newRewriter(m, o)
		s, err := w.scanner(book.Sheet(i, w))
		if err == nil {
			err = t.read(s, o)
		}
		if err == nil {
			if len(book.Sheets) > 1 {
				t.notes.add("sheet", clip(name))
			}
			return t, nil
		}
		if !holdsNoTable(err) {
			return nil, err
		}
		if firstErr == nil {
			firstErr = err
		}
	}
	if firstErr == nil {
		firstErr = errNoRows()
	}
	return nil, firstErr
}
