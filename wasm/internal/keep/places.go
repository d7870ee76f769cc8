package keep

import "plaviz/wasm/internal/display"

// What is no part of the document and belongs to its tab is in session storage:
// the text in Type… that the user has not applied yet, and the places in Practice and in a lecture.

// A Place is where the user has got to in something besides the document.
type Place interface {
	// Saved returns "" while there is nothing to keep.
	Saved() string
	Restore(saved string)
}

// A keptPlace is a [Place] with its name in the storage.
type keptPlace struct {
	Place
	name   string
	stored string // its text when it was last stored
}

// KeepPlace has the tab keep a place under a name. It must be called before [Keeper.Restore].
func (k *Keeper) KeepPlace(name string, place Place) {
	k.places = append(k.places, &keptPlace{Place: place, name: name})
}

func (k *Keeper) savePlaces() {
	for _, place := range k.places {
		text, key := place.Saved(), k.browser.key(place.name)
		if !k.restored || text == place.stored {
			continue
		}
		place.stored = text
		k.browser.Session.Remove(key) // an older text must not come back if this one does not fit
		if text == "" {
			continue
		}
		if err := k.browser.Session.Set(key, text); err != nil {
			k.warnings.tellFailure(err, k.doc)
		}
	}
}

func (k *Keeper) restorePlaces() {
	for _, place := range k.places {
		place.stored = k.browser.Session.Get(k.browser.key(place.name))
		if place.stored != "" {
			place.Restore(place.stored)
		}
	}
}

// draft is the [Place] of the text in Type….
type draft struct{ display *display.Display }

func (d draft) Saved() string {
	if d.display.PointsDraft == nil {
		return ""
	}
	return d.display.PointsDraft.Text
}

func (d draft) Restore(text string) {
	d.display.KeepPointsDraft(&display.Draft{Text: text})
	d.display.Set(display.Typing, true)
}
