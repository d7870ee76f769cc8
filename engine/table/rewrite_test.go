package table

import (
	"archive/zip"
	"fmt"
	"io"
	"strings"
	"testing"
)

const threePoints = "3 3 +1|4 3 +1|1 1 -1"

// otherForms all hold threePoints.
var otherForms = []struct{ name, text string }{
	{"a list of lists", "data = [[3, 3, 1],\n        [4, 3, 1],\n        [1, 1, -1]]\n"},
	{"on one line", "[[3,3,1],[4,3,1],[1,1,-1]]"},
	{"JSON, indented", "[\n  [\n    3,\n    3,\n    1\n  ],\n  [4, 3, 1],\n  [1, 1, -1]\n]"},
	{"some lines of a list", "  [3, 3, 1],\n  [4, 3, 1],\n  [1, 1, -1]]"},
	{"pairs", "[((3, 3), 1), ((4, 3), 1),  # so far positive\n ((1, 1), -1),]"},
	{"a dictionary", "{(3, 3): 'yes', (4, 3): 'yes', (1, 1): 'no'}"},
	{"with a header", `[["a", "b", "label"], [3, 3, True], [4, 3, True], [1, 1, False]]`},
	{"NumPy prints it", "[[ 3.  3.  1.]\n [ 4.  3.  1.]\n [ 1.  1. -1.]]"},
	{"NumPy's scalars", "[(np.float64(3.0), 3, 1), (np.float64(4.0), 3, 1), (1, 1, -1)]"},
	{"a program", "import numpy as np\neta = 0.5\nX = np.array([[3, 3], [4, 3], [1, 1]], dtype=np.float32)\ny = np.array([1, 1, -1])\nprint(X)"},
	{"labels first, on the same line", "y = [[1], [1], [-1]]; X = [[3, 3], [4, 3], [1, 1]]"},
	{"a list for each column", "x1 = [3, 4, 1]\nx2 = [3, 3, 1]\ny = [1, 1, -1]"},
	{"a dictionary of columns", "df = pd.DataFrame({'a': [3, 4, 1], 'b': [3, 3, 1], 'label': [1, 1, -1]})"},
	{"R", "x1 <- c(3, 4, 1)\nx2 <- c(3, 3, 1)\ny <- c(1, 1, -1)"},
	{"NumPy's transpose", "X = np.array([[3, 4, 1], [3, 3, 1]]).T\ny = np.array([1, 1, -1]).T"},
	{"MATLAB's transpose", "X = [3 4 1; 3 3 1]';\ny = [1 1 -1]';"},
	{"pandas prints it", "   a  b  y\n0  3  3  1\n1  4  3  1\n2  1  1 -1"},
	{"a Chinese sentence", "其正实例点是x1=(3,3)T，x2=(4,3)T，负实例点是x3=(1,1)T"},
	{"a class of two words", "Class +1: (3, 3), (4, 3)\nClass -1: (1, 1)"},
	{"MATLAB", "D = [3 3 1; 4 3 1;\n 1 1 -1];"},
	{"a textbook", "(3, 3) +1\n(4, 3), +1\n[1, 1] −1\n"},
	{"names and transposes", "x1 = (3, 3)^T, y1 = +1\nx2 = (4, 3)^T, y2 = +1\nx3 = (1, 1)ᵀ, y3 = -1."},
	{"numbered lines", "Exercise 2\n1. (3, 3) label: +1\n2) (4, 3) → +1\n3. (1, 1): -1"},
	{"all on a line", "(3, 3) +1, (4, 3) +1, (1, 1) -1"},
	{"marks in front", "○(3, 3) ○(4, 3) ×(1, 1)"},
	{"a name in front", "A (3, 3) +\nB (4, 3) +\nC (1, 1) -"},
	{"a class for several", "正：（3，3）、（4，3）\n负：（1，1）"},
	{"LaTeX rows", "3 & 3 & 1 \\\\\n4 & 3 & 1 \\\\\n1 & 1 & -1 \\\\\n"},
	{"LaTeX on one line", `$\begin{bmatrix} 3 & 3 & 1 \\ 4 & 3 & 1 \\ 1 & 1 & -1 \end{bmatrix}$`},
	{"a LaTeX table", `\begin{table}[h] \centering
\begin{tabular}{|c|c|p{2cm}|} \hline
$x_{1}$ & $x_2$ & \textbf{y} \\ \hline % 9 & 9 & 1
3\% & $3$ & $+1$ \\[2pt]
4\% & \textbf{3} & $+1$ \\ \cline{1-2}
1\% & 1 & $-1$ \\ \bottomrule
\end{tabular}
\caption{Points of exercise 2}
\end{table}`},
	{"ARFF", "% a comment\r\n@RELATION toy\r\n@ATTRIBUTE 'first, a' NUMERIC\r\n@attribute b\treal\r\n@attribute play{'y es',no}\r\n@DATA\r\n3, 3, 'y es'\r\n4,3,'y es'\r\n\r\n1,1,no\r\n"},
	{"percentages and money", "a\tb\ty\n3%\t$3.00\t1\n4 %\t$3\t1\n1％\t$1\t0"},
	{"euros", "3,00 €;NT$3;1\n4,00 €;NT$ 3;1\n1,00 €;NT$1;0"},
	{"brackets in a title", "Points in the range (0, 5) of the book\n3,3,1\n4,3,1\n1,1,-1"},
	{"tuples in a column of text", "a,b,place,y\n3,3,\"at (1, 2)\",1\n4,3,\"at (5, 6)\",1\n1,1,\"at (7, 8)\",0"},
	{"a comment that shouts", "3,3,1\n#TODO!\n4,3,1\n#1,2,1\n1,1,-1"},
}

func TestOtherForms(t *testing.T) {
	for _, c := range otherForms {
		d, err := Open(c.text, nil)
		if err != nil || show(d.Points) != threePoints {
			t.Errorf("%s: %s", c.name, outcome(d, err))
		}
	}
}

func TestUnits(t *testing.T) {
	for text, want := range map[string]string{
		"45%,\"$30,000\",yes\n10%,\"-$8,500\",no": "45 30000 +1|10 -8500 -1 unit[1 %] unit[2 $] thousands[1 $30,000 30000]",
		"1.200 €\t1\n3.400 €\t0":                  "ambiguous-number[1 1 1.200 1.2 1200]",
		"5元,1\n7元,0":                              "5 +1|7 -1 unit[1 元]",
	} {
		if got := outcome(Open(text, nil)); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

type sheet struct{ name, state, rows string }

func numberRow(values ...float64) string {
	row := "<row>"
	for _, v := range values {
		row += fmt.Sprintf("<c><v>%v</v></c>", v)
	}
	return row + "</row>"
}

// workbook returns an .xlsx file with some shared texts, in which style 1 and style 2 are dates.
func workbook(sheets ...sheet) string { return workbookWith("", sheets...) }

func workbookWith(properties string, sheets ...sheet) string {
	var file strings.Builder
	archive := zip.NewWriter(&file)
	add := func(name, content string) {
		part, _ := archive.Create(name)
		io.WriteString(part, `<?xml version="1.0"?>`+"\n"+content)
	}
	list, links := "", `<Relationship Id="t" Type="r/sharedStrings" Target="texts.xml"/><Relationship Id="s" Type="r/styles" Target="/xl/styles.xml"/>`
	for i, s := range sheets {
		list += fmt.Sprintf(`<sheet name="%s" state="%s" sheetId="9" r:id="r%d"/>`, s.name, s.state, i)
		links += fmt.Sprintf(`<Relationship Id="r%d" Type="r/worksheet" Target="sheets/%d.xml"/>`, i, len(sheets)-i)
		add(fmt.Sprintf("xl/sheets/%d.xml", len(sheets)-i), "<x:worksheet><x:sheetData>"+s.rows+"</x:sheetData></x:worksheet>")
	}
	add("xl/workbook.xml", "<workbook>"+properties+"<sheets>"+list+"</sheets></workbook>")
	add("xl/_rels/workbook.xml.rels", "<Relationships>"+links+"</Relationships>")
	add("xl/texts.xml", `<sst><si><t>a &amp; b</t></si><si><r><t>la</t></r> <r><t>bel</t></r><rPh><t>ra</t></rPh></si><si><t>&#x662F;</t></si><si><t><![CDATA[否]]></t></si><si><t/></si></sst>`)
	add("xl/styles.xml", `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="yyyy\-mm"/><numFmt numFmtId="165" formatCode='[Red][>0]0.0 "days"'/></numFmts>`+
		`<cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></styleSheet>`)
	archive.Close()
	return file.String()
}

const richRows = `<row r="2"><c r="B2" t="s"><v>0</v></c><c r="C2" t="inlineStr"><is><t>day</t></is></c><c r="D2" t="str"><v>% more</v></c><c r="E2" t="s"><v>1</v></c></row>` +
	`<row r="3"><c r="B3"><f>1+1</f><v>5.0999999999999996</v></c><c r="C3" s="1"><v>45292</v></c><c r="D3" s="3"><v>1.234</v></c><c r="E3" t="s"><v>2</v></c><c r="F3" s="1"/></row><!-- a > b -->` +
	`<x:row r="7"><x:c r="B7"><x:v>-1E-3</x:v></x:c><c r="C7" s="2"><v>45293.5</v></c><c r="D7" t="str"><v>7</v></c><c r="E7" t="s"><v>3</v></c></x:row>`

func TestWorkbook(t *testing.T) {
	table := mustRead(t, workbook(sheet{name: "one", rows: richRows}))
	d, err := table.Select(table.Guess(), nil)
	if got := outcome(d, err); got != "5.1 1.234 +1|-0.001 7 -1 text-column[3 day]" || fmt.Sprint(d.Features) != "[a & b % more]" || d.Positive != "是" {
		t.Errorf("%s, features %q", got, d.Features)
	}
	if name := table.Columns()[4].Name; name != "label" {
		t.Errorf("a text of two runs and a pronunciation is %q", name)
	}
	if date, _ := table.Cell(1, 2); date != "2024-01-02 12:00:00" || table.Line(1) != 7 {
		t.Errorf("%s on line %d", date, table.Line(1))
	}
}

func TestSheets(t *testing.T) {
	file := workbook(
		sheet{name: "About", rows: `<row><c t="s"><v>0</v></c></row>`},
		sheet{name: "Secret", state: "hidden", rows: numberRow(9, 1) + numberRow(8, -1)},
		sheet{name: "Train", rows: numberRow(1, 1) + numberRow(2, -1)},
		sheet{name: "Empty", rows: `<row><c s="1"/></row>`},
		sheet{name: "Test", rows: numberRow(3, 1) + numberRow(4, -1)},
	)
	if got := fmt.Sprint(Sheets(file, nil), Sheets("1,2", nil)); got != "[About Train Test] []" {
		t.Error(got)
	}
	for name, want := range map[string]string{"": "1 +1|2 -1 sheet[Train]", "Test": "3 +1|4 -1 sheet[Test]", "About": "no-rows[]"} {
		table, err := ReadWith(file, Options{Sheet: name}, nil)
		var d Selection
		if err == nil {
			d, err = table.Select(table.Guess(), nil)
		}
		if got := outcome(d, err); got != want {
			t.Errorf("%q: got %s, want %s", name, got, want)
		}
	}
}

func TestBadWorkbooks(t *testing.T) {
	good := numberRow(1, 2, 1) + numberRow(3, 4, -1)
	whole := workbook(sheet{rows: good})
	for _, c := range []struct{ file, want string }{
		{whole[:len(whole)-30], "workbook-damaged[]"},
		{workbook(), "no-rows[]"},
		{workbook(sheet{rows: good + numberRow(5, 6) + good}), "missing-value[3 3 1]"},
		{workbook(sheet{rows: good + `<row><c t="s"><v>99</v></c></row>`}), "workbook-damaged[]"},
		{workbook(sheet{rows: good + `<row><c r="ZZZZZZZZZZZZZZZ1"><v>1</v></c></row>`}), "workbook-damaged[]"},
		{workbook(sheet{rows: good + `<row r="9"><c t="e"><v>#SPILL!</v></c><c><v>1</v></c><c><v>1</v></c></row>`}), "bad-value[9 1 #SPILL! 1]"},
		{workbook(sheet{rows: good + `<row><c><f>A1</f></c><c><v>1</v></c><c><v>1</v></c></row>`}), "uncalculated[1]"},
	} {
		if got := outcome(Open(c.file, nil)); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestAHugeWorkbookIsRefusedBeforeItIsUnpacked(t *testing.T) {
	var file strings.Builder
	archive := zip.NewWriter(&file)
	archive.Create("xl/workbook.xml")
	archive.CreateRaw(&zip.FileHeader{Name: "xl/sheets/1.xml", Method: zip.Deflate, UncompressedSize64: MaxBytes + 1})
	archive.Close()
	var err error
	bytes := allocated(func() { _, err = Read(file.String(), nil) })
	if showError(err) != "workbook-big[250]" || bytes > 1<<20 {
		t.Errorf("got %s after allocating %d bytes", showError(err), bytes)
	}
}

// FuzzForeign puts a text where the parsers of lists, LaTeX and ARFF are sure to meet it.
func FuzzForeign(f *testing.F) {
	for _, c := range otherForms {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, start := range []string{"X = [[1, 2],", "(1, 2) ", "1 & 2 \\\\\n", "@relation r\n@attribute a real\n"} {
			_, err := Open(start+text, nil)
			if err != nil && strings.HasPrefix(showError(err), "not a") {
				t.Fatal(showError(err))
			}
		}
	})
}

// FuzzWorkbook varies the XML of a sheet, which a change to the archive's bytes would hardly reach.
func FuzzWorkbook(f *testing.F) {
	f.Add("one", richRows)
	f.Add("&lt;", numberRow(1, 2, 1)+numberRow(3, 4, -1))
	f.Fuzz(func(t *testing.T, name, rows string) {
		_, err := Open(workbook(sheet{name: name, rows: rows}), nil)
		if err != nil && strings.HasPrefix(showError(err), "not a") {
			t.Fatal(showError(err))
		}
	})
}
