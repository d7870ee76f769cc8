package report

import (
	"strconv"

	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/settings"
)

// header is the page's modes, and the buttons for the drawers and the menu.
func (r *Reporter) header() {
	teaching := r.Lesson.Stop > 0
	r.set("page", "class", joined(" ",
		pick(r.Display.Present, "present", ""),
		pick(teaching, "teaching", ""),
		pick(r.Display.ShownPanel() != "", "with-panel", ""),
		pick(r.drawer() != "", "drawer-open", ""),
		pick(r.Display.Menu != "", "menu-open", ""),
	))
	r.set("lesson-invitation", Text, r.Words.Plain(pick(teaching, "ui.leaveLesson", "ui.startLesson")))
	r.set("data-name", Text, r.sourceName(r.Doc.Source))
	r.set("algorithm-name", Text, r.algorithmName())
	r.set("menu-algorithm-name", Text, r.algorithmName())
	r.allow("share", "share", "")
	r.allow("menu-share", "share", "")
	r.allow("menu-redo", "redo", "")
	r.unfold("open-more", "menu-more", r.Display.Menu == display.MoreMenu)
	if r.unfold("open-data", "drawer-data", r.drawer() == display.DataDrawer) {
		r.dataDrawer()
	}
	if r.unfold("open-algorithm", "drawer-algorithm", r.drawer() == display.AlgorithmDrawer) {
		r.algorithmDrawer()
	}
}

// drawer returns the drawer that shows. The lesson stands in its place.
func (r *Reporter) drawer() display.Drawer { return pick(r.Lesson.Stop > 0, "", r.Display.Drawer) }

// algorithmName counts the unusual settings, so that a closed drawer cannot change a result unnoticed.
func (r *Reporter) algorithmName() string {
	usual := settings.Default()
	usual.Pocket = r.Doc.Settings.Pocket
	usual.Picks = r.Doc.Settings.Picks
	usual.Transform = r.Doc.Settings.Transform
	name := r.withTransform(r.Words.Plain(pick(r.Doc.Settings.Pocket, "algorithm.pocket", "algorithm.pla")))
	if r.Doc.Picking {
		name = r.Words.Plain("algorithm.picking", name)
	}
	changed := len(settings.Changed(r.Doc.Settings, usual))
	if changed > 0 {
		return r.Words.Plain("algorithm.changed", name, changed)
	}
	return name
}

// tools is the bar above the plot.
func (r *Reporter) tools() {
	editable := r.editable() && r.Display.May(display.Placing)
	for _, tool := range []display.Tool{display.AddPositive, display.AddNegative, display.Flip, display.Erase} {
		id := "tool-" + string(tool)
		r.pressed(id, editable && r.Display.Tool == tool)
		r.allow(id, "tool", string(tool))
		if tool == display.AddPositive || tool == display.AddNegative {
			r.set(id, "title", pick(r.App.Suits(document.PlaneView), "", r.Words.Plain("tip.noPlane")))
		}
	}
	r.allow("undo", "undo", "")
	r.set("undo", "data-waiting", pick(r.Display.Hint == display.GoalHint && !r.App.History.CanUndo(), "true", ""))
	r.show("undo-without-tools", r.Display.Present && r.Lesson.Stop == 0 && r.App.History.CanUndo())
	r.allow("clear", "clear", "")
	r.show("redo", r.App.History.CanRedo())
	r.viewButtons("views", "view-")
	if r.unfold("open-view", "menu-view", r.Display.Menu == display.ViewMenu) {
		r.viewMenu()
	}
	r.set(FrameRoot, "data-cursor", r.cursorShape(editable))
}

func (r *Reporter) editable() bool { return r.Stage.Editable(r.State) }

func (r *Reporter) cursorShape(editable bool) string {
	switch {
	case r.Display.Pointing.Point >= 0 && (r.editable() && r.Display.May(display.Dragging) || r.Doc.Picking):
		return "pointer"
	case r.Display.Pointing.Grip == display.LineGrip:
		return "move"
	case r.Display.Pointing.Grip == display.TipGrip:
		return "turn"
	case editable, r.Display.Staging.Probe != nil && !r.Display.Locked():
		return "crosshair"
	}
	return "grab"
}

// unfold shows or hides what a button controls, and returns open.
func (r *Reporter) unfold(button, content string, open bool) bool {
	r.set(button, "aria-expanded", strconv.FormatBool(open))
	return r.show(content, open)
}
