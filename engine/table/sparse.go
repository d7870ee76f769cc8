package table

import (
	"slices"
	"strconv"
	"strings"

	"plaviz/engine/dataset"
)

// sparse is the features of a table in LIBSVM's format. They stay in the text until they are chosen.
type sparse struct {
	starts    []int32 // where each row is in the text
	largest   int     // the largest index
	pairs     int     // number of values in all rows
	zeroBased bool    // index 0 occurs, as scikit-learn writes it
}

// firstIndex is the index that column 1 stands for.
func firstIndex(zeroBased bool) int {
	if zeroBased {
		return 0
	}
	return 1
}

func (p *sparse) features() int { return p.largest + 1 - firstIndex(p.zeroBased) }

// splitPair splits index:value. An index beyond every limit comes back as just beyond them.
func splitPair(text string) (index int, value string, ok bool) {
	digits, value, ok := strings.Cut(text, ":")
	if !ok || digits == "" || strings.Trim(digits, "0123456789") != "" {
		return 0, "", false
	}
	// The only error here is a number too large, for which ParseInt returns the largest it can.
	n, _ := strconv.ParseInt(digits, 10, 64)
	return int(min(n, 1<<30)), value, true
}

// keepPairs takes out of the present row what LIBSVM's format has besides the label and the features: a query's number, and all after a #.
func keepPairs(s *scanner) {
	if strings.HasPrefix(s.field(1), "qid:") {
		s.cells = slices.Delete(s.cells, 1, 2)
		s.filled--
	}
	for j := range s.filled {
		if at := strings.IndexByte(s.field(j), '#'); at >= 0 && j+at > 0 {
			s.cells[j] = s.cells[j].prefix(at)
			s.filled = j + min(at, 1)
			s.cells = s.cells[:s.filled]
			s.comments++
			return
		}
	}
}

// isSparse reports whether most of the first rows are a label and then pairs.
func isSparse(s scanner) bool {
	with, without := 0, 0
	for seen := 0; seen < 20 && s.next(); {
		if !hasDigit(s.row()) {
			continue
		}
		seen++
		keepPairs(&s)
		pairs := 0
		for j := 1; j < s.filled && s.meter.Spend(32); j++ {
			_, value, ok := splitPair(s.field(j))
			if ok && kindOf(value) == number && !strings.Contains(value, ",") {
				pairs++
			}
		}
		if 2*pairs >= s.filled && !strings.ContainsAny(s.field(0), ",;") {
			with++
		} else if numbers, _ := countTokens(s.row(), nil); s.filled > 1 && numbers > 0 {
			without++
		}
	}
	return with > without
}

func (t *Table) readSparse(s *scanner) error {
	rows := countRows(*s, t.said.Rows)
	if err := checkSize(rows, 1); err != nil {
		return err
	}
	p := &sparse{}
	t.text, t.sparse, t.columns = s.text, p, make([]column, 1)
	var above, below skipped
	broken := t.broken
	for s.next() && !t.hasAllRows() {
		advance(s.meter, readShare*float64(s.pos)/float64(len(t.text)))
		if t.rejectsNUL(s) {
			broken = t.broken
			continue
		}
		keepPairs(s)
		isData := kindOf(s.field(0)) == number && (s.filled == 1 || kindOf(s.field(1)) != word)
		for j := 0; j < s.filled && !isData; j++ {
			_, _, isData = splitPair(s.field(j))
			isData = isData && (j < 2 || kindOf(s.field(0)) == number)
		}
		switch {
		case isData:
			t.addSparseRow(s)
			broken, below = t.broken, skipped{}
		case len(t.lines)+t.broken.count == 0:
			above.add(s.line, s.row())
		default:
			t.addBadPair(s, 0)
			below.add(s.line, s.row())
		}
		if err := p.checkSize(s); err != nil {
			return err
		}
	}
	t.broken = broken
	if p.features() == 0 || len(t.lines) == 0 {
		if broken.count > 0 {
			return broken.err()
		}
		return errNoRows()
	}
	above.note(&t.notes, "above")
	below.note(&t.notes, "below")
	if p.zeroBased {
		t.notes.add("zero-based")
	}
	return nil
}

// checkSize refuses the file as soon as the row that s has just read takes it past a limit.
func (p *sparse) checkSize(s *scanner) error {
	switch {
	case p.largest > dataset.MaxIndex:
		index, _, _ := strings.Cut(s.field(s.filled-1), ":")
		return refuse("huge-index", "line %v has the index %v, but a file may have at most %v features", s.line, clip(index), dataset.MaxIndex)
	case p.pairs > dataset.MaxValues:
		return refuse("too-many-pairs", "the file has more than %v pairs of index and value; open a part of it", dataset.MaxValues)
	}
	return checkSize(len(p.starts), 1)
}

func (t *Table) addSparseRow(s *scanner) {
	if _, _, isPair := splitPair(s.field(0)); isPair {
		t.broken.addCell(s.line, 0, "")
		return
	}
	last, zeroBased := -1, false
	for j := 1; j < s.filled && s.meter.Spend(96); j++ {
		index, value, ok := splitPair(s.field(j))
		if !ok || index <= last {
			t.addBadPair(s, j)
			return
		}
		if v, grouped, ok := parseNumber(value, '.'); !ok || grouped || !inRange(v) {
			t.broken.addCell(s.line, j, value)
			return
		}
		last, zeroBased = index, zeroBased || index == 0
	}
	label := s.cells[0]
	if v, _, ok := parseNumber(s.field(0), '.'); ok && inRange(v) {
		label = numberCell(v)
	}
	p := t.sparse
	t.cells = append(t.cells, label)
	t.lines = append(t.lines, int32(s.line))
	p.starts = append(p.starts, int32(s.start))
	p.pairs += s.filled - 1
	p.largest = max(p.largest, last)
	p.zeroBased = p.zeroBased || zeroBased
}

func (t *Table) addBadPair(s *scanner, j int) {
	t.broken.add(s.line, "bad-pair", "line %v, column %v: “%v” is not index:value with the indices rising", j+1, clip(s.field(j)))
}

// expand passes set the features of a row that are written. place[k] is 1 +
// where index first+k belongs, or 0. It returns how many indices have no place.
func (p *sparse) expand(set func(j int, v float64), s *scanner, row int, place []int32, first int) (unknown int) {
	s.pos = int(p.starts[row])
	s.split()
	keepPairs(s)
	for j := 1; j < s.filled && s.meter.Spend(96); j++ {
		index, value, _ := splitPair(s.field(j))
		if k := index - first; k < 0 || k >= len(place) {
			unknown++
		} else if place[k] > 0 {
			v, _, _ := parseNumber(value, '.')
			set(int(place[k]-1), v)
		}
	}
	return unknown
}
