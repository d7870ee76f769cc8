package export

import (
	"bytes"
	"errors"
	"image"
	"image/draw"
	"image/gif"
	"io"
	"math"
	"strconv"
	"strings"
	"testing"

	"plaviz/engine"
	"plaviz/engine/lab"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/testkit"
	"plaviz/wasm/internal/view"
)

func TestRun(t *testing.T) {
	a := testkit.Rows(t, settings.Values{"eta": 0.5, "limit": 2.0}, []float64{3, 1}, []float64{3, -1})
	var out strings.Builder
	err := Run(&out, a.State(), nil)
	if want := "t,row,w0,w1,mistakes,theta_degrees\n0,,0,0,2,\n1,1,0.5,1.5,1,\n2,2,0,0,2,\n"; err != nil || out.String() != want {
		t.Errorf("%v\n%s", err, out.String())
	}
}

func TestRunIsTheWholeRunOnScreen(t *testing.T) {
	a := testkit.Example("credit")
	a.Set(settings.Values{"order": "random"})
	testkit.Seek(a, 2)
	edit.Remove(a, edit.InPlot, 0)
	testkit.Settle(a)
	var out strings.Builder
	if err := Run(&out, a.State(), nil); err != nil {
		t.Fatal(err)
	}
	lines := strings.Fields(out.String())[1:]
	testkit.Seek(a, engine.MaxLimit)
	if len(lines) != a.Player.Now.T+1 {
		t.Fatalf("%d rows for %d steps", len(lines), a.Player.Now.T)
	}
	for step, line := range lines {
		m := a.State().At(step, 1).Player.Now
		for j, want := range []float64{float64(step), float64(m.Row + 1), m.W[0], m.W[1], m.W[2], float64(m.Mistakes), m.Theta * 180 / math.Pi} {
			if got, _ := strconv.ParseFloat(strings.Split(line, ",")[j], 64); got != want {
				t.Fatalf("column %d of %q is not %v", j, line, want)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	if err := Run(io.Discard, app.New(view.All).State(), nil); refusal.Code(err) != "not-ready" {
		t.Errorf("before the run is set up: %v", err)
	}
	a := testkit.Example("xor")
	if err := GIF(io.Discard, a.State(), testkit.Stage(t, "en"), &testkit.Browser{}, func(done float64) bool { return done < 0.9 }); !errors.Is(err, engine.ErrCanceled) {
		t.Errorf("canceled while encoding: %v", err)
	}
	for a.Set(settings.Values{"limit": 2e6}); a.Player.Run == nil; {
		testkit.Slice(a)
	}
	if err := Run(io.Discard, a.State(), nil); refusal.Code(err) != "run-too-long" {
		t.Errorf("two million steps: %v", err)
	}
}

func TestLab(t *testing.T) {
	var out strings.Builder
	none := math.NaN()
	err := Lab(&out, []lab.Trial{
		{Seed: 1<<53 - 1, Corrections: 1_000_000, Halted: true, TestError: 0.25, PocketTrainError: none, PocketTestError: none, Bound: 12.5, AverageTestError: none,
			SquaredLength: 9.25, Weights: []float64{-3, 0.5}},
		{Seed: 2, Corrections: 50, TrainError: 0.5, TestError: 0.4, PocketTrainError: 0.1, PocketTestError: 0.2, Bound: none, AverageTestError: 0.3,
			StartTrainError: 0.6, StartTestError: 0.7, Estimated: true, SquaredLength: 1, Weights: []float64{0, 1}},
	}, nil)
	want := "run,seed,corrections,halted,train_error,test_error,pocket_train_error,pocket_test_error,bound,average_test_error," +
		"start_train_error,start_test_error,test_errors_estimated,squared_length,w0,w1\n" +
		"1,9007199254740991,1000000,1,0,0.25,,,12.5,,0,0,0,9.25,-3,0.5\n2,2,50,0,0.5,0.4,0.1,0.2,,0.3,0.6,0.7,1,1,0,1\n"
	if err != nil || out.String() != want {
		t.Errorf("%v\n%s", err, out.String())
	}
}

func TestAGIFPlaysBackWhatWasRendered(t *testing.T) {
	for id, frames := range map[string]int{"and": 1 + 18*10, "noisy": 1 + mostStills} {
		a, stage, browser := testkit.Example(id), testkit.Stage(t, "en"), &testkit.Browser{}
		var file bytes.Buffer
		if err := GIF(&file, a.State(), stage, browser, nil); err != nil {
			t.Fatal(err)
		}
		film, err := gif.DecodeAll(&file)
		if err != nil || len(film.Image) != frames {
			t.Fatalf("%s: %v, %d photographs", id, err, len(browser.Frames))
		}
		shown := image.NewRGBA(film.Image[0].Rect)
		for i, frame := range film.Image {
			draw.Draw(shown, shown.Rect, frame, image.Point{}, draw.Over)
			if want, _ := browser.Render(browser.Frames[i], nil); !bytes.Equal(shown.Pix, want.Pix) {
				t.Fatalf("%s: frame %d differs", id, i)
			}
		}
		testkit.Seek(a, engine.MaxLimit)
		if want := stage.Words.Plain("plot.caption", a.Player.Now.T, a.Player.Now.Mistakes); stage.Caption != want {
			t.Errorf("%s ends on %q, want %q", id, stage.Caption, want)
		}
	}
}

func TestAPictureNamesItsClasses(t *testing.T) {
	for text, want := range map[string]string{
		"1,2,rose\n2,1,iris":           "rose|iris",
		"1,2,rose\n2,1,iris\n3,3,lily": "rose|any other class",
		"1,2,1\n2,1,-1":                "",
	} {
		a, stage := testkit.Example("and"), testkit.Stage(t, "en")
		testkit.Load(&a.Files, "", text, nil)
		testkit.Settle(a)
		size := stage.Size
		frame := Still(stage, a.State())
		var names []string
		for _, label := range frame.Labels {
			if label.At.Y > frame.Panes[0].Size.Y {
				names = append(names, label.Words)
			}
		}
		if got := strings.Join(names, "|"); got != want || frame.Size != size || stage.Size != size {
			t.Errorf("the key below the plot is %q, want %q; size %v", got, want, frame.Size)
		}
	}
}

func TestAPictureNamesTheTransform(t *testing.T) {
	for id, want := range map[string]string{"circle": "Feature transform: x₁, x₂, x₁²+x₂²", "semicircles": "Feature transform: 9 formulas"} {
		stage := testkit.Stage(t, "en")
		stage.Size.X = 340
		frame := Still(stage, testkit.Example(id).State())
		last := frame.Labels[len(frame.Labels)-1]
		if last.Words != want || last.At.Y < frame.Panes[0].Size.Y {
			t.Errorf("%s has %q at %v", id, last.Words, last.At)
		}
	}
}
