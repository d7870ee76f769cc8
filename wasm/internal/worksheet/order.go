// Package worksheet sets a class its problems: a different version for each student, from one seed.
//
// Start with [Order.Sheets]. [Form] is the dialog's state, and names.go reads a pasted list.
// Package report/paper puts the sheets on paper, and package export writes their answers as CSV.
package worksheet

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"

	"plaviz/engine"
	"plaviz/engine/tutor/problem"
	"plaviz/wasm/internal/refusal"
)

// MostVersions is the most sheets in one order.
const MostVersions = 1000

// An Order is all that decides a class's sheets.
type Order struct {
	Kinds    []problem.Kind // in the order of [problem.Kinds]
	Class    Class
	Seed     string
	Settings engine.Settings // the lecturer's, of which the problems take the course and the notation
}

// A Sheet is one student's version.
type Sheet struct {
	Number   int // place in the order, counted from 1
	Name     Name
	Problems []problem.Problem // one of each kind
}

// Sheets returns a sheet for each student. No two have the same points in the same kind of problem.
//
// A problem depends on its student's name and on the problems before it, so a latecomer at the list's end changes no
// other sheet. Lecturers make solutions long after the sheets, so an order's problems must never change.
func (o Order) Sheets(progress engine.Progress) ([]Sheet, error) {
	var sheets []Sheet
	namesakes := map[string]int{}
	taken := map[string]bool{}
	for i, name := range o.Class.Names {
		sheet := Sheet{Number: i + 1, Name: name}
		text := name.String()
		namesakes[text]++
		for _, kind := range o.Kinds {
			p, err := o.newProblem(kind, text+"\n"+strconv.Itoa(namesakes[text]), taken)
			if err != nil {
				return nil, err
			}
			sheet.Problems = append(sheet.Problems, p)
		}
		sheets = append(sheets, sheet)
		if err := progress.Report(float64(i+1) / float64(len(o.Class.Names))); err != nil {
			return nil, err
		}
	}
	return sheets, nil
}

// newProblem returns a student's first problem whose points are not yet taken, and takes them.
func (o Order) newProblem(kind problem.Kind, student string, taken map[string]bool) (problem.Problem, error) {
	const mostAttempts = 20
	for attempt := range mostAttempts {
		seed := fnv.New64a()
		fmt.Fprintf(seed, "%s\n%s\n%d", o.Seed, student, attempt)
		p, err := problem.New(kind, seed.Sum64(), o.Settings)
		if err != nil {
			continue // fair problems are so rare under these settings that this seed found none
		}
		if points := string(kind) + pointSet(p); !taken[points] {
			taken[points] = true
			return p, nil
		}
	}
	return problem.Problem{}, refusal.New("problem-unfair")
}

// pointSet returns a text that is the same for the same points in any order.
func pointSet(p problem.Problem) string {
	var points []string
	for i, x := range p.Points.All() {
		points = append(points, fmt.Sprint(x, p.Points.Y(i)))
	}
	slices.Sort(points)
	return fmt.Sprint(points)
}
