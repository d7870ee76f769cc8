package export

import (
	"bufio"
	"io"

	"plaviz/engine"
	"plaviz/engine/lab"
	"plaviz/wasm/internal/experiment"
	"plaviz/wasm/internal/job"
)

const trialColumns = "run,seed,corrections,halted,train_error,test_error,pocket_train_error,pocket_test_error,bound," +
	"average_test_error,start_train_error,start_test_error,test_errors_estimated\n"

// Lab writes a row for every trial.
func Lab(w io.Writer, trials []lab.Trial, progress engine.Progress) error {
	out := bufio.NewWriter(w)
	out.WriteString(trialColumns)
	if err := writeTrials(out, nil, trials, progress); err != nil {
		return err
	}
	return out.Flush()
}

// Sweep is [Lab] with a first column for the value that was varied.
func Sweep(w io.Writer, sweep *experiment.Sweep, progress engine.Progress) error {
	out := bufio.NewWriter(w)
	out.WriteString(string(sweep.Varied) + "," + trialColumns)
	stops := float64(len(sweep.Stops))
	for i, stop := range sweep.Stops {
		part := job.Part(progress, float64(i)/stops, float64(i+1)/stops)
		if err := writeTrials(out, []float64{stop.Value}, stop.Trials, part); err != nil {
			return err
		}
	}
	return out.Flush()
}

// writeTrials begins each row with the same cells.
func writeTrials(out *bufio.Writer, first []float64, trials []lab.Trial, progress engine.Progress) error {
	for i, t := range trials {
		writeRow(out, append(first,
			float64(i+1), float64(t.Seed), float64(t.Corrections), bit(t.Halted),
			t.TrainError, t.TestError, t.PocketTrainError, t.PocketTestError, t.Bound,
			t.AverageTestError, t.StartTrainError, t.StartTestError, bit(t.Estimated),
		)...)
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
