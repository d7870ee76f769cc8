package table

import (
	"fmt"
	"strings"
	"testing"

	"plaviz/engine/table/internal/foreign"
)

const (
	python = "X = np.array([[3, 3], [4, 3], [1, 1]])\ny = np.array([1, 1, -1])\n"
	and    = "1 1 +1|1 0 -1|0 1 -1|0 0 -1"
)

// shown has the best guess or the refusal, and then the doubts, which keep a table from opening unseen.
var shown = []struct{ name, text, want string }{
	{"a printed sample", "    a  b  kind\n12  3  3  cat\n3   4  3  cat\n40  1  1  dog\n\n[3 rows x 3 columns]", threePoints + " ask-identifier[1]"},
	{"the same, trimmed", "a  b  kind\n12  3  3  cat\n3   4  3  dog", "12 3 3 +1|3 4 3 -1 ask-identifier[1]"},
	{"a print without some columns", "   a  ...  z  y\n0  1  ...  2  1\n1  3  ...  4  0", "list-cut[2]"},
	{"a title one word short", "Class marks\n3 3 1\n4 3 1\n1 1 -1", threePoints},
	{"a title of as many words", "Class 3B marks\n3,3,pass\n4,3,pass\n1,1,fail", threePoints},
	{"a named identifier", "Name,StudentNo,hours,sleep,passed\nA,113,3,3,yes\nB,152,4,3,yes\nC,193,1,1,no", threePoints},
	{"student numbers in the middle", "a,Matrikel,b,c\n3,4711113,3,yes\n4,4711952,3,yes\n1,4712193,1,no", threePoints + " ask-identifier[2]"},

	{"fractions", "1/2 1 1\n-1/4 2 -1", "0.5 1 +1|-0.25 2 -1"},
	{"fractions or dates", "1/2,1,1\n1/4,2,-1", "0.5 1 +1|0.25 2 -1 ask-fractions[1]"},
	{"months", "3/2024,5,1\n4/2024,7,-1", "5 +1|7 -1 ask-digits[1]"},
	{"a truth table", "A,B,F\nT,T,T\nT,F,F\nF,T,F\nF,F,F", and},
	{"truths with a number as label", "yes yes 1\nyes no 0\nno yes 0\nno no 0", and},
	{"truths beside numbers", "age,smokes,label\n21,yes,1\n30,no,0", "21 +1|30 -1 ask-truths[2]"},
	{"a column that is mostly words", "a,b,label\n5,n.a.,1\n7,4,0\n6,n.a.,0", "5 +1|7 -1|6 -1 ask-unreadable[2]"},

	{"x0", "x0,x1,x2,y\n1,3,3,1\n1,4,3,1\n1,1,1,-1", threePoints},
	{"another constant", "x1,x2,y,bias\n3,3,1,-1\n4,3,1,-1\n1,1,-1,-1", threePoints + " ask-constant[4 -1]"},
	{"a feature named x0", "x0,x1,y\n3,3,1\n4,3,1\n1,1,-1", threePoints},
	{"ones in front", "1 3 3 1\n1 4 3 1\n1 1 1 -1\n1 0 2 -1", threePoints + "|0 2 -1 ask-ones[1 1]"},
	{"ones at the end", "1 3 3 1\n1 4 3 1\n-1 1 1 1\n-1 0 2 1", threePoints + "|0 2 -1 ask-ones[4 1]"},
	{"ones by chance", "1,0.5,1\n1,2.5,-1", "1 0.5 +1|1 2.5 -1 ask-ones[1 1]"},
	{"x0 with a gloss", "x0 (bias),x1,x2,y\n1,3,3,1\n1,4,3,1\n1,1,1,-1", threePoints},
	{"ones under any name", "x1,b,y\n3,1,1\n4,1,-1", "3 1 +1|4 1 -1 ask-ones[2 1]"},
	{"minus ones", "-1 3 1\n-1 4 0", "-1 3 +1|-1 4 -1 ask-ones[1 -1]"},

	{"printed names with spaces", "     mean a  mean b  target\n204       3       3       1\n70        4       3       1\n131       1       1       0", threePoints + " ask-identifier[1]"},
	{"as many words as columns", "     mean a  b  target\n204       3  3       1\n70        4  3       1\n131       1  1       0", threePoints + " ask-identifier[1]"},
	{"the same, trimmed", "mean a  mean b  target\n204       3       3       1\n70        4       3       0", "204 3 3 +1|70 4 3 -1 ask-identifier[1]"},
	{"printed numbers as names", "     0    1  2\n0  3.0  3.0  1\n1  4.0  3.0  1\n2  1.0  1.0 -1", threePoints + " ask-identifier[1]"},
	{"seat numbers", "座號,國文,數學,及格\n1,3,3,是\n4,4,3,是\n7,1,1,否", threePoints},
	{"a user's ID", "userid,h,s,r\n311,3,3,yes\n340,4,3,yes\n398,1,1,no", threePoints},
	{"a column of remarks", "h,s,passed,comment\n3,3,1,good\n4,3,1,fine\n1,1,0,good\n0,2,0,week 3", threePoints + "|0 2 -1"},
	{"dates with a gap", "day,h,s,pass\n3/4,3,3,yes\n,4,3,yes\n4/12,1,1,no", threePoints + " ask-fractions[1]"},
	{"a row of totals", "3,3,1\n4,3,1\n1,1,0\n0,2,0\n8,9,2", "3 3 +1|4 3 +1|1 1 -1|0 2 -1|8 9 -1 ask-guess[3] ask-rare-class[5 2 1 5]"},
	{"weights by their full name", "weight1,weight2,bias\n0.2,0.1,-1\n0.3,0.1,0", "weights[]"},
	{"sizes of lists", python + "n = len(X)\nn, d = X.shape\n[n, d] = size(X);\nfor i in range(len(X)):", threePoints + " ask-format[]"},
	{"a list made from a size", python + "z = [1] * len(X)", "code-python[3 *]"},
	{"a type and a device", "tensor([[3, 3, 1], [4, 3, 1], [1, 1, -1]], np.float32, device='cuda:0')", threePoints + " ask-format[]"},
	{"starting weights", "Start from w = (0, 0, 1).\n(3,3) +1\n(4,3) +1\n(1,1) -1", threePoints + " ask-format[]"},
	{"a class after its points", "(3,3) and (4,3) are positive.\n(1,1) is negative.", threePoints + " ask-format[]"},
	{"the same in Chinese", "(3,3)、(4,3) 為正例，(1,1) 為負例", threePoints + " ask-format[]"},
	{"a mixed number", "(1 1/2, 3) +1\n(2 1/4, 1) -1", "typed-value[1 1 1/2]"},

	{"a remark after a row", "3,3,1,odd\n4,3,1\n1,1,-1", threePoints},
	{"a block of notes", "a,b,y\n3,3,1,,w0,0.5\n4,3,1,,w1,2\n1,1,-1,,w2,1\n,,,,eta,0.1", threePoints + " ask-beside[4 2 w0 0.5]"},
	{"a gap before the label", "3,3,,1\n4,3,,1\n1,1,,-1", threePoints},
	{"a comment like a row", "name,a,y\nAl,5,1\n#2 Bo,3,0\nCy,7,0", "5 +1|7 -1 ask-row-like[1 3 #2 Bo,3,0]"},
	{"a NUL", "a,b,y\n1,2,1\n3,\x00\x00\x00,0\n5,6,0\n", "nul[3 1]"},

	{"ARFF", "@attribute a real % cm\n@attribute c {'A%','a%'}\n@data\n1,'A%',{5}\n2,'a%' % odd", "1 +1|2 -1"},
	{"LIBSVM", "1 qid:3 1:2 2:1#a\n-1 qid:3 2:4 #1:9", "2 1 +1|0 4 -1"},
	{"a run", "t,row,w0,w1,mistakes\n0,,0,0,3\n1,1,1,3,1", "weights[]"},
	{"printed weights", "t=1 w=[1. 2. 1.]\nt=2 w=[ 0.  3. -2.]", "weights[]"},
	{"features named like weights", "w1,w2,label\n3,3,1\n4,3,1\n1,1,-1", threePoints},

	{"a program", python + "w = [0.5, 0.2]\neta = 0.1\nprint(X.shape)", threePoints + " ask-format[]"},
	{"a column named like weights", "height = [3, 4, 1]\nweight = [3, 3, 1]\ny = [1, 1, -1]\nw = [0, 0, 0]", threePoints + " ask-format[]"},
	{"a name", "data = [[3, 4, 1], [3, 3, 1]]\nX = np.array(data).T\ny = [1, 1, 0]", threePoints + " ask-format[]"},
	{"a frame of R", "d <- data.frame(a=c(3,4,1), b=c(3,3,1), ok=c(TRUE,TRUE,FALSE))", threePoints + " ask-format[]"},
	{"rows of R", "rbind(c(3,3,1), c(4,3,1), c(1,1,-1))", threePoints + " ask-format[]"},
	{"a row to a line", "D = [3 3 1 % first\n 4 3 1\n 1 1 -1];", threePoints + " ask-format[]"},
	{"a notebook", "Out[3]: array([[3., 3., np.True_],\n [4., 3., np.True_], [1., 1., np.False_]])", threePoints + " ask-format[]"},
	{"two sets", "ω1: {(3 3)T, (4 3)T}\nω2: {(1 1)T}", threePoints + " ask-format[]"},
	{"classes named like weights", "w1: (3, 3), (4, 3)\nw2: (1, 1)", threePoints + " ask-format[]"},
	{"a whole sentence", "训练数据集，其正实例点是x1=(3,3)T，x2=(4,3)T，负实例点是x3=(1,1)T，试求感知机模型。", threePoints + " ask-format[]"},
	{"LaTeX's signs", `\textminus 3 & -\frac{1}{2} & 1 \\ 4 & \frac14 & -1 \\`, "-3 -0.5 +1|4 0.25 -1 ask-format[]"},

	{"arithmetic on a name", python + "X = X / 10", "code-python[3 /]"},
	{"an index", python + "y[y == -1] = 0", "code-python[3 y[…]]"},
	{"a call that changes a list", python + "np.random.shuffle(X)", "code-python[3 np.random.shuffle]"},
	{"a loop", python + "for x in X:", "code-python[3 for]"},
	{"a remainder", "np.array([[3, 1], [4, 0]]) % 2", "code-python[1 %]"},
	{"a difference", "[[2-1, 1], [4, 0]]", "code-python[1 -1]"},
	{"a matrix by columns", "X <- matrix(c(3, 4, 1, 0), ncol=2)", "code-r[1 matrix]"},
	{"joined lists", "X = [3 3; 1 1];\ny = [1; -1];\nD = [y X];", "code-matlab[3 y]"},
	{"a common factor", "X =\n   1.0e+03 *\n    0.5000    0.0010\n    0.2500   -0.0010", "code-matlab[2 *]"},
}

func guessAndDoubts(text string) string {
	d, err := Open(text, nil)
	if err != nil {
		return showError(err)
	}
	table, _ := Read(text, nil)
	got := show(d.Points)
	for _, doubt := range table.Doubts(table.Guess()) {
		got += " " + fmt.Sprint(doubt.Code, doubt.Args)
	}
	return got
}

func TestOnlyAPlainTableOpensUnseen(t *testing.T) {
	for _, c := range shown {
		if got := guessAndDoubts(c.text); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestAColumnOfTruthsCanBeChosen(t *testing.T) {
	table := mustRead(t, "age,smokes,label\n21,Yes,1\n30,no,0")
	choice := table.Guess()
	choice.Features = []int{0, 1}
	if got := outcome(table.Select(choice, nil)); got != "21 1 +1|30 0 -1" || !table.Columns()[1].CanFeature {
		t.Error(got)
	}
}

func TestFormulasWithoutResults(t *testing.T) {
	const stale = `<calcPr fullCalcOnLoad="1"/>`
	for _, c := range []struct{ properties, first, second, want string }{
		{stale, "0", "0", "uncalculated[2]"},
		{"", "", "", "uncalculated[2]"},
		{stale, "0", "2", "5 0 +1|7 2 -1"},
		{"", "0", "0", "5 0 +1|7 0 -1"},
	} {
		const row = "<row><c><v>%v</v></c><c><f>A1</f><v>%v</v></c><c><v>%v</v></c></row>"
		rows := fmt.Sprintf(row+row, 5, c.first, 1, 7, c.second, -1)
		if got := guessAndDoubts(workbookWith(c.properties, sheet{rows: rows})); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestDatesMayCountFrom1904(t *testing.T) {
	file := workbookWith(`<workbookPr date1904="true"/>`, sheet{rows: `<row><c s="1"><v>1</v></c><c><v>5</v></c><c><v>1</v></c></row>`})
	if date, _ := mustRead(t, file).Cell(0, 0); date != "1904-01-02" {
		t.Error(date)
	}
}

func TestSavedFeaturesAreNotTakenForX0(t *testing.T) {
	d := listed([]float64{1, 3, 1, 4, 1, 7, 1, 0}, 1, 1, -1, -1)
	for _, names := range [][]string{nil, {"x0", "x1"}, {"bias", "w=1"}, {"", "a"}} {
		d.Features = names
		if got := guessAndDoubts(written(t, d)); got != show(d.Points) {
			t.Errorf("%q: %s", names, got)
		}
	}
}

// FuzzGrammar puts a text where the grammar is sure to meet it. Whatever opens must be shown first.
func FuzzGrammar(f *testing.F) {
	for _, c := range shown {
		f.Add(c.text)
	}
	for _, c := range otherForms {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, program := range []string{python + text, "X = [[1, 2], " + text + "]", "X = np.array([[1, 2, 1], [3, 4, 0]]" + text + ")"} {
			if !foreign.IsCode(program) {
				continue
			}
			got := guessAndDoubts(program)
			if strings.HasPrefix(got, "not a") || strings.Contains(got, "1|") && !strings.Contains(got, "[") {
				t.Fatalf("%q: %s", program, got)
			}
		}
		if _, err := ReadTyped(text); err != nil && strings.HasPrefix(showError(err), "not a") {
			t.Fatal(err)
		}
	})
}
