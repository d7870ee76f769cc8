package formula

import "strconv"

// Python writes the formula as an expression of Python, with its operations in the same order.
// The features are in the list x, and functions keep their names.
func (f *Formula) Python() string {
	operand := func(g *Formula, least binding) string {
		if g.binding() < least {
			return "(" + g.Python() + ")"
		}
		return g.Python()
	}
	switch f.operation {
	case constant:
		return strconv.FormatFloat(f.number, 'g', -1, 64)
	case feature:
		return "x[" + strconv.Itoa(f.index) + "]"
	case add:
		return operand(f.left, asSum) + " + " + operand(f.right, asProduct)
	case subtract:
		return operand(f.left, asSum) + " - " + operand(f.right, asProduct)
	case multiply:
		return operand(f.left, asProduct) + " * " + operand(f.right, asPower)
	case divide:
		return operand(f.left, asProduct) + " / " + operand(f.right, asPower)
	case negate:
		return "-" + operand(f.left, asPower)
	case power:
		return operand(f.left, asOperand) + "**" + operand(f.right, asOperand)
	}
	return f.name + "(" + f.left.Python() + ")"
}
