package sample

import (
	"math"
	"math/rand/v2"
	"slices"
)

// A Document is a sparse point of about length 1, as the words of a news story make it.
type Document struct {
	Words  []int // features that are not 0, ascending and counted from 0
	Values []float64
	Label  int8
}

// Documents returns n points of about so many words out of dim, a few of them common and
// most rare. A random plane labels them, with none very near it.
func Documents(n, dim, words int, seed uint64) []Document {
	random := rand.New(rand.NewPCG(seed, 11))
	f := make([]float64, dim)
	for j := range f {
		f[j] = random.NormFloat64()
	}
	var documents []Document
	for len(documents) < n {
		var d Document
		for range words {
			d.Words = append(d.Words, int(float64(dim)*math.Pow(random.Float64(), 4)))
		}
		slices.Sort(d.Words)
		d.Words = slices.Compact(d.Words)
		score := 0.0
		for _, j := range d.Words {
			v := (0.5 + random.Float64()) / math.Sqrt(float64(len(d.Words)))
			d.Values = append(d.Values, v)
			score += f[j] * v
		}
		if math.Abs(score) > 0.1 {
			d.Label = int8(math.Copysign(1, score))
			documents = append(documents, d)
		}
	}
	return documents
}
