package app

// An Ability is something that the user can do to the work, and that the lesson or an embed may withhold.
type Ability uint8

const (
	Stepping  Ability = 1 << iota // through the run
	Placing                       // adding, flipping and erasing points
	Dragging                      // points
	Steering                      // the line
	Imagining                     // a t beyond the run

	// Editing is all that changes the points or the line.
	Editing = Placing | Dragging | Steering
)

// May reports whether the user has an ability now.
func (d Display) May(ability Ability) bool { return !d.Locked() && d.Withheld&ability == 0 }

// A Limit is one of the proof's two limits on w, which the lesson shows one at a time.
type Limit uint8

const (
	Floor Limit = 1 << iota
	Ceiling
)
