package python

import (
	"fmt"
	"slices"
	"strconv"

	"plaviz/engine"
)

// modulus is that of Park and Miller's generator, which the program draws with.
const modulus = 1<<31 - 1

// biasNames has the variable that holds the bias, unless that is w[0].
var biasNames = map[engine.Bias]string{engine.BiasLast: "b", engine.Threshold: "threshold"}

func (p *writer) isRandom() bool     { return p.s.Order == engine.Random || p.s.Order == engine.Shuffled }
func (p *writer) countsPasses() bool { return p.s.Passes > 0 && p.run.HasPasses() }
func (p *writer) hasPatience() bool  { return p.s.Patience > 0 && p.s.Order == engine.Random }
func (p *writer) hasPicks() bool     { return len(p.s.Picks) > 0 }

func (p *writer) startsAtZero() bool {
	return !slices.ContainsFunc(p.run.Weights(0), func(v float64) bool { return v != 0 })
}

// hasLimit reports whether the program needs the limit: one that was set, or one without which it might never end.
func (p *writer) hasLimit() bool {
	mayStayAtAPoint := p.s.Repeat && p.countsPasses()
	return p.s.Limit > 0 || p.run.Limit() < engine.MaxLimit || mayStayAtAPoint
}

// timesX0 returns the factor that a bias of its own has in the score and in a correction, or "" if that is 1.
func (p *writer) timesX0() string {
	if p.s.X0 == 1 {
		return ""
	}
	return " * x0"
}

// writeStart sets the constants, and the weights at t = 0.
func (p *writer) writeStart() {
	p.line("eta = %s", literal(p.s.Eta))
	if p.hasLimit() {
		p.line("limit = %d%s", p.run.Limit(), p.remark("python.limit"))
	}
	if p.hasPicks() {
		p.comment("python.picks")
		p.list("picks", each(p.s.Picks, strconv.Itoa))
	}
	if p.isRandom() {
		p.line("seed = %d", max(p.s.Seed%modulus, 1))
	}
	if p.s.Start.LeastSquares {
		p.comment("python.leastSquares")
	}
	w := p.s.Written(p.run.Weights(0))
	if bias := biasNames[p.s.Bias]; bias != "" {
		if p.s.X0 != 1 {
			p.line("x0 = %s", literal(p.s.X0))
		}
		p.line("%s = %s", bias, p.weight(w[len(w)-1]))
		w = w[:len(w)-1]
	}
	if p.startsAtZero() {
		p.line("w = [%s] * %d", p.weight(0), len(w))
	} else {
		p.list("w", each(w, p.weight))
	}
	p.line("")
}

func (p *writer) writeFunctions() {
	p.block("def score(x)", p.writeScore)
	p.line("")
	if p.s.Zero != engine.ZeroMistake {
		above := map[engine.Zero]string{engine.ZeroNegative: ">", engine.ZeroPositive: ">="}[p.s.Zero]
		p.short("def output(x)", fmt.Sprintf("return 1 if score(x) %s 0 else %v", above, p.s.Target(-1)))
		p.line("")
	}
	if p.s.Pocket || p.s.Order == engine.Random && !p.hasPatience() {
		p.short("def mistakes()", "return [i for i, (x, y) in enumerate(points) if "+p.isWrong()+"]")
		p.line("")
	}
	if p.isRandom() {
		p.block("def draw(n)", func() {
			p.comment("python.draw")
			p.line("global seed")
			p.line("seed = seed * 48271 %% %d", modulus)
			p.line("return seed %% n")
		})
		p.line("")
	}
}

// writeScore begins the sum with the bias in every notation, as the engine does.
// It does not call sum, which rounds in another way from Python 3.12 on.
func (p *writer) writeScore() {
	switch p.s.Bias {
	case engine.BiasLast:
		p.line("total = b%s", p.timesX0())
	case engine.Threshold:
		p.line("total = -threshold")
	default:
		p.line("total = 0")
	}
	p.short("for j in range(len(w))", "total += w[j] * x[j]")
	if p.rounding.scorePlaces > 0 {
		p.line("return round(total, %d)%s", p.rounding.scorePlaces, p.remark("python.round"))
	} else {
		p.line("return total")
	}
}

// isWrong returns the condition that (x, y) is a mistake.
func (p *writer) isWrong() string {
	if p.s.Zero == engine.ZeroMistake {
		return "y * score(x) <= 0"
	}
	return "output(x) != y"
}

func (p *writer) writeLoop() {
	if p.s.Pocket {
		p.writeIntoPocket()
	}
	p.line("t = 0%s", p.remark("python.t"))
	if !p.startsAtZero() {
		p.line(`print(f"t=0 %s")`, p.shown(""))
	}
	if p.s.Order == engine.Random {
		p.writeDraws()
	} else {
		p.writePasses()
	}
	if p.s.Pocket {
		p.line(`print(f"pocket: mistakes={fewest} %s")`, p.shown("pocket_"))
	}
}

// andBelowLimit adds the limit, if there is one, to a condition.
func (p *writer) andBelowLimit(condition string) string {
	if p.hasLimit() {
		return condition + " and t < limit"
	}
	return condition
}

// writeDraws corrects any mistake, each as likely. With patience it tries any point, until too many in a row are right.
func (p *writer) writeDraws() {
	head, drawn := "while mistakes()", "wrong[draw(len(wrong))]"
	if p.hasPatience() {
		p.line("streak = 0%s", p.remark("python.streak"))
		head, drawn = fmt.Sprint("while streak < ", p.s.Patience), "draw(len(points))"
	}
	if p.hasPicks() {
		drawn = "picks[t] if t < len(picks) else " + drawn
	}
	p.block(p.andBelowLimit(head), func() {
		if p.hasPatience() {
			p.line("streak += 1")
		} else {
			p.line("wrong = mistakes()")
		}
		p.line("i = %s", drawn)
		p.line("x, y = points[i]")
		switch {
		case p.hasPatience():
			p.writeVisit("streak = 0")
		case p.s.Repeat:
			p.writeVisit("")
		default:
			p.writeCorrection()
		}
	})
}

// writePasses goes through the points until a pass corrects none.
func (p *writer) writePasses() {
	visits := "for i, (x, y) in enumerate(points)"
	if p.s.Order == engine.Shuffled {
		p.line("order = sorted(enumerate(points), key=lambda _: draw(10**9))%s", p.remark("python.shuffle"))
		visits = "for i, (x, y) in order"
	}
	pass := func() {
		p.line("done = True%s", p.remark("python.done"))
		p.block(visits, func() {
			p.writeVisit("done = False")
			if p.s.Order == engine.First {
				p.short("if not done", "break"+p.remark("python.first"))
			}
		})
	}
	if !p.countsPasses() {
		p.line("done = False")
		p.block("while not done", pass)
		return
	}
	p.block(fmt.Sprintf("for _ in range(%d)", p.s.Passes), func() {
		pass()
		p.short("if done", "break")
	})
}

// writeVisit corrects point i if it is a mistake, or with Repeat as long as it is one. Each correction ends in the statement after, if any.
func (p *writer) writeVisit(after string) {
	head := "if "
	if p.s.Repeat {
		head = "while "
	}
	if p.hasPicks() {
		head += "(t >= len(picks) or i == picks[t]) and "
	}
	p.block(p.andBelowLimit(head+p.isWrong()), func() {
		p.writeCorrection()
		if after != "" {
			p.line("%s", after)
		}
	})
}

// writeCorrection corrects the weights for the mistake (x, y), and prints them.
func (p *writer) writeCorrection() {
	step, indices := "eta * y", "range(len(w))"
	if p.s.Update.HasOutputs() {
		p.line("error = y - output(x)")
		step = "eta * error"
	}
	switch {
	case p.s.FixedBias:
		p.comment("python.fixedBias")
		if p.s.Bias.InFront() {
			indices = "range(1, len(w))"
		}
	case p.s.Bias == engine.BiasLast:
		p.line("%s", change("b", "+", step+p.timesX0(), p.rounding.weightPlaces))
	case p.s.Bias == engine.Threshold: // it is −w0·x0
		p.line("%s", change("threshold", "-", step+p.timesX0()+p.timesX0(), p.rounding.scorePlaces))
	}
	p.short("for j in "+indices, change("w[j]", "+", step+" * x[j]", p.rounding.weightPlaces))
	p.line("t += 1")
	p.line(`print(f"t={t} point={i + 1} %s")`, p.shown(""))
	if p.s.Pocket {
		p.block("if len(mistakes()) < fewest", p.writeIntoPocket)
	}
}

// change returns the statement that adds an amount to a weight or subtracts it, and rounds it unless places is 0.
func change(weight, operator, amount string, places int) string {
	if places > 0 {
		return fmt.Sprintf("%s = round(%[1]s %s %s, %d)", weight, operator, amount, places)
	}
	return fmt.Sprintf("%s %s= %s", weight, operator, amount)
}

func (p *writer) writeIntoPocket() {
	p.line("fewest = len(mistakes())")
	p.line("pocket_w = list(w)")
	if bias := biasNames[p.s.Bias]; bias != "" {
		p.line("pocket_%s = %[1]s", bias)
	}
}

// shown returns the part of an f-string that prints the weights whose variables begin with the prefix.
func (p *writer) shown(prefix string) string {
	text := "w={" + prefix + "w}"
	if bias := biasNames[p.s.Bias]; bias != "" {
		text += " " + bias + "={" + prefix + bias + "}"
	}
	return text
}
