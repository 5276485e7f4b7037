// Package play serves the page in its folder scene, and answers its tuning panel.
//
// The panel's edits are one more overlay. So the generator alone checks ranges and converts
// units, and the car on screen has the very numbers that a generated kit would have.
package play

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"sync"

	"github.com/joltgen/joltgen/gen"
	"github.com/joltgen/joltgen/internal/bundle"
	"github.com/joltgen/joltgen/internal/play/scene"
)

const maxEditBytes = 1 << 20

// Server is an http.Handler. It reads and writes no files, and keeps nothing of a page's edits.
type Server struct {
	http.Handler
	builtIn *gen.Tuning

	mu    sync.Mutex
	saved saved
	// replaced is closed when saved changes.
	replaced chan struct{}
}

// saved is what the overlay files say. Problem is set while they are bad, and the rest is then the last good state.
type saved struct {
	overlays []gen.Overlay
	Files    []string    `json:"files"`
	Tuning   *gen.Tuning `json:"tuning"`
	Problem  string      `json:"problem"`
}

// Bundle builds the scene on a kit with these overlays.
func Bundle(overlays []gen.Overlay, nodeModules string) (bundle.Site, error) {
	entries := []string{"main.js", "scenery/terrain-worker.js"}
	return bundle.Build(bundle.Page{Files: scene.FS, Entries: entries, Overlays: overlays, NodeModules: nodeModules})
}

// NewServer serves site, with the tuning of the overlays.
func NewServer(site http.Handler, overlays []gen.Overlay) (*Server, error) {
	builtIn, err := gen.Describe(nil)
	if err != nil {
		return nil, err
	}
	mux := http.NewServeMux()
	s := &Server{Handler: mux, builtIn: builtIn, replaced: make(chan struct{})}
	mux.Handle("GET /", site)
	mux.HandleFunc("GET /api/saved", s.streamSaved)
	mux.HandleFunc("POST /api/edits", s.applyEdits)
	return s, s.Reload(func() ([]gen.Overlay, error) { return overlays, nil })
}

// Reload tells every page of new overlays. After an error, they show it and keep the last good tuning.
func (s *Server) Reload(read func() ([]gen.Overlay, error)) error {
	var tuning *gen.Tuning
	overlays, err := read()
	if err == nil {
		tuning, err = describe(overlays)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if err != nil {
		s.saved.Problem = err.Error()
	} else {
		s.saved = saved{overlays: overlays, Files: []string{}, Tuning: tuning}
		for _, overlay := range overlays {
			s.saved.Files = append(s.saved.Files, overlay.Name)
		}
	}
	close(s.replaced)
	s.replaced = make(chan struct{})
	return err
}

func (s *Server) current() (saved, <-chan struct{}) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.saved, s.replaced
}

func describe(overlays []gen.Overlay) (*gen.Tuning, error) {
	tuning, err := gen.Describe(overlays)
	if err == nil {
		tuning.Records = nil // The panel has no use for them.
	}
	return tuning, err
}

// streamSaved sends a server-sent event now, and after every Reload.
func (s *Server) streamSaved(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("Cache-Control", "no-store")
	for {
		state, replaced := s.current()
		text, err := json.Marshal(state)
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		fmt.Fprintf(w, "data: %s\n\n", text)
		if http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-r.Context().Done():
			return
		case <-replaced:
		}
	}
}

// edited answers a page's edits with the tuning that they give and its export, or else with why not.
// A refusal is part of ordinary tuning, and an error status would be logged in the browser's console.
type edited struct {
	Tuning  *gen.Tuning `json:"tuning,omitempty"`
	Overlay string      `json:"overlay,omitempty"`
	Problem string      `json:"problem,omitempty"`
}

func (s *Server) applyEdits(w http.ResponseWriter, r *http.Request) {
	var edits bytes.Buffer
	if _, err := io.Copy(&edits, http.MaxBytesReader(w, r.Body, maxEditBytes)); err != nil {
		http.Error(w, "cannot read the edits: "+err.Error(), http.StatusBadRequest)
		return
	}
	state, _ := s.current()
	var answer edited
	tuning, err := describe(slices.Concat(state.overlays, []gen.Overlay{{Name: "panel", Data: edits.Bytes()}}))
	if err != nil {
		answer.Problem = err.Error()
	} else {
		answer.Tuning, answer.Overlay = tuning, tuning.Export(s.builtIn)
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(answer) // It fails only when the page has gone.
}
