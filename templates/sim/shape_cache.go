package sim

// shapeCache holds a reference to each of the shapes that were used last.
type shapeCache struct {
	limit   int
	entries map[string]*cacheEntry
	// ends joins the two ends of a ring of entries. The oldest comes after it, and the newest before it.
	ends *cacheEntry
}

type cacheEntry struct {
	key          string
	shape        *shape
	older, newer *cacheEntry
}

func (c *shapeCache) start(limit int) {
	c.limit = limit
	c.entries = map[string]*cacheEntry{}
	c.ends = &cacheEntry{}
	c.ends.older = c.ends
	c.ends.newer = c.ends
}

// put takes over the caller's reference.
func (c *shapeCache) put(key string, s *shape) {
	entry := &cacheEntry{key, s, c.ends.older, c.ends}
	entry.older.newer = entry
	c.ends.older = entry
	c.entries[key] = entry
}

// take removes a key's shape and hands its reference to the caller, or gives nil.
func (c *shapeCache) take(key string) *shape {
	entry := c.entries[key]
	if entry == nil {
		return nil
	}
	entry.older.newer = entry.newer
	entry.newer.older = entry.older
	delete(c.entries, key)
	return entry.shape
}

// get returns a key's shape without a new reference, or nil.
func (c *shapeCache) get(key string) *shape {
	s := c.take(key)
	if s != nil {
		c.put(key, s)
	}
	return s
}

// obtain returns a new reference to a key's shape, which it builds if it must.
func (w *world) obtain(c *shapeCache, key string, build func() (*shape, error)) (*shape, error) {
	if cached := c.get(key); cached != nil {
		return cached.retain(), nil
	}
	s, err := build()
	if err != nil {
		return nil, err
	}
	w.trimCache(c, c.limit-1)
	c.put(key, s)
	return s.retain(), nil
}

func (w *world) trimCache(c *shapeCache, size int) {
	for len(c.entries) > size {
		w.release(c.take(c.ends.newer.key))
	}
}
