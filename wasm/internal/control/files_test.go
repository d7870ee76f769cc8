package control

import (
	"io"
	"slices"
	"strings"
	"testing"

	"plaviz/engine/table"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/opening"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/save"
	"plaviz/wasm/internal/testkit"
)

// give opens files as a user does. They are given as pairs of name and text, and the name "" is a paste.
func give(c *Controller, purpose opening.Purpose, pairs ...string) {
	var files []opening.File
	for pair := range slices.Chunk(pairs, 2) {
		file := opening.TextFile(pair[0], pair[1])
		file.Pasted = pair[0] == ""
		files = append(files, file)
	}
	c.OpenFiles(files, purpose)
	testkit.Settle(c.App)
}

func wantPoints(t *testing.T, c *Controller, want string) {
	t.Helper()
	draft := c.App.Files.Chooser
	if got := pointsJSON(c.App.Doc.Points); got != want || draft.Open {
		t.Fatalf("points %.80s, want %s; notice %v, dialog %v %v %v", got, want, c.App.Notices.Shown.Err, draft.Doubts, draft.ReadErr, draft.Err)
	}
}

func wantAsked(t *testing.T, c *Controller, code string) {
	t.Helper()
	if !c.App.Files.Chooser.Open || !slices.Contains(c.App.Files.Chooser.Asked, code) {
		t.Fatalf("asked %v, want %s; notice %v", c.App.Files.Chooser.Asked, code, c.App.Notices.Shown.Err)
	}
}

func offers(c *Controller) (keys []string) {
	for _, offer := range c.App.Notices.Shown.Offers {
		keys = append(keys, offer.Key)
	}
	return keys
}

func TestAUserIsAskedWhereAScriptGetsTheGuess(t *testing.T) {
	const text, points = "1,2,3\n-1,0,1\n1,3,3\n-1,1,2\n", "[[2,3,1],[0,1,-1],[3,3,1],[1,2,-1]]"
	c, _ := start(t)
	before := c.App.Doc.Points
	give(c, opening.ForPoints, "a.csv", text)
	wantAsked(t, c, "ask-label")
	if !c.App.Doc.Points.Same(before) {
		t.Error("the points changed before the answer")
	}
	c.run("choose-done", "", "")
	wantPoints(t, c, points)
	edit.Clear(c.App)
	c.loadText("", text, nil)
	testkit.Settle(c.App)
	wantPoints(t, c, points)
}

func TestOpenWaitsForTheReadingUnderWay(t *testing.T) {
	c, _ := start(t)
	give(c, opening.ForPoints, "a.csv", "1.5,2,1\n3,4,1\n5,6,1")
	c.Do(Command{Name: "choose-rows", Value: "many"})
	c.run("choose-done", "", "")
	wantAsked(t, c, "ask-one-class")
	c.Do(Command{Name: "choose-rows", Value: "2"})
	c.run("choose-done", "", "")
	wantPoints(t, c, "[[1.5,2,1],[3,4,1]]")

	c.run("choose", "", "")
	c.Do(Command{Name: "choose-rows", Value: "1"})
	c.Do(Command{Name: "choose-done"})
	c.run("closed", "choose", "")
	wantPoints(t, c, "[[1.5,2,1],[3,4,1]]")
}

func TestTwoFiles(t *testing.T) {
	const features, labels, points = "1.5 2\n3 4.5", "1\n-1", "[[1.5,2,1],[3,4.5,-1]]"
	for _, pairs := range [][]string{{"X", features, "y", labels}, {"y", labels, "X", features}} {
		c, _ := start(t)
		give(c, opening.ForPoints, pairs...)
		wantPoints(t, c, points)
	}

	c, _ := start(t)
	give(c, opening.ForPoints, "X", features)
	wantAsked(t, c, "ask-labels")
	give(c, opening.ForPoints, "y", "1\n1\n-1") // dropped on the dialog
	if code := refusal.Code(c.App.Files.Chooser.ReadErr); code != "labels-count" {
		t.Errorf("too many labels: %q", code)
	}
	give(c, opening.ForLabels, "y", labels)
	c.run("choose-done", "", "")
	wantPoints(t, c, points)
	give(c, opening.ForTest, "X", "0.5 1\n2 2.5\n3.5 1.5")
	wantAsked(t, c, "ask-test-labels")
	give(c, opening.ForLabels, "y", "1\n1\n-1")
	c.run("choose-done", "", "")
	if c.App.Doc.Test.Len() != 3 {
		t.Errorf("%d test points", c.App.Doc.Test.Len())
	}

	c, _ = start(t)
	give(c, opening.ForPoints, "test.dat", "5 6 1\n7 8 -1\n9 0 1", "train.dat", "1.5 2 1\n3 4.5 -1")
	wantPoints(t, c, points)
	if notes := c.App.Notices.Shown.Notes; len(notes) != 1 || notes[0].Args[0] != "test.dat" {
		t.Fatalf("notice %+v", c.App.Notices.Shown)
	}
	c.run("accept", "0", "")
	if c.App.Doc.TestFile != "test.dat" {
		t.Errorf("notice %+v", c.App.Notices.Shown)
	}
}

func TestAFileDroppedOnTheDialogTakesItsPlace(t *testing.T) {
	c, _ := start(t)
	give(c, opening.ForPoints, "a", "1.5,2,1\n3,4,1")
	give(c, opening.ForPoints, "b", "5,6,1\n7,8,-1")
	wantPoints(t, c, "[[5,6,1],[7,8,-1]]")
}

func TestPastes(t *testing.T) {
	c, _ := start(t)
	give(c, opening.ForPoints, "", "5\t6\t1\n7\t8\t-1")
	fragment, _ := save.Fragment(c.App.Doc, nil)
	for _, text := range []string{"see you at room 101 tomorrow", "room 101", "10 30", "https://example.org/1,2,3"} {
		give(c, opening.ForPoints, "", text)
		wantPoints(t, c, "[[5,6,1],[7,8,-1]]")
		if c.App.Notices.Shown.Err == nil {
			t.Errorf("%q was not refused", text)
		}
	}
	link := "https://example.org/pla/?lang=en#" + fragment
	for _, text := range []string{link, link + "\n", "Look: <" + link + ">.", link[:100] + "\r\n" + link[100:]} {
		edit.Clear(c.App)
		give(c, opening.ForPoints, "", text)
		wantPoints(t, c, "[[5,6,1],[7,8,-1]]")
	}
}

func TestATestSetFollowsANewChoiceOrIsNamedAsItGoes(t *testing.T) {
	c, _ := start(t)
	give(c, opening.ForPoints, "train", "a,b,c,label\n1,2,3,x\n4,5,6,o")
	give(c, opening.ForTest, "test", "a,b,c,label\n7,8,9,o\n1,1,1,x")
	c.run("choose", "", "")
	c.run("choose-feature", "1", "false")
	c.run("choose-done", "", "")
	if got := pointsJSON(c.App.Doc.Test); got != "[[7,9,1],[1,1,-1]]" || c.App.Doc.TestFile != "test" {
		t.Fatalf("test set %s", got)
	}
	give(c, opening.ForTest, "narrow", "a,c,label\n7,9,o")
	c.run("choose", "", "")
	c.run("choose-all", "", "")
	c.run("choose-done", "", "")
	if notes := c.App.Notices.Shown.Notes; c.App.Doc.Test.Len() != 0 || len(notes) == 0 || notes[0].Code != "test-dropped" {
		t.Errorf("notice %+v", c.App.Notices.Shown)
	}
}

func TestATestSetIsReadLikeItsTrainingFileAfterAReload(t *testing.T) {
	c, _ := start(t)
	give(c, opening.ForPoints, "train", "1,234;1\n3,456;0")
	wantAsked(t, c, "ask-number")
	c.run("choose-option", "mark", ".")
	c.run("choose-option", "encoding", "big5")
	c.run("choose-done", "", "")
	give(c, opening.ForPoints, "kept", save.Private(c.App.Doc))
	give(c, opening.ForTest, "test", "7,000;1")
	if got := pointsJSON(c.App.Doc.Test); got != "[[7000,1]]" || c.App.Doc.TestOptions() != (table.Options{Encoding: "big5", Mark: '.'}) {
		t.Errorf("test set %s, options %+v", got, c.App.Doc.TestOptions())
	}
}

const classList = `Class 7b, confidential
name,email,quiz,exam,result
Ann Lee,ann@school.test,61,70,fail
Bo Chen,bo@school.test,80,91,pass
Cy Diaz,cy@school.test,55,42,fail
Di Egan,di@school.test,77,85,pass
`

func TestALinkAndASavedFileHoldNothingThatWasLeftOut(t *testing.T) {
	c, browser := start(t)
	c.loadText("marks.csv", classList, nil)
	testkit.Settle(c.App)
	c.run("download", "work", "")
	c.run("share", "", "")
	reader, _ := start(t)
	reader.loadText("", browser.Clipboard, nil)
	testkit.Settle(reader.App)
	if !strings.Contains(save.Private(c.App.Doc), "confidential") {
		t.Error("the browser's own copy has lost how the file was read")
	}
	for name, text := range map[string]string{"file": string(browser.Files["perceptron.plaviz"]), "link": save.Private(reader.App.Doc)} {
		for _, private := range []string{"confidential", "Ann", "school.test", "email", "result"} {
			if strings.Contains(text, private) {
				t.Errorf("the %s has %q", name, private)
			}
		}
		if !strings.Contains(text, `"features":["quiz","exam"],"positive":"fail","negative":"pass"`) {
			t.Errorf("the %s lacks its names: %s", name, text)
		}
	}
}

func TestATestSetForALinksPointsGoesByNamesOrIsRefused(t *testing.T) {
	for test, want := range map[string]string{
		"exam,age,quiz,result\n90,19,88,pass\n40,23,50,fail": "[[88,90,-1],[50,40,1]]",
		"88,90,pass\n50,40,fail":                             "[[88,90,-1],[50,40,1]]",
		"88,19,90,pass\n50,23,40,fail":                       "[]",
		"quiz,exam,result\n88,90,1\n50,40,0":                 "[]",
		"quiz,age,result\n88,19,pass\n50,23,fail":            "[]",
	} {
		c, browser := start(t)
		c.loadText("marks.csv", classList, nil)
		testkit.Settle(c.App)
		c.run("share", "", "")
		give(c, opening.ForPoints, "link", browser.Clipboard)
		give(c, opening.ForTest, "test", test)
		if got := pointsJSON(c.App.Doc.Test); got != want || (want == "[]") != (c.App.Notices.Shown.Err != nil) {
			t.Errorf("%q gave %s, %v", test, got, c.App.Notices.Shown.Err)
		}
	}
}

func TestATestSetStaysWithItsFileOrIsNamedAsItGoes(t *testing.T) {
	c, _ := start(t)
	give(c, opening.ForPoints, "train", "1.5,2,1\n3,1.5,-1")
	give(c, opening.ForTest, "test", "7,8,1\n2,1,-1")
	give(c, opening.ForPoints, "train", "1.5,2,1\n3,1.5,-1\n4,0.5,-1")
	if c.App.Doc.Points.Len() != 3 || c.App.Doc.Test.Len() != 2 {
		t.Fatalf("opened again, it has %d points and %d to test on", c.App.Doc.Points.Len(), c.App.Doc.Test.Len())
	}
	give(c, opening.ForPoints, "other", "1.5,2,1\n3,1.5,-1")
	if notes := c.App.Notices.Shown.Notes; c.App.Doc.Test.Len() != 0 || len(notes) == 0 || notes[0].Code != "test-dropped" {
		t.Errorf("notice %+v", c.App.Notices.Shown)
	}
}

func TestNoTableIsSavedThatCouldNotBeOpened(t *testing.T) {
	w := openable(io.Discard).(*save.LimitedWriter)
	w.Left = 2
	_, fits := w.Write([]byte("1\n"))
	_, beyond := w.Write([]byte("1\n"))
	if fits != nil || refusal.Code(beyond) != "export-too-big" {
		t.Errorf("up to the limit: %v; beyond it: %v", fits, beyond)
	}
	// As CSV, a line of these would have too many values.
	c, browser := start(t)
	give(c, opening.ForPoints, "wide", "+1 0:1 1000000:2\n-1 3:0.5")
	c.run("download", "points", "")
	if browser.Files["points.libsvm"] == nil {
		t.Errorf("no LIBSVM file among %d; %v", len(browser.Files), c.App.Notices.Shown.Err)
	}
}

func TestOffersAreOnlyThoseThatWork(t *testing.T) {
	for text, want := range map[string]string{
		"a,b,y\n1,?,1\n2,3,0\n4,5,1":            "offer.skip offer.table",
		"a,b,y\n1,?,1\n?,3,0":                   "offer.table",
		strings.Repeat("1.5,1\n2,0\n", 500_001): "offer.firstRows",
	} {
		c, _ := start(t)
		give(c, opening.ForPoints, "a", text)
		if got := strings.Join(offers(c), " "); got != want {
			t.Errorf("%.30q: offers %s, want %s", text, got, want)
		}
		c.run("accept", "0", "")
		if want == "offer.firstRows" && c.App.Files.Chooser.Table.Len() != 200 {
			t.Errorf("%d rows", c.App.Files.Chooser.Table.Len())
		}
	}
}
