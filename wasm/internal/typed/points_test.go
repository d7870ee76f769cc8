package typed

import (
	"fmt"
	"strings"
	"testing"

	"plaviz/engine"
)

func TestPointsAsSheetsHaveThem(t *testing.T) {
	const want = "(3, 3)  +1\n(1, -0.5)  -1\n"
	for _, text := range []string{
		want,
		"3 3 1\n1 -0.5 -1",
		"6/2 3 yes\nT -1/2 no",
		"positive: (3, 3)\nnegative: (true, -1/2)",
		"3,3,1\r\n\r\n1,-.5,0\r\n",
		"3\t3\t+\n1\t−0.5\t−",
		"(3,3) ○\n(1,-0.5) ×",
		"○(3, 3),\n× (1, −0.5)",
		"3; 3; O\n1; -0.5; X",
		"((3, 3), +1),\n((1, -0.5), -1).",
		"x1 = (3,3)^T, y1 = +1\nx^(2) = [1, -0.5]ᵀ, y^(2) = -1",
		"1. (3, 3) → +1\n2) (1, -0.5) -> -1",
		"A: （３，３）＋１\n2: 1 -0.5 -1",
	} {
		points, err := Points(text)
		if err != nil || PointsText(points, engine.ByLabel) != want {
			t.Errorf("%q reads as %q, %v", text, PointsText(points, engine.ByLabel), err)
		}
	}
}

func TestAFaultyLineIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"":                                    "typed-none []",
		"1 2 1\n\n3 4 2":                      "typed-label [3]",
		"1 2 1\n1":                            "typed-label [2]",
		"1 2 1\n3 -1":                         "typed-ragged [2 1 2]",
		"1 2 1\n3 four -1":                    "typed-value [2 four]",
		"0,5 1,5 1":                           "typed-comma [1]",
		"0,5; 2; 1":                           "typed-comma [1]",
		"1 1 1\n2 2 0\n3 3 -1":                "typed-classes [2 3]",
		"1e200 1 1":                           "value [1]",
		strings.Repeat("1 1 1\n", 10_001):     "typed-many [20000]",
		strings.Repeat("1,", maxPointText+10): "typed-many [20000]",
	} {
		_, err := Points(text)
		refused, ok := err.(*engine.Error)
		if !ok || fmt.Sprint(refused.Code, " ", refused.Args) != want {
			t.Errorf("%.30q: %v, want %s", text, err, want)
		}
	}
}

func FuzzPoints(f *testing.F) {
	f.Add("x1 = (3,3)^T, y1 = +1\n1 2 -")
	f.Fuzz(func(t *testing.T, text string) {
		points, err := Points(text)
		if err != nil {
			return
		}
		again, err := Points(PointsText(points, engine.ByLabel))
		if err != nil || PointsText(again, engine.ByLabel) != PointsText(points, engine.ByLabel) {
			t.Errorf("%q does not read back: %v", PointsText(points, engine.ByLabel), err)
		}
	})
}
