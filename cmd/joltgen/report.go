package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/joltgen/joltgen/internal/report"
	"github.com/joltgen/joltgen/internal/scratch"
)

var reportCommand = command{
	name:    "report",
	summary: "measure a tuning beside the defaults, and write a page of plots",
	details: `Drives the standard manoeuvres without a window, prints their figures, and warns of a car that
tips, rocks, sits on its bump stops or rests at another height than restHeight. It needs Node.js.`,
	define: func(flags *flag.FlagSet) action {
		overlays := defineSpecFlag(flags)
		out := flags.String("out", "report.html", "write the page to `FILE`")
		strict := flags.Bool("strict", false, "exit with 1 when there is a warning")
		return func(ctx context.Context, call invocation) error {
			return writeReport(ctx, call, *overlays, *out, *strict)
		}
	},
}

func writeReport(ctx context.Context, call invocation, files overlayFiles, out string, strict bool) error {
	// This also keeps a slip of the hand from replacing the overlay.
	if ext := filepath.Ext(out); ext != ".html" && ext != ".htm" {
		return usageError(fmt.Sprintf("-out wants a file name that ends in .html, got %q", out))
	}
	overlays, err := files.read()
	if err != nil {
		return err
	}
	if err := checkWritable(out); err != nil {
		return cannotWrite(out, err)
	}
	measured, err := report.Run(ctx, overlays, call.stderr)
	if ctx.Err() != nil {
		return errors.New("interrupted, so no report was written")
	} else if err != nil {
		return err
	}
	var page bytes.Buffer
	if err := errors.Join(measured.WriteTable(call.stdout), measured.WritePage(&page)); err != nil {
		return err
	}
	if err := replaceFile(out, page.Bytes()); err != nil {
		return cannotWrite(out, err)
	}
	fmt.Fprintf(call.stdout, "\nwrote %s\n", out)
	if n := len(measured.Warnings()); strict && n > 0 {
		return fmt.Errorf("-strict allows no warning, and the tuning has %d", n)
	}
	return nil
}

// checkWritable finds a bad -out before the manoeuvres run. It creates no folder, as they may still fail.
func checkWritable(name string) error {
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		return errors.New("it is a folder")
	}
	if old, err := os.ReadFile(name); err == nil && len(old) > 0 && !report.IsPage(old) {
		return errors.New("it is a page that joltgen did not write")
	}
	dir := filepath.Dir(name)
	for dir != filepath.Dir(dir) {
		if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		dir = filepath.Dir(dir)
	}
	probe, err := scratch.Folder(dir)
	if err != nil {
		return err
	}
	return os.Remove(probe)
}

// cannotWrite names the page, and not the temporary file that the cause is about.
func cannotWrite(name string, err error) error {
	return fmt.Errorf("cannot write %s: %w; choose another file with -out", name, cmp.Or(errors.Unwrap(err), err))
}

// replaceFile leaves the old file whole when the new one cannot be written.
func replaceFile(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	temporary := scratch.Name(filepath.Dir(name))
	defer os.Remove(temporary)
	if err := os.WriteFile(temporary, data, 0o666); err != nil {
		return err
	}
	return os.Rename(temporary, name)
}
