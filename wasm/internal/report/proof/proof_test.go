package proof_test

import (
	"strings"
	"testing"

	"plaviz/engine"
	"plaviz/wasm/internal/control"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/testkit/pagetest"
)

func TestTheMargin(t *testing.T) {
	p := pagetest.Open(t, "lihang", nil, engine.MaxLimit)
	p.Do(control.Command{Name: "margin"})
	p.Show()
	if !strings.Contains(p.Text("margin"), "geometric margin is 0.707, its distance to point 3") {
		t.Errorf("the margin reads %q", p.Text("margin"))
	}
}

func TestTheSimplestLiftIsOffered(t *testing.T) {
	for source, want := range map[string]string{
		"xor": "product",
		"0,0,1\n1,0,-1\n-1,0,-1\n0,1,-1\n0,-1,-1": "circle",
		"-2,-1\n-1,1\n1,-1\n2,1":                  "degree3",
		"0,0,1\n0,0,-1":                           "",
		"and":                                     "",
	} {
		p := pagetest.Open(t, source, nil, 0)
		if p.App.Player.Lift != want {
			t.Errorf("%q: %q is offered, want %q", source, p.App.Player.Lift, want)
		}
		if want == "" {
			continue
		}
		p.Do(control.Command{Name: "lift", Arg: want})
		p.Show()
		if !p.App.Player.Answered(engine.Separable) || p.App.Doc.LiftName() != want {
			t.Errorf("%q: %s", source, p.Text("verdict-text"))
		}
	}
}

// Li Hang's run ends at w = (−3, 1, 1) after 7 corrections, and R² is 1 + 4² + 3². Halving η halves w.
func TestTheSecondStepHasTheRunsNumbers(t *testing.T) {
	for eta, want := range map[float64]string{1: "11 ≤ 182", 0.5: "2.75 ≤ 45.5"} {
		p := pagetest.Open(t, "lihang", settings.Values{"eta": eta}, 7)
		if p.Text("proof-2-value") != want || strings.Contains(p.Text("proof-2-bound"), "η") != (eta != 1) {
			t.Errorf("η = %v: %q, %q", eta, p.Text("proof-2-value"), p.Text("proof-2-bound"))
		}
	}
}

// With outputs ±1 a correction adds 2η·y·x. The first of AND is of (1, 0, 0), and R² is 3.
func TestTheProofDoublesTheRateForOutputsOfBothSigns(t *testing.T) {
	for eta, want := range map[float64][]string{
		1:   {"4 ≤ 12", "at most 4 t R²", "+4ywt−1·x+4‖x‖2"},
		0.5: {"1 ≤ 3", "at most 4 t η²R²", "+4ηywt−1·x+4η2‖x‖2"},
	} {
		p := pagetest.Open(t, "0,0,-1\n0,1,-1\n1,0,-1\n1,1,1", settings.Values{"update": "bipolar", "zero": "positive", "eta": eta}, 1)
		p.Do(control.Command{Name: "derivation", Arg: "2", Value: "true"})
		p.Show()
		for i, id := range []string{"proof-2-value", "proof-2-bound", "proof-2-why"} {
			if !strings.Contains(p.Text(id), want[i]) {
				t.Errorf("η = %v: %s reads %q", eta, id, p.Text(id))
			}
		}
	}
}
