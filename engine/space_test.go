package engine

import (
	"math"
	"slices"
	"testing"
)

func TestStandardizeDividesByNAndZeroesAConstant(t *testing.T) {
	p := problemIn(t, [][]float64{{1, 0.1, 1}, {4, 0.1, -1}, {7, 0.1, -1}}, 2, true)
	if want := []float64{-2, -3 / math.Sqrt(6), 0}; !allNear(p.YX(2), want, 1e-15) {
		t.Errorf("got %v, want %v", p.YX(2), want)
	}
}

func TestATestSetUsesTheTrainingFigures(t *testing.T) {
	space := problemIn(t, [][]float64{{1, 1}, {5, -1}}, 1, true).Space()
	test, _ := FromRows([][]float64{{9, 1}})
	if p, err := space.Problem(test, nil); err != nil || !slices.Equal(p.YX(0), []float64{1, 3}) {
		t.Errorf("got %v, %v", p, err)
	}
	wider, _ := FromRows(xorRows)
	if _, err := space.Problem(wider, nil); codeOf(err) != "shape" {
		t.Errorf("another dimension: got %v", err)
	}
}

func TestRuleAndWeightsAreOneClassifier(t *testing.T) {
	random := seeded(17)
	for trial := range 60 {
		rows := mapFeatures(cloudRows(random, 6, 2, 0, 0), unitChanges["salary, age"])
		p := problemIn(t, rows, []float64{1, -3, 0.5}[trial%3], trial%2 == 0)
		w := []float64{random.NormFloat64(), random.NormFloat64(), random.NormFloat64()}
		rule := p.Space().Rule(w)
		if back, exact := p.Space().Weights(rule); !exact || !allNear(back, w, 1e-9) {
			t.Errorf("%v came back as %v, %v", w, back, exact)
		}
		for i, row := range rows {
			if got, want := row[2]*(rule[0]+Dot(rule[1:], row)), Dot(w, p.YX(i)); !near(got, want, 1e-9) {
				t.Errorf("the rule gives a margin of %v, the weights %v", got, want)
			}
		}
	}
}

func TestWeightsThroughTheOriginLackABias(t *testing.T) {
	for bias, want := range map[float64]bool{0: true, 2: false} {
		if w, exact := (Space{}).Weights([]float64{bias, 3}); exact != want || !slices.Equal(w, []float64{0, 3}) {
			t.Errorf("bias %v: got %v, %v", bias, w, exact)
		}
	}
}
