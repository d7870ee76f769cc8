package table

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/engine/internal/work"
	"plaviz/engine/table/internal/terms"
)

// FitsCSV reports whether [Open] would take the points with all their zeros written out. If not, they need [WriteLIBSVM].
func FitsCSV(points engine.Points) bool {
	const longestValue = len("-1.2345678901234567e-100,")
	return points.FitsDense() && (points.Dim()+1)*longestValue <= maxLineBytes
}

// WriteCSV writes the points so that [Open] gives them back bit for bit: the
// features, then the label as 1 or -1, under a header if the features have names.
func WriteCSV(w io.Writer, d dataset.Data, progress engine.Progress) error {
	m := work.NewMeter(progress)
	out := bufio.NewWriter(w)
	out.WriteString(csvHeader(d))
	for i, x := range d.Points.All() {
		m.Done = float64(i) / float64(d.Points.Len())
		for _, v := range x {
			out.WriteString(formatNumber(v))
			out.WriteByte(',')
			if !m.Spend(128) {
				return engine.ErrCanceled
			}
		}
		// The writer keeps its first error, so one check for each row is enough.
		if _, err := out.WriteString(strconv.Itoa(int(d.Points.Y(i))) + "\n"); err != nil {
			return err
		}
	}
	return out.Flush()
}

// csvHeader returns the first line of a CSV, or "" if it needs none.
func csvHeader(d dataset.Data) string {
	mistakable := mistakableFeatures(d)
	if len(d.Features) == 0 && !slices.Contains(mistakable, true) {
		return ""
	}
	var line strings.Builder
	if strings.ContainsFunc(strings.Join(d.Features, ""), func(r rune) bool { return r > unicode.MaxASCII }) {
		// Without this mark, Excel does not read UTF-8.
		line.WriteString("\ufeff")
	}
	for j := range d.Points.Dim() {
		name := ""
		if j < len(d.Features) {
			name = d.Features[j]
		} else if len(d.Features) == 0 {
			name = "x" + strconv.Itoa(j+1)
		}
		if needsLiteralMark(name) || mistakable[j] && !isCoordinate(name) {
			name = literalMark + name
		}
		line.WriteString(quote(name) + ",")
	}
	return line.String() + "label\n"
}

func quote(text string) string { return `"` + strings.ReplaceAll(text, `"`, `""`) + `"` }

// mistakableFeatures says of each feature whether the reader would take it for an identifier or for x0, unless the header protects it.
func mistakableFeatures(d dataset.Data) []bool {
	columns := make([][]float64, d.Points.Dim())
	for i := range min(d.Points.Len(), judgedValues) {
		for j, v := range d.Points.X(i) {
			columns[j] = append(columns[j], v)
		}
	}
	mistakable := make([]bool, len(columns))
	for j, values := range columns {
		named := j < len(d.Features) && d.Features[j] != ""
		atEnd := j == 0 || j == len(columns)-1
		areOnes := len(values) > 1 && slices.Min(values) == 1 && slices.Max(values) == 1
		mistakable[j] = len(columns) > 1 && (suspectValues(values, named, j == 0) == likely || areOnes && atEnd && !named)
	}
	return mistakable
}

// TextCell returns a user's text as a cell of a CSV, which a spreadsheet takes neither for a formula nor for a number.
func TextCell(text string) string {
	if text != "" && !beginsWithLetter(text) {
		text = literalMark + text
	}
	return quote(text)
}

func beginsWithLetter(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLetter(first)
}

func needsLiteralMark(name string) bool {
	return !beginsWithLetter(name) || terms.LabelRank(name) > 0 || namesRowNumbers(name) || isMissing(name) || constantName.MatchString(name) ||
		name != oneLine(strings.TrimFunc(name, isSpace))
}

// WriteLIBSVM writes the points in LIBSVM's format, which leaves out the zeros. [Open] gives them back bit for bit.
func WriteLIBSVM(w io.Writer, points engine.Points, progress engine.Progress) error {
	out := bufio.NewWriter(w)
	for i := range points.Len() {
		fmt.Fprint(out, points.Y(i))
		last := 0
		for j, v := range points.Values(i) {
			last = j + 1
			fmt.Fprintf(out, " %d:%v", last, v)
		}
		if i == 0 && last < points.Dim() {
			// The largest index is all that tells the number of features.
			fmt.Fprintf(out, " %d:0", points.Dim())
		}
		if err := cmp.Or(out.WriteByte('\n'), progress.Report(float64(i)/float64(points.Len()))); err != nil {
			return err
		}
	}
	return out.Flush()
}
