package table

import (
	"plaviz/engine/dataset"
	"strings"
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
func checkLines(text string, m *meter) error {
	// A line with too many values has at least maxLineValues bytes. So the search
	// jumps that far ahead, and only looks closer if it passed no line end.
	for start := 0; start+maxLineValues <= len(text); {
		lastEnd := strings.LastIndexAny(text[start:start+maxLineValues], "\r\n")
		if lastEnd >= 0 {
			start += lastEnd + 1
			continue
		}
		line := untilLineEnd(text[start:])
		values := countValues(line, m)
		if m.err != nil {
			return m.err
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

// untilLineEnd returns the first line. Two searches for a byte are much quicker than one for
// either of two. They go piece by piece, since one of the bytes may not occur at all.
func untilLineEnd(text string) string {
	for start := 0; start < len(text); start += reportEvery {
		piece := text[start:min(start+reportEvery, len(text))]
		before, _, _ := strings.Cut(piece, "\n")
		before, _, _ = strings.Cut(before, "\r")
		if len(before) < len(piece) {
			return text[:start+len(before)]
		}
	}
	return text
}

// countValues returns the number of values in a line, under its commonest separator.
func countValues(line string, m *meter) int {
	// This counts each byte, except that a run of spaces counts once.
	var counts [256]int
	previous := byte(' ')
	count := func(b byte) {
		if b != ' ' || previous != ' ' {
			counts[b]++
		}
		previous = b
	}
	// In WebAssembly, a turn of the loop costs more than counting a byte.
	for ; len(line) >= 8 && m.spend(2); line = line[8:] {
		count(line[0])
		count(line[1])
		count(line[2])
		count(line[3])
		count(line[4])
		count(line[5])
		count(line[6])
		count(line[7])
	}
	for i := 0; i < len(line) && m.err == nil; i++ {
		count(line[i])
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
	for s.pos < len(s.text) && rows <= dataset.MaxRows && (most == 0 || rows < most) && s.spend(4) {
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
