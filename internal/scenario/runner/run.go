// Package runner plays plans in the Go kit, so it needs cgo.
package runner

import (
	"encoding/json"
	"errors"
	"io"
	"maps"
	"math"

	"github.com/joltgen/joltgen/internal/scenario/protocol"
	"github.com/joltgen/joltgen/out/go/driving"
	"github.com/joltgen/joltgen/out/go/jolt"
)

// This file and ../js/run.js are twins.

// Kit is the Go kit, in this process.
type Kit struct {
	// WorkerThreads must not change an answer.
	WorkerThreads int
}

// Serve answers each job that it reads, until there are no more.
func Serve(jobs io.Reader, answers io.Writer) error {
	for decoder := json.NewDecoder(jobs); decoder.More(); {
		var job protocol.Job
		if err := decoder.Decode(&job); err != nil {
			return err
		}
		if err := json.NewEncoder(answers).Encode(Kit{}.Play(job)); err != nil {
			return err
		}
	}
	return nil
}

type saves struct{ own, foreign protocol.Saves }

type stageError struct {
	error
	stage int
}

// Play plays a plan, then follows each snapshot again: restored into the same world and, if there
// is a foreign one, into a new world. A foreign trailer save replaces the run's own.
func (k Kit) Play(job protocol.Job) protocol.Answer {
	plan, answer := job.Plan, protocol.Answer{Saves: protocol.Saves{}}
	inScene := func(use func(*scene) error) error {
		s, err := buildScene(plan, k.WorkerThreads)
		if err != nil {
			return err
		}
		return errors.Join(use(s), s.world.Close())
	}
	follow := func(s *scene, stage int, data []byte, foreign bool) error {
		if err := s.world.Restore(data); err != nil {
			return stageError{err, stage}
		}
		t, err := s.play(saves{maps.Clone(answer.Saves), job.Foreign}, stage+1, plan.ReplaySteps)
		answer.Replays = append(answer.Replays, protocol.Replay{Stage: stage, Foreign: foreign, Values: t.values})
		return err
	}
	snapshots := plan.StagesOf("snapshot")
	err := inScene(func(s *scene) error {
		t, err := s.play(saves{answer.Saves, job.Foreign}, 0, math.MaxInt)
		answer.Values, answer.Ends = t.values, t.ends
		for _, stage := range snapshots {
			if err == nil {
				err = follow(s, stage, answer.Saves[stage], false)
			}
		}
		return err
	})
	for _, stage := range snapshots {
		if data := job.Foreign[stage]; err == nil && data != nil {
			err = inScene(func(s *scene) error { return follow(s, stage, data, true) })
		}
	}
	if inStage := new(stageError); errors.As(err, inStage) {
		return protocol.Answer{Error: err.Error(), Stage: &inStage.stage}
	} else if err != nil {
		return protocol.Answer{Error: err.Error()}
	}
	return answer
}

func (s *scene) play(saved saves, first, stepsLeft int) (t trace, err error) {
	if first == 0 {
		if err = s.record(&t, false); err != nil {
			return t, err
		}
	}
	for i := first; i < len(s.plan.Script) && stepsLeft > 0; i++ {
		stage := &s.plan.Script[i]
		if stage.Action != nil {
			if err = s.act(stage.Action, saved, i); err == nil {
				err = s.record(&t, false)
			}
		}
		for step := 0; step < stage.Steps && stepsLeft > 0 && err == nil; step++ {
			rowStart := len(t.values)
			if err = s.step(stage, step); err == nil {
				err = s.record(&t, true)
			}
			stepsLeft--
			if err == nil && protocol.Reached(stage.Until, t.values[rowStart:]) {
				break
			}
		}
		if err != nil {
			return t, stageError{err, i}
		}
		t.ends = append(t.ends, t.rows-1)
	}
	return t, nil
}

func (s *scene) act(a *protocol.Action, saved saves, stage int) (err error) {
	car := s.cars[a.Vehicle]
	at := car.Pose().Position
	if a.At != nil {
		at = driving.Vec3(*a.At)
	}
	switch a.Kind {
	case "attach":
		_, err = s.hitches[a.Trailer].Attach()
	case "detach":
		err = s.hitches[a.Trailer].Detach()
	case "placeTrailer":
		err = s.hitches[a.Trailer].Place(at.X, at.Z, a.Yaw, s.plan.Land.HeightAt)
	case "saveTrailer":
		var save driving.TrailerSave
		if save, err = s.hitches[a.Trailer].Save(); err == nil {
			saved.own[stage], err = json.Marshal(save)
		}
	case "restoreTrailer":
		text := saved.foreign[a.Save]
		if text == nil {
			text = saved.own[a.Save]
		}
		var save driving.TrailerSave
		if err = json.Unmarshal(text, &save); err == nil {
			err = s.hitches[a.Trailer].Restore(save, s.plan.Land.HeightAt)
		}
	case "flip":
		err = car.Flip()
	case "light", "full":
		err = car.SetDetail(driving.Detail(a.Kind))
	case "kick":
		err = kick(car, a)
	case "reset":
		err = car.Reset(driving.Spawn{X: at.X, Z: at.Z}, a.Yaw)
	case "teleport":
		err = car.Place(driving.Pose{Position: at, Rotation: driving.Quat(a.Rotation)})
	case "hold":
		err = car.Hold(a.Values[0])
	case "fitChassis":
		err = car.FitChassisBox(a.Values[0], a.Values[1], a.Values[2])
	case "retune":
		err = retune(car, a.Changes)
	case "shiftOrigin":
		err = s.world.ShiftOrigin(at.X, at.Z)
	case "snapshot":
		saved.own[stage], err = s.world.AppendSnapshot(nil)
	default:
		err = s.actOnGame(a)
	}
	return err
}

func retune(car *driving.Vehicle, changes json.RawMessage) error {
	config := car.Config()
	if err := json.Unmarshal(changes, &config); err != nil {
		return err
	}
	return car.Retune(config)
}

func kick(car *driving.Vehicle, a *protocol.Action) error {
	sum := func(v jolt.Vec3, p protocol.Point) jolt.Vec3 {
		return jolt.Vec3{X: float32(float64(v.X) + p.X), Y: float32(float64(v.Y) + p.Y), Z: float32(float64(v.Z) + p.Z)}
	}
	state, err := car.Body().State()
	if err != nil {
		return err
	}
	return car.Body().SetLinearAndAngularVelocity(sum(state.LinearVelocity, a.Velocity), sum(state.AngularVelocity, a.Spin))
}
