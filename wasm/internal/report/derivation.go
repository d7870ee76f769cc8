package report

import (
	"math"
	"strings"

	"plaviz/engine"
	"plaviz/wasm/internal/words"
)

// proofForm says which terms the run adds to the lecture's proof.
type proofForm struct{ start, eta bool }

// derivations returns the three steps of the proof, with the present correction's numbers.
func (r *Reporter) derivations(form proofForm) [3]string {
	m, p := r.Player.Now, *r.Player.Proof
	eta, etaSquared := pick(form.eta, "η ", ""), pick(form.eta, "η ² ", "")
	minAlign := pick(form.start, "w_f · w_0 + ", "") + "t " + eta + "ρ"
	maxSquare := pick(form.start, "‖ w_0 ‖ ² + ", "") + "t " + etaSquared + "R ²"
	align, square, cos := engine.ProofValues(r.Player.WF(), m.W)
	alignBefore, squareBefore, _ := engine.ProofValues(r.Player.WF(), m.Before)
	var alignNow, squareNow, cosNow string
	if m.T > 0 {
		yx := r.Player.Problem.YX(m.Row)
		alignNow = formula("# = # + # ≥ # + #", align, alignBefore, p.Eta*engine.Dot(r.Player.WF(), yx), alignBefore, p.Eta*p.Rho)
		squareNow = formula("# = # − # + # ≤ # + #", square, squareBefore, -2*p.Eta*min(0, engine.Dot(m.Before, yx)),
			p.Eta*p.Eta*engine.Dot(yx, yx), squareBefore, p.Eta*p.Eta*p.R*p.R)
	}
	if !math.IsNaN(cos) {
		cosNow = formula("# = frac( # , # ) ≥ #", cos, align, math.Sqrt(square), p.MinCos(m.T))
	}
	why := func(key string) string { return "<p>" + r.say(key) + "</p>" }
	floor := "frac( " + minAlign + " , sqrt( " + maxSquare + " ) )"
	conclusion := why("why.cosFrom") + formula("T ≤ #", wholeBound(p.Bound()))
	if !form.start {
		floor += " = sqrt( t ) frac( ρ , R )"
		conclusion = why("why.cosEnd") + formula("T ≤ frac( R ² , ρ ² ) = "+boundText(p.Bound()))
	}
	return [3]string{
		why("why.align") +
			formula("w_f · w_t = w_f · w_t−1 + "+eta+"y w_f · x ≥ w_f · w_t−1 + "+eta+"ρ") + alignNow +
			why("why.sum") + formula("w_f · w_t ≥ "+minAlign+" = #", p.MinAlign(m.T)),
		why("why.square") +
			formula("‖ w_t ‖ ² = ‖ w_t−1 ‖ ² + 2 "+eta+"y w_t−1 · x + "+etaSquared+"‖ x ‖ ²") +
			formula("≤ ‖ w_t−1 ‖ ² + "+etaSquared+"R ²") + squareNow +
			why("why.sum") + formula("‖ w_t ‖ ² ≤ "+maxSquare+" = #", p.MaxSquare(m.T)),
		why("why.cos") + formula("cos θ = frac( w_f · w_t , ‖ w_t ‖ ) ≥ "+floor) + cosNow + conclusion,
	}
}

// formula turns tokens with spaces between them into MathML. Each # takes the next number.
func formula(source string, numbers ...float64) string {
	tokens := strings.Fields(source)
	var row func() string
	row = func() string {
		var items []string
		for len(tokens) > 0 {
			token := tokens[0]
			tokens = tokens[1:]
			switch token {
			case ",", ")":
				return "<mrow>" + strings.Join(items, "") + "</mrow>"
			case "frac(":
				items = append(items, "<mfrac>"+row()+row()+"</mfrac>")
			case "sqrt(":
				items = append(items, "<msqrt>"+row()+"</msqrt>")
			case "²":
				items[len(items)-1] = "<msup>" + items[len(items)-1] + "<mn>2</mn></msup>"
			case "#":
				items, numbers = append(items, "<mn>"+words.Number(numbers[0])+"</mn>"), numbers[1:]
			default:
				items = append(items, atom(token))
			}
		}
		return strings.Join(items, "")
	}
	return `<math display="block">` + row() + "</math>"
}

func atom(token string) string {
	base, sub, lowered := strings.Cut(token, "_")
	if lowered {
		if sub == "t−1" {
			return "<msub>" + atom(base) + "<mrow><mi>t</mi><mo>−</mo><mn>1</mn></mrow></msub>"
		}
		return "<msub>" + atom(base) + atom(sub) + "</msub>"
	}
	switch {
	case token == "‖" || token == "·":
		return `<mo stretchy="false" lspace="0.05em" rspace="0.05em">` + token + "</mo>"
	case token == "cos":
		return `<mo lspace="0" rspace="0.17em">cos</mo>`
	case strings.Contains("=+−≥≤", token):
		return "<mo>" + token + "</mo>"
	case '0' <= token[0] && token[0] <= '9':
		return "<mn>" + token + "</mn>"
	}
	return "<mi>" + token + "</mi>"
}
