package table

import (
	"errors"
	"io"
	"runtime"
	"strings"
	"testing"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/engine/internal/work"
)

func allocated(run func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	run()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestLimitsRefuseBeforeAllocating(t *testing.T) {
	for want, text := range map[string]string{
		"too-big[250]":                         strings.Repeat(" ", MaxBytes+1),
		"too-many-rows[1000000]":               strings.Repeat("1,1\n", dataset.MaxRows+1),
		"too-many-values[200001 100 20000000]": strings.Repeat(strings.Repeat("1,", 100)+"1\n", 200_001),
		"huge-index[1 10000000 1000000]":       "+1 1:1 10000000:1\n-1 1:-1 2:1",
		"huge-index[2 2147483648 1000000]":     "1 1:1\n-1 2147483648:1\n1 2:1",
	} {
		var err error
		bytes := allocated(func() { _, err = Read(text, nil) })
		if showError(err) != want || bytes > 4<<20 {
			t.Errorf("got %s after allocating %d bytes, want %s", showError(err), bytes, want)
		}
	}
}

func TestALongLineIsRefusedBeforeItIsSplit(t *testing.T) {
	const tooMany, tooLong = "too-many-values[1 24999999 20000000]", "long-line[3 1000000 10]"
	for _, c := range []struct {
		piece string
		bytes int
		want  string
	}{
		{"1,", 50e6, tooMany},
		{"1;", 50e6, tooMany},
		{"1 ", 50e6, tooMany},
		{"1\t", 50e6, tooMany},
		{"1|", 50e6, tooMany},
		{"1, ", 50e6, tooLong},
		{"1，", 50e6, tooLong},
		{"1:", 50e6, tooLong},
		{"1,", 2_000_002, tooLong},
	} {
		text := "a title\r\n\r\n" + strings.Repeat(c.piece, c.bytes/len(c.piece))
		var err error
		bytes := allocated(func() { _, err = Read(text, nil) })
		if showError(err) != c.want || bytes > 1<<20 {
			t.Errorf("%q: got %s after allocating %d bytes", c.piece, showError(err), bytes)
		}
	}
}

func TestLinesWithinTheLimitsPass(t *testing.T) {
	for _, piece := range []string{"1,", "1,5;", "1    "} {
		text := strings.Repeat(strings.Repeat(piece, maxLineValues-1)+"\n", 2)
		if err := checkLines(text, work.NewMeter(nil)); err != nil {
			t.Errorf("%q: %v", piece, err)
		}
	}
}

func TestMostRowsOpenInProportion(t *testing.T) {
	text := "x1,x2,label\n" + strings.Repeat("1.5,2,yes\n3,-4,no\n", dataset.MaxRows/2) + "\nMade in 2024"
	var d Selection
	bytes := allocated(func() { d = mustOpen(t, text) })
	if d.Points.Len() != dataset.MaxRows || bytes > 50*dataset.MaxRows {
		t.Errorf("%d points took %d bytes", d.Points.Len(), bytes)
	}
}

func TestProgressRisesAndCancels(t *testing.T) {
	cloud := generate(t, dataset.Recipe{N: 5000, Seed: 1})
	open := func(text string) func(engine.Progress) error {
		return func(p engine.Progress) error {
			_, err := Open(text, p)
			return err
		}
	}
	for name, work := range map[string]func(engine.Progress) error{
		"table":    open(written(t, cloud)),
		"wide":     open(strings.Repeat(strings.Repeat("0.5;", 2000)+"a\n", 3)),
		"LIBSVM":   open(strings.Repeat("1 1:0.5 7:2\n", 5000)),
		"list":     open("[" + strings.Repeat("(1, 2, 1), (2, 1, -1),\n", 500) + "]"),
		"ARFF":     open("@attribute a real\n@attribute b {x,o}\n@data\n" + strings.Repeat("1,x\n2,o\n", 1500)),
		"workbook": open(workbook(sheet{name: "a", rows: strings.Repeat(numberRow(1, 2, 1)+numberRow(2, 1, -1), 300)})),
		"write":    func(p engine.Progress) error { return WriteCSV(io.Discard, cloud, p) },
	} {
		calls, last := 0, 0.0
		err := work(func(done float64) bool {
			if done < last || done > 1 {
				t.Errorf("%s: %v after %v", name, done, last)
			}
			calls, last = calls+1, done
			return true
		})
		if err != nil || calls < 5 {
			t.Errorf("%s: %d calls, %v", name, calls, err)
		}
		for stop := range calls {
			left := stop
			err := work(func(float64) bool {
				left--
				return left >= 0
			})
			if !errors.Is(err, engine.ErrCanceled) || left != -1 {
				t.Fatalf("%s, canceled at call %d: %v after %d more", name, stop, err, -1-left)
			}
		}
	}
}

func FuzzOpen(f *testing.F) {
	for _, c := range resaved {
		f.Add(c.text)
	}
	for _, c := range readable {
		f.Add(c.text)
	}
	for _, c := range refused {
		f.Add(c.text)
	}
	for _, c := range otherForms {
		f.Add(c.text)
	}
	for _, c := range doubtful {
		f.Add(c.text)
	}
	for _, c := range shown {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		failed := func(err error) bool {
			if err != nil && strings.HasPrefix(showError(err), "not a") {
				t.Fatal(showError(err))
			}
			return err != nil
		}
		table, err := Read(strings.ToValidUTF8(text, "\ufffd"), nil)
		if failed(err) || table.width() > 1000 {
			return
		}
		choice, err := table.Suggest()
		if failed(err) {
			choice = table.ChoiceFor(0)
		}
		table.Doubts(table.Guess())
		table.Cell(0, table.width()-1)
		_, err = table.Select(choice, nil)
		choice.SkipBad = failed(err)
		d, err := table.Select(choice, nil)
		if failed(err) {
			return
		}
		if test, err := table.SelectLike(*d.Reading, true, nil); err != nil || show(test.Points) != show(d.Points) {
			t.Fatalf("as its own test set: %s, %v", show(test.Points), err)
		}
		if strings.ContainsFunc(strings.Join(d.Features, ""), func(r rune) bool { return r < ' ' }) {
			// Control characters make a file binary.
			d.Features = nil
		}
		checkRoundTrip(t, d.Data)
	})
}

func BenchmarkOpen(b *testing.B) {
	table := written(b, generate(b, dataset.Recipe{N: 100_000, Seed: 1}))
	for _, c := range []struct{ name, text string }{
		{"numbers", table},
		{"words", strings.NewReplacer(",1\n", "\tyes\n", ",-1\n", "\tno\n", ",", "\t").Replace(table)},
		{"decimal commas", strings.NewReplacer(",", ";", ".", ",").Replace(table)},
		{"workbook", workbook(sheet{name: "a", rows: strings.Repeat(numberRow(1.25, 2.5, 1)+numberRow(2.75, 1.5, -1), 10_000)})},
		{"LIBSVM", strings.Repeat("1 440:0.033906222568727 47205:0.0424739279722748\n", 200)},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.SetBytes(int64(len(c.text)))
			for b.Loop() {
				if _, err := Open(c.text, nil); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func generate(t testing.TB, r dataset.Recipe) dataset.Data {
	t.Helper()
	d, err := r.Generate()
	if err != nil {
		t.Fatal(err)
	}
	return d
}
