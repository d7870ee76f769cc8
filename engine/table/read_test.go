package table

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"plaviz/engine"
)

// show writes points as "x1 x2 y|x1 x2 y".
func show(p engine.Points) string {
	var rows []string
	for i := range p.Len() {
		rows = append(rows, fmt.Sprintf("%s %+d", strings.Trim(fmt.Sprint(p.X(i)), "[]"), p.Y(i)))
	}
	return strings.Join(rows, "|")
}

func showNotes(d Selection) string {
	var all []string
	for _, n := range d.Reading.Notes {
		all = append(all, fmt.Sprint(n.Code, n.Args))
	}
	return strings.Join(all, " ")
}

// showError writes an error as "code[args]".
func showError(err error) string {
	var e *engine.Error
	if !errors.As(err, &e) || strings.Count(e.Format, "%v") != len(e.Args) {
		return fmt.Sprint("not a well-formed refusal: ", err)
	}
	return fmt.Sprint(e.Code, e.Args)
}

const (
	clean       = "height,weight,label\n1.5,1200.25,yes\n-2.25,3,no\n0.5,-4,yes\n3,2500,no\n"
	cleanPoints = "1.5 1200.25 +1|-2.25 3 -1|0.5 -4 +1|3 2500 -1"
)

func resave(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }

var resaved = []struct{ name, text, notes string }{
	{"clean", clean, ""},
	{"CRLF", resave("\n", "\r\n"), ""},
	{"CR", resave("\n", "\r"), ""},
	{"BOM and no last line end", "\ufeff" + strings.TrimSpace(clean), ""},
	{"DOS end mark", clean + "\x1a", ""},
	{"tabs", resave(",", "\t"), ""},
	{"semicolons", resave(",", ";"), ""},
	{"spaces", resave(",", "   ", "\n", " \n  "), ""},
	{"no-break spaces", resave(",", "\u00a0"), ""},
	{"aligned with tabs", resave("3,", "3\t\t", ",", "\t"), ""},
	{"comma and space", resave(",", " , "), ""},
	{"comma, then tab", resave(",y", "\ty", ",n", "\tn", ",l", "\tl"), ""},
	{"full-width commas", resave(",", "，"), ""},
	{"some full-width commas", resave(",n", "， n"), ""},
	{"full-width spaces and digits", resave(",", "\u3000", "3", "３", ".", "．"), ""},
	{"bars", "| height | weight | label |\n|---|---|---|\n|" + resave("height,weight,label\n", "", ",", "|", "\n", "|\n|"), ""},
	{"Unicode minus", resave("-", "−"), ""},
	{"exponents", resave("1.5", "15E-1", "2500", "+2.5e+03", "0.5", ".5"), ""},
	{"quotes", `"` + strings.TrimSuffix(resave(",", `","`, "\n", "\"\n\""), `"`), ""},
	{"single quotes", resave("yes", "'yes'", "height", "'height'"), ""},
	{"case and spaces", resave("label", " LABEL ", "-4,yes", "-4, Yes ", "3,no", "3,NO"), ""},
	{"blank rows", resave("\n", "\n\n , ,\n"), ""},
	{"trailing separators", resave("\n", ",,\n"), ""},
	{"some trailing separators", resave("no\n", "no,\n"), ""},
	{"empty first column", "\t" + resave(",", "\t", "\n", "\n\t"), ""},
	{"Excel's hint", "sep=;\n" + resave(",", ";"), ""},
	{"header typed with commas", "height,weight,label\n" + resave("height,weight,label\n", "", ",", "\t"), ""},
	{"decimal commas", resave(",", ";", ".", ","), "decimal-comma[]"},
	{"decimal commas and spaces", resave(",", " ", ".", ","), "decimal-comma[]"},
	{"quoted decimal commas", resave("1.5", `"1,5"`, "1200.25", `"1200,25"`, "-2.25", `"-2,25"`, "0.5", `"0,5"`), "decimal-comma[]"},
	{"thousands commas", resave("1200.25", `"1,200.25"`, "2500", `"2,500"`), "thousands[2 1,200.25 1200.25]"},
	{"thousands points", resave("1200.25", "1.200,25", "2500", "2.500", ",", ";", ".", ","), "decimal-comma[] thousands[2 1.200,25 1200.25]"},
	{"thousands spaces", resave("1200", "1 200", "2500", "2\u202f500", ",", "\t"), "thousands[2 1 200.25 1200.25]"},
	{"comments", "# made in 2024\n" + resave("0.5", "% 1,2,no\n// more\n0.5"), "row-like[1 5 % 1,2,no] comments[3]"},
	{"remarks", resave(",", " ", "no\n", "no # sure\n"), "comments[2]"},
	{"NumPy's header", "# " + resave(",", " "), "comments[1]"},
	{"title and footer", "Homework 1, part 2\n\n" + clean + "\n(4 rows)\n", "above[1 1 Homework 1, part 2] below[1 9 (4 rows)]"},
	{"title of three words", "My training data\n" + resave(",", " "), "above[1 1 My training data]"},
	{"padded title and details", "Survey,,\nRows:,4,\nVersion,2,\n2024\n,,\n" + clean, "above[4 1 Survey]"},
	{"totals", clean + "Total,3699.25,\n", "below[1 6 Total,3699.25]"},
	{"units", resave("label\n", "label\ncm,kg,\n"), "above[1 2 cm,kg]"},
	{"group names", "body,body,result\n" + clean, "above[1 1 body,body,result]"},
	{"code fence", "```csv\n" + clean + "```\n", "above[1 1 ```csv] below[1 7 ```]"},
	{"row numbers", "Id,height,weight,label\n7,1.5,1200.25,yes\n2,-2.25,3,no\n9,0.5,-4,yes\n4,3,2500,no", "row-numbers[1 Id]"},
	{"R's row names", "\"height\" \"weight\" \"label\"\n\"1\" 1.5 1200.25 \"yes\"\n\"2\" -2.25 3 \"no\"\n\"3\" 0.5 -4 \"yes\"\n\"4\" 3 2500 \"no\"", "row-numbers[1 1]"},
	{"column of remarks", resave("label", "label,remark", "3,no", "3,no,\"tall, \"\"odd\"\"\nsee 2\"", "\n", "\n", "yes", "yes,", "0,no", "0,no,"), "multi-line[3] text-column[4 remark]"},
}

func TestResaved(t *testing.T) {
	for _, c := range resaved {
		d, err := Open(c.text, nil)
		if err != nil {
			t.Errorf("%s: %v", c.name, err)
		} else if show(d.Points) != cleanPoints || fmt.Sprint(d.Features) != "[height weight]" || showNotes(d) != c.notes {
			t.Errorf("%s: got %s, features %q, notes %s", c.name, show(d.Points), d.Features, showNotes(d))
		}
	}
}

var readable = []struct{ name, text, points, notes string }{
	{"one point", "2 3 1", "2 3 +1", ""},
	{"one feature", "1,a\n2,b", "1 +1|2 -1", ""},
	{"spaces, then a tab", "100 200\t1\n300 400\t-1", "100 200 +1|300 400 -1", ""},
	{"a point like numbered columns", "0,1,2\n1,1,1\n3,1,2", "0 1 +1|1 1 -1|3 1 +1", ""},
	{"classes with spaces", "1.5\t2\tclass 1\n3\t4\tclass 2", "1.5 2 +1|3 4 -1", ""},
	{"a class named target", "1,2,target\n3,4,other\n5,6,target", "1 2 +1|3 4 -1|5 6 +1", ""},
	{"y as a class", "x1,x2,y\n1,2,n\n3,4,y\n5,6,y", "1 2 -1|3 4 +1|5 6 +1", ""},
	{"y as the label", "x1,y,x2\n1,0,2\n3,1,4", "1 2 -1|3 4 +1", ""},
	{"y as a coordinate", "x,y,c\n1,0.5,a\n3,1,b", "1 0.5 +1|3 1 -1", ""},
	{"named label before y", "class,x,y\n0,1,1\n1,2,0", "1 1 -1|2 0 +1", ""},
	{"label first", "1 0.5 2.5\n-1 3 4.5", "0.5 2.5 +1|3 4.5 -1", ""},
	{"a measured index", "index,x,label\n0.5,1,1\n0.7,2,0", "0.5 1 +1|0.7 2 -1", ""},
	{"pandas", ",0,1,2\n0,0.5,1,1\n1,2,3,0\n2,4,5,0\n3,6,7,1", "0.5 1 +1|2 3 -1|4 5 -1|6 7 +1", "numeric-header[1] row-numbers[1 0]"},
	{"pandas without an index", "0,1,2\n0.5,1,1\n2,3,0\n4,5,0\n6,7,1", "0.5 1 +1|2 3 -1|4 5 -1|6 7 +1", "numeric-header[1]"},
	{"years as names", "2019,2020,class\n1,2,a\n3,4,b", "1 2 +1|3 4 -1", "numeric-header[1]"},
	{"# as a name", "#,a,label\n1,5,1\n2,6,0", "5 +1|6 -1", "row-numbers[1 #]"},
	{"names and dates", "Al,2024-01-05,1,yes\nBo,2024-02-06,2,no", "1 +1|2 -1", "text-column[1 Al] text-column[2 2024-01-05]"},
	{"empty column", "a,b,label\n1,,1\n2,,0", "1 +1|2 -1", "empty-column[2 b]"},
	{"title without a header", "Problem 15 data\n1 2 a\n3 4 b", "1 2 +1|3 4 -1", "above[1 1 Problem 15 data]"},
	{"counting column", "1,0\n2,0\n3,1\n4,1\n5,1", "1 -1|2 -1|3 +1|4 +1|5 +1", "counting-feature[1]"},
	{"mistyped class", "1,a\n3,a\n2,b\n2,b\n1,a\n7,bb", "1 +1|3 +1|2 -1|2 -1|1 +1|7 -1", "rest[a 2] lone-class[bb]"},
	{"three decimals", "1.234;2.345;1\n3.456;4.567;0", "1.234 2.345 +1|3.456 4.567 -1", ""},
	{"commas that a 0 decides", "1,234;0,345;1\n3,456;4,567;0", "1.234 0.345 +1|3.456 4.567 -1", "decimal-comma[]"},
	{"LIBSVM", "+1 1:0.5 3:2 # first\n-1\n-1 2:-1e2 \n", "0.5 0 2 +1|0 0 0 -1|0 -100 0 -1", "comments[1]"},
	{"LIBSVM from 0", "Made by me\n0 0:1\n1 1:2\nThe end", "1 0 -1|0 2 +1", "above[1 1 Made by me] below[1 4 The end] zero-based[]"},
}

func TestReadable(t *testing.T) {
	for _, c := range readable {
		d, err := Open(c.text, nil)
		if err != nil {
			t.Errorf("%s: %v", c.name, err)
		} else if show(d.Points) != c.points || showNotes(d) != c.notes {
			t.Errorf("%s: got %s, notes %s", c.name, show(d.Points), showNotes(d))
		}
	}
}

const body = "1.5,2,yes\n3,4.5,no\n5,6,yes\n"

var refused = []struct{ text, want string }{
	{"", "empty[]"},
	{" \n,,\n", "empty[]"},
	{"x1,x2,label\n", "no-rows[]"},
	{"Dear reader,\nnothing here", "no-rows[]"},
	{"1\n2\n3", "one-column[1]"},
	{"name,label\nAl,1\nBo,0", "no-features[]"},
	{"0.5 1.5\n2.5 3.5", "no-label[]"},
	{"a,target\n1,0.5\n2,0.7\n1,0.9", "no-label[]"},
	{"a,b,label\n1,5,2,5,1\n3,5,4,5,0", "header-width[1 3 5]"},
	{"1,234;2;1\n3,456;4;0", "ambiguous-number[1 1 1,234 1234 1.234]"},
	{"1.200;2;1\n35;4;0", "ambiguous-number[1 1 1.200 1.2 1200]"},
	{"a,\ufffd\ufffd\n1,1\n2,0", "encoding[1 \ufffd\ufffd]"},
	{"1,2,\ufffd\n3,4,\ufffd", "encoding[1 \ufffd]"},

	// A damaged first or last row is no title or note.
	{"abc,2,no\n" + body, "bad-value[1 1 abc 1]"},
	{"?,?,no\n" + body, "bad-value[1 1 ? 1]"},
	{",,no\n" + body, "missing-value[1 1 1]"},
	{"#N/A,2,no\n" + body, "bad-value[1 1 #N/A 1]"},
	{"####,2,no\n" + body, "bad-value[1 1 #### 1]"},
	{"1,2\n" + body, "ragged[1 2 3 1]"},
	{"1 2 no\n" + body, "ragged[1 1 3 1]"},
	{"a,b,c\n1,x,no\n" + body, "bad-value[2 2 x 1]"},
	{body + "7,", "ragged[4 1 3 1]"},
	{body + "7", "ragged[4 1 3 1]"},
	{body + "7,8,", "missing-value[4 3 1]"},
	{body + "7;8;no", "ragged[4 1 3 1]"},
	{body + "7,8,5,no", "ragged[4 4 3 1]"},
	{body + "about 7,8,maybe", "bad-value[4 1 about 7 1]"},
	{"1.5 2\t1\n3 4\t-1\n5 6\t1\n7\t1", "ragged[4 2 3 1]"},
	{"l.5 2 1\n3 4 -1\n5 6 1", "bad-value[1 1 l.5 1]"},
	{"1 2 1\n3 4 -1\n5 6 l", "bad-value[3 3 l 1]"},

	{body + "see below\n" + body, "ragged[4 1 3 1]"},
	{body + "NaN,1,no\n1,inf,no\n1,2\n" + body, "bad-value[4 1 NaN 3]"},
	{body + "1,2,NA\n", "bad-value[4 3 NA 1]"},
	{body + "1e101,2,no\n1e999,2,no", "huge-value[4 1 1e101 2]"},
	{body + "0x10,1_0,no", "bad-value[4 1 0x10 1]"},
	{body + "0x1p4,1,no", "bad-value[4 1 0x1p4 1]"},
	{body + "1,1_0,no", "bad-value[4 2 1_0 1]"},
	{"a,b,label\n45%,1,1\n0.5,2,0\n55%,3,0", "bad-value[3 1 0.5 1]"},
	{"a,label\n$4,1\n$5,0\n€6,0", "bad-value[4 1 €6 1]"},
	{"#SPILL!,2,no\n" + body, "bad-value[1 1 #SPILL! 1]"},
	{"a;b;y\n1;2;1\n#WERT!;2;0\n#NV;1;0\n#¡VALOR!;1;1\n#溢出!;1;1\n3;4;0", "bad-value[3 1 #WERT! 4]"},
	{"1 2 1\n#ЗНАЧ! 3 1\n3 4 -1", "bad-value[2 1 #ЗНАЧ! 1]"},
	{"see you at room 101 tomorrow", "no-rows[]"},
	{"see you at room 101 tomorrow\nor in the big 202 today", "no-rows[]"},
	{"1,-1\n2,1\n1,2\n7,1\n5,-1\n3,1", "stray-class[3 2 1 -1]"},
	{strings.Repeat("1,-1\n2,1\n", 30) + "3,2\n4,2", "stray-class[61 2 1 -1]"},
	{"1.5\t2\t1\n3\t\t0\n4\t5\t1", "missing-value[2 2 1]"},
	{"1.5;2.5;1\n3,5;4.5;0", "bad-value[2 1 3,5 1]"},
	{"1 1:2 2:x\n-1 1:3 2:4\n1 1:1", "bad-value[1 3 x 1]"},
	{"1 1:2\n-1 2:3 2:4", "bad-pair[2 3 2:4 1]"},
	{"1 1:2\n-1 2:3\n1:4 2:5", "missing-value[3 1 1]"},
	{"1 1:2\n-1 1000001:3", "huge-index[2 1000001 1000000]"},

	{"\n<!DOCTYPE html>\n<p>1,2,1", "web-page[]"},
	{"PK\x03\x04\x14\x00[Content_Types].xml", "workbook-damaged[]"},
	{"PK\x03\x04\x14\x00mimetypeapplication/vnd.oasis.opendocument", "workbook[]"},
	{"\ufffd\ufffd\x11\u0871\x1a\ufffd\x00\x00", "workbook[]"},
	{"PK\x03\x04\x14\x00iris.csv", "archive[]"},
	{"\x1f\ufffd\x08\x00", "archive[]"},
	{"%PDF-1.7\n1 0 1", "pdf[]"},
	{"\ufffdPNG\r\n\x1a\n\x00", "image[]"},
	{"1\x00,\x002\x00", "binary[]"},
	{`<?xml version="1.0"?><a/>`, "markup[]"},
	{`[{"x": [1, 2], "y": 1}]`, "json[]"},
	{"MATLAB 5.0 MAT-file\x00\x01IM", "matlab[]"},
	{"\ufffdNUMPY\x01\x00v\x00{'descr': '<f8'}", "numpy[]"},
	{"PK\x03\x04\x14\x00X.npy", "numpy-archive[]"},
	{"[[1, 2, 1],\n [3, 4, -1],\n [5, 6", "list-open[3]"},
	{"[[1 2 1]\n ...\n [3 4 -1]]", "list-cut[2]"},
	{"X = [[1, 2], [3, 4]]\ny = [1, -1, 1]", "lists[2 2]"},
	{"train = [[1, 2, 1], [3, 4, -1]]\ntest = [[5, 6, 1], [7, 8, -1]]", "lists[2 2]"},
	{"(1,5, 2,5) +1\n(3,5, 4,5) -1", "typed-comma[1]"},
	{"(1,5; 2,5) +1\n(3; 4) -1", "typed-comma[1]"},
	{"[[1, 2, 1], [3, 4, -1],\n\n [5, None, 1], [7, 8, 1]]", "bad-value[3 2 None 1]"},
	{"1 & 2 & 1 \\\\\n\\sqrt{2} & 4 & -1 \\\\\n5 & 6 & 1", `bad-value[2 1 \sqrt2 1]`},
	{"{\n \"x\": 1}", "json[]"},
	{"@RELATION r\n@attribute a real\n@data\n{0 1}", "arff[4]"},
	{"@RELATION r\n@attribute a real\n@attribute c {x,o}\n\n@data\n1,x\n% none\n?,o\n2,o", "bad-value[8 1 ? 1]"},
}

func TestRefused(t *testing.T) {
	for _, c := range refused {
		if d, err := Open(c.text, nil); showError(err) != c.want {
			t.Errorf("%q: got %s (%s), want %s", c.text, showError(err), show(d.Points), c.want)
		}
	}
}
