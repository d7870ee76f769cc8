package report_test

import (
	"html"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"plaviz/wasm/internal/control"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/report"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/testkit"
	"plaviz/wasm/internal/words"
)

// hostile would be markup, or the texts' own notation, if it did not stay text.
const (
	hostile     = `<img src=x>"{9}`
	hostileFile = "<img a>,=cmd,class\n1,2,<img p>\n2,1,<img n>\n0,3,<img p>\n"
)

var (
	tagPattern       = regexp.MustCompile(`<[^>]*>`)
	attributePattern = regexp.MustCompile(`([\w-]+)="([^"]*)"`)
	selectPattern    = regexp.MustCompile(`(?s)<select id="([^"]*)".*?</select>`)
)

// A page is a model of the document that checks every patch as it is applied.
type page struct {
	*control.Controller
	t        *testing.T
	stage    *scene.Stage
	reporter report.Reporter
	patches  []sheet.Patch        // the last ones
	content  map[string]string    // by ID
	elements map[string][]element // by the ID of the element whose content they are; "" for index.html
}

type element struct {
	control.Command
	id                   string
	takesValue, checkbox bool
}

func newPage(t *testing.T, language string) *page {
	p := &page{t: t, stage: testkit.Stage(t, language), content: map[string]string{}}
	p.Controller = control.New(p.stage, &testkit.Browser{})
	p.reporter = report.Reporter{App: p.App, Lesson: p.Lesson, Stage: p.stage, Words: p.stage.Words}
	index := testkit.Site(t, "index.html")
	p.elements = map[string][]element{"": append(parse(index), element{id: sheet.FrameRoot})}
	for _, menu := range selectPattern.FindAllStringSubmatch(index, -1) {
		p.content[menu[1]] = menu[0]
	}
	p.paint()
	return p
}

// parse lists the elements that have an ID, and those with commands once for each.
func parse(markup string) (elements []element) {
	if !strings.Contains(markup, " id=") && !strings.Contains(markup, " data-") {
		return nil
	}
	for _, tag := range tagPattern.FindAllString(markup, -1) {
		attributes := map[string]string{}
		for _, pair := range attributePattern.FindAllStringSubmatch(tag, -1) {
			attributes[pair[1]] = pair[2]
		}
		if id := attributes["id"]; id != "" {
			elements = append(elements, element{id: id})
		}
		for _, kind := range []string{"data-do", "data-change", "data-input", "data-toggle", "data-point", "data-drag"} {
			if name := attributes[kind]; name != "" {
				elements = append(elements, element{
					control.Command{Name: name, Arg: attributes["data-arg"]}, attributes["id"],
					kind == "data-change" || kind == "data-drag" || kind == "data-input" || attributes["data-from"] != "", attributes["type"] == "checkbox" || kind == "data-toggle",
				})
			}
		}
	}
	return elements
}

func (p *page) commands() (commands []element) {
	for _, owner := range slices.Sorted(maps.Keys(p.elements)) {
		for _, e := range p.elements[owner] {
			if e.Name != "" {
				commands = append(commands, e)
			}
		}
	}
	return commands
}

func (p *page) has(id string) bool {
	for _, elements := range p.elements {
		for i := range elements {
			if elements[i].id == id {
				return true
			}
		}
	}
	return false
}

func (p *page) paint() {
	p.t.Helper()
	p.stage.Follow(p.App.State())
	p.patches = slices.Clone(sheet.Resolve(p.reporter.Patches(), p.Allows))
	for _, patch := range p.patches {
		if !p.has(patch.ID) {
			p.t.Fatalf("no element for %+v", patch)
		}
		isContent := patch.Property == sheet.HTML || patch.Property == sheet.Text
		if patch.Property == sheet.Text {
			patch.Value = words.Escape(patch.Value)
		}
		if isContent && p.content[patch.ID] == patch.Value {
			continue
		}
		isTyped := patch.Property == sheet.Value && (patch.ID == "new-point" || patch.ID == "points-text" || patch.ID == "choose-rows" || patch.ID == "choose-list")
		if patch.ID != "link" && !isTyped {
			p.checkText(patch.ID, patch.Value)
		}
		if isContent {
			p.content[patch.ID] = patch.Value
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
	frame := p.stage.Draw(p.App.State())
	if !testkit.Drawable(frame) {
		p.t.Fatalf("cannot draw w = %+v in %+v", p.App.Player.Now, p.App.Doc.Windows[p.App.Doc.Views[0]])
	}
	for _, label := range frame.Labels {
		p.checkText("a label", label.Words)
	}
}

func (p *page) checkText(where, text string) {
	p.t.Helper()
	text = strings.ReplaceAll(text, "“NaN”", "") // as typed
	text = strings.ReplaceAll(text, "「NaN」", "")
	for _, flaw := range []string{words.Missing, "NaN", "+Inf", "-Inf", "−Inf", "%!"} {
		if strings.Contains(text, flaw) {
			p.t.Fatalf("%s in %s: %s", flaw, where, text)
		}
	}
}

// show does all the work, and paints.
func (p *page) show() {
	p.t.Helper()
	testkit.Settle(p.App)
	p.Check()
	p.paint()
}

// text returns what an element reads.
func (p *page) text(id string) string {
	return html.UnescapeString(tagPattern.ReplaceAllString(p.content[id], ""))
}

// having returns the elements that were last given a value for a property.
func (p *page) having(property, value string) (ids []string) {
	for _, patch := range p.patches {
		if patch.Property == property && patch.Value == value {
			ids = append(ids, patch.ID)
		}
	}
	return ids
}

// The page describes nothing anew while a tick stays within a beat, so nothing may depend on less.
func TestWithinABeatOnlyThePlotChanges(t *testing.T) {
	for _, tab := range display.Tabs {
		p := newPage(t, "en")
		p.App.Display.OpenTab(tab)
		p.Do(control.Command{Name: "play"})
		p.show()
		quiet := 0
		for range 100 {
			before := p.patches
			withinBeat := p.Tick(0.07)
			p.show()
			if withinBeat {
				quiet++
			}
			if withinBeat && !slices.Equal(before, p.patches) {
				t.Fatalf("%s: the page has changed at phase %v of step %d", tab, p.App.Player.Phase, p.App.Player.Now.T)
			}
		}
		if quiet < 50 || p.App.Player.Now.T < 3 {
			t.Errorf("%s: %d quiet ticks up to step %d", tab, quiet, p.App.Player.Now.T)
		}
	}
}
