package table

import (
	"encoding/csv"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"plaviz/engine"
	"plaviz/engine/dataset"
)

func written(t testing.TB, d dataset.Data) string {
	t.Helper()
	var text strings.Builder
	if err := WriteCSV(&text, d, nil); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

// Printing a float64 shows every bit of it, and the sign of zero.
func checkRoundTrip(t *testing.T, d dataset.Data) {
	t.Helper()
	text := written(t, d)
	again, err := Open(text, nil)
	if err != nil || show(again.Points) != show(d.Points) || !slices.Equal(again.Features, d.Features) && !slices.Contains(mistakableFeatures(d), true) {
		t.Fatalf("%.300q opens as %.300s, features %q, %v", text, show(again.Points), again.Features, err)
	}
}

func TestNamesSurviveAndAreNoFormulas(t *testing.T) {
	names := []string{
		"a", "", "id", "Label", "class", "y", "0", "1", "-1", "1,5", "NA", "#", "# a", "=1+1", "@a", "+a", "\t=a", " a ",
		`say "hi"`, "'a'", "a,b;c\td", "two\nlines", "身高", "<html>", "[1,2]", "sep=;", "%PDF-", "1 2:3", "a 1 2 3 4 5", "(cm)",
	}
	for _, d := range []dataset.Data{listed([]float64{0, 1, 1, -1, 2, 1}, -1, 1, 1), listed([]float64{0, 1}, -1), listed([]float64{1, 2}, 1)} {
		checkRoundTrip(t, d)
		for _, a := range names {
			for _, b := range names {
				d.Features = []string{a, b}
				checkRoundTrip(t, d)
				header, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(written(t, d), "\ufeff"))).Read()
				if err != nil || len(header) != 3 || strings.ContainsAny(header[0][:1], "=+-@\t\r ") {
					t.Fatalf("a spreadsheet sees %q, %v", header, err)
				}
			}
		}
	}
}

func TestEveryBitSurvives(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	x := []float64{math.Copysign(0, -1), math.SmallestNonzeroFloat64, engine.MaxValue, 1.234}
	for len(x) < 20_000 {
		x = append(x, random.NormFloat64()*math.Pow10(random.IntN(60)-30), float64(random.Int64N(1e15))/math.Pow10(random.IntN(16)))
	}
	checkRoundTrip(t, listed(x, slices.Repeat([]int8{-1, 1}, len(x)/4)...))
	for _, id := range dataset.ExampleIDs() {
		example, _ := dataset.NewExample(id)
		checkRoundTrip(t, example.Data)
	}
}

func TestAFeatureThatLooksLikeAnIdentifierSurvives(t *testing.T) {
	var x []float64
	for i := range 40 {
		x = append(x, float64(i+1), float64(i*i%7))
	}
	d := listed(x, slices.Repeat([]int8{-1, 1}, 20)...)
	for _, names := range [][]string{nil, {"day", "b"}, {"x", "y"}, {"Customer ID", "编号"}} {
		d.Features = names
		checkRoundTrip(t, d)
	}
}

// listed returns points of the plane.
func listed(x []float64, y ...int8) dataset.Data {
	points, _ := engine.NewPoints(2, x, y)
	return dataset.Data{Points: points}
}
