// The topics share one process, since Jolt's debug build takes longer to load than most take to run.

import './kit/world.js';
import './kit/terrain.js';
import './kit/vehicle.js';
import './kit/cars.js';
import './kit/towing.js';
import './kit/events.js';
import './kit/direct.js';
import './kit/listener.js';
import './kit/props.js';
import './kit/changes.js';
import './kit/parking.js';
import './kit/driver.js';
import './kit/seats.js';
import './kit/traffic.js';
