package keep

import (
	"maps"
	"testing"
)

// killedDuring returns the tab as it opens after the browser has ended it in the middle of a task.
func killedDuring(t *tab) *tab {
	var left map[string]string
	t.keeper.Guard(func() { left = maps.Clone(t.session.items) })
	return t.origin.load("/", &fakeStorage{items: left, capacity: quota})
}

func TestWorkThatKilledThePageWaitsInRecent(t *testing.T) {
	for _, n := range []int{6, many} {
		tab := newOrigin(t).newTab()
		example := tab.Doc.Points.Len()
		tab.open(n)
		again := killedDuring(tab)
		again.wantPoints(example)
		again.wantRecent(n)
		again.origin.newTab().wantPoints(example)

		again.keeper.Guard(again.Notices.Shown.Offers[0].Accept)
		again.rest()
		again.wantPoints(n)
		again.reload().wantPoints(n)
	}
}

func TestAFreezeCountsUntilTheWorkChanges(t *testing.T) {
	for _, changed := range []bool{false, true} {
		tab := newOrigin(t).newTab()
		want := tab.Doc.Points.Len()
		tab.open(6)
		tab.keeper.Guard(func() { tab.origin.now = tab.origin.now.Add(2 * freezeTime) })
		tab.keeper.Guard(tab.zoom)
		if changed {
			want = 7
			tab.keeper.Guard(func() { tab.open(want) })
		}
		again := tab.reload()
		again.wantPoints(want)
		again.wantRecent(6)
	}
}
