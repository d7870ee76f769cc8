package formula

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

func TestWhatPeopleType(t *testing.T) {
	x := []float64{3, -2}
	for _, c := range []struct {
		text, written string
		value         float64
	}{
		{"x1^2 + x2^2", "x₁²+x₂²", 13},
		{"x₁²", "x₁²", 9},
		{"X_1**2", "x₁²", 9},
		{"2x1", "2x₁", 6},
		{"x1 x2", "x₁x₂", -6},
		{"x1x2²", "x₁x₂²", 12},
		{"x1^2x2", "x₁²x₂", -18},
		{"|x1-x2|", "|x₁−x₂|", 5},
		{"|x1||x2|", "|x₁|·|x₂|", 6},
		{"||x2|-|x1||", "abs(|x₂|−|x₁|)", 1},
		{"-x1^2", "−x₁²", -9},
		{"(-x1)^2", "(−x₁)²", 9},
		{"2^3^2", "2^(3²)", 512},
		{"x2⁻¹", "x₂^(−1)", -0.5},
		{"x1-(x2-1)", "x₁−(x₂−1)", 6},
		{"x1/2*x2", "x₁/2·x₂", -3},
		{"（ｘ１－1）×(x2 − 1)", "(x₁−1)·(x₂−1)", -6},
		{"1e-1x1", "0.1x₁", 0.3},
		{"cos(pi*x2)", "cos(πx₂)", 1},
		{"2πx1", "2·πx₁", 2 * math.Pi * 3},
		{"PI", "π", math.Pi},
		{"2e", "2·e", 2 * math.E},
		{"2e3", "2000", 2000},
		{"2e-1", "0.2", 0.2},
		{"0e-x1", "0·e−x₁", -3},
		{"0e - 1", "0·e−1", -1},
		{"e x2", "e·x₂", -2 * math.E},
		{"e^0*x1", "e⁰·x₁", 3},
		{"|e^(x1-3)|", "|e^(x₁−3)|", 1},
		{"2exp(0)", "2·exp(0)", 2},
		{"ln(x1-2) + sqrt(4) + sin(0) + cos(0) + tanh(0)", "log(x₁−2)+sqrt(4)+sin(0)+cos(0)+tanh(0)", 3},
	} {
		f, fault := Parse(c.text, 2)
		if fault != nil {
			t.Errorf("%q: %+v", c.text, fault)
		} else if f.String() != c.written || f.Decimal(x) != c.value {
			t.Errorf("%q is %s = %v, want %s = %v", c.text, f, f.Decimal(x), c.written, c.value)
		}
	}
}

func TestFaultsNameTheirPlace(t *testing.T) {
	for text, want := range map[string]Fault{
		"":         {Unfinished, 1, ""},
		"x1 +":     {Unfinished, 5, ""},
		"x1 + *2":  {Unexpected, 6, "*"},
		"x1 2":     {Unexpected, 4, "2"},
		"x1)":      {Unexpected, 3, ")"},
		"1.2.3":    {Unexpected, 1, "1.2.3"},
		"1e999":    {Unexpected, 1, "1e999"},
		"2*(x1":    {Unclosed, 3, "("},
		"|x1":      {Unclosed, 1, "|"},
		"x₁+x₃":    {NoFeature, 4, "x3"},
		"x0":       {NoFeature, 1, "x0"},
		"alert(1)": {UnknownName, 1, "alert"},
		"x":        {UnknownName, 1, "x"},
		"<b>":      {Unexpected, 1, "<"},
		"1/2x1":    {NeedsBrackets, 4, "x1"},
		"e^2x1":    {NeedsBrackets, 4, "x1"},
		"e3":       {UnknownName, 1, "e3"},
		"pie":      {UnknownName, 1, "pie"},
		"sin x1":   {NeedsBrackets, 5, "x1"},
	} {
		_, fault := Parse(text, 2)
		if fault == nil || *fault != want {
			t.Errorf("%q: %+v, want %+v", text, fault, want)
		}
	}
}

func TestNoValue(t *testing.T) {
	for _, text := range []string{"1/x1", "1/(1/x1)", "log(x1)", "exp(log(x1))", "sqrt(x2)", "x2^0.5", "x1^-1", "sqrt(x2)^0"} {
		f, _ := Parse(text, 2)
		x := []float64{0, -1}
		if !math.IsNaN(f.Float(x)) || !math.IsNaN(f.Decimal(x)) {
			t.Errorf("%s has the values %v and %v", text, f.Float(x), f.Decimal(x))
		}
	}
}

func TestFloatTakesAnyPower(t *testing.T) {
	for text, want := range map[string]float64{"x1^0": 1, "x1^1": -2, "x1^7": -128, "x1^31": -1 << 31, "x1^-2": 0.25, "x2^1.5": 8, "x1^x2": 16} {
		f, _ := Parse(text, 2)
		if got := f.Float([]float64{-2, 4}); got != want {
			t.Errorf("%s = %v, want %v", text, got, want)
		}
	}
}

func TestDecimalAgreesWithFractions(t *testing.T) {
	f, _ := Parse("x1^3 - 0.3x1 x2^2 + |x1-x2|/10 + x2/0.4", 2)
	product := func(factors ...*big.Rat) *big.Rat {
		result := big.NewRat(1, 1)
		for _, factor := range factors {
			result.Mul(result, factor)
		}
		return result
	}
	random := rand.New(rand.NewPCG(1, 2))
	floatDiffers := 0
	for range 2000 {
		i, j := random.Int64N(20_001)-10_000, random.Int64N(20_001)-10_000
		a, b := big.NewRat(i, 1000), big.NewRat(j, 1000)
		sum := product(a, a, a)
		sum.Sub(sum, product(big.NewRat(3, 10), a, b, b))
		sum.Add(sum, big.NewRat(max(i-j, j-i), 10_000))
		sum.Add(sum, product(b, big.NewRat(5, 2)))
		want, _ := sum.Float64()
		x := []float64{float64(i) / 1000, float64(j) / 1000}
		if f.Decimal(x) != want {
			t.Fatalf("at %v: %v, want %v", x, f.Decimal(x), want)
		}
		if f.Float(x) != want {
			floatDiffers++
		}
	}
	if floatDiffers == 0 {
		t.Error("float64 alone gets all of these right, so they test nothing")
	}
}

// A text is refused at a position within it, or it is written in a form that means the same.
func FuzzParse(f *testing.F) {
	for _, text := range []string{"x1^2+x2^2", "||x1|-2x₂²|", "-sin(x1)/x2**-3", "1e3x1(x2", "x1⁻", "2e²*x1πe-1"} {
		f.Add(text)
	}
	x := []float64{0.7, -1.3}
	f.Fuzz(func(t *testing.T, text string) {
		if len(text) > 400 {
			return
		}
		parsed, fault := Parse(text, 2)
		if fault != nil {
			if fault.Position < 1 || fault.Position > len([]rune(text))+1 {
				t.Fatalf("%q: %+v", text, fault)
			}
			return
		}
		again, fault := Parse(parsed.String(), 2)
		if fault != nil || again.String() != parsed.String() {
			t.Fatalf("%q is written %q, which reads as %v, %+v", text, parsed, again, fault)
		}
		a, b := parsed.Decimal(x), again.Decimal(x)
		if a != b && !(math.IsNaN(a) && math.IsNaN(b)) {
			t.Fatalf("%q is %v, but %q is %v", text, a, parsed, b)
		}
	})
}
