package keep

import "plaviz/wasm/internal/document"

// A summary is what Recent shows of a version without opening it.
type summary struct {
	// Own says that the user made or opened the work, so that no click would bring it back.
	Own bool `json:"own,omitempty"`
	// Family is shared by variants of one file or example; see [document.Document.Family].
	Family  string `json:"family,omitempty"`
	Example string `json:"example,omitempty"`
	File    string `json:"file,omitempty"`
	Edited  bool   `json:"edited,omitempty"`
	Shared  bool   `json:"shared,omitempty"`
	Points  int    `json:"points"`
	// Positive and Negative are the thumbnail's dots of each class.
	Positive [][2]int `json:"positive,omitempty"`
	Negative [][2]int `json:"negative,omitempty"`
}

func summarize(doc document.Document) summary {
	source := doc.Source
	s := summary{
		Own:     doc.WorthKeeping(),
		Family:  doc.Family(),
		Example: source.Example,
		File:    source.File,
		Edited:  source.Edited,
		Shared:  source.Shared,
		Points:  doc.Points.Len(),
	}
	for _, dot := range document.NewThumbnail(doc.Points) {
		if dot.Positive {
			s.Positive = append(s.Positive, [2]int{dot.X, dot.Y})
		} else {
			s.Negative = append(s.Negative, [2]int{dot.X, dot.Y})
		}
	}
	return s
}

func (s summary) source() document.Source {
	return document.Source{Example: s.Example, File: s.File, Edited: s.Edited, Shared: s.Shared}
}

func (s summary) thumbnail() document.Thumbnail {
	var dots document.Thumbnail
	for _, place := range s.Positive {
		dots = append(dots, document.Dot{X: place[0], Y: place[1], Positive: true})
	}
	for _, place := range s.Negative {
		dots = append(dots, document.Dot{X: place[0], Y: place[1]})
	}
	return dots
}
