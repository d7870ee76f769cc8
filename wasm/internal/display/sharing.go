package display

import "plaviz/wasm/internal/document"

// Sharing is the content of the Share dialog.
type Sharing struct {
	Moment     document.Document // what the link opens
	Link       string            // "" if the document is too large for one
	FramePanel Panel             // the panel that the HTML of an embed asks for
	Clipboard  Clipboard
	// Lecture says that the link is to the open lecture, and not to Moment.
	Lecture bool
	// Title and Hides make the link to a moment ask a question.
	Title string
	Hides document.Answers
}

// Clipboard says what came of the last attempt to copy.
type Clipboard int

const (
	NotCopied   Clipboard = iota
	LinkCopied            // the link is on the clipboard
	FrameCopied           // the HTML of an embed is on the clipboard
	CopyRefused           // the user pressed Copy, and the browser did not allow it
)

// Share opens the dialog with the link to a moment.
func (d *Display) Share(moment document.Document, link string) {
	d.OpenDialog(ShareDialog)
	d.Sharing.Moment = moment
	d.Sharing.Link = link
}

// ShareLecture opens the dialog with the link to a lecture, for as long as a moment is on screen.
func (d *Display) ShareLecture(moment document.Document, link string) {
	d.Share(moment, link)
	d.Sharing.Lecture = true
}

// ShareQuestion changes the dialog's link to one with a title or with something hidden, which is not copied yet.
func (d *Display) ShareQuestion(title string, hides document.Answers, link string) {
	d.Sharing.Title = title
	d.Sharing.Hides = hides
	d.Sharing.Link = link
	d.Sharing.Clipboard = NotCopied
}

// SetClipboard records what came of an attempt to copy.
func (d *Display) SetClipboard(clipboard Clipboard) { d.Sharing.Clipboard = clipboard }

// ChooseFramePanel sets the panel that the HTML of an embed asks for, which then differs from any that was copied.
func (d *Display) ChooseFramePanel(panel Panel) {
	d.Sharing.FramePanel = panel
	if d.Sharing.Clipboard == FrameCopied {
		d.Sharing.Clipboard = NotCopied
	}
}
