package save

import (
	"bufio"
	"cmp"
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

// writePoints writes a line for each point: + or -, and then the shortest decimals that give back the same bits.
// "z5" stands for five zeros, which keeps sparse data small.
func writePoints(out *bufio.Writer, points engine.Points, progress engine.Progress) error {
	var text []byte
	flush := func(i int) error {
		_, err := out.Write(text)
		text = text[:0]
		return cmp.Or(err, progress.Report(float64(i)/float64(points.Len())))
	}
	for i := range points.Len() {
		if points.Y(i) > 0 {
			text = append(text, '+')
		} else {
			text = append(text, '-')
		}
		written := 0
		for j, v := range points.Values(i) {
			// The sign of −0 must be written.
			if math.Float64bits(v) != 0 {
				text = append(appendZeros(text, j-written), ' ')
				text = strconv.AppendFloat(text, v, 'g', -1, 64)
				written = j + 1
			}
			if len(text) > sliceBytes { // also within a line, which may have a million values
				if err := flush(i); err != nil {
					return err
				}
			}
		}
		text = append(appendZeros(text, points.Dim()-written), '\n')
	}
	_, err := out.Write(text)
	return err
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
