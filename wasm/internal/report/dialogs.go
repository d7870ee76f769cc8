package report

import "plaviz/wasm/internal/app"

// longLink is about the length at which chat programs cut a link.
const longLink = 2000

func (r *Reporter) dialogs() {
	r.flag("letter-keys", Checked, !r.LetterKeysOff)
	if r.show("share-link", r.Link != "") {
		r.set("link", Value, r.Link)
	}
	r.shareElsewhere()
	r.set("share-text", HTML, r.say(r.shareKey()))
	r.fill("share-long", pick(len(r.Link) > longLink, r.say("share.long", len(r.Link), longLink), ""))
	r.set("export-points", Text, r.Words.Plain(pick(r.Points.FitsDense(), "export.points", "export.pointsSparse")))
	r.columnDialog()
	for _, dialog := range []app.Dialog{app.HelpDialog, app.ShareDialog, app.ExportDialog} {
		r.flag("dialog-"+string(dialog), Modal, r.Dialog == dialog)
	}
	r.flag("dialog-choose", Modal, r.App.Files.Chooser.Open)
}

func (r *Reporter) shareKey() string {
	switch {
	case r.Link == "":
		return "share.tooLarge"
	case r.FrameCopied:
		return "share.frameCopied"
	case r.Copied:
		return "share.copied"
	case r.CopyRefused:
		return "share.notCopied"
	}
	return "share.copy"
}
