package foreign

import (
	"regexp"
	"strconv"
	"strings"
	"time"
)

// mostColumns is the width of a sheet, whose last column is XFD.
const mostColumns = 16384

// A sheetReader turns the tags of a sheet into rows.
type sheetReader struct {
	sink  Sink
	texts []string // The workbook's cells share these.
	dates []bool   // This says of each style whether it shows a number as a date.

	line  int
	cells []string
	width int // This is that of the widest row so far.
	// These describe the present cell.
	column      int
	kind, style string
	value       richText
	damaged     bool
}

// Sheet gives the rows of Sheets[i]. A cell has the value that was last worked out, and not its formula.
func (w *Workbook) Sheet(i int, sink Sink) error {
	r := &sheetReader{sink: sink}
	err := w.walk(w.textsPart, r.visitTexts)
	if err == nil {
		r.dates, err = w.dateStyles()
	}
	if err == nil {
		err = w.walk(w.parts[i], r.visit)
	}
	if r.damaged {
		return errDamaged()
	}
	return err
}

// A richText joins the runs of a text, without the readings that East Asian text may carry.
type richText struct {
	text      []byte
	inReading bool
}

func (r *richText) visit(t *tag) {
	switch t.name {
	case "rPh", "/rPh":
		r.inReading = t.name == "rPh"
	case "/t", "/v":
		if !r.inReading {
			r.text = append(r.text, t.text...)
		}
	}
}

func (r *richText) take() string {
	text := string(r.text)
	r.text = r.text[:0]
	return text
}

func (r *sheetReader) visitTexts(t *tag) bool {
	r.value.visit(t)
	if t.name == "/si" {
		r.texts = append(r.texts, r.value.take())
	}
	return true
}

func (r *sheetReader) visit(t *tag) bool {
	r.value.visit(t)
	switch t.name {
	case "row":
		line, _ := strconv.Atoi(t.attribute("r")) // Without a number, the row is the next.
		r.line = max(r.line+1, min(line, 1<<30))
		r.cells, r.column = r.cells[:0], 0
	case "c":
		r.column = max(r.column+1, columnOf(t.attribute("r")))
		r.kind, r.style = t.attribute("t"), t.attribute("s")
		r.damaged = r.column > mostColumns
	case "/c":
		r.addCell(r.value.take())
	case "/row":
		// A sheet leaves out the empty cells at the end of a row, which are missing values all the same.
		r.width = max(r.width, len(r.cells))
		if len(r.cells) > 1 {
			r.cells = append(r.cells, make([]string, min(r.width-len(r.cells), len(r.cells)))...)
		}
		return r.sink.Row(r.line, r.cells)
	}
	return !r.damaged
}

func (r *sheetReader) addCell(value string) {
	if value == "" {
		return
	}
	switch r.kind {
	case "s":
		i, err := strconv.Atoi(value)
		if err != nil || i < 0 || i >= len(r.texts) {
			r.damaged = true
			return
		}
		value = r.texts[i]
	case "b":
		value = strconv.FormatBool(value == "1")
	case "", "n":
		value = r.number(value)
	}
	for len(r.cells) < r.column-1 {
		r.cells = append(r.cells, "")
	}
	r.cells = append(r.cells, value)
}

// number writes a date as one, so that it is not taken for a feature.
func (r *sheetReader) number(value string) string {
	style, _ := strconv.Atoi(r.style)
	if style >= 0 && style < len(r.dates) && r.dates[style] {
		const daysBeforeUnix, secondsPerDay = 25569, 86400
		days, _ := strconv.ParseFloat(value, 64)
		date := time.Unix(int64((days-daysBeforeUnix)*secondsPerDay+0.5), 0).UTC()
		return strings.TrimSuffix(date.Format(time.DateTime), " 00:00:00")
	}
	_, decimals, _ := strings.Cut(value, ".")
	if len(decimals) == 3 && !strings.ContainsAny(decimals, "eE") {
		return value + "0" // Beside texts with decimal commas, 1.234 could pass for 1234.
	}
	return value
}

// columnOf returns the column of a reference such as "AB7", counted from 1, or 0 for none.
func columnOf(reference string) (column int) {
	for _, letter := range reference {
		if letter < 'A' || letter > 'Z' || column > mostColumns {
			break
		}
		column = 26*column + int(letter-'A') + 1
	}
	return column
}

// formatLiterals matches the parts of a number format that are shown as they are, or give a colour or a currency.
var formatLiterals = regexp.MustCompile(`"[^"]*"|\[[^\]]*\]|[\\_*].`)

func (w *Workbook) dateStyles() (dates []bool, err error) {
	formats := map[string]string{}
	inCellStyles := false
	err = w.walk(w.stylesPart, func(t *tag) bool {
		id := t.attribute("numFmtId")
		switch {
		case t.name == "numFmt":
			formats[id] = formatLiterals.ReplaceAllString(t.attribute("formatCode"), "")
		case t.name == "cellXfs":
			inCellStyles = true
		case t.name == "xf" && inCellStyles:
			n, _ := strconv.Atoi(id)
			builtIn := 14 <= n && n <= 22 || 27 <= n && n <= 36 || 45 <= n && n <= 47 || 50 <= n && n <= 58
			dates = append(dates, builtIn || strings.ContainsAny(formats[id], "ymdhYMDH"))
		}
		return t.name != "/cellXfs"
	})
	return dates, err
}
