// Package pagetest is a model of the page for native tests: a controller and a reporter, with index.html
// in place of a browser. Start with [New] or [Open], act, call [Page.Show], and read [Page.Text].
package pagetest

import (
	"html"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/control"
	"plaviz/wasm/internal/lesson"
	"plaviz/wasm/internal/report"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/testkit"
	"plaviz/wasm/internal/words"
)

// Hostile would be markup, or the texts' own notation, if it did not stay text.
const (
	Hostile     = `<img src=x>"{9}`
	HostileFile = "<img a>,=cmd,class\n1,2,<img p>\n2,1,<img n>\n0,3,<img p>\n"
)

var (
	tagPattern       = regexp.MustCompile(`<[^>]*>`)
	attributePattern = regexp.MustCompile(`([\w-]+)="([^"]*)"`)
	numberPattern    = regexp.MustCompile(`−?\d[\d,]*(\.\d+)?(e−?\d+)?`)
	selectPattern    = regexp.MustCompile(`(?s)<select id="([^"]*)".*?</select>`)
)

// A Page is a model of the document that checks every patch as it is applied.
type Page struct {
	*control.Controller
	t        *testing.T
	Stage    *scene.Stage
	reporter report.Reporter
	Patches  []sheet.Patch        // the last ones
	Content  map[string]string    // by ID
	elements map[string][]Element // by the ID of the element whose content they are; "" for index.html
}

// An Element is one that has an ID or a command.
type Element struct {
	control.Command
	ID                   string
	TakesValue, Checkbox bool
}

// New returns the page as a newcomer finds it, in a language.
func New(t *testing.T, language string) *Page {
	p := &Page{t: t, Stage: testkit.Stage(t, language), Content: map[string]string{}}
	p.Controller = control.New(p.Stage, &testkit.Browser{})
	p.reporter = report.Reporter{App: p.App, Lesson: p.Lesson, Practice: p.Practice, Lecture: p.Lecture, Stage: p.Stage, Words: p.Stage.Words}
	index := testkit.Site(t, "index.html")
	p.elements = map[string][]Element{"": append(parse(index), Element{ID: sheet.FrameRoot})}
	for _, menu := range selectPattern.FindAllStringSubmatch(index, -1) {
		p.Content[menu[1]] = menu[0]
	}
	p.Paint()
	return p
}

// parse lists the elements that have an ID, and those with commands once for each.
func parse(markup string) (elements []Element) {
	if !strings.Contains(markup, " id=") && !strings.Contains(markup, " data-") {
		return nil
	}
	for _, tag := range tagPattern.FindAllString(markup, -1) {
		attributes := map[string]string{}
		for _, pair := range attributePattern.FindAllStringSubmatch(tag, -1) {
			attributes[pair[1]] = pair[2]
		}
		if id := attributes["id"]; id != "" {
			elements = append(elements, Element{ID: id})
		}
		for _, kind := range []string{"data-do", "data-change", "data-input", "data-toggle", "data-point", "data-drag"} {
			if name := attributes[kind]; name != "" {
				elements = append(elements, Element{
					control.Command{Name: name, Arg: attributes["data-arg"]}, attributes["id"],
					kind == "data-change" || kind == "data-drag" || kind == "data-input" || attributes["data-from"] != "", attributes["type"] == "checkbox" || kind == "data-toggle",
				})
			}
		}
	}
	return elements
}

// Commands lists the elements that carry a command.
func (p *Page) Commands() (commands []Element) {
	for _, owner := range slices.Sorted(maps.Keys(p.elements)) {
		for _, e := range p.elements[owner] {
			if e.Name != "" {
				commands = append(commands, e)
			}
		}
	}
	return commands
}

func (p *Page) has(id string) bool {
	for _, elements := range p.elements {
		for i := range elements {
			if elements[i].ID == id {
				return true
			}
		}
	}
	return false
}

// Paint describes and draws the page as it is, and fails the test on any flaw.
func (p *Page) Paint() {
	p.t.Helper()
	p.Stage.Follow(p.App.State())
	p.Patches = slices.Clone(sheet.Resolve(p.reporter.Patches(), p.Allows))
	for _, patch := range p.Patches {
		if !p.has(patch.ID) {
			p.t.Fatalf("no element for %+v", patch)
		}
		isContent := patch.Property == sheet.HTML || patch.Property == sheet.Text
		if patch.Property == sheet.Text {
			patch.Value = words.Escape(patch.Value)
		}
		if isContent && p.Content[patch.ID] == patch.Value {
			continue
		}
		isTyped := patch.ID == "printout" || patch.Property == sheet.Value && keepsTyping.MatchString(patch.ID)
		if patch.ID != "link" && !isTyped {
			p.checkText(patch.ID, patch.Value)
		}
		if isContent {
			p.Content[patch.ID] = patch.Value
		}
		if patch.Property == sheet.HTML {
			if strings.Contains(patch.Value, "<img") || strings.Contains(patch.Value, `"{9}`) {
				p.t.Fatalf("the user's text became markup in %+v", patch)
			}
			p.elements[patch.ID] = parse(patch.Value)
			for _, e := range p.elements[patch.ID] {
				if e.Name != "" && !control.Exists(e.Name) {
					p.t.Fatalf("there is no command for %+v in %s", e, patch.ID)
				}
			}
			if p.elements[patch.ID] == nil {
				delete(p.elements, patch.ID)
			}
		}
	}
	frame := p.Stage.Draw(p.App.State())
	if !testkit.Drawable(frame) {
		p.t.Fatalf("cannot draw w = %+v in %+v", p.App.Player.Now, p.App.Doc.Windows[p.App.Doc.Views[0]])
	}
	for _, label := range frame.Labels {
		p.checkText("a label", label.Words)
	}
}

// keepsTyping matches the fields that show what was typed, whatever it is.
var keepsTyping = regexp.MustCompile(`^(new-point|points-text|choose-rows|choose-list|runs|sheets-.*|practice-cell-.*)$`)

func (p *Page) checkText(where, text string) {
	p.t.Helper()
	text = strings.ReplaceAll(text, "“NaN”", "") // as typed
	text = strings.ReplaceAll(text, "「NaN」", "")
	for _, flaw := range []string{words.Missing, "NaN", "+Inf", "-Inf", "−Inf", "%!"} {
		if strings.Contains(text, flaw) {
			p.t.Fatalf("%s in %s: %s", flaw, where, text)
		}
	}
}

// Show does all the work, and paints.
func (p *Page) Show() {
	p.t.Helper()
	testkit.Settle(p.App)
	p.Check()
	p.Paint()
}

// Text returns what an element reads.
func (p *Page) Text(id string) string {
	return html.UnescapeString(tagPattern.ReplaceAllString(p.Content[id], ""))
}

// Having returns the elements that were last given a value for a property.
func (p *Page) Having(property, value string) (ids []string) {
	for _, patch := range p.Patches {
		if patch.Property == property && patch.Value == value {
			ids = append(ids, patch.ID)
		}
	}
	return ids
}

// Open shows a step of an example or a table, with the Data drawer and the proof open.
func Open(t *testing.T, source string, values settings.Values, step int) *Page {
	p := New(t, "en")
	if strings.Contains(source, ",") {
		testkit.Load(&p.App.Files, "", source, nil)
		p.Show()
	} else {
		edit.OpenExample(p.App, source)
	}
	p.Do(control.Command{Name: "tab", Arg: "proof"})
	p.Do(control.Command{Name: "drawer", Arg: "data"})
	p.App.Set(values)
	p.App.Player.Seek(step)
	p.Show()
	return p
}

// Numbers returns the numbers in a text.
func Numbers(text string) (values []float64) {
	for _, word := range numberPattern.FindAllString(text, -1) {
		v, _ := strconv.ParseFloat(strings.NewReplacer("−", "-", ",", "").Replace(word), 64)
		values = append(values, v)
	}
	return values
}

// Walk presses a clicker through the whole lesson, and visits each state. Painting fails on any missing text or number.
func (p *Page) Walk(visit func()) {
	for p.Lesson.Go(1); ; p.Lesson.Advance() {
		p.Show()
		p.Tick(10)
		p.Show()
		visit()
		if p.Lesson.Stop == len(lesson.Stops) && p.Lesson.Solved {
			return
		}
	}
}
