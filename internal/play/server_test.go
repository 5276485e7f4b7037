package play

import (
	"bufio"
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/joltgen/joltgen/gen"
)

func newServer(t *testing.T, text string) *Server {
	t.Helper()
	server, err := NewServer(http.NotFoundHandler(), overlay(text))
	if err != nil {
		t.Fatal(err)
	}
	return server
}

func post(server *Server, edits string) (answer edited, status int) {
	got := httptest.NewRecorder()
	server.ServeHTTP(got, httptest.NewRequest(http.MethodPost, "/api/edits", strings.NewReader(edits)))
	_ = json.Unmarshal(got.Body.Bytes(), &answer)
	return answer, got.Code
}

func massOf(tuning *gen.Tuning) string {
	var options struct{ Mass json.RawMessage }
	_ = json.Unmarshal(tuning.Table("vehicle").Options, &options)
	return string(options.Mass)
}

func TestEditsLieOverTheFilesAndAreNotKept(t *testing.T) {
	server := newServer(t, "vehicle: {mass: 1400, comDrop: 0.3}")
	answer, _ := post(server, `{"vehicle": {"mass": 900}}`)
	if want := "vehicle:\n  comDrop: 0.3\n  mass: 900\n"; answer.Overlay != want || massOf(answer.Tuning) != "900" {
		t.Errorf("got %q, want %q", answer.Overlay, want)
	}
	if answer, _ = post(server, "{}"); massOf(answer.Tuning) != "1400" {
		t.Errorf("the next page has a mass of %s, want the file's", massOf(answer.Tuning))
	}
}

// The panel sends what was typed as a string.
func TestTypedTextIsReadAsInAnOverlay(t *testing.T) {
	server := newServer(t, "{}")
	for typed, want := range map[string]string{
		"1400kg": "mass: 1400\n", "1.4t": "mass: 1400\n", "1,400 kg": "mass: 1400\n", "3000 lb": "mass: 1360.77711\n",
		"1.400 kg": "write 1400, or 1.4000", "0x500": "want a finite decimal number", "abc": `vehicle.mass is "abc", want a finite decimal number`,
	} {
		if answer, _ := post(server, `{"vehicle": {"mass": "`+typed+`"}}`); !strings.Contains(answer.Overlay+answer.Problem, want) {
			t.Errorf("%s gave %q and the problem %q, want %q", typed, answer.Overlay, answer.Problem, want)
		}
	}
}

func TestBadEditsAreExplained(t *testing.T) {
	server := newServer(t, "{}")
	for edits, want := range map[string]string{`{"vehicle": {"mass": -1}}`: "vehicle.mass", `{"vehicle": {"minRPM": 7000}}`: "maxRPM", `{"veh`: "panel:"} {
		if answer, _ := post(server, edits); answer.Tuning != nil || !strings.Contains(answer.Problem, want) {
			t.Errorf("%s gave the problem %q, want a mention of %s", edits, answer.Problem, want)
		}
	}
	if _, status := post(server, strings.Repeat(" ", maxEditBytes+1)); status != http.StatusBadRequest {
		t.Errorf("oversized edits gave status %d", status)
	}
}

func TestPagesHearOfEachSaveAndKeepTheLastGoodTuning(t *testing.T) {
	server := newServer(t, "vehicle: {mass: 1400}")
	web := httptest.NewServer(server)
	defer web.Close()
	response, err := web.Client().Get(web.URL + "/api/saved")
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	events := bufio.NewReader(response.Body)
	expect := func(mass, problem string) {
		t.Helper()
		var state saved
		line, _ := events.ReadString('\n')
		_, _ = events.ReadString('\n')
		if err := json.Unmarshal([]byte(strings.TrimPrefix(line, "data: ")), &state); err != nil {
			t.Fatal(err)
		}
		if massOf(state.Tuning) != mass || !strings.HasPrefix(state.Problem, problem) || (state.Problem == "") != (problem == "") {
			t.Errorf("got mass %s and problem %q, want %s and %q", massOf(state.Tuning), state.Problem, mass, problem)
		}
		if answer, _ := post(server, "{}"); massOf(answer.Tuning) != mass {
			t.Errorf("edits apply to a mass of %s, want %s", massOf(answer.Tuning), mass)
		}
	}
	expect("1400", "")
	for _, save := range []struct {
		text          string
		readErr       error
		mass, problem string
	}{
		{"vehicle: {mass: 1500}", nil, "1500", ""},
		{"vehicle: {mas: 1600}", nil, "1500", "my.yaml:1:11: unknown"},
		{"", errors.New("it is gone"), "1500", "it is gone"},
		{"vehicle: {mass: 1700}", nil, "1700", ""},
	} {
		err := server.Reload(func() ([]gen.Overlay, error) { return overlay(save.text), save.readErr })
		if (err != nil) != (save.problem != "") {
			t.Errorf("saving %q gave %v", save.text, err)
		}
		expect(save.mass, save.problem)
	}
}
