package keep

import (
	"os"
	"strings"
	"testing"
	"time"

	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/save"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/testkit"
	"plaviz/wasm/internal/view"
)

// So many points are a blob, and are written by a job.
const many = 4000

func TestAReloadBringsBackTheSameWork(t *testing.T) {
	for _, n := range []int{6, 2000, many} {
		for _, rested := range []bool{true, false} {
			tab := newOrigin(t).newTab()
			tab.startOpening(n)
			tab.Set(settings.Values{"eta": 0.5})
			tab.SwitchLayer("trail", true)
			testkit.Seek(tab.App, 1)
			if rested {
				tab.rest()
			}
			again := tab.reload().reload()
			if again.text() != tab.text() || again.restored != nil {
				t.Errorf("%d points, rested %v: %v\n%.400s", n, rested, again.restored, again.text())
			}
			again.wantRecent()
		}
	}
}

func TestANewcomerWhoReloadsIsStillOne(t *testing.T) {
	tab := newOrigin(t).newTab().reload()
	if tab.Display.Hint != display.GoalHint || len(tab.origin.local.items) != 1 {
		t.Errorf("hint %q, with %d entries", tab.Display.Hint, len(tab.origin.local.items))
	}
}

func TestEachTabKeepsItsOwn(t *testing.T) {
	o := newOrigin(t)
	a := o.newTab()
	a.open(5)
	b, twin := o.newTab(), a.duplicate()
	b.wantPoints(5)
	twin.wantPoints(5)
	b.open(6)
	twin.open(many)
	a.reload().wantPoints(5)
	b.reload().wantPoints(6)
	twin.reload().wantPoints(many)
	o.newTab().wantPoints(many)
}

func TestATabThatOnlyLooksChangesNothingForOthers(t *testing.T) {
	o := newOrigin(t)
	a := o.newTab()
	a.open(4)
	for range 2 * mostEntries {
		b := o.newTab()
		edit.Add(a.App, edit.InPlot, []float64{1, 2}, 1)
		a.rest()
		b.zoom()
		b.close()
	}
	const n = 4 + 2*mostEntries
	a.wantRecent()
	a.reload().wantPoints(n)
	o.newTab().wantPoints(n)
	if len(o.local.items) > mostEntries+1 {
		t.Errorf("%d entries have piled up", len(o.local.items))
	}
}

func TestACopyOfLargeWorkOutlivesItsOriginal(t *testing.T) {
	o := newOrigin(t)
	a := o.newTab()
	a.open(many)
	b := o.newTab()
	edit.Remove(a.App, edit.InPlot, 0)
	a.rest()
	b.reload().wantPoints(many)
}

func TestPointsAreStoredOnlyWhenTheyChange(t *testing.T) {
	o := newOrigin(t)
	tab := o.newTab()
	tab.open(many)
	tab.zoom()
	tab.Player.Seek(1)
	tab.rest()
	tab.Set(settings.Values{"eta": 2.0})
	tab = tab.reload()
	edit.Clear(tab.App)
	tab.wantRecent(many)
	if o.stores != 1 {
		t.Errorf("the points were stored %d times", o.stores)
	}
}

func TestOldPointsDoNotPileUp(t *testing.T) {
	o := newOrigin(t)
	tab := o.newTab()
	tab.open(many)
	for range 3 {
		edit.Remove(tab.App, edit.InPlot, 0)
		tab.rest()
	}
	if len(o.blobs) != 1 {
		t.Errorf("%d blobs", len(o.blobs))
	}
}

func TestAnEditWhileThePointsAreBeingWritten(t *testing.T) {
	o := newOrigin(t)
	tab := o.newTab()
	tab.startOpening(many)
	testkit.Settle(tab.App)
	tab.keeper.Save()
	testkit.Slice(tab.App)
	testkit.Slice(tab.App)
	edit.Remove(tab.App, edit.InPlot, 0)
	tab.keeper.Save()
	tab.rest()
	o.newTab().wantPoints(many - 1)
	if o.stores != 1 {
		t.Errorf("%d blobs were stored", o.stores)
	}
}

func TestWorkThatDidNotArriveLeavesTheOneBefore(t *testing.T) {
	tab := newOrigin(t).newTab()
	tab.open(many)
	tab.session.capacity = 10_000
	edit.Remove(tab.App, edit.InPlot, 0)
	again := tab.reload()
	again.wantPoints(many)
	if refusal.Code(again.restored) != "autosave-late" {
		t.Errorf("the user is told %v", again.restored)
	}
}

func TestASlowMachineStoresItsWorkWhileUnloading(t *testing.T) {
	o := newOrigin(t)
	tab := o.newTab()
	tab.startOpening(many)
	tab.session.capacity = 10_000 // the work fits only into a blob
	o.tick = time.Minute
	tab.close()
	for _, request := range tab.requests {
		request()
	}
	again := o.load("/", tab.session)
	again.wantPoints(many)
	if again.restored != nil {
		t.Errorf("the user is told %v", again.restored)
	}
}

func TestStoringLastsUntilTheWorkIsSafe(t *testing.T) {
	for _, c := range []struct {
		points int
		atOnce bool
	}{{6, true}, {1600, false}, {many, false}} {
		tab := newOrigin(t).newTab()
		tab.startOpening(c.points)
		tab.keeper.Save()
		if tab.keeper.Storing() == c.atOnce {
			t.Errorf("%d points: Storing is %v at first", c.points, c.atOnce)
		}
		tab.rest()
		tab.Set(settings.Values{"eta": 0.5})
		tab.keeper.Save()
		if tab.keeper.Storing() {
			t.Errorf("%d points are stored again for a setting", c.points)
		}
	}
}

func TestAFailureIsToldOnceForEachFile(t *testing.T) {
	for name, spoil := range map[string]func(*origin){
		"local": func(o *origin) { o.local.capacity = 0 },
		"blobs": func(o *origin) { o.blobsFull = true },
	} {
		o := newOrigin(t)
		spoil(o)
		tab := o.newTab()
		var told []string
		for _, act := range []func(){func() {}, func() { tab.open(many) }, func() { edit.Remove(tab.App, edit.InPlot, 0) }, func() { tab.open(many + 1) }, func() { edit.Clear(tab.App) }} {
			act()
			tab.rest()
			told = append(told, tab.Notices.Shown.Key)
		}
		want := ",error.storage-full,,error.storage-full,"
		got := strings.Join(told, ",")
		if !strings.HasPrefix(got, want) || name == "blobs" && told[4] != "recent.notKept" {
			t.Errorf("%s: told %q", name, told)
		}
	}
}

func TestCopiesOfTheSiteShareNothing(t *testing.T) {
	o := newOrigin(t)
	session := newStorage()
	first := o.load("/a/", session)
	first.open(5)
	first.open(6)
	first.close()
	second := o.load("/a/b/", session)
	second.wantPoints(26)
	second.wantRecent()
	second.close()
	o.load("/a/", session).wantPoints(6)
}

func oldAutosaves(t *testing.T) []string {
	file, err := os.ReadFile("../save/testdata/format1.plaviz")
	if err != nil {
		t.Fatal(err)
	}
	// The second leaves no capacity in local storage.
	const row = "+ 0.123456789012345 0.123456789012345\n"
	large := "plaviz 1\n" + `{"d":2,"n":137950,"view":"plane","settings":{"limit":1}}` + "\n" + strings.Repeat(row, 137_950) + "end\n"
	return []string{string(file), large}
}

func TestTheOldAutosaveMovesOverWhole(t *testing.T) {
	for _, old := range oldAutosaves(t) {
		o := newOrigin(t)
		o.local.items[oldKey] = old
		want := &tab{App: app.New(view.All)}
		doc, _ := save.Read(old, nil)
		want.Restore(doc)
		testkit.Settle(want.App)

		first := o.newTab()
		if first.text() != want.text() || o.local.Get(oldKey) != "" || first.Notices.Shown.Key != "" {
			t.Errorf("notice %q, %d bytes left behind\n%.600s", first.Notices.Shown.Key, len(o.local.Get(oldKey)), first.text())
		}
		if o.newTab().text() != want.text() {
			t.Error("a second tab has other work")
		}
	}
}

func TestTheOldAutosaveStaysUntilItIsKept(t *testing.T) {
	o := newOrigin(t)
	old := oldAutosaves(t)[1]
	o.local.items[oldKey] = old
	o.blobsFull = true
	o.newTab().wantPoints(137_950)
	if o.local.Get(oldKey) != old {
		t.Error("it is gone")
	}
}

func TestTheOldAutosaveDoesNotReplaceATabsOwnWork(t *testing.T) {
	o := newOrigin(t)
	tab := o.newTab()
	tab.open(7)
	o.local.items[oldKey] = oldAutosaves(t)[0]
	tab = tab.reload()
	tab.wantPoints(7)
	tab.wantRecent(4)
}

func TestWhatCannotBeOpenedIsLeftAlone(t *testing.T) {
	o := newOrigin(t)
	o.local.items[oldKey] = "plaviz 9\n"
	tab := o.newTab()
	tab.open(5)
	again := tab.reload()
	again.wantPoints(5)
	if refusal.Code(tab.restored) != "autosave" || again.restored != nil || o.local.Get(oldKey) != "plaviz 9\n" {
		t.Errorf("told %v and then %v; left %q", tab.restored, again.restored, o.local.Get(oldKey))
	}

	again.close()
	for _, storage := range []*fakeStorage{o.local, again.session} {
		for key, text := range storage.items {
			storage.items[key] = strings.ReplaceAll(text, "plaviz 3", "plaviz 4")
		}
	}
	older := o.load("/", again.session)
	older.open(6)
	older.wantRecent(5)
	if refusal.Code(older.restored) != "autosave" {
		t.Errorf("newer work: told %v", older.restored)
	}
}

func TestABlobThatAnotherTabSweptAwayIsStoredAgain(t *testing.T) {
	o := newOrigin(t)
	tab := o.newTab()
	tab.open(3000)
	clear(o.blobs)
	tab.keeper.Return()
	tab.rest()
	tab.reload().wantPoints(3000)
}

func TestStoringGoesOnAfterTheStorageFailedToOpen(t *testing.T) {
	o := newOrigin(t)
	tab := o.newTab()
	o.blocked = true
	tab.open(3000)
	o.blocked = false
	tab.SetTyped("eta", "2")
	tab.rest()
	if tab.Notices.Shown.Key != "" {
		t.Errorf("it still says %q", tab.Notices.Shown.Key)
	}
	o.newTab().wantPoints(3000)
}

func TestTextThatIsNotAppliedOutlastsOtherWorkAndAReload(t *testing.T) {
	tab := newOrigin(t).newTab()
	tab.Display.KeepPointsDraft(&display.Draft{Text: "1 2 +1"})
	tab.ShowInstead(tab.Doc)
	tab.ShowOwn()
	edit.OpenExample(tab.App, "and")
	tab = tab.reload()
	if draft := tab.Display.PointsDraft; draft == nil || draft.Text != "1 2 +1" {
		t.Fatalf("the draft is %v", draft)
	}
	tab.Display.KeepPointsDraft(nil)
	if tab.reload().Display.PointsDraft != nil {
		t.Error("a discarded draft came back")
	}
}

func TestAReloadKeepsTheLabsSetUp(t *testing.T) {
	tab := newOrigin(t).newTab()
	usual := tab.Lab.Controls
	edit.UsePreset(tab.App, "caltech2q5")
	again := tab.reload().reload()
	if again.Lab.Controls != tab.Lab.Controls || again.Lab.Preset(again.Doc).Name != "caltech2q5" {
		t.Errorf("%+v came back as %+v", tab.Lab.Controls, again.Lab.Controls)
	}
	again.Lab.Runs = -1
	if damaged := again.reload().Lab.Controls; damaged != usual {
		t.Errorf("damaged controls came back as %+v", damaged)
	}
}
