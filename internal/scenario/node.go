package scenario

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

// nodePatience ends a Node that is stuck. The longest plan that loads takes a small part of it.
const nodePatience = 15 * time.Minute

// Node runs plans in the JS kit, in one process.
type Node struct {
	cmd     *exec.Cmd
	jobs    io.WriteCloser
	answers *json.Decoder
}

// StartNode starts the JS runner of the checkout that holds the working directory.
func StartNode(stderr io.Writer) (*Node, error) {
	root, err := checkout()
	if err != nil {
		return nil, err
	}
	if _, err := os.Stat(filepath.Join(root, "node_modules", "jolt-physics")); err != nil {
		return nil, fmt.Errorf("the JS kit needs jolt-physics: run npm ci in %s", root)
	}
	cmd := exec.Command("node", filepath.Join(root, serveScript))
	cmd.Stderr = stderr
	jobs, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	answers, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, fmt.Errorf("the JS kit needs Node: %w", err)
	}
	return &Node{cmd, jobs, json.NewDecoder(answers)}, nil
}

const serveScript = "internal/scenario/js/serve.js"

func checkout() (string, error) {
	dir, err := os.Getwd()
	for ; err == nil; dir = filepath.Dir(dir) {
		if _, missing := os.Stat(filepath.Join(dir, serveScript)); missing == nil {
			return dir, nil
		}
		if dir == filepath.Dir(dir) {
			return "", errors.New("run this inside a checkout of joltgen")
		}
	}
	return "", err
}

// Close ends the process.
func (n *Node) Close() error { return errors.Join(n.jobs.Close(), n.cmd.Wait()) }

// Run is the package's Run, in the JS kit.
func (n *Node) Run(plan *Plan, foreign Saves) (*Result, error) {
	watchdog := time.AfterFunc(nodePatience, func() { _ = n.cmd.Process.Kill() })
	defer watchdog.Stop()
	var answer struct {
		Error   string
		Stage   *int
		Values  []byte
		Ends    []int
		Saves   Saves
		Replays []struct {
			Stage   int
			Foreign bool
			Values  []byte
		}
	}
	err := json.NewEncoder(n.jobs).Encode(map[string]any{"plan": plan, "foreign": foreign})
	if err == nil {
		err = n.answers.Decode(&answer)
	}
	switch {
	case err != nil:
		return nil, fmt.Errorf("no answer from Node: %w", err)
	case answer.Stage != nil:
		return nil, plan.stageError(*answer.Stage, errors.New(answer.Error))
	case answer.Error != "":
		return nil, errors.New(answer.Error)
	}
	result := &Result{Trace: &Trace{plan.Columns, floats(answer.Values), answer.Ends}, Saves: answer.Saves}
	for _, r := range answer.Replays {
		result.replays = append(result.replays, replay{r.Stage, r.Foreign, &Trace{Columns: plan.Columns, Values: floats(r.Values)}})
	}
	return result, result.checkReplays(plan)
}

func floats(data []byte) []float64 {
	values := make([]float64, len(data)/8)
	for i := range values {
		values[i] = math.Float64frombits(binary.LittleEndian.Uint64(data[8*i:]))
	}
	return values
}
