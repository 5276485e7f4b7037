package watch

import (
	"context"
	"errors"
	"os"
	"testing"
	"time"
)

func TestFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	saved := Files(ctx, []string{"other", "a"})
	write := func(name, text string) error { return os.WriteFile(name, []byte(text), 0o644) }
	past := time.Unix(1e9, 0)
	for _, step := range []struct {
		name string
		do   func() error
	}{
		{"create", func() error { return write("a", "1") }},
		{"write in place", func() error { return errors.Join(write("a", "2"), os.Chtimes("a", past, past)) }},
		{"replace, keeping size and time", func() error {
			return errors.Join(write("b", "3"), os.Chtimes("b", past, past), os.Rename("b", "a"))
		}},
		{"remove", func() error { return os.Remove("a") }},
	} {
		if err := step.do(); err != nil {
			t.Fatal(err)
		}
		select {
		case <-saved:
		case <-time.After(time.Minute):
			t.Fatalf("%s went unnoticed", step.name)
		}
	}
	time.Sleep(4 * interval)
	cancel()
	if _, open := <-saved; open {
		t.Error("got a save while nothing changed")
	}
}
