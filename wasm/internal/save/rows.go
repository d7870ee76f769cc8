package save

import (
	"bufio"
	"math"
	"strconv"
	"strings"

	"plaviz/engine"
	"plaviz/engine/dataset"
)

const (
	// sliceBytes is how much text is handled between reports of progress.
	sliceBytes  = 8 << 10
	shortestRow = len("+ 0\n")
)

// A pacer reports progress once in sliceBytes of text, as a report for each short line would take longer than the line.
type pacer struct {
	progress engine.Progress
	bytes    int // handled since the last report
}

func (p *pacer) advance(bytes int, done float64) error {
	p.bytes += bytes
	if p.bytes <= sliceBytes {
		return nil
	}
	p.bytes = 0
	return p.progress.Report(done)
}

// writePoints writes a line for each point.
func writePoints(out *bufio.Writer, points engine.Points, progress engine.Progress) (err error) {
	var line []byte
	pace := pacer{progress: progress}
	for i := range points.Len() {
		line, err = appendRow(line[:0], points, i, &pace)
		if err != nil {
			return err
		}
		if _, err := out.Write(line); err != nil {
			return err
		}
	}
	return nil
}

// appendRow appends + or -, and then the shortest decimals that give back the same bits.
// "z5" stands for five zeros, which keeps sparse data small. It reports progress as it goes, since a row may have a million values.
func appendRow(line []byte, points engine.Points, i int, pace *pacer) ([]byte, error) {
	if points.Y(i) > 0 {
		line = append(line, '+')
	} else {
		line = append(line, '-')
	}
	written, done := 0, float64(i)/float64(points.Len())
	for j, v := range points.Values(i) {
		if math.Float64bits(v) == 0 { // the sign of −0 must be written
			continue
		}
		before := len(line)
		line = append(appendZeros(line, j-written), ' ')
		line = strconv.AppendFloat(line, v, 'g', -1, 64)
		written = j + 1
		if err := pace.advance(len(line)-before, done); err != nil {
			return nil, err
		}
	}
	return append(appendZeros(line, points.Dim()-written), '\n'), pace.advance(shortestRow, done)
}

func appendZeros(line []byte, count int) []byte {
	switch count {
	case 0:
		return line
	case 1:
		return append(line, " 0"...)
	}
	return strconv.AppendInt(append(line, " z"...), int64(count), 10)
}

// readPoints reads the first n lines of text.
func readPoints(text string, n, dim int, progress engine.Progress) (points engine.Points, rest string, err error) {
	if len(text) < shortestRow*n {
		return points, "", errDamaged
	}
	stored, err := valuesToStore(text, n, dim, progress)
	if err != nil {
		return points, "", err
	}
	builder := engine.NewBuilder(dim, n, stored)
	pace := pacer{progress: progress}
	for i := range n {
		var line string
		line, text = cutLine(text)
		label, values, _ := strings.Cut(line, " ")
		if !readValues(builder, dim, values) {
			return points, "", errDamaged
		}
		switch label {
		case "+":
			builder.Add(+1)
		case "-":
			builder.Add(-1)
		default:
			return points, "", errDamaged
		}
		if err := pace.advance(len(line), float64(i)/float64(n)); err != nil {
			return points, "", err
		}
	}
	points, err = builder.Points()
	if err != nil {
		return points, "", errDamaged
	}
	return points, text, nil
}

// valuesToStore returns how many values of the first n lines are not zero, or a little more.
func valuesToStore(text string, n, dim int, progress engine.Progress) (int, error) {
	// A text that is long enough to spell out every value is not worth counting, as its points take little more memory.
	if n <= dataset.MaxValues/dim && len(text) >= len(" 0")*n*dim {
		return n * dim, nil
	}
	count := 0
	pace := pacer{progress: progress}
	for range n {
		var line string
		line, text = cutLine(text)
		for word := range strings.SplitSeq(line, " ") {
			if word != "0" && word != "+" && word != "-" && !strings.HasPrefix(word, "z") {
				count++
			}
		}
		if count > dataset.MaxValues {
			return 0, errDamaged
		}
		if err := pace.advance(len(line), 0); err != nil {
			return 0, err
		}
	}
	return count, nil
}

// readValues sets the features of the builder's next point, and reports whether text holds exactly dim of them.
func readValues(builder *engine.Builder, dim int, text string) bool {
	j := 0
	for word := range strings.SplitSeq(text, " ") {
		var err error
		var v float64
		count := 1
		zeros, isRun := strings.CutPrefix(word, "z")
		if isRun {
			count, err = strconv.Atoi(zeros)
		} else {
			v, err = strconv.ParseFloat(word, 64)
		}
		if err != nil || count < 1 || count > dim-j {
			return false
		}
		builder.Set(j, v)
		j += count
	}
	return j == dim
}
