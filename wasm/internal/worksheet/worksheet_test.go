package worksheet

import (
	"fmt"
	"hash/fnv"
	"reflect"
	"strings"
	"testing"

	"plaviz/engine"
	"plaviz/engine/tutor/problem"
	"plaviz/wasm/internal/refusal"
)

func TestListsAreReadAsPeoplePasteThem(t *testing.T) {
	for text, want := range map[string]string{
		" \n\t\n":                            `[] []`,
		"Ann Lee\r\n\r\n  Bob \u00a0Wu \r\n": `[] [["Ann Lee"] ["Bob Wu"]]`,
		"\ufeff学号\t姓 名\n007\t王小明\n\t\n008\t李华\n": `["学号" "姓 名"] [["007" "王小明"] ["008" "李华"]]`,
		"Student ID,Name\n1,\"Lee, Ann\"\n,\n":   `["Student ID" "Name"] [["1" "Lee, Ann"]]`,
		"Lee, Ann\nWu, Bob":                      `[] [["Lee, Ann"] ["Wu, Bob"]]`,
		"Lee, Ann":                               `[] [["Lee, Ann"]]`,
		"Ann, Bob, Cy\n":                         `[] [["Ann"] ["Bob"] ["Cy"]]`,
		"张三、李四，王五":                               `[] [["张三"] ["李四"] ["王五"]]`,
		"\"Bo\" Wu\n\"Cy\nName":                  `[] [["\"Bo\" Wu"] ["\"Cy"] ["Name"]]`,
		"\tAnn\n2\tBob":                          `[] [["" "Ann"] ["2" "Bob"]]`,
		"Ann\tStudent\nBob\tStudent":             `[] [["Ann" "Student"] ["Bob" "Student"]]`,
		"Dr Wu\tTeacher\nBob\tStudent":           `[] [["Dr Wu" "Teacher"] ["Bob" "Student"]]`,
		"ML, autumn\t\n\nID\tName\n1\tAnn":       `["ID" "Name"] [["1" "Ann"]]`,
		"学号 姓名\n007 王小明":                         `["学号 姓名"] [["007 王小明"]]`,
		"Surname;First name\nLee;Ann":            `["Surname" "First name"] [["Lee" "Ann"]]`,
		"Name\nLee, Ann\nIda":                    `["Name"] [["Lee, Ann"] ["Ida"]]`,
		"Student 1\nStudent 2":                   `[] [["Student 1"] ["Student 2"]]`,
	} {
		class, err := readClass(text)
		names := [][]string{}
		for _, name := range class.Names {
			names = append(names, name)
		}
		if got := fmt.Sprintf("%q %q", []string(class.Heading), names); err != nil || got != want {
			t.Errorf("%q gives %s, %v", text, got, err)
		}
	}
}

func TestABadFormIsRefused(t *testing.T) {
	for _, c := range []struct {
		fill func(*Form)
		code string
	}{
		{func(f *Form) { f.Choose(problem.Run, false) }, "no-kinds"},
		{func(f *Form) { f.TypeVersions("1,000") }, ""},
		{func(f *Form) { f.TypeVersions("1001") }, "versions"},
		{func(f *Form) { f.TypeVersions("0") }, "versions"},
		{func(f *Form) { f.TypeVersions("2.5") }, "versions"},
		{func(f *Form) { f.TypeNames("Name\n" + strings.Repeat("Ann\n", 1000)) }, ""},
		{func(f *Form) { f.TypeNames(strings.Repeat("Ann\n", 1001)) }, "names-many"},
		{func(f *Form) { f.TypeNames(strings.Repeat("王", 101)) }, "name-long"},
		{func(f *Form) { f.TypeSeed(" ") }, "sheets-seed"},
	} {
		form := NewForm()
		c.fill(&form)
		if _, err := form.Order(engine.DefaultSettings()); refusal.Code(err) != c.code {
			t.Errorf("got %v, want %q", err, c.code)
		}
	}
}

func sheetsOf(t *testing.T, names, seed string, kinds ...problem.Kind) []Sheet {
	t.Helper()
	form := Form{Kinds: kinds, Versions: "3", Seed: seed}
	form.TypeNames(names)
	order, err := form.Order(engine.DefaultSettings())
	if err != nil {
		t.Fatal(err)
	}
	sheets, err := order.Sheets(nil)
	if err != nil {
		t.Fatal(err)
	}
	return sheets
}

func TestTheSameListAndSeedGiveTheSameSheets(t *testing.T) {
	first := sheetsOf(t, "1\tAnn\n2\tBob", "42", problem.Run, problem.Bound)
	again := sheetsOf(t, "ID\tName\n1\tAnn\n\n2\t Bob\n3\tCy\n", " ４２", problem.Run, problem.Bound)
	if !reflect.DeepEqual(first, again[:2]) {
		t.Error("a heading, spaces or a latecomer change the sheets")
	}
	if alone := sheetsOf(t, "1\tAnn\n2\tBob", "42", problem.Bound); !reflect.DeepEqual(alone[1].Problems[0], first[1].Problems[1]) {
		t.Error("a problem depends on the other kinds")
	}
	if other := sheetsOf(t, "1\tAnn", "43", problem.Run); pointSet(other[0].Problems[0]) == pointSet(first[0].Problems[0]) {
		t.Error("another seed gives the same points")
	}
}

// Bound problems have the fewest sets of points, so that among 1,000 some are drawn twice.
func TestNoTwoSheetsAreAlike(t *testing.T) {
	seen := map[string]bool{}
	for _, sheet := range sheetsOf(t, strings.Repeat("王小明\n", MostVersions), "1", problem.Bound) {
		seen[pointSet(sheet.Problems[0])] = true
	}
	if len(seen) != MostVersions {
		t.Errorf("%d different sheets", len(seen))
	}
}

// Solutions may be printed by a later release than their sheets.
func TestAnOrderKeepsItsProblems(t *testing.T) {
	hash := fnv.New64a()
	for _, names := range []string{"", "007\tAnn Lee\n王小明\n王小明"} {
		for _, sheet := range sheetsOf(t, names, "week 3", problem.Kinds...) {
			for _, p := range sheet.Problems {
				fmt.Fprint(hash, pointSet(p))
			}
		}
	}
	if hash.Sum64() != 0xa6d5978a91214b0 {
		t.Errorf("the hash is %#x", hash.Sum64())
	}
}
