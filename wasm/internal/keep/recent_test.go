package keep

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"plaviz/engine/dataset"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/testkit"
)

func TestReplacedWorkCanBeOpenedAndDeleted(t *testing.T) {
	for _, n := range []int{6, many} {
		o := newOrigin(t)
		tab := o.newTab()
		tab.open(n)
		tab.Player.Seek(1)
		tab.zoom()
		want := tab.Shown()
		edit.OpenExample(tab.App, "xor")
		tab.wantRecent(n)
		listed := tab.Recent[0]
		if listed.Source != want.Source || len(listed.Thumbnail) != len(document.NewThumbnail(want.Points)) || listed.When == "" {
			t.Errorf("listed %+v", listed)
		}

		tab.openRecent(listed.ID)
		got := tab.Shown()
		want.Source.Shared = true
		got.Test = want.Test
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%d points came back as %.400s", n, tab.text())
		}

		edit.Clear(tab.App)
		tab.wantRecent(n)
		tab.keeper.DeleteRecent(listed.ID)
		tab.wantRecent()
		tab.openRecent(listed.ID)
		if tab.Notices.Shown.Key != "recent.gone" || len(o.blobs) != 0 {
			t.Errorf("notice %q, %d blobs", tab.Notices.Shown.Key, len(o.blobs))
		}
	}
}

func TestWorkThatIsReplacedBeforeItWasSaved(t *testing.T) {
	tab := newOrigin(t).newTab()
	tab.startOpening(many)
	tab.startOpening(many + 1)
	tab.startOpening(5)
	tab.wantRecent(many+1, many)
	tab.openRecent(tab.Recent[1].ID)
	tab.wantPoints(many)
}

func TestRecentHasTheLastTwenty(t *testing.T) {
	o := newOrigin(t)
	tab, other := o.newTab(), o.newTab()
	var want []int
	for n := 2; n <= 30; n++ {
		tab.open(n)
		want = slices.Insert(want, 0, n)
	}
	tab.open(20)
	tab.zoom()
	edit.Clear(tab.App)
	want = slices.Insert(slices.DeleteFunc(want, func(n int) bool { return n == 20 }), 0, 20)
	tab.wantRecent(want[:mostEntries]...)
	other.wantRecent(want[:mostEntries]...)
	if len(o.local.items) != mostEntries+2 {
		t.Errorf("%d entries", len(o.local.items))
	}
}

func TestALinkInAnotherTabLeavesThePointsInReach(t *testing.T) {
	for _, closedFirst := range []bool{false, true} {
		o := newOrigin(t)
		a := o.newTab()
		link := a.Shown()
		a.open(5)
		if closedFirst {
			a.close()
		}
		b := o.newTab()
		b.Open(link)
		b.rest()
		b.close()
		if !closedFirst {
			a.reload().wantPoints(5)
		}
		o.newTab().wantRecent(5)
	}
}

func TestTheWorkOfAClosedTabIsRecent(t *testing.T) {
	o := newOrigin(t)
	a, b, c := o.newTab(), o.newTab(), o.newTab()
	a.open(many)
	b.open(6)
	c.open(7)
	c.wantRecent()
	a.close()
	c.wantRecent(many)
	o.now = o.now.Add(silentTime) // b may have ended without a word
	c.wantRecent(many, 6)
	c.openRecent(c.Recent[0].ID)
	c.wantPoints(many)
}

func TestVisitsOneAfterTheOtherAreOnePieceOfWork(t *testing.T) {
	o := newOrigin(t)
	tab := o.newTab()
	tab.open(5)
	for range 3 {
		tab.close()
		tab = o.newTab()
		edit.Add(tab.App, edit.InPlot, []float64{1, 2}, 1)
	}
	tab.wantPoints(8)
	tab.wantRecent()
}

func TestLargeWorkDoesNotPushOutSmall(t *testing.T) {
	sized := func(id string, bytes int) entry {
		return entry{ID: id, Versions: []version{{Head: part{Text: "head"}, Rows: part{ID: id, Bytes: bytes}}}}
	}
	entries := []entry{sized("a", mostBytes/2), sized("b", mostBytes/3), sized("c", mostBytes/2), sized("a", mostBytes/2), sized("d", 1)}
	kept := ""
	for _, e := range withinLimits(entries, entry.workID) {
		kept += e.ID
	}
	if kept != "abad" {
		t.Errorf("kept %s", kept)
	}
}

func TestRecentGetsAllThatOneClickDoesNotBringBack(t *testing.T) {
	tab := newOrigin(t).newTab()
	edit.OpenExample(tab.App, "xor")
	tab.SetTyped("transform", "x1, x2, sin(x1*x2)")
	for _, n := range []int{10, 15, 20} { // one drag of a slider
		edit.Generate(tab.App, dataset.Recipe{N: n, Seed: 5})
	}
	edit.OpenExample(tab.App, "lihang")
	edit.OpenExample(tab.App, "worse")
	tab.wantRecent(20, 4)
}

func TestVariantsOfOneFilePushOutLittleElse(t *testing.T) {
	tab := newOrigin(t).newTab()
	for n := 101; n <= 117; n++ {
		tab.open(n)
	}
	for variant := range 25 {
		testkit.Load(&tab.Files, "marks", fmt.Sprintf("%d.5,1,1\n2,3,0", variant), nil)
		tab.rest()
	}
	want := []int{2, 2, 2}
	for n := 117; n >= 101; n-- {
		want = append(want, n)
	}
	tab.wantRecent(want...)
}

func TestTheBinCanBeUndone(t *testing.T) {
	o := newOrigin(t)
	tab := o.newTab()
	for _, n := range []int{3000, 5, 6} {
		tab.open(n)
	}
	tab.keeper.DeleteRecent(tab.Recent[1].ID)
	tab.rest()
	if len(tab.Recent) != 1 || len(o.blobs) != 0 {
		t.Fatalf("%d in Recent, and %d blobs", len(tab.Recent), len(o.blobs))
	}
	tab.Notices.Shown.Offers[0].Accept()
	tab.rest()
	tab.wantRecent(5, 3000)
	tab.openRecent(tab.Recent[1].ID)
	tab.wantPoints(3000)
}

func TestTidyingSparesTheBlobsOfASaveThatHasNoEntryYet(t *testing.T) {
	o := newOrigin(t)
	tab := o.newTab()
	tab.startOpening(many)
	o.local.capacity = 0 // so the entry cannot be written ahead of its blobs
	tab.startOpening(5)
	testkit.Settle(tab.App)
	for tab.Busy() {
		testkit.Slice(tab.App)
	}
	if len(tab.keeper.unfinished) != 1 {
		t.Fatalf("%d saves wait for their blobs, want 1", len(tab.keeper.unfinished))
	}
	tab.keeper.Return()
	o.local.capacity = quota
	tab.wantRecent(many)
	tab.openRecent(tab.Recent[0].ID)
	tab.wantPoints(many)
}
