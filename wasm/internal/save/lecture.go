package save

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/refusal"
)

// A lecture's text has the first line of any saved work, then the line "lecture", and then JSON.

const (
	lectureLine = "lecture"
	// lectureMark stands before the packed text in a link. Packed work cannot begin so, as zlib's first byte is written "e".
	lectureMark = "lecture-"
	// MaxLectureBytes leaves more than half of a browser's local storage for other lectures and for the tabs' work.
	MaxLectureBytes = 2_000_000
)

var (
	errSceneTooLarge   = refusal.New("scene-too-large")
	errLectureTooLarge = refusal.New("lecture-too-large", MaxLectureBytes/1_000_000)
)

type storedLecture struct {
	Name   string        `json:"name"`
	Scenes []storedScene `json:"scenes"`
	Rows   []string      `json:"rows,omitempty"` // each different text of points, once
}

type storedScene struct {
	Title    string   `json:"title,omitempty"`
	Caption  string   `json:"caption,omitempty"`
	Hide     []string `json:"hide,omitempty"`
	Straight bool     `json:"straight,omitempty"`
	Query    string   `json:"query,omitempty"`
	Head     string   `json:"head,omitempty"`
	Rows     int      `json:"rows,omitempty"` // index into the lecture's rows, if there is a head
}

// MomentLink returns the link of a scene that shows doc. Like [Write], it leaves out how the file was read.
func MomentLink(doc document.Document, query string) (document.Link, error) {
	if !fitsLink(doc.Points.Len()+doc.Test.Len(), doc.Points.Dim()) {
		return document.Link{}, errSceneTooLarge
	}
	var rows strings.Builder
	err := WriteRows(&LimitedWriter{W: &rows, Left: maxLinkText, Err: errSceneTooLarge}, doc, nil)
	doc.Reading = nil
	return document.Link{Query: query, Head: Head(doc), Rows: rows.String()}, err
}

// ReadMoment returns the work of a scene.
func ReadMoment(link document.Link) (document.Document, error) {
	h, _, err := readHead(link.Head)
	if err != nil {
		return document.Document{}, err
	}
	if !fitsLink(h.N+h.TestN, h.Dim) {
		return document.Document{}, errSceneTooLarge
	}
	return readRows(h, link.Rows, nil)
}

// CheckMoments returns an error unless the work of every scene can be read. It reads the same points only once.
func CheckMoments(lecture document.Lecture) error {
	type points struct {
		rows          string
		n, testN, dim int
	}
	seen := map[points]bool{}
	for _, scene := range lecture.Scenes {
		if !scene.IsMoment() {
			continue
		}
		h, _, err := readHead(scene.Head)
		if err != nil {
			return err
		}
		if _, err := h.document(); err != nil {
			return errDamaged
		}
		if these := (points{scene.Rows, h.N, h.TestN, h.Dim}); !seen[these] {
			seen[these] = true
			if _, err := ReadMoment(scene.Link); err != nil {
				return err
			}
		}
	}
	return nil
}

// checkLimits returns an error if a lecture has too many scenes, or too long a text.
func checkLimits(lecture document.Lecture) error {
	tooLong := func(text string, most int) bool { return utf8.RuneCountInString(text) > most }
	hasLongText := func(s document.Scene) bool {
		return tooLong(s.Title, document.MaxTitle) || tooLong(s.Caption, document.MaxCaption)
	}
	switch {
	case len(lecture.Scenes) > document.MaxScenes:
		return refusal.New("too-many-scenes", document.MaxScenes)
	case tooLong(lecture.Name, document.MaxName) || slices.ContainsFunc(lecture.Scenes, hasLongText):
		return refusal.New("lecture-words", document.MaxName, document.MaxTitle, document.MaxCaption)
	}
	return nil
}

// WriteLecture returns the text of a lecture, or says which limit it is past.
func WriteLecture(lecture document.Lecture) (string, error) {
	if err := checkLimits(lecture); err != nil {
		return "", err
	}
	stored := storedLecture{Name: lecture.Name, Scenes: []storedScene{}}
	for _, s := range lecture.Scenes {
		scene := storedScene{Title: s.Title, Caption: s.Caption, Hide: s.Hides.Names(), Straight: s.Straight, Query: s.Query, Head: s.Head}
		if s.IsMoment() {
			if !slices.Contains(stored.Rows, s.Rows) {
				stored.Rows = append(stored.Rows, s.Rows)
			}
			scene.Rows = slices.Index(stored.Rows, s.Rows)
		}
		stored.Scenes = append(stored.Scenes, scene)
	}
	text := bytes.NewBufferString(magic + strconv.Itoa(version) + "\n" + lectureLine + "\n")
	encoder := json.NewEncoder(text)
	encoder.SetEscapeHTML(false)
	encoder.Encode(stored) // it holds only texts and whole numbers
	if text.Len() > MaxLectureBytes {
		return "", errLectureTooLarge
	}
	return text.String(), nil
}

// IsLecture reports whether a text is a saved lecture.
func IsLecture(text string) bool {
	if !Is(text) {
		return false
	}
	_, rest := cutLine(text)
	second, _ := cutLine(rest)
	return second == lectureLine
}

// ReadLecture reads what [WriteLecture] wrote. It does not look into the scenes' work; see [CheckMoments].
func ReadLecture(text string) (document.Lecture, error) {
	first, rest := cutLine(strings.TrimPrefix(text, byteOrderMark))
	if _, err := parseVersion(strings.TrimPrefix(first, magic)); err != nil {
		return document.Lecture{}, err
	}
	if len(text) > MaxLectureBytes {
		return document.Lecture{}, errLectureTooLarge
	}
	second, body := cutLine(rest)
	var stored storedLecture
	if second != lectureLine || json.Unmarshal([]byte(body), &stored) != nil {
		return document.Lecture{}, errDamaged
	}
	lecture := document.Lecture{Name: stored.Name}
	for _, s := range stored.Scenes {
		scene, ok := s.restore(stored.Rows)
		if !ok {
			return document.Lecture{}, errDamaged
		}
		lecture.Scenes = append(lecture.Scenes, scene)
	}
	return lecture, checkLimits(lecture)
}

func (s storedScene) restore(rows []string) (scene document.Scene, ok bool) {
	scene = document.Scene{Link: document.Link{Query: s.Query, Head: s.Head}, Title: s.Title, Caption: s.Caption, Straight: s.Straight}
	scene.Hides, ok = document.AnswersNamed(s.Hide)
	if !ok || !scene.IsMoment() {
		return scene, ok
	}
	if s.Rows < 0 || s.Rows >= len(rows) {
		return scene, false
	}
	scene.Rows = rows[s.Rows]
	return scene, true
}

// LectureFragment returns the part of a lecture's link after the "#", or the error "link-too-large".
func LectureFragment(lecture document.Lecture) (string, error) {
	text, err := WriteLecture(lecture)
	if err != nil {
		return "", err
	}
	if len(text) > maxLinkText {
		return "", errTooLarge
	}
	return packFragment(lectureMark, []byte(text), nil)
}

// IsLectureFragment reports whether a link's fragment claims to hold a lecture.
func IsLectureFragment(fragment string) bool {
	_, payload, _ := strings.Cut(fragment, ".")
	return IsFragment(fragment) && strings.HasPrefix(payload, lectureMark)
}

// ReadLectureFragment reads what [LectureFragment] returned.
func ReadLectureFragment(fragment string) (document.Lecture, error) {
	text, err := unpackFragment(lectureMark, fragment)
	if err != nil {
		return document.Lecture{}, forLink(err)
	}
	lecture, err := ReadLecture(text)
	return lecture, forLink(err)
}
