package printout

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"plaviz/engine"
)

// Each of these texts prints the weights (1, 2, −0.5) and then (0, 3, 1.5), the bias first.
var styles = map[string]string{
	"NumPy":               "[ 1.   2.  -0.5]\n[0.  3.  1.5]\n",
	"NumPy, wrapped":      "w = [ 1.00000000e+00  2.00000000e+00\n -5.00000000e-01]\nw = [0.0e+00 3.0e+00\n 1.5e+00]",
	"NumPy's repr":        "array([ 1. ,  2. , -0.5])\narray([0. , 3. , 1.5], dtype=float32)",
	"NumPy's scalars":     "[np.float64(1.0), np.float64(2.0), np.float64(-0.5)]\n[np.float64(0.0), np.float64(3.0), np.float64(1.5)]",
	"a column":            "w:\n[[ 1. ]\n [ 2. ]\n [-0.5]]\nw:\n[[0. ]\n [3. ]\n [1.5]]",
	"tensors":             "w tensor([ 2.0000, -0.5000]) b tensor(1.)\nw tensor([3.0000, 1.5000], grad_fn=<AddBackward0>) b tensor([0.], device='cuda:0')",
	"MATLAB, a row":       "\nw =\n\n    1.0000    2.0000   -0.5000\n\n\nw =\n\n         0    3.0000    1.5000\n",
	"MATLAB, a column":    "w =\n\n    2.0000\n   -0.5000\n\nb =\n\n     1\n\nw =\n\n    3.0000\n    1.5000\n\nb =\n\n     0\n",
	"MATLAB, a factor":    "w =\n\n   1.0e+03 *\n\n    0.0010    0.0020   -0.0005\n\nw =\n\n   0 3 1.5",
	"MATLAB, wrapped":     "w =\n\n  Columns 1 through 2\n\n  1 2\n\n  Column 3\n\n  -0.5\n\nw =\n\n  Columns 1 through 2\n\n 0 3\n\n  Column 3\n\n 1.5\n",
	"R":                   "[1]  1.0  2.0 -0.5\n[1] 0.0 3.0 1.5\n",
	"R, wrapped":          "[1]  1.0  2.0\n[3] -0.5\n[1] 0.0 3.0\n[3] 1.5\n",
	"Chinese":             "第1次更新：权重为（2，－0.5），偏置为1。\n第2次更新：權重＝【3，1.5】；偏差項：0",
	"C":                   "iter 1: w0=1.000000 w1=2.000000 w2=-0.500000\r\niter 2: w0=0.000000 w1=3.000000 w2=1.500000\r\n",
	"indices":             "w[0] = 1\nw[1] = 2\nw[2] = -0.5\nw[0] = 0\nw[1] = 3\nw[2] = 1.5",
	"Java":                "Epoch 1 weights: [2.0, -0.5] bias: 1.0 errors: 3\nEpoch 2 weights: [3.0, 1.5] bias: 0.0 errors: 0\nConverged after 2 epochs",
	"Node":                "{ t: 1, w: [ 2, -0.5 ], b: 1 }\n{ t: 2, w: [ 3, 1.5 ], b: 0 }",
	"JSON":                `[{"b": 1, "w": [2, -0.5]}, {"b": 0, "w": [3, 1.5]}]`,
	"a list of lists":     "[[1, 2, -0.5], [0, 3, 1.5]]",
	"a bias without name": "[ 2.  -0.5] 1\n[3.  1.5] 0",
	"a tuple":             "(array([ 2. , -0.5]), 1)\n(array([3. , 1.5]), 0)",
	"a threshold":         "w1=2 w2=-0.5 threshold=-1\nw1=3 w2=1.5 threshold=0",
	"counters":            "1 4 1 2 -0.5\n2 7 0 3 1.5",
	"the points beside":   "x = [1, 4, 4] y = 1 w = [1, 2, -0.5]\nx = [1, 7, 2] y = -1 w = [0, 3, 1.5]",
	"unnamed points":      "mistake at [1 4 4] -> [1 2 -0.5]\nmistake at [1 7 2] -> [0 3 1.5]",
	"the pocket beside":   "w = [1, 2, -0.5] best_w = [9, 9, 9]\nw = [0, 3, 1.5] pocket w = [9, 9, 9]",
	"the pocket last":     "w=[1, 2, -0.5]\nw=[0, 3, 1.5]\npocket: mistakes=1 w=[9, 9, 9]",
	"the change beside":   "delta w = [1, 2, 7], new w = [1, 2, -0.5]\nΔw = [4, 4, 4], new w = [0, 3, 1.5]",
	"a log":               "2026-03-01 10:15:02,118 INFO \x1b[32mw=[1, 2, -0.5]\x1b[0m\n2026-03-01 10:15:02,119 INFO w=[0, 3, 1.5]",
	"a log without names": "2026-03-01 10:15:02,118 - step 1 | 1 | 2 | -0.5\n2026-03-01 10:15:02,119 - step 2 | 0 | 3 | 1.5",
	"a log with the time": "[10:15:02] 1 2 -0.5\n[10:15:03] 0 3 1.5",
	"tensors on a device": "tensor([[2.0, -0.5]], device='cuda:0')\ntensor([1.], device='cuda:0')\ntensor([[3.0, 1.5]], device='cuda:0')\ntensor([0.], device='cuda:0')",
	"a layer's parameters": "Parameter containing:\ntensor([[2.0, -0.5]], requires_grad=True)\nParameter containing:\ntensor([1.], requires_grad=True)\n" +
		"epoch 2, loss 0.25\nParameter containing:\ntensor([[3.0, 1.5]], requires_grad=True)\nParameter containing:\ntensor([0.], requires_grad=True)",
	"decimal commas":       "w1=2,00 w2=-0,50 b=1,00\nw1=3,00 w2=1,50 b=0,00",
	"decimal commas, bare": "1,0; 2,0; -0,5\n0,0; 3,0; 1,5",
	"fractions":            "w = (1, 2, −1/2)\nw = (0, 3, 3/2)",
	"the run's CSV":        "t,row,w0,w1,w2,mistakes,theta_degrees\n0,,1,2,-0.5,6,\n1,1,0,3,1.5,2,41.5\n",
	"a frame":              "   epoch   w1   w2  b\n0      1  2.0 -0.5  1\n1      2  3.0  1.5  0",
	"a Markdown table":     "| t | w1 | w2 | b |\n|--:|--:|--:|--:|\n| 1 | 2 | -0.5 | 1 |\n| 2 | 3 | 1.5 | 0 |",
	"a name with a remark": "Weights after pass 1: [1, 2, -0.5]\nWeights after pass 2: [0, 3, 1.5]",
	"numbered names":       "Weight 1: 2, Weight 2: -0.5, Bias: 1\nWeight 1: 3, Weight 2: 1.5, Bias: 0",
	"numbered in Chinese":  "權重1：2，權重2：-0.5，偏差項：1\n權重1：3，權重2：1.5，偏差項：0",
	"the points first":     "[[1 4]\n [7 2]\n [3 3]]\n[1 2 -0.5]\n[0 3 1.5]",
	"a step in the name":   "w_1 = [1, 2, -0.5]\nw_2 = [0, 3, 1.5]",
}

func rowsOf(r *Reading) (rows [][]float64) {
	for k := range r.Len() {
		rows = append(rows, r.Weights(k))
	}
	return rows
}

func TestEachStyleHasAReadingWithItsWeights(t *testing.T) {
	const want = "[[1 2 -0.5] [0 3 1.5]]"
	for name, text := range styles {
		readings, err := Read(text, 3, nil)
		var got []string
		for _, r := range readings {
			got = append(got, fmt.Sprint(rowsOf(r)))
		}
		if !slices.Contains(got, want) {
			t.Errorf("%s: %v, %v", name, got, err)
		}
	}
}

func TestNumbersKnowTheirPlaceAndTheirRounding(t *testing.T) {
	const text = "start\nstep 1: w = [0.125, 12.5] b = 1\nstep 2: w = [0.5, 1.25e2] b = -2"
	readings, _ := Read(text, 3, nil)
	r := readings[0]
	var marked []string
	for _, n := range r.Numbers(1) {
		marked = append(marked, text[n.Start:n.End])
	}
	if got := fmt.Sprintln(marked, r.Line(1), r.Bias == BiasLast, r.IsWhole(0), r.Rounding(1, 1), r.Rounding(1, 2)); got != "[0.5 1.25e2 -2] 3 true true 0.0005 0.5\n" {
		t.Error(got)
	}
}

func TestANumberWithAPowerOfTenIsNoFinerThanItsLastDigit(t *testing.T) {
	for _, text := range []string{"w =\n 999.1234 1 2\nw =\n 1.0e+03 *\n 1.0002 0.0010 0.0020", "[999.1234 1 2]\n[1.0002e+03 1 2]"} {
		readings, _ := Read(text, 3, nil)
		if got := fmt.Sprint(readings[0].Rounding(0, 0), readings[0].Rounding(1, 0)); got != "5e-05 0.05" {
			t.Errorf("%q: %s", text, got)
		}
	}
}

func TestCommasBetweenWeightsAreNoDecimalCommas(t *testing.T) {
	for _, text := range []string{"w=[2,5] b=1", "1,2,5", "w=[2,5] b=1.0"} {
		readings, _ := Read(text, 3, nil)
		for _, r := range readings {
			if w := r.Weights(0); !slices.Equal(slices.Sorted(slices.Values(w)), []float64{1, 2, 5}) {
				t.Errorf("%q is read as %v", text, w)
			}
		}
	}
}

func TestAnotherNumberOfWeightsDoesNotFit(t *testing.T) {
	for text, want := range map[string]int{"w = [1, 2, 3, 4]": 4, "w = [1, 2, 3] b = 4": 4, "[1 2 3 4 5]\n[1 2 3 4 6]": 5} {
		readings, err := Read(text, 3, nil)
		if err != nil || readings[0].Fits() || readings[0].Width() != want {
			t.Errorf("%q: %v, %v", text, readings, err)
		}
	}
}

func TestTextsWithoutWeightsAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"":                                   "no-weights",
		"hello":                              "no-weights",
		"Converged after 45 updates":         "no-weights",
		"epoch 1 errors 3\nepoch 2 errors 0": "no-weights",
		strings.Repeat(" ", MaxBytes+1):      "printout-size",
	} {
		_, err := Read(text, 3, nil)
		if refusal, ok := errors.AsType[*engine.Error](err); !ok || refusal.Code != want {
			t.Errorf("%.40q: %v", text, err)
		}
	}
}

func TestOnlyPlainlyNamedWeightsAreToldFromPoints(t *testing.T) {
	for text, want := range map[string]bool{
		styles["Java"]:                                     true,
		styles["Chinese"]:                                  true,
		styles["MATLAB, a row"]:                            true,
		styles["the run's CSV"]:                            true,
		"coef_ [[2. 0.]] intercept_ 3":                     true,
		styles["NumPy"]:                                    false,
		"height weight\n170 60 1\n180 80 -1":               false,
		"ω1: {(0 0)T, (0 1)T}\nω2: {(2 0)T, (3 1)T}":       false,
		"w1,w2,class\n1,2,1\n3,4,-1":                       false,
		`[{"weight": 60, "y": 1}, {"weight": 80, "y": 0}]`: false,
		"Start from w = (0, 0). Positive: (3, 3), (4, 3). Negative: (1, 1).": false,
	} {
		if NamesWeights(text, 3) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range styles {
		f.Add(text, uint8(1))
	}
	f.Fuzz(func(t *testing.T, text string, more uint8) {
		width := 2 + int(more%4)
		NamesWeights(text, width)
		readings, err := Read(text, width, nil)
		if (err == nil) == (len(readings) == 0) {
			t.Fatalf("%d readings and %v", len(readings), err)
		}
		for _, r := range readings {
			if r.Fits() != (r.Width() == width) {
				t.Fatalf("%d weights of %d", r.Width(), width)
			}
			for k := range r.Len() {
				for _, n := range r.Numbers(k) {
					if n.Start >= n.End || int(n.End) > len(text) || int(n.Line) < r.Line(k) {
						t.Fatalf("%+v", n)
					}
				}
				for j := range r.Width() {
					if !(r.Rounding(k, j) >= 0) {
						t.Fatalf("rounding %v", r.Rounding(k, j))
					}
				}
			}
		}
	})
}
