//go:build ignore

package netplay

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
)

// playInNode prints the tick and the tape at which the replay ended, or at which it went wrong.
const playInNode = `
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import initJolt from 'jolt-physics/wasm-compat';
const rules = pathToFileURL(process.argv[1]);
let { game } = await import(rules);
const { Playback, withAsset, withModel } = await import(new URL('jolt-net.js', rules));
const { Assets, Replay } = JSON.parse(readFileSync(0, 'utf8'));
async function newLoader() {
  const { GLTFLoader } = await import('three/addons/loaders/GLTFLoader.js');
  // Node.js has no images, and lacks this event.
  globalThis.ProgressEvent ??= Event;
  return new GLTFLoader().register((parser) => Object.assign(parser, { assignTexture: async () => null }) && { name: 'noImages' });
}
for (const { Name, Numbers, File } of Assets ?? []) {
  game = File ? await withModel(game, Name, Buffer.from(File, 'base64'), await newLoader()) : withAsset(game, Name, Numbers ?? []);
}
const playback = new Playback(await initJolt(), game, Buffer.from(Replay ?? '', 'base64'));
try {
  playback.seek(playback.ticks);
} catch (error) {
  if (!error.message.includes('do not give its hash')) throw error;
}
console.log(playback.match.tick, Buffer.from(playback.match.tape()).toString('hex'));
`

// CompareWithJS plays a replay in the JS kit. rulesJS is the path of rules.js, from where Node.js must find three
// and jolt-physics. If JS ever differs from Go, the error is a [*Desync], in which Ours is Go's value.
func CompareWithJS(ctx context.Context, game *Game, replay []byte, rulesJS string) error {
	rulesJS, err := filepath.Abs(rulesJS)
	if err != nil {
		return err
	}
	var assets []Asset
	for _, asset := range game.Assets {
		assets = append(assets, Asset{Name: asset.Name, Numbers: asset.Numbers, File: asset.File})
	}
	given, err := json.Marshal(map[string]any{"Assets": assets, "Replay": replay})
	if err != nil {
		return fmt.Errorf("cannot give the assets to Node.js: %w", err)
	}
	var stderr bytes.Buffer
	node := exec.CommandContext(ctx, "node", "--input-type=module", "--eval", playInNode, rulesJS)
	node.Dir, node.Stdin, node.Stderr = filepath.Dir(rulesJS), bytes.NewReader(given), &stderr
	out, err := node.Output()
	var tick int
	var tape []byte
	if err == nil {
		_, err = fmt.Sscanf(string(out), "%d %x", &tick, &tape)
	}
	if err != nil {
		return fmt.Errorf("cannot play the replay in Node.js: %w\n%s", err, &stderr)
	}
	playback, err := NewPlayback(game, replay)
	if err != nil {
		return err
	}
	defer playback.Match.Close()
	if err := playback.Seek(tick); err != nil {
		return err
	}
	if report := playback.Match.Compare(tape); report != nil {
		return report
	}
	if tick != playback.Ticks {
		return errors.New("the JS kit stopped before the end of the replay")
	}
	return nil
}
