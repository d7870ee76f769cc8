package save

import (
	"errors"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/refusal"
)

// maxAutosave is about what browsers let one origin keep in local storage, in characters.
const maxAutosave = 5 << 20

// An Autosave writes work again and again, and the points only when they have changed.
// The zero value is ready.
type Autosave struct {
	points, test engine.Points
	body         []byte // nil if the points are too many
}

// Text returns doc as [Write] does, or the error "storage-full".
func (s *Autosave) Text(doc app.Document, progress engine.Progress) (string, error) {
	if !s.points.Same(doc.Points) || !s.test.Same(doc.Test) {
		body := limited{room: maxAutosave}
		err := WriteRows(&body, doc, progress)
		if errors.Is(err, errTooLarge) {
			body.text = nil
		} else if err != nil {
			return "", err
		}
		s.points, s.test, s.body = doc.Points, doc.Test, body.text
	}
	if s.body == nil {
		return "", refusal.New("storage-full")
	}
	return Head(doc) + string(s.body), nil
}
