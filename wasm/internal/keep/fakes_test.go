package keep

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/save"
	"plaviz/wasm/internal/testkit"
	"plaviz/wasm/internal/view"
)

// quota is about what browsers give local and session storage each.
const quota = 5 << 20

type fakeStorage struct {
	items    map[string]string
	capacity int
}

func newStorage() *fakeStorage { return &fakeStorage{items: map[string]string{}, capacity: quota} }

func (s *fakeStorage) Keys() []string        { return slices.Collect(maps.Keys(s.items)) }
func (s *fakeStorage) Get(key string) string { return s.items[key] }
func (s *fakeStorage) Remove(key string)     { delete(s.items, key) }

func (s *fakeStorage) Set(key, text string) error {
	size := len(text) - len(s.items[key])
	for _, item := range s.items {
		size += len(item)
	}
	if size > s.capacity {
		return refusal.New("storage-full")
	}
	s.items[key] = text
	return nil
}

// An origin is what the tabs of a browser share.
type origin struct {
	t         *testing.T
	local     *fakeStorage
	blobs     map[string]string
	blobsFull bool
	blocked   bool // the blobs cannot be reached
	stores    int  // how often a blob was stored
	now       time.Time
	tick      time.Duration // how far the clock moves between two readings
}

func newOrigin(t *testing.T) *origin {
	return &origin{t: t, local: newStorage(), blobs: map[string]string{}, now: time.Unix(1e9, 0), tick: time.Millisecond}
}

// A tab is one load of the page. Its requests for blobs wait until it rests, and die with it.
type tab struct {
	*app.App
	keeper   *Keeper
	origin   *origin
	session  *fakeStorage
	requests []func()
	restored error
}

func (o *origin) newTab() *tab { return o.load("/", newStorage()) }

func (o *origin) load(site string, session *fakeStorage) *tab {
	o.t.Helper()
	tab := &tab{App: app.New(view.All), origin: o, session: session}
	now := func() time.Time {
		o.now = o.now.Add(o.tick)
		return o.now
	}
	browser := Browser{Site: site, Local: o.local, Session: session, Blobs: tab, Now: now, FormatTime: time.Time.String}
	tab.keeper = New(tab.App, browser, func() {})
	calls := 0
	tab.keeper.Restore("", func(err error) {
		tab.restored = err
		calls++
	})
	tab.rest()
	if calls != 1 {
		o.t.Fatalf("restoring ended %d times", calls)
	}
	return tab
}

// rest does all that a page does when it is left alone.
func (t *tab) rest() {
	for {
		testkit.Settle(t.App)
		t.keeper.Save()
		if len(t.requests) > 0 {
			next := t.requests[0]
			t.requests = t.requests[1:]
			next()
		} else if !t.Busy() {
			return
		}
	}
}

func (t *tab) close() { t.keeper.Guard(t.keeper.Leave) }

func (t *tab) reload() *tab {
	t.close()
	return t.origin.load(t.keeper.browser.Site, t.session)
}

func (t *tab) duplicate() *tab {
	return t.origin.load("/", &fakeStorage{items: maps.Clone(t.session.items), capacity: quota})
}

// startOpening opens a file of n points, named after their number, and leaves the page no time to save it.
func (t *tab) startOpening(n int) {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, "%d.5,%d,%d\n", i%2*100+i%7, n, i%2)
	}
	testkit.Load(&t.Files, fmt.Sprint(n), text.String(), nil)
	for t.Opening.Busy() {
		testkit.Slice(t.App)
	}
	if t.Doc.Points.Len() != n {
		t.origin.t.Fatalf("%d points did not open: %v", n, t.Notices.Shown.Err)
	}
}

func (t *tab) open(n int) {
	t.startOpening(n)
	t.rest()
}

func (t *tab) zoom() {
	t.SetWindow(document.PlaneView, document.Window{HalfX: 7, HalfY: 7, Stretch: 1})
	t.rest()
}

func (t *tab) text() string {
	return save.Private(t.Own())
}

func (t *tab) wantPoints(n int) {
	t.origin.t.Helper()
	if t.Doc.Points.Len() != n {
		t.origin.t.Errorf("the tab has %d points, want %d", t.Doc.Points.Len(), n)
	}
}

// wantRecent brings the tab to the front, and checks how many points each piece of recent work has.
func (t *tab) wantRecent(want ...int) {
	t.origin.t.Helper()
	t.keeper.Return()
	t.rest()
	var got []int
	for _, work := range t.Recent {
		got = append(got, work.Points)
	}
	if !slices.Equal(got, want) {
		t.origin.t.Errorf("Recent has %v, want %v", got, want)
	}
}

func (t *tab) openRecent(id string) {
	t.keeper.LoadRecent(id, func(read Reader) {
		if read != nil {
			t.Files.OpenSaved(read, t.Open, nil)
		}
	})
	t.rest()
}

func (t *tab) New() Blob { return &fakeBlob{tab: t} }

func (t *tab) Load(id string, done func(string, error)) {
	t.requests = append(t.requests, func() {
		text, found := t.origin.blobs[id]
		if found {
			done(text, nil)
		} else {
			done("", refusal.New("unreadable"))
		}
	})
}

func (t *tab) KeepOnly(ids []string, done func([]string)) {
	t.requests = append(t.requests, func() {
		maps.DeleteFunc(t.origin.blobs, func(id, _ string) bool { return !slices.Contains(ids, id) })
		done(slices.Collect(maps.Keys(t.origin.blobs)))
	})
}

type fakeBlob struct {
	bytes.Buffer
	tab *tab
}

func (b *fakeBlob) Store(id string, done func(error)) {
	o := b.tab.origin
	b.tab.requests = append(b.tab.requests, func() {
		if o.blobsFull {
			done(refusal.New("storage-full"))
			return
		}
		if o.blocked {
			done(refusal.New("storage-blocked"))
			return
		}
		o.blobs[id] = b.String()
		o.stores++
		done(nil)
	})
}
