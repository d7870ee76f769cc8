package save

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/testkit"
	"plaviz/wasm/internal/view"
)

func written(doc document.Document) string {
	var text strings.Builder
	Write(&text, doc, nil)
	return text.String()
}

// linkOf packs any text as a link does.
func linkOf(text string) string {
	var packed bytes.Buffer
	packer := zlib.NewWriter(&packed)
	packer.Write([]byte(text))
	packer.Close()
	return "v1." + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

func cloud(n, dim int, value func() float64) document.Document {
	x, y := make([]float64, n*dim), make([]int8, n)
	for i := range x {
		x[i], y[i/dim] = value(), int8(i/dim%2*2-1)
	}
	points, _ := engine.NewPoints(dim, x, y)
	return document.Document{Data: dataset.Data{Points: points}, Settings: engine.DefaultSettings()}
}

func TestValuesComeBackBitForBit(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	value := func() float64 {
		return []float64{0, 0, 0, math.Copysign(0, -1), 5e-324, -1e100, random.NormFloat64() * math.Pow10(random.IntN(400)-305)}[random.IntN(7)]
	}
	sameBits := func(a, b float64) bool { return math.Float64bits(a) == math.Float64bits(b) }
	for range 100 {
		dim := 1 + random.IntN(9)
		doc := cloud(random.IntN(20), dim, value)
		doc.Test, doc.Carried = cloud(random.IntN(3), dim, value).Points, cloud(1, dim+1, value).Points.X(0)
		doc.Source.File = "a\n\"b\"\u2028<c>"
		link, _ := Fragment(doc, nil)
		got, err := ReadFragment(link, nil)
		if err != nil || written(got) != written(doc) || got.Source != doc.Source || !slices.EqualFunc(got.Carried, doc.Carried, sameBits) {
			t.Fatalf("%v\n%s", err, written(doc))
		}
		for i := range doc.Points.Len() {
			if !slices.EqualFunc(got.Points.X(i), doc.Points.X(i), sameBits) || got.Points.Y(i) != doc.Points.Y(i) {
				t.Fatalf("%v came back as %v", doc.Points.X(i), got.Points.X(i))
			}
		}
	}
}

func TestExamplesAndSparseFilesComeBack(t *testing.T) {
	sparse := app.New(view.All)
	testkit.Load(&sparse.Files, "a.svm", "+1 0:1 4000:2\n-1 3:0.5", nil)
	testkit.Settle(sparse)
	docs := []document.Document{sparse.Doc}
	for _, id := range dataset.ExampleIDs() {
		docs = append(docs, testkit.Example(id).Doc)
	}
	for _, doc := range docs {
		got, err := Read(Private(doc), nil)
		got.Test = doc.Test
		if err != nil || !reflect.DeepEqual(got, doc) || doc.Source.File != "" && len(written(doc)) > 2000 {
			t.Errorf("%v\n%s", err, written(doc))
		}
	}
}

func TestEveryTruncationIsRefused(t *testing.T) {
	link, file := sample(t, "format1.link"), sample(t, "format1.plaviz")
	for n := len("v1"); n < len(link); n++ {
		if _, err := ReadFragment(link[:n], nil); !IsFragment(link[:n]) || refusal.Code(err) != "link-damaged" {
			t.Fatalf("a link of %d characters: %v", n, err)
		}
	}
	for n := len(magic); n < len(file); n++ {
		if _, err := Read(file[:n], nil); !Is(file[:n]) || refusal.Code(err) != "saved-damaged" {
			t.Fatalf("a file of %d bytes: %v", n, err)
		}
	}
}

func TestDamagedFilesAreRefused(t *testing.T) {
	fromLink, _ := ReadFragment(sample(t, "format1.link"), nil)
	for text, changes := range map[string][][2]string{
		sample(t, "format1.plaviz"): {
			{`"d":3`, `"d":0`}, {`"n":4`, `"n":3`}, {`"n":4`, `"n":-1`}, {`"n":4`, `"n":2000000`}, {`"t":1`, `"t":-1`}, {`"angle"`, `"3d"`},
			{`"eta":2`, `"eta":0`}, {`"eta":2`, `"beta":2`}, {`[3,-9.8`, `[-9.8`}, {`[3,-9.8`, `[1e300,-9.8`}, {`[[1,3]]`, `[[3,3]]`}, {`"label":4`, `"label":5`},
			{"+ 5.1", "? 5.1"}, {"+ 5.1", "+ NaN"}, {"+ 5.1", "+ 1e101"}, {"+ 5.1", "+ 1 5.1"}, {"z2", "z3"}, {"z2", "z-1"}, {"end", "end\n+ z3"},
		},
		written(fromLink): {{`"n":8`, `"n":2000000`}, {`"edited":true`, `"edited":false`}, {`"gap":0.1`, `"gap":5`}, {`"min":[-1,-1]`, `"min":[1,1]`}, {`"rule":[`, `"rule":[1,`}},
	} {
		for _, change := range changes {
			if _, err := Read(strings.Replace(text, change[0], change[1], 1), nil); refusal.Code(err) != "saved-damaged" {
				t.Errorf("%q: %v", change, err)
			}
		}
	}
}

func TestNewerAndOversizedLinks(t *testing.T) {
	for _, c := range []struct{ link, code string }{
		{"v4.anything", "saved-newer"},
		{"v4." + strings.Repeat("A", MaxLink), "saved-newer"},
		{"v1." + strings.Repeat("A", MaxLink), "link-oversized"},
		{linkOf(sample(t, "format1.plaviz") + strings.Repeat(" ", maxLinkText)), "link-oversized"},
		{linkOf("plaviz 1\n{\"d\":20000000,\"n\":1,\"view\":\"angle\"}\n+ z20000000\nend"), "link-oversized"},
	} {
		if _, err := ReadFragment(c.link, nil); refusal.Code(err) != c.code {
			t.Errorf("%.30s: %v, want %s", c.link, err, c.code)
		}
	}
}

func TestNoLinkIsMadeThatWouldNotOpen(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for name, doc := range map[string]document.Document{
		"long":        cloud(2000, 2, random.Float64),
		"long inside": cloud(50_000, 2, func() float64 { return 1.0 / 3 }),
		"sparse":      cloud(2, 1<<19, func() float64 { return 0 }),
	} {
		if _, err := Fragment(doc, nil); refusal.Code(err) != "link-too-large" {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestWhatCountsAsSavedWork(t *testing.T) {
	for text, want := range map[string]bool{"plaviz 2\nany other layout": true, "plaviz data\n{1} 2": false, "plaviz x y": false, "1 2 1": false, "": false} {
		if Is(text) != want {
			t.Errorf("Is(%q) = %v", text, !want)
		}
	}
	if IsFragment("verdict") || IsFragment("v") {
		t.Error("an ordinary anchor counts as work")
	}
}
