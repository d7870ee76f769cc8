package save

import (
	"reflect"
	"strings"
	"testing"

	"plaviz/wasm/internal/testkit"
)

func TestRecipesAndTargetsComeBack(t *testing.T) {
	for _, id := range []string{"many", "circle", "quadrants", "semicircles"} {
		doc := testkit.Example(id).Doc
		link, _ := Fragment(doc, nil)
		got, err := ReadFragment(link, nil)
		if err != nil || got.Source != doc.Source || !reflect.DeepEqual(got.Target, doc.Target) || written(got) != written(doc) {
			t.Errorf("%s: %v, %+v, %+v", id, err, got.Source, got.Target)
		}
	}
}

func TestImpossibleRecipesAndTargetsAreDamaged(t *testing.T) {
	for _, c := range []struct{ example, from, to string }{
		{"circle", `"shape":"circle"`, `"shape":"square"`},
		{"circle", `,"shape":"circle"`, ``},
		{"circle", `"target":{`, `"target":{"rule":[1,2,3],`},
		{"semicircles", `"separation":-5`, `"separation":-50`},
		{"many", `"d":20}`, `"d":19}`},
		{"many", `"rule":[`, `"rule":[1,`},
	} {
		text := written(testkit.Example(c.example).Doc)
		_, err := Read(strings.Replace(text, c.from, c.to, 1), nil)
		if err != errDamaged {
			t.Errorf("%+v: %v", c, err)
		}
	}
}
