package report

import (
	"cmp"
	"strings"

	"plaviz/engine/table"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/export"
	"plaviz/wasm/internal/practice"
	"plaviz/wasm/internal/report/paper"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/words"
)

// longLink is about the length at which chat programs cut a link.
const longLink = 2000

func (r *Reporter) describeDialogs(s *sheet.Sheet) {
	s.Flag("letter-keys", sheet.Checked, !s.Display.Has(display.LetterKeysOff))
	link := s.Display.Sharing.Link
	s.Show("share-link", link != "")
	s.Value("link", link)
	ofLecture := s.Display.Sharing.Lecture
	s.HTML("share-title", s.Say(sheet.If(ofLecture, "lecture.shareTitle", "share.title")))
	s.Show("share-work", !ofLecture)
	s.Show("share-lecture", ofLecture)
	s.ShowFor("share-scene", !ofLecture, "scene-add", "")
	status := sheet.If(ofLecture, "lecture.tooLong", "share.tooLarge")
	if link != "" {
		status = cmp.Or(clipboardKeys[s.Display.Sharing.Clipboard], "share.copy")
	}
	s.HTML("share-text", s.Say(status))
	if s.Display.Dialog == display.ShareDialog {
		s.HTML("share-holds", sharedContent(s))
		otherWaysToShare(s)
		describeQuestion(s)
	}
	s.Fill("share-long", sheet.When(len(link) > longLink, s.Say("share.long", len(link), longLink)))
	s.Text("export-points", s.Words.Plain(sheet.If(table.FitsCSV(s.Doc.Points), "export.points", "export.pointsSparse")))
	s.EnableFor("export-python", "copy-python", "")
	r.columns.Describe(s)
	paper.DescribeDialog(s)
	r.figure.Describe(s)
	for _, dialog := range []display.Dialog{display.HelpDialog, display.ShareDialog, display.ExportDialog, display.FigureDialog} {
		s.Flag("dialog-"+string(dialog), sheet.Modal, s.Display.Dialog == dialog)
	}
	s.Flag("dialog-choose", sheet.Modal, s.App.Files.Chooser.Open)
}

// sharedContent says what a link or a saved file holds.
func sharedContent(s *sheet.Sheet) string {
	doc := s.Doc
	if s.Display.Sharing.Lecture {
		return s.Say("lecture.holds", len(s.Lecture.Content.Scenes))
	}
	if s.Practice.On() && s.Practice.Exercise.Kind != practice.Own {
		return s.Say("practice.shared")
	} else if s.Practice.On() {
		doc = s.App.Own()
	}
	return sheet.Prose(
		s.Say("share.holds", doc.Points.Len()),
		sheet.When(doc.IsFromFile(), s.Say("share.names")),
		sheet.When(doc.Source.File != "", s.Say("share.file", words.Name(doc.Source.File, 80))),
		sheet.When(doc.Test.Len() > 0, s.Say("share.test", doc.Test.Len(), words.Name(doc.TestFile, 80))),
		s.Say("share.nothingElse"),
	)
}

// clipboardKeys has the texts that say what has become of a link.
var clipboardKeys = map[display.Clipboard]string{
	display.FrameCopied: "share.frameCopied",
	display.LinkCopied:  "share.copied",
	display.CopyRefused: "share.notCopied",
}

// describeQuestion writes the title and the hidden answers of a link to a moment.
func describeQuestion(s *sheet.Sheet) {
	sharing := s.Display.Sharing
	s.ShowFor("share-question", sharing.Link != "" || sharing.Title != "" || sharing.Hides != 0, "share-question", "")
	s.Value("question-title", sharing.Title)
	for _, name := range document.AnswerNames {
		s.Flag("question-hide-"+name, sheet.Checked, sharing.Hides.Has(document.AnswerNamed(name)))
	}
}

// otherWaysToShare writes the share dialog's two other forms: the lesson's stop, and the HTML of an embed.
func otherWaysToShare(s *sheet.Sheet) {
	stop := ""
	if s.Lesson.Stop > 0 && s.Display.Sharing.Link != "" && !s.Display.Sharing.Lecture {
		page, _, _ := strings.Cut(s.Display.Sharing.Link, "#")
		address := words.Escape(page + "?lesson=" + s.Lesson.Here().Name)
		stop = s.Say("share.stop", words.HTML(`<a href="`+address+`">`+address+"</a>"))
	}
	s.Fill("share-stop", stop)
	if !s.Show("share-frame", s.Display.Sharing.Link != "") {
		return
	}
	s.Show("frame-panel-field", !s.Display.Sharing.Lecture) // each scene has its own
	options := []string{"", s.Words.Plain("ui.alone")}
	for _, panel := range display.RunPanels {
		options = append(options, string(panel), s.Words.Plain("board."+string(panel)))
	}
	s.Choices("frame-panel", string(s.Display.Sharing.FramePanel), options...)
	s.Value("frame-text", export.Frame(s.Display.Sharing.Link, s.Display.Sharing.FramePanel))
}
