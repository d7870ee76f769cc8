package typed_test

import (
	"math"
	"testing"

	"plaviz/wasm/internal/typed"
)

func TestAnAnswerIsReadAsPeopleTypeIt(t *testing.T) {
	for text, want := range map[string]float64{
		"3": 3, "+3": 3, " -3 ": -3, "−3": -3, "– 3": -3, "(−3)": -3, "－３": -3, "-0": 0, "3.": 3, ".5": 0.5, "1e-3": 0.001,
		"0,5": 0.5, "-1,25": -1.25, "0,125": 0.125, "0。5": 0.5, "０，５": 0.5,
		"1/2": 0.5, "-1 / 4": -0.25, "1/-2": -0.5, "½": 0.5, "−½": -0.5, "(1)/(2)": 0.5,
		"√9": 3, "sqrt(9)": 3, "2√4": 4, "3/√4": 1.5,
	} {
		got, ok := typed.Answer(text)
		if !ok || got != want || math.Signbit(got) != math.Signbit(want) {
			t.Errorf("%q reads as %v, %v; want %v", text, got, ok, want)
		}
	}
	for _, text := range []string{"", "−", "--3", "1,000", "1 1/2", "1½", "1 2", "1,2,3", "1.000,5", "1/0", "0/0", "1/2/3", "2-1", "0x10", "1_0", "inf", "NaN", "1e999", "√-4", "(", ")", "yes"} {
		if got, ok := typed.Answer(text); ok {
			t.Errorf("%q reads as %v", text, got)
		}
	}
}

func TestNegatedTurnsTheSign(t *testing.T) {
	for text, want := range map[string]string{"": "−", "−": "", "2": "−2", "-2": "2", "+0,5": "−0,5", "−1/2": "1/2"} {
		if got := typed.Negated(text); got != want {
			t.Errorf("Negated(%q) = %q, want %q", text, got, want)
		}
	}
}
