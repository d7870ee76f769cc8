package words

import (
	"strings"
	"testing"
)

func TestACaptionIsTextWithMathematics(t *testing.T) {
	for text, want := range map[string]string{
		`<b>*a* {1} w_f & ×`:    `&lt;b&gt;*a* {1} w_f &amp; ×`,
		`$5 or $6, or just $`:   `$5 or $6, or just $`,
		`Is $w_f·x<0$?`:         `Is [<i>w</i><sub><i>f</i></sub>·<i>x</i>&lt;0]?`,
		`$w_{t-1}$ and $R^2$`:   `[<i>w</i><sub><i>t</i>−1</sub>] and [<i>R</i><sup>2</sup>]`,
		`$\eta \le \unknown$`:   `[<i>η</i> ≤ \unknown]`,
		`$x_{n_{1}}$ $x_{$ $_$`: `[<i>x</i><sub><i>n</i><sub>1</sub></sub>] [<i>x</i><sub>{</sub>] [_]`,
	} {
		if got := strings.NewReplacer(`<span class="math">`, "[", "</span>", "]").Replace(Caption(text)); got != want {
			t.Errorf("%s became %s, want %s", text, got, want)
		}
	}
}
