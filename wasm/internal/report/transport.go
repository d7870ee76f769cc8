package report

import (
	"strconv"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/words"
)

// transport is the buttons and the scrubber that move through the run.
func (r *Reporter) transport() {
	player := &r.App.Player
	for _, command := range []string{"reset", "back", "step", "play", "end"} {
		r.allow(command, command, "")
	}
	r.set("play", Text, r.Words.Plain(pick(player.Playing, "ui.pause", "ui.play")))

	t, length, total := 0, 0, "0+"
	if r.Now != nil {
		t, length = r.OnScreen().T, r.Run.Len()
		total = words.Count(length) + pick(r.Run.End() == engine.Unfinished && r.Failure == nil, "+", "")
	}
	if !r.Shows.Results {
		length, total = t, "?"
	}
	r.flag("scrubber", "disabled", !r.Allows("seek", ""))
	r.set("scrubber", "max", strconv.Itoa(max(length, 1)))
	r.set("scrubber", Value, strconv.Itoa(t))
	r.set("position", Text, words.Count(t)+" / "+total)

	var speeds []string
	for i, speed := range app.Speeds {
		name := r.Words.Plain("ui.perSecond", speed)
		if i <= app.FastestAnimated {
			name = words.Exact(speed/app.Speeds[app.NormalSpeed]) + "×"
		}
		speeds = append(speeds, strconv.Itoa(i), name)
	}
	r.choices("speed", strconv.Itoa(player.Speed), speeds...)
}
