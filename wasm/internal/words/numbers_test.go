package words_test

import (
	"math"
	"strconv"
	"testing"

	"plaviz/wasm/internal/words"
)

var (
	minusZero = math.Copysign(0, -1)
	nan       = math.NaN()
	inf       = math.Inf(1)
)

type written[T any] struct {
	v    T
	want string
}

func check[T any](t *testing.T, write func(T) string, tests []written[T]) {
	t.Helper()
	for _, test := range tests {
		if got := write(test.v); got != test.want {
			t.Errorf("%v is written %q, want %q", test.v, got, test.want)
		}
	}
}

func TestCount(t *testing.T) {
	check(t, words.Count, []written[int]{
		{0, "0"}, {999, "999"}, {1000, "1,000"}, {10_000_000, "10,000,000"},
		{-1, "−1"}, {-999, "−999"}, {-1000, "−1,000"}, {-123_456, "−123,456"},
	})
}

func TestNumber(t *testing.T) {
	check(t, words.Number, []written[float64]{
		{0, "0"}, {minusZero, "0"}, {7, "7"}, {0.5, "0.500"}, {-1.2345, "−1.23"}, {12.34, "12.3"}, {1234.5, "1,235"},
		{0.99996, "1.00"}, {9.996, "10.0"}, {-99.96, "−100"}, {999.6, "1,000"},
		{0.0001, "0.000100"}, {0.00001234, "1.23e−05"}, {5e-324, "4.94e−324"},
		{1e14, "100,000,000,000,000"}, {1e15, "1.00e15"}, {-1e100, "−1.00e100"},
		{nan, "–"}, {inf, "∞"}, {-inf, "−∞"},
	})
}

type withCount struct {
	v float64
	n int
}

func TestDigits(t *testing.T) {
	check(t, func(a withCount) string { return words.Digits(a.v, a.n) }, []written[withCount]{
		{withCount{0.26, 1}, "0.3"}, {withCount{0.96, 1}, "1"}, {withCount{0.0996, 2}, "0.10"},
		{withCount{12.6, 2}, "13"}, {withCount{39.876, 4}, "39.88"}, {withCount{2e20, 1}, "2e20"},
	})
}

func TestFixed(t *testing.T) {
	check(t, func(a withCount) string { return words.Fixed(a.v, a.n) }, []written[withCount]{
		{withCount{1, 2}, "1.00"}, {withCount{-1.26, 1}, "−1.3"}, {withCount{-100, 0}, "−100"},
		{withCount{minusZero, 2}, "0.00"}, {withCount{-0.004, 2}, "0.00"}, {withCount{-0.4, 0}, "0"}, {withCount{-1e-300, 1}, "0.0"},
		{withCount{nan, 2}, "–"}, {withCount{inf, 2}, "∞"}, {withCount{-inf, 0}, "−∞"},
	})
}

func TestExact(t *testing.T) {
	tests := []written[float64]{
		{0, "0"}, {minusZero, "0"}, {-0.25, "-0.25"}, {1234567, "1234567"}, {0.30000000000000004, "0.30000000000000004"},
		{1e-6, "0.000001"}, {1e-7, "1e-07"}, {5e-324, "5e-324"}, {1e15, "1e+15"}, {-1.5e100, "-1.5e+100"},
	}
	check(t, words.Exact, tests)
	for _, test := range tests {
		if back, err := strconv.ParseFloat(words.Exact(test.v), 64); err != nil || back != test.v {
			t.Errorf("%v reads back as %v, %v", test.v, back, err)
		}
	}
	check(t, words.Exact, []written[float64]{{nan, "NaN"}})
}

func TestTick(t *testing.T) {
	type tick struct{ v, step float64 }
	check(t, func(a tick) string { return words.Tick(a.v, a.step) }, []written[tick]{
		{tick{0, 0.1}, "0"}, {tick{minusZero, 1e-9}, "0"}, {tick{-1e-17, 0.1}, "0"},
		{tick{0.30000000000000004, 0.1}, "0.3"}, {tick{-0.15, 0.05}, "−0.15"}, {tick{10, 0.5}, "10"}, {tick{0.001, 0.001}, "0.001"},
		{tick{-4000, 2000}, "−4,000"}, {tick{3e9, 1e9}, "3,000,000,000"},
		{tick{3e-9, 1e-9}, "3e−09"}, {tick{1.00000002, 2e-8}, "1.00000002"},
		{tick{1.5e100, 5e99}, "1.5e100"}, {tick{1.00000000001e19, 1e8}, "1.00000000001e19"},
	})
}

func TestDegrees(t *testing.T) {
	check(t, words.Degrees, []written[float64]{
		{0, "0°"}, {minusZero, "0°"}, {1e-16, "0°"}, {1e-8, "5.7e−07°"}, {0.001, "0.057°"}, {0.01745, "1.0°"},
		{math.Pi / 2, "90.0°"}, {math.Pi, "180.0°"}, {nan, "–"},
	})
}

func TestPercent(t *testing.T) {
	check(t, words.Percent, []written[float64]{{0, "0%"}, {0.07, "7%"}, {0.29, "29%"}, {1.0 / 3, "33.3%"}, {1e-5, "0.00100%"}, {1, "100%"}, {nan, "–"}})
}

func TestShort(t *testing.T) {
	check(t, words.Short, []written[float64]{
		{0.6000000000000001, "0.6"}, {-1.4276, "−1.4276"}, {200006.8, "200006.8"}, {1.0 / 3, "0.3333"}, {1e-170, "1e−170"}, {math.Inf(1), "∞"},
	})
}

func TestAHalfIsRoundedUpAsByHand(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{words.Number(13.25), "13.3"},
		{words.Number(-13.25), "−13.3"},
		{words.Number(1.005), "1.01"},
		{words.Number(13.249999999999998), "13.3"},
		{words.Number(13.2499999), "13.2"},
		{words.Number(132.5), "133"},
		{words.Number(1.125e-7), "1.13e−07"},
		{words.Fixed(0.125, 2), "0.13"},
		{words.Fixed(1234567.000001, 7), "1234567.0000010"},
		{words.Percent(0.1325), "13.3%"},
	} {
		if c.got != c.want {
			t.Errorf("got %s, want %s", c.got, c.want)
		}
	}
}
