package sim

import "testing"

func addToTable(table *bodyTable) *body {
	recipe := defaultBodyRecipe()
	b := &body{id: table.nextID(table.freeSlot(0)), recipe: &recipe}
	table.add(b)
	return b
}

func TestANewBodyTakesTheLowestFreeSlotUnderANewID(t *testing.T) {
	var table bodyTable
	var first []*body
	for slot := range 4 {
		first = append(first, addToTable(&table))
		wantEqual(t, "a first id", first[slot].id, slotLimit+slot)
	}
	table.remove(first[1])
	table.remove(first[2])
	wantEqual(t, "the count", table.count, 2)
	for _, id := range []int{2*slotLimit + 1, 2*slotLimit + 2, slotLimit + 4} {
		b := addToTable(&table)
		wantEqual(t, "a later id", b.id, id)
		wantEqual(t, "the body with that id", table.get(id), b)
	}
	for _, id := range []int{first[1].id, first[2].id, noBody, 0, slotLimit + 5} {
		wantEqual(t, "the body with an id that is old or unknown", table.get(id), nil)
	}
}

// A body that the game made directly on Jolt makes the kit look past a slot that seems free.
func TestASlotThatWasPassedOverIsOfferedAgain(t *testing.T) {
	var table bodyTable
	addToTable(&table)
	wantEqual(t, "the first offer", table.freeSlot(0), 1)
	wantEqual(t, "the second offer", table.freeSlot(2), 2)
	wantEqual(t, "the next body's first offer", table.freeSlot(0), 1)
}

func TestASlotUsesEverySequenceNumberBeforeAnIDComesBack(t *testing.T) {
	var table bodyTable
	seen := map[int]bool{}
	for range sequenceLimit {
		b := addToTable(&table)
		// Jolt keeps the top bit of an id for itself.
		wantEqual(t, "whether the id is new and fits", !seen[b.id] && b.id >= 0 && b.id <= maxInteger, true)
		seen[b.id] = true
		table.remove(b)
	}
	wantEqual(t, "the id after a full round", addToTable(&table).id, slotLimit)
	wantEqual(t, "the slots", len(table.slots), 1)
}
