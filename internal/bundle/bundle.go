// Package bundle builds a web page on a freshly generated JS kit, in memory and without Node.
package bundle

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"net/http"
	"path"
	"path/filepath"
	"strings"
	"time"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/joltgen/joltgen/gen"
)

// Page is a page's source. Its scripts import the kit as joltgen/world, joltgen/vehicle and joltgen/towing.
type Page struct {
	// Files holds index.html and the scripts. Whatever is not a script is served as it is.
	Files fs.FS
	// Entries names the scripts that the browser loads, workers too. Each keeps its name.
	Entries []string
	// Overlays are the kit's tuning.
	Overlays []gen.Overlay
	// NodeModules is the folder with three and jolt-physics; see package jsdeps.
	NodeModules string
}

// Site maps a path, without its leading slash, to what is served there.
type Site map[string][]byte

// Build generates the kit and bundles each entry. A bad overlay gives the errors of [gen.Generate].
func Build(page Page) (Site, error) {
	kit, err := gen.Generate(gen.Options{Overlays: page.Overlays, JS: true})
	if err != nil {
		return nil, err
	}
	modules, err := filepath.Abs(page.NodeModules)
	if err == nil {
		// esbuild names its output by the real path.
		modules, err = filepath.EvalSymlinks(modules)
	}
	if err != nil {
		return nil, err
	}
	options := api.BuildOptions{
		Bundle: true, Format: api.FormatESModule, Target: api.ES2022,
		AbsWorkingDir: modules, Outdir: filepath.Join(modules, "site"), TsconfigRaw: "{}",
		// jolt-physics imports these only when it runs under Node.
		External: []string{"module", "fs", "path", "url", "node:*"},
		Plugins:  []api.Plugin{sources(page.Files, kit, modules)},
	}
	for _, entry := range page.Entries {
		options.EntryPointsAdvanced = append(options.EntryPointsAdvanced, api.EntryPoint{InputPath: entry, OutputPath: strings.TrimSuffix(entry, ".js")})
	}
	result := api.Build(options)
	if len(result.Errors) > 0 {
		messages := api.FormatMessages(result.Errors, api.FormatMessagesOptions{Kind: api.ErrorMessage})
		return nil, errors.New("cannot bundle the page:\n" + strings.TrimSpace(strings.Join(messages, "")))
	}
	site := Site{}
	for _, file := range result.OutputFiles {
		site[filepath.ToSlash(strings.TrimPrefix(file.Path, options.Outdir)[1:])] = file.Contents
	}
	return site, fs.WalkDir(page.Files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && path.Ext(name) != ".js" {
			site[name], err = fs.ReadFile(page.Files, name)
		}
		return err
	})
}

// sources serves the page and the kit from memory, and leaves npm packages to esbuild.
func sources(page fs.FS, kit gen.Files, modules string) api.Plugin {
	resolve := func(args api.OnResolveArgs) (api.OnResolveResult, error) {
		part, isKit := strings.CutPrefix(args.Path, "joltgen/")
		switch {
		case args.Kind == api.ResolveEntryPoint:
			return api.OnResolveResult{Namespace: "page", Path: path.Clean(args.Path)}, nil
		case args.Namespace == "page" && isKit:
			return api.OnResolveResult{Namespace: "kit", Path: "js/jolt-" + part + ".js"}, nil
		case args.Namespace == "page" && strings.HasPrefix(args.Path, "."):
			return api.OnResolveResult{Namespace: "page", Path: path.Join(path.Dir(args.Importer), args.Path)}, nil
		}
		return api.OnResolveResult{}, nil
	}
	loaded := func(text []byte, err error) (api.OnLoadResult, error) {
		contents := string(text)
		return api.OnLoadResult{Contents: &contents, ResolveDir: filepath.Dir(modules)}, err
	}
	return api.Plugin{Name: "joltgen", Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: ".*"}, resolve)
		build.OnLoad(api.OnLoadOptions{Filter: ".*", Namespace: "page"}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
			return loaded(fs.ReadFile(page, args.Path))
		})
		build.OnLoad(api.OnLoadOptions{Filter: ".*", Namespace: "kit"}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
			if kit[args.Path] == nil {
				return loaded(nil, errors.New("the kit's modules are joltgen/world, joltgen/vehicle and joltgen/towing"))
			}
			return loaded(kit[args.Path], nil)
		})
	}}
}

// policy has the browser itself refuse anything from the network.
const policy = "default-src 'self' data: blob:; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'"

// ServeHTTP serves index.html at the root, and each file at its name.
func (s Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	content, ok := s[name]
	if !ok {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Content-Security-Policy", policy)
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
}
