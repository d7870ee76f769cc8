package table

import (
	"fmt"
	"strings"
	"testing"

	"plaviz/engine/dataset"
)

// numbered returns rows that begin with a count, under a header if there is one.
func numbered(header string, from, rows int) string {
	text := header
	for i := range rows {
		text += fmt.Sprintf("\n%d,%d.5,%d.25,%d", from+i, i*i%7, i%5, i%2)
	}
	return text
}

// doubtful has the guess as "label features", and then the doubts about it.
var doubtful = []struct{ name, text, want string }{
	// Only one reading is plausible.
	{"a truth table", "0,0,0\n0,1,0\n1,0,0\n1,1,1", "2 [0 1]"},
	{"a truth table of ±1", "-1 -1 -1\n-1 1 1\n1 -1 1\n1 1 -1", "2 [0 1]"},
	{"a textbook's three points", "3,3,1\n4,3,1\n1,1,-1", "2 [0 1]"},
	{"two points", "1,0,1\n-1,0,-1", "2 [0 1]"},
	{"Markdown", "| a | b | y |\n|---|---|---|\n| 3 | 3 | 1 |\n| 4 | 3 | 1 |\n| 1 | 1 | -1 |", "3 [1 2]"},
	{"bits before signs", "0,1,1\n1,0,-1\n1,1,1\n0,0,1\n1,1,-1", "2 [0 1]"},
	{"idx", "idx,a,b,label\n1,0,1,1\n2,1,0,1\n3,0,0,0\n4,1,1,0", "3 [1 2]"},
	{"学号", "学号,甲,类别\n2301,0,是\n2307,1,是\n2302,0,否", "2 [1]"},
	{"camel case", "PassengerId,Age,label\n3,21,0\n1,34,0\n7,52,1", "2 [1]"},
	{"snake case, not first", "age,user_id,label\n21,3,0\n34,1,0\n52,7,1", "2 [0]"},
	{"names that only end like one", "acid,mass index,label\n3,21,0\n1,34,0\n7,52,1", "2 [0 1]"},
	{"round sums", "250000,3.5,1\n310000,4.5,0\n180000,2,1\n420000,5,0", "2 [0 1]"},
	{"x counts", numbered("x1,x2,x3,y", 1, 20), "3 [0 1 2]"},
	{"the only feature counts", "1,0\n2,0\n3,1\n4,1\n5,1", "1 [0]"},
	{"a constant remark", "a,b,Approved,Remarks\n3,3,yes,seen\n4,3,yes,seen\n1,1,no,seen", "2 [0 1]"},
	{"coordinates", "x,y,colour\n0,1,red\n1,0,red\n0,0,blue\n1,1,blue", "2 [0 1]"},
	{"years as names", "2023,2024,Kind\n3,3,a\n4,3,a\n1,1,b\n1,2,b", "2 [0 1]"},
	{"a named label beside other classes", "sex,a,class\nf,1.5,1\nm,2.5,2\nf,3,2", "2 [1]"},
	{"a rare third class", strings.Repeat("0.5,0\n1.5,1\n", 30) + "3,2\n4,2", "1 [0]"},

	{"a count with any name", numbered("Probe,a,b,c", 1, 20), "3 [1 2] ask-identifier[1]"},
	{"a count without a name", numbered("", 0, 20), "3 [1 2] ask-identifier[1]"},
	{"a short count", numbered("hours,a,b,c", 1, 6), "3 [0 1 2] ask-identifier[1]"},
	{"a count of three", "i,a,b,y\n1,3,3,1\n2,4,3,1\n3,1,1,-1", "3 [0 1 2] ask-identifier[1]"},
	{"a count in tens", "10,3.5,1\n20,4,1\n30,1,0\n40,1,0\n50,2,0", "2 [0 1] ask-identifier[1]"},
	{"a count down", "5,3.5,1\n4,4,1\n3,1,0\n2,1,0\n1,2,0", "2 [0 1] ask-identifier[1]"},
	{"truth and prediction", "a,actual,predicted\n1.5,1,1\n2,0,1\n3,0,0\n4,1,0\n5,1,1", "2 [0 1] ask-label[2 3]"},
	{"points without labels", "(3, 3), (4, 3), (1, 1)", "1 [0] ask-format[] ask-guess[2]"},
	{"a space after the sign", "(3, 3) + 1\n(4, 3) + 1\n(1, 1) - 1", "2 [0 1] ask-format[]"},
	{"two sentences", "Room 101 Monday\nRoom 102 Tuesday", "2 [1] ask-guess[3]"},
	{"two slips", strings.Repeat("0.5,-1\n1.5,1\n", 6) + "1,2\n2,2", "1 [0] ask-rare-class[13 2 2 14]"},
	{"years", numbered("year,a,b,c", 1990, 20), "3 [0 1 2] ask-identifier[1]"},
	{"long numbers", "2000417,5,1,2\n2000903,3,1,2\n2001288,8,10,4\n2004510,8,7,4", "3 [1 2] ask-label[2 4] ask-identifier[1]"},
	{"long numbers with a name", "people,a,label\n200417,5.5,1\n310903,3,1\n121288,8,0", "2 [0 1] ask-identifier[1]"},
	{"an id that repeats", "id,a,b,label\n7,1.5,2,1\n7,2,3.5,1\n8,3,1,0\n9,4,1,0", "3 [1 2] ask-identifier[1]"},
	{"signs in front", "1,2,3\n-1,0,1\n1,3,3\n-1,1,2", "0 [1 2] ask-label[1 3]"},
	{"bits at both ends", "1,0,1\n1,1,0\n0,0,1\n0,1,1\n1,1,1", "2 [0 1] ask-label[1 3]"},
	{"words before codes", "sex,a,outcome\nf,1.5,1\nm,2.5,2\nf,3,2", "2 [1] ask-label[1 3]"},
	{"words before years", "kind,length,year\nA,1.5,2011\nA,1.7,2012\nB,4.5,2011\nB,4.1,2012", "0 [1 2] ask-label[1 3]"},
	{"two named labels", "class,a,label\n1,1.5,0\n2,2.5,1\n1,3,1", "2 [0 1] ask-label[1 3]"},
	{"y before words", "a,y,kind\n1.5,0,p\n2.5,1,p\n3,1,q", "1 [0] ask-label[2 3]"},
	{"classes in the middle", "910017,M,17.5\n910244,M,20.25\n911302,B,13.5\n911870,B,12.75", "1 [2] ask-identifier[1]"},
	{"classes between features", "1.5,M,17.5\n2,M,20.25\n0.5,B,13.5", "1 [0 2] ask-guess[2]"},
	{"whole numbers that never repeat", "1.5,20\n2.5,40\n3,70", "1 [0] ask-guess[2]"},
	{"no labels", "1.25 -1.5\n5.75 0.5\n2.5 0.25", "-1 [0 1] ask-labels[]"},
	{"one class", "0.5,2,1\n1.5,3,1", "2 [0 1] ask-one-class[1]"},
	{"a slip", "1.5,-1\n2,1\n1,2\n7,1\n5,-1\n3,1", "1 [0] ask-rare-class[3 2 1 6]"},
	{"one of a kind", strings.Repeat("0.5,yes\n", 11) + "1.5,yse", "1 [0] ask-rare-class[12 yse 1 12]"},
	{"a header like a point", "1,2,Kind\n3.5,3,a\n4,3,a\n1,1.5,b\n1,2,b\n0,2,b", "2 [0 1] ask-rare-class[1 Kind 1 6] ask-header[1]"},
	{"named rows", "x1,0,0,1,1\nx2,0,1,0,1\ny,-1,-1,-1,1", "2 [0 1] ask-sideways[]"},
	{"a last row of signs", "0.5,2,3,4.5,1\n1.5,0,2,7,1\n1,-1,1,1,-1", "4 [0 1 2 3] ask-sideways[]"},
	{"1,234", "1,234;2;1\n3,456;4;0", "2 [0 1] ask-number[1 1,234 1234 1.234]"},
	{"a letter", "Dear all,\nthe rooms are\nas follows\nfloor 1 east\nfloor 2 west\nthanks\nand goodbye", "2 [1] ask-prose[4] ask-guess[3]"},
	{"lost characters", "a,\ufffd\n1.5,1\n2,0", "1 [0] ask-encoding[]"},
}

func TestDoubts(t *testing.T) {
	for _, c := range doubtful {
		table, err := ReadWith(c.text, Options{}, nil)
		if err != nil {
			t.Errorf("%s: %v", c.name, err)
			continue
		}
		guess := table.Guess()
		got := fmt.Sprint(guess.Label, guess.Features)
		for _, doubt := range table.Doubts(guess) {
			got += " " + fmt.Sprint(doubt.Code, doubt.Args)
		}
		if got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestASlipDoesNotReverseTheLabels(t *testing.T) {
	table := mustRead(t, "1,-1\n2,1\n1,2\n7,1\n5,-1\n3,1")
	if got := outcome(table.Select(table.Guess(), nil)); got != "1 -1|2 +1|7 +1|5 -1|3 +1 other-classes[1]" {
		t.Error(got)
	}
	if got := outcome(Open("1,-1\n2,1\n1,2\n7,1", nil)); got != "1 -1|2 +1|1 -1|7 +1 rest[1 2]" {
		t.Error(got)
	}
}

func TestOptions(t *testing.T) {
	for _, c := range []struct {
		text    string
		options Options
		want    string
	}{
		{"1,2,3\n4,5,1\n6,7,0", Options{Header: Yes}, "4 5 +1|6 7 -1 numeric-header[1]"},
		{"a,b,c\n4,5,1\n6,7,0", Options{Header: Yes}, "4 5 +1|6 7 -1"},
		{"a,b,c\n4,5,1\n6,7,0", Options{Header: No}, "bad-value[1 3 c 1]"},
		{"0,1,2\n0.5,1,1\n2,3,1\n4,5,2\n6,7,1", Options{Header: No}, "0 1 +1|0.5 1 -1|2 3 -1|4 5 +1|6 7 -1"},
		{"Title\n0.5 2 3\n1 0 7\nyes no no", Options{Sideways: Yes}, "0.5 1 +1|2 0 -1|3 7 -1 above[1 1 Title] sideways[]"},
		{"0.5,2,3\n1,0\n1,-1,1\n2,2,2,2", Options{Sideways: Yes}, "ragged[4 4 3 1]"},
		{"1,234;2;1\n3,456;4;0", Options{Mark: '.'}, "1234 2 +1|3456 4 -1 thousands[1 1,234 1234]"},
		{"1,234;2;1\n3,456;4;0", Options{Mark: ','}, "1.234 2 +1|3.456 4 -1 decimal-comma[]"},
		{"a,y\n5,1\n3,0\noops,1", Options{Rows: 2}, "5 +1|3 -1 first-rows[2]"},
		{"a,y\n5,1\n3,0", Options{Rows: 2}, "5 +1|3 -1"},
		{"1 1:2\n-1 2:1\n1 9:1", Options{Rows: 2}, "2 0 +1|0 1 -1 first-rows[2]"},
		{strings.Repeat("1,1\n2,0\n", dataset.MaxRows), Options{Rows: 2}, "1 +1|2 -1 first-rows[2]"},
	} {
		table, err := ReadWith(c.text, c.options, nil)
		var d Selection
		if err == nil {
			d, err = table.Select(table.Guess(), nil)
		}
		if got := outcome(d, err); got != c.want {
			t.Errorf("%.40q with %+v: got %s, want %s", c.text, c.options, got, c.want)
		}
	}
}

func TestWithLabels(t *testing.T) {
	const features, points = "1.5 2\n3 4.5\n5 6.5", "1.5 2 +1|3 4.5 -1|5 6.5 +1"
	for _, c := range []struct{ features, labels, want string }{
		{features, "1\n-1\n1\n", points},
		{features, "1.000000e+00\r\n0.000000e+00\r\n1.000000e+00", points},
		{features, "Species\nIris setosa\nIris other\nIris setosa", points},
		{features, "1 -1 1", points},
		{features, "y = np.array([1, -1, 1])", points},
		{features, workbook(sheet{name: "y", rows: numberRow(1) + numberRow(0) + numberRow(1)}), points},
		{",a\n7,1.5\n2,3", ",0\n7,yes\n2,no", "1.5 +1|3 -1 row-numbers[1 7]"},
		{",a\n7,1.5\n2,3", ",0\n2,yes\n7,no", "labels-width[]"},
		{features, "1\n-1", "labels-count[2 3]"},
		{features, "1\n-1\n1\n1", "labels-count[4 3]"},
		{features, features, "labels-width[]"},
		{features + "\n7\n8 9", "1\n-1\n1\n1", "ragged[4 1 2 1]"},
		{"1 1:2\n-1 1:3", "1\n-1", "labels-sparse[]"},
	} {
		table, err := mustRead(t, c.features).WithLabels(c.labels, nil)
		var d Selection
		if err == nil {
			d, err = table.Select(table.Guess(), nil)
		}
		if got := outcome(d, err); got != c.want {
			t.Errorf("%.40q: got %s, want %s", c.labels, got, c.want)
		}
	}
	if !HoldsLabels("y\n1\n-1", nil) || HoldsLabels(features, nil) || HoldsLabels("1,2\n3,4", nil) || HoldsLabels("", nil) {
		t.Error("labels are not told from features")
	}
}

// FuzzOptions reads any text in every way, and with any labels.
func FuzzOptions(f *testing.F) {
	for i, c := range doubtful {
		f.Add(c.text, "1\n-1\n1", uint8(i))
	}
	f.Fuzz(func(t *testing.T, text, labels string, bits uint8) {
		o := Options{Header: Answer(bits % 3), Sideways: Answer(bits / 3 % 3), Mark: "\x00.,"[bits/9%3], Rows: int(bits / 27 % 4)}
		table, err := ReadWith(text, o, nil)
		if err != nil || table.width() > 1000 {
			return
		}
		HoldsLabels(labels, nil)
		joined, err := table.WithLabels(labels, nil)
		if err == nil {
			table = joined
		}
		guess := table.Guess()
		table.Doubts(guess)
		table.Cell(table.Len()-1, table.width()-1)
		d, err := table.Select(guess, nil)
		if err != nil && strings.HasPrefix(showError(err), "not a") || o.Rows > 0 && d.Points.Len() > o.Rows {
			t.Fatal(outcome(d, err))
		}
	})
}
