package save

import (
	"bufio"
	"math"
	"strconv"
	"strings"

	"plaviz/engine"
)

// sliceBytes is how much text is handled between reports of progress.
const sliceBytes = 8 << 10

// writeRows writes a line for each point: + or -, then the shortest decimals that
// give back the same bits. "z5" stands for five zeros, which keeps sparse data small.
func writeRows(out *bufio.Writer, points engine.Points, progress engine.Progress) error {
	var line []byte
	work := 0
	for i := range points.Len() {
		line = append(line[:0], "- +"[points.Y(i)+1])
		x := points.X(i)
		for j := 0; j < len(x); {
			zeros := 0
			for j+zeros < len(x) && math.Float64bits(x[j+zeros]) == 0 {
				zeros++
			}
			if zeros > 1 {
				line = strconv.AppendInt(append(line, " z"...), int64(zeros), 10)
			} else {
				line = strconv.AppendFloat(append(line, ' '), x[j], 'g', -1, 64)
			}
			j += max(zeros, 1)
		}
		line = append(line, '\n')
		if _, err := out.Write(line); err != nil {
			return err
		}
		if work += len(line) + len(x)/32; work > sliceBytes {
			work = 0
			if err := progress.Report(float64(i) / float64(points.Len())); err != nil {
				return err
			}
		}
	}
	return nil
}

func readRows(text string, n, dim int, progress engine.Progress) (points engine.Points, rest string, err error) {
	if len(text) < 4*n {
		return points, "", errDamaged
	}
	x, y := make([]float64, n*dim), make([]int8, n)
	work := 0
	for i := range n {
		var line string
		line, text = cutLine(text)
		label, values, _ := strings.Cut(line, " ")
		switch label {
		case "+":
			y[i] = 1
		case "-":
			y[i] = -1
		}
		if !readValues(x[i*dim:(i+1)*dim], values) {
			return points, "", errDamaged
		}
		if work += len(line); work > sliceBytes {
			work = 0
			if err := progress.Report(float64(i) / float64(n)); err != nil {
				return points, "", err
			}
		}
	}
	if points, err = engine.NewPoints(dim, x, y); err != nil {
		return points, "", errDamaged
	}
	return points, text, nil
}

// readValues fills x, which is all zeros, and reports whether text holds exactly that many values.
func readValues(x []float64, text string) bool {
	for word := range strings.SplitSeq(text, " ") {
		var err error
		count := 1
		if zeros, isRun := strings.CutPrefix(word, "z"); isRun {
			count, err = strconv.Atoi(zeros)
		} else if len(x) > 0 {
			x[0], err = strconv.ParseFloat(word, 64)
		}
		if err != nil || count < 1 || count > len(x) {
			return false
		}
		x = x[count:]
	}
	return len(x) == 0
}
