package scenario

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/joltgen/joltgen/internal/scenario/protocol"
)

// Result is what one kit made of a plan.
type Result struct {
	Trace *Trace
	Saves protocol.Saves

	replays []replay
}

// replay is what followed when the snapshot of a stage was restored.
type replay struct {
	stage   int
	foreign bool
	trace   *Trace
}

// Replays is how many restored snapshots were followed and found to repeat the run.
func (r *Result) Replays() int { return len(r.replays) }

func (r *Result) checkReplays(plan *Plan) error {
	for _, again := range r.replays {
		source := "the world restored from its own snapshot"
		if again.foreign {
			source = "a world restored from the other kit's snapshot"
		}
		excuseStaleGauges(plan, r.Trace, r.Trace.Ends[again.stage]+1, again.trace)
		alignEarlyContacts(r.Trace, r.Trace.Ends[again.stage]+1, again.trace)
		first := r.Trace.slice(r.Trace.Ends[again.stage]+1, again.trace.Len())
		if err := Compare("the first run", first, source, again.trace); err != nil {
			return plan.stageError(again.stage, err)
		}
	}
	return nil
}

// gauges are the wheel readouts that a snapshot leaves out, since nothing follows from them.
var gauges = []string{"surface", "longSlip", "latSlip", "contactX", "contactY", "contactZ"}

// excuseStaleGauges copies gauges from the first run into a replay that starts at its row start,
// wherever the step did not refresh them: that takes an awake vehicle with the wheel on the ground,
// in a stage that has ground.
func excuseStaleGauges(plan *Plan, first *Trace, start int, again *Trace) {
	for column, name := range first.Columns {
		wheel := name[:strings.LastIndex(name, ".")+1]
		if !slices.Contains(gauges, name[len(wheel):]) {
			continue
		}
		asleep := slices.Index(first.Columns, wheel[:strings.Index(wheel, "wheel")]+"asleep")
		grounded := slices.Index(first.Columns, wheel+"grounded")
		for row := start; row < min(first.Len(), start+again.Len()); row++ {
			before, now := first.Row(row-1), first.Row(row)
			stage, _ := slices.BinarySearch(first.Ends, row)
			if now[stepColumn] == before[stepColumn] || plan.Script[stage].NoGround || before[asleep] != 0 || now[grounded] == 0 {
				again.Row(row - start)[column] = now[column]
			}
		}
	}
}

// alignEarlyContacts covers the actions between a snapshot and the next step. A restore has already read the
// contacts that the first run reads in that step, so the replay may show those, and no others.
func alignEarlyContacts(first *Trace, start int, again *Trace) {
	stepped := start
	for stepped < first.Len() && first.Row(stepped)[stepColumn] == first.Row(start - 1)[stepColumn] {
		stepped++
	}
	if stepped == first.Len() {
		return
	}
	for row := start; row < min(stepped, start+again.Len()); row++ {
		for column, name := range first.Columns {
			if strings.HasSuffix(name, ".grounded") && again.Row(row - start)[column] == first.Row(stepped)[column] {
				again.Row(row - start)[column] = first.Row(row)[column]
			}
		}
	}
}

func (p *Plan) stageError(stage int, err error) error {
	return fmt.Errorf("%s: %w", p.checks[stage].place, err)
}

// Kit plays plans: a [Process], or package runner's Kit.
type Kit interface {
	Play(protocol.Job) protocol.Answer
}

// Run plays a plan in one kit, and fails unless each restored snapshot repeats the run.
// Foreign is what another run of the plan saved, or nil.
func Run(plan *Plan, kit Kit, foreign protocol.Saves) (*Result, error) {
	answer := kit.Play(protocol.Job{Plan: &plan.Plan, Foreign: foreign})
	switch {
	case answer.Stage != nil:
		return nil, plan.stageError(*answer.Stage, errors.New(answer.Error))
	case answer.Error != "":
		return nil, errors.New(answer.Error)
	}
	result := &Result{Trace: &Trace{plan.Columns, answer.Values, answer.Ends}, Saves: answer.Saves}
	for _, r := range answer.Replays {
		result.replays = append(result.replays, replay{r.Stage, r.Foreign, &Trace{Columns: plan.Columns, Values: r.Values}})
	}
	return result, result.checkReplays(plan)
}

// RunBoth runs a plan in both kits and fails unless they agree in every bit. Each kit
// also restores what the other one saved, and must go on from there as the other did.
func RunBoth(plan *Plan, goKit, jsKit Kit) (inGo, inJS *Result, err error) {
	if inGo, err = Run(plan, goKit, nil); err != nil {
		return nil, nil, fmt.Errorf("in Go: %w", err)
	}
	if inJS, err = Run(plan, jsKit, inGo.Saves); err != nil {
		return nil, nil, fmt.Errorf("in JS: %w", err)
	}
	err = Compare("Go", inGo.Trace, "JS", inJS.Trace)
	if err == nil && len(inJS.Saves) > 0 {
		if inGo, err = Run(plan, goKit, inJS.Saves); err != nil {
			return nil, nil, fmt.Errorf("in Go: %w", err)
		}
		err = Compare("Go, restoring what JS saved,", inGo.Trace, "JS", inJS.Trace)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("the kits differ at %w", err)
	}
	return inGo, inJS, nil
}
