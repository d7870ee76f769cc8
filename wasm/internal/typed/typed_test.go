package typed

import "testing"

func TestCountsMayHaveTheirThousandsApart(t *testing.T) {
	for text, want := range map[string]int{"1,000": 1000, " 10,000,000 ": 10_000_000, "２０": 20, "1,5": -1, "1.5": -1, "": -1} {
		got, ok := Count(text)
		if ok != (want >= 0) || ok && got != want {
			t.Errorf("%q reads as %d, %t", text, got, ok)
		}
	}
}
