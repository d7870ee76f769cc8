package foreign

import (
	"cmp"
	"encoding/xml"
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"
)

// mostColumns is the width of a sheet, whose last column is XFD.
const mostColumns = 16384

// Uncalculated stands for a formula that has no result, because a program wrote the file and no spreadsheet has saved it since.
const Uncalculated = "=?"

// A sheetReader turns the XML of a sheet into rows.
type sheetReader struct {
	book    *Workbook
	sink    Sink
	texts   []string // the texts that the workbook's cells share
	dates   []bool   // whether each style shows a number as a date
	damaged bool

	// zerosAreStandIns reports whether the 0 that a formula has is no result.
	zerosAreStandIns func() bool

	line  int      // number of the present row
	cells []string // its cells so far
	width int      // length of the longest row so far

	column      int    // place of the present cell, from 1
	kind, style string // its attributes t and s
	content     content
}

// Sheet gives the rows of Sheets[i]. A cell has the value that was last worked out, and not its formula.
func (w *Workbook) Sheet(i int, sink Sink) error {
	r := &sheetReader{book: w, sink: sink}
	r.zerosAreStandIns = sync.OnceValue(func() bool { return w.stale && !w.hasResults(w.sheetParts[i]) })
	err := w.walk(w.textsPart, r.visitTexts)
	if err == nil {
		r.dates, err = w.dateStyles()
	}
	if err == nil {
		err = w.walk(w.sheetParts[i], r.visitSheet)
	}
	if r.damaged {
		return errDamaged()
	}
	return err
}

// hasResults reports whether some formula of a sheet has a value other than 0.
func (w *Workbook) hasResults(part string) (found bool) {
	var c content
	// The reading of the rows meets any error too.
	_ = w.walk(part, func(token xml.Token) bool {
		c.visit(token)
		if end, _ := token.(xml.EndElement); end.Name.Local == "c" {
			isFormula := c.isFormula
			value := c.take()
			found = isFormula && value != "" && value != "0"
		}
		return !found
	})
	return found
}

// content collects what a cell or a shared text holds.
type content struct {
	value, text []byte // of its v element, and of all its t elements
	element     string // name of the element that has just begun, or ""
	isFormula   bool   // it has an f element
	inPhonetic  bool   // inside the pronunciation that East Asian text may carry
}

func (c *content) visit(token xml.Token) {
	switch token := token.(type) {
	case xml.StartElement:
		c.element = token.Name.Local
		c.isFormula = c.isFormula || c.element == "f"
		c.inPhonetic = c.inPhonetic || c.element == "rPh"
	case xml.EndElement:
		c.element = ""
		c.inPhonetic = c.inPhonetic && token.Name.Local != "rPh"
	case xml.CharData:
		if c.element == "v" {
			c.value = append(c.value, token...)
		} else if c.element == "t" && !c.inPhonetic {
			c.text = append(c.text, token...)
		}
	}
}

// take returns the text, or else the value, and begins anew.
func (c *content) take() string {
	taken := cmp.Or(string(c.text), string(c.value))
	*c = content{value: c.value[:0], text: c.text[:0]}
	return taken
}

func (r *sheetReader) visitTexts(token xml.Token) bool {
	r.content.visit(token)
	if end, _ := token.(xml.EndElement); end.Name.Local == "si" {
		r.texts = append(r.texts, r.content.take())
	}
	return true
}

func (r *sheetReader) visitSheet(token xml.Token) bool {
	r.content.visit(token)
	start, _ := token.(xml.StartElement)
	end, _ := token.(xml.EndElement)
	switch {
	case start.Name.Local == "row":
		line, _ := strconv.Atoi(attribute(start, "r")) // Without a number, the row is the next.
		r.line = max(r.line+1, min(line, 1<<30))
		r.cells = r.cells[:0]
		r.column = 0
	case start.Name.Local == "c":
		r.column = max(r.column+1, columnOf(attribute(start, "r")))
		r.kind = attribute(start, "t")
		r.style = attribute(start, "s")
		r.damaged = r.column > mostColumns
	case end.Name.Local == "c":
		isFormula := r.content.isFormula
		value := r.content.take()
		if isFormula && (value == "" && r.kind != "str" || value == "0" && r.zerosAreStandIns()) {
			value = Uncalculated
			r.kind = "str"
		}
		r.addCell(value)
	case end.Name.Local == "row":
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
		value = strconv.FormatBool(isTrue(value))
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
		const daysBefore1904, daysBeforeUnix, secondsPerDay = 1462, 25569, 86400
		days, _ := strconv.ParseFloat(value, 64)
		if r.book.from1904 {
			days += daysBefore1904
		}
		date := time.Unix(int64(math.Round((days-daysBeforeUnix)*secondsPerDay)), 0).UTC()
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

// dateStyles reports of each cell style whether it shows a number as a date.
func (w *Workbook) dateStyles() (dates []bool, err error) {
	formats := map[string]string{} // those that the file defines, which may replace built-in ones
	inCellStyles := false
	err = w.walk(w.stylesPart, func(token xml.Token) bool {
		start, _ := token.(xml.StartElement)
		id := attribute(start, "numFmtId")
		format, defined := formats[id]
		switch name := start.Name.Local; {
		case name == "numFmt":
			formats[id] = formatLiterals.ReplaceAllString(attribute(start, "formatCode"), "")
		case name == "cellXfs":
			inCellStyles = true
		case name == "xf" && inCellStyles && defined:
			dates = append(dates, strings.ContainsAny(format, "ymdhYMDH"))
		case name == "xf" && inCellStyles:
			n, _ := strconv.Atoi(id)
			dates = append(dates, 14 <= n && n <= 22 || 27 <= n && n <= 36 || 45 <= n && n <= 47 || 50 <= n && n <= 58)
		}
		end, _ := token.(xml.EndElement)
		return end.Name.Local != "cellXfs"
	})
	return dates, err
}
