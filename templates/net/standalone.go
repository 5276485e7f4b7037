// Package netplay holds what a server and its clients must agree on, in portable Go: the match, the protocol,
// prediction, replays and desync reports. joltgen copies it into the Go kit and translates it into jolt-net.js.
package netplay

// specID is a checksum of the simulation and its tuning. joltgen writes the real one in place of this file.
const specID = 0
