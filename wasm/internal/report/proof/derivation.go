package proof

import (
	"math"
	"strings"

	"plaviz/engine"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/words"
)

// derivations returns the three steps of the proof, with the present correction's numbers.
func derivations(s *sheet.Sheet) [3]string {
	now, p, f := s.Player.Now, s.Player.Proof, formOf(s)
	eta, etaSquared := f.rate, f.rateSquared
	minAlign := sheet.When(f.start, "w_f · w_0 + ") + times("t", eta, "ρ")
	maxSquare := sheet.When(f.start, "‖ w_0 ‖ ² + ") + times("t", etaSquared, "R ²")
	align, square, cos := s.Player.ProofValues(now.W)
	alignBefore, squareBefore, _ := s.Player.ProofValues(now.Before)
	var alignNow, squareNow, cosNow string
	if now.T > 0 {
		pack := s.Player.Support.Pack
		yx := pack(s.Player.Problem.YX(now.Row))
		alignNow = formula("# = # + # ≥ # + #", align, alignBefore, p.Eta*engine.Dot(pack(s.Player.WF()), yx), alignBefore, p.Eta*p.Rho)
		squareNow = formula("# = # − # + # ≤ # + #", square, squareBefore, -2*p.Eta*min(0, engine.Dot(pack(now.Before), yx)),
			p.Eta*p.Eta*engine.Dot(yx, yx), squareBefore, p.Eta*p.Eta*p.R*p.R)
	}
	if !math.IsNaN(cos) {
		cosNow = formula("# = frac( # , # ) ≥ #", cos, align, math.Sqrt(square), p.MinCos(now.T))
	}
	why := func(key string) string { return "<p>" + s.Say(key) + "</p>" }
	floor := "frac( " + minAlign + " , sqrt( " + maxSquare + " ) )"
	conclusion := why("why.cosFrom") + formula("T ≤ #", sheet.WholeBound(p.Bound()))
	if !f.start {
		floor += " = sqrt( t ) frac( ρ , R )"
		conclusion = why("why.cosEnd") + formula("T ≤ frac( R ² , ρ ² ) = "+sheet.BoundText(p.Bound()))
	}
	return [3]string{
		why("why.align") +
			formula("w_f · w_t = w_f · w_t−1 + "+eta+"y w_f · x ≥ w_f · w_t−1 + "+eta+"ρ") + alignNow +
			why("why.sum") + formula("w_f · w_t ≥ "+minAlign+" = #", p.MinAlign(now.T)),
		why("why.square") +
			formula("‖ w_t ‖ ² = ‖ w_t−1 ‖ ² + "+f.twiceRate+"y w_t−1 · x + "+etaSquared+"‖ x ‖ ²") +
			formula("≤ ‖ w_t−1 ‖ ² + "+etaSquared+"R ²") + squareNow +
			why("why.sum") + formula("‖ w_t ‖ ² ≤ "+maxSquare+" = #", p.MaxSquare(now.T)),
		why("why.cos") + formula("cos θ = frac( w_f · w_t , ‖ w_t ‖ ) ≥ "+floor) + cosNow + conclusion,
	}
}

// formula turns tokens with spaces between them into MathML. Each # takes the next number,
// ² squares what stands before it, and frac( a , b ) and sqrt( a ) nest.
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
				items = append(items, "<mn>"+words.Number(numbers[0])+"</mn>")
				numbers = numbers[1:]
			default:
				items = append(items, atom(token))
			}
		}
		return strings.Join(items, "")
	}
	return `<math display="block">` + row() + "</math>"
}

// atom returns the MathML of a name, a number or an operator. In a name, _ lowers what follows.
func atom(token string) string {
	base, sub, lowered := strings.Cut(token, "_")
	switch {
	case sub == "t−1":
		return "<msub>" + atom(base) + "<mrow><mi>t</mi><mo>−</mo><mn>1</mn></mrow></msub>"
	case lowered:
		return "<msub>" + atom(base) + atom(sub) + "</msub>"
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
