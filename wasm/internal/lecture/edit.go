package lecture

import (
	"slices"
	"strconv"

	"plaviz/engine"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/practice"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/save"
)

// The actions of a lecture's author. Each is one step to undo. One that returns an error has changed nothing.

// linkOnScreen returns the link to what the page shows now.
func (l *Lecture) linkOnScreen() (document.Link, error) {
	switch {
	case l.Lesson.Stop > 0:
		return document.Link{Query: "lesson=" + l.Lesson.Here().Name}, nil
	case l.Practice.On() && l.Practice.Exercise.Kind == practice.Own:
		return document.Link{}, refusal.New("scene-own-run")
	case l.Practice.On():
		return document.Link{Query: l.Practice.Query()}, nil
	}
	l.App.Player.Stop()
	return save.MomentLink(l.App.Shown(), "panel="+string(l.panelOnScreen()))
}

func (l *Lecture) panelOnScreen() display.Panel {
	switch d := l.App.Display; {
	case d.Present:
		return d.ShownPanel()
	case d.Tab == display.ProofTab:
		return display.ProofPanel
	case l.Showing && d.Panel != display.ProofPanel && d.Panel != "": // the Steps tab stands for any of the others
		return d.Panel
	}
	return display.StepPanel
}

// Add makes what is on screen the last scene. The clicker goes through its corrections if they are few.
func (l *Lecture) Add() error {
	link, err := l.linkOnScreen()
	if err != nil {
		return err
	}
	player := &l.App.Player
	endsSoon := player.Run != nil && player.Run.End() == engine.Halted && player.Run.Len()-player.Goal <= FewCorrections
	scene := document.Scene{Link: link, Straight: l.Practice.On() || link.IsMoment() && !endsSoon}
	return l.takeFromScreen(append(slices.Clone(l.Content.Scenes), scene), len(l.Content.Scenes))
}

// Update makes the selected scene show what is on screen.
func (l *Lecture) Update() error {
	link, err := l.linkOnScreen()
	if err != nil {
		return err
	}
	scenes := slices.Clone(l.Content.Scenes)
	scenes[l.At].Link = link
	return l.takeFromScreen(scenes, l.At)
}

// takeFromScreen changes the scenes, of which the one at an index is what the page shows already.
func (l *Lecture) takeFromScreen(scenes []document.Scene, at int) error {
	err := l.change(document.Lecture{Name: l.Content.Name, Scenes: scenes}, at, "")
	if err == nil {
		l.Revealed = false
		l.takeAsShown(scenes[at].Link)
	}
	return err
}

// Rename names the lecture.
func (l *Lecture) Rename(name string) error {
	return l.change(document.Lecture{Name: name, Scenes: l.Content.Scenes}, l.At, "name")
}

// Edit changes the selected scene. Changes in a row to the same field, unless that is "", are undone as one.
func (l *Lecture) Edit(field string, edit func(*document.Scene)) error {
	scenes := slices.Clone(l.Content.Scenes)
	edit(&scenes[l.At])
	if field != "" {
		field += strconv.Itoa(l.At)
	}
	l.Revealed = false
	return l.change(document.Lecture{Name: l.Content.Name, Scenes: scenes}, l.At, field)
}

// ChoosePanel sets what stands beside the selected moment in present mode.
func (l *Lecture) ChoosePanel(panel display.Panel) error {
	isShown := l.Content.Scenes[l.At].Link == l.shown
	err := l.Edit("", func(s *document.Scene) { s.Query = "panel=" + string(panel) })
	if err == nil && isShown && l.Lesson.Stop == 0 {
		l.shown = l.Content.Scenes[l.At].Link
		l.showPanel(l.shown)
	}
	return err
}

// Duplicate puts a copy after the selected scene, and selects it.
func (l *Lecture) Duplicate() error {
	return l.rearrange(slices.Insert(slices.Clone(l.Content.Scenes), l.At, l.Content.Scenes[l.At]), l.At+1)
}

// Move gives the selected scene another index, or the nearest that there is.
func (l *Lecture) Move(to int) error {
	others := slices.Delete(slices.Clone(l.Content.Scenes), l.At, l.At+1)
	to = max(0, min(to, len(others)))
	return l.rearrange(slices.Insert(others, to, l.Content.Scenes[l.At]), to)
}

// Delete takes out the selected scene.
func (l *Lecture) Delete() error {
	return l.rearrange(slices.Delete(slices.Clone(l.Content.Scenes), l.At, l.At+1), l.At)
}

func (l *Lecture) rearrange(scenes []document.Scene, at int) error {
	defer l.showSelected()
	return l.change(document.Lecture{Name: l.Content.Name, Scenes: scenes}, at, "")
}

// showSelected keeps the words above the plot true of it, after the selected scene may have become another.
func (l *Lecture) showSelected() {
	scene, ok := l.Selected()
	switch {
	case !ok:
		l.Leave()
	case l.Headed() && scene.Link != l.shown:
		l.Go(l.At)
	}
}

// change goes on with an edited lecture, as a step to undo.
func (l *Lecture) change(content document.Lecture, at int, gesture string) error {
	text, err := save.WriteLecture(content)
	if err != nil {
		return err
	}
	if text == l.text {
		l.At = at
		return nil
	}
	if l.takeUpStored() {
		return refusal.New("lecture-changed")
	}
	l.history.push(l.version(), gesture)
	l.adopt(content, at, text)
	l.store()
	return nil
}

func (l *Lecture) adopt(content document.Lecture, at int, text string) {
	l.Content = content
	l.At = max(0, min(at, len(content.Scenes)-1))
	l.text = text
}
