package engine

import (
	"strconv"
	"strings"
)

// These are the usual transforms. Each begins with x1 … xd. Where there would be more
// than MaxFormulas, the list stops just past that, and [ParseTransform] refuses it.

// CircleTerms adds x1² + … + xd², with which the boundary is a circle or a sphere.
func CircleTerms(dim int) []string {
	terms := PolynomialTerms(dim, 1)
	return append(terms, strings.Join(terms, "^2+")+"^2")
}

// ProductTerms adds the product of every two features. In the plane that is x1·x2, which solves XOR.
func ProductTerms(dim int) []string {
	terms := PolynomialTerms(dim, 1)
	for i := 0; i < dim && len(terms) <= MaxFormulas; i++ {
		for j := i + 1; j < dim && len(terms) <= MaxFormulas; j++ {
			terms = append(terms, terms[i]+"*"+terms[j])
		}
	}
	return terms
}

// PolynomialTerms returns all terms up to a degree, the lower degrees first: x1, x2, x1², x1·x2, x2², ….
func PolynomialTerms(dim, degree int) []string {
	var terms []string
	// extend lists the ways to multiply a term by so many factors from the features after xj.
	var extend func(term string, j, factors int)
	extend = func(term string, j, factors int) {
		if factors == 0 {
			terms = append(terms, strings.TrimPrefix(term, "*"))
			return
		}
		for j++; j <= dim; j++ {
			for power := factors; power > 0; power-- {
				if len(terms) > MaxFormulas {
					return
				}
				factor := "*x" + strconv.Itoa(j)
				if power > 1 {
					factor += "^" + strconv.Itoa(power)
				}
				extend(term+factor, j, factors-power)
			}
		}
	}
	for factors := 1; factors <= degree && len(terms) <= MaxFormulas; factors++ {
		extend("", 0, factors)
	}
	return terms
}
