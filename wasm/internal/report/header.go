package report

import (
	"strconv"

	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/settings"
)

// header is the page's modes, and the buttons for the drawers and the menu.
func (r *Reporter) header() {
	teaching := r.Lesson.Stop > 0
	r.set("page", "class", joined(" ",
		pick(r.Present, "present", ""),
		pick(teaching, "teaching", ""),
		pick(r.ShownPanel() != "", "with-panel", ""),
		pick(r.drawer() != "", "drawer-open", ""),
		pick(r.Menu != "", "menu-open", ""),
	))
	r.set("lesson-invitation", Text, r.Words.Plain(pick(teaching, "ui.leaveLesson", "ui.startLesson")))
	r.set("data-name", Text, r.sourceName(r.Source))
	r.set("algorithm-name", Text, r.algorithmName())
	r.set("menu-algorithm-name", Text, r.algorithmName())
	r.allow("share", "share", "")
	r.allow("menu-share", "share", "")
	r.allow("menu-redo", "redo", "")
	r.unfold("open-more", "menu-more", r.Menu == app.MoreMenu)
	if r.unfold("open-data", "drawer-data", r.drawer() == app.DataDrawer) {
		r.dataDrawer()
	}
	if r.unfold("open-algorithm", "drawer-algorithm", r.drawer() == app.AlgorithmDrawer) {
		r.algorithmDrawer()
	}
}

// drawer returns the drawer that shows. The lesson stands in its place.
func (r *Reporter) drawer() app.Drawer { return pick(r.Lesson.Stop > 0, "", r.Drawer) }

// algorithmName counts the unusual settings, so that a closed drawer cannot change a result unnoticed.
func (r *Reporter) algorithmName() string {
	usual := settings.Default()
	usual.Pocket = r.Settings.Pocket
	usual.Picks = r.Settings.Picks
	usual.Transform = r.Settings.Transform
	name := r.withTransform(r.Words.Plain(pick(r.Settings.Pocket, "algorithm.pocket", "algorithm.pla")))
	if r.Picking {
		name = r.Words.Plain("algorithm.picking", name)
	}
	changed := len(settings.Changed(r.Settings, usual))
	if changed > 0 {
		return r.Words.Plain("algorithm.changed", name, changed)
	}
	return name
}

// tools is the bar above the plot.
func (r *Reporter) tools() {
	editable := r.editable() && r.May(app.Placing)
	for _, tool := range []app.Tool{app.AddPositive, app.AddNegative, app.Flip, app.Erase} {
		id := "tool-" + string(tool)
		r.pressed(id, editable && r.Tool == tool)
		r.allow(id, "tool", string(tool))
		if tool == app.AddPositive || tool == app.AddNegative {
			r.set(id, "title", pick(r.App.Suits(app.PlaneView), "", r.Words.Plain("tip.noPlane")))
		}
	}
	r.allow("undo", "undo", "")
	r.set("undo", "data-waiting", pick(r.Hint == app.GoalHint && !r.App.History.CanUndo(), "true", ""))
	r.show("undo-without-tools", r.Present && r.Lesson.Stop == 0 && r.App.History.CanUndo())
	r.allow("clear", "clear", "")
	r.show("redo", r.App.History.CanRedo())
	r.viewButtons("views", "view-")
	if r.unfold("open-view", "menu-view", r.Menu == app.ViewMenu) {
		r.viewMenu()
	}
	r.set(FrameRoot, "data-cursor", r.cursorShape(editable))
}

func (r *Reporter) editable() bool { return r.Stage.Editable(r.State) }

func (r *Reporter) cursorShape(editable bool) string {
	switch {
	case r.Hover >= 0 && (r.editable() && r.May(app.Dragging) || r.Picking):
		return "pointer"
	case r.Grip == app.LineGrip:
		return "move"
	case r.Grip == app.TipGrip:
		return "turn"
	case editable, r.Probe != nil && !r.Locked():
		return "crosshair"
	}
	return "grab"
}

// unfold shows or hides what a button controls, and returns open.
func (r *Reporter) unfold(button, content string, open bool) bool {
	r.set(button, "aria-expanded", strconv.FormatBool(open))
	return r.show(content, open)
}
