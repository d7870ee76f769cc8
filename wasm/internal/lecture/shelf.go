package lecture

import (
	"cmp"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/notice"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/save"
)

// Each of the user's lectures is one text in a storage that all tabs share. A tab writes every change at once,
// and takes up what another has written before it makes one, so two tabs need no merging.

// latestKey holds the ID of the lecture that was changed last. Every other key is an ID.
const latestKey = "latest"

type shelf struct {
	storage  document.Shelf
	saveFile func() // downloads the lecture, as the way out
	id       string // the key of an author's lecture
	stored   string // what the storage had under id when this tab last looked
	failed   bool   // the last change could not be stored
}

// UseStorage sets where the user's lectures are kept. saveFile is offered when one cannot be.
func (l *Lecture) UseStorage(storage document.Shelf, saveFile func()) {
	l.shelf = shelf{storage: storage, saveFile: saveFile}
}

func newID() string { return strconv.FormatUint(rand.Uint64(), 36) }

// A Listed is one of the user's lectures.
type Listed struct {
	ID, Name string
	Scenes   int
	Open     bool
}

// List fills Kept, in the order of the names. A text that cannot be read is left as it is.
func (l *Lecture) List() {
	l.Kept = nil
	for _, id := range l.shelf.storage.Keys() {
		content, err := save.ReadLecture(l.shelf.storage.Get(id))
		if err == nil {
			l.Kept = append(l.Kept, Listed{ID: id, Name: content.Name, Scenes: len(content.Scenes), Open: id == l.shelf.id})
		}
	}
	slices.SortFunc(l.Kept, func(a, b Listed) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID)) })
}

// OpenKept opens one of the user's lectures, and reports whether it is there.
func (l *Lecture) OpenKept(id string) bool {
	text := l.shelf.storage.Get(id)
	content, err := save.ReadLecture(text)
	if err != nil {
		return false
	}
	l.open(Author, content, text)
	l.shelf.id = id
	l.shelf.stored = text
	return true
}

// OpenOwn opens the lecture that the user changed last, or any other of theirs, or else a new one.
func (l *Lecture) OpenOwn() {
	storage := l.shelf.storage
	if l.Role != Author && !l.OpenKept(storage.Get(latestKey)) && !slices.ContainsFunc(storage.Keys(), l.OpenKept) {
		l.New()
	}
}

// New begins a lecture. It is kept once it has a name or a scene.
func (l *Lecture) New() {
	l.open(Author, document.Lecture{}, "")
	l.shelf.id = newID()
}

// Keep makes the open lecture one of the user's own, beside the others, unless they have it already.
func (l *Lecture) Keep() {
	storage := l.shelf.storage
	ids := storage.Keys()
	l.Role = Author
	l.shelf.id = newID()
	if i := slices.IndexFunc(ids, func(id string) bool { return storage.Get(id) == l.text }); i >= 0 {
		l.shelf.id = ids[i]
	}
	l.store()
}

// Discard deletes the open lecture and begins a new one. It returns what brings the lecture back.
func (l *Lecture) Discard() (undo func()) {
	l.takeUpStored()
	content, text := l.Content, l.text
	l.shelf.storage.Remove(l.shelf.id)
	l.New()
	return func() {
		l.open(Author, content, text)
		l.Keep()
	}
}

// Text returns the lecture as a file has it.
func (l *Lecture) Text() string { return l.text }

// store writes the lecture, and says so once if that fails.
func (l *Lecture) store() {
	s := &l.shelf
	if l.Content.Equal(document.Lecture{}) {
		s.storage.Remove(s.id)
		s.stored = ""
		s.failed = false
		return
	}
	err := s.storage.Set(s.id, l.text)
	s.failed = err != nil
	if err != nil {
		offer := notice.Offer{Key: "lecture.saveFile", Accept: s.saveFile, Anytime: true}
		l.App.Notices.Tell(notice.Notice{Key: "lecture." + refusal.Code(err), Offers: []notice.Offer{offer}})
		return
	}
	s.stored = l.text
	s.storage.Set(latestKey, s.id) // without it, another of the lectures opens first
}

// Unkept reports whether the browser lacks the author's last change.
func (l *Lecture) Unkept() bool { return l.shelf.failed }

// Refresh catches up with what other tabs have done to the lecture. A class is left undisturbed until it ends.
func (l *Lecture) Refresh() {
	if !l.App.Display.Present {
		l.takeUpStored()
	}
}

// takeUpStored goes on with what another tab has made of the lecture, and reports whether one has changed it.
// A lecture that was deleted there stays open here, and is kept again with the next change.
func (l *Lecture) takeUpStored() bool {
	s := &l.shelf
	if l.Role != Author {
		return false
	}
	text := s.storage.Get(s.id)
	if text == s.stored || text == "" {
		return false
	}
	content, err := save.ReadLecture(text)
	if err != nil || s.failed { // neither may replace the other, so this tab's becomes another lecture
		s.id = newID()
		s.stored = ""
		return false
	}
	selected, _ := l.Selected()
	at := l.At
	if i := slices.Index(content.Scenes, selected); i >= 0 && (at >= len(content.Scenes) || content.Scenes[at] != selected) {
		at = i
	}
	s.stored = text
	l.history = history{} // its steps would also take back the other tab's
	l.adopt(content, at, text)
	l.showSelected()
	return true
}

// A place is what a tab keeps of its lecture for a reload.
type place struct {
	Role                       Role
	ID                         string
	At, Step                   int
	Showing, Revealed, Present bool
}

// Saved returns the text that [Lecture.Restore] takes, or "" without a lecture.
func (l *Lecture) Saved() string {
	if l.Role == Closed {
		return ""
	}
	line, _ := json.Marshal(place{ // it holds only texts, switches and whole numbers
		Role: l.Role, ID: l.shelf.id, At: l.At, Step: l.App.Player.ShownStep(),
		Showing: l.Showing, Revealed: l.Revealed, Present: l.App.Display.Present,
	})
	if l.Role == Reader || l.shelf.failed {
		return string(line) + "\n" + l.text
	}
	return string(line)
}

// Restore opens the tab's lecture again, without a scene; see [Lecture.Resume]. It ignores a text that it cannot read.
func (l *Lecture) Restore(saved string) {
	line, text, _ := strings.Cut(saved, "\n")
	var p place
	if json.Unmarshal([]byte(line), &p) != nil {
		return
	}
	content, err := save.ReadLecture(text)
	switch {
	case err == nil:
		l.open(Reader, content, text)
		if p.Role == Author {
			l.Keep()
		}
	case !l.OpenKept(p.ID):
		l.New()
	}
	l.adopt(l.Content, p.At, l.text)
	l.place = p
}

// Resumes reports whether a scene was on screen before a reload.
func (l *Lecture) Resumes() bool { return l.place.Showing }

// Resume goes back to the scene that was on screen before a reload, and into present mode if that was on.
func (l *Lecture) Resume() {
	p := l.place
	l.Go(l.At) // before present mode begins, so that a problem keeps its answers
	l.App.Display.SetPresent(p.Present || l.App.Display.Present)
	if scene, _ := l.Selected(); l.Showing && scene.IsMoment() {
		l.App.Player.Seek(p.Step)
		l.Revealed = p.Revealed
	}
}
