// Package notice holds the one message that the page shows to the user at a time.
package notice

import "plaviz/engine/table"

// A Notice is a message to the user: an error, or a text's key with its arguments.
type Notice struct {
	Key    string
	Args   []any
	Err    error
	Notes  []table.Note // further sentences, such as what was skipped in a file
	Offers []Offer
	// Holds, if set, reports whether the notice is still true.
	Holds func() bool
}

// An Offer is a button in a notice.
type Offer struct {
	Key    string // key of the button's text
	Accept func()
	// Anytime is set if accepting cannot spoil a question, and so need not wait for its answer.
	Anytime bool
}

// SettingNames, as an argument of a notice, stands for the names that the controls give those settings.
type SettingNames []string

// A Board shows the latest notice. The zero value shows none.
type Board struct {
	Shown Notice
	// Losses is shown with the notice. It lists the settings that were dropped because they do not fit the new document.
	Losses []table.Note
}

// Tell shows a notice in place of the last one.
func (b *Board) Tell(n Notice) { b.Shown = n }

// Refuse shows err, if there is one, and returns it.
func (b *Board) Refuse(err error) error {
	if err != nil {
		b.Tell(Notice{Err: err})
	}
	return err
}

// Offer adds buttons to the notice that is shown.
func (b *Board) Offer(offers []Offer) { b.Shown.Offers = offers }

// Dismiss takes away all that is shown.
func (b *Board) Dismiss() { *b = Board{} }

// Begin clears the board for another document, and tells of that document's losses.
func (b *Board) Begin(losses []table.Note) { *b = Board{Losses: losses} }

// Expire takes away a notice that is no longer true.
func (b *Board) Expire() {
	if b.Shown.Holds != nil && !b.Shown.Holds() {
		b.Dismiss()
	}
}
