// Multiplayer for a game whose rules joltgen has translated: a predicting client, controls, replays and a sync test.
// Each class takes the `game` that rules.js exports.

export { NetClient } from './client.js';
export { Controls } from './controls.js';
export { Match, Playback, Recorder, syncTest, withAsset, withModel } from './match.js';
export { webSocket } from './socket.js';
export { TimeTrial } from './trial.js';
