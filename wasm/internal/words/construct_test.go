package words

import "testing"

func TestCaptionSetsFractionsAndFonts(t *testing.T) {
	for math, want := range map[string]string{
		`\mathrm{sign}(x)`:      "sign(<i>x</i>)",
		`\text{a <b>}`:          "a &lt;b&gt;",
		`\mathbf{w}_t`:          "<b><i>w</i></b><sub><i>t</i></sub>",
		`\frac{R^2}{\rho^2}`:    "<i>R</i><sup>2</sup>/<i>ρ</i><sup>2</sup>",
		`\frac{1+2}{\|w\|}`:     "(1+2)/‖<i>w</i>‖",
		`\frac{1}{\frac{2}{3}}`: "1/(2/3)",
		`\frac{1}`:              `\frac{1}`,
		`\mathrm{12`:            `\mathrm{12`,
	} {
		if got := Caption("$" + math + "$"); got != `<span class="math">`+want+"</span>" {
			t.Errorf("%s gives %s, want %s", math, got, want)
		}
	}
}
