package netplay

import (
	"errors"
	"fmt"
	"slices"
)

// maxAssets keeps a hello under MaxMessageBytes.
const maxAssets = 64

func gameWithNumbers(game *Game, name string, numbers []float32) (*Game, error) {
	tape := &tapeWriter{newBuffer()}
	for _, number := range numbers {
		tape.Number("", float64(number)+0)
	}
	sum := checksum(tape.out.from(0))
	return gameWith(game, &Asset{Name: name, Numbers: numbers, Checksum: sum})
}

// gameWithModel goes by the file, since the two kits' loaders make trees that differ in ways that do not count.
func gameWithModel(game *Game, name string, file []byte, model any) (*Game, error) {
	sum := checksum(file)
	return gameWith(game, &Asset{Name: name, File: file, Model: model, Checksum: sum})
}

func gameWith(game *Game, asset *Asset) (*Game, error) {
	count := len(game.Assets)
	switch {
	case findAsset(game, asset.Name) != nil:
		return nil, errors.New("the game has an asset or a model named " + asset.Name + " already")
	case count == maxAssets:
		return nil, errors.New(fmt.Sprintf("a game has at most %d assets and models", maxAssets))
	}
	with := &Game{ID: game.ID, Seats: game.Seats, Inputs: game.Inputs, Make: game.Make, Assets: make([]*Asset, count+1)}
	copy(with.Assets, game.Assets)
	with.Assets[count] = asset
	return with, nil
}

func findAsset(game *Game, name string) *Asset {
	for _, asset := range game.Assets {
		if asset.Name == name {
			return asset
		}
	}
	return nil
}

func textChecksum(text string) int {
	out := newBuffer()
	out.addText(text)
	return checksum(out.from(0))
}

func addAssets(out *byteBuffer, game *Game) {
	out.addU8(len(game.Assets))
	for _, asset := range game.Assets {
		name := textChecksum(asset.Name)
		out.addI32(name)
		out.addI32(asset.Checksum)
	}
}

// checkAssets names the first that the other side lacks or has another of. Their order does not count.
func (r *reader) checkAssets(game *Game, whose string) error {
	count := r.u8()
	names, sums := make([]int, count), make([]int, count)
	for i := range count {
		name := r.i32()
		sum := r.i32()
		names[i], sums[i] = name, sum
	}
	if r.isBad {
		return errors.New(whose + " gives no versions")
	}
	for _, asset := range game.Assets {
		kind, other := "asset ", "other numbers"
		if len(asset.File) > 0 {
			kind, other = "model ", "another file"
		}
		name := textChecksum(asset.Name)
		if at := slices.Index(names, name); at < 0 {
			return errors.New(whose + " lacks the " + kind + asset.Name)
		} else if sums[at] != asset.Checksum {
			return errors.New(whose + " has " + other + " for the " + kind + asset.Name)
		}
	}
	if count > len(game.Assets) {
		return errors.New(whose + " has an asset or a model too many")
	}
	return nil
}
