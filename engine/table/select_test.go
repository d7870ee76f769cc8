package table

import (
	"fmt"
	"strings"
	"testing"
)

func mustRead(t *testing.T, text string) *Table {
	t.Helper()
	table, err := Read(text, nil)
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func mustOpen(t *testing.T, text string) Selection {
	t.Helper()
	d, err := Open(text, nil)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// outcome is the points and notes, or the error.
func outcome(d Selection, err error) string {
	if err != nil {
		return showError(err)
	}
	return strings.TrimSpace(show(d.Points) + " " + showNotes(d))
}

func TestDefaultClasses(t *testing.T) {
	for labels, want := range map[string]string{
		"-1 +1 1.0": "-++ 1/-1", "0 1": "-+ 1/0", "2 4": "-+ 4/2", "0 -1": "+- 0/-1",
		"No YES no": "-+- YES/No", "false true": "-+ true/false", "- + −": "-+- +/-",
		"x o": "-+ o/x", "× ○": "-+ ○/×", "否 是": "-+ 是/否", "n y": "-+ y/n",
		"0": "- 1/0", "-1": "- 1/-1", "no": "- yes/no", "x": "- o/x", "1": "+ 1/", "cat": "+ cat/",
		"x y": "+- x/y", "f m": "+- f/m", "dog cat DOG": "+-+ dog/cat", "b a c": "+-- b/", "0 1 2": "+-- 0/",
	} {
		text := ""
		for _, label := range strings.Fields(labels) {
			text += "0.5," + label + "\n"
		}
		d, got := mustOpen(t, text), ""
		for i := range d.Points.Len() {
			got += fmt.Sprintf("%+d", d.Points.Y(i))[:1]
		}
		got += " " + d.Positive + "/" + d.Negative
		if got != want {
			t.Errorf("labels %s: got %s, want %s", labels, got, want)
		}
	}
}

const pets = "id,name,a,b,kind\n1,Al,1,2,cat\n2,Bo,3,?,dog\n3,Cy,5,6,fish\n4,Di,7,8,Dog\n"

func TestColumnsAndClasses(t *testing.T) {
	table := mustRead(t, pets)
	want := "[{id true true} {name false true} {a true true} {b true true} {kind false true}]"
	if got := fmt.Sprint(table.Columns()); got != want {
		t.Errorf("columns %s", got)
	}
	if got := fmt.Sprint(table.Classes(4), table.Classes(5), table.Classes(-1)); got != "[{cat 1} {dog 2} {fish 1}] [] []" {
		t.Errorf("classes %s", got)
	}
	if got := fmt.Sprint(mustRead(t, "1 2:1\n0 1:1").Columns()); got != "[{ false true} { true false} { true false}]" {
		t.Errorf("LIBSVM columns %s", got)
	}
}

func TestSelect(t *testing.T) {
	const left = " row-numbers[1 id] text-column[2 name]"
	table := mustRead(t, pets)
	for _, c := range []struct {
		choice Choice
		want   string
	}{
		{Choice{4, "cat", "", []int{2, 3}, false}, "bad-value[3 4 ? 1]"},
		{Choice{4, "cat", "", []int{3, 2}, true}, "2 1 +1|6 5 -1|8 7 -1" + left + " rest[cat 2] bad-rows[1 3]"},
		{Choice{4, "FISH", "cat", []int{2, 3}, false}, "1 2 -1|5 6 +1" + left + " other-classes[2]"},
		{Choice{4, "dog", "fish", []int{2}, false}, "3 +1|5 -1|7 +1" + left + " unused-columns[1] other-classes[1]"},
		{Choice{4, "cow", "hen", []int{2}, false}, "no-points[]"},
		{Choice{4, "cat", "Cat", []int{2}, false}, "same-class[cat]"},
		{Choice{4, "cat", "", nil, false}, "no-features[]"},
		{Choice{4, "cat", "", []int{2, 2}, false}, "feature-column[3]"},
		{Choice{4, "cat", "", []int{9}, false}, "feature-column[10]"},
		{Choice{4, "cat", "", []int{1}, false}, "bad-value[2 2 Al 4]"},
		{Choice{5, "cat", "", []int{2}, false}, "label-column[6]"},
	} {
		if got := outcome(table.Select(c.choice, nil)); got != c.want {
			t.Errorf("%v: got %s, want %s", c.choice, got, c.want)
		}
	}
}

func TestSelectLike(t *testing.T) {
	const named, three, libsvm = "a,b,label\n1,2,cat\n3,4,dog", "1,2,a\n3,4,b\n5,6,c", "1 1:1 3:1\n-1 2:1"
	for _, c := range []struct{ training, test, want string }{
		{named, "LABEL,B,a\ndog,1,2\nCat,3,4", "2 1 -1|4 3 +1"},
		{named, "5,6,dog", "5 6 -1"},
		{named, "a,c,label\n1,2,cat", "test-column[b]"},
		{named, "1,2,3,cat", "test-width[4 3]"},
		{named, "1,2,cat\n1,2,cow", "test-class[2 cow]"},
		{named, "1,2,cat\n1,,dog", "missing-value[2 2 1]"},
		{named, libsvm, "test-format[]"},
		{three, "7,8,c\n9,0,a", "7 8 -1|9 0 +1"},
		{three, "7,8,d", "test-class[1 d]"},
		{"1,2,1", "3,4,-1\n5,6,1", "3 4 -1|5 6 +1"},
		{libsvm, "-1 1:5", "5 0 0 -1"},
		{libsvm, "1 2:5 7:1", "0 5 0 +1 extra-indices[1]"},
		{"1 0:1\n-1 1:1", "1 1:5", "0 5 +1"},
	} {
		training := mustOpen(t, c.training)
		if got := outcome(mustRead(t, c.test).SelectLike(*training.Reading, false, nil)); got != c.want {
			t.Errorf("%q after %q: got %s, want %s", c.test, c.training, got, c.want)
		}
	}
}
