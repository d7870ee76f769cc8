package table

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestALIBSVMFileCountsOnlyItsWrittenValues(t *testing.T) {
	// With their zeros these would be 200,000,000 values.
	const rows, dim = 4000, 50_000
	var text strings.Builder
	for i := range rows {
		fmt.Fprintf(&text, "%d %d:0.25 %d:-3\n", 1-2*(i%2), i+1, dim-i)
	}
	var data Selection
	var err error
	bytes := allocated(func() { data, err = Open(text.String(), nil) })
	if err != nil {
		t.Fatal(err)
	}
	points := data.Points
	if points.Len() != rows || points.Dim() != dim || points.Stored() != 2*rows || bytes > 8<<20 {
		t.Errorf("got %d points of %d features with %d values, after allocating %d bytes", points.Len(), points.Dim(), points.Stored(), bytes)
	}
	if x := points.X(7); x[7] != 0.25 || x[dim-8] != -3 || x[0] != 0 || points.Y(7) != -1 {
		t.Errorf("point 8 has %v, %v and %v, and the label %d", x[7], x[dim-8], x[0], points.Y(7))
	}
}

func TestWriteLIBSVMOpensAgain(t *testing.T) {
	for _, text := range []string{
		"1 1:0.1 3:-2e-9\n-1\n-1 2:7",
		"1 2:1\n-1 5:1 900:0", // Only a zero says how many features there are.
		"1 1000000:0.30000000000000004\n-1 1:-1 2:1",
	} {
		before, err := Open(text, nil)
		if err != nil {
			t.Fatal(err)
		}
		var written strings.Builder
		if err := WriteLIBSVM(&written, before.Points, nil); err != nil {
			t.Fatal(err)
		}
		after, err := Open(written.String(), nil)
		if err != nil || after.Points.Len() != before.Points.Len() {
			t.Fatalf("%q was written as %q: %v", text, written.String(), err)
		}
		for i, x := range before.Points.All() {
			if !slices.Equal(x, after.Points.X(i)) || before.Points.Y(i) != after.Points.Y(i) {
				t.Errorf("%q was written as %q, where point %d differs", text, written.String(), i+1)
			}
		}
	}
}
