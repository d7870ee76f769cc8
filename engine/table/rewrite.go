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
	origins []int32 // Each row stood on this line of the file.
	rows    int     // So many of them have more than one cell.
	most    int     // No more rows than this are needed, unless it is 0.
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

// scanText returns a scanner on the rows of a file that is no workbook, and adds to o what the format settles.
func scanText(text string, o *Options, m *work.Meter) (scanner, error) {
	if err := refuseOtherFormat(text); err != nil {
		return scanner{}, err
	}
	text = strings.TrimSuffix(strings.TrimPrefix(text, "\ufeff"), "\x1a")
	w := newRewriter(m, *o)
	switch {
	case foreign.IsARFF(text):
		o.Header, o.Sideways = Yes, No
		return w.scanner(foreign.ARFF(text, w))
	case foreign.IsLaTeX(text):
		return w.scanner(foreign.LaTeX(text, w))
	case foreign.IsList(text):
		return w.scanner(foreign.Lists(text, w))
	case isJSON(text):
		return scanner{}, refuse("json", "this is JSON, and no list of points; save the table as CSV, one point on each line")
	}
	return scanner{meter: m, text: text, dialect: spaces}, nil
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
