package table

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"plaviz/engine/dataset"
	"plaviz/engine/internal/work"
	"plaviz/engine/table/internal/terms"
)

// A dialect is the characters that separate cells. If it begins with a space,
// a run of them and of any other white space is one separator.
type dialect string

const (
	tabs       dialect = "\t"
	semicolons dialect = ";"
	bars       dialect = "|"
	commas     dialect = ","
	fullWidth  dialect = ",，；、"
	spaces     dialect = " "
	mixed      dialect = " ,;，；、"
)

func (d dialect) spaced() bool { return d[0] == ' ' }

// A scanner splits text into rows of cells, passing over blank rows and comments.
// encoding/csv would allocate for each row, and knows neither runs of spaces nor
// more than one separator. A copy of a scanner goes on from the same place.
type scanner struct {
	meter   *work.Meter
	text    string
	dialect dialect
	edge    int // the empty column after which notes stand, or 0
	pos     int // where the next line starts
	passed  int // number of line ends before pos

	// These describe a text that a rewriter made.
	origins []int32 // the line of the file that each line came from
	tabbed  bool    // only tabs separate the cells
	loose   bool    // the file was code, LaTeX or an exercise

	// These describe the present row.
	start, line int
	cells       []cell
	filled      int  // len(cells), less the empty ones at the end
	afterBlank  bool // a blank row stands before it
	comment     int  // where the text of a comment just before it starts, or 0

	// These tell what has been passed so far.
	comments     int
	multiLine    int     // the first line with a quoted line break, or 0
	beside       skipped // notes on the right of the table
	valuesBeside bool    // such a note has a digit or a class
}

// next moves to the next row that holds anything.
func (s *scanner) next() bool {
	s.afterBlank, s.comment = false, 0
	for s.pos < len(s.text) && s.meter.Spend(32) {
		s.start = s.pos
		s.line = s.nextLine()
		if at := s.commentText(); at > 0 {
			s.comment = at
			s.comments++
			s.skipLine()
			continue
		}
		s.split()
		s.skipLine()
		if s.edge > 0 && s.filled > s.edge && s.field(s.edge) == "" {
			s.dropNote(s.edge)
		}
		if s.filled > 0 && !s.isRule() {
			return !s.meter.Stopped()
		}
		s.afterBlank = true
	}
	return false
}

// nextLine returns the number, in the file, of the line that starts at pos.
func (s *scanner) nextLine() int {
	if s.passed < len(s.origins) {
		return int(s.origins[s.passed])
	}
	return s.passed + 1
}

// dropNote takes the cells from column on out of the present row.
func (s *scanner) dropNote(column int) {
	var note []string
	for j := column; j < s.filled; j++ {
		if text := s.field(j); text != "" {
			note = append(note, text)
			s.valuesBeside = s.valuesBeside || hasDigit(text) || terms.Sign(text) != 0
		}
	}
	s.beside.add(s.line, strings.Join(note, " "))
	s.cells = s.cells[:column]
	s.filled = column
	for s.filled > 0 && s.field(s.filled-1) == "" {
		s.filled--
	}
}

// field returns the text of cell j of the present row, or "" if it has none.
func (s *scanner) field(j int) string {
	if j >= len(s.cells) {
		return ""
	}
	return s.cells[j].in(s.text)
}

// row returns the present row as it is written.
func (s *scanner) row() string { return s.text[s.start:s.pos] }

// restHas reports whether b occurs in the text still to be read.
func (s *scanner) restHas(b byte) bool {
	rest := s.text[s.pos:]
	for from, to := range s.meter.Blocks(len(rest), 1) {
		if strings.IndexByte(rest[from:to], b) >= 0 {
			return true
		}
	}
	return false
}

// isRule reports whether the row is only a line drawn across the table.
func (s *scanner) isRule() bool {
	row := s.row()
	return !isDigit(rune(row[0])) && strings.Trim(row, "-=_+|: \t\r\n") == "" &&
		(strings.Contains(row, "---") || strings.Contains(row, "==="))
}

// commentText returns where the text of a comment line starts, or 0 for another line.
func (s *scanner) commentText() int {
	line := s.text[s.pos:]
	for line != "" && (line[0] == ' ' || line[0] == '\t') {
		line = line[1:]
	}
	if line == "" || line[0] != '#' && line[0] != '%' && !strings.HasPrefix(line, "//") || beginsWithSheetError(line) {
		return 0
	}
	rest := strings.TrimLeft(line, line[:1])
	if rest != "" && rest[0] == s.dialect[0] && !s.dialect.spaced() {
		// This is a column named #, or a spreadsheet's #### for a number too wide.
		return 0
	}
	return len(s.text) - len(rest)
}

// skipLine moves past the next line end.
func (s *scanner) skipLine() {
	text, i := s.text, s.pos
	for i < len(text) && text[i] != '\n' && text[i] != '\r' {
		i = skipOrdinary(text, i+1)
	}
	s.meter.Spend(i - s.pos)
	if strings.HasPrefix(text[i:], "\r\n") {
		i++
	}
	s.pos = min(i+1, len(text))
	s.passed++
}

// split reads cells up to the end of the line.
func (s *scanner) split() {
	s.cells, s.filled = s.cells[:0], 0
	spaced := s.dialect.spaced()
	for len(s.cells) <= dataset.MaxValues+1 {
		from := s.pos
		s.skipSpace(spaced)
		if spaced && s.atLineEnd(s.pos) {
			return
		}
		if spaced && s.atRemark() {
			s.comments++
			return
		}
		c := s.cell()
		s.cells = append(s.cells, c)
		if c.in(s.text) != "" {
			s.filled = len(s.cells)
		}
		if !s.meter.Spend(4*(s.pos-from+4)) || s.atLineEnd(s.pos) {
			return
		}
		s.pos += s.separator(s.pos)
	}
}

func (s *scanner) atLineEnd(i int) bool {
	return i == len(s.text) || s.text[i] == '\n' || s.text[i] == '\r'
}

// atRemark reports whether a comment at the end of a row begins here.
func (s *scanner) atRemark() bool {
	return s.text[s.pos] == '#' && (s.atLineEnd(s.pos+1) || s.text[s.pos+1] == ' ')
}

// skipSpace moves to the start of a cell.
func (s *scanner) skipSpace(separatorsToo bool) {
	for !s.atLineEnd(s.pos) && !ordinary[s.text[s.pos]] {
		r, size := utf8.DecodeRuneInString(s.text[s.pos:])
		if separates := s.separator(s.pos) > 0; separates && !separatorsToo || !separates && !isSpace(r) {
			return
		}
		s.pos += size
	}
}

// ordinary marks most of the bytes that neither separate nor pad cells.
var ordinary = func() (table [256]bool) {
	for b := ',' + 1; b < '|'; b++ {
		table[b] = b != ';'
	}
	return table
}()

// skipOrdinary returns the first place, from i on, that holds no ordinary byte.
func skipOrdinary(text string, i int) int {
	for i < len(text) && ordinary[text[i]] {
		i++
	}
	return i
}

func isSpace(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b' }

// separator returns the length of the separator at i, or 0 if there is none.
func (s *scanner) separator(i int) int {
	if s.text[i] == s.dialect[0] {
		return 1
	}
	r, size := utf8.DecodeRuneInString(s.text[i:])
	if s.dialect.spaced() && unicode.IsSpace(r) {
		if size > 1 && r != '\u3000' && s.groupsThousands(i, size) {
			return 0
		}
		return size
	}
	if r != utf8.RuneError && strings.ContainsRune(string(s.dialect), r) {
		return size
	}
	return 0
}

// groupsThousands reports whether the character at i is after a digit and before exactly three.
func (s *scanner) groupsThousands(i, size int) bool {
	after := s.text[i+size : min(i+size+4, len(s.text))]
	return i > 0 && isDigit(rune(s.text[i-1])) && len(after)-len(strings.TrimLeft(after, "0123456789")) == 3
}

// cell reads up to the next separator.
func (s *scanner) cell() cell {
	text, start, closing := s.text, s.pos, 0
	if start < len(text) && text[start] == '"' {
		closing = s.closingQuote()
	}
	i := skipOrdinary(text, max(start, closing))
	for !s.atLineEnd(i) && s.separator(i) == 0 {
		i = skipOrdinary(text, i+1)
	}
	s.pos = i
	if i > start && !ordinary[text[i-1]] {
		i = start + len(strings.TrimRightFunc(text[start:i], func(r rune) bool {
			return isSpace(r) || s.dialect == spaces && (r == ',' || r == ';')
		}))
	}
	switch {
	case closing > 0 && closing == i-1:
		inner := strings.TrimLeftFunc(text[start+1:closing], isSpace)
		start = closing - len(inner)
		if !strings.HasPrefix(inner, literalMark) {
			inner = strings.TrimRightFunc(inner, isSpace)
		}
		return textCell(start, start+len(inner)) | quotedFlag
	case i-start >= 2 && text[start] == '\'' && text[i-1] == '\'':
		return textCell(start+1, i-1)
	}
	return textCell(start, i)
}

// closingQuote returns where the quote at pos is closed, or 0 if it is a stray one.
func (s *scanner) closingQuote() int {
	i := s.pos + 1
	for {
		next := strings.IndexByte(s.text[i:], '"')
		if next < 0 {
			return 0
		}
		i += next + 1
		if i == len(s.text) || s.text[i] != '"' {
			break
		}
		i++
	}
	inner := s.text[s.pos:i]
	breaks := max(strings.Count(inner, "\n"), strings.Count(inner, "\r"))
	if breaks > 0 {
		if !s.atLineEnd(i) && s.separator(i) == 0 {
			return 0
		}
		s.passed += breaks
		if s.multiLine == 0 {
			s.multiLine = s.line
		}
	}
	return i - 1
}

// splitAt returns a scanner on the one row that starts at pos.
func (s *scanner) splitAt(pos int, d dialect) *scanner {
	other := &scanner{meter: s.meter, text: s.text, dialect: d, pos: pos, start: pos}
	other.split()
	return other
}
