// Package watch tells when files are saved.
//
// It polls by name rather than subscribing to events, so it also follows editors that
// replace a file, links, folders that come and go, and network and container mounts.
package watch

import (
	"context"
	"os"
	"slices"
	"time"
)

const interval = 50 * time.Millisecond

// Files returns a channel that receives after any of the files changes, appears or
// disappears, once they have all been still for a moment. Saves that come while the
// receiver is busy count as one. The channel is closed when ctx ends.
//
// Call it before the first read of the files, and no save is missed.
func Files(ctx context.Context, names []string) <-chan struct{} {
	return Listed(ctx, func() []string { return names })
}

// Listed is Files for a list that changes, such as the files of a folder.
func Listed(ctx context.Context, names func() []string) <-chan struct{} {
	saved := make(chan struct{}, 1)
	last := stat(names())
	go func() {
		defer close(saved)
		ticker := time.NewTicker(interval)
		defer ticker.Stop()
		for changed := false; ; {
			select {
			case <-ctx.Done():
				return
			case <-ticker.C:
			}
			now := stat(names())
			still := slices.EqualFunc(last, now, same)
			if changed && still {
				select {
				case saved <- struct{}{}:
				default:
				}
			}
			last, changed = now, !still
		}
	}()
	return saved
}

// stat gives nil for a file that cannot be reached.
func stat(names []string) []os.FileInfo {
	infos := make([]os.FileInfo, len(names))
	for i, name := range names {
		infos[i], _ = os.Stat(name)
	}
	return infos
}

func same(a, b os.FileInfo) bool {
	if a == nil || b == nil {
		return a == b
	}
	return os.SameFile(a, b) && a.ModTime().Equal(b.ModTime()) && a.Size() == b.Size() && a.Mode() == b.Mode()
}
