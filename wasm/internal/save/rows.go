package save

import (
	"bufio"
	"math"
	"strconv"
	"strings"

	"plaviz/engine"
)

const (
	// sliceBytes is how much text is handled between reports of progress.
	sliceBytes = 8 << 10
	// zerosPerByte is how many zeros are counted in the time that a byte is written.
	zerosPerByte = 32
	shortestRow  = len("+ 0\n")
)

// writePoints writes a line for each point.
func writePoints(out *bufio.Writer, points engine.Points, progress engine.Progress) error {
	var line []byte
	work := 0
	for i := range points.Len() {
		line = appendRow(line[:0], points.X(i), points.Y(i))
		if _, err := out.Write(line); err != nil {
			return err
		}
		work += len(line) + points.Dim()/zerosPerByte
		if work > sliceBytes {
			work = 0
			if err := progress.Report(float64(i) / float64(points.Len())); err != nil {
				return err
			}
		}
	}
	return nil
}

// appendRow appends + or -, and then the shortest decimals that give back the same bits.
// "z5" stands for five zeros, which keeps sparse data small.
func appendRow(line []byte, x []float64, y int) []byte {
	if y > 0 {
		line = append(line, '+')
	} else {
		line = append(line, '-')
	}
	for len(x) > 0 {
		line = append(line, ' ')
		zeros := leadingZeros(x)
		if zeros > 1 {
			line = append(line, 'z')
			line = strconv.AppendInt(line, int64(zeros), 10)
			x = x[zeros:]
		} else {
			line = strconv.AppendFloat(line, x[0], 'g', -1, 64)
			x = x[1:]
		}
	}
	return append(line, '\n')
}

// leadingZeros does not count −0, whose sign must be written.
func leadingZeros(x []float64) int {
	for i, v := range x {
		if math.Float64bits(v) != 0 {
			return i
		}
	}
	return len(x)
}

// readPoints reads the first n lines of text.
func readPoints(text string, n, dim int, progress engine.Progress) (points engine.Points, rest string, err error) {
	if len(text) < shortestRow*n {
		return points, "", errDamaged
	}
	x, y := make([]float64, n*dim), make([]int8, n)
	work := 0
	for i := range n {
		var line string
		line, text = cutLine(text)
		label, values, _ := strings.Cut(line, " ")
		switch label { // any other leaves a 0, which NewPoints refuses
		case "+":
			y[i] = 1
		case "-":
			y[i] = -1
		}
		if !readValues(x[i*dim:(i+1)*dim], values) {
			return points, "", errDamaged
		}
		work += len(line)
		if work > sliceBytes {
			work = 0
			if err := progress.Report(float64(i) / float64(n)); err != nil {
				return points, "", err
			}
		}
	}
	points, err = engine.NewPoints(dim, x, y)
	if err != nil {
		return points, "", errDamaged
	}
	return points, text, nil
}

// readValues fills x, which is all zeros, and reports whether text holds exactly that many values.
func readValues(x []float64, text string) bool {
	for word := range strings.SplitSeq(text, " ") {
		var err error
		count := 1
		zeros, isRun := strings.CutPrefix(word, "z")
		if isRun {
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
