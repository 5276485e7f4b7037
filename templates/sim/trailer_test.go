package sim

import (
	"strings"
	"testing"
)

func TestASnapshotWithTooLongATrainIsRefused(t *testing.T) {
	config := DefaultTrailerConfig()
	r := &restoration{saved: &savedWorld{}, tunings: []*tuning{{trailer: &config}}}
	for i := range maxTrainLength + 1 {
		if err := r.checkActors(); err != nil {
			t.Fatalf("%d trailers: %v", i, err)
		}
		s := r.saved
		s.LastActorID++
		s.Actors = append(s.Actors, savedActor{Kind: actorKindTrailer, ID: i + 1, Tyres: make([]tyreState, 2), Trailer: &trailerState{}, Tractor: i})
		s.Joints = append(s.Joints, savedJoint{Kind: jointKindWheels, Actor: i})
	}
	if err := r.checkActors(); err == nil || !strings.Contains(err.Error(), "at most 32 trailers") {
		t.Errorf("one trailer too many gave %v", err)
	}
}
