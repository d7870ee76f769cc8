package dataset

import (
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"plaviz/engine"
)

// WriteCSV writes the points so that [Open] gives them back bit for bit: the
// features, then the label as 1 or -1, under a header if the features have names.
func WriteCSV(w io.Writer, d Data, progress engine.Progress) error {
	m := &meter{progress: progress}
	buffer := appendHeader(nil, d)
	for i := range d.Points.Len() {
		m.done = float64(i) / float64(d.Points.Len())
		for _, v := range d.Points.X(i) {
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

func appendHeader(dst []byte, d Data) []byte {
	if len(d.Features) == 0 {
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
		}
		if needsLiteralMark(name) {
			name = literalMark + name
		}
		dst = append(dst, `"`+strings.ReplaceAll(name, `"`, `""`)+`",`...)
	}
	return append(dst, "label\n"...)
}

func needsLiteralMark(name string) bool {
	first, _ := utf8.DecodeRuneInString(name)
	return !unicode.IsLetter(first) || labelRank(name) > 0 || namesRowNumbers(name) || isMissing(name) ||
		name != oneLine(strings.TrimFunc(name, isSpace))
}
