package control

import (
	"slices"
	"strings"
	"testing"

	"plaviz/engine/dataset"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/save"
	"plaviz/wasm/internal/testkit"
)

// give opens files as a user does. They are given as pairs of name and text, and the name "" is a paste.
func give(c *Controller, purpose app.Purpose, pairs ...string) {
	var files []app.File
	for pair := range slices.Chunk(pairs, 2) {
		file := app.TextFile(pair[0], pair[1])
		file.Pasted = pair[0] == ""
		files = append(files, file)
	}
	c.OpenFiles(files, purpose, &Reading{})
	testkit.Settle(c.App)
}

func wantPoints(t *testing.T, c *Controller, want string) {
	t.Helper()
	draft := c.App.Files.Chooser
	if got := string(pointsJSON(c.App.Doc.Points)); got != want || draft.Open {
		t.Fatalf("points %.80s, want %s; notice %v, dialog %v %v %v", got, want, c.App.Notice.Err, draft.Doubts, draft.ReadErr, draft.Err)
	}
}

func wantAsked(t *testing.T, c *Controller, code string) {
	t.Helper()
	if !c.App.Files.Chooser.Open || !slices.Contains(c.App.Files.Chooser.Asked, code) {
		t.Fatalf("asked %v, want %s; notice %v", c.App.Files.Chooser.Asked, code, c.App.Notice.Err)
	}
}

func offers(c *Controller) (keys []string) {
	for _, offer := range c.App.Notice.Offers {
		keys = append(keys, offer.Key)
	}
	return keys
}

func TestAUserIsAskedWhereAScriptGetsTheGuess(t *testing.T) {
	const text, points = "1,2,3\n-1,0,1\n1,3,3\n-1,1,2\n", "[[2,3,1],[0,1,-1],[3,3,1],[1,2,-1]]"
	c, _ := start(t)
	before := c.App.Doc.Points
	give(c, app.ForPoints, "a.csv", text)
	wantAsked(t, c, "ask-label")
	if !c.App.Doc.Points.Same(before) {
		t.Error("the points changed before the answer")
	}
	c.run("choose-done", "", "")
	wantPoints(t, c, points)
	c.App.Clear()
	c.Open("", text, nil)
	testkit.Settle(c.App)
	wantPoints(t, c, points)
}

func TestOpenWaitsForTheReadingUnderWay(t *testing.T) {
	c, _ := start(t)
	give(c, app.ForPoints, "a.csv", "1.5,2,1\n3,4,1\n5,6,1")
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
		give(c, app.ForPoints, pairs...)
		wantPoints(t, c, points)
	}

	c, _ := start(t)
	give(c, app.ForPoints, "X", features)
	wantAsked(t, c, "ask-labels")
	give(c, app.ForPoints, "y", "1\n1\n-1") // dropped on the dialog
	if code := refusal.Code(c.App.Files.Chooser.ReadErr); code != "labels-count" {
		t.Errorf("too many labels: %q", code)
	}
	give(c, app.ForLabels, "y", labels)
	c.run("choose-done", "", "")
	wantPoints(t, c, points)
	give(c, app.ForTest, "X", "0.5 1\n2 2.5\n3.5 1.5")
	wantAsked(t, c, "ask-test-labels")
	give(c, app.ForLabels, "y", "1\n1\n-1")
	c.run("choose-done", "", "")
	if c.App.Doc.Test.Len() != 3 {
		t.Errorf("%d test points", c.App.Doc.Test.Len())
	}

	c, _ = start(t)
	give(c, app.ForPoints, "test.dat", "5 6 1\n7 8 -1\n9 0 1", "train.dat", "1.5 2 1\n3 4.5 -1")
	wantPoints(t, c, points)
	if notes := c.App.Notice.Notes; len(notes) != 1 || notes[0].Args[0] != "test.dat" {
		t.Fatalf("notice %+v", c.App.Notice)
	}
	c.run("accept", "0", "")
	if c.App.Doc.TestFile != "test.dat" {
		t.Errorf("notice %+v", c.App.Notice)
	}
}

func TestAFileDroppedOnTheDialogTakesItsPlace(t *testing.T) {
	c, _ := start(t)
	give(c, app.ForPoints, "a", "1.5,2,1\n3,4,1")
	give(c, app.ForPoints, "b", "5,6,1\n7,8,-1")
	wantPoints(t, c, "[[5,6,1],[7,8,-1]]")
}

func TestPastes(t *testing.T) {
	c, _ := start(t)
	give(c, app.ForPoints, "", "5\t6\t1\n7\t8\t-1")
	fragment, _ := save.Fragment(c.App.Doc, nil)
	for _, text := range []string{"see you at room 101 tomorrow", "room 101", "10 30", "https://example.org/1,2,3"} {
		give(c, app.ForPoints, "", text)
		wantPoints(t, c, "[[5,6,1],[7,8,-1]]")
		if c.App.Notice.Err == nil {
			t.Errorf("%q was not refused", text)
		}
	}
	link := "https://example.org/pla/?lang=en#" + fragment
	for _, text := range []string{link, link + "\n", "Look: <" + link + ">.", link[:100] + "\r\n" + link[100:]} {
		c.App.Clear()
		give(c, app.ForPoints, "", text)
		wantPoints(t, c, "[[5,6,1],[7,8,-1]]")
	}
}

func TestATestSetFollowsANewChoiceOrIsNamedAsItGoes(t *testing.T) {
	c, _ := start(t)
	give(c, app.ForPoints, "train", "a,b,c,label\n1,2,3,x\n4,5,6,o")
	give(c, app.ForTest, "test", "a,b,c,label\n7,8,9,o\n1,1,1,x")
	c.run("choose", "", "")
	c.run("choose-feature", "1", "false")
	c.run("choose-done", "", "")
	if got := string(pointsJSON(c.App.Doc.Test)); got != "[[7,9,1],[1,1,-1]]" || c.App.Doc.TestFile != "test" {
		t.Fatalf("test set %s", got)
	}
	give(c, app.ForTest, "narrow", "a,c,label\n7,9,o")
	c.run("choose", "", "")
	c.run("choose-all", "", "")
	c.run("choose-done", "", "")
	if notes := c.App.Notice.Notes; c.App.Doc.Test.Len() != 0 || len(notes) == 0 || notes[0].Code != "test-dropped" {
		t.Errorf("notice %+v", c.App.Notice)
	}
}

func TestATestSetIsReadLikeItsTrainingFileAfterAReload(t *testing.T) {
	c, _ := start(t)
	give(c, app.ForPoints, "train", "1,234;1\n3,456;0")
	wantAsked(t, c, "ask-number")
	c.run("choose-option", "mark", ".")
	c.run("choose-option", "encoding", "big5")
	c.run("choose-done", "", "")
	var saved strings.Builder
	save.Write(&saved, c.App.Doc, nil)
	give(c, app.ForPoints, "saved", saved.String())
	give(c, app.ForTest, "test", "7,000;1")
	if got := string(pointsJSON(c.App.Doc.Test)); got != "[[7000,1]]" || c.App.Doc.TestOptions() != (dataset.Options{Encoding: "big5", Mark: '.'}) {
		t.Errorf("test set %s, options %+v", got, c.App.Doc.TestOptions())
	}
}

func TestOffersAreOnlyThoseThatWork(t *testing.T) {
	for text, want := range map[string]string{
		"a,b,y\n1,?,1\n2,3,0\n4,5,1":            "offer.skip offer.table",
		"a,b,y\n1,?,1\n?,3,0":                   "offer.table",
		strings.Repeat("1.5,1\n2,0\n", 500_001): "offer.firstRows",
	} {
		c, _ := start(t)
		give(c, app.ForPoints, "a", text)
		if got := strings.Join(offers(c), " "); got != want {
			t.Errorf("%.30q: offers %s, want %s", text, got, want)
		}
		c.run("accept", "0", "")
		if want == "offer.firstRows" && c.App.Files.Chooser.Table.Len() != 200 {
			t.Errorf("%d rows", c.App.Files.Chooser.Table.Len())
		}
	}
}
