package figure_test

import (
	"bytes"
	"encoding/base64"
	"encoding/xml"
	"image/png"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"plaviz/engine/dataset"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/control"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/testkit"
	"plaviz/wasm/internal/testkit/pagetest"
	"plaviz/wasm/internal/words"
)

// An element is one of a file, with all the text inside it.
type element struct {
	name, text string
	attributes map[string]string
}

func (e element) number(attribute string) float64 {
	v, _ := strconv.ParseFloat(strings.TrimSuffix(e.attributes[attribute], "cm"), 64)
	return v
}

// A file is the elements of an SVG, with its root first.
type file []element

// parse fails the test unless the text is XML, with no trace of a page's style sheet or of a number gone wrong.
func parse(t *testing.T, text []byte) (f file) {
	t.Helper()
	plain := regexp.MustCompile(`base64,[^"]*`).ReplaceAll(text, nil)
	for _, flaw := range []string{"class=", "var(", "data-", "NaN", "Inf", "%!", words.Missing} {
		if bytes.Contains(plain, []byte(flaw)) {
			t.Fatalf("%s in %s", flaw, plain)
		}
	}
	var open []int
	for decoder := xml.NewDecoder(bytes.NewReader(text)); ; {
		token, err := decoder.Token()
		if err == io.EOF && f != nil {
			return f
		}
		if err != nil {
			t.Fatalf("%v in %s", err, plain)
		}
		switch token := token.(type) {
		case xml.StartElement:
			e := element{name: token.Name.Local, attributes: map[string]string{}}
			for _, attribute := range token.Attr {
				e.attributes[attribute.Name.Local] = attribute.Value
			}
			open = append(open, len(f))
			f = append(f, e)
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			for _, i := range open {
				f[i].text += string(token)
			}
		}
	}
}

func (f file) all(name string) file {
	return slices.DeleteFunc(slices.Clone(f), func(e element) bool { return e.name != name })
}

func (f file) count(text string) (n int) {
	for _, e := range f.all("text") {
		if strings.Join(strings.Fields(e.text), " ") == text {
			n++
		}
	}
	return n
}

// choose opens the dialog, and makes choices given as pairs of name and value.
func choose(p *pagetest.Page, pairs ...string) {
	p.Do(control.Command{Name: "figure"})
	for i := 0; i < len(pairs); i += 2 {
		p.Do(control.Command{Name: "choose-figure", Arg: pairs[i], Value: pairs[i+1]})
	}
	p.Show()
}

// saved returns the file that Save gives, or nil if there is none.
func saved(t *testing.T, p *pagetest.Page, pairs ...string) file {
	t.Helper()
	choose(p, pairs...)
	browser := p.Browser.(*testkit.Browser)
	browser.Files = nil
	p.Do(control.Command{Name: "save-figure"})
	for _, text := range browser.Files {
		return parse(t, text)
	}
	return nil
}

func offered(p *pagetest.Page) (subjects []string) {
	for _, option := range regexp.MustCompile(`value="(\w*)"`).FindAllStringSubmatch(p.Content["figure-subject"], -1) {
		subjects = append(subjects, option[1])
	}
	return subjects
}

// checkPrintable fails the test for a colour, or for a label under 6 pt.
func checkPrintable(t *testing.T, name string, f file) {
	t.Helper()
	if f == nil {
		t.Fatalf("%s: no file", name)
	}
	pointsPerUnit := f[0].number("width") / 2.54 * 72 / pagetest.Numbers(f[0].attributes["viewBox"])[2]
	for _, e := range f {
		for _, paint := range []string{e.attributes["fill"], e.attributes["stroke"]} {
			if len(paint) == 7 && (paint[1:3] != paint[3:5] || paint[1:3] != paint[5:]) {
				t.Fatalf("%s: %s is no grey", name, paint)
			}
		}
		if size := e.number("font-size") * pointsPerUnit; e.name != "tspan" && size != 0 && size < 6 {
			t.Errorf("%s: %q has %.1f pt", name, e.text, size)
		}
	}
}

func TestEveryViewAndChartIsPrintable(t *testing.T) {
	subjects := map[string]bool{}
	for _, example := range []string{"clouds", "origin", "noisy", "credit3", "many", "circle", "1,1\n2,1\n4,-1"} {
		p := pagetest.Open(t, example, nil, 2)
		for _, view := range []string{"plane", "angle", "space", "weights"} {
			p.Do(control.Command{Name: "view", Arg: view})
			checkPrintable(t, example+" "+view, saved(t, p, "black", "true"))
		}
		p.Do(control.Command{Name: "runs", Value: "5"})
		p.Do(control.Command{Name: "lab"})
		choose(p)
		for _, subject := range offered(p) {
			checkPrintable(t, example+" "+subject, saved(t, p, "subject", subject, "key", "true"))
			subjects[subject] = true
		}
	}
	if len(subjects) != 9 {
		t.Errorf("only %v were offered", subjects)
	}
}

func TestPointsStandAtTheirNumbersOnTheRulers(t *testing.T) {
	f := saved(t, pagetest.Open(t, "3,-1,1\n-3,2,-1", nil, 0))
	at := func(text, anchor, attribute string) float64 {
		i := slices.IndexFunc(f, func(e element) bool {
			return e.text == text && e.attributes["text-anchor"] == anchor && e.number("font-size") == 11
		})
		return f[i].number(attribute)
	}
	zero := at("0", "middle", "x")
	unit := (at("2", "middle", "x") - zero) / 2
	level := at("0", "end", "y") - 0.3*11 // a number's baseline lies below its place
	mark := f[slices.IndexFunc(f, func(e element) bool { return e.name == "circle" && e.attributes["stroke"] == "#1659c9" })]
	if x1, x2 := (mark.number("cx")-zero)/unit, (level-mark.number("cy"))/unit; math.Hypot(x1-3, x2+1) > 0.05 {
		t.Errorf("the ○ reads as (%v, %v)", x1, x2)
	}
}

func TestOnlyAKeyAddsWordsToThePlot(t *testing.T) {
	p := pagetest.Open(t, "clouds", nil, 0)
	for _, e := range saved(t, p).all("text") {
		if len([]rune(e.text)) > 4 {
			t.Errorf("%q is stamped on it", e.text)
		}
	}
	testkit.Seek(p.App, 3)
	f := saved(t, p, "key", "true")
	for _, want := range []string{"+1", "PLA’s line", "mistake", "the point just corrected"} {
		if f.count(want) != 1 {
			t.Errorf("the key has %q %d times", want, f.count(want))
		}
	}
}

func TestAFigureHasItsChosenSizeOrSaysWhyNot(t *testing.T) {
	p := pagetest.Open(t, "clouds", nil, 1)
	if root := saved(t, p, "width", "12,5", "height", "6")[0]; root.attributes["width"] != "12.5cm" || root.attributes["height"] != "6cm" {
		t.Errorf("got %v", root.attributes)
	}
	for _, c := range []struct{ subject, width, height, steps, want string }{
		{"", "4", "", "", "from 5 to 50"},
		{"", "wide", "", "", "from 5 to 50"},
		{"", "", "51", "", "from 3 to 50"},
		{"strip", "5", "3", "1 2 3", "too little room"},
		{"strip", "", "", "1, 10", "from 0 to 9"},
		{"strip", "", "", "0.5", "from 0 to 9"},
		{"strip", "", "", ",", "from 0 to 9"},
		{"strip", "", "", strings.Repeat("1 ", 13), "up to 12"},
	} {
		f := saved(t, p, "subject", c.subject, "width", c.width, "height", c.height, "steps", c.steps)
		if f != nil || !strings.Contains(p.Text("figure-error"), c.want) {
			t.Errorf("%+v gives %d elements and %q", c, len(f), p.Text("figure-error"))
		}
	}
}

func TestAStripShowsEachStepWithItsOwnMistakes(t *testing.T) {
	p := pagetest.Open(t, "clouds", nil, 0)
	f := saved(t, p, "subject", "strip", "steps", "1,3,9")
	want := 0
	for _, step := range []int{1, 3, 9} {
		testkit.Seek(p.App, step)
		want += p.App.Player.Now.Mistakes
		if f.count("t = "+strconv.Itoa(step)) != 1 {
			t.Errorf("step %d has no caption", step)
		}
	}
	halos := slices.DeleteFunc(f.all("circle"), func(e element) bool { return e.attributes["fill"] != "#fbd24e" })
	if len(halos) != want || want == 0 || f.count("x2") != 1 {
		t.Errorf("%d halos for %d mistakes, and %d upright rulers", len(halos), want, f.count("x2"))
	}
}

// The flat picture of the weights zooms out late in a long run, so one ruler would be wrong for the other panels.
func TestPanelsOfDifferentScalesHaveTheirOwnRulers(t *testing.T) {
	p := pagetest.Open(t, "1,0.2,1\n1,0.19,-1", settings.Values{settings.X0: 0.0}, 1000)
	p.Do(control.Command{Name: "view", Arg: "weights"})
	if n := saved(t, p, "subject", "strip", "steps", "1 1000").count("weight of x₂"); n != 2 {
		t.Errorf("%d upright rulers; %s", n, p.Text("figure-error"))
	}
}

func TestUsersNamesStayText(t *testing.T) {
	f := saved(t, pagetest.Open(t, pagetest.HostileFile, nil, 1), "key", "true")
	if f.count("<img a>") != 1 || f.count("<img p>") != 1 || len(f.all("img")) != 0 {
		t.Errorf("got %v", f.all("text"))
	}
}

func TestACloudAndTheGlobeAreImagesFineEnoughForPrint(t *testing.T) {
	cloud := pagetest.New(t, "en")
	edit.Generate(cloud.App, dataset.Recipe{N: 30_000, Gap: 0.2, Seed: 1})
	globe := pagetest.Open(t, "clouds", nil, 1)
	globe.Do(control.Command{Name: "view", Arg: "weights"})
	for _, p := range []*pagetest.Page{cloud, globe} {
		images := saved(t, p).all("image")
		_, data, _ := strings.Cut(images[0].attributes["href"], "base64,")
		picture, err := png.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(data)))
		if err != nil || float64(picture.Bounds().Dx()) < 2.7*images[0].number("width") { // 300 dpi
			t.Errorf("%v, or too coarse", err)
		}
		if strings.Contains(p.Content["figure-preview"], "<image") {
			t.Error("the preview has an image, which the page's security policy blocks")
		}
	}
}

func TestAFigureHidesWhatThePageHides(t *testing.T) {
	for _, staging := range []display.Staging{
		{Veil: display.VeilLine}, {Veil: display.VeilFuture}, {Veil: display.VeilMistakes},
		{Withheld: display.Stepping}, {HiddenLimits: display.Ceiling},
	} {
		p := pagetest.Open(t, "clouds", nil, 3)
		choose(p, "subject", "strip", "key", "true") // chosen before the question came
		p.App.Display.Stage(staging, "")
		f, shows := saved(t, p), p.App.State().Shows
		if len(offered(p)) != 1 || f.count("t = 9") != 0 || strings.Contains(p.Text("figure-preview"), "9") {
			t.Errorf("%+v offers %q", staging, offered(p))
		}
		for what, c := range map[string]struct{ drawn, shown bool }{
			"the line":       {f.count("PLA’s line") > 0 || f.count("w") > 0, shows.Line},
			"the mistakes":   {slices.ContainsFunc(f, func(e element) bool { return e.attributes["fill"] == "#fbd24e" }), shows.Mistakes},
			"the last point": {f.count("the point just corrected") > 0, shows.Results},
		} {
			if c.drawn != c.shown {
				t.Errorf("%+v: %s is drawn: %t", staging, what, c.drawn)
			}
		}
	}
}
