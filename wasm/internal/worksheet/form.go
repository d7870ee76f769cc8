package worksheet

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"unicode/utf8"

	"plaviz/engine"
	"plaviz/engine/tutor/problem"
	"plaviz/wasm/internal/job"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/typed"
)

// longestSeed is the most characters of a seed, which the solutions print.
const longestSeed = 40

// A Form is the state of the dialog. It is no part of the document, so no link and no saved work holds its names.
type Form struct {
	Kinds                 []problem.Kind
	Versions, Names, Seed string // as they are typed

	// Printout is the pages last made, as HTML. The browser prints them in place of the page, until the form changes.
	Printout string
	// Failure says why the last job made nothing, or is nil.
	Failure error
	// Job makes what was asked for.
	Job job.Slot

	listed  Class // read from Names
	listErr error
}

// NewForm returns the form as the dialog first shows it. Whoever guesses its seed has the solutions, so that is random.
func NewForm() Form {
	const leastSeed = 100_000_000
	return Form{Kinds: []problem.Kind{problem.Run}, Versions: "30", Seed: strconv.Itoa(leastSeed + rand.IntN(9*leastSeed))}
}

// Choose puts a kind of problem on the sheets, or takes it off.
func (f *Form) Choose(kind problem.Kind, on bool) {
	f.Discard()
	f.Kinds = slices.DeleteFunc(slices.Clone(problem.Kinds), func(other problem.Kind) bool {
		if other == kind {
			return !on
		}
		return !slices.Contains(f.Kinds, other)
	})
}

// TypeVersions sets the number of sheets, which counts while there are no names.
func (f *Form) TypeVersions(text string) {
	f.Discard()
	f.Versions = text
}

// TypeNames sets the list of names.
func (f *Form) TypeNames(text string) {
	f.Discard()
	f.Names = text
	f.listed, f.listErr = readClass(text)
}

// TypeSeed sets the seed, which may be any short text.
func (f *Form) TypeSeed(text string) {
	f.Discard()
	f.Seed = text
}

// HasNames reports whether the list, and not the number of versions, says who gets a sheet.
func (f *Form) HasNames() bool { return f.listed.Names != nil || f.listErr != nil }

// Order returns what the form asks for under some settings, or what is wrong with it.
func (f *Form) Order(settings engine.Settings) (Order, error) {
	class, err := f.class()
	seed := singleSpaced(typed.ASCII(f.Seed))
	switch {
	case len(f.Kinds) == 0:
		return Order{}, refusal.New("no-kinds")
	case err != nil:
		return Order{}, err
	case seed == "" || utf8.RuneCountInString(seed) > longestSeed:
		return Order{}, refusal.New("sheets-seed", longestSeed)
	}
	return Order{Kinds: f.Kinds, Class: class, Seed: seed, Settings: settings}, nil
}

func (f *Form) class() (Class, error) {
	if f.HasNames() {
		return f.listed, f.listErr
	}
	count, ok := typed.Count(f.Versions)
	if !ok || count < 1 || count > MostVersions {
		return Class{}, refusal.New("versions", MostVersions)
	}
	return Class{Names: make([]Name, count)}, nil
}

// Make starts a job in place of any other. It sets the order's sheets, and hands them to use.
func (f *Form) Make(order Order, use func([]Sheet, engine.Progress) error) {
	const settingShare = 0.6 // of the job's time
	f.Discard()
	f.Job.Start(func(progress engine.Progress) {
		sheets, err := order.Sheets(job.Part(progress, 0, settingShare))
		if err == nil {
			err = use(sheets, job.Part(progress, settingShare, 1))
		}
		if !errors.Is(err, engine.ErrCanceled) {
			f.Failure = err
		}
	})
}

// Lay sets the pages to print.
func (f *Form) Lay(printout string) { f.Printout = printout }

// Discard stops the job, and forgets what was made. What is typed stays.
func (f *Form) Discard() {
	f.Job.Cancel()
	f.Printout = ""
	f.Failure = nil
}
