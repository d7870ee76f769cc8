package words_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"testing"

	"plaviz/engine"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/words"
)

func catalog(t *testing.T, texts map[string]string) *words.Catalog {
	t.Helper()
	source, err := json.Marshal(texts)
	if err != nil {
		t.Fatal(err)
	}
	c, err := words.Parse(string(source))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func formula(html string) string { return `<span class="math">` + html + "</span>" }

func TestRichAndPlain(t *testing.T) {
	const plural = "{1} {1|point|points}"
	for _, test := range []struct {
		name, text  string
		args        []any
		rich, plain string
	}{
		{"escaped text", `a < b & "c"`, nil, "a &lt; b &amp; &quot;c&quot;", `a < b & "c"`},
		{"emphasis", "*Done.* Go", nil, "<b>Done.</b> Go", "Done. Go"},
		{"classes", "○ ×", nil, `<span class="positive">○</span> <span class="negative">×</span>`, "○ ×"},
		{"single letters slant", "$cos θ = sign(w)$", nil, formula("cos <i>θ</i> = sign(<i>w</i>)"), "cos θ = sign(w)"},
		{"subscript", "$w_f·x$", nil, formula("<i>w</i><sub><i>f</i></sub>·<i>x</i>"), "w_f·x"},
		{"lowered argument", "$w_{1}$", []any{"12"}, formula("<i>w</i><sub>12</sub>"), "w_12"},
		{"underscore in prose", "a_b", nil, "a_b", "a_b"},
		{"mathematics amid Chinese", "修正$t$次，{1}个", []any{3}, "修正" + formula("<i>t</i>") + "次，3个", "修正t次，3个"},
		{"reordered and repeated", "{2} {1} {2}", []any{"a", "b"}, "b a b", "b a b"},
		{"numbers", "{1} {2}", []any{-1234, 0.12345}, "−1,234 0.123", "−1,234 0.123"},
		{"none", plural, []any{0}, "0 points", "0 points"},
		{"one", plural, []any{1}, "1 point", "1 point"},
		{"one as a float", plural, []any{1.0}, "1 point", "1 point"},
		{"many", plural, []any{1001}, "1,001 points", "1,001 points"},
		{"user's HTML", "{1}", []any{`<b id="a">&`}, "&lt;b id=&quot;a&quot;&gt;&amp;", `<b id="a">&`},
		{"user's notation", "*{1}* {2}", []any{"$a_b *{2} ○", "c"}, "<b>$a_b *{2} ○</b> c", "$a_b *{2} ○ c"},
		{"user's notation in mathematics", "${1}$", []any{"x_{1}$"}, formula("x_{1}$"), "x_{1}$"},
		{"missing argument", "{2}", []any{1}, "⟦2⟧", "⟦2⟧"},
		{"unclosed placeholder", "a {b", nil, "a ⟦b⟧", "a ⟦b⟧"},
		{"argument of another type", "{1}", []any{uint64(7)}, "⟦1⟧", "⟦1⟧"},
	} {
		t.Run(test.name, func(t *testing.T) {
			c := catalog(t, map[string]string{"key": test.text})
			if got := c.Rich("key", test.args...); got != test.rich {
				t.Errorf("Rich = %q, want %q", got, test.rich)
			}
			if got := c.Plain("key", test.args...); got != test.plain {
				t.Errorf("Plain = %q, want %q", got, test.plain)
			}
		})
	}
}

func TestMathKeepsHTMLArguments(t *testing.T) {
	if got, want := words.Math("R = {1}", words.HTML("<b>2</b>")), formula("<i>R</i> = <b>2</b>"); got != want {
		t.Errorf("Math = %q, want %q", got, want)
	}
}

// A saved note brings its own code, so a key can be anything.
func TestMissingKey(t *testing.T) {
	c := catalog(t, nil)
	for key, want := range map[string]string{"ui.none": "⟦ui.none⟧", "<b>": "⟦&lt;b&gt;⟧", "*$a{1}": "⟦*$a{1}⟧"} {
		if got := c.Rich(key, 1); got != want || c.Has(key) {
			t.Errorf("Rich(%q) = %q and Has = %t, want %q and false", key, got, c.Has(key), want)
		}
		if got, want := c.Plain(key, 1), "⟦"+key+"⟧"; got != want {
			t.Errorf("Plain(%q) = %q, want %q", key, got, want)
		}
	}
}

func TestParseRefusesOtherJSON(t *testing.T) {
	for _, source := range []string{"", "{", "[]", `{"key": 1}`} {
		if _, err := words.Parse(source); err == nil {
			t.Errorf("Parse(%q) gave no error", source)
		}
	}
}

func TestError(t *testing.T) {
	c := catalog(t, map[string]string{"error.bad": "Bad “{1}” on line {2}.", "error.canceled": "Stopped."})
	for _, test := range []struct {
		err  error
		want string
	}{
		{refusal.New("bad", "<$*>", 1200), "Bad “<$*>” on line 1,200."},
		{fmt.Errorf("opening: %w", refusal.New("bad", "a", 1)), "Bad “a” on line 1."},
		{&engine.Error{Code: "other", Format: "at most %v", Args: []any{5}}, "at most 5"},
		{engine.ErrCanceled, "Stopped."},
		{errors.New("unforeseen"), "unforeseen"},
	} {
		if got := c.Error(test.err); got != test.want {
			t.Errorf("Error(%v) = %q, want %q", test.err, got, test.want)
		}
	}
}

func TestOnlyExamplesHaveTheirNamesTranslated(t *testing.T) {
	c := catalog(t, map[string]string{"name.salary": "年薪", "name.approve": "批准"})
	for example, want := range map[string][5]string{
		"credit": {"年薪", "age", "", "批准", "deny"},
		"":       {"salary", "age", "", "approve", "deny"},
	} {
		var doc document.Document
		doc.Source.Example = example
		doc.Features, doc.Positive, doc.Negative = []string{"salary", "age"}, "approve", "deny"
		if got := [5]string{c.Feature(doc, 0), c.Feature(doc, 1), c.Feature(doc, 2), c.Class(doc, 1), c.Class(doc, -1)}; got != want {
			t.Errorf("example %q has the names %q, want %q", example, got, want)
		}
	}
}

func TestName(t *testing.T) {
	for text, want := range map[string]string{"": "", "abcd": "abcd", "abcde": "abc…", "線性可分": "線性可分", "口袋演算法": "口袋演…"} {
		if got := words.Name(text, 4); got != want {
			t.Errorf("Clip(%q, 4) = %q, want %q", text, got, want)
		}
	}
}

func TestLongNamesStayApart(t *testing.T) {
	const stem = "Customer who has been approved "
	for _, c := range []struct{ name, other, want string }{
		{"short", "shorter", "short"},
		{"Approved by the branch manager", "Denied", "Approved by the bra…"},
		{stem + "once", stem + "twice", "Custom…approved once"},
		{stem + "A in the second round of talks", stem + "B in the second round of talks", "Custom…ed A in the …"},
	} {
		if got := words.NameAmong(c.name, []string{c.name, c.other}, 20); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
