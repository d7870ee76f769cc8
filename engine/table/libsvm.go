package table

import (
	"bufio"
	"io"
	"strconv"

	"plaviz/engine"
)

// WriteLIBSVM writes the points in LIBSVM's format, which leaves out the zeros. [Open] gives them back bit for bit.
func WriteLIBSVM(w io.Writer, points engine.Points, progress engine.Progress) error {
	out := bufio.NewWriter(w)
	for i := range points.Len() {
		line := strconv.AppendInt(out.AvailableBuffer(), int64(points.Y(i)), 10)
		last := 0
		for j, v := range points.Values(i) {
			last = j + 1
			line = appendPair(line, last, v)
		}
		if i == 0 && last < points.Dim() {
			// The largest index is all that tells the number of features.
			line = appendPair(line, points.Dim(), 0)
		}
		if _, err := out.Write(append(line, '\n')); err != nil {
			return err
		}
		if err := progress.Report(float64(i) / float64(points.Len())); err != nil {
			return err
		}
	}
	return out.Flush()
}

func appendPair(line []byte, index int, v float64) []byte {
	line = strconv.AppendInt(append(line, ' '), int64(index), 10)
	return strconv.AppendFloat(append(line, ':'), v, 'g', -1, 64)
}
