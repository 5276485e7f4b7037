package joltinstall

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"
)

const condaPackage = "jolt-physics"

var errNoInstaller = errors.New(`found no way to install Jolt. Either:
  - put one of micromamba, mamba, conda or pixi on PATH (micromamba is a single file), or
  - set JOLT_PREFIX to a folder with include/Jolt and lib/libJolt of Jolt ` + Version + `, built as a shared
    library with CROSS_PLATFORM_DETERMINISTIC on, in the Distribution configuration
The JS kit needs neither`)

type installer struct{ name, path string }

func findInstaller() (installer, error) {
	for _, name := range []string{"micromamba", "mamba", "conda", "pixi"} {
		if path, err := exec.LookPath(name); err == nil {
			return installer{name, path}, nil
		}
	}
	return installer{}, errNoInstaller
}

// install puts Jolt somewhere in scratch, and returns where.
func (i installer) install(ctx context.Context, scratch string) (string, error) {
	if i.name == "pixi" {
		return i.installWithPixi(ctx, scratch)
	}
	prefix := filepath.Join(scratch, "env")
	return prefix, i.run(ctx, "create", "--yes", "--quiet", "--prefix", prefix,
		"--override-channels", "--channel", "conda-forge", condaPackage+"="+Version)
}

// installWithPixi goes through a workspace, as pixi cannot be given a prefix.
func (i installer) installWithPixi(ctx context.Context, scratch string) (string, error) {
	manifest := filepath.Join(scratch, "pixi.toml")
	text := fmt.Sprintf("[workspace]\nname = \"jolt\"\nchannels = [\"conda-forge\"]\nplatforms = [%q]\n\n[dependencies]\n%s = \"==%s\"\n",
		condaPlatforms[runtime.GOOS+"/"+runtime.GOARCH], condaPackage, Version)
	err := errors.Join(
		os.WriteFile(manifest, []byte(text), 0o666),
		os.Mkdir(filepath.Join(scratch, ".pixi"), 0o777),
		os.WriteFile(filepath.Join(scratch, ".pixi", "config.toml"), []byte("detached-environments = false\n"), 0o666),
	)
	if err != nil {
		return "", err
	}
	return filepath.Join(scratch, ".pixi", "envs", "default"), i.run(ctx, "install", "--manifest-path", manifest)
}

// condaPlatforms lists the builds that cgo can link. The one for Windows has MSVC's C++ ABI.
var condaPlatforms = map[string]string{
	"linux/amd64": "linux-64", "linux/arm64": "linux-aarch64", "darwin/amd64": "osx-64", "darwin/arm64": "osx-arm64",
}

func checkPlatform(goos, goarch string) error {
	if condaPlatforms[goos+"/"+goarch] == "" {
		return fmt.Errorf("conda-forge has no Jolt that Go can link on %s/%s; use Linux (WSL too) or macOS, on x86-64 or arm64. The JS kit needs no setup", goos, goarch)
	}
	return nil
}

// run shows the installer's output only when it fails.
func (i installer) run(ctx context.Context, args ...string) error {
	cmd := exec.CommandContext(ctx, i.path, args...)
	cmd.Env = append(os.Environ(), "CONDA_REGISTER_ENVS=false")
	cmd.WaitDelay = time.Second
	output, err := cmd.CombinedOutput()
	switch {
	case ctx.Err() != nil:
		return errors.New("interrupted; nothing was installed")
	case err != nil:
		return fmt.Errorf("%s failed (%w); nothing was installed\n%s", i.name, err, strings.TrimSpace(string(output)))
	}
	return nil
}
