package report

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/words"
)

// frame is what surrounds the plot: modes, tools, legend and messages.
func (r *Reporter) frame() {
	open := r.Shows.Results
	r.set("page", "class", joined(" ", pick(r.Present, "present", ""), pick(r.Lesson.Stop > 0, "teaching", "")))
	r.pressed("present", r.Present)
	r.pressed("lesson-toggle", r.Lesson.Stop > 0)
	editable := r.HasView(app.PlaneView) && open
	for _, tool := range []app.Tool{app.AddPositive, app.AddNegative, app.Flip, app.Erase} {
		r.pressed("tool-"+string(tool), editable && r.Tool == tool)
		r.enable("tool-"+string(tool), r.Points.Dim() == 2 && open)
	}
	r.enable("undo", r.App.History.CanUndo() && open)
	r.enable("redo", r.App.History.CanRedo() && open)
	r.enable("clear", open)
	r.pressed("view-plane", r.HasView(app.PlaneView))
	r.pressed("view-angle", r.HasView("angle"))
	r.enable("view-plane", r.Points.Dim() == 2 && open)
	r.enable("view-angle", open)
	r.set(FrameRoot, "data-cursor", pick(!editable, "grab", pick(r.Hover >= 0, "pointer", "crosshair")))

	hint := ""
	if r.Hint != app.NoHint {
		hint = r.say(pick(r.Embed, "hint.embed", "hint.first"))
	} else if r.Cursor != nil {
		hint = r.say("hint.cursor", words.Exact(r.Cursor[0]), words.Exact(r.Cursor[1]))
	}
	r.fill("hint", hint)
	r.set("legend", HTML, r.legend())
	r.tooltip()
	r.notice()
}

func (r *Reporter) legend() string {
	var html markup
	item := func(swatch, text string) { html.add(`<span><i class="swatch %s"></i>%s</span>`, swatch, text) }
	for _, y := range []int{1, -1} {
		if name := r.Words.Class(r.Document, y); name != "" && (r.Positive != "1" || r.Negative != "-1") {
			html.add("<span>%s %s</span>", words.Symbol(y), words.Escape(words.Clip(name, 20)))
		}
	}
	item("line", words.Math("w_t"))
	if r.WF() != nil && r.Shows.Target {
		item("dashed", r.say(pick(r.Verdict.IsTarget, "legend.target", "legend.widest")))
	}
	if r.HasView(app.PlaneView) && r.Settings.Pocket {
		noLine := r.Now != nil && app.IsZero(r.Now.PocketW[1:])
		item("pocket", r.say(pick(noLine, "legend.pocketNoLine", "plot.pocket")))
	}
	item("halo", r.say("legend.mistake"))
	var notes []string
	switch {
	case r.HasView(app.PlaneView):
		notes = append(notes, pick(r.Settings.X0 != 0, r.say("legend.bias"), ""))
		if r.Problem != nil && !r.Stage.ArrowsAtOrigin(r.State) {
			notes = append(notes, r.say("legend.moved"))
		} else if r.Settings.Standardize {
			notes = append(notes, r.say("legend.mean"))
		}
		notes = append(notes, r.scalesNote())
	case r.Axis == nil:
	case r.Axis.Kind == app.AlongWF:
		item("cone", r.say("legend.cone"))
		notes = append(notes, r.say("legend.angle"))
	default:
		notes = append(notes, r.say(pick(r.Axis.Kind == app.AlongLeastSquares, "legend.leastSquares", "legend.axis"), "lin"))
	}
	html.add(`<span class="aside">%s</span>`, joined(" · ", notes...))
	return html.String()
}

// scalesNote says whether the axes' scales differ, and whether that bends the learner's angles.
func (r *Reporter) scalesNote() string {
	w := r.Windows[app.PlaneView]
	if !w.Valid() {
		return ""
	}
	if r.Problem != nil {
		// Edits change the deviations, but not the view.
		if d := r.Problem.Space().Deviation; d != nil && min(d[0], d[1]) > 0 && math.Abs(w.Stretch*d[1]/d[0]-1) > 0.03 {
			return r.say("legend.skewed")
		}
	}
	return pick(w.Stretch == 1, "", r.say(pick(r.Settings.Standardize, "legend.standardized", "legend.apart")))
}

// describePoint says what point i is and how w scores it.
func (r *Reporter) describePoint(i int) string {
	const most = 4
	x, y := r.Points.X(i), r.Points.Y(i)
	values := make([]string, 0, most+1)
	for _, v := range x[:min(len(x), most)] {
		values = append(values, pick(len(words.Exact(v)) <= 9, words.Signed(words.Exact(v)), words.Digits(v, 6)))
	}
	values = append(values, pick(len(x) > most, "…", ""))
	text := r.say("tip.point", i+1, words.HTML(words.Symbol(y)), joined(", ", values...))
	if r.Now != nil && r.Shows.Results {
		margin := r.Now.Margin(i, 1)
		text += "<br>" + r.say(pick(r.Settings.Zero.Wrong(margin, y), "tip.wrong", "tip.right"), float64(y)*margin)
	}
	return text
}

func (r *Reporter) tooltip() {
	i := pick(r.Hover >= 0, r.Hover, r.Selected)
	at, visible := r.Stage.Spot(i)
	if !r.show("tooltip", visible && i < r.Points.Len()) {
		return
	}
	r.set("tooltip", HTML, r.describePoint(i))
	// The tip leans toward the middle, and so never leaves the plot.
	r.set("tooltip", Place, fmt.Sprintf("calc(%.0fpx - %.0f%%) calc(%.0fpx %s)",
		at.X, 100*at.X/r.Stage.Size.X, at.Y, pick(at.Y > 90, "- 100% - 22px", "+ 22px")))
}

func (r *Reporter) notice() {
	n, text := r.App.Notice, ""
	if n.Err != nil {
		text = words.Escape(r.Words.Error(n.Err))
	} else if n.Key != "" {
		text = prose(append([]string{r.say(n.Key, n.Args...)}, r.notes(n.Notes)...)...)
	}
	r.show("notice", text != "")
	r.set("notice", "data-kind", pick(n.Err != nil, "error", ""))
	r.set("notice-text", HTML, text)
	if r.show("notice-offer", n.Offers != nil) {
		r.set("notice-offer", HTML, r.say(n.Offers[0].Key))
	}

	seeking := r.App.Player.Seeking() && !r.App.Player.Playing && r.App.Player.Goal > r.Now.T+1
	tasks := r.App.Tasks()
	busy := slices.IndexFunc(tasks, (*app.Tasks).Busy)
	if r.show("task", busy >= 0 || seeking) {
		if busy >= 0 {
			r.set("task-text", HTML, r.say(tasks[busy].Key))
			r.set("task-progress", Progress, strconv.FormatFloat(tasks[busy].Done(), 'f', 2, 64))
		} else {
			r.set("task-text", HTML, r.say("task.seek", r.Run.Len()))
			r.set("task-progress", Progress, "")
		}
	}
}

func (r *Reporter) transport() {
	t, length, known := 0, 0, false
	if r.Now != nil {
		t, length, known = r.Now.T, r.Run.Len(), r.Run.End() != engine.Unfinished || r.Failure != nil
	}
	open, more := r.Shows.Results, !known || t < length
	r.enable("reset", open)
	r.enable("back", open && t > 0)
	r.enable("step", open && more)
	r.enable("end", open && more)
	r.enable("play", open && (more || t > 0))
	r.set("play", Text, r.Words.Plain(pick(r.App.Player.Playing, "ui.pause", "ui.play")))
	position := words.Count(t) + " / " + words.Count(length) + pick(known, "", "+")
	if !open {
		position, length = words.Count(t)+" / ?", t
	}
	r.flag("scrubber", "disabled", !open)
	r.set("scrubber", "max", strconv.Itoa(max(length, 1)))
	r.set("scrubber", Value, strconv.Itoa(t))
	r.set("position", Text, position)
	var speeds []string
	for i, speed := range app.Speeds {
		name := r.Words.Plain("ui.perSecond", speed)
		if i <= app.FastestAnimated {
			name = words.Exact(speed/app.Speeds[app.NormalSpeed]) + "×"
		}
		speeds = append(speeds, strconv.Itoa(i), name)
	}
	r.choices("speed", strconv.Itoa(r.App.Player.Speed), speeds...)
}
