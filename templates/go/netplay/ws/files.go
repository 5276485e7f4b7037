//go:build ignore

package ws

import (
	"crypto/rand"
	"io/fs"
	"net/http"
	"path"
	"strconv"
)

// Files serves a game's page from a folder of files, which may be embedded. A browser has to ask whether its copy is
// still good, since the server refuses a page with old rules.
func Files(files fs.FS, dir string) (http.Handler, error) {
	dir = path.Clean(dir)
	info, err := fs.Stat(files, dir)
	if err != nil {
		return nil, err
	}
	if files, err = fs.Sub(files, dir); err != nil {
		return nil, err
	}
	server, thisRun := http.FileServerFS(files), strconv.Quote(rand.Text())
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache")
		// Embedded files have no date, and change only with the program.
		if info.ModTime().IsZero() {
			w.Header().Set("ETag", thisRun)
		}
		server.ServeHTTP(w, r)
	}), nil
}
