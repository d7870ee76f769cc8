package document

import "slices"

// A Lecture is a named list of scenes. Like a [Document], it is a value.
type Lecture struct {
	Name   string
	Scenes []Scene
}

// The limits of a lecture. Those of its texts are in characters.
const (
	MaxScenes  = 100
	MaxName    = 80
	MaxTitle   = 120
	MaxCaption = 500
)

// Equal reports whether two lectures have the same name and scenes.
func (l Lecture) Equal(other Lecture) bool {
	return l.Name == other.Name && slices.Equal(l.Scenes, other.Scenes)
}

// IsQuestion reports whether the lecture is no more than one link with a title or with something hidden.
// An author's scene always has a query, so a lecture that is just begun is none.
func (l Lecture) IsQuestion() bool {
	return l.Name == "" && len(l.Scenes) == 1 && l.Scenes[0].Query == ""
}

// A Scene is what a link opens, with the words that go above it.
type Scene struct {
	Link
	Title, Caption string
	Hides          Answers
	// Straight lets a clicker go on to the next scene without making this one's corrections.
	Straight bool
}

// A Link is the two parts of an address that say what is on screen.
type Link struct {
	// Query names a stop of the lesson, a practice problem, or the panel beside a moment.
	Query string
	// Head and Rows are the saved text of a moment, or "". Scenes often have the same Rows.
	Head, Rows string
}

// IsMoment reports whether the link holds work, rather than naming a stop or a problem.
func (l Link) IsMoment() bool { return l.Head != "" }

// Answers are what a scene can hide so as to ask for it. Several can be joined with |.
type Answers uint8

const (
	Count    Answers = 1 << iota // the number of corrections
	Target                       // w_f
	Mistakes                     // which points the line gets wrong, and how many
)

// AnswerNames has the name of each answer in commands, texts and saved lectures, in the order of their bits.
var AnswerNames = []string{"count", "target", "mistakes"}

// AnswerNamed returns the answer of that name, or none.
func AnswerNamed(name string) Answers {
	i := slices.Index(AnswerNames, name)
	if i < 0 {
		return 0
	}
	return 1 << i
}

// AnswersNamed is the inverse of [Answers.Names]. It reports whether all the names are known.
func AnswersNamed(names []string) (answers Answers, known bool) {
	for _, name := range names {
		answer := AnswerNamed(name)
		if answer == 0 {
			return 0, false
		}
		answers |= answer
	}
	return answers, true
}

// Has reports whether any of some answers is among these.
func (a Answers) Has(some Answers) bool { return a&some != 0 }

// With returns the answers with some added or taken out.
func (a Answers) With(some Answers, on bool) Answers {
	if on {
		return a | some
	}
	return a &^ some
}

// Names lists the answers by name.
func (a Answers) Names() []string {
	return slices.DeleteFunc(slices.Clone(AnswerNames), func(name string) bool { return !a.Has(AnswerNamed(name)) })
}

// A Shelf keeps the texts of the user's lectures by key, for all tabs.
type Shelf interface {
	Keys() []string
	// Get returns "" for a key that it lacks.
	Get(key string) string
	Set(key, text string) error
	Remove(key string)
}
