package scenario

import (
	"encoding/json"
	"errors"
	"maps"
	"math"

	"github.com/joltgen/joltgen/out/go/driving"
	"github.com/joltgen/joltgen/out/go/jolt"
)

// This file and js/run.js are twins.

// Options varies a run in ways that must not change its trace.
type Options struct {
	// Foreign is what the other kit saved in its run of the same plan.
	Foreign       Saves
	WorkerThreads int
}

type saves struct{ own, foreign Saves }

// Run plays a plan in the Go kit, then follows each snapshot again: restored into the same world
// and, if there is a foreign one, into a new world. A foreign trailer save replaces the run's own.
func Run(plan *Plan, options Options) (*Result, error) {
	result := &Result{Saves: Saves{}}
	inScene := func(use func(*scene) error) error {
		s, err := buildScene(plan, options.WorkerThreads)
		if err != nil {
			return err
		}
		return errors.Join(use(s), s.world.Close())
	}
	follow := func(s *scene, stage int, data []byte, foreign bool) error {
		if err := s.world.Restore(data); err != nil {
			return plan.stageError(stage, err)
		}
		trace, err := s.play(saves{maps.Clone(result.Saves), options.Foreign}, stage+1, plan.ReplaySteps)
		result.replays = append(result.replays, replay{stage, foreign, trace})
		return err
	}
	snapshots := plan.stagesOf("snapshot")
	err := inScene(func(s *scene) (err error) {
		result.Trace, err = s.play(saves{result.Saves, options.Foreign}, 0, math.MaxInt)
		for _, stage := range snapshots {
			if err == nil {
				err = follow(s, stage, result.Saves[stage], false)
			}
		}
		return err
	})
	for _, stage := range snapshots {
		if data := options.Foreign[stage]; err == nil && data != nil {
			err = inScene(func(s *scene) error { return follow(s, stage, data, true) })
		}
	}
	if err != nil {
		return nil, err
	}
	return result, result.checkReplays(plan)
}

func (s *scene) play(saved saves, first, stepsLeft int) (*Trace, error) {
	trace := &Trace{Columns: s.plan.Columns}
	var err error
	if first == 0 {
		if err = s.record(trace, false); err != nil {
			return nil, err
		}
	}
	for i := first; i < len(s.plan.Script) && stepsLeft > 0; i++ {
		stage := &s.plan.Script[i]
		if stage.Action != nil {
			if err = s.act(stage.Action, saved, i); err == nil {
				err = s.record(trace, false)
			}
		}
		for step := 0; step < stage.Steps && stepsLeft > 0 && err == nil; step++ {
			if err = s.step(stage, step); err == nil {
				err = s.record(trace, true)
			}
			stepsLeft--
			if err == nil && reached(stage.Until, trace.Row(trace.Len()-1)) {
				break
			}
		}
		if err != nil {
			return nil, s.plan.stageError(i, err)
		}
		trace.Ends = append(trace.Ends, trace.Len()-1)
	}
	return trace, nil
}

func (s *scene) act(a *action, saved saves, stage int) (err error) {
	car := s.cars[a.Vehicle]
	at := car.Pose().Position
	if a.At != nil {
		at = driving.Vec3(*a.At)
	}
	switch a.Kind {
	case "attach":
		_, err = s.hitch.Attach()
	case "detach":
		err = s.hitch.Detach()
	case "placeTrailer":
		err = s.hitch.Place(at.X, at.Z, a.Yaw, s.plan.Land.heightAt)
	case "saveTrailer":
		var save driving.TrailerSave
		if save, err = s.hitch.Save(); err == nil {
			saved.own[stage], err = json.Marshal(save)
		}
	case "restoreTrailer":
		text := saved.foreign[a.Save]
		if text == nil {
			text = saved.own[a.Save]
		}
		var save driving.TrailerSave
		if err = json.Unmarshal(text, &save); err == nil {
			err = s.hitch.Restore(save, s.plan.Land.heightAt)
		}
	case "flip":
		err = car.Flip()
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
	case "shiftOrigin":
		err = s.world.ShiftOrigin(at.X, at.Z)
	case "snapshot":
		saved.own[stage], err = s.world.AppendSnapshot(nil)
	}
	return err
}

func kick(car *driving.Vehicle, a *action) error {
	sum := func(v jolt.Vec3, p point) jolt.Vec3 {
		return jolt.Vec3{X: float32(float64(v.X) + p.X), Y: float32(float64(v.Y) + p.Y), Z: float32(float64(v.Z) + p.Z)}
	}
	state, err := car.Body().State()
	if err != nil {
		return err
	}
	return car.Body().SetLinearAndAngularVelocity(sum(state.LinearVelocity, a.Velocity), sum(state.AngularVelocity, a.Spin))
}
