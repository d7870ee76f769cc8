package table

import (
	"strings"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/engine/internal/work"
)

// MaxBytes is the size of the largest file. It has room for the generator's largest cloud as CSV.
const MaxBytes = 250_000_000

// These are the limits of one line. The first lines are split under every dialect,
// and a column takes far more memory than a cell does.
const (
	maxLineBytes  = 10_000_000
	maxLineValues = 1_000_000
)

func errTooBig() error {
	return refuse("too-big", "the file is larger than %v MB; open a part of it", MaxBytes/1_000_000)
}

func checkSize(rows, features int) error {
	if rows > dataset.MaxRows {
		return refuse("too-many-rows", "the file has more than %v rows; open a part of it", dataset.MaxRows)
	}
	if int64(rows)*int64(features) > dataset.MaxValues {
		return refuse("too-many-values", "%v rows of %v features are more than %v values; open fewer rows or features", rows, features, dataset.MaxValues)
	}
	return nil
}

// checkLines refuses a line that is too long, before any is split into cells.
func checkLines(text string, m *work.Meter) error {
	// A line with too many values has at least maxLineValues bytes. So the search
	// jumps that far ahead, and only looks closer if it passed no line end.
	for start := 0; start+maxLineValues <= len(text); {
		lastEnd := strings.LastIndexAny(text[start:start+maxLineValues], "\r\n")
		if lastEnd >= 0 {
			start += lastEnd + 1
			continue
		}
		line := firstLineOf(text[start:])
		values := countValues(line, m)
		if m.Stopped() {
			return engine.ErrCanceled
		}
		if err := checkSize(1, values-1); err != nil {
			return err
		}
		if len(line) > maxLineBytes || values > maxLineValues {
			number := 1 + max(strings.Count(text[:start], "\n"), strings.Count(text[:start], "\r"))
			return refuse("long-line", "line %v has more than %v values or %v MB; each point needs a line of its own",
				number, maxLineValues, maxLineBytes/1_000_000)
		}
		start += len(line)
	}
	return nil
}

func firstLineOf(text string) string {
	end := strings.IndexAny(text, "\r\n")
	if end < 0 {
		return text
	}
	return text[:end]
}

// countValues returns the number of values in a line, under its commonest separator.
func countValues(line string, m *work.Meter) int {
	var counts [256]int // of each byte, except that a run of spaces counts once
	previous := byte(' ')
	for from, to := range m.Blocks(len(line), 1) {
		for _, b := range []byte(line[from:to]) {
			if b != ' ' || previous != ' ' {
				counts[b]++
			}
			previous = b
		}
	}
	// A separator at the end of the line begins no value.
	counts[previous]--
	return 1 + max(counts[','], counts[';'], counts['\t'], counts['|'], counts[' '])
}

// countRows counts the lines that hold a digit and are not comments, without
// splitting them. A last line such as "Made in 2024" does not break the limit.
// It stops at most, unless that is 0.
func countRows(s scanner, most int) int {
	rows := 0
	for s.pos < len(s.text) && rows <= dataset.MaxRows && (most == 0 || rows < most) && s.meter.Spend(16) {
		start, isComment := s.pos, s.commentText() > 0
		s.skipLine()
		line := s.text[start:s.pos]
		if isComment || !hasDigit(line) {
			continue
		}
		if rows == dataset.MaxRows && len(s.text)-start < sampleBytes {
			numbers, words := countTokens(line, nil)
			if words > numbers {
				continue
			}
		}
		rows++
	}
	return rows
}
