package engine

// This file is PLA and Pocket as a lecture writes them. There is at least one point, each x
// has x0 in front, each y is +1 or −1, and w·x = 0 is a mistake. A [Run] with the default
// settings makes the same corrections, bit for bit, but in less time and memory.

// LecturePLA starts from w = 0, visits the points in turn and corrects each mistake, until
// no mistake is left or limit corrections are made. It returns w_0, w_1 and so on.
func LecturePLA(x [][]float64, y []float64, limit int) (steps [][]float64) {
	w := make([]float64, len(x[0]))
	steps = append(steps, w)
	for n := 0; len(steps) <= limit && countMistakes(w, x, y) > 0; n = (n + 1) % len(x) {
		if y[n]*Dot(w, x[n]) <= 0 {
			w = corrected(w, x[n], y[n])
			steps = append(steps, w)
		}
	}
	return steps
}

// LecturePocket runs PLA, and keeps the first weights that make the fewest mistakes.
func LecturePocket(x [][]float64, y []float64, limit int) (pocket []float64) {
	for _, w := range LecturePLA(x, y, limit) {
		if pocket == nil || countMistakes(w, x, y) < countMistakes(pocket, x, y) {
			pocket = w
		}
	}
	return pocket
}

// corrected returns w + y·x.
func corrected(w, x []float64, y float64) []float64 {
	next := make([]float64, len(w))
	for j := range w {
		next[j] = w[j] + y*x[j]
	}
	return next
}

// countMistakes counts the points with sign(w·x) ≠ y.
func countMistakes(w []float64, x [][]float64, y []float64) (count int) {
	for n := range x {
		if y[n]*Dot(w, x[n]) <= 0 {
			count++
		}
	}
	return count
}
