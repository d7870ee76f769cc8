package table

import (
	"slices"
	"strings"

	"plaviz/engine"
	"plaviz/engine/dataset"
)

// SelectLike makes a test set, with the columns and classes of the training file.
// Columns are matched by name if both files have a header, and else by place.
// In LIBSVM's format, indices that the training file lacks are left out.
func (t *Table) SelectLike(training Reading, skipBad bool, progress engine.Progress) (Selection, error) {
	c, shape := training.Choice, Reading{Columns: t.width()}
	c.SkipBad = skipBad
	if err := t.checkDecoded(-1); err != nil {
		return Selection{}, err
	}
	switch {
	case training.Sparse != (t.sparse != nil):
		return Selection{}, refuse("test-format", "one file is in LIBSVM's format and the other is a plain table; the test set needs the format of the training file")
	case training.Sparse:
		shape = Reading{Columns: max(training.Columns, 1), ZeroBased: training.ZeroBased}
	case t.headed && training.Names != nil:
		var err error
		c, err = t.matchNames(c, training.Names)
		if err != nil {
			return Selection{}, err
		}
	case t.width() != training.Columns:
		return Selection{}, refuse("test-width", "the test set has %v columns, but the training file has %v", t.width(), training.Columns)
	}
	if err := t.checkClasses(c, training.Classes); err != nil {
		return Selection{}, err
	}
	return t.selectIn(c, shape, progress)
}

// SelectByNames makes a test set for points that have lost their [Reading], as those in a link have.
// It goes by the names of their classes and features, and refuses where those leave a doubt.
func (t *Table) SelectByNames(training dataset.Data, skipBad bool, progress engine.Progress) (Selection, error) {
	c, err := t.Suggest()
	if err != nil {
		return Selection{}, err
	}
	c.Positive, c.Negative, c.SkipBad = training.Positive, training.Negative, skipBad
	fits := slices.ContainsFunc(t.Classes(c.Label), func(class Class) bool {
		return t.sameClass(class.Name, c.Positive) || t.sameClass(class.Name, c.Negative)
	})
	if t.headed && training.Features != nil {
		c.Features = make([]int, len(training.Features))
		for j := range c.Features {
			c.Features[j] = j
		}
		names := append(slices.Clone(training.Features), t.columns[c.Label].Name)
		c.Label = len(names) - 1
		c, err = t.matchNames(c, names)
		if err != nil {
			return Selection{}, err
		}
	}
	if !fits || t.guessLabel().rival >= 0 || len(c.Features) != training.Points.Dim() {
		return Selection{}, refuse("test-unlike", "it is not clear which columns and classes of the test set go with these points; open the training file again first")
	}
	return t.Select(c, progress)
}

// matchNames returns c for t's columns of the same names. Repeated names match in order.
func (t *Table) matchNames(c Choice, names []string) (Choice, error) {
	places := map[string][]int{}
	for j, col := range t.columns {
		name := strings.ToLower(col.Name)
		places[name] = append(places[name], j)
	}
	matches := make([]int, len(names))
	for j, name := range names {
		name = strings.ToLower(name)
		matches[j] = -1
		if left := places[name]; len(left) > 0 {
			matches[j], places[name] = left[0], left[1:]
		}
	}
	columns := append([]int{c.Label}, c.Features...)
	for k, j := range columns {
		if j < 0 || j >= len(names) {
			return c, refuse("test-width", "the test set has %v columns, but the training file has %v", t.width(), len(names))
		}
		columns[k] = matches[j]
		if matches[j] < 0 {
			return c, refuse("test-column", "the test set has no column named “%v”, which the training file uses", clip(names[j]))
		}
	}
	c.Label, c.Features = columns[0], columns[1:]
	return c, nil
}

// checkClasses refuses a class that training never saw, which would else count as "the rest".
func (t *Table) checkClasses(c Choice, trained []string) error {
	for _, class := range t.Classes(c.Label) {
		known := t.sameClass(class.Name, c.Positive) || t.sameClass(class.Name, c.Negative) ||
			c.Negative == "" && isPair(c.Positive, class.Name) && len(trained) == 1
		for _, name := range trained {
			known = known || t.sameClass(class.Name, name)
		}
		if known {
			continue
		}
		line := t.firstLine(c.Label, class.Name)
		if err := checkDecoded(class.Name, line); err != nil {
			return err
		}
		return refuse("test-class", "line %v of the test set has the class “%v”, which the training file does not have", line, clip(class.Name))
	}
	return nil
}
