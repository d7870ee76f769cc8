package search

import (
	"plaviz/engine/internal/arithmetic"
	"plaviz/engine/internal/rows"
	"plaviz/engine/internal/work"
)

// tuned is the finder with fast paths. It sends each question to the best path that applies,
// and to the scanner if none does. A path is built only once the work done without
// it would have paid for it, so short runs stay cheap.
type tuned struct {
	scanner   *scanner
	shortlist *shortlist // nil if the points do not suit one
	gram      *gram      // nil until it pays
	boxes     *boxes     // nil until they pay

	corrections int // calls of Corrected so far
	counts      int // calls of Count so far
}

const (
	// minShortlistPoints and minBoxedPoints are the smallest N for which those paths are quicker.
	minShortlistPoints, minBoxedPoints = 256, 256
	// maxGramPoints is the largest N for a Gram matrix, which then takes 8 MB.
	maxGramPoints = 1024
	// minGramValues is the fewest values in a row for which a dot product is worth avoiding.
	minGramValues = 8
	// countsPerBoxing is about the number of plain counts that cost as much as making the boxes.
	countsPerBoxing = 64
)

func newTuned(plain textbook) *tuned {
	f := &tuned{scanner: newScanner(plain)}
	// A shortlist reads all of w after each correction, which for sparse rows costs more than it saves.
	if len(plain.order) >= minShortlistPoints && !plain.w.Rows.Sparse() {
		f.shortlist = newShortlist(f.scanner)
	}
	return f
}

func (f *tuned) Next(from int) int {
	if f.gram == nil && f.gramPays() {
		f.gram = newGram(f.scanner)
	}
	switch {
	case f.gram != nil:
		return f.gram.next(from)
	case f.shortlist != nil && f.shortlist.ready():
		return f.shortlist.next(from)
	}
	return f.scanner.find(f.scanner.order, nil, from)
}

func (f *tuned) Count(enough int) int {
	f.counts++
	s := f.scanner
	f.Expect(f.counts, s.meter) // a run that has counted so often is likely to go on
	switch {
	case f.boxes != nil:
		return f.boxes.countUpTo(s.w, enough, s.meter)
	case f.gram != nil:
		return f.gram.count()
	}
	return s.count(enough)
}

func (f *tuned) Corrected(i int) {
	f.corrections++
	switch {
	case f.gram != nil:
		f.gram.corrected(i)
	case f.shortlist != nil:
		f.shortlist.corrected()
	}
}

func (f *tuned) Recount(w *arithmetic.Weights) int {
	if f.boxes != nil {
		return f.boxes.count(w)
	}
	return f.scanner.Recount(w)
}

func (f *tuned) Expect(recounts int, meter *work.Meter) {
	m := f.scanner.rows
	if f.boxes != nil || m.Width() != rows.PlaneWidth || m.Len() < minBoxedPoints || recounts <= countsPerBoxing {
		return
	}
	// A stopped meter gives nil, which must not replace the boxes that another job has finished meanwhile.
	if made := newBoxes(m, meter); made != nil {
		f.boxes = made
	}
}

func (f *tuned) RecountCost() (cost int, quick bool) {
	if f.boxes != nil {
		return f.boxes.cost(), true
	}
	return f.scanner.RecountCost()
}

// gramPays reports whether to build the Gram matrix now.
func (f *tuned) gramPays() bool {
	s, n := f.scanner, len(f.scanner.order)
	if n > maxGramPoints || s.rowCost < minGramValues+rows.Overhead {
		return false
	}
	if s.w.FixedBias() {
		return false // its products are those of whole rows
	}
	// Building it takes N² dot products. A run that has made as many is likely to go on for long enough.
	longRun := s.scored > n*n
	// With it, a step costs N additions and N comparisons. The steps so far must have cost more.
	cheaperSteps := s.scored*s.rowCost > 2*n*f.corrections
	return longRun && cheaperSteps
}
