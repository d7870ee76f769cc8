package display

// An Option is something that the user unfolds or switches on. Several can be joined with |.
type Option uint32

const (
	Margin        Option = 1 << iota // the explanation of the geometric margin
	RuleForms                        // the rule's other forms
	Details                          // precision and recall
	BestLine                         // the line with the fewest mistakes, in the plot
	Visits                           // every visit in the run's table, not only the corrections
	Wide                             // the side column takes most of the screen
	Dual                             // the dual form
	Gram                             // the Gram matrix
	Recent                           // the list of recent work
	Typing                           // the text of the points
	OwnFormulas                      // the field for formulas, even with a usual transform or none
	LetterKeysOff                    // keys that type a character are no shortcuts
	firstDerivation
	secondDerivation
	thirdDerivation
)

// Derivations unfold the three steps of the proof.
var Derivations = [3]Option{firstDerivation, secondDerivation, thirdDerivation}

// AnyDerivation is all of [Derivations], for [Display.Has].
const AnyDerivation = firstDerivation | secondDerivation | thirdDerivation

// Has reports whether an option is on, or any one of several.
func (d Display) Has(option Option) bool { return d.options&option != 0 }

// Set turns options on or off.
func (d *Display) Set(option Option, on bool) {
	d.options &^= option
	if on {
		d.options |= option
	}
}

// Toggle turns an option on if it is off, and else off.
func (d *Display) Toggle(option Option) { d.options ^= option }
