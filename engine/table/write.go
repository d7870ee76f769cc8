package table

import (
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"plaviz/engine"
	"plaviz/engine/dataset"
)

// FitsCSV reports whether [Open] would take the points with all their zeros written out. If not, they need [WriteLIBSVM].
func FitsCSV(points engine.Points) bool {
	const longestValue = len("-1.2345678901234567e-100,")
	return points.FitsDense() && (points.Dim()+1)*longestValue <= maxLineBytes
}

// WriteCSV writes the points so that [Open] gives them back bit for bit: the
// features, then the label as 1 or -1, under a header if the features have names.
func WriteCSV(w io.Writer, d dataset.Data, progress engine.Progress) error {
	m := &meter{progress: progress}
	buffer := appendHeader(nil, d)
	for i, x := range d.Points.All() {
		m.done = float64(i) / float64(d.Points.Len())
		for _, v := range x {
			buffer = append(appendNumber(buffer, v), ',')
			if !m.spend(32) {
				return m.err
			}
		}
		if d.Points.Y(i) < 0 {
			buffer = append(buffer, '-')
		}
		buffer = append(buffer, "1\n"...)
		if len(buffer) >= 1<<15 {
			if _, err := w.Write(buffer); err != nil {
				return err
			}
			buffer = buffer[:0]
		}
	}
	_, err := w.Write(buffer)
	return err
}

func appendHeader(dst []byte, d dataset.Data) []byte {
	mistakable := mayPassForIdentifier(d)
	if len(d.Features) == 0 && !mistakable {
		return dst
	}
	if strings.ContainsFunc(strings.Join(d.Features, ""), func(r rune) bool { return r > unicode.MaxASCII }) {
		// Without this mark, Excel does not read UTF-8.
		dst = append(dst, "\ufeff"...)
	}
	for j := range d.Points.Dim() {
		name := ""
		if j < len(d.Features) {
			name = d.Features[j]
		} else if len(d.Features) == 0 {
			name = "x" + strconv.Itoa(j+1)
		}
		if needsLiteralMark(name) || j == 0 && mistakable && !isCoordinate(name) {
			name = literalMark + name
		}
		dst = append(dst, `"`+strings.ReplaceAll(name, `"`, `""`)+`",`...)
	}
	return append(dst, "label\n"...)
}

// mayPassForIdentifier reports whether the reader would leave out the first feature, unless the header protects it.
func mayPassForIdentifier(d dataset.Data) bool {
	values := make([]float64, min(d.Points.Len(), judgedValues))
	for i := range values {
		values[i] = d.Points.X(i)[0]
	}
	return d.Points.Dim() > 1 && suspectValues(values, len(d.Features) > 0) == likely
}

func needsLiteralMark(name string) bool {
	first, _ := utf8.DecodeRuneInString(name)
	return !unicode.IsLetter(first) || labelRank(name) > 0 || namesRowNumbers(name) || isMissing(name) ||
		name != oneLine(strings.TrimFunc(name, isSpace))
}
