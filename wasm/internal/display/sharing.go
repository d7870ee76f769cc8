package display

import "plaviz/wasm/internal/document"

// Sharing is the content of the Share dialog.
type Sharing struct {
	Moment     document.Document // what the link opens
	Link       string            // "" if the document is too large for one
	FramePanel Panel             // the panel that the HTML of an embed asks for
	Clipboard  Clipboard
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

// SetClipboard records what came of an attempt to copy.
func (d *Display) SetClipboard(clipboard Clipboard) { d.Sharing.Clipboard = clipboard }

// ChooseFramePanel sets the panel that the HTML of an embed asks for, which then differs from any that was copied.
func (d *Display) ChooseFramePanel(panel Panel) {
	d.Sharing.FramePanel = panel
	if d.Sharing.Clipboard == FrameCopied {
		d.Sharing.Clipboard = NotCopied
	}
}
