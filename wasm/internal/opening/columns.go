package opening

import (
	"slices"
	"strconv"
	"strings"

	"plaviz/engine/table"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/typed"
)

// ColumnList writes ascending columns as a list such as "2, 5-9". It counts all but the label's, from 1,
// so that a LIBSVM file's numbers are its own indices.
func ColumnList(choice table.Choice) string {
	var runs []string
	numbers := slices.Clone(choice.Features)
	for i, column := range numbers {
		if column < choice.Label || choice.Label < 0 {
			numbers[i]++
		}
	}
	for i := 0; i < len(numbers); i++ {
		run := strconv.Itoa(numbers[i])
		first := i
		for i+1 < len(numbers) && numbers[i+1] == numbers[i]+1 {
			i++
		}
		if i > first {
			run += "-" + strconv.Itoa(numbers[i])
		}
		runs = append(runs, run)
	}
	return strings.Join(runs, ", ")
}

// parseColumns reads what [ColumnList] writes, for a table of so many columns.
func parseColumns(text string, columns, label int) ([]int, error) {
	if label < 0 { // it is still to come, after the others
		label = columns
		columns++
	}
	chosen := make([]bool, columns)
	for part := range strings.FieldsSeq(strings.ReplaceAll(typed.ASCII(text), ",", " ")) {
		first, last, isRange := strings.Cut(part, "-")
		if !isRange {
			last = first
		}
		from, _ := strconv.Atoi(first)
		to, _ := strconv.Atoi(last)
		if from < 1 || to < from || to >= columns {
			return nil, refusal.New("column-list", columns-1)
		}
		for i := from; i <= to; i++ {
			chosen[i] = true
		}
	}
	var features []int
	for number, yes := range chosen {
		if yes && number <= label {
			features = append(features, number-1)
		} else if yes {
			features = append(features, number)
		}
	}
	return features, nil
}
