package report

import (
	"strconv"

	"plaviz/engine"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/words"
)

// transport is the buttons and the scrubber that move through the run.
func (r *Reporter) transport() {
	for _, command := range []string{"reset", "back", "step", "play", "end"} {
		r.allow(command, command, "")
	}
	r.set("play", Text, r.Words.Plain(pick(r.App.Player.Playing, "ui.pause", "ui.play")))

	t, length, total := 0, 0, "0+"
	if r.Player.Now != nil {
		t, length = r.Player.OnScreen().T, r.Player.Run.Len()
		total = words.Count(length) + pick(r.Player.Run.End() == engine.Unfinished && r.Player.Failure == nil, "+", "")
	}
	if !r.Shows.Results {
		length, total = t, "?"
	}
	r.flag("scrubber", "disabled", !r.Allows("seek", ""))
	r.set("scrubber", "max", strconv.Itoa(max(length, 1)))
	r.set("scrubber", Value, strconv.Itoa(t))
	r.set("position", Text, words.Count(t)+" / "+total)

	var speeds []string
	for i, speed := range player.Speeds {
		name := r.Words.Plain("ui.perSecond", speed)
		if i <= player.FastestAnimated {
			name = words.Exact(speed/player.Speeds[player.NormalSpeed]) + "×"
		}
		speeds = append(speeds, strconv.Itoa(i), name)
	}
	r.choices("speed", strconv.Itoa(r.App.Player.Speed), speeds...)
}
