// Package export writes a run, a lab's result and the plot for use elsewhere.
//
// [Run], [Lab], [Sweep] and [Answers] write CSV, [Still] and [GIF] make pictures, and [Frame] the HTML of an embed.
package export

import (
	"bufio"
	"io"
	"math"
	"strconv"

	"plaviz/engine/lab"
	"plaviz/wasm/internal/experiment"
	"plaviz/wasm/internal/job"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/refusal"
)

// wholeRun returns the state with a run of its own, worked out to the end or just past most steps.
func wholeRun(s app.State, most int, progress engine.Progress) (app.State, error) {
	if s.Player.Run == nil {
		return s, refusal.New("not-ready")
	}
	run, err := s.Player.NewRun(s.Doc, progress)
	if err == nil {
		err = run.Extend(most+1, func(float64) bool { return progress.Report(0) == nil })
	}
	s.Player.Run = run
	return s, err
}

// writeRow writes whole numbers without an exponent, and leaves the cell of a NaN empty.
func writeRow(out *bufio.Writer, values ...float64) {
	line := out.AvailableBuffer()
	for _, v := range values {
		if v == math.Trunc(v) && math.Abs(v) < 1<<53 {
			line = strconv.AppendInt(line, int64(v), 10)
		} else if !math.IsNaN(v) {
			line = strconv.AppendFloat(line, v, 'g', -1, 64)
		}
		line = append(line, ',')
	}
	line[len(line)-1] = '\n'
	out.Write(line)
}

// Run writes a row for every step of the run on screen: as many as a spreadsheet opens.
func Run(w io.Writer, s app.State, progress engine.Progress) error {
	width := s.Doc.Width()
	most := min(dataset.MaxRows, dataset.MaxValues/width)
	s, err := wholeRun(s, most, progress)
	if err != nil {
		return err
	}
	if s.Player.Run.Len() > most {
		return refusal.New("run-too-long", most)
	}
	out := bufio.NewWriter(w)
	out.WriteString("t,row,")
	for j := range width {
		out.WriteString("w" + strconv.Itoa(j) + ",")
	}
	out.WriteString("mistakes,theta_degrees\n")
	var values []float64
	for step := range s.Player.Run.Steps(0, s.Player.Run.Len()) {
		row, theta := math.NaN(), s.Player.Theta(step.W)*180/math.Pi
		if step.T > 0 {
			row = float64(s.Player.Run.Row(step.T) + 1)
		}
		values = append(values[:0], float64(step.T), row)
		values = append(values, step.W...)
		values = append(values, float64(step.Mistakes()), theta)
		writeRow(out, values...)
		if err := progress.Report(float64(step.T) / float64(s.Player.Run.Len()+1)); err != nil {
			return err
		}
	}
	return out.Flush()
}

// trialColumns returns the header of trials that list at most so many last weights.
func trialColumns(weights int) string {
	columns := "run,seed,corrections,halted,train_error,test_error,pocket_train_error,pocket_test_error,bound," +
		"average_test_error,start_train_error,start_test_error,test_errors_estimated,squared_length"
	for j := range weights {
		columns += ",w" + strconv.Itoa(j)
	}
	return columns + "\n"
}

// listedWeights returns how many last weights each of an experiment's trials lists.
func listedWeights(trials []lab.Trial) int {
	if len(trials) == 0 {
		return 0
	}
	return len(trials[0].Weights)
}

// Lab writes a row for every trial.
func Lab(w io.Writer, trials []lab.Trial, progress engine.Progress) error {
	out := bufio.NewWriter(w)
	weights := listedWeights(trials)
	out.WriteString(trialColumns(weights))
	if err := writeTrials(out, nil, trials, weights, progress); err != nil {
		return err
	}
	return out.Flush()
}

// Sweep is [Lab] with a first column for the value that was varied.
func Sweep(w io.Writer, sweep *experiment.Sweep, progress engine.Progress) error {
	out := bufio.NewWriter(w)
	weights := 0
	for _, stop := range sweep.Stops {
		weights = max(weights, listedWeights(stop.Trials))
	}
	out.WriteString(string(sweep.Varied) + "," + trialColumns(weights))
	stops := float64(len(sweep.Stops))
	for i, stop := range sweep.Stops {
		part := job.Part(progress, float64(i)/stops, float64(i+1)/stops)
		if err := writeTrials(out, []float64{stop.Value}, stop.Trials, weights, part); err != nil {
			return err
		}
	}
	return out.Flush()
}

// writeTrials begins each row with the same cells, and ends it with so many for weights, of which the last may be empty.
func writeTrials(out *bufio.Writer, first []float64, trials []lab.Trial, weights int, progress engine.Progress) error {
	for i, t := range trials {
		row := append(first,
			float64(i+1), float64(t.Seed), float64(t.Corrections), bit(t.Halted),
			t.TrainError, t.TestError, t.PocketTrainError, t.PocketTestError, t.Bound,
			t.AverageTestError, t.StartTrainError, t.StartTestError, bit(t.Estimated), t.SquaredLength,
		)
		row = append(row, t.Weights...)
		for range weights - len(t.Weights) {
			row = append(row, math.NaN())
		}
		writeRow(out, row...)
		if err := progress.Report(float64(i) / float64(len(trials))); err != nil {
			return err
		}
	}
	return nil
}

func bit(on bool) float64 {
	if on {
		return 1
	}
	return 0
}
