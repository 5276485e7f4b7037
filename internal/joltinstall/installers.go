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
		condaPlatform(), condaPackage, Version)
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

func condaPlatform() string {
	switch platform := runtime.GOOS + "-" + runtime.GOARCH; platform {
	case "linux-arm64":
		return "linux-aarch64"
	default:
		return strings.NewReplacer("darwin", "osx", "windows", "win", "amd64", "64").Replace(platform)
	}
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
