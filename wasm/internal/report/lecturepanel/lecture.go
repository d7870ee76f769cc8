// Package lecturepanel describes the three parts of a lecture: the strip of its scenes,
// the heading above the one on screen, and the drawer in which its author writes that.
// Start with [Panel.Describe].
package lecturepanel

import (
	"cmp"
	"strconv"

	"plaviz/engine"
	"plaviz/wasm/internal/chart"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/lecture"
	"plaviz/wasm/internal/lesson"
	"plaviz/wasm/internal/report/data"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/save"
	"plaviz/wasm/internal/words"
)

// A Panel describes the open lecture. The zero value is ready for use.
type Panel struct {
	strip   sheet.Cache[stripKey, string]
	moments map[document.Link]moment // those in the strip, which take a reading of their points
}

type stripKey struct {
	text  string // the lecture's
	words *words.Catalog
}

// A moment is what the strip shows of a scene's work.
type moment struct {
	picture string
	source  document.Source
	step    int
}

// Describe writes all three parts.
func (p *Panel) Describe(s *sheet.Sheet) {
	l := s.Lecture
	describeHeading(s)
	if s.Unfold("open-scene", "drawer-scene", s.Display.Drawer == display.SceneDrawer && l.Has(l.At)) {
		describeDrawer(s)
	}
	if s.Show("lecture", l.Role != lecture.Closed && !isQuestion(s) && !s.Display.Present && !s.Display.Embed) {
		p.describeStrip(s)
	}
}

// isQuestion reports whether the user has opened a single link, which is no lecture to them.
func isQuestion(s *sheet.Sheet) bool {
	return s.Lecture.Role == lecture.Reader && s.Lecture.Content.IsQuestion()
}

func describeHeading(s *sheet.Sheet) {
	l := s.Lecture
	// Without the strip, the pager is the only way back for one who has wandered off, as to another stop.
	needsPager := l.Has(1) && (s.Display.Present || s.Display.Embed)
	if !s.Show("scene-head", l.Headed() || needsPager) {
		return
	}
	var scene document.Scene
	if l.Headed() {
		scene, _ = l.Selected()
	}
	s.Fill("scene-heading", words.Caption(scene.Title))
	blank := scene.Title == "" && scene.Caption == "" && !isQuestion(s)
	s.Fill("scene-words", words.Caption(sheet.If(blank, name(s, l.Content.Name), scene.Caption)))
	s.Show("scene-answer", l.Hidden() != 0)
	s.HTML("scene-answer", s.Say(sheet.If(l.Revealed, "scene.hideAnswer", "scene.showAnswer")))
	s.Show("scene-close", isQuestion(s) && !s.Display.Embed && !s.Display.Present)
	if s.Show("scene-pager", len(l.Content.Scenes) > 1) {
		s.Text("scene-number", words.Count(l.At+1)+" / "+words.Count(len(l.Content.Scenes)))
		s.EnableFor("scene-before", "scene-turn", "-1")
		s.EnableFor("scene-after", "scene-turn", "1")
	}
}

func describeDrawer(s *sheet.Sheet) {
	scene, _ := s.Lecture.Selected()
	s.HTML("scene-title", s.Say("scene.number", s.Lecture.At+1))
	s.Value("scene-name", scene.Title)
	s.Value("scene-caption", scene.Caption)
	if s.Show("scene-clicker-field", stopOf(scene) == nil) {
		through := sheet.If(scene.IsMoment(), "scene.through", "scene.throughRows")
		s.Choices("scene-clicker", sheet.If(scene.Straight, "straight", "through"), "through", s.Words.Plain(through), "straight", s.Words.Plain("scene.straight"))
	}
	if s.Show("scene-moment", scene.IsMoment()) {
		var panels []string
		for _, panel := range display.RunPanels {
			panels = append(panels, string(panel), s.Words.Plain("board."+string(panel)))
		}
		s.Choices("scene-panel", cmp.Or(lecture.Parameter(scene.Link, "panel"), string(display.StepPanel)), panels...)
		for _, name := range document.AnswerNames {
			s.Flag("scene-hide-"+name, sheet.Checked, scene.Hides.Has(document.AnswerNamed(name)))
		}
	}
	s.EnableFor("scene-earlier", "scene-move", "-1")
	s.EnableFor("scene-later", "scene-move", "1")
}

// stopOf returns the stop of the lesson that a scene is, or nil.
func stopOf(scene document.Scene) *lesson.Stop {
	n := lesson.Find(lecture.Parameter(scene.Link, "lesson"))
	if n == 0 || scene.IsMoment() {
		return nil
	}
	return &lesson.Stops[n-1]
}

func (p *Panel) describeStrip(s *sheet.Sheet) {
	l := s.Lecture
	own, scenes := l.Role == lecture.Author, l.Content.Scenes
	s.Set("lecture", "data-role", string(l.Role))
	s.Show("lecture-name", own)
	s.Value("lecture-name", l.Content.Name)
	s.Show("lecture-title", !own)
	s.Text("lecture-title", name(s, l.Content.Name))
	s.HTML("lecture-count", s.Say(sheet.If(l.Unkept(), "lecture.unkept", "lecture.count"), len(scenes)))
	s.Show("lecture-empty", len(scenes) == 0)
	s.Fill("scenes", p.strip.Get(stripKey{l.Text(), s.Words}, func() string { return p.thumbnails(s) }))
	for i := range scenes {
		id := "scene-" + strconv.Itoa(i)
		s.Set(id, "aria-current", sheet.When(i == l.At, "true"))
		s.Set(id, "tabindex", sheet.If(i == l.At, "0", "-1"))
	}
	s.Set("scenes", "aria-describedby", sheet.When(own, "scene-keys"))
	s.Set("scenes", sheet.Reveal, strconv.Itoa(l.At)+" "+strconv.Itoa(len(scenes)))
	s.Show("scene-add", own)
	s.Show("open-scene", own && len(scenes) > 0)
	s.HTML("open-scene", s.Say("scene.edit", l.At+1))
	s.Show("lecture-keep", !own)
	s.EnableFor("lecture-share", "lecture-share", "")
	s.EnableFor("lecture-present", "lecture-present", "")
	if s.Unfold("open-lectures", "menu-lectures", s.Display.Menu == display.LecturesMenu) {
		describeMenu(s)
	}
}

func name(s *sheet.Sheet, given string) string {
	return cmp.Or(given, s.Words.Plain("lecture.untitled"))
}

func describeMenu(s *sheet.Sheet) {
	var html sheet.Markup
	for _, kept := range s.Lecture.Kept {
		html.Add(`<button data-do="lecture-open" data-arg="%s" data-once%s><bdi>%s</bdi> <span class="aside">%s</span></button>`,
			words.Escape(kept.ID), sheet.When(kept.Open, ` aria-current="true"`), words.Escape(name(s, kept.Name)), s.Say("lecture.count", kept.Scenes))
	}
	s.Fill("lectures-kept", html.String())
	s.ShowFor("lecture-discard", true, "lecture-discard", "")
}

func (p *Panel) thumbnails(s *sheet.Sheet) string {
	known := p.moments
	p.moments = map[document.Link]moment{}
	var html sheet.Markup
	for i, scene := range s.Lecture.Content.Scenes {
		if m, found := known[scene.Link]; found {
			p.moments[scene.Link] = m
		}
		picture, label := p.thumbnail(s, scene)
		html.Add(`<button id="scene-%d" data-do="scene" data-arg="%[1]d" data-scene>%s<span class="label">%d <bdi>%s</bdi></span></button>`,
			i, picture, i+1, cmp.Or(words.Caption(scene.Title), label))
	}
	return html.String()
}

// thumbnail returns the picture of a scene, and what to call it without a title.
func (p *Panel) thumbnail(s *sheet.Sheet, scene document.Scene) (picture, label string) {
	inWords := func(key string) string { return `<span class="thumbnail">` + s.Say(key) + "</span> " }
	if stop := stopOf(scene); stop != nil {
		return inWords("ui.lesson"), s.Say("lesson." + stop.Name + ".title")
	}
	if !scene.IsMoment() {
		return inWords("ui.practice"), s.Say("scene.problem", lecture.Parameter(scene.Link, "seed"))
	}
	m, found := p.moments[scene.Link]
	if !found {
		doc, _ := save.ReadMoment(scene.Link) // showing the scene says what is wrong with it
		m = moment{picture: chart.ThumbnailWithLine(document.NewThumbnail(doc.Points), document.ThumbnailRule(doc.Points, ruleOf(doc))), source: doc.Source, step: doc.Step}
		p.moments[scene.Link] = m
	}
	if scene.Hides.Has(document.Count) {
		return m.picture, words.Escape(data.SourceName(s, m.source))
	}
	return m.picture, s.Say("scene.moment", data.SourceName(s, m.source), m.step)
}

// ruleOf returns the line at a moment's step, which tells scenes of the same points apart.
// It is nil where the boundary is no line in the plane, or would take long to work out.
func ruleOf(doc document.Document) []float64 {
	const mostScores = 50_000
	if doc.Points.Dim() != 2 || doc.Transformed() || doc.Points.Len() > mostScores/(doc.Step+1) {
		return nil
	}
	problem, err := engine.NewProblem(doc.Points, doc.Settings, nil)
	if err != nil {
		return nil
	}
	run, err := engine.NewRun(problem, doc.RunSettings(problem), true, nil) // the longer of the two limits
	if err != nil || run.Extend(doc.Step, nil) != nil {
		return nil
	}
	return problem.Space().Rule(run.Weights(min(doc.Step, run.Len())))
}
